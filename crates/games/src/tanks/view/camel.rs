use super::art;
use coilfire_scene::{Scene, Vec2, vec2};
use std::collections::VecDeque;

/// How far behind the player the camel keeps.
const GAP: f32 = 58.0;
const SIDE: f32 = 40.0;
/// The most steps that it remembers. A player who circles out of its reach leaves no end of them.
const MAX_TRAIL: usize = 256;

/// The camel walks in the player's tracks, which keeps it out of the walls.
#[derive(Clone, Debug)]
pub struct Camel {
    previous: Vec2,
    pub at: Vec2,
    trail: VecDeque<Vec2>,
    pub faces_left: bool,
    steps: u32,
}

impl Camel {
    pub fn new(player: Vec2) -> Self {
        let at = player + vec2(if player.x > 80.0 { -GAP } else { GAP }, 0.0);
        let trail = (1..=12).map(|step| at.lerp(player, step as f32 / 12.0)).collect();
        Self { previous: at, at, trail, faces_left: at.x > player.x, steps: 0 }
    }

    pub fn follow(&mut self, player: Vec2) {
        self.previous = self.at;
        if (player - self.at).length() < GAP / 2.0 {
            // The player has come back, and the loop between them need not be walked.
            self.trail.clear();
        }
        if self.trail.back() != Some(&player) {
            if self.trail.len() == MAX_TRAIL {
                self.trail.pop_front();
            }
            self.trail.push_back(player);
        }
        if (player - self.at).length() > GAP + 0.5
            && let Some(&next) = self.trail.front()
        {
            let stride = self.trail.get(1).map_or(0.0, |&after| (after - next).length());
            let speed = stride.max(5.0) * 1.1;
            let offset = next - self.at;
            if offset.length() <= speed {
                self.trail.pop_front();
            }
            self.at = self.at + offset * (speed / offset.length().max(speed));
            self.steps += 1;
        }
        if self.at.x != self.previous.x {
            self.faces_left = self.at.x < self.previous.x;
        }
    }

    pub fn centre(&self, progress: f32) -> Vec2 {
        self.previous.lerp(self.at, progress)
    }

    pub fn draw(&self, scene: &mut Scene, progress: f32) {
        let in_stride = self.at != self.previous && self.steps % 8 < 4;
        let art = &art::CAMEL[usize::from(self.faces_left)][usize::from(in_stride)];
        let sprite = art.at(self.centre(progress) - vec2(0.0, f32::from(in_stride)), SIDE);
        scene.add(sprite.shadow(2.0));
        scene.add(sprite);
    }
}

#[test]
fn the_trail_is_bounded_while_the_player_shuffles_on_the_spot() {
    let mut camel = Camel::new(vec2(400.0, 60.0));
    for step in 0..10 * MAX_TRAIL {
        camel.follow(vec2(400.0 - 5.0 * (step % 2) as f32, 60.0));
    }
    assert!(camel.trail.len() <= MAX_TRAIL);
}
