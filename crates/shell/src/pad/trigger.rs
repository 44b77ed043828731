use crate::{Key, Stroke};
use coilfire_core::Input;
use coilfire_scene::Seat;

/// The fire keys. A press during a reload is kept until the reload ends.
#[derive(Clone, Debug, Default)]
pub struct Trigger {
    held: Vec<Key>,
    /// Stands in for a held key, where the keyboard cannot tell.
    auto: bool,
    fire_asked: bool,
    super_asked: bool,
}

impl Trigger {
    pub fn fire(&mut self, key: Key, stroke: Stroke) {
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
        (self.fire_asked, self.super_asked) = (false, false);
    }

    pub fn add_to(&mut self, input: Input, seat: Seat) -> Input {
        let fire = self.fire_asked || self.auto || !self.held.is_empty();
        let input = input.with_fire(fire).with_super_fire(self.super_asked);
        self.fire_asked &= !seat.can_fire;
        self.super_asked &= !seat.can_super_fire;
        input
    }
}
