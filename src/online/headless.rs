//! One match with no display, for scripts and bots.

use super::OsNetwork;
use crate::{bots::Stop, failure, output};
use anyhow::{Result, anyhow, bail};
use coilfire_net::{Client, ClientEvent, Invitation, protocol::Request};
use coilfire_replay::Replay;
use coilfire_session::Session;
use coilfire_shell::{Network, Recorder};
use serde_json::json;
use std::{
    io::Write,
    thread,
    time::{Duration, Instant},
};

const POLL_INTERVAL: Duration = Duration::from_millis(5);
const UPDATE_TIME: Duration = Duration::from_millis(50);
/// A request can be lost with a connection, so it is repeated until the lobby shows it.
const ASK_INTERVAL: Duration = Duration::from_millis(500);
/// How long a host's server waits for the others to get the end of the match.
const LINGER: Duration = Duration::from_secs(3);

pub fn run(
    mut invitation: Invitation,
    recorder: Option<Recorder>,
    network: &OsNetwork,
) -> Result<()> {
    let stop = Stop::on_signals()?;
    if invitation.name.is_empty() {
        invitation.name = invitation.player.id().unwrap_or_default().to_uppercase();
    }
    let token = network.token(invitation.link.code);
    let instance = network.random().iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
    let client = Client::new(network.catalogue, network.connector(), invitation, token, instance);
    let mut client = client.map_err(|cause| anyhow!(cause))?;
    let outcome = play(&mut client, &stop);
    let game = outcome.as_ref().ok().cloned().flatten().or_else(|| client.unfinished_match());
    let stats = client.stats();
    client.leave();
    if let Some((record, game)) = recorder.zip(game) {
        record(&game).map_err(|cause| anyhow!(cause))?;
    }
    if let Some(game) = outcome? {
        // The room may have gone on to another match by now.
        let state = Session::verify(network.catalogue, game)?.game().to_json();
        let net = json!({
            "rtt_ms": stats.round_trip.as_millis() as u64,
            "inputs": stats.inputs,
            "late_inputs": stats.late_inputs,
            "reconnects": stats.reconnects,
        });
        writeln!(output::open(), r#"{{"final":{state},"net":{net}}}"#)?;
        network.linger(LINGER);
    }
    Ok(stop.obey_signal()?)
}

/// Returns the match, unless a signal has come first.
fn play(client: &mut Client, stop: &Stop) -> Result<Option<Replay>> {
    let began = Instant::now();
    let mut has_joined = false;
    let mut next_ask = began;
    while !stop.is_requested() {
        let now = Instant::now();
        client.update(now - began, &mut (), || now.elapsed() < UPDATE_TIME);
        if client.lobby().is_some() && !std::mem::replace(&mut has_joined, true) {
            let line = json!({ "link": client.link().to_string(), "seat": client.seat() });
            writeln!(output::open(), "{line}")?;
        }
        for event in client.take_events() {
            match event {
                ClientEvent::Notice(notice) => failure::warn(&notice),
                ClientEvent::MatchEnded(game) => return Ok(Some(*game)),
            }
        }
        if let Some(cause) = client.failure() {
            bail!("{cause}");
        }
        if let Some(request) = next_request(client).filter(|_| now >= next_ask) {
            client.send(&request);
            next_ask = now + ASK_INTERVAL;
        }
        let until_tick = client.until_next_tick().unwrap_or(POLL_INTERVAL);
        thread::sleep(if client.is_loading() {
            Duration::ZERO
        } else {
            until_tick.min(POLL_INTERVAL)
        });
    }
    Ok(None)
}

/// What it takes for the match to start as soon as every seat is taken.
fn next_request(client: &Client) -> Option<Request> {
    let lobby = client.lobby().filter(|_| !client.is_in_match())?;
    if client.is_host() {
        (!lobby.has_open_seat()).then_some(Request::Start)
    } else {
        (!client.me()?.is_ready && client.seat().is_some()).then_some(Request::Ready(true))
    }
}
