//! Which key does what.

use crate::{Key, KeyEvent};
use coilfire_core::Direction;
use coilfire_scene::Controls;

/// Something that a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Fire,
    SuperFire,
    /// For a keyboard that cannot report a steering key's release.
    Stop,
    /// For a keyboard that cannot report a held fire key.
    AutoFire,
}

/// What a key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An action of one player, in the games that have these controls.
    Play(Controls, usize, Action),
    Pause,
    Mute,
    Grid,
}

/// In the order that their keys are named: W, A, S, D.
const WAYS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    bindings: Vec<(Role, Vec<Key>)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let steering = |controls, player, keys: [Key; 4]| {
            let roles = WAYS.map(|way| Role::Play(controls, player, Action::Steer(way)));
            roles.into_iter().zip(keys.map(|key| vec![key]))
        };
        let bindings = steering(Controls::Turning, 0, ARROWS)
            .chain(steering(Controls::Turning, 1, ['w', 'a', 's', 'd'].map(Key::Char)))
            .chain(steering(Controls::Driving, 0, ARROWS))
            .chain([
                (Role::Play(Controls::Driving, 0, Action::Fire), vec![Key::Ctrl, Key::Space]),
                (Role::Play(Controls::Driving, 0, Action::SuperFire), vec![Key::Char('a')]),
                (Role::Play(Controls::Driving, 0, Action::Stop), vec![Key::Char('s')]),
                (Role::Play(Controls::Driving, 0, Action::AutoFire), vec![Key::Char('f')]),
                (Role::Pause, vec![Key::Char('p')]),
                (Role::Mute, vec![Key::Char('m')]),
                (Role::Grid, vec![Key::Char('g')]),
            ]);
        Self { bindings: bindings.collect() }
    }
}

impl Keymap {
    /// What a key does under `controls`, or outside a game.
    /// Steering goes by a key's position and wins a clash; the rest goes by its letter.
    pub fn role(&self, event: KeyEvent, controls: Option<Controls>) -> Option<Role> {
        let find = |key: Key, steering: bool| {
            self.bindings.iter().find_map(|(role, keys)| {
                let (applies, steers) = match *role {
                    Role::Play(own, _, action) => {
                        (Some(own) == controls, matches!(action, Action::Steer(_)))
                    }
                    _ => (true, false),
                };
                (applies && steers == steering && keys.contains(&key)).then_some(*role)
            })
        };
        // A layout without Latin letters has no P or M, so there their places count.
        let foreign = matches!(event.meaning, Key::Char(letter) if !letter.is_ascii());
        find(event.position, true)
            .or_else(|| find(event.meaning, false))
            .or_else(|| find(event.position, false).filter(|_| foreign))
    }

    pub fn keys(&self, role: Role) -> &[Key] {
        self.bindings.iter().find(|(own, _)| *own == role).map_or(&[], |(_, keys)| keys)
    }

    /// One name for a player's four steering keys.
    pub fn steering_name(&self, controls: Controls, player: usize) -> String {
        let keys = WAYS.map(|way| self.keys(Role::Play(controls, player, Action::Steer(way))));
        let keys: Vec<Key> = keys.iter().filter_map(|keys| keys.first().copied()).collect();
        let names: Vec<String> = keys.iter().map(Key::to_string).collect();
        match keys == ARROWS {
            true => "Arrows".into(),
            false => names.join(if names.iter().all(|name| name.len() == 1) { "" } else { " " }),
        }
    }
}
