//! The strip above a stage: each player at a side, and the stage between them.

use crate::tanks::{
    Power, Stage,
    view::{
        art,
        frame::Frame,
        messages::{self, Captions},
        styles,
    },
};
use coilfire_locale::columns;
use coilfire_scene::{Align, Area, Art, Label, Scene, palette, vec2};

pub const HEIGHT: f32 = 36.0;
const MIDDLE: f32 = HEIGHT / 2.0;

pub fn draw(scene: &mut Scene, frame: &Frame, stage: &Stage, captions: &Captions) {
    let (size, width) = (16.0 * frame.params.text_scale(), scene.size.x);
    let label = |text, x, size| Label::new(text, vec2(x, MIDDLE), size, palette::TEXT).bold();
    let count = |x: f32, number: u32| label(number.to_string(), x + 16.0, size);
    let counter = |scene: &mut Scene, icon: &'static Art, x, number| {
        scene.add(icon.at(vec2(x, MIDDLE), 22.0));
        scene.add(count(x, number));
    };
    scene.fill(Area::new(0.0, 0.0, width, HEIGHT - 2.0), 0.0, palette::PANEL);
    for (seat, crew) in stage.crews.iter().enumerate() {
        let x = [18.0, width - 162.0][seat];
        art::PLAYERS[seat].draw(scene, vec2(x, MIDDLE), 26.0, 0.0, 0.0);
        scene.add(count(x, captions.counts[seat]));
        counter(scene, &styles::power(Power::Charges).art, x + 56.0, crew.charges);
        if crew.rapid > 0 {
            let seconds = messages::seconds(frame.game, crew.rapid);
            counter(scene, &styles::power(Power::Rapid).art, x + 112.0, seconds);
        }
    }
    let title = captions.title(&stage.name);
    // A long name shrinks to keep clear of the counters.
    let title_size = (480.0 / columns(&title) as f32).clamp(11.0, size - 1.0);
    scene.add(label(title, 176.0, title_size));

    let right = if stage.crews.len() == 2 { width - 196.0 } else { width - 14.0 };
    if let Some(clock) = &captions.clock {
        scene.add(label(clock.clone(), right, size).aligned(Align::Right));
    } else {
        art::ENEMY.draw(scene, vec2(right - 40.0, MIDDLE), 26.0, 0.0, 0.0);
        scene.add(count(right - 40.0, frame.game.enemies_left()));
    }
    if let Some(base) = stage.base {
        counter(scene, &art::BASE, right - 92.0, base.hp);
    }
}
