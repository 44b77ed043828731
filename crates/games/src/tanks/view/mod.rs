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
use crate::effects::Effects;
use camel::Camel;
use coilfire_core::{Game, Input, Point, Rng, Setup, SetupError, Status};
use coilfire_scene::{
    Cleared, Controls, Cue, Flow, Moment, Presentation, Scene, Seat, Sketch, TextRoom, TextScreen,
    Vec2, Verdict, View, palette,
};
use ground::Ground;
use std::{mem, time::Duration};

pub const FIELD: Presentation = Presentation {
    tagline: "One against twelve",
    goal: "Destroy the other side's tanks, and keep your own alive.",
    items: items::ALL,
    controls: Controls::Driving,
    player_names: &words::NAMES,
    has_grid: false,
    slow_and_fast: None,
    editing: &stage::brushes::EDITING,
    show,
};

#[derive(Clone, Debug)]
struct TankView {
    /// What is shown. At the end of a level that is still the old one.
    war: TankWar,
    /// The game, while the end of a level is shown.
    next: Option<TankWar>,
    tanks_before: Vec<Tank>,
    /// The shots and hits of the last moments, for recoil and flashes.
    recent: Vec<(Duration, Event)>,
    ground: Ground,
    camel: Camel,
    effects: Effects,
    /// For picking sounds. The rules' own numbers are never drawn on.
    rng: Rng,
}

/// How long an event stays in `recent`.
const RECENT: Duration = Duration::from_secs(2);

fn show(setup: &Setup) -> Result<Box<dyn View>, SetupError> {
    let war = TankWar::new(setup)?;
    Ok(Box::new(TankView {
        tanks_before: war.tanks().to_vec(),
        recent: Vec::new(),
        ground: Ground::default(),
        camel: Camel::new(centre(war.player().at, war.rules().tank_size)),
        effects: Effects::default(),
        rng: Rng::new(!setup.seed),
        next: None,
        war,
    }))
}

/// The middle of a square box.
fn centre(corner: Point, side: i32) -> Vec2 {
    Vec2::from(corner) + Vec2::splat(side as f32 / 2.0)
}

impl TankView {
    fn now(&self, moment: &Moment) -> Duration {
        self.war.time() + moment.since_tick
    }

    /// The seconds since the latest event that `matches`, if that was recently.
    fn since(&self, moment: &Moment, matches: impl Fn(&Event) -> bool) -> Option<f32> {
        let (time, _) = self.recent.iter().rev().find(|(_, event)| matches(event))?;
        Some((self.now(moment) - *time).as_secs_f32())
    }

    fn before(&self, tank: &Tank) -> Tank {
        *self
            .tanks_before
            .iter()
            .find(|before| before.id == tank.id && before.hp > 0)
            .unwrap_or(tank)
    }

    /// Where a tank is drawn, on its way from where it was.
    fn centre_of(&self, tank: &Tank, moment: &Moment) -> Vec2 {
        let size = self.war.hull(tank).w;
        centre(self.before(tank).at, size).lerp(centre(tank.at, size), moment.glide(&self.war))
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
    fn game(&self) -> &dyn Game {
        self.next.as_ref().unwrap_or(&self.war)
    }

    fn duplicate(&self) -> Box<dyn View> {
        Box::new(self.clone())
    }

    fn tick(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) -> Flow {
        self.begin_round();
        if self.war.status() != Status::Playing {
            return Flow::Continue;
        }
        let last_look =
            self.war.stage().filter(|it| it.ends_in == Some(0)).map(|_| self.war.clone());
        self.tanks_before.clear();
        self.tanks_before.extend(self.war.tanks());
        self.war.tick(inputs);
        if let Some(old) = last_look.filter(|_| self.war.status() == Status::Playing) {
            self.next = Some(mem::replace(&mut self.war, old));
            self.war.events.clear();
            return Flow::EndOfRound;
        }

        let (now, size) = (self.war.time(), self.war.rules().tank_size);
        self.recent.retain(|&(time, _)| time + RECENT > now);
        for event in self.war.events().to_vec() {
            sounds::add_cues(event, &self.war, &mut self.rng, cues);
            self.add_effects(event);
            self.recent.push((now, event));
        }
        if self.war.ticks().is_multiple_of(ground::TICKS_A_TRACK) {
            for tank in self.war.tanks() {
                if self.before(tank).at != tank.at {
                    self.ground.track(now, self.war.hull(tank).centre().into(), tank);
                }
            }
        }
        self.camel.follow(centre(self.war.player().at, size));
        Flow::Continue
    }

    fn begin_round(&mut self) {
        let Some(next) = self.next.take() else { return };
        self.tanks_before = next.tanks().to_vec();
        (self.war, self.ground, self.effects) = (next, Ground::default(), Effects::default());
        self.recent.clear();
    }

    fn cleared(&self) -> Option<Cleared> {
        let is_clearing = |event: &Event| matches!(event, Event::LevelCleared { .. });
        let stage = self.war.stage().filter(|_| self.war.events().iter().any(is_clearing))?;
        let time = self.war.tick_length() * stage.ticks;
        Some(Cleared { level: stage.level, score: stage.kills, time })
    }

    fn seat(&self, player: usize) -> Seat {
        let player = player.min(self.war.seats() - 1);
        let tank = &self.war.tanks()[player];
        Seat {
            heading: tank.heading,
            can_fire: tank.reload == 0,
            can_super_fire: tank.super_reload == 0,
        }
    }

    fn scene(&self, moment: &Moment, _room: Vec2) -> Scene {
        if let Some(stage) = self.war.stage() {
            return stage::scene(self, stage, moment);
        }
        let (rules, now) = (self.war.rules(), self.now(moment));
        let mut scene = Scene::new(Point::new(rules.width, rules.height).into(), palette::NIGHT);
        self.ground.draw(&mut scene, &self.war, now);
        self.camel.draw(&mut scene, moment.glide(&self.war));
        pieces::draw(&mut scene, self, moment);
        self.effects.draw(&mut scene, now, moment.calm, 1.0, |at| at);
        let players = &self.war.tanks()[..self.war.seats()];
        let players: Vec<_> = players.iter().map(|tank| self.centre_of(tank, moment)).collect();
        ground::draw_trees(&mut scene, &players);
        hud::draw(&mut scene, self, moment, &players);
        scene
    }

    fn text(&self, moment: &Moment, room: TextRoom) -> TextScreen {
        text::text(self, moment, room)
    }

    fn sketch(&self) -> Sketch {
        text::sketch(&self.war)
    }

    fn action_is_high(&self) -> bool {
        self.war.player().at.y * 2 + self.war.rules().tank_size < self.war.rules().height
    }

    fn headline(&self) -> String {
        self.war.stage().map_or("Ready?".into(), |stage| words::title(&self.war, stage))
    }

    fn verdict(&self) -> Verdict {
        words::verdict(&self.war)
    }
}
