//! The parts that screens are made of.

use super::Lens;
use crate::fonts::Fonts;
use coilfire_scene::{Area, Color, Label, Scene, Vec2, palette, vec2};
use coilfire_shell::{
    Command,
    screen::{Button, Hint},
};

const HINT_SIZE: f32 = 14.0;
const HINT_GAP: f32 = 22.0;

pub struct Ui<'a> {
    pub scene: Scene,
    pub buttons: Vec<(Area, Command)>,
    pub pointer: Option<Vec2>,
    /// Fills are nearly black, so edges must be drawn.
    pub high_contrast: bool,
    pub fonts: &'a Fonts,
    pub lens: &'a mut Lens,
}

/// `area` cut into side-by-side parts in the proportions of `shares`, with `gap` between them.
pub fn columns(area: Area, gap: f32, shares: &[f32]) -> Vec<Area> {
    let unit = (area.w - gap * (shares.len() as f32 - 1.0)) / shares.iter().sum::<f32>();
    let mut x = area.x;
    let column = |share: &f32| {
        let column = Area { x, w: unit * share, ..area };
        x = column.right() + gap;
        column
    };
    shares.iter().map(column).collect()
}

impl Ui<'_> {
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, color: Color) {
        self.scene.add(Label::new(text.to_owned(), at, size, color));
    }

    pub fn heading(&mut self, text: &str, at: Vec2, size: f32, color: Color) {
        self.scene.add(Label::new(text.to_owned(), at, size, color).bold());
    }

    pub fn centred(&mut self, text: &str, at: Vec2, size: f32, color: Color) {
        self.scene.add(Label::new(text.to_owned(), at, size, color).centred());
    }

    pub fn centred_heading(&mut self, text: &str, at: Vec2, size: f32, color: Color) {
        self.scene.add(Label::new(text.to_owned(), at, size, color).bold().centred());
    }

    /// `text` broken into lines no wider than `width`.
    pub fn wrap(&mut self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.fonts.width(&format!("{line} {word}"), size, false) <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Makes an area clickable, and says whether the pointer is on it.
    pub fn target(&mut self, area: Area, command: Command) -> bool {
        self.buttons.push((area, command));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// The mark of the keyboard's focus: a ring, so that it shows without colour too.
    pub fn focus_ring(&mut self, area: Area, radius: f32) {
        self.scene.outline(area.grown(5.0), radius + 5.0, 2.5, palette::TEXT);
    }

    pub fn button(&mut self, area: Area, button: &Button) {
        let hovered = self.target(area, button.command);
        let (paper, ink) = match button.focused || button.chosen {
            true => (palette::GOLD, palette::NIGHT),
            false => (palette::RAISED, palette::TEXT),
        };
        self.scene.fill(area, 10.0, paper.mixed(Color::WHITE, if hovered { 0.14 } else { 0.0 }));
        self.edge(area, 10.0);
        let size = self.size_to_fit(&button.label, (area.h * 0.42).min(18.0), area.w - 16.0);
        self.centred_heading(&button.label, area.centre(), size, ink);
        if button.focused {
            self.focus_ring(area, 10.0);
        }
    }

    /// Outlines a flat shape, if the palette would hide it.
    pub fn edge(&mut self, area: Area, radius: f32) {
        if self.high_contrast {
            self.scene.outline(area, radius, 1.5, palette::MUTED);
        }
    }

    /// `size`, or less if bold `text` would be wider than `width`.
    pub fn size_to_fit(&mut self, text: &str, size: f32, width: f32) -> f32 {
        size * (width / self.fonts.width(text, size, true)).min(1.0)
    }

    /// Buttons that share the width of `area`, the longer labels taking more.
    pub fn button_row(&mut self, area: Area, buttons: &[Button]) {
        let shares: Vec<f32> = buttons
            .iter()
            .map(|button| self.fonts.width(&button.label, 18.0, true) + 50.0)
            .collect();
        buttons
            .iter()
            .zip(columns(area, if buttons.len() > 6 { 9.0 } else { 12.0 }, &shares))
            .for_each(|(button, area)| self.button(area, button));
    }

    /// Arrows to click on, `reach` to either side of something that can be turned.
    pub fn turners(&mut self, middle: Vec2, reach: f32) {
        for (step, arrow) in [(-1, "◀"), (1, "▶")] {
            let area = Area::around(middle + vec2(reach * step as f32, 0.0), Vec2::splat(48.0));
            let ink =
                if self.target(area, Command::Turn(step)) { palette::GOLD } else { palette::MUTED };
            self.centred_heading(arrow, area.centre(), 16.0, ink);
        }
    }

    /// A page's title, and the name of its tab between arrows.
    pub fn page_title(&mut self, title: &str, tab: Option<&str>, page: Area) {
        self.heading(title, page.corner() + vec2(0.0, 54.0), 36.0, palette::GOLD);
        if let Some(tab) = tab {
            let middle = vec2(page.right() - 224.0, page.y + 56.0);
            let size = self.size_to_fit(tab, 19.0, 350.0);
            self.centred_heading(tab, middle, size, palette::TEXT);
            self.turners(middle, 200.0);
        }
    }

    /// A page's buttons at its bottom left, and its hints at the right.
    pub fn footer(&mut self, buttons: &[Button], hints: &[Hint], page: Area) {
        let area = Area::new(
            page.x,
            page.y + 526.0,
            (20.0 + 130.0 * buttons.len() as f32).min(340.0),
            48.0,
        );
        self.button_row(area, buttons);
        let at = vec2(page.right() - self.hints_width(hints), area.centre().y);
        self.hints(hints, at);
    }

    /// A floating panel, with its shadow.
    pub fn panel(&mut self, area: Area, opacity: f32) {
        self.scene.fill(
            area.grown(2.0).moved(vec2(0.0, 6.0)),
            18.0,
            Color::BLACK.faded(0.3 * opacity),
        );
        self.scene.fill(area, 16.0, palette::PANEL.faded(opacity));
        self.scene.outline(area, 16.0, 1.5, palette::EDGE);
    }

    fn cap_width(&mut self, key: &str) -> f32 {
        (self.fonts.width(key, HINT_SIZE - 1.0, true) + 16.0).max(26.0)
    }

    /// Draws key caps from `at` to the right, and returns where they end.
    pub fn key_caps(&mut self, keys: &[String], mut at: Vec2) -> Vec2 {
        for key in keys {
            let cap = Area::new(at.x, at.y - 12.0, self.cap_width(key), 24.0);
            self.scene.fill(cap.moved(vec2(0.0, 2.0)), 6.0, Color::BLACK.faded(0.35));
            self.scene.fill(
                cap,
                6.0,
                if self.high_contrast { palette::NIGHT } else { palette::EDGE },
            );
            self.edge(cap, 6.0);
            self.centred_heading(key, cap.centre(), HINT_SIZE - 1.0, palette::TEXT);
            at.x = cap.right() + 5.0;
        }
        at
    }

    fn hint_width(&mut self, hint: &Hint) -> f32 {
        let caps: f32 = hint.keys.iter().map(|key| self.cap_width(key) + 5.0).sum();
        caps + 3.0 + self.fonts.width(&hint.does, HINT_SIZE, false)
    }

    pub fn hints_width(&mut self, hints: &[Hint]) -> f32 {
        hints.iter().map(|hint| self.hint_width(hint) + HINT_GAP).sum::<f32>() - HINT_GAP
    }

    pub fn hints(&mut self, hints: &[Hint], mut at: Vec2) {
        for hint in hints {
            let end = self.key_caps(&hint.keys, at);
            self.text(&hint.does, end + vec2(3.0, 0.0), HINT_SIZE, palette::MUTED);
            at.x += self.hint_width(hint) + HINT_GAP;
        }
    }

    /// A message in the middle of `line`, growing from it away from the nearer edge.
    pub fn notice(&mut self, text: &str, line: Area) {
        let lines = self.wrap(text, 15.0, line.w - 40.0);
        let width =
            lines.iter().map(|line| self.fonts.width(line, 15.0, false)).fold(0.0, f32::max);
        let size = vec2(width + 40.0, 14.0 + 22.0 * lines.len() as f32);
        let growth = (self.scene.size.y / 2.0 - line.y).signum();
        let area = Area::around(line.centre() + vec2(0.0, growth * size.y / 2.0), size);
        self.scene.fill(area, 18.0, palette::TEXT);
        for (row, text) in lines.iter().enumerate() {
            self.centred(
                text,
                vec2(area.centre().x, area.y + 18.0 + 22.0 * row as f32),
                15.0,
                palette::NIGHT,
            );
        }
    }
}
