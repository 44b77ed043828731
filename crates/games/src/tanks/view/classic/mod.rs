//! How the classic field looks.

mod hud;
mod scenery;

use super::{
    art::{self, centre},
    frame::{Frame, ModeView},
    ground, messages, pieces, styles,
    text::TextField,
};
use crate::tanks::{Blood, TankWar, classic::Classic};
use coilfire_core::{Game, Point};
use coilfire_locale::t;
use coilfire_scene::{Scene, TextRoom, TextScreen, Verdict, palette, vec2};

impl ModeView for Classic {
    fn scene(&self, frame: &Frame) -> Scene {
        let Frame { game, rules, round, now, .. } = *frame;
        let mut scene = Scene::new(Point::new(rules.width, rules.height).into(), palette::NIGHT);
        ground::draw_soil(&mut scene);
        round.marks.draw(&mut scene, rules.tank_size, now);
        scenery::draw_walls(&mut scene, game.walls());
        round.camel.draw(&mut scene, frame.progress);
        if let Some(blood) = self.blood {
            draw_blood(&mut scene, frame, blood);
        }
        pieces::draw_missiles_and_tanks(&mut scene, frame, false);
        pieces::draw_explosions(&mut scene, frame);
        let players: Vec<_> =
            game.world.players().iter().map(|tank| frame.centre_of(tank)).collect();
        scenery::draw_trees(&mut scene, &players);
        pieces::draw_bars(&mut scene, frame);
        hud::draw(&mut scene, frame, &players);
        pieces::draw_banner(&mut scene, banner(game), 56.0);
        scene
    }

    fn text(&self, frame: &Frame, room: TextRoom) -> TextScreen {
        let mut field = TextField::new(frame.rules, room);
        scenery::draw_text(&mut field, frame);
        if let Some(blood) = self.blood {
            let square = field.square_at(blood.at, frame.rules.blood_size);
            field.screen.disc(square, styles::BLOOD.paper);
            field.label(square, styles::BLOOD);
        }
        field.draw_pieces(frame, true);
        hud::draw_text_call(&mut field, frame);
        let mut screen = field.into_screen(banner(frame.game));
        hud::draw_text_panel(&mut screen, frame);
        screen
    }

    fn headline(&self, _game: &TankWar) -> String {
        t!("play-ready").into()
    }

    fn verdict(&self, game: &TankWar) -> Verdict {
        let reason = [t!("tank-your-tank-was-destroyed"), t!("tank-both-tanks-were-destroyed")]
            [game.players() - 1];
        messages::team_verdict(game, reason, (t!("tank-wave"), game.wave()))
    }
}

fn banner(game: &TankWar) -> Option<String> {
    game.enemies().is_empty().then(|| t!("tank-wave-caps", wave = game.wave() + 1))
}

/// It drops in, bounces, and its ring closes as the next jump nears.
fn draw_blood(scene: &mut Scene, frame: &Frame, blood: Blood) {
    let rules = frame.rules;
    let (at, side) = (centre(blood.at, rules.blood_size), rules.blood_size as f32);
    let age = (rules.blood_jump_ticks - blood.jumps_in) as f32 + frame.progress;
    let bounce = (age * 0.42).sin().abs() * (4.0 + 12.0 * (-age / 8.0).exp());
    let height = if frame.params.reduced_motion { 0.0 } else { bounce };
    let left = 1.0 - age / rules.blood_jump_ticks as f32;
    scene.ring(at, side * (0.45 + 0.4 * left), 2.0, palette::RED.faded(0.45));
    scene.add(art::BLOOD.at(at, side * 1.15).shadow(2.0));
    scene.add(art::BLOOD.at(at - vec2(0.0, height), side * 1.15));
}
