//! The binary at one end of a pipe, with a live program at the other.

use crate::{
    encodings::utf16,
    sandbox::{PATIENCE, Sandbox},
};
use std::{
    io::{self, BufRead, BufReader, Write},
    process::Stdio,
    sync::mpsc,
    thread,
};

/// Plays a snake into the top border, and sends each line only once the last state has come.
fn converse(first: &[u8], later: &[u8]) {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sim snake");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, states) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line)));

    for tick in 0..=5 {
        let state = states.recv_timeout(PATIENCE).expect("a state was held back").unwrap();
        assert!(state.starts_with(&format!("{{\"tick\":{tick},")), "{state}");
        if tick < 5 {
            input.write_all(if tick == 0 { first } else { later }).unwrap();
        }
    }
    // The input is still open, so only the end of the game can have closed the output.
    assert_eq!(states.recv_timeout(PATIENCE).err(), Some(mpsc::RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}

#[test]
fn sim_answers_each_line_before_the_next_is_sent() {
    let line = "[{\"move\": \"up\"}]\n";
    converse(line.as_bytes(), b"[]\n");
    converse(format!("\u{feff}{line}").as_bytes(), b"[]\r\n");
    let wide = utf16(line, u16::to_le_bytes);
    converse(&wide, &wide[2..]);
}

#[test]
fn a_closed_standard_output_ends_any_command_quietly() {
    for args in ["sim tanks", "rules snake", "--help", "--version"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new().command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_output_is_named() {
    let sandbox = crate::replays::recorded("snake", "[]\n");
    for args in [
        "sim tanks",
        "rules snake",
        "scores",
        "replay game.replay --verify",
        "replay game.replay --states",
        "arena snake --bot easy --games 1 --max-ticks 1",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = sandbox.command(args).stdout(full).output().unwrap();
        crate::sandbox::Outcome::of(args, output).fails(1, &["standard output", "No space left"]);
    }
}

#[test]
fn a_closed_standard_error_keeps_the_exit_status() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let status = Sandbox::new().command("sim pong").stderr(writer).status().unwrap();
    assert_eq!(status.code(), Some(2));
}

#[test]
#[cfg(unix)]
fn sim_records_what_was_played_when_a_signal_ends_it() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    for signal in [Signal::INT, Signal::TERM] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("sim snake --record game.replay");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"[]\n[]\n").unwrap();
        let mut states = BufReader::new(child.stdout.take().unwrap()).lines();
        states.nth(2).unwrap().unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(sandbox.run("replay game.replay --verify", "").last_state()["tick"], 2);
    }
}

#[test]
fn sim_never_records_over_its_standard_input() {
    let (sandbox, args) = (Sandbox::with_file("moves", "[]\n"), "sim snake --record moves");
    let moves = std::fs::File::open(sandbox.path("moves")).unwrap();
    let output = sandbox.command(args).stdin(moves).output().unwrap();
    crate::sandbox::Outcome::of(args, output).fails(2, &["would overwrite moves"]);
    assert_eq!(std::fs::read(sandbox.path("moves")).unwrap(), b"[]\n");
}
