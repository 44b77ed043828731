//! The strip above the field: each player at a side, and the wave and the multiplier between them.

use super::style;
use crate::tanks::{
    Power, Survival,
    view::{art, frame::Frame, pieces::draw_bar, styles},
};
use coilfire_locale::t;
use coilfire_scene::{Align, Area, Label, Scene, palette, vec2};

pub const HEIGHT: f32 = 62.0;
const SEAT_WIDTH: f32 = 280.0;
const FIRST_ROW: f32 = 18.0;
const SECOND_ROW: f32 = 45.0;

fn text(text: String, x: f32, y: f32, size: f32) -> Label {
    Label::new(text, vec2(x, y), size, palette::TEXT).bold()
}

pub fn draw(scene: &mut Scene, frame: &Frame, mode: &Survival) {
    let (game, width) = (frame.game, scene.size.x);
    let size = 16.0 * frame.params.text_scale().min(1.25);
    scene.fill(Area::new(0.0, 0.0, width, HEIGHT - 2.0), 0.0, palette::PANEL);
    for (seat, left) in [8.0, width - SEAT_WIDTH].into_iter().enumerate().take(mode.gear.len()) {
        draw_seat(scene, frame, mode, seat, left);
    }
    let left = width / 2.0 - 96.0;
    scene.add(text(t!("survival-wave", wave = game.wave()), left, FIRST_ROW, size));
    art::ENEMY.draw(scene, vec2(left + 138.0, FIRST_ROW), 26.0, 0.0, 0.0);
    scene.add(text(game.enemies_left().to_string(), left + 155.0, FIRST_ROW, size));
    let color = if mode.multiplier > 1 { palette::GOLD } else { palette::MUTED };
    scene.add(Label { color, ..text(format!("×{}", mode.multiplier), left, SECOND_ROW, 22.0) });
    let share = (mode.streak_ticks as f32 / mode.rules.streak_ticks as f32).min(1.0);
    draw_bar(scene, Area::new(left + 50.0, SECOND_ROW - 3.0, 130.0, 6.0), share, color);
    if let Some(best) = frame.params.best.filter(|_| mode.gear.len() == 1) {
        let label = text(t!("menu-best", best), width - 14.0, FIRST_ROW, size);
        scene.add(Label { color: palette::MUTED, ..label }.aligned(Align::Right));
    }
}

/// Its points, its HP and its super-fire, and under them its upgrades.
fn draw_seat(scene: &mut Scene, frame: &Frame, mode: &Survival, seat: usize, left: f32) {
    let tank = &frame.game.tanks()[seat];
    let skin = if tank.hp > 0 { &art::PLAYERS[seat] } else { &art::WRECK };
    skin.draw(scene, vec2(left + 12.0, FIRST_ROW), 28.0, 0.0, 0.0);
    scene.add(text(frame.game.world.scores[seat].to_string(), left + 30.0, FIRST_ROW, 21.0));
    let (health, color) =
        (tank.hp as f32 / tank.full_hp as f32, styles::health_color(frame.rules, tank));
    draw_bar(scene, Area::new(left + 126.0, FIRST_ROW - 5.0, 84.0, 10.0), health, color);
    scene.add(styles::power(Power::Charges).art.at(vec2(left + 230.0, FIRST_ROW), 22.0));
    scene.add(text(mode.stage.crews[seat].charges.to_string(), left + 245.0, FIRST_ROW, 17.0));
    for (index, (upgrade, level)) in mode.gear[seat].upgrades().enumerate() {
        let at = vec2(left + 10.0 + 21.0 * index as f32, SECOND_ROW - 2.0);
        scene.add(style(upgrade).art.at(at, 20.0));
        for pip in 0..level.min(4) {
            let x = 5.0 * (pip as f32 - (level.min(4) - 1) as f32 / 2.0);
            scene.disc(at + vec2(x, 13.5), 1.8, palette::TEXT);
        }
    }
}
