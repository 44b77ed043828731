//! The time to lay out and draw Tank War at 1920×1080.

use super::figure::{Figure, median_and_worst, timed};
use crate::rig::{Arcade, Sandbox};
use anyhow::{Context, Result, bail, ensure};
use coilfire_core::Setup;
use coilfire_games::tanks::TankWar;
use coilfire_replay::Replay;
use coilfire_shell::{Key, Screen, Shared, Stroke};
use std::time::Duration;

const FRAMES: usize = 3600;
const RUNS: usize = 3;
const FRAMES_A_HEADING: usize = 45;
const HEADINGS: [Key; 5] = [Key::Right, Key::Down, Key::Left, Key::Down, Key::Up];

const BUSIEST_STAGES: [(i32, &str); 3] = [
    (20, "The level with the most tiles, a frame"),
    (33, "The level with the most enemies, a frame"),
    (36, "The last boss's level, a frame"),
];

struct Battle {
    /// The waiting board, with no art cached yet.
    first: Duration,
    frames: Vec<Duration>,
    repaint: Duration,
    missiles: usize,
    /// As a challenge.
    recording: Replay,
}

pub fn measure(_: &Sandbox) -> Result<Vec<Figure>> {
    let tanks = coilfire_games::find("tanks")?;
    let classic = tanks.default_mode().setup().with_rule("enemy_fire_odds", 10);
    let mut figures = figures_of(&classic, None, "Busy Tank War frame")?;
    let ghost = battle(&classic, None)?.recording;
    figures.extend(
        figures_of(&classic, Some(&ghost), "That frame with a ghost, and both games' ticks,")?
            .into_iter()
            .take(2),
    );
    // Nothing is destroyed, so each stage stays as crowded as it begins.
    let campaign = tanks.mode("campaign")?.setup().with_rule("player_damage", 0);
    for (level, name) in BUSIEST_STAGES {
        let stage = campaign.clone().with_rule("first_level", level).with_rule("super_charges", 99);
        figures.extend(figures_of(&stage, None, name)?.into_iter().take(2));
    }
    Ok(figures)
}

fn figures_of(setup: &Setup, ghost: Option<&Replay>, name: &str) -> Result<Vec<Figure>> {
    let battles = (0..RUNS).map(|_| battle(setup, ghost)).collect::<Result<Vec<_>>>()?;
    // Every run draws the same frames, so a frame's best time is its cost without interruptions.
    let best =
        |time: &dyn Fn(&Battle) -> Duration| battles.iter().map(time).min().unwrap_or_default();
    let missiles = (battles[0].missiles / FRAMES) as f64;
    let [median, worst] = median_and_worst((0..FRAMES).map(|n| best(&|b| b.frames[n])).collect());
    Ok(vec![
        Figure::millis(format!("{name} at 1920×1080, median"), median).at_most(2.0),
        Figure::millis("The same, worst", worst).at_most(8.0),
        Figure::new("In flight in those frames, mean", missiles, "missiles"),
        Figure::millis("Repainting every pixel of that battle", best(&|b| b.repaint)),
        Figure::millis("The waiting board before it, no art cached", best(&|b| b.first)),
    ])
}

/// A player who cannot die drives about with both guns firing, among trigger-happy enemies.
fn battle(setup: &Setup, ghost: Option<&Replay>) -> Result<Battle> {
    let setup = setup.clone().with_seed(1).with_rule("player_hp", 1_000_000);
    let mut arcade = Arcade::new(Some(setup), 1920, 1080)?;
    if let Some(ghost) = ghost {
        arcade.shell.watch(ghost.clone())?;
        arcade.tap(Key::Enter);
    }
    let first = timed(|| arcade.draw());
    let (mut frames, mut missiles) = (Vec::new(), 0);
    arcade.tap(Key::Space);
    arcade.key(Key::Ctrl, Stroke::Press);
    for heading in
        HEADINGS.into_iter().cycle().skip(ghost.iter().len()).take(FRAMES / FRAMES_A_HEADING)
    {
        arcade.key(heading, Stroke::Press);
        for _ in 0..FRAMES_A_HEADING {
            arcade.tap(Key::Char('a'));
            let ticks = timed(|| arcade.pass(Arcade::FRAME));
            frames.push(timed(|| arcade.draw()) + ghost.map_or(Duration::ZERO, |_| ticks));
            let war = arcade.shell.game().and_then(|game| game.downcast_ref::<TankWar>());
            missiles += war.context("Tank War has closed")?.missiles().len();
        }
        arcade.key(heading, Stroke::Release);
    }
    ensure!(arcade.shell.is_playing(), "the battle ended early");
    let Screen::Board(board) = arcade.shell.screen() else { bail!("no board is showing") };
    ensure!(board.status.note.contains("Beat") == ghost.is_some(), "the ghost did not come");
    let Shared::Replay(mut recording) = arcade.shell.shareable().remove(0) else {
        bail!("no replay")
    };
    recording.about.challenge = true;
    arcade.painter.invalidate();
    Ok(Battle { first, frames, repaint: timed(|| arcade.draw()), missiles, recording: *recording })
}
