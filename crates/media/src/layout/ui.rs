//! A screen under construction: its shapes, its text, and what can be clicked.

use super::{
    flow::{GAP, take_top},
    form::Form,
    viewport::Scroll,
};
use crate::fonts::Fonts;
use coilfire_scene::{Align, Area, Color, Label, Scene, Vec2, palette, vec2};
use coilfire_shell::Command;

pub struct Ui<'a> {
    pub form: Form,
    pub scene: Scene,
    pub buttons: Vec<(Area, Command)>,
    pub pointer: Option<Vec2>,
    /// Fills are nearly black, so edges must be drawn.
    pub high_contrast: bool,
    pub fonts: &'a Fonts,
    pub scroll: Scroll,
    /// Where a board is that waits, and so must show whole.
    pub waiting_board: Option<Area>,
    /// A running clock, which a notice leaves in sight.
    pub clock: Option<Area>,
}

/// A label that is yet to be placed.
pub fn regular(text: &str, size: f32, color: Color) -> Label {
    Label::new(text.to_owned(), Vec2::default(), size, color)
}

pub fn bold(text: &str, size: f32, color: Color) -> Label {
    regular(text, size, color).bold()
}

impl<'a> Ui<'a> {
    /// An empty screen of so many units.
    pub fn new(form: Form, size: Vec2, fonts: &'a Fonts) -> Self {
        Self {
            form,
            scene: Scene::new(size, palette::NIGHT),
            buttons: Vec::new(),
            pointer: None,
            high_contrast: false,
            fonts,
            scroll: Scroll::default(),
            waiting_board: None,
            clock: None,
        }
    }

    pub fn is_touch(&self) -> bool {
        self.form != Form::Window
    }

    /// The one of two metrics that suits the display.
    pub fn window_or_touch<T>(&self, window: T, touch: T) -> T {
        if self.is_touch() { touch } else { window }
    }

    /// Makes an area clickable, and says whether the pointer is on it.
    pub fn clickable(&mut self, area: Area, command: Command) -> bool {
        self.buttons.push((area, command));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    pub fn width(&self, label: &Label) -> f32 {
        self.fonts.width(&label.text, label.size, label.bold)
    }

    pub fn text(&mut self, label: Label, at: Vec2) {
        self.scene.add(Label { at, ..label });
    }

    /// One line across the middle of `area`. It shrinks if it would not fit there in bold.
    pub fn text_in(&mut self, mut label: Label, area: Area) {
        label.size *= (area.w / self.fonts.width(&label.text, label.size, true)).min(1.0);
        let x = match label.align {
            Align::Left => area.x,
            Align::Centre => area.centre().x,
            Align::Right => area.right(),
        };
        self.text(label, vec2(x, area.centre().y));
    }

    /// Labels one after another, across the middle of `area`. They all shrink if they would not fit.
    pub fn text_row(&mut self, mut labels: Vec<Label>, area: Area, align: Align) {
        const SPACE: f32 = 5.0;
        labels.retain(|label| !label.text.trim().is_empty());
        let width: f32 = labels.iter().map(|label| self.width(label) + SPACE).sum();
        let scale = (area.w / width).min(1.0);
        let spare = area.w - (width - SPACE) * scale;
        let mut x = area.x + spare * [0.0, 0.5, 1.0][align as usize];
        for mut label in labels {
            label.size *= scale;
            let at = vec2(x, area.centre().y);
            x += self.width(&label) + SPACE * scale;
            self.text(label, at);
        }
    }

    /// `label` broken into lines no wider than `width`.
    pub fn wrap(&self, label: &Label, width: f32) -> Vec<Label> {
        let fits = |text: &str| self.fonts.width(text, label.size, label.bold) <= width;
        let lines = coilfire_locale::wrap(&label.text, fits).into_iter();
        lines.map(|line| Label { text: line.to_owned().into(), ..*label }).collect()
    }

    /// Text that wraps, cut off the top of `area`. It takes at least the height of `min_lines`.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, min_lines: usize, color: Color) {
        let (size, line_height) = self.window_or_touch((16.0, 24.0), (13.0, 17.0));
        let lines = self.wrap(&regular(text, size, color), area.w);
        let height = line_height * lines.len().max(min_lines) as f32;
        // A window's lines are far enough apart to need no gap after them.
        let top = take_top(area, self.window_or_touch(height - GAP, height));
        for (row, line) in lines.into_iter().enumerate() {
            self.text(line, top.corner() + vec2(0.0, 8.0 + line_height * row as f32));
        }
    }
}
