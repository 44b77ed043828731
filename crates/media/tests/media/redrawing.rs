//! Drawing only what changed must never show.

use crate::driver::{Buffer, Driver, short_game};
use coilfire_games::GAMES;
use coilfire_media::{Painter, PixelRect};
use coilfire_shell::{Key, Shell};
use std::collections::VecDeque;

/// Not a whole number of tiles, nor of pixels to a unit.
const SIZE: (u32, u32) = (413, 301);

/// A window system that takes turns with some buffers, and shows only the reported damage.
struct Window {
    painter: Painter,
    buffers: VecDeque<(Buffer, u8)>,
    shown: Buffer,
}

impl Window {
    fn new(buffers: usize) -> Self {
        let buffers = vec![(Buffer::new(SIZE), 0); buffers].into();
        Self { painter: Painter::default(), buffers, shown: Buffer::new(SIZE) }
    }

    fn show(&mut self, shell: &Shell, expected: &Buffer) {
        let count = self.buffers.len();
        if self.painter.prepare(shell, SIZE.0, SIZE.1) {
            let (mut buffer, age) = self.buffers.pop_front().unwrap();
            for rect in self.painter.draw(&mut buffer.canvas(age)) {
                self.copy(&buffer, rect);
            }
            assert!(buffer == *expected, "a buffer of age {age} is stale: {}", shell.title());
            self.buffers.push_back((buffer, count as u8));
        }
        assert!(self.shown == *expected, "a change went unreported: {}", shell.title());
    }

    fn copy(&mut self, buffer: &Buffer, rect: PixelRect) {
        for y in rect.top..rect.bottom {
            let start = (y * SIZE.0 as i32 + rect.left) as usize;
            let row = start..start + rect.width() as usize;
            self.shown.pixels[row.clone()].copy_from_slice(&buffer.pixels[row]);
        }
    }
}

#[test]
fn drawing_what_changed_matches_a_full_redraw_through_each_game() {
    for entry in GAMES {
        let (mut windows, mut reference) = ([1, 2, 3].map(Window::new), Painter::default());
        let mut check = |shell: &Shell| {
            let expected = Buffer::of(&mut reference, shell, SIZE);
            for window in &mut windows {
                window.show(shell, &expected);
            }
        };
        let mut driver = Driver::new(Some(short_game(entry)));
        driver.play_out(&mut check);
        // Again, a pause, help, and back to the pause, with a notice and without the grid.
        for key in [Key::F(2), Key::Char('g'), Key::Escape, Key::F(1), Key::Char('m'), Key::Escape]
        {
            driver.tap(key);
            check(&driver.shell);
        }
    }
}

#[test]
fn a_paused_game_has_nothing_to_draw() {
    for entry in GAMES {
        let (mut driver, mut painter) = (Driver::new(Some(short_game(entry))), Painter::default());
        driver.tap(Key::Space);
        driver.tap(Key::Escape);
        Buffer::of(&mut painter, &driver.shell, SIZE);
        driver.pass_ms(150);
        assert!(!painter.prepare(&driver.shell, SIZE.0, SIZE.1));
    }
}

#[test]
fn a_window_that_shrinks_to_one_pixel_and_back_shows_the_whole_board_again() {
    let (driver, mut painter) = (Driver::new(Some(short_game(GAMES[0]))), Painter::default());
    let before = Buffer::of(&mut painter, &driver.shell, SIZE);
    Buffer::new((1, 1)).paint(&mut painter, &driver.shell, 1);
    let mut after = Buffer::new(SIZE);
    after.paint(&mut painter, &driver.shell, 1);
    assert!(after == before);
}

#[test]
fn a_window_whose_contents_were_lost_is_drawn_in_full() {
    let (driver, mut painter) = (Driver::new(None), Painter::default());
    let before = Buffer::of(&mut painter, &driver.shell, SIZE);
    painter.invalidate();
    let mut after = Buffer::new(SIZE);
    after.paint(&mut painter, &driver.shell, 1);
    assert!(after == before);
}
