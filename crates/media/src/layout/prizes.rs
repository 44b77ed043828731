//! Medals, trophies, confetti, and a campaign's ending.

use super::{
    flow::{GAP, grid, row_at, take_bottom},
    form::THUMB,
    ui::{Ui, bold, regular},
};
use coilfire_core::Rng;
use coilfire_scene::{Area, Art, Vec2, palette::*, vec2};
use coilfire_shell::screen::{Ending, Medal};

const CONFETTI_PIECES: usize = 90;

const fn medal(style: &'static str) -> Art {
    Art { svg: include_str!("art/medal.svg"), style }
}

/// Each has a mark of its own, so that colour is never needed.
static MEDALS: [Art; 3] = [
    medal(".metal{fill:#d08a4e;stroke:#6e3d14} .mark{fill:#6e3d14} .gold,.silver{display:none}"),
    medal(".metal{fill:#d5dce8;stroke:#5d6a80} .mark{fill:#5d6a80} .gold,.bronze{display:none}"),
    medal(".metal{fill:#ffc247;stroke:#8a5a0b} .mark{fill:#8a5a0b} .silver,.bronze{display:none}"),
];
pub static TROPHY: Art = Art::new(include_str!("art/trophy.svg"));
pub static NO_TROPHY: Art = Art {
    svg: include_str!("art/trophy.svg"),
    style: ".cup,.handles{fill:none;stroke:#566684;stroke-width:2.5} .shine{display:none}",
};

pub fn draw_medal(ui: &mut Ui, medal: Medal, centre: Vec2, side: f32) {
    ui.scene.add(MEDALS[medal as usize].at(centre, side));
}

/// As `share` runs from 0 to 1, every piece falls from above the screen to below it.
pub fn draw_confetti(ui: &mut Ui, share: f32) {
    let (screen, mut rng) = (ui.scene.size, Rng::new(1));
    let mut random = || rng.below(1000) as f32 / 1000.0;
    for color in [GOLD, GREEN, BLUE, RED, VIOLET].into_iter().cycle().take(CONFETTI_PIECES) {
        let (start, length) = (0.4 * random(), 0.45 + 0.15 * random());
        let fallen = (share - start) / length;
        let swing = (fallen * 14.0 + 6.0 * random()).sin();
        let at = vec2(screen.x * random() + 14.0 * swing, (screen.y + 24.0) * fallen - 12.0);
        ui.scene.fill(Area::around(at, vec2(3.0 + 6.0 * swing.abs(), 9.0)), 1.5, color);
    }
}

pub fn draw_ending(ui: &mut Ui, ending: &Ending, page: Area) {
    if let Some(share) = ending.confetti {
        draw_confetti(ui, share);
    }
    let mut page = Area::around(page.centre(), vec2(page.w.min(600.0), page.h.min(520.0)));
    let line = take_bottom(&mut page, THUMB);
    ui.button_row(Area::around(line.centre(), vec2(200.0, line.h)), &ending.buttons);
    ui.text_in(
        bold(&ending.note, 15.0, MUTED).centred(),
        take_bottom(&mut page, ui.window_or_touch(40.0, 18.0)),
    );
    let tally = take_bottom(&mut page, ui.window_or_touch(64.0, 36.0));
    let cells = grid(Area::around(tally.centre(), vec2(330.0, tally.h)), 3, 1, 0.0);
    for (&(medal, count), cell) in ending.medals.iter().zip(cells) {
        draw_medal(ui, medal, cell.centre() - vec2(22.0, 0.0), cell.h.min(48.0));
        ui.text(bold(&count.to_string(), 24.0, TEXT), cell.centre() + vec2(6.0, 4.0));
    }
    let (size, line_height) = ui.window_or_touch((18.0, 27.0), (14.0, 19.0));
    let story = ui.wrap(&regular(ending.story, size, TEXT).centred(), page.w);
    let block = take_bottom(&mut page, line_height * story.len() as f32 + GAP);
    // Confetti falls behind the words.
    ui.scene.fill(block, 8.0, NIGHT);
    for (row, line) in story.into_iter().enumerate() {
        ui.text(line, row_at(block, line_height * (row as f32 + 0.5), 0.0).centre());
    }
    let size = ui.window_or_touch(42.0, 28.0);
    ui.text_in(bold(ending.title, size, GOLD).centred(), take_bottom(&mut page, size + GAP));
    let side = page.h.min(190.0);
    let centre = vec2(page.centre().x, page.bottom() - side / 2.0);
    ui.scene.disc(centre, side / 2.0, GOLD.faded(0.08));
    ui.scene.add(TROPHY.at(centre, side * 0.8));
}
