//! How Tank War looks and sounds. The trees and the camel exist only here.

mod art;
mod camel;
mod ground;
mod hud;
mod items;
mod pieces;
mod reactions;
mod sounds;
mod stage;
mod text;
mod words;

use super::{Event, Missile, Tank, TankWar};
use crate::{Presentation, effects::Effects};
use camel::Camel;
use coilfire_core::{Game, Point, Rng, Setup};
use coilfire_scene::{
    Cue, FrameParams, Scene, Sketch, TextRoom, TextScreen, Vec2, Verdict, View, palette,
};
use ground::Ground;
use std::time::Duration;

pub const FIELD: Presentation = Presentation {
    editing: Some(&stage::brushes::EDITING),
    ..Presentation::new::<TankView>(
        "One against twelve",
        "Destroy the other side's tanks, and keep your own alive.",
        items::ALL,
        &words::NAMES,
    )
};

#[derive(Clone, Debug)]
struct TankView {
    /// The game time of the last tick that it showed. A rewind does not turn it back.
    time: Duration,
    tanks_before: Vec<Tank>,
    /// The shots and hits of the last moments, for recoil and flashes.
    recent: Vec<(Duration, Event)>,
    ground: Ground,
    camel: Camel,
    effects: Effects,
    /// For picking sounds. The rules' own numbers are never drawn on.
    rng: Rng,
}

/// A game, and what its view remembers.
struct Frame<'a> {
    war: &'a TankWar,
    time: Duration,
    tanks_before: &'a [Tank],
    recent: &'a [(Duration, Event)],
    ground: &'a Ground,
    camel: &'a Camel,
    effects: &'a Effects,
}

/// How long an event stays in `recent`.
const RECENT: Duration = Duration::from_secs(2);

/// The middle of a square box.
fn centre(corner: Point, side: i32) -> Vec2 {
    Vec2::from(corner) + Vec2::splat(side as f32 / 2.0)
}

impl TankView {
    fn frame<'a>(&'a self, war: &'a TankWar) -> Frame<'a> {
        let Self { tanks_before, recent, ground, camel, effects, .. } = self;
        Frame { war, time: self.time, tanks_before, recent, ground, camel, effects }
    }
}

impl Frame<'_> {
    fn now(&self, params: &FrameParams) -> Duration {
        self.time + params.since_tick
    }

    /// The seconds since the latest event that `matches`, if that was recently.
    fn since(&self, params: &FrameParams, matches: impl Fn(&Event) -> bool) -> Option<f32> {
        let (time, _) = self.recent.iter().rev().find(|(_, event)| matches(event))?;
        Some((self.now(params) - *time).as_secs_f32())
    }

    fn before(&self, tank: &Tank) -> Tank {
        *self
            .tanks_before
            .iter()
            .find(|before| before.id == tank.id && before.hp > 0)
            .unwrap_or(tank)
    }

    /// Where a tank is drawn, on its way from where it was.
    fn centre_of(&self, tank: &Tank, params: &FrameParams) -> Vec2 {
        let size = self.war.hull(tank).w;
        centre(self.before(tank).at, size)
            .lerp(centre(tank.at, size), params.interpolation(self.war))
    }

    /// Wrecks at the bottom, and players on top.
    fn tanks_in_drawing_order(&self) -> impl Iterator<Item = &Tank> {
        let tanks = self.war.tanks().iter().rev();
        tanks.clone().filter(|tank| tank.hp == 0).chain(tanks.filter(|tank| tank.hp > 0))
    }

    /// In versus the second player fires the enemies' darts, so that each knows which to dodge.
    fn looks_hostile(&self, missile: &Missile) -> bool {
        missile.hostile || self.war.is_versus() && missile.owner == 1
    }

    fn is_hidden_enemy(&self, tank: &Tank) -> bool {
        tank.is_enemy() && self.war.stage().is_some_and(|stage| stage.hides(self.war.hull(tank)))
    }

    fn shows_hp(&self, tank: &Tank) -> bool {
        let damaged = tank.kind.is_some() && tank.hp < self.war.full_hp(tank);
        tank.hp > 0 && (!tank.is_enemy() || damaged && !self.is_hidden_enemy(tank))
    }

    fn has_charge(&self, seat: usize) -> bool {
        self.war.stage().is_none_or(|stage| stage.crews[seat].charges > 0)
    }
}

impl View for TankView {
    type Game = TankWar;

    fn new(war: &TankWar, setup: &Setup) -> Self {
        Self {
            time: war.time(),
            tanks_before: war.tanks().to_vec(),
            recent: Vec::new(),
            ground: Ground::default(),
            camel: Camel::new(centre(war.player().at, war.rules().tank_size)),
            effects: Effects::default(),
            rng: Rng::new(!setup.seed),
        }
    }

    fn before_tick(&mut self, war: &TankWar) {
        war.tanks().clone_into(&mut self.tanks_before);
    }

    fn after_tick(&mut self, war: &TankWar, cues: &mut Vec<Cue>) {
        if war.is_round_over() {
            return;
        }
        let (now, size) = (war.time(), war.rules().tank_size);
        self.time = now;
        self.recent.retain(|&(time, _)| time + RECENT > now);
        for &event in war.events() {
            sounds::add_cues(event, war, &mut self.rng, cues);
            self.add_effects(war, event);
            self.recent.push((now, event));
        }
        if war.ticks().is_multiple_of(ground::TICKS_A_TRACK) {
            for tank in war.tanks() {
                if self.frame(war).before(tank).at != tank.at {
                    self.ground.track(now, war.hull(tank).centre().into(), tank);
                }
            }
        }
        self.camel.follow(centre(war.player().at, size));
    }

    fn start_round(&mut self, war: &TankWar) {
        war.tanks().clone_into(&mut self.tanks_before);
        self.time = war.time();
        self.ground = Ground::default();
        self.effects = Effects::default();
        self.recent.clear();
    }

    fn scene(&self, war: &TankWar, params: &FrameParams, _room: Vec2) -> Scene {
        let view = &self.frame(war);
        if let Some(stage) = war.stage() {
            return stage::scene(view, stage, params);
        }
        let (rules, now) = (war.rules(), view.now(params));
        let mut scene = Scene::new(Point::new(rules.width, rules.height).into(), palette::NIGHT);
        self.ground.draw(&mut scene, war, now);
        self.camel.draw(&mut scene, params.interpolation(war));
        pieces::draw(&mut scene, view, params);
        self.effects.draw(&mut scene, now, params.reduced_motion, 1.0, |at| at);
        let players = &war.tanks()[..war.seats()];
        let players: Vec<_> = players.iter().map(|tank| view.centre_of(tank, params)).collect();
        ground::draw_trees(&mut scene, &players);
        hud::draw(&mut scene, view, params, &players);
        scene
    }

    fn text(&self, war: &TankWar, params: &FrameParams, room: TextRoom) -> TextScreen {
        text::text(&self.frame(war), params, room)
    }

    fn sketch(&self, war: &TankWar) -> Sketch {
        text::sketch(war)
    }

    fn action_is_high(&self, war: &TankWar) -> bool {
        war.player().at.y * 2 + war.rules().tank_size < war.rules().height
    }

    fn headline(&self, war: &TankWar) -> String {
        war.stage().map_or("Ready?".into(), |stage| words::title(war, stage))
    }

    fn verdict(&self, war: &TankWar) -> Verdict {
        words::verdict(war)
    }
}
