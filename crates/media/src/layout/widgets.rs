//! The parts that screens are made of.

use super::{
    flow::{GAP, columns, grid, inset_x, take_bottom, take_top},
    form::{CORNER, Form, MARGIN, THUMB},
    ui::{Ui, bold, regular},
};
use coilfire_scene::{Area, Color, Vec2, palette::*, vec2};
use coilfire_shell::{
    Command,
    screen::{Button, Hint},
};

const HINT_SIZE: f32 = 14.0;
const HINT_GAP: f32 = 22.0;
/// Past this many rows of buttons, their labels shrink instead.
const MAX_BUTTON_ROWS: usize = 4;

impl Ui<'_> {
    /// The mark of the keyboard's focus: a ring, so that it shows without colour too.
    pub fn focus_ring(&mut self, area: Area, radius: f32) {
        self.scene.outline(area.grown(5.0), radius + 5.0, 2.5, TEXT);
    }

    /// A flat shape, outlined if the palette would hide it.
    pub fn surface(&mut self, area: Area, radius: f32, color: Color) {
        self.scene.fill(area, radius, color);
        if self.high_contrast {
            self.scene.outline(area, radius, 1.5, MUTED);
        }
    }

    /// A floating panel, with its shadow.
    pub fn panel(&mut self, area: Area, opacity: f32) {
        let shadow = area.grown(2.0).moved(vec2(0.0, 6.0));
        self.scene.fill(shadow, 18.0, Color::BLACK.faded(0.3 * opacity));
        self.scene.fill(area, 16.0, PANEL.faded(opacity));
        self.scene.outline(area, 16.0, 1.5, EDGE);
    }

    pub fn button(&mut self, area: Area, button: &Button) {
        let hovered = self.clickable(area, button.command);
        let (fill, color) =
            if button.focused || button.chosen { (GOLD, NIGHT) } else { (RAISED, TEXT) };
        self.surface(area, 10.0, fill.mixed(Color::WHITE, if hovered { 0.14 } else { 0.0 }));
        let size = (area.h * 0.42).min(18.0);
        self.text_in(bold(&button.label, size, color).centred(), inset_x(area, 8.0));
        if button.focused {
            self.focus_ring(area, 10.0);
        }
    }

    /// Each button's width, with a label of this size. None is too narrow for a thumb.
    pub fn button_widths(&self, buttons: &[Button], size: f32, padding: f32) -> Vec<f32> {
        let width = |button: &Button| self.fonts.width(&button.label, size, true) + padding;
        buttons.iter().map(|button| width(button).max(THUMB + GAP)).collect()
    }

    /// Buttons that share the width of `area`, the longer labels taking more.
    pub fn button_row(&mut self, area: Area, buttons: &[Button]) {
        let (gap, padding) = self.window_or_touch((12.0, 40.0), (GAP, 20.0));
        let widths = self.button_widths(buttons, 18.0, padding);
        for (button, cell) in buttons.iter().zip(columns(area, gap, &widths)) {
            self.button(cell, button);
        }
    }

    /// `buttons` broken into as few rows as fit `width`, as even as can be.
    fn wrap_buttons<'b>(&self, buttons: &'b [Button], width: f32) -> Vec<&'b [Button]> {
        let fits = |row| self.button_widths(row, 14.0, 24.0).iter().sum::<f32>() <= width;
        let split = |rows: usize| buttons.chunks(buttons.len().div_ceil(rows).max(1));
        let rows = (1..MAX_BUTTON_ROWS).find(|&rows| split(rows).all(fits));
        split(rows.unwrap_or(MAX_BUTTON_ROWS)).collect()
    }

    /// The height of `buttons` once they are wrapped to `width`.
    pub fn wrapped_height(&self, buttons: &[Button], width: f32, row_height: f32) -> f32 {
        self.wrap_buttons(buttons, width).len() as f32 * (row_height + GAP) - GAP
    }

    /// Fills `area` with wrapped rows of buttons.
    pub fn wrapped(&mut self, area: Area, buttons: &[Button], draw: fn(&mut Self, Area, &Button)) {
        let rows = self.wrap_buttons(buttons, area.w);
        for (row, line) in rows.iter().zip(grid(area, 1, rows.len(), GAP)) {
            let widths = self.button_widths(row, 14.0, 24.0);
            for (button, cell) in row.iter().zip(columns(line, GAP, &widths)) {
                draw(self, cell, button);
            }
        }
    }

    /// Arrows that step through values, `reach` to either side of `middle`.
    pub fn stepper_arrows(&mut self, middle: Vec2, reach: f32) {
        for (step, arrow) in [(-1, "◀"), (1, "▶")] {
            let area = Area::around(middle + vec2(reach * step as f32, 0.0), Vec2::splat(48.0));
            let color = if self.clickable(area, Command::Turn(step)) { GOLD } else { MUTED };
            self.text(bold(arrow, 16.0, color).centred(), area.centre());
        }
    }

    /// Cuts the first line off `page`, less any corner that must stay free.
    pub fn take_top_line(&self, page: &mut Area) -> Area {
        let (height, corner) = self.window_or_touch((60.0, 0.0), (40.0, CORNER));
        Area { w: page.w - corner, ..take_top(page, height) }
    }

    /// Cuts a title off the top of `page`, with the name of its tab between arrows.
    pub fn header(&mut self, page: &mut Area, title: &str, tab: Option<&str>) {
        let (title_size, tab_size) = self.window_or_touch((36.0, 19.0), (26.0, 17.0));
        let line = self.take_top_line(page);
        self.text_in(bold(title, title_size, GOLD), line);
        let Some(tab) = tab else { return };
        let area = match self.form {
            Form::Window => Area::new(line.right() - 448.0, line.y + 2.0, 448.0, line.h),
            Form::Portrait => take_top(page, THUMB),
            Form::Landscape => Area { x: line.x + 130.0, w: line.w - 130.0, ..line },
        };
        self.text_in(bold(tab, tab_size, TEXT).centred(), inset_x(area, 48.0));
        self.stepper_arrows(area.centre(), area.w / 2.0 - 24.0);
    }

    /// Cuts buttons off the bottom of `page`. A window has the hints to their right.
    pub fn footer(&mut self, page: &mut Area, buttons: &[Button], hints: &[Hint]) {
        if self.is_touch() {
            let area = take_bottom(page, self.wrapped_height(buttons, page.w, THUMB));
            self.wrapped(area, buttons, Self::button);
        } else {
            let line = take_bottom(page, 48.0);
            let width = (20.0 + 130.0 * buttons.len() as f32).min(340.0);
            self.button_row(Area { w: width, ..line }, buttons);
            self.hints(hints, vec2(line.right() - self.hints_width(hints), line.centre().y));
        }
    }

    /// In landscape the buttons go beside the page instead, since height is what it lacks.
    pub fn footer_or_sidebar(&mut self, page: &mut Area, buttons: &[Button], hints: &[Hint]) {
        if self.form != Form::Landscape {
            return self.footer(page, buttons, hints);
        }
        let mut column = Area { x: page.right() - 72.0, w: 72.0, ..*page };
        for button in buttons {
            self.button(take_bottom(&mut column, THUMB), button);
        }
        page.w -= column.w + MARGIN;
    }

    fn key_cap_width(&self, key: &str) -> f32 {
        (self.fonts.width(key, HINT_SIZE - 1.0, true) + 16.0).max(26.0)
    }

    /// Draws key caps from `at` to the right, and returns where they end.
    pub fn key_caps(&mut self, keys: &[String], mut at: Vec2) -> Vec2 {
        for key in keys {
            let cap = Area::new(at.x, at.y - 12.0, self.key_cap_width(key), 24.0);
            self.scene.fill(cap.moved(vec2(0.0, 2.0)), 6.0, Color::BLACK.faded(0.35));
            self.surface(cap, 6.0, if self.high_contrast { NIGHT } else { EDGE });
            self.text(bold(key, HINT_SIZE - 1.0, TEXT).centred(), cap.centre());
            at.x = cap.right() + 5.0;
        }
        at
    }

    fn hint_width(&self, hint: &Hint) -> f32 {
        let caps: f32 = hint.keys.iter().map(|key| self.key_cap_width(key) + 5.0).sum();
        caps + 3.0 + self.fonts.width(&hint.does, HINT_SIZE, false)
    }

    pub fn hints_width(&self, hints: &[Hint]) -> f32 {
        hints.iter().map(|hint| self.hint_width(hint) + HINT_GAP).sum::<f32>() - HINT_GAP
    }

    pub fn hints(&mut self, hints: &[Hint], mut at: Vec2) {
        for hint in hints {
            let end = self.key_caps(&hint.keys, at);
            self.text(regular(&hint.does, HINT_SIZE, MUTED), end + vec2(3.0, 0.0));
            at.x += self.hint_width(hint) + HINT_GAP;
        }
    }
}
