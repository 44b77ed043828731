//! The screens for a phone, upright or sideways. A unit is about one of its points.

mod board;
mod menu;
mod pages;

use super::widgets::{Ui, columns};
use coilfire_scene::{Area, Color, Vec2, palette, vec2};
use coilfire_shell::{Screen, screen::Button};

/// Upright and sideways: the least room that the screens fit, and the room that suits them.
const ROOMS: [[Vec2; 2]; 2] =
    [[vec2(360.0, 540.0), vec2(360.0, 640.0)], [vec2(640.0, 300.0), vec2(640.0, 360.0)]];
/// On a tablet, a unit is this many points.
const LARGEST_UNIT: f32 = 1.5;
/// What a thumb can hit.
const THUMB: f32 = 44.0;
const GAP: f32 = 8.0;
const MARGIN: f32 = 12.0;
/// The top right corner is left to the page's own button.
const CORNER: f32 = 52.0;

/// Pixels to a unit. It is less than a point only where the screens would not fit otherwise.
pub fn scale(pixels: Vec2, density: f32) -> f32 {
    let [least, suited] =
        ROOMS[usize::from(pixels.x >= pixels.y)].map(|room| room.scale_to_fit(pixels));
    suited.max(density).min(density * LARGEST_UNIT).min(least)
}

pub fn draw(ui: &mut Ui, screen: &Screen) {
    let room = Area::of(ui.scene.size).grown(-MARGIN);
    match screen {
        Screen::Menu(menu) => menu::draw(ui, menu, room),
        Screen::Help(help) => pages::help(ui, help, room),
        Screen::List(list) => pages::list(ui, list, room),
        Screen::Prompt(prompt) => super::list::draw_prompt(ui, prompt),
        Screen::Gallery(gallery) => pages::gallery(ui, gallery, room),
        Screen::Editor(editor) => pages::editor(ui, editor, room),
        Screen::Board(board) => board::draw(ui, board),
    }
}

fn is_upright(area: Area) -> bool {
    area.h > area.w
}

/// Cuts a strip off the top of `area`.
fn take(area: &mut Area, height: f32) -> Area {
    let strip = Area { h: height, ..*area };
    *area = Area { y: area.y + height + GAP, h: area.h - height - GAP, ..*area };
    strip
}

/// Cuts a strip off the bottom of `area`.
fn take_last(area: &mut Area, height: f32) -> Area {
    area.h -= height + GAP;
    Area { y: area.bottom() + GAP, h: height, ..*area }
}

/// Cuts the strip off the top of `area` that holds the page's button, and returns the rest of it.
fn take_beside_corner(area: &mut Area) -> Area {
    Area { w: area.w - CORNER, ..take(area, THUMB - 4.0) }
}

/// The left and the right part of a sideways room.
fn halves(room: Area) -> [Area; 2] {
    let halves = columns(room, 2.0 * GAP, &[1.12, 1.0]);
    [halves[0], halves[1]]
}

impl Ui<'_> {
    /// The least that each button needs, with its gap.
    fn widths(&self, buttons: &[Button]) -> Vec<f32> {
        let width = |button: &Button| self.fonts.width(&button.label, 14.0, true) + 24.0;
        buttons.iter().map(|button| width(button).max(THUMB + GAP)).collect()
    }

    /// `buttons` broken into as few rows as fit `width`, as even as can be.
    fn rows_of<'b>(&self, buttons: &'b [Button], width: f32) -> Vec<&'b [Button]> {
        let fits = |row: &[Button]| self.widths(row).iter().sum::<f32>() <= width;
        let splits = (1..=buttons.len())
            .map(|rows| buttons.chunks(buttons.len().div_ceil(rows)).collect::<Vec<_>>());
        splits
            .into_iter()
            .find(|rows| rows.iter().all(|row| row.len() == 1 || fits(row)))
            .unwrap_or_default()
    }

    /// Rows of buttons from the top of `area` down.
    fn flow(&mut self, area: &mut Area, buttons: &[Button], draw: fn(&mut Self, Area, &Button)) {
        for row in self.rows_of(buttons, area.w) {
            let shares = self.widths(row);
            row.iter()
                .zip(columns(take(area, THUMB), GAP, &shares))
                .for_each(|(button, place)| draw(self, place, button));
        }
    }

    /// Rows of buttons at the bottom of `area`.
    fn flow_last(&mut self, area: &mut Area, buttons: &[Button]) {
        let rows = self.rows_of(buttons, area.w).len() as f32;
        self.flow(&mut take_last(area, rows * (THUMB + GAP) - GAP), buttons, Self::button);
    }

    /// Text that wraps, from the top of `area` down, in at least so many lines' room.
    fn paragraph(&mut self, area: &mut Area, text: &str, least_lines: usize, color: Color) {
        let lines = self.wrap(text, 13.0, area.w);
        let top = take(area, 17.0 * lines.len().max(least_lines) as f32).corner();
        for (row, line) in lines.iter().enumerate() {
            self.text(line, top + vec2(0.0, 8.0 + 17.0 * row as f32), 13.0, color);
        }
    }

    /// At the top, since the buttons are at the bottom.
    pub fn compact_notice(&mut self, text: &str) {
        self.notice(text, Area::new(GAP, 4.0, self.scene.size.x - CORNER - 2.0 * GAP, 0.0));
    }

    /// A page's title, and the name of its tab between arrows: beside it, or under it if upright.
    fn compact_title(&mut self, area: &mut Area, title: &str, tab: Option<&str>) {
        let upright = is_upright(*area);
        let line = take_beside_corner(area);
        let size = self.size_to_fit(title, 26.0, line.w);
        self.heading(title, vec2(line.x, line.centre().y), size, palette::GOLD);
        if let Some(tab) = tab {
            let place = if upright {
                take(area, THUMB)
            } else {
                Area { x: line.x + 130.0, w: line.w - 130.0, ..line }
            };
            let size = self.size_to_fit(tab, 17.0, place.w - 2.0 * THUMB - GAP);
            self.centred_heading(tab, place.centre(), size, palette::TEXT);
            self.turners(place.centre(), place.w / 2.0 - 24.0);
        }
    }
}
