//! `coilfire sim`: a game on standard input and output.

use crate::{
    bots::{Fault, SeatArgs, Stop, Venue},
    disk, failure, output, protocol, replay,
};
use anyhow::{Context, Result};
use coilfire_core::Status;
use coilfire_replay::Remark;
use coilfire_session::{Player, Session};
use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use std::{
    io::{self, BufReader, BufWriter, Write},
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

/// How often a recorded game looks to see whether a signal has come.
const STOP_CHECK: Duration = Duration::from_millis(50);
/// As much as a pipe holds.
const OUTPUT_BYTES: usize = 64 * 1024;

pub fn run(mut session: Session, bots: &SeatArgs, record: Option<&Path>) -> Result<()> {
    if let Some(path) = record {
        if is_standard_input(path) {
            let message =
                format!("--record would overwrite {}, the standard input", path.display());
            return Err(failure::usage(message + "; name another file"));
        }
        disk::check_writable(path)?;
    }
    // With nothing to save, a signal may end us at once.
    let stop = Arc::new(if record.is_some() { Stop::on_signals()? } else { Stop::default() });
    let venue = Venue::Arena { stop: stop.clone(), has_secret_seeds: false };
    let players = bots.players(&session, &venue)?;
    session.keeps_log = record.is_some();
    session.plays_past_forfeits = true;
    session.restart(session.log().setup.seed, &players);
    if players.iter().all(Player::is_person) {
        // Nobody knows who is behind the pipe.
        session.about_mut().bots.clear();
    } else {
        let name = |seat| Some(bots.name_of(seat).unwrap_or("stdin").into());
        session.about_mut().names = (0..players.len()).map(name).collect();
    }
    match record {
        Some(path) => play_and_record(session, path, &stop),
        None => play(&Mutex::new(session)),
    }
}

fn is_standard_input(path: &Path) -> bool {
    let is_input = |file| Handle::stdin().is_ok_and(|input| input == file);
    path.is_file() && Handle::from_path(path).is_ok_and(is_input)
}

/// What was played is kept even if a line is bad, the reader goes away or a signal comes.
fn play_and_record(session: Session, path: &Path, stop: &Stop) -> Result<()> {
    let session = Arc::new(Mutex::new(session));
    let (sender, ended) = mpsc::channel();
    // Either pipe can block for ever, so the game has a thread that can be left behind.
    let shared = session.clone();
    thread::Builder::new().spawn(move || sender.send(play(&shared)))?;
    let outcome = loop {
        match ended.recv_timeout(STOP_CHECK) {
            Err(RecvTimeoutError::Timeout) if stop.is_requested() => break Ok(()),
            Err(RecvTimeoutError::Timeout) => {}
            outcome => break outcome?,
        }
    };
    // The lock is held to the end, so that no state is printed that the file lacks.
    let session = lock(&session);
    replay::write(path, &session.recording())?;
    stop.obey_signal()?;
    outcome
}

fn lock(session: &Mutex<Session>) -> MutexGuard<'_, Session> {
    session.lock().expect("the game panicked")
}

fn play(session: &Mutex<Session>) -> Result<()> {
    // A pipe cannot be decoded whole, as a file is. This is the same decoder, as a stream.
    let mut decoder = DecodeReaderBytesBuilder::new();
    let mut input = BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(io::stdin()));
    let mut output = BufWriter::with_capacity(OUTPUT_BYTES, output::open());
    let state = lock(session).game().to_json();
    writeln!(output, "{state}")?;

    let mut line = Vec::new();
    for number in 1u64.. {
        // States go out together, but always before anything could wait for the reader's next line.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        let place = || format!("standard input, line {number}");
        let status = lock(session).game().status();
        if status != Status::Playing
            || !protocol::read_line(&mut input, &mut line).with_context(place)?
        {
            break;
        }
        if !line.trim_ascii().is_empty() {
            let mut session = lock(session);
            set_inputs(&mut session, &line).with_context(place)?;
            if !tick(&mut session) {
                break;
            }
            let state = session.game().to_json();
            drop(session);
            writeln!(output, "{state}")?;
        }
    }
    output.flush()?;
    lock(session).finish();
    Ok(())
}

/// A bot's entry in the line is not even looked at.
fn set_inputs(session: &mut Session, line: &[u8]) -> Result<()> {
    for (seat, entry) in protocol::split_line(line, session.players().len())?.iter().enumerate() {
        if session.players()[seat].is_person() {
            let answer = protocol::parse_input(entry, session.entry.moves)?;
            session.set_input(seat, answer.input);
            if let Some(note) = answer.note {
                session.add_note(seat, &note);
            }
        }
    }
    Ok(())
}

/// Plays a tick, and warns of the forfeits in it. False if a signal came while a bot was thinking.
fn tick(session: &mut Session) -> bool {
    let known = session.log().about.forfeits.len();
    let is_played = session.tick(&mut ()).is_some();
    for &Remark { tick, seat, .. } in &session.log().about.forfeits[known..] {
        if let Some(fault) = session.forfeit(seat).and_then(|it| it.downcast_ref::<Fault>()) {
            failure::warn(&format!("player {seat} forfeited at tick {tick}: {}", fault.in_full()));
        }
    }
    is_played
}
