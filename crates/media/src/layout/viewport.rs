//! How far fingers have moved a list, or zoomed and panned the editor's map.

use coilfire_scene::{Area, Vec2, vec2};

const MAX_ZOOM: f32 = 8.0;

#[derive(Clone, Default)]
pub struct Scroll {
    /// How far the rows have moved up.
    pub offset: f32,
    /// The list's title and tab, and its focused row, when it was last drawn.
    pub list: (String, Option<String>),
    pub focus: Option<usize>,
}

pub struct Viewport {
    zoom: f32,
    /// From the centre of the window to that of the map.
    pan: Vec2,
    /// The centre of the window that was last drawn.
    centre: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::splat(0.0), centre: Vec2::splat(0.0) }
    }
}

impl Viewport {
    /// Keeps the same places of the map under two fingers that have moved.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        let spread = |[a, b]: [Vec2; 2]| (a - b).length().max(1.0);
        let midpoint = |[a, b]: [Vec2; 2]| a.lerp(b, 0.5) - self.centre;
        let zoom = (self.zoom * spread(to) / spread(from)).clamp(1.0, MAX_ZOOM);
        self.pan = midpoint(to) + (self.pan - midpoint(from)) * (zoom / self.zoom);
        self.zoom = zoom;
    }

    /// Where a map of these proportions lies, relative to the corner of the window that shows it.
    pub fn place(&mut self, cells: Vec2, window: Area, margin: f32) -> Area {
        let inside = Area::of(window.size()).grown(-margin);
        let size = inside.fitting(cells).size() * self.zoom;
        let limit = |pan: f32, overflow: f32| pan.min(overflow.max(0.0)).max(-overflow.max(0.0));
        let overflow = (size - inside.size()) * 0.5;
        self.pan = vec2(limit(self.pan.x, overflow.x), limit(self.pan.y, overflow.y));
        self.centre = window.centre();
        Area::around(inside.centre() + self.pan, size)
    }
}
