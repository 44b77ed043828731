//! The soil, and the marks that battle leaves on it.

use super::art;
use crate::{
    effects::{lifetime, share},
    tanks::Tank,
};
use coilfire_core::Rng;
use coilfire_scene::{Area, Color, Scene, Sprite, Vec2, vec2};
use std::{collections::VecDeque, time::Duration};

const MAX_TRACKS: usize = 360;
const MAX_SCORCHES: usize = 16;

#[derive(Clone, Copy)]
struct Mark {
    start: Duration,
    seconds: f32,
    sprite: Sprite,
}

#[derive(Clone, Default)]
pub struct Marks {
    tracks: VecDeque<Mark>,
    scorches: VecDeque<Mark>,
}

fn push_bounded(marks: &mut VecDeque<Mark>, mark: Mark, max: usize) {
    if marks.len() == max {
        marks.pop_front();
    }
    marks.push_back(mark);
}

impl Marks {
    pub fn add_track(&mut self, start: Duration, centre: Vec2, tank: &Tank) {
        let sprite = art::TRACK.at(centre, 40.0).turned((tank.heading as u8 % 4) as f32 / 8.0);
        let seconds = if tank.is_enemy() { 1.4 } else { 2.6 };
        push_bounded(&mut self.tracks, Mark { start, seconds, sprite }, MAX_TRACKS);
    }

    pub fn add_scorch(&mut self, start: Duration, centre: Vec2) {
        let sprite = art::SCORCH.at(centre, 58.0).turned((start.as_millis() % 200) as f32 / 200.0);
        push_bounded(&mut self.scorches, Mark { start, seconds: 12.0, sprite }, MAX_SCORCHES);
    }

    pub fn draw(&self, scene: &mut Scene, tank_size: i32, now: Duration) {
        let scale = tank_size as f32 / 40.0;
        for mark in self.scorches.iter().chain(&self.tracks) {
            if let Some(age) = lifetime(now, mark.start, mark.seconds) {
                // Fading in steps leaves most of the ground unchanged from frame to frame.
                let opacity = ((1.0 - age) * 6.0).ceil() / 6.0;
                scene.add(Sprite { side: mark.sprite.side * scale, ..mark.sprite }.faded(opacity));
            }
        }
    }
}

pub fn draw_soil(scene: &mut Scene) {
    let (field, mut rng) = (Area::of(scene.size), Rng::new(11));
    let mut random_spot = |margin: f32| {
        let inner = field.grown(-margin);
        let offset = vec2(inner.w * share(&mut rng), inner.h * share(&mut rng));
        (inner.corner() + offset, share(&mut rng))
    };
    scene.fill(field, 0.0, art::SOIL);
    for patch in 0..34 {
        let (centre, size) = random_spot(70.0);
        let color = Color::hex([0x3f3a30, 0x38332b][patch % 2]);
        for (shift, width) in [(0.0, 60.0 + 70.0 * size), (1.0, 40.0 + 40.0 * size)] {
            let centre = centre + vec2(20.0, 15.0) * shift;
            scene.fill(Area::around(centre, vec2(width, 22.0)), 11.0, color);
        }
    }
    for pebble in 0..70 {
        let (centre, size) = random_spot(6.0);
        scene.disc(centre, 1.0 + 1.4 * size, Color::hex([0x4c463a, 0x2f2b24][pebble % 2]));
    }
    for _ in 0..16 {
        scene.add(art::TUFT.at(random_spot(16.0).0, 16.0));
    }
}
