//! What a game declares about how it is played. The arcade makes keys, touch and Help from it.

use crate::Direction;

/// A game's directions, buttons and default keys.
#[derive(Debug)]
#[non_exhaustive]
pub struct Controls {
    /// The headings that an input may hold.
    pub directions: &'static [Direction],
    /// Whether they are tapped or held.
    pub steering: Steering,
    /// What the directions do, such as `steer`.
    pub verb: &'static str,
    /// The button for [`Input::fire`](crate::Input::fire), if it has one, and then the one for
    /// [`Input::super_fire`](crate::Input::super_fire).
    pub buttons: &'static [Button],
    /// The key sets of one person alone, who may use any of them.
    pub solo_keys: &'static [KeySet],
    /// A key set for each of several people at one keyboard, in the order of their seats.
    pub shared_keys: &'static [KeySet],
}

impl Controls {
    /// Controls with no buttons and no keys yet.
    pub const fn new(
        directions: &'static [Direction],
        steering: Steering,
        verb: &'static str,
    ) -> Self {
        Self { directions, steering, verb, buttons: &[], solo_keys: &[], shared_keys: &[] }
    }

    /// These controls with one or two [`buttons`](Self::buttons).
    pub const fn with_buttons(self, buttons: &'static [Button]) -> Self {
        assert!(buttons.len() <= 2, "an input has two buttons");
        Self { buttons, ..self }
    }

    /// These controls with their [`solo_keys`](Self::solo_keys) and
    /// [`shared_keys`](Self::shared_keys). A set may be in both.
    pub const fn with_keys(self, solo: &'static [KeySet], shared: &'static [KeySet]) -> Self {
        Self { solo_keys: solo, shared_keys: shared, ..self }
    }

    /// Whether two directions that are held together make a third.
    pub fn has_diagonals(&self) -> bool {
        self.directions.iter().any(|way| way.is_diagonal())
    }

    /// What an action is called.
    pub fn button(&self, action: Action) -> Button {
        let (index, label) = match action {
            Action::Steer(way) => (None, way.name()),
            Action::Fire => (Some(0), "fire"),
            Action::SuperFire => (Some(1), "super-fire"),
            Action::Stop => (None, "stop"),
            Action::AutoFire => (None, "auto-fire"),
        };
        index
            .and_then(|index| self.buttons.get(index).copied())
            .unwrap_or(Button::new(label, label))
    }
}

/// How presses become an input's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// Each press is one tick's heading, and quick presses queue. On a touch screen it is a swipe.
    Tapped,
    /// A heading lasts while its keys are down. On a touch screen it is a stick.
    Held,
}

/// What a button is called.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Button {
    /// In Help and Settings.
    pub label: &'static str,
    /// Where there is little room, as on a touch screen.
    pub short_label: &'static str,
}

impl Button {
    /// Both labels are in lower case.
    pub const fn new(label: &'static str, short_label: &'static str) -> Self {
        Self { label, short_label }
    }
}

/// The default keys of one person.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct KeySet {
    /// Its name in the settings file: lower-case letters, digits and `_`.
    pub id: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// A key is a character, `Up`, `Down`, `Left`, `Right`, `Space`, `Ctrl` or `Backspace`.
    /// An action with several keys is listed once for each.
    pub keys: &'static [(Action, &'static str)],
}

impl KeySet {
    /// See the fields.
    pub const fn new(
        id: &'static str,
        label: &'static str,
        keys: &'static [(Action, &'static str)],
    ) -> Self {
        Self { id, label, keys }
    }
}

/// What a key, a swipe or a button does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Go up, down, left or right. Two held at once make a diagonal, if the game has those.
    Steer(Direction),
    /// The first button.
    Fire,
    /// The second button. Holding it does not repeat.
    SuperFire,
    /// Lets go of a held direction, on a keyboard that cannot report releases.
    Stop,
    /// Holds the first button or lets go of it, on such a keyboard.
    AutoFire,
}

impl Action {
    /// Its name in the settings file.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Steer(direction) => direction.name(),
            Self::Fire => "fire",
            Self::SuperFire => "super_fire",
            Self::Stop => "stop",
            Self::AutoFire => "auto_fire",
        }
    }
}
