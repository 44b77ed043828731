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

/// The keys of one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Turning(usize),
    Driving,
    /// One of two who drive on one keyboard, where a lone driver's keys would clash.
    DrivingPair(usize),
}

impl KeySet {
    /// The sets of so many people, in the order of their seats. One alone may have several.
    pub fn for_people(controls: Controls, people: usize) -> Vec<Self> {
        match controls {
            Controls::Turning => (0..people.max(2)).map(Self::Turning).collect(),
            Controls::Driving if people < 2 => vec![Self::Driving],
            Controls::Driving => (0..people).map(Self::DrivingPair).collect(),
        }
    }

    /// Whether the two can be in use at once.
    fn meets(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// What a key is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Play(KeySet, Action),
    Pause,
    Mute,
    Grid,
}

impl Role {
    /// Whose it is, in the settings.
    pub fn owner(self) -> String {
        match self {
            Self::Play(KeySet::Turning(person), _) => format!("Snake {}", person + 1),
            Self::Play(KeySet::Driving, _) => "Tank".into(),
            Self::Play(KeySet::DrivingPair(person), _) => format!("Tank {} of 2", person + 1),
            _ => "General".into(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Play(_, Action::Steer(way)) => way.name(),
            Self::Play(_, Action::Fire) => "fire",
            Self::Play(_, Action::SuperFire) => "super-fire",
            Self::Play(_, Action::Stop) => "stop",
            Self::Play(_, Action::AutoFire) => "auto-fire",
            Self::Pause => "pause",
            Self::Mute => "mute",
            Self::Grid => "grid",
        }
    }

    /// Whether it goes by a key's place on the keyboard, and not by its letter.
    pub fn goes_by_position(self) -> bool {
        matches!(self, Self::Play(_, Action::Steer(_)) | Self::Play(KeySet::DrivingPair(_), _))
    }

    fn meets(self, other: Self) -> bool {
        match (self, other) {
            (Self::Play(set, _), Self::Play(other, _)) => set.meets(other),
            (Self::Grid, Self::Play(set, _)) | (Self::Play(set, _), Self::Grid) => {
                set.meets(KeySet::Turning(0))
            }
            _ => true,
        }
    }
}

/// In the order that their keys are named: W, A, S, D.
const WAYS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];
const GUNS: [Action; 4] = [Action::Fire, Action::SuperFire, Action::Stop, Action::AutoFire];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    bindings: Vec<(Role, Vec<Key>)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let letters = |four: [char; 4]| four.map(Key::typing);
        let steering = WAYS.map(Action::Steer);
        let rows = [
            (KeySet::Turning(0), steering, ARROWS),
            (KeySet::Turning(1), steering, letters(['w', 'a', 's', 'd'])),
            (KeySet::Turning(2), steering, letters(['i', 'j', 'k', 'l'])),
            (KeySet::Turning(3), steering, letters(['8', '4', '5', '6'])),
            (KeySet::Driving, steering, ARROWS),
            (KeySet::Driving, GUNS, letters([' ', 'a', 's', 'f'])),
            // No Ctrl here: beside W it would close a browser's tab.
            (KeySet::DrivingPair(0), steering, ARROWS),
            (KeySet::DrivingPair(0), GUNS, letters(['l', 'k', 'o', 'i'])),
            (KeySet::DrivingPair(1), steering, letters(['w', 'a', 's', 'd'])),
            (KeySet::DrivingPair(1), GUNS, letters(['f', 'g', 'x', 'r'])),
        ];
        let mut bindings = Vec::new();
        for (set, actions, keys) in rows {
            for (action, key) in actions.into_iter().zip(keys) {
                let with_ctrl = (set, action) == (KeySet::Driving, Action::Fire);
                bindings.push((
                    Role::Play(set, action),
                    if with_ctrl { vec![Key::Ctrl, key] } else { vec![key] },
                ));
            }
        }
        let general = [(Role::Pause, 'p'), (Role::Mute, 'm'), (Role::Grid, 'g')];
        bindings.extend(general.map(|(role, letter)| (role, vec![Key::Char(letter)])));
        Self { bindings }
    }
}

