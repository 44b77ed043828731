//! What the view remembers from tick to tick, and what one picture is drawn from.

use super::{
    art::{REWARD_SKINS, Skin, centre},
    camel::Camel,
    ground::Marks,
    ricochet::History,
};
use crate::{
    effects::Effects,
    prediction::Drift,
    tanks::{Event, Missile, Rules, Tank, TankWar},
};
use coilfire_core::{Direction, Game};
use coilfire_locale::t;
use coilfire_scene::{Color, FrameParams, Scene, TextRoom, TextScreen, Vec2, Verdict};
use std::{collections::VecDeque, time::Duration};

/// How long an event stays in [`RoundState::recent`].
const RECENT: Duration = Duration::from_secs(2);
const MAX_RECENT: usize = 512;
const TICKS_PER_TRACK: u64 = 2;

/// The part of [`View`](coilfire_scene::View) that differs from mode to mode.
pub trait ModeView {
    fn scene(&self, frame: &Frame) -> Scene;
    fn text(&self, frame: &Frame, room: TextRoom) -> TextScreen;
    fn headline(&self, game: &TankWar) -> String;
    fn verdict(&self, game: &TankWar) -> Verdict;
}

#[derive(Clone)]
pub struct RoundState {
    /// The game time of the last tick that was shown. A rewind does not turn it back.
    pub time: Duration,
    pub tanks_before: Vec<Tank>,
    /// The shots and hits of the last moments, for recoil and flashes.
    pub recent: VecDeque<(Duration, Event)>,
    pub marks: Marks,
    pub camel: Camel,
    pub effects: Effects,
    /// By tank.
    pub drift: Drift,
    pub history: History,
    /// In survival, no blast is shown before this time.
    pub next_blast: Duration,
}

impl RoundState {
    pub fn new(game: &TankWar) -> Self {
        Self {
            time: game.time(),
            tanks_before: game.tanks().to_vec(),
            recent: VecDeque::new(),
            marks: Marks::default(),
            camel: Camel::new(centre(game.player().at, game.rules().tank_size)),
            effects: Effects::default(),
            drift: Drift::default(),
            history: History::default(),
            next_blast: Duration::ZERO,
        }
    }

    pub fn update(&mut self, game: &TankWar) {
        self.time = game.time();
        let expired = self.recent.partition_point(|&(time, _)| time + RECENT <= self.time);
        self.recent.drain(..expired.max(self.recent.len().saturating_sub(MAX_RECENT)));
        for tank in game.tanks() {
            if game.ticks().is_multiple_of(TICKS_PER_TRACK) && self.before(tank).at != tank.at {
                self.marks.add_track(self.time, game.hull(tank).centre().into(), tank);
            }
        }
        self.camel.follow(centre(game.player().at, game.rules().tank_size));
    }

    /// A tank's centre, at `progress` of its last move.
    pub fn place_of(&self, tank: &Tank, game: &TankWar, progress: f32) -> Vec2 {
        let size = game.hull(tank).w;
        centre(self.before(tank).at, size).lerp(centre(tank.at, size), progress)
    }

    /// A tank as it was before the last tick, unless it has only just arrived.
    pub fn before(&self, tank: &Tank) -> Tank {
        *self.tanks_before.iter().find(|old| old.id == tank.id && old.hp > 0).unwrap_or(tank)
    }
}

/// 0 for the classic field.
pub fn level_of(game: &TankWar) -> u32 {
    game.stage().map_or(0, |stage| stage.level)
}

pub struct Frame<'a> {
    pub game: &'a TankWar,
    pub rules: &'a Rules,
    pub round: &'a RoundState,
    pub params: &'a FrameParams,
    pub now: Duration,
    /// How far pieces are from where they were to where they are, from 0 to 1.
    pub progress: f32,
}

impl<'a> Frame<'a> {
    pub fn new(game: &'a TankWar, round: &'a RoundState, params: &'a FrameParams) -> Self {
        let (now, progress) = (round.time + params.since_tick, params.interpolation(game));
        Self { game, rules: game.rules(), round, params, now, progress }
    }

    /// The seconds since the latest event that `matches`, if that was recently.
    pub fn since(&self, matches: impl Fn(Event) -> bool) -> Option<f32> {
        let (time, _) = self.round.recent.iter().rev().find(|&&(_, event)| matches(event))?;
        Some(self.now.saturating_sub(*time).as_secs_f32())
    }

    /// Where a tank is drawn, on its way from where it was.
    pub fn centre_of(&self, tank: &Tank) -> Vec2 {
        self.round.place_of(tank, self.game, self.progress)
            + self.round.drift.offset(tank.id, self.now)
    }

    /// A player's tank faces a key at once.
    pub fn heading_of(&self, tank: &Tank) -> Direction {
        let intent = tank.player.and_then(|seat| *self.params.intents.get(seat)?);
        intent.filter(|_| tank.hp > 0).unwrap_or(tank.heading)
    }

    /// The ghost's centre and heading.
    pub fn ghost(&self) -> Option<(Vec2, Direction)> {
        let ghost =
            self.params.ghost.as_ref().filter(|ghost| ghost.level == level_of(self.game))?;
        Some((*ghost.parts.first()?, ghost.heading))
    }

    /// The skin that the player has chosen, if it is not the usual one, and its terminal colour.
    pub fn reward_skin(&self) -> Option<&'static (Skin, Color)> {
        REWARD_SKINS.get(self.params.skin.checked_sub(1)?)
    }

    /// Wrecks at the bottom, and players on top.
    pub fn tanks_in_drawing_order(&self) -> impl Iterator<Item = &Tank> {
        let tanks = self.game.tanks().iter().rev();
        tanks.clone().filter(|tank| tank.hp == 0).chain(tanks.filter(|tank| tank.hp > 0))
    }

    /// In versus the second player fires the enemies' darts, so that each knows which to dodge.
    pub fn looks_hostile(&self, missile: &Missile) -> bool {
        missile.hostile || missile.owner == 1 && self.game.is_versus()
    }

    /// What to call a tank so that its player finds it, at the start of a round.
    pub fn tag(&self, seat: usize) -> Option<String> {
        const TICKS: u32 = 30;
        let own = &self.params.own_seats;
        let keys = self.params.key_names.get(seat).filter(|_| own.len() > 1);
        let is_early = self.game.stage().is_some_and(|stage| stage.ticks < TICKS);
        (is_early && own.contains(&seat))
            .then(|| keys.map_or(t!("snake-you").into(), |it| it.to_uppercase()))
    }

    pub fn is_hidden_enemy(&self, tank: &Tank) -> bool {
        tank.is_enemy() && self.game.features().terrain.hides(self.game.hull(tank))
    }

    pub fn shows_hp(&self, tank: &Tank) -> bool {
        let damaged = tank.kind.is_some() && tank.hp < tank.full_hp;
        tank.hp > 0 && (!tank.is_enemy() || damaged && !self.is_hidden_enemy(tank))
    }
}
