//! The strip above a stage: each player at a side, and the stage between them.

use super::looks;
use crate::tanks::{
    Kind, Power, Stage, TankWar,
    view::{Frame, art, words},
};
use coilfire_core::Game;
use coilfire_scene::{Align, Area, FrameParams, Label, Scene, Vec2, palette, vec2};

pub const HEIGHT: f32 = 36.0;
const MIDDLE: f32 = HEIGHT / 2.0;

pub fn draw(scene: &mut Scene, view: &Frame, stage: &Stage, params: &FrameParams) {
    let size = 16.0 * params.text_scale();
    let (war, width) = (view.war, scene.size.x);
    scene.fill(Area::new(0.0, 0.0, width, HEIGHT - 2.0), 0.0, palette::PANEL);
    for seat in 0..war.players() {
        draw_player(scene, war, stage, seat, [18.0, width - 146.0][seat], size);
    }
    let title = words::title(war, stage);
    // A long name shrinks to keep clear of the figures.
    let title_size = (480.0 / title.chars().count() as f32).clamp(11.0, size - 1.0);
    scene.add(Label::new(title, vec2(176.0, MIDDLE), title_size, palette::TEXT).bold());

    let right = if war.players() == 2 { width - 190.0 } else { width - 14.0 };
    if war.is_versus() {
        let clock =
            Label::new(words::round_clock(war, stage), vec2(right, MIDDLE), size, palette::TEXT);
        return scene.add(clock.bold().aligned(Align::Right));
    }
    looks::paint_of(Kind::Wanderer).draw(scene, vec2(right - 40.0, MIDDLE), 26.0, 0.0, 0.0);
    count(scene, vec2(right - 40.0, MIDDLE), war.enemies_left(), size);
    if let Some(base) = stage.base {
        scene.add(looks::BASE.at(vec2(right - 92.0, MIDDLE), 22.0));
        count(scene, vec2(right - 92.0, MIDDLE), base.hp, size);
    }
}

/// Lives or rounds won, charges, and rapid fire while it lasts.
fn draw_player(scene: &mut Scene, war: &TankWar, stage: &Stage, seat: usize, x: f32, size: f32) {
    let (crew, at) = (stage.crews[seat], |shift: f32| vec2(x + shift, MIDDLE));
    art::PLAYERS[seat].draw(scene, at(0.0), 26.0, 0.0, 0.0);
    count(scene, at(0.0), if war.is_versus() { war.score(seat) } else { crew.lives }, size);
    scene.add(looks::of_power(Power::Charges).art.at(at(56.0), 22.0));
    count(scene, at(56.0), crew.charges, size);
    if crew.rapid > 0 {
        scene.add(looks::of_power(Power::Rapid).art.at(at(112.0), 22.0));
        count(scene, at(112.0), words::seconds(war, crew.rapid), size);
    }
}

fn count(scene: &mut Scene, icon: Vec2, number: u32, size: f32) {
    scene.add(Label::new(number.to_string(), icon + vec2(16.0, 0.0), size, palette::TEXT).bold());
}
