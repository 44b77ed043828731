//! What the shell says about keys: on the Help screen, and on a waiting board.

use crate::{
    Command, Key, Keyboard, Platform,
    keymap::{Action, Keymap, Role},
    screen::{Button, Help, Hint},
};
use coilfire_games::{Entry, Mode};
use coilfire_scene::{Controls, Presentation};

/// The keys that play a game of so many players.
pub fn play_hints(
    keymap: &Keymap,
    keyboard: Keyboard,
    game: &Presentation,
    players: usize,
) -> Vec<Hint> {
    let controls = game.controls;
    let steering = |player| keymap.steering_name(controls, player);
    let keys = |action| keymap.keys(Role::Play(controls, 0, action));
    match controls {
        Controls::Turning if players == 1 => vec![Hint::new([steering(0), steering(1)], "steer")],
        Controls::Turning => (0..players)
            .map(|player| Hint::new([steering(player)], game.player_names[player]))
            .collect(),
        Controls::Driving if keyboard == Keyboard::PressesOnly => vec![
            Hint::new([steering(0)], "go"),
            Hint::new(keys(Action::Stop), "stop"),
            Hint::new(keys(Action::Fire).iter().filter(|&&key| key != Key::Ctrl), "fire"),
            Hint::new(keys(Action::AutoFire), "auto-fire"),
            Hint::new(keys(Action::SuperFire), "super"),
        ],
        Controls::Driving => vec![
            Hint::new([steering(0)], "drive"),
            Hint::new(keys(Action::Fire), "fire"),
            Hint::new(keys(Action::SuperFire), "super-fire"),
        ],
    }
}

pub fn pause_hint(keymap: &Keymap) -> Hint {
    Hint::new(keymap.keys(Role::Pause).iter().chain([&Key::Escape]), "pause")
}

pub fn screen(entry: &Entry, mode: &Mode, keymap: &Keymap, platform: Platform) -> Help {
    let presentation = &entry.presentation;
    let players = coilfire_games::start(&mode.setup()).map_or(1, |game| game.players());
    let mut keys = play_hints(keymap, platform.keyboard, presentation, players);
    if (presentation.controls, platform.keyboard) == (Controls::Driving, Keyboard::PressesOnly) {
        keys.insert(1, Hint::new(["Two at once"], "go diagonally"));
    }
    keys.extend([Hint::new([Key::Space], "start"), pause_hint(keymap)]);
    keys.extend(
        presentation.has_grid.then(|| Hint::new(keymap.keys(Role::Grid), "grid on or off")),
    );
    keys.push(Hint::new(keymap.keys(Role::Mute), "sound on or off"));
    keys.extend(platform.full_screen_hint());
    Help {
        title: entry.title.into(),
        goal: presentation.goal,
        mode: format!("{}: {}", mode.title, mode.about),
        keys,
        items: presentation.items,
        back: Button { focused: true, ..Button::new("Back", Command::Back) },
    }
}
