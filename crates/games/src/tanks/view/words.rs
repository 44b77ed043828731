//! What Tank War says, in any front end.

use crate::tanks::{Stage, TankWar};
use coilfire_core::{Game, Status};
use coilfire_scene::{Verdict, clock};
use std::time::Duration;

pub const NAMES: [&str; 2] = ["Gold", "Blue"];

/// Whole seconds, rounded up.
pub fn seconds(war: &TankWar, ticks: u32) -> u32 {
    (ticks * war.rules().tick_ms).div_ceil(1000)
}

pub fn round_clock(war: &TankWar, stage: &Stage) -> String {
    let left = seconds(war, war.rules().round_ticks.saturating_sub(stage.ticks));
    clock(Duration::from_secs(left.into()))
}

pub fn number(war: &TankWar, stage: &Stage) -> String {
    match war.is_versus() {
        true => format!("First to {}", war.rules().rounds_to_win),
        false => format!("Stage {}", stage.level),
    }
}

pub fn title(war: &TankWar, stage: &Stage) -> String {
    match &*stage.name {
        "" => number(war, stage),
        name => format!("{}: {name}", number(war, stage)),
    }
}

/// What to show across the field between waves, stages or rounds.
pub fn banner(war: &TankWar) -> Option<String> {
    let Some(stage) = war.stage() else {
        return war.enemies().is_empty().then(|| format!("WAVE {}", war.wave() + 1));
    };
    stage.ends_in.filter(|_| war.status() == Status::Playing)?;
    if !war.is_versus() {
        return Some("STAGE CLEAR".into());
    }
    Some(match [0, 1].map(|seat| war.tanks()[seat].hp) {
        [one, two] if one == two => "A ROUND EACH".into(),
        [one, two] => format!("{}'S ROUND", NAMES[usize::from(two > one)].to_uppercase()),
    })
}

pub fn verdict(war: &TankWar) -> Verdict {
    let time = ("Time", clock(war.time()));
    let scores = NAMES.into_iter().zip([0, 1].map(|seat| war.score(seat).to_string()));
    if war.is_versus() {
        let (title, reason) = match war.winner() {
            Some(seat) => (format!("{} WINS", NAMES[seat].to_uppercase()), "More rounds won."),
            None => ("A DRAW".into(), "The last round counted for both."),
        };
        let figures = scores.chain([time]).collect();
        return Verdict { title, reason: reason.into(), figures, good_news: true };
    }
    let (good_news, pair) = (war.status() == Status::Won, war.players() == 2);
    let reason = match war.stage() {
        Some(_) if good_news => "The last enemy is destroyed.",
        Some(stage) if stage.base.is_some_and(|base| base.hp == 0) => "The base was destroyed.",
        Some(_) => "Your last tank was destroyed.",
        None if pair => "Both tanks were destroyed.",
        None => "Your tank was destroyed.",
    };
    let mut figures = vec![("Kills", war.kills().to_string())];
    figures.extend(scores.filter(|_| pair));
    figures.push(match war.stage() {
        Some(stage) => ("Stage", stage.level.to_string()),
        None => ("Wave", war.wave().to_string()),
    });
    figures.push(time);
    let title = if good_news { "VICTORY" } else { "GAME OVER" };
    Verdict { title: title.into(), reason: reason.into(), figures, good_news }
}
