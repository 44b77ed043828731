//! Replays of bots, with their names, notes and forfeits.

use super::setup;
use crate::driver::Driver;
use coilfire_core::Setup;
use coilfire_games::Skill;
use coilfire_replay::{Remark, Replay};
use coilfire_session::{Player, Session};
use coilfire_shell::Key;

const NAMES: [&str; 8] = ["ada", "bob", "grace-hopper", "alan", "edsger", "Zoë", "ken", "(normal)"];
const NOTES: [&str; 2] = ["apple at [12, 3], 41 cells free, so going left", "<b>no way out</b>"];

/// 100 ticks, in which the first two bots have a note at tick 50 and the last forfeits at 70.
fn recorded(setup: Setup) -> Replay {
    let players = [const { Player::Computer(Skill::Normal) }; 8];
    let mut session = Session::new(Default::default(), setup, &players).unwrap();
    while session.game().ticks() < 100 && session.tick(&mut ()).is_some() {}
    let (mut replay, seats) = (session.recording(), session.players().len());
    let remark = |tick, seat, text: &str| Remark { tick, seat, text: text.into() };
    replay.about.names = NAMES[..seats].iter().map(|&name| Some(name.into())).collect();
    replay.about.notes = (0..2).map(|seat| remark(50, seat, NOTES[seat])).collect();
    replay.about.forfeits = vec![remark(70, seats - 1, "timed out after 1000 ms")];
    replay.about.ruling = Some("Stopped at the tick limit: ada wins".into());
    replay
}

pub fn bot_replays(driver: &mut Driver) {
    driver.watch(recorded(setup("snake", "duel"))).tap(Key::Space);
    driver.tap(Key::Char('5')).wait_ms(100).snap_everywhere("notes");
    driver.tap(Key::Right).tap(Key::Right).wait_ms(100).snap("ruling");
    driver.watch(recorded(setup("snake", "brawl").with_rule("players", 8))).tap(Key::Space);
    driver.tap(Key::Char('7')).wait_ms(100).snap_everywhere("eight");
    driver.watch(recorded(setup("tanks", "versus"))).tap(Key::Space);
    driver.tap(Key::Char('5')).wait_ms(100).snap("tanks");
}
