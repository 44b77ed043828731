//! `serve`, `host` and `join` together, on loopback.

use crate::sandbox::{Sandbox, run};
use serde_json::Value;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, ChildStdout, Stdio},
    thread,
    time::Duration,
};

/// Two snakes that cannot last longer than this many seconds.
fn duel(seconds: u32) -> String {
    format!(
        "snake --mode duel --seed 3 --set lives=1 --set level_seconds={seconds} --headless --bot hard"
    )
}

/// It is killed when it is dropped.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut child =
            sandbox.command(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    fn json(&mut self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    /// Its last line, once it has ended well.
    fn result(&mut self) -> Value {
        let result = self.json();
        assert!(self.0.wait().unwrap().success());
        result
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn host_and_port(address: &str) -> &str {
    address.trim_start_matches("http://").trim_end_matches('/')
}

/// Waits until the server has played so many ticks.
fn wait_for_ticks(address: &str, ticks: u64) {
    for _ in 0..1200 {
        let (mut stream, mut text) =
            (TcpStream::connect(host_and_port(address)).unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut text).unwrap();
        if text.split_whitespace().last().unwrap().parse::<u64>().unwrap() >= ticks {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("the match never got so far");
}

#[test]
fn a_host_serves_a_match_that_a_player_and_a_spectator_also_record() {
    let sandbox = Sandbox::new();
    let mut host = Running::start(&sandbox, &format!("host {} --name ZOE", duel(2)));
    let first = host.json();
    let link = first["link"].as_str().unwrap();
    let mut spectator =
        Running::start(&sandbox, &format!("join {link} --watch --headless --record a.replay"));
    assert_eq!([&first["seat"], &spectator.json()["seat"]], [&0.into(), &Value::Null]);
    let mut guest = Running::start(&sandbox, &format!("join {link} --headless --bot easy"));
    assert_eq!(guest.json(), serde_json::json!({ "link": link, "seat": 1 }));

    let result = guest.result();
    assert_eq!(result["final"]["status"], "over");
    assert!(
        ["rtt_ms", "inputs", "late_inputs", "reconnects"]
            .iter()
            .all(|key| result["net"][key].is_u64())
    );
    assert_eq!(spectator.result()["final"], result["final"]);
    assert_eq!(host.result()["final"], result["final"]);
    assert_eq!(sandbox.run("replay a.replay --verify", "").last_state(), result["final"]);
}

#[test]
fn a_match_outlives_its_server_and_a_killed_player_gets_the_seat_back() {
    let sandbox = Sandbox::new();
    let mut server = Running::start(&sandbox, "serve --listen 127.0.0.1:0");
    let address = server.line();
    let roomy = "--set width=100 --set height=100 --set speed=4";
    let mut host =
        Running::start(&sandbox, &format!("host {} {roomy} --server {address}", duel(8)));
    let link = host.json()["link"].as_str().unwrap().to_owned();
    assert!(link.starts_with(&address));
    let join = format!("join {link} --headless");
    let guest = Running::start(&sandbox, &join);
    wait_for_ticks(&address, 2);

    drop(guest);
    let mut guest = Running::start(&sandbox, &join);
    assert_eq!(guest.json()["seat"], 1);
    drop(server);
    let _server = Running::start(&sandbox, &format!("serve --listen {}", host_and_port(&address)));
    let (ours, theirs) = (host.result(), guest.result());
    assert_eq!(ours["final"], theirs["final"]);
    assert!(ours["final"]["status"] == "over" && ours["net"]["reconnects"] != 0);
}

#[test]
fn each_failure_to_join_names_its_cause() {
    let sandbox = Sandbox::new();
    let mut server = Running::start(&sandbox, "serve --listen 127.0.0.1:0");
    let address = server.line();
    let join = |link: &str| sandbox.run(&format!("join {link} --headless"), "");
    let wrong = format!("{address}#room=0000000000");
    join(&wrong).fails(1, &["no such room"]);
    join(&format!("{address}elsewhere/#room=0000000000"))
        .fails(1, &["404", "not as a Coilfire server"]);
    join(&address).fails(2, &["#room="]);
    run(&format!("serve --listen {}", host_and_port(&address)), "").fails(1, &["cannot listen"]);
    run("serve --page nowhere", "").fails(1, &["nowhere", "cargo xtask web"]);

    let mut host =
        Running::start(&sandbox, &format!("host snake --headless --bot hard --server {address}"));
    join(host.json()["link"].as_str().unwrap()).fails(1, &["the room is full", "--watch"]);
    drop(server);
    join(&wrong).fails(1, &["cannot reach the server"]);
    let hung = TcpListener::bind("127.0.0.1:0").unwrap();
    join(&format!("{}#room=0000000000", hung.local_addr().unwrap())).fails(1, &["does not answer"]);
}

#[test]
#[cfg(unix)]
fn the_server_stops_cleanly_on_sigterm() {
    use rustix::process::{Pid, Signal, kill_process};
    let mut server = Running::start(&Sandbox::new(), "serve --listen 127.0.0.1:0");
    let _open = TcpStream::connect(host_and_port(&server.line())).unwrap();
    kill_process(Pid::from_child(&server.0), Signal::TERM).unwrap();
    assert!(server.0.wait().unwrap().success());
}
