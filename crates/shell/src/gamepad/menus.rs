//! What the buttons do away from play. Most stand for a key, so that no page needs to know of pads.

use super::{PadButton, PadButton::*, PadRole};
use crate::{
    Command, Key, Screen,
    input::Role,
    screen::{Board, Overlay},
    settings::Settings,
};

/// What a button stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Key(Key),
    Click(Command),
    /// Opens a list of the screen's buttons.
    Actions,
}

pub fn meaning(button: PadButton, screen: &Screen, settings: &Settings) -> Option<Meaning> {
    let key = |key| Some(Meaning::Key(key));
    let overlay = if let Screen::Board(Board { overlay, .. }) = screen { overlay } else { &None };
    let is_viewer = matches!(overlay, Some(Overlay::Watching { .. }));
    let is_editor = matches!(screen, Screen::Editor(_));
    let role = settings.gamepad.role(button);
    let step = if button == LeftBumper { -1 } else { 1 };
    match (button, screen) {
        (Up, _) => key(Key::Up),
        (Down, _) => key(Key::Down),
        (Left, _) => key(Key::Left),
        (Right, _) => key(Key::Right),
        _ if button == settings.gamepad.back() => key(Key::Escape),
        _ if button == settings.gamepad.confirm() => {
            key(if is_viewer || is_editor { Key::Space } else { Key::Enter })
        }
        (North, _) if !actions(screen).is_empty() => Some(Meaning::Actions),

        (LeftBumper, _) if is_viewer => key(Key::Char(',')),
        (RightBumper, _) if is_viewer => key(Key::Char('.')),
        _ if is_viewer => key(Key::Space).filter(|_| role == Some(PadRole::Pause)),

        (West, Screen::Editor(_)) => key(Key::Char('x')),
        (LeftBumper, Screen::Editor(_)) => key(Key::Char('[')),
        (RightBumper, Screen::Editor(_)) => key(Key::Tab),
        (LeftTrigger, Screen::Editor(_)) => Some(Meaning::Click(Command::Undo)),
        (RightTrigger, Screen::Editor(_)) => key(Key::Enter),
        (Start, Screen::Editor(_)) => Some(Meaning::Click(Command::Play)),

        (LeftBumper | RightBumper, Screen::Menu(menu)) => {
            let chosen = menu.groups.iter().position(|group| group.chosen)?;
            let next = (chosen as isize + step).rem_euclid(menu.groups.len() as isize);
            Some(Meaning::Click(menu.groups[next as usize].command))
        }
        (Start, Screen::Menu(menu)) => Some(Meaning::Click(menu.buttons.first()?.command)),
        (Select, Screen::Menu(_)) => key(*settings.keymap.keys(Role::Mute).first()?),

        (RightBumper, Screen::Gallery(_)) => key(Key::Tab),
        (LeftBumper | RightBumper, _) if screen.offers(Command::Turn(step)) => {
            Some(Meaning::Click(Command::Turn(step)))
        }
        _ => match (overlay, role?) {
            (Some(Overlay::Paused { .. }), PadRole::Pause) => key(Key::Escape),
            (Some(Overlay::Result { .. }), PadRole::Pause) => key(Key::Enter),
            (Some(_), PadRole::Retry) => key(Key::F(2)),
            _ => None,
        },
    }
}

/// The buttons that a keyboard reaches by their letters, and a pad from a list.
pub fn actions<'a>(screen: &'a Screen) -> &'a [crate::screen::Button] {
    match screen {
        Screen::Editor(editor) => &editor.buttons,
        Screen::Gallery(gallery) => &gallery.buttons,
        Screen::Calendar(calendar) => &calendar.buttons,
        Screen::Board(Board { overlay: Some(Overlay::Watching { buttons, .. }), .. }) => buttons,
        _ => &[],
    }
}
