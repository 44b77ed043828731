use std::fmt;

/// A key, on any platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Ctrl,
    F(u8),
    /// A printable key, in lower case.
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    /// The key is still down, and the system repeats it.
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    /// The key that has this place on a US keyboard. The number pad's keys are its digits and signs.
    pub position: Key,
    /// What the key means in the player's layout.
    pub meaning: Key,
    pub stroke: Stroke,
}

/// What a keyboard reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keyboard {
    /// Presses, releases, and Ctrl by itself.
    #[default]
    Full,
    /// No releases and no bare Ctrl, as in most terminals.
    PressesOnly,
}

impl KeyEvent {
    /// An event from a platform that does not report positions.
    pub fn new(key: Key, stroke: Stroke) -> Self {
        Self { position: key, meaning: key, stroke }
    }

    /// The key that it is to a screen with fixed keys. Where the layout has no Latin letter, or has
    /// its digits under Shift, that goes by its place.
    pub fn command_key(self) -> Key {
        match (self.meaning, self.position) {
            (Key::Char(_), Key::Char('0'..='9')) => self.position,
            (Key::Char(letter), _) if !letter.is_ascii() => self.position,
            _ => self.meaning,
        }
    }

    /// The letter that it presses in a shortcut.
    pub fn shortcut_letter(self) -> Option<char> {
        match self.command_key() {
            Key::Char(letter) if self.stroke != Stroke::Release => Some(letter),
            _ => None,
        }
    }

    /// What it types, on a platform whose keys are characters.
    pub fn character(self) -> Option<char> {
        match self.meaning {
            _ if self.stroke == Stroke::Release => None,
            Key::Char(letter) => Some(letter),
            Key::Space => Some(' '),
            _ => None,
        }
    }
}

impl Key {
    /// The key that prints as `name`, in any case. F keys have no use but their fixed ones.
    pub fn named(name: &str) -> Option<Self> {
        use Key::*;
        let mut letters = name.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return (!letter.is_control()).then(|| Self::typing(letter));
        }
        let keys = [Up, Down, Left, Right, Space, Enter, Escape, Tab, Backspace, Ctrl];
        keys.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name.trim()))
    }

    /// The key that types `letter`, with or without Shift and Caps Lock.
    pub fn typing(letter: char) -> Self {
        match letter {
            ' ' => Self::Space,
            _ => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
        }
    }

    /// Its name in the player's language. `Display` gives the one in the settings file.
    pub fn label(&self) -> String {
        coilfire_locale::translate(&self.to_string()).into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Escape => f.write_str("Esc"),
            Self::F(number) => write!(f, "F{number}"),
            Self::Char(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            named => write!(f, "{named:?}"),
        }
    }
}
