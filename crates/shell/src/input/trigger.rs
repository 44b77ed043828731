use super::{Key, Stroke};
use coilfire_core::{Input, Playable};

/// The fire keys. A press during a reload is kept until the reload ends.
#[derive(Clone, Debug, Default)]
pub struct Trigger {
    held: Vec<Option<Key>>,
    /// Stands in for a held key, where the keyboard cannot tell.
    auto: bool,
    fire_asked: bool,
    super_asked: bool,
}

impl Trigger {
    pub fn fire(&mut self, key: Option<Key>, stroke: Stroke) {
        self.held.retain(|&down| down != key);
        if stroke != Stroke::Release {
            self.held.push(key);
        }
        self.fire_asked |= stroke == Stroke::Press;
    }

    pub fn tap(&mut self) {
        self.fire_asked = true;
    }

    pub fn toggle_auto(&mut self) {
        self.auto = !self.auto;
    }

    pub fn super_fire(&mut self) {
        self.super_asked = true;
    }

    pub fn forget_taps(&mut self) {
        self.fire_asked = false;
        self.super_asked = false;
    }

    pub fn add_to(&mut self, input: Input, game: &dyn Playable, seat: usize) -> Input {
        let fire = self.fire_asked || self.auto || !self.held.is_empty();
        let input = input.with_fire(fire).with_super_fire(self.super_asked);
        self.fire_asked &= !game.can_fire(seat);
        self.super_asked &= !game.can_super_fire(seat);
        input
    }
}
