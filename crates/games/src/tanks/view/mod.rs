//! How Tank War looks and sounds. The trees and the camel exist only here.

mod art;
mod brushes;
mod camel;
mod classic;
mod effects;
mod frame;
mod ground;
mod help;
mod items;
mod messages;
mod pieces;
mod prediction;
mod ricochet;
mod sounds;
mod stage;
mod styles;
mod survival;
mod text;

use super::{AnyMode, Event, Tank, TankWar, Tile};
use crate::{Presentation, prediction::Foreseen};
use coilfire_core::{Game, Point, Rect, Rng, Setup};
use coilfire_locale::t;
use coilfire_scene::{
    Cue, FrameParams, Ghost, Scene, Sketch, TextRoom, TextScreen, Vec2, Verdict, View,
};
use frame::{Frame, ModeView, RoundState};
use std::{mem, time::Duration};

pub const PRESENTATION: Presentation = Presentation {
    about: help::about,
    goal_in: help::goal,
    editing: Some(&brushes::EDITING),
    ..Presentation::new::<TankView>(
        "One against twelve",
        "Destroy the other side's tanks, and keep your own alive.",
        items::ALL,
        &messages::NAMES,
    )
};

fn mode_view(game: &TankWar) -> &dyn ModeView {
    match &game.mode {
        AnyMode::Classic(classic) => classic,
        AnyMode::Campaign(campaign) => &campaign.stage,
        AnyMode::Versus(versus) => &versus.stage,
        AnyMode::Ricochet(ricochet) => ricochet,
        AnyMode::Survival(survival) => survival,
    }
}

#[derive(Clone)]
struct TankView {
    round: RoundState,
    /// For picking sounds. The rules' own numbers are never drawn on.
    rng: Rng,
    foreseen: Foreseen<prediction::EventKey>,
    /// Who won the last round, in words.
    last_round: Option<String>,
}

impl TankView {
    fn show(&mut self, event: Event, game: &TankWar, cues: &mut Vec<Cue>) {
        if let Event::RoundOver { winner } = event {
            let won = |seat: usize| t!("tank-won-round", name = messages::player_name(seat));
            let tie = if game.ricochet().is_some() {
                t!("tank-nobody-was-left")
            } else {
                t!("tank-round-each-label")
            };
            self.last_round = Some(winner.map_or(tie.into(), won));
        }
        self.round.recent.push_back((self.round.time, event));
        sounds::add_cues(event, game, &mut self.rng, cues);
        effects::add(&mut self.round, game, event);
    }

    fn show_confirmed_events(&mut self, game: &TankWar, cues: &mut Vec<Cue>) {
        self.round.history.record(game);
        for &event in game.events() {
            if !self.foreseen.take(game.ticks(), prediction::key(event)) {
                self.show(event, game, cues);
            }
        }
    }
}

impl View for TankView {
    type Game = TankWar;

    fn new(game: &TankWar, setup: &Setup) -> Self {
        Self {
            round: RoundState::new(game),
            rng: Rng::new(!setup.seed),
            foreseen: Foreseen::default(),
            last_round: None,
        }
    }

    fn before_tick(&mut self, game: &TankWar) {
        game.tanks().clone_into(&mut self.round.tanks_before);
    }

    fn after_tick(&mut self, game: &TankWar, cues: &mut Vec<Cue>) {
        // The tick that ends a round has moved nothing.
        if game.deferred_inputs.is_none() {
            self.round.update(game);
            self.show_confirmed_events(game, cues);
        }
    }

    fn hide_unconfirmed(&self, game: &mut TankWar, shown: &TankWar, confirmed: &TankWar) {
        prediction::hide_unconfirmed(game, shown, confirmed);
    }

    fn after_prediction(&mut self, game: &TankWar, cues: &mut Vec<Cue>) {
        self.round.update(game);
        for &event in game.events() {
            self.foreseen.add(game.ticks(), prediction::key(event));
            self.show(event, game, cues);
        }
    }

    fn correct(&mut self, shown: &TankWar, before: &TankWar, game: &TankWar, since_tick: Duration) {
        let progress = since_tick.div_duration_f32(game.tick_length()).min(1.0);
        let place = |tank: &Tank| (tank.id, self.round.place_of(tank, shown, progress));
        let drawn: Vec<_> = shown.tanks().iter().filter(|tank| tank.hp > 0).map(place).collect();
        self.before_tick(before);
        for (id, from) in drawn {
            if let Some(tank) = game.tanks().iter().find(|tank| tank.id == id) {
                let to = self.round.place_of(tank, game, progress);
                self.round.drift.add(id, from, to, self.round.time + since_tick);
            }
        }
    }

    fn confirm_tick(&mut self, before: &TankWar, game: &TankWar, cues: &mut Vec<Cue>) {
        // A hit's effects go by the tank as it was then.
        let on_show = mem::replace(&mut self.round.tanks_before, before.tanks().to_vec());
        self.show_confirmed_events(game, cues);
        self.round.tanks_before = on_show;
    }

    fn start_round(&mut self, game: &TankWar) {
        self.round = RoundState::new(game);
    }

    fn scene(&self, game: &TankWar, params: &FrameParams, _room: Vec2) -> Scene {
        mode_view(game).scene(&Frame::new(game, &self.round, params))
    }

    fn text(&self, game: &TankWar, params: &FrameParams, room: TextRoom) -> TextScreen {
        mode_view(game).text(&Frame::new(game, &self.round, params), room)
    }

    fn sketch(&self, game: &TankWar) -> Sketch {
        let (rules, terrain) = (game.rules(), game.features().terrain);
        let mut boxes: Vec<_> =
            game.walls().iter().map(|wall| (wall.area, art::BRICKS[0])).collect();
        for &tile in Tile::DRAWN[1..].iter().chain(&[Tile::Base]) {
            let color = styles::tile(tile).map_or(styles::BASE, |style| style.token).paper;
            boxes.extend(stage::runs(terrain, tile).map(|run| (run, color)));
        }
        if let Some(blood) = game.blood() {
            boxes.push((Rect::square(blood.at, rules.blood_size), styles::BLOOD.paper));
        }
        for tank in game.tanks().iter().rev() {
            boxes.push((game.hull(tank), styles::tank_token(tank, rules).paper));
        }
        Sketch { size: Point::new(rules.width, rules.height), floor: art::SOIL, boxes }
    }

    fn ghost(&self, game: &TankWar, since_tick: Duration) -> Option<Ghost> {
        let tank = Some(game.player()).filter(|tank| tank.hp > 0)?;
        let progress = since_tick.div_duration_f32(game.tick_length()).min(1.0);
        let parts = vec![self.round.place_of(tank, game, progress)];
        Some(Ghost { level: frame::level_of(game), parts, heading: tank.heading })
    }

    fn action_is_high(&self, game: &TankWar) -> bool {
        game.player().at.y * 2 + game.rules().tank_size < game.rules().height
    }

    fn headline(&self, game: &TankWar) -> String {
        let headline = mode_view(game).headline(game);
        self.last_round
            .as_ref()
            .map_or(headline.clone(), |last| t!("sentences", first = last, second = headline))
    }

    fn verdict(&self, game: &TankWar) -> Verdict {
        mode_view(game).verdict(game)
    }
}
