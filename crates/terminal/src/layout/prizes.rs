//! Confetti, and a campaign's ending.

use super::widgets::{Frame, fg, heading, muted, row};
use coilfire_core::Rng;
use coilfire_scene::palette::*;
use coilfire_shell::screen::Ending;
use ratatui::{
    layout::{Constraint::*, Flex, Layout, Margin, Rect},
    text::Line,
};

const CONFETTI_PIECES: usize = 50;
const TROPHY: [&str; 7] = [
    r" .-=======-. ",
    r"(|    *    |)",
    r" |  * * *  | ",
    r"  \       /  ",
    r"   '-. .-'   ",
    r"     | |     ",
    r"   [=====]   ",
];

impl Frame {
    /// As `share` runs from 0 to 1, every piece falls through the screen.
    pub fn confetti(&mut self, share: f32) {
        let (screen, mut rng) = (self.buffer.area, Rng::new(1));
        for color in [GOLD, GREEN, BLUE, RED, VIOLET].into_iter().cycle().take(CONFETTI_PIECES) {
            let x = rng.below(screen.width.into()) as u16;
            let fallen = 2.0 * share - rng.below(100) as f32 / 100.0;
            if (0.0..1.0).contains(&fallen) {
                let y = (fallen * f32::from(screen.height)) as u16;
                self.text(Rect::new(x, y, 1, 1), Line::styled("*", fg(color)));
            }
        }
    }
}

pub fn draw_ending(frame: &mut Frame, ending: &Ending, page: Rect) {
    if let Some(share) = ending.confetti {
        frame.confetti(share);
    }
    let heights = [8, 2, 4, 2, 2, 1].map(Length);
    let [trophy, title, story, medals, note, footer] =
        Layout::vertical(heights).flex(Flex::Center).areas(page.inner(Margin::new(6, 0)));
    frame.text(trophy, TROPHY.map(|line| heading(line, GOLD).centered()).to_vec());
    frame.text(title, heading(ending.title, GOLD).centered());
    frame.text(story, Line::from(ending.story).centered());
    let counts = ending.medals.map(|(medal, count)| format!("{} {count}", medal.label()));
    frame.text(medals, heading(&counts.join("    "), TEXT).centered());
    frame.text(note, muted(&ending.note).centered());
    frame.button_row(row(footer, 0), &ending.buttons);
}