impl Keymap {
    /// What a key does while `sets` are in use. What goes by position wins a clash.
    pub fn role(&self, event: KeyEvent, sets: &[KeySet]) -> Option<Role> {
        let find = |key: Key, by_position: bool| {
            self.bindings.iter().find_map(|(role, keys)| {
                let applies = !matches!(role, Role::Play(set, _) if !sets.contains(set));
                (applies && role.goes_by_position() == by_position && keys.contains(&key))
                    .then_some(*role)
            })
        };
        // A layout without Latin letters has no P or M, so there their places count.
        let foreign = matches!(event.meaning, Key::Char(letter) if !letter.is_ascii());
        find(event.position, true)
            .or_else(|| find(event.meaning, false))
            .or_else(|| find(event.position, false).filter(|_| foreign))
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.bindings.iter().map(|&(role, _)| role)
    }

    pub fn keys(&self, role: Role) -> &[Key] {
        self.bindings.iter().find(|(own, _)| *own == role).map_or(&[], |(_, keys)| keys)
    }

    /// Gives a role its keys, unless the menus need one of them. It may leave a [`clash`](Self::clash).
    pub fn bind(&mut self, role: Role, keys: Vec<Key>) -> Result<(), String> {
        let is_free = |key: &&Key| match key {
            Key::Char(_) => true,
            Key::Enter | Key::Escape | Key::Tab | Key::F(_) => false,
            _ => matches!(role, Role::Play(..)),
        };
        if let Some(key) = keys.iter().find(|key| !is_free(key)) {
            return Err(format!("cannot be {key}, which the menus need"));
        }
        self.bindings
            .iter_mut()
            .filter(|(own, _)| *own == role)
            .for_each(|(_, own)| own.clone_from(&keys));
        Ok(())
    }

    /// Lets `role` have `key` although a third or fourth snake has it, by giving that snake the
    /// role's old key. Most players never use those, and should not have to move them first.
    pub fn trade_with_guests(&mut self, role: Role, key: Key) -> Option<String> {
        let old = self.keys(role).to_vec();
        let is_guest = |other: Role| {
            matches!(other, Role::Play(KeySet::Turning(2..), _))
                && other != role
                && other.meets(role)
        };
        let (guest, keys) = self
            .bindings
            .iter_mut()
            .find(|(other, keys)| is_guest(*other) && keys.contains(&key))?;
        *keys = old;
        Some(format!(
            "{key} was \"{}: {}\", which now has {}",
            guest.owner(),
            guest.name(),
            keys.first()?
        ))
    }

    /// Names a key that would do two things at once.
    pub fn clash(&self) -> Option<String> {
        self.bindings.iter().enumerate().find_map(|(index, (first, keys))| {
            self.bindings[index + 1..].iter().filter(|(second, _)| first.meets(*second)).find_map(
                |(second, others)| {
                    let key = keys.iter().find(|key| others.contains(key))?;
                    let [first, second] =
                        [first, second].map(|role| format!("{}: {}", role.owner(), role.name()));
                    Some(format!("{key} cannot be both \"{first}\" and \"{second}\""))
                },
            )
        })
    }

    /// One name for a set's four steering keys.
    pub fn steering_name(&self, set: KeySet) -> String {
        let keys = WAYS.map(|way| self.keys(Role::Play(set, Action::Steer(way))));
        let keys: Vec<Key> = keys.iter().filter_map(|keys| keys.first().copied()).collect();
        let names: Vec<String> = keys.iter().map(Key::to_string).collect();
        match keys == ARROWS {
            true => "Arrows".into(),
            false => names.join(if names.iter().all(|name| name.len() == 1) { "" } else { " " }),
        }
    }
}
