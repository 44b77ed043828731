//! How survival looks: a stage, with the upgrades on it and on the tanks.

mod hud;
pub mod sounds;
mod text;
mod upgrades;
mod words;

pub use upgrades::style;
pub use words::{about, goal};

use super::{
    art::{self, centre},
    frame::{Frame, ModeView},
    pieces, stage,
};
use crate::tanks::{Event, Gear, Offer, Survival, Tank, TankWar, Upgrade};
use coilfire_core::Point;
use coilfire_locale::{columns, translate, wrap};
use coilfire_scene::{
    Area, Art, Color, Label, Scene, TextRoom, TextScreen, Vec2, Verdict, palette, vec2,
};

static SADDLE_GUN: Art = Art::new(include_str!("../art/saddle_gun.svg"));
const TITLE_SECONDS: f32 = 1.4;

impl ModeView for Survival {
    fn scene(&self, frame: &Frame) -> Scene {
        let field = stage::draw_field(frame, &self.stage, |field| draw_extras(field, frame, self));
        let mut scene = stage::under_hud(field, hud::HEIGHT);
        hud::draw(&mut scene, frame, self);
        scene
    }

    fn text(&self, frame: &Frame, room: TextRoom) -> TextScreen {
        text::screen(frame, self, room)
    }

    fn headline(&self, game: &TankWar) -> String {
        words::wave(game, self)
    }

    fn verdict(&self, game: &TankWar) -> Verdict {
        words::verdict(game, self)
    }
}

/// All of it lies on the ground, so that it hides no tank and no missile.
fn draw_extras(field: &mut Scene, frame: &Frame, mode: &Survival) {
    let since_wave = frame.since(|event| matches!(event, Event::Wave { .. }));
    let title = words::prompt(frame.game, mode)
        .or(since_wave.filter(|&it| it < TITLE_SECONDS).map(|_| words::wave(frame.game, mode)));
    if let Some(title) = title {
        let at = vec2(field.size.x / 2.0, 206.0);
        field.add(Label::new(title.to_uppercase(), at, 26.0, palette::GOLD).bold().centred());
    }
    mode.offers.iter().for_each(|offer| draw_offer(field, frame, mode, offer));
    pieces::draw_mines(field, frame, mode.rules.mine_trigger);
    for (tank, gear) in frame.game.tanks().iter().zip(&mode.gear).filter(|(tank, _)| tank.hp > 0) {
        if gear.level(Upgrade::Shield) > 0 && gear.shield_in == 0 {
            field.disc(frame.centre_of(tank), 31.0, palette::BLUE.faded(0.2));
            field.ring(frame.centre_of(tank), 31.0, 2.5, Color::hex(0xbfe0ff));
        }
        if gear.camel().is_some() {
            draw_camel(field, frame, tank, gear);
        }
    }
}

/// As even as can be.
fn two_lines(text: &str) -> Vec<&str> {
    let mut tries = (columns(text) / 2..).map(|width| wrap(text, |line| columns(line) <= width));
    tries.find(|lines| lines.len() <= 2).unwrap_or_default()
}

fn draw_offer(field: &mut Scene, frame: &Frame, mode: &Survival, offer: &Offer) {
    let (style, at) = (style(offer.upgrade), Vec2::from(offer.area().centre()));
    let (opacity, zoom) =
        (if mode.are_offers_open() { 1.0 } else { 0.35 }, frame.params.text_scale());
    field.fill(
        Area::around(at + vec2(0.0, 26.0), vec2(168.0, 124.0)),
        14.0,
        palette::NIGHT.faded(0.55),
    );
    field.add(style.art.at(at, 48.0).faded(opacity));
    let line =
        |text: String, y: f32, size: f32, color| Label::new(text, at + vec2(0.0, y), size, color);
    field.add(
        line(words::title(mode, offer.upgrade), 39.0, 16.0 * zoom.min(1.2), style.token.paper)
            .bold()
            .centred(),
    );
    for (text, y) in two_lines(translate(style.about)).into_iter().zip([59.0, 76.0]) {
        field.add(line(text.into(), y, 13.0 * zoom, palette::TEXT).centred());
    }
}

fn draw_camel(field: &mut Scene, frame: &Frame, tank: &Tank, gear: &Gear) {
    let is_walking = tank.velocity != Point::default();
    let [from, to] = [0, 1].map(|step| centre(gear.trail[step], frame.rules.tank_size));
    let at = from.lerp(to, if is_walking { frame.progress } else { 1.0 });
    let in_stride = is_walking && frame.game.world.ticks % 8 < 4;
    let art = &art::CAMEL[usize::from(frame.centre_of(tank).x < at.x)][usize::from(in_stride)];
    field.add(art.at(at, 44.0).shadow(2.0));
    field.add(art.at(at, 44.0));
    field.add(SADDLE_GUN.at(at - vec2(0.0, 6.0), 24.0).turned(gear.camel_aim as u8 as f32 / 8.0));
}
