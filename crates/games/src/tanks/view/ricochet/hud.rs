//! The strip above the maze: the players at its sides, and the clock between them.

use super::words;
use crate::tanks::{
    Ricochet,
    view::{art, frame::Frame, messages::player_name, styles},
};
use coilfire_locale::columns;
use coilfire_scene::{Area, Label, Scene, palette, vec2};

pub const HEIGHT: f32 = 54.0;
const SEAT_WIDTH: f32 = 156.0;
/// More rounds than this are shown as a number.
const MAX_PIPS: u32 = 5;

pub fn draw(scene: &mut Scene, frame: &Frame, mode: &Ricochet) {
    let (width, zoom) = (scene.size.x, frame.params.text_scale());
    scene.fill(Area::new(0.0, 0.0, width, HEIGHT - 2.0), 0.0, palette::PANEL);
    let (caption, news, color) = words::status(frame, mode);
    let label = |text, y, size, color| Label::new(text, vec2(width / 2.0, y), size, color);
    scene.add(label(caption.to_uppercase(), 13.0, 12.0 * zoom, palette::MUTED).bold().centred());
    scene.add(label(news, 35.0, 21.0, color).bold().centred());
    let lefts = [0.0, width - SEAT_WIDTH, SEAT_WIDTH, width - 2.0 * SEAT_WIDTH];
    for (seat, left) in lefts.into_iter().enumerate().take(frame.game.world.seats()) {
        draw_seat(scene, frame, mode, seat, left);
    }
}

/// Its tank, its name, its rounds and its mines.
fn draw_seat(scene: &mut Scene, frame: &Frame, mode: &Ricochet, seat: usize, left: f32) {
    let (color, won) = (styles::PLAYERS[seat].paper, frame.game.world.scores[seat]);
    let skin = if frame.game.tanks()[seat].hp > 0 { &art::PLAYERS[seat] } else { &art::WRECK };
    skin.draw(scene, vec2(left + 22.0, 27.0), 38.0, 0.0, 0.0);
    let holder = frame.params.key_names.get(seat).map(|holder| format!(" · {holder}"));
    let caption = format!("{}{}", player_name(seat), holder.unwrap_or_default()).to_uppercase();
    let size = (145.0 / columns(&caption) as f32).min(12.0 * frame.params.text_scale());
    scene.add(Label::new(caption, vec2(left + 44.0, 14.0), size, color).bold());
    let (goal, at) = (mode.rules.rounds_to_win, |x: f32| vec2(left + x, 36.0));
    if goal > MAX_PIPS {
        scene.add(Label::new(format!("{won}/{goal}"), at(44.0), 17.0, palette::TEXT).bold());
    }
    for pip in (0..goal).filter(|_| goal <= MAX_PIPS) {
        let centre = at(50.0 + 13.5 * pip as f32);
        if pip < won {
            scene.disc(centre, 5.8, color);
        } else {
            scene.ring(centre, 5.8, 1.8, palette::EDGE);
        }
    }
    let mines = mode.stage.crews[seat].charges;
    scene.add(art::MINE.at(at(124.0), 17.0));
    scene.add(Label::new(mines.to_string(), at(135.0), 14.0, palette::TEXT).bold());
}
