//! How Tank War looks and sounds. The trees and the camel exist only here.

mod art;
mod camel;
mod ground;
mod hud;
mod pieces;
mod sounds;
mod text;

use super::{Event, Tank, TankWar};
use crate::effects::{Effect, Effects};
use camel::Camel;
use coilfire_core::{Game, Input, Point, Rng, Setup, SetupError, Status};
use coilfire_scene::{
    Color, Controls, Cue, Flow, Item, Moment, Presentation, Scene, Seat, Sketch, TextRoom,
    TextScreen, Vec2, Verdict, View, palette,
};
use ground::Ground;
use std::time::Duration;

pub const FIELD: Presentation = Presentation {
    tagline: "One against twelve",
    goal: "Destroy as many enemies as you can. When all twelve are gone, twelve more arrive.",
    items: &[
        Item {
            name: "Your tank",
            tokens: &[text::PLAYER],
            about: "100 HP, shown above it",
            icon: |scene, area| art::PLAYER.draw(scene, area.centre(), area.w * 1.15, 0.0, 0.0),
        },
        Item {
            name: "Enemy",
            tokens: &[text::ENEMY],
            about: "Dies in one hit; its shot takes 20 HP",
            icon: |scene, area| art::ENEMY.draw(scene, area.centre(), area.w * 1.15, 0.0, 0.0),
        },
        Item {
            name: "Blood",
            tokens: &[text::BLOOD],
            about: "Back to 100 HP; may return below 50",
            icon: |scene, area| scene.add(art::BLOOD.at(area.centre(), area.w)),
        },
        Item {
            name: "Camel",
            tokens: &[text::CAMEL],
            about: "Follows you, and worries",
            icon: |scene, area| scene.add(art::CAMEL[0][0].at(area.centre(), area.w)),
        },
    ],
    controls: Controls::Driving,
    player_names: &["Gold"],
    has_grid: false,
    slow_and_fast: None,
    editing: &coilfire_scene::Editing { brushes: &[], options: &[], blank: "" },
    show,
};

#[derive(Clone, Debug)]
struct TankView {
    war: TankWar,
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
        *self.tanks_before.iter().find(|before| before.id == tank.id).unwrap_or(tank)
    }

    /// Where a tank is drawn, on its way from where it was.
    fn centre_of(&self, tank: &Tank, moment: &Moment) -> Vec2 {
        let size = self.war.rules().tank_size;
        centre(self.before(tank).at, size).lerp(centre(tank.at, size), moment.glide(&self.war))
    }

    fn add_effects(&mut self, event: Event) {
        let (now, rules) = (self.war.time(), self.war.rules());
        let sparks = |count, reach, radius, color| Effect::Sparks { count, reach, radius, color };
        let mut add = |at, side, effect| self.effects.add(now, centre(at, side), effect);
        match event {
            Event::WallHit { at } => {
                add(at, rules.missile_size, sparks(5, 15.0, 2.2, Color::hex(0xd9a184)));
            }
            Event::SuperShot { at, .. } => {
                add(at, rules.tank_size, Effect::Ripple { reach: 52.0, color: palette::GOLD });
            }
            Event::Hit { tank, at, hp, .. } => {
                add(at, rules.tank_size, sparks(12, 62.0, 3.2, palette::GOLD));
                if tank == self.war.player().id {
                    add(at, 0, Effect::Shake { reach: if hp == 0 { 10.0 } else { 5.0 } });
                }
                if hp == 0 {
                    add(at, rules.tank_size, sparks(7, 46.0, 4.0, Color::hex(0x6d7889)));
                    self.ground.scorch(now, centre(at, rules.tank_size));
                }
            }
            Event::Heal { at, .. } => {
                let text = format!("{} HP", rules.player_hp);
                add(at, rules.blood_size, Effect::Ripple { reach: 60.0, color: palette::GREEN });
                add(at, rules.blood_size, Effect::PopUp { text, color: palette::GREEN });
            }
            Event::BloodBack { at } => {
                add(at, rules.blood_size, Effect::Ripple { reach: 70.0, color: palette::RED });
            }
            Event::Wave { .. } => {
                for enemy in self.war.enemies() {
                    add(
                        enemy.at,
                        rules.tank_size,
                        Effect::Ripple { reach: 44.0, color: palette::TEXT },
                    );
                }
            }
            Event::Shot { .. } | Event::CamelCall => {}
        }
    }
}

impl View for TankView {
    fn game(&self) -> &dyn Game {
        &self.war
    }

    fn duplicate(&self) -> Box<dyn View> {
        Box::new(self.clone())
    }

    fn tick(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) -> Flow {
        if self.war.status() != Status::Playing {
            return Flow::Continue;
        }
        self.tanks_before.clear();
        self.tanks_before.extend(self.war.tanks());
        self.war.tick(inputs);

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
                    self.ground.track(now, centre(tank.at, size), tank);
                }
            }
        }
        self.camel.follow(centre(self.war.player().at, size));
        Flow::Continue
    }

    fn seat(&self, _player: usize) -> Seat {
        let tank = self.war.player();
        Seat {
            heading: tank.heading,
            can_fire: tank.reload == 0,
            can_super_fire: tank.super_reload == 0,
        }
    }

    fn scene(&self, moment: &Moment, _room: Vec2) -> Scene {
        let (rules, now) = (self.war.rules(), self.now(moment));
        let mut scene = Scene::new(Point::new(rules.width, rules.height).into(), palette::NIGHT);
        self.ground.draw(&mut scene, &self.war, now);
        self.camel.draw(&mut scene, moment.glide(&self.war));
        pieces::draw(&mut scene, self, moment);
        self.effects.draw(&mut scene, now, moment.calm, 1.0, |at| at);
        ground::draw_trees(&mut scene, self.centre_of(self.war.player(), moment));
        hud::draw(&mut scene, self, moment);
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
        "Ready?".into()
    }

    fn verdict(&self) -> Verdict {
        let seconds = self.war.time().as_secs();
        Verdict {
            title: "GAME OVER".into(),
            reason: "Your tank was destroyed.".into(),
            figures: vec![
                ("Kills", self.war.kills().to_string()),
                ("Wave", self.war.wave().to_string()),
                ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
            ],
            good_news: false,
        }
    }
}
