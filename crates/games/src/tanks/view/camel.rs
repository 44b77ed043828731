use super::art;
use coilfire_scene::{Scene, Vec2, vec2};
use std::collections::VecDeque;

/// How far behind the player the camel keeps.
const LEASH: f32 = 58.0;
const SIDE: f32 = 40.0;

/// The camel walks in the player's tracks, which keeps it out of the walls.
#[derive(Clone, Debug)]
pub struct Camel {
    was: Vec2,
    pub at: Vec2,
    trail: VecDeque<Vec2>,
    pub faces_left: bool,
    steps: u32,
}

impl Camel {
    pub fn new(player: Vec2) -> Self {
        let at = player + vec2(if player.x > 80.0 { -LEASH } else { LEASH }, 0.0);
        let trail = (1..=12).map(|step| at.lerp(player, step as f32 / 12.0)).collect();
        Self { was: at, at, trail, faces_left: at.x > player.x, steps: 0 }
    }

    pub fn follow(&mut self, player: Vec2) {
        self.was = self.at;
        if (player - self.at).length() < LEASH / 2.0 {
            // The player has come back, and the loop between them need not be walked.
            self.trail.clear();
        }
        if self.trail.back() != Some(&player) {
            self.trail.push_back(player);
        }
        if (player - self.at).length() > LEASH + 0.5
            && let Some(&next) = self.trail.front()
        {
            let pace =
                self.trail.get(1).map_or(5.0, |&after| (after - next).length()).max(5.0) * 1.1;
            let way = next - self.at;
            if way.length() <= pace {
                self.trail.pop_front();
            }
            self.at = self.at + way * (pace / way.length().max(pace));
            self.steps += 1;
        }
        if self.at.x != self.was.x {
            self.faces_left = self.at.x < self.was.x;
        }
    }

    pub fn centre(&self, glide: f32) -> Vec2 {
        self.was.lerp(self.at, glide)
    }

    pub fn draw(&self, scene: &mut Scene, glide: f32) {
        let in_stride = self.at != self.was && self.steps % 8 < 4;
        let art = &art::CAMEL[usize::from(self.faces_left)][usize::from(in_stride)];
        let sprite = art.at(self.centre(glide) - vec2(0.0, f32::from(in_stride)), SIDE);
        scene.add(sprite.shadow(2.0));
        scene.add(sprite);
    }
}
