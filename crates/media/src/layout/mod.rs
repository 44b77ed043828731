//! The shell's screens as scenes.

mod board;
pub mod compact;
mod editor;
mod help;
mod lens;
mod levels;
mod list;
mod menu;
mod widgets;

use crate::fonts::Fonts;
use coilfire_scene::{Area, Label, Scene, Vec2, palette, vec2};
use coilfire_shell::{Command, Screen, Shell};
pub use lens::Lens;
use widgets::Ui;

/// What a frame of so few pixels shows in place of any screen.
pub fn too_small(pixels: Vec2) -> Scene {
    let mut scene = Scene::new(pixels, palette::NIGHT);
    let size = (pixels.x / 6.0).min(pixels.y * 0.6).min(16.0);
    scene.add(Label::new("Too small", pixels * 0.5, size, palette::TEXT).bold().centred());
    scene
}

/// The screen as a scene of size `room`, and where its buttons are.
pub fn compose(
    shell: &Shell,
    room: Vec2,
    compact: bool,
    pointer: Option<Vec2>,
    fonts: &Fonts,
    lens: &mut Lens,
) -> (Scene, Vec<(Area, Command)>) {
    let mut ui = Ui {
        scene: Scene::new(room, palette::NIGHT),
        buttons: Vec::new(),
        pointer,
        high_contrast: shell.wants_high_contrast(),
        fonts,
        lens,
    };
    // A page keeps to the middle of a wide or tall room.
    let page = Area::around(room * 0.5, vec2((room.x - 80.0).min(860.0), 600.0));
    let screen = shell.screen();
    if matches!(screen, Screen::Menu(_) | Screen::Gallery(_)) {
        *ui.lens = Lens::default();
    }
    match screen {
        screen if compact => compact::draw(&mut ui, &screen),
        Screen::Menu(menu) => menu::draw(&mut ui, &menu, page),
        Screen::Help(help) => help::draw(&mut ui, &help, page),
        Screen::List(list) => list::draw(&mut ui, &list, page),
        Screen::Prompt(prompt) => list::draw_prompt(&mut ui, &prompt),
        Screen::Gallery(gallery) => levels::draw_gallery(&mut ui, &gallery, page),
        Screen::Editor(editor) => editor::draw(&mut ui, &editor),
        Screen::Board(board) => board::draw(&mut ui, &board),
    }
    match shell.notice() {
        Some(notice) if compact => ui.compact_notice(notice),
        Some(notice) => {
            ui.notice(notice, Area::new(room.x * 0.06, room.y - 22.0, room.x * 0.88, 0.0))
        }
        None => {}
    }
    if ui.high_contrast {
        ui.scene.heighten_contrast();
    }
    (ui.scene, ui.buttons)
}
