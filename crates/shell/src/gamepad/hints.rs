//! Hints that name a pad's buttons in place of keys.

use super::{
    Brand, PadButton, PadRole, PadSettings,
    menus::{self, Meaning},
};
use crate::{
    Command, Screen,
    screen::{Board, Hint, MARK, Overlay},
    settings::Settings,
};
use coilfire_core::controls::Controls;
use coilfire_locale::{t, translate};

/// What is printed on a button is not translated, as a key's name is.
pub fn button_hint(buttons: impl IntoIterator<Item = PadButton>, does: &str, brand: Brand) -> Hint {
    Hint { keys: buttons.into_iter().map(|it| brand.label(it).into()).collect(), does: does.into() }
}

pub fn role_hint(role: PadRole, does: &str, brand: Brand, settings: &PadSettings) -> Hint {
    button_hint(settings.buttons(role).iter(), does, brand)
}

/// How a game is steered and fired.
pub fn play_hints(controls: &Controls, brand: Brand, settings: &PadSettings) -> Vec<Hint> {
    let mut hints = vec![Hint::new([t!("hint-stick"), t!("pad-dpad")], translate(controls.verb))];
    for (role, button) in [PadRole::Fire, PadRole::SuperFire].into_iter().zip(controls.buttons) {
        hints.push(role_hint(role, translate(button.label), brand, settings));
    }
    hints
}

/// Rewords a screen away from play. A hint whose key no button stands for is left out.
pub fn reword(screen: &mut Screen, brand: Brand, settings: &Settings) {
    let meanings = PadButton::ALL.map(|button| menus::meaning(button, screen, settings));
    let find = |meaning: &dyn Fn(Meaning) -> bool| {
        meanings.iter().position(|own| own.is_some_and(meaning)).map(|at| PadButton::ALL[at])
    };
    let rename = |name: &String| {
        if name.starts_with(['←', '→', '↑', '↓', MARK]) {
            Some(name.clone())
        } else if name == t!("hint-arrows") {
            Some(t!("pad-dpad").into())
        } else {
            let is_named = |it| matches!(it, Meaning::Key(key) if key.label() == *name);
            find(&is_named).map(|button| brand.label(button).into())
        }
    };
    let extras = [
        (Meaning::Click(Command::Undo), t!("pad-hint-undo")),
        (Meaning::Actions, t!("pad-hint-actions")),
    ];
    let extras = extras.into_iter().filter_map(|(meaning, does)| {
        Some(button_hint([find(&|own| own == meaning)?], does, brand))
    });
    let hints = match screen {
        Screen::Menu(menu) => &mut menu.hints,
        Screen::List(list) => &mut list.hints,
        Screen::Lobby(lobby) => &mut lobby.list.hints,
        Screen::Gallery(gallery) => &mut gallery.hints,
        Screen::Calendar(calendar) => &mut calendar.hints,
        Screen::Editor(editor) => &mut editor.hints,
        Screen::Board(Board { overlay: Some(overlay), .. }) => match overlay {
            Overlay::Watching { hints, .. } => hints,
            Overlay::Demo { prompt, .. } => return *prompt = t!("pad-press-any-button").into(),
            // It names a key, and the focused button says enough.
            Overlay::Result { prompt, .. } => return *prompt = Default::default(),
            Overlay::Waiting { .. } | Overlay::Paused { .. } => return,
        },
        _ => return,
    };
    for hint in hints.iter_mut() {
        hint.keys = hint.keys.iter().filter_map(rename).collect();
    }
    hints.retain(|hint| !hint.keys.is_empty());
    hints.extend(extras);
}
