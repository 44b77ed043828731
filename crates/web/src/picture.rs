//! The shell's screen as a canvas's pixels.

use coilfire_media::{Canvas, Painter};
use coilfire_scene::Vec2;
use coilfire_shell::{Command, Shell};

/// A screen whose shorter side has fewer points than this is laid out for thumbs.
const PHONE_SIDE: f32 = 540.0;

#[derive(Default)]
pub struct Picture {
    pub painter: Painter,
    pub rgba: Vec<u32>,
    /// Fingers are the main pointer, so even a large screen is laid out for them.
    pub handheld: bool,
    pub size: (u32, u32),
    /// Pixels to a point.
    pub density: f32,
}

impl Picture {
    pub fn draw(&mut self, shell: &Shell, width: u32, height: u32, density: f32) -> Vec<i32> {
        let age = u8::from(self.size == (width, height));
        self.size = (width, height);
        self.density = density;
        let is_compact = self.handheld || width.min(height) as f32 / density < PHONE_SIDE;
        self.painter.compact = is_compact.then_some(density);
        if !self.painter.prepare(shell, width, height) {
            return Vec::new();
        }
        let pixels = (width * height) as usize;
        if self.rgba.len() != pixels {
            // Built for size, `resize` would write them one by one.
            self.rgba = vec![0; pixels];
        }
        let changed = self.painter.draw(&mut Canvas { pixels: &mut self.rgba, width, height, age });
        changed.iter().flat_map(|rect| [rect.left, rect.top, rect.width(), rect.height()]).collect()
    }

    /// Moves the pointer there, or with none, away.
    pub fn command_at(&mut self, at: Option<Vec2>) -> Option<Command> {
        self.painter.set_pointer(at);
        self.painter.command_under_pointer()
    }
}
