//! The shell's screen as a canvas's pixels.

use coilfire_media::{Canvas, Painter};
use coilfire_scene::Vec2;
use coilfire_shell::{Command, Shell};

/// A screen whose shorter side has fewer points than this is laid out for thumbs.
const PHONE_SIDE: f32 = 540.0;

#[derive(Default)]
pub struct Picture {
    painter: Painter,
    rgba: Vec<u32>,
    /// Fingers are the main pointer, so even a large screen is laid out for them.
    pub handheld: bool,
    pub size: (u32, u32),
    /// Pixels to a point.
    pub density: f32,
}

impl Picture {
    pub fn draw(&mut self, shell: &Shell, width: u32, height: u32, density: f32) -> Vec<i32> {
        let age = u8::from(self.size == (width, height));
        (self.size, self.density) = ((width, height), density);
        let is_compact = self.handheld || width.min(height) as f32 / density < PHONE_SIDE;
        self.painter.compact = is_compact.then_some(density);
        if !self.painter.prepare(shell, width, height) {
            return Vec::new();
        }
        self.rgba.resize((width * height) as usize, 0);
        let changed = self.painter.draw(&mut Canvas { pixels: &mut self.rgba, width, height, age });
        changed.iter().flat_map(|rect| [rect.left, rect.top, rect.width(), rect.height()]).collect()
    }

    pub fn rgba(&self) -> &[u32] {
        &self.rgba
    }

    /// Points to a unit of the layout for thumbs, if that is the layout.
    pub fn compact_unit(&self) -> Option<f32> {
        self.painter.compact.map(|density| self.painter.scale() / density)
    }

    /// Moves the pointer there, or with none, away.
    pub fn command_at(&mut self, at: Option<Vec2>) -> Option<Command> {
        self.painter.set_pointer(at);
        self.painter.command_under_pointer()
    }

    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        self.painter.pinch(from, to);
    }

    pub fn is_over_button(&self) -> bool {
        self.painter.command_under_pointer().is_some()
    }

    #[cfg(feature = "test-exports")]
    pub fn place_of(&self, command: Command) -> Option<coilfire_scene::Area> {
        self.painter.button_bounds(command)
    }
}
