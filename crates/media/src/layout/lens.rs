//! How far two fingers have enlarged and moved the editor's map.

use coilfire_scene::{Area, Vec2, vec2};

const MOST_ZOOM: f32 = 8.0;

pub struct Lens {
    zoom: f32,
    /// From the middle of the window to that of the map.
    shift: Vec2,
    /// The middle of the window that was last drawn.
    middle: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, shift: Vec2::splat(0.0), middle: Vec2::splat(0.0) }
    }
}

impl Lens {
    /// Keeps the same places of the map under two fingers that have moved.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        let [before, after] = [from, to].map(|[one, other]| (one - other).length().max(1.0));
        let zoom = (self.zoom * after / before).clamp(1.0, MOST_ZOOM);
        let [from, to] = [from, to].map(|[one, other]| one.lerp(other, 0.5) - self.middle);
        (self.shift, self.zoom) = (to + (self.shift - from) * (zoom / self.zoom), zoom);
    }

    /// Where a map of these proportions lies, relative to the corner of the window that shows it.
    pub fn place(&mut self, cells: Vec2, window: Area, margin: f32) -> Area {
        let room = Area::of(window.size()).grown(-margin);
        let size = room.fitting(cells).size() * self.zoom;
        let within = |shift: f32, spare: f32| shift.min(spare.max(0.0)).max(-spare.max(0.0));
        let spare = (size - room.size()) * 0.5;
        self.shift = vec2(within(self.shift.x, spare.x), within(self.shift.y, spare.y));
        self.middle = window.centre();
        Area::around(room.centre() + self.shift, size)
    }
}
