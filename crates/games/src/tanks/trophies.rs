//! The trophies of Tank War.

use super::{
    Event, Kind, TankWar,
    ricochet::{Kill, Weapon},
};
use crate::trophy::{self, Rewards, Tally};
use coilfire_core::Game;

/// Kills this many ticks apart, or fewer, are at one blow.
const BLOW_TICKS: u64 = 20;

type Feat = trophy::Feat<Run>;

pub static TANKS: Rewards = Rewards {
    targets: "Tanks destroyed",
    trophies: || trophy::trophies(FEATS),
    tracker: |mode, rivals| trophy::tracker(FEATS, mode, rivals),
    progress: |game| game.score(0),
};

static FEATS: &[Feat] = &[
    Feat::new(
        "classic",
        "dozen-down",
        "A dozen down",
        "Destroy the first wave in Classic Tank War.",
        |run, _| run.kills >= 12,
    ),
    Feat::new(
        "classic",
        "untouched",
        "Untouched",
        "Destroy that wave without being hit.",
        |run, _| run.kills >= 12 && !run.level.is_hurt,
    ),
    Feat::new(
        "classic",
        "single-barrel",
        "Single barrel",
        "Destroy two waves without super-fire.",
        |run, _| run.kills >= 24 && !run.has_super_fired,
    ),
    Feat::new(
        "classic",
        "at-one-blow",
        "At one blow",
        "Destroy three classic tanks in a second.",
        |run, _| run.kills >= 3 && run.kill_ticks[2] - run.kill_ticks[0] <= BLOW_TICKS,
    ),
    Feat::new(
        "classic",
        "close-call",
        "Close call",
        "Take the blood with 20 HP left.",
        |run, _| run.healed_from.is_some_and(|hp| hp <= 20),
    ),
    Feat::new(
        "campaign",
        "sharpshooter",
        "Sharpshooter",
        "Clear a tank level with half your shots hits.",
        |run, _| run.level.is_cleared && 2 * run.level.hits >= run.level.shots,
    ),
    Feat::new(
        "campaign",
        "flag-bearer",
        "Flag bearer",
        "Clear tank level 21 or later, its base unhit.",
        |run, game| {
            let base = game.stage().filter(|stage| stage.level >= 21).and_then(|stage| stage.base);
            run.level.is_cleared && base.is_some_and(|base| base.hp == game.rules().base_hp)
        },
    ),
    Feat::new(
        "campaign",
        "giant-killer",
        "Giant killer",
        "Destroy a boss without being hit.",
        |run, game| {
            let has_boss = game
                .stage()
                .is_some_and(|stage| stage.gates.iter().any(|gate| gate.kind == Kind::Boss));
            has_boss
                && !run.level.is_hurt
                && !game.enemies().iter().any(|tank| tank.kind == Some(Kind::Boss))
        },
    ),
    Feat::new("campaign", "usurper", "Usurper", "Clear the last tank level.", |run, game| {
        let last = super::levels::CAMPAIGN.len() as u32;
        run.level.is_cleared && game.stage().is_some_and(|stage| stage.level == last)
    }),
    Feat::new("versus", "high-noon", "High noon", "Win Versus as Gold against Hard.", |_, game| {
        let rounds = game.rules().rounds_to_win;
        game.score(0) >= rounds && game.score(1) < rounds
    })
    .against(1),
    Feat::new(
        "ricochet",
        "trick-shot",
        "Trick shot",
        "Destroy Hard with a shell's second bounce.",
        |_, game| {
            let kill = game.ricochet().and_then(|it| it.last_kill);
            matches!(
                kill,
                Some(Kill { by: 0, victim: 1, weapon: Weapon::Shell { bounces: 2.., .. } })
            )
        },
    )
    .against(1),
    Feat::new(
        "ricochet",
        "last-tank",
        "Last tank rolling",
        "Win Ricochet against three Hard.",
        |_, game| game.score(0) == game.rules().rounds_to_win,
    )
    .against(3),
    Feat::new("survival", "holdout", "Holdout", "Clear wave 10 of Survival alone.", |_, game| {
        game.events().contains(&Event::WaveCleared { wave: 10 })
    }),
    Feat::new(
        "survival",
        "on-a-roll",
        "On a roll",
        "Reach a multiplier of 8 in Survival alone.",
        |_, game| game.survival().is_some_and(|it| it.multiplier >= 8),
    ),
];

#[derive(Default)]
struct Run {
    kills: u32,
    /// Those of the last three kills, the latest last.
    kill_ticks: [u64; 3],
    has_super_fired: bool,
    hp: u32,
    /// The HP at which the blood was last taken.
    healed_from: Option<u32>,
    level: LevelRun,
}

#[derive(Default)]
struct LevelRun {
    number: u32,
    shots: u32,
    hits: u32,
    is_hurt: bool,
    is_cleared: bool,
}

impl Tally for Run {
    type Game = TankWar;

    fn update(&mut self, game: &TankWar) -> bool {
        let (level, number) = (&mut self.level, game.stage().map_or(0, |stage| stage.level));
        if level.number != number {
            *level = LevelRun { number, ..LevelRun::default() };
        }
        let hp_before = std::mem::replace(&mut self.hp, game.player().hp);
        for &event in game.events() {
            match event {
                Event::Shot { tank: 0, .. } => level.shots += 1,
                Event::SuperShot { tank: 0, .. } => {
                    level.shots += 8;
                    self.has_super_fired = true;
                }
                Event::Hit { tank: 0, .. } => level.is_hurt = true,
                Event::Hit { by: 0, hp, .. } => {
                    level.hits += 1;
                    if hp == 0 {
                        self.kills += 1;
                        self.kill_ticks = [self.kill_ticks[1], self.kill_ticks[2], game.ticks()];
                    }
                }
                Event::Heal { tank: 0, .. } => self.healed_from = Some(hp_before),
                Event::LevelCleared { .. } => level.is_cleared = true,
                _ => {}
            }
        }
        !game.events().is_empty()
    }

    fn targets(&self) -> u32 {
        self.kills
    }
}
