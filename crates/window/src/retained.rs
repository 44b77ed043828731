//! A picture of our own, for a system that hands out a blank buffer for every frame, as macOS does.
//!
//! Copying a whole picture costs far less than drawing it.

use coilfire_media::{Canvas, Painter, PixelRect};

#[derive(Default)]
pub struct Retained {
    pixels: Vec<u32>,
    size: (u32, u32),
}

impl Retained {
    /// Draws only what has changed, and copies all of it to `target`.
    pub fn draw(&mut self, painter: &mut Painter, target: &mut Canvas) -> Vec<PixelRect> {
        let (width, height) = (target.width, target.height);
        let age = u8::from(self.size == (width, height));
        self.size = (width, height);
        self.pixels.resize(target.pixels.len(), 0);
        let changed = painter.draw(&mut Canvas { pixels: &mut self.pixels, width, height, age });
        target.pixels.copy_from_slice(&self.pixels);
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coilfire_shell::{Event, Key, KeyEvent, Options, Shell, Stroke};
    use std::time::Duration;

    #[test]
    fn a_blank_buffer_gets_the_whole_picture_though_only_a_part_is_drawn() {
        let mut shell = Shell::new(Options::default()).unwrap();
        let (mut retained, mut painter) = (Retained::default(), Painter::default());
        for (width, height, is_whole) in [(640, 480, true), (640, 480, false), (480, 640, true)] {
            shell.handle(Event::Key(KeyEvent::new(Key::Down, Stroke::Press)), Duration::ZERO);
            let [mut shown, mut expected] = [(); 2].map(|()| vec![0; 640 * 480]);
            painter.prepare(&shell, width, height);
            let mut target = Canvas { pixels: &mut shown, width, height, age: 0 };
            let changed = retained.draw(&mut painter, &mut target);
            let area: i32 = changed.iter().map(|rect| rect.width() * rect.height()).sum();
            assert_eq!(area == 640 * 480, is_whole);

            let mut fresh = Painter::default();
            fresh.prepare(&shell, width, height);
            fresh.draw(&mut Canvas { pixels: &mut expected, width, height, age: 0 });
            assert!(shown == expected);
        }
    }
}
