//! The kinds of display, and the sizes that differ between them.

use coilfire_scene::{Area, Vec2, vec2};

/// The smallest target that a thumb can hit.
pub const THUMB: f32 = 44.0;
pub const MARGIN: f32 = 12.0;
/// On a touch screen, the top right corner is left to the web page's own button.
pub const CORNER: f32 = 52.0;
/// A window is laid out in at least this many units, which are then scaled.
pub const WINDOW_SIZE: Vec2 = vec2(800.0, 600.0);
/// On a tablet, a unit is this many points.
const MAX_UNIT: f32 = 1.5;

/// A window with a keyboard, or a touch screen either way up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Window,
    Portrait,
    Landscape,
}

impl Form {
    pub fn new(pixels: Vec2, is_touch: bool) -> Self {
        match (is_touch, pixels.y > pixels.x) {
            (false, _) => Self::Window,
            (true, true) => Self::Portrait,
            (true, false) => Self::Landscape,
        }
    }

    /// The part of the screen that a page fills. In a wide or tall window it keeps to the middle.
    pub fn page(self, screen: Vec2) -> Area {
        if self != Self::Window {
            return Area::of(screen).grown(-MARGIN);
        }
        let size = vec2((screen.x - 80.0).min(860.0), (screen.y - 50.0).min(598.0));
        Area::around(screen * 0.5 - vec2(0.0, 1.0), size)
    }
}

/// Pixels to a unit. On a touch screen, which has `density` pixels to a point, a unit is less than
/// a point only where the screens would not fit otherwise.
pub fn scale(form: Form, pixels: Vec2, density: f32) -> f32 {
    let (minimum, preferred) = match form {
        Form::Window => return WINDOW_SIZE.scale_to_fit(pixels),
        Form::Portrait => (vec2(360.0, 540.0), vec2(360.0, 640.0)),
        Form::Landscape => (vec2(640.0, 300.0), vec2(640.0, 360.0)),
    };
    let scale = preferred.scale_to_fit(pixels).max(density).min(density * MAX_UNIT);
    scale.min(minimum.scale_to_fit(pixels))
}
