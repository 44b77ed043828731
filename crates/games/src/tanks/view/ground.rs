//! The scenery: soil, the marks that battle leaves on it, walls and trees.

use super::art;
use crate::{
    effects::{lifetime, share},
    tanks::{Tank, TankWar},
};
use coilfire_core::Rng;
use coilfire_scene::{Area, Color, Scene, Sprite, Vec2, vec2};
use std::{collections::VecDeque, time::Duration};

pub const TICKS_A_TRACK: u64 = 2;
pub const SOIL: Color = Color::hex(0x3b362d);
pub const BRICKS: [Color; 3] = [Color::hex(0xb8573a), Color::hex(0xc56646), Color::hex(0xa84d35)];
pub const TREE_SIDE: f32 = 96.0;

pub const MORTAR: Color = Color::hex(0x4d2a20);
const MOST_TRACKS: usize = 360;
const MOST_SCORCHES: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Mark {
    made: Duration,
    seconds: f32,
    sprite: Sprite,
}

#[derive(Clone, Debug, Default)]
pub struct Ground {
    tracks: VecDeque<Mark>,
    scorches: VecDeque<Mark>,
}

fn keep(marks: &mut VecDeque<Mark>, mark: Mark, most: usize) {
    if marks.len() == most {
        marks.pop_front();
    }
    marks.push_back(mark);
}

impl Ground {
    pub fn track(&mut self, made: Duration, centre: Vec2, tank: &Tank) {
        let sprite = art::TRACK.at(centre, 40.0).turned((tank.heading as u8 % 4) as f32 / 8.0);
        let seconds = if tank.is_enemy() { 1.4 } else { 2.6 };
        keep(&mut self.tracks, Mark { made, seconds, sprite }, MOST_TRACKS);
    }

    pub fn scorch(&mut self, made: Duration, centre: Vec2) {
        let sprite = art::SCORCH.at(centre, 58.0).turned((made.as_millis() % 200) as f32 / 200.0);
        keep(&mut self.scorches, Mark { made, seconds: 12.0, sprite }, MOST_SCORCHES);
    }

    pub fn draw(&self, scene: &mut Scene, war: &TankWar, now: Duration) {
        draw_soil(scene);
        self.draw_marks(scene, war, now);
        for wall in war.walls() {
            scene.fill(Area::from(wall.area).moved(vec2(3.0, 5.0)), 3.0, Color::BLACK.faded(0.3));
        }
        war.walls().iter().for_each(|wall| draw_wall(scene, wall.area.into()));
    }

    pub fn draw_marks(&self, scene: &mut Scene, war: &TankWar, now: Duration) {
        let scale = war.rules().tank_size as f32 / 40.0;
        for mark in self.scorches.iter().chain(&self.tracks) {
            if let Some(age) = lifetime(now, mark.made, mark.seconds) {
                // Fading in steps leaves most of the ground unchanged from frame to frame.
                let opacity = ((1.0 - age) * 6.0).ceil() / 6.0;
                scene.add(Sprite { side: mark.sprite.side * scale, ..mark.sprite }.faded(opacity));
            }
        }
    }
}

pub fn draw_soil(scene: &mut Scene) {
    let (size, mut rng) = (scene.size, Rng::new(11));
    let mut spot = |margin: f32| {
        let inner = Area::of(size).grown(-margin);
        (
            inner.corner() + vec2(inner.w * share(&mut rng), inner.h * share(&mut rng)),
            share(&mut rng),
        )
    };
    scene.fill(Area::of(size), 0.0, SOIL);
    for patch in 0..34 {
        let (centre, bulk) = spot(70.0);
        let color = [Color::hex(0x3f3a30), Color::hex(0x38332b)][patch % 2];
        for (shift, width) in [(0.0, 60.0 + 70.0 * bulk), (1.0, 40.0 + 40.0 * bulk)] {
            let centre = centre + vec2(20.0, 15.0) * shift;
            scene.fill(Area::around(centre, vec2(width, 22.0)), 11.0, color);
        }
    }
    for pebble in 0..70 {
        let (centre, bulk) = spot(6.0);
        scene.disc(
            centre,
            1.0 + 1.4 * bulk,
            [Color::hex(0x4c463a), Color::hex(0x2f2b24)][pebble % 2],
        );
    }
    (0..16).for_each(|_| scene.add(art::TUFT.at(spot(16.0).0, 16.0)));
}

fn draw_wall(scene: &mut Scene, wall: Area) {
    scene.fill(wall, 2.0, MORTAR);
    // Huge walls get larger bricks, and not thousands more.
    let course = (wall.w * wall.h / 150.0).sqrt().max(10.0);
    let rows = (wall.h / course).round().max(1.0);
    let size = vec2(course * 2.0, wall.h / rows);
    for row in 0..rows as usize {
        let first = wall.x - size.x / 2.0 * (row % 2) as f32;
        for column in 0..((wall.right() - first) / size.x).ceil() as usize {
            let x = first + size.x * column as f32;
            let (left, right) = (x.max(wall.x), (x + size.x).min(wall.right()));
            let brick =
                Area::new(left, wall.y + size.y * row as f32, right - left, size.y).grown(-0.8);
            scene.fill(brick, 0.0, BRICKS[(row * 5 + column * column) % BRICKS.len()]);
            scene.fill(Area { h: 1.5, ..brick }, 0.0, Color::hex(0xd9805c));
        }
    }
}

/// The trees' centres: upper right and bottom left.
pub fn trees(field: Vec2) -> [Vec2; 2] {
    [vec2(field.x - 56.0, 56.0), vec2(56.0, field.y - 56.0)]
}

pub fn draw_trees(scene: &mut Scene, players: &[Vec2]) {
    for centre in trees(scene.size) {
        // The crown thins out over the player, who must never be lost from sight.
        let nearest = players.iter().map(|&at| (at - centre).length()).fold(f32::MAX, f32::min);
        let opacity = (nearest / TREE_SIDE + 0.25).clamp(0.6, 1.0);
        let tree = art::TREE.at(centre, TREE_SIDE);
        scene.add(tree.shadow(7.0));
        scene.add(tree.faded(opacity));
    }
}
