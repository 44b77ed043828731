//! The shell's screens as scenes.
//!
//! Each screen is one function that cuts its parts off a page, for a window and a touch screen alike.

mod board;
mod calendar;
mod editor;
mod flow;
mod form;
mod help;
mod levels;
mod list;
mod lobby;
mod menu;
mod notice;
mod prizes;
mod screen_keyboard;
mod status;
mod ui;
mod viewport;
mod widgets;

pub use form::{Form, scale};
pub use ui::Ui;
pub use viewport::{Scroll, Viewport};

use coilfire_locale::t;
use coilfire_scene::{Label, Scene, Vec2, palette};
use coilfire_shell::{Screen, Shell};

/// What a frame of so few pixels shows in place of any screen.
pub fn too_small(pixels: Vec2) -> Scene {
    let mut scene = Scene::new(pixels, palette::NIGHT);
    let size = (pixels.x / 6.0).min(pixels.y * 0.6).min(16.0);
    scene.add(Label::new(t!("menu-too-small"), pixels * 0.5, size, palette::TEXT).bold().centred());
    scene
}

/// Adds the shell's screen to `ui`.
pub fn compose(ui: &mut Ui, shell: &Shell, viewport: &mut Viewport) {
    let page = ui.form.page(ui.scene.size);
    let screen = shell.screen();
    if matches!(screen, Screen::Menu(_) | Screen::Gallery(_)) {
        *viewport = Viewport::default();
        ui.scroll = Scroll::default();
    }
    match &screen {
        Screen::Menu(menu) => menu::draw(ui, menu, page),
        Screen::Help(help) => help::draw(ui, help, page),
        Screen::List(list) => list::draw(ui, list, page),
        Screen::Lobby(lobby) => lobby::draw(ui, lobby, page),
        Screen::Prompt(prompt) => list::draw_prompt(ui, prompt, shell.screen_keyboard()),
        Screen::Gallery(gallery) => levels::draw(ui, gallery, page),
        Screen::Calendar(calendar) => calendar::draw(ui, calendar, page),
        Screen::Ending(ending) => prizes::draw_ending(ui, ending, page),
        Screen::Editor(editor) => editor::draw(ui, editor, viewport),
        Screen::Board(board) => board::draw(ui, board),
    }
    if let Some(text) = shell.notice() {
        notice::draw(ui, text);
    }
    if ui.high_contrast {
        ui.scene.heighten_contrast();
    }
}
