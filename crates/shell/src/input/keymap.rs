//! Which key does what.

use super::{Key, KeyEvent};
use coilfire_core::controls::{Action, Controls, KeySet};
use coilfire_games::{Catalogue, Entry, ViewOption};
use coilfire_locale::{either, t, translate};
use std::{fmt, ptr};

/// Where a game's setting is in the settings file. A game from outside has a table of its own,
/// since other arcades share the file.
pub fn settings_path(game: &Entry, id: &str) -> String {
    let is_built_in = Catalogue::default().find(game.id).is_ok();
    if is_built_in { id.into() } else { format!("games.{}.{id}", game.id) }
}

/// What a key is for.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Play(&'static Entry, &'static KeySet, Action),
    Toggle(&'static Entry, &'static ViewOption),
    Pause,
    Mute,
}

impl PartialEq for Role {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            // Games with the same controls share their keys.
            (Self::Play(game, set, action), Self::Play(other, its_set, its_action)) => {
                ptr::eq(game.controls, other.controls)
                    && (set.id, action) == (its_set.id, its_action)
            }
            (Self::Toggle(game, option), Self::Toggle(other, its_option)) => {
                (game.id, option.id) == (other.id, its_option.id)
            }
            (Self::Pause, Self::Pause) | (Self::Mute, Self::Mute) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", t!("labelled", label = self.owner(), text = self.label()))
    }
}

pub fn has_action(set: &KeySet, action: Action) -> bool {
    set.keys.iter().any(|&(own, _)| own == action)
}

impl Role {
    /// Its place in the settings file.
    pub fn path(self) -> String {
        match self {
            Self::Play(game, set, action) => {
                settings_path(game, &format!("keys.{}.{}", set.id, action.id()))
            }
            Self::Toggle(game, option) => {
                settings_path(game, &format!("keys.general.{}", option.id))
            }
            Self::Pause => "keys.general.pause".into(),
            Self::Mute => "keys.general.mute".into(),
        }
    }

    /// Whose it is, on screen.
    pub fn owner(self) -> &'static str {
        if let Self::Play(_, set, _) = self { translate(set.label) } else { t!("keys-general") }
    }

    pub fn label(self) -> String {
        match self {
            Self::Play(game, _, action) => {
                let users = game.all_controls().filter(|controls| self.is_part_of(controls));
                let mut labels: Vec<_> = users.map(|it| it.button(action).label).collect();
                labels.dedup();
                either(labels.into_iter().map(translate))
            }
            Self::Toggle(_, option) => translate(option.label).to_lowercase(),
            Self::Pause => t!("hint-pause").into(),
            Self::Mute => t!("hint-mute").into(),
        }
    }

    /// Whether it goes by a key's place on the keyboard, and not by its letter.
    pub fn goes_by_position(self) -> bool {
        let Self::Play(game, _, action) = self else { return false };
        matches!(action, Action::Steer(_))
            || game.all_controls().any(|it| self.is_in(it.shared_keys))
    }

    /// A mode's set may have more actions than its game's set of the same id.
    fn is_in(self, sets: &[KeySet]) -> bool {
        let Self::Play(_, set, action) = self else { return false };
        sets.iter().any(|own| own.id == set.id && has_action(own, action))
    }

    fn is_part_of(self, controls: &Controls) -> bool {
        self.is_in(controls.solo_keys) || self.is_in(controls.shared_keys)
    }

    /// Whether only some modes of its game use it.
    pub fn is_extra(self) -> bool {
        matches!(self, Self::Play(game, ..) if !self.is_part_of(game.controls))
    }

    /// Whether it is at work in this game with these key sets, or with none, outside a game.
    fn applies(self, playing: Option<(&Entry, &[KeySet])>) -> bool {
        match (self, playing) {
            (Self::Pause | Self::Mute, _) => true,
            (Self::Play(own, ..), Some((game, sets))) => {
                ptr::eq(own.controls, game.controls) && self.is_in(sets)
            }
            (Self::Toggle(own, _), Some((game, _))) => own.id == game.id,
            (_, None) => false,
        }
    }

    /// Whether the two can be at work at once.
    fn meets(self, other: Self) -> bool {
        let game = match (self, other) {
            (Self::Toggle(game, _), _) | (_, Self::Toggle(game, _)) => game,
            (Self::Play(game, ..), _) => game,
            _ => return true,
        };
        let together = |sets| [self, other].iter().all(|role| role.applies(Some((game, sets))));
        game.all_controls().any(|it| together(it.solo_keys) || together(it.shared_keys))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    bindings: Vec<(Role, Vec<Key>)>,
}

impl Keymap {
    /// The keys that the games declare.
    pub fn new(catalogue: Catalogue) -> Self {
        let mut keymap = Self { bindings: Vec::new() };
        for &game in catalogue.games() {
            for set in game.all_controls().flat_map(|it| it.solo_keys.iter().chain(it.shared_keys))
            {
                for &(action, name) in set.keys {
                    let key = Key::named(name).expect("a game's default keys have valid names");
                    keymap.add(Role::Play(game, set, action), key);
                }
            }
        }
        keymap.add(Role::Pause, Key::Char('p'));
        keymap.add(Role::Mute, Key::Char('m'));
        for (game, option) in catalogue.view_options() {
            keymap.add(Role::Toggle(game, option), Key::typing(option.key));
        }
        keymap
    }

    fn add(&mut self, role: Role, key: Key) {
        match self.keys_mut(role) {
            Some(keys) if keys.contains(&key) => {}
            Some(keys) => keys.push(key),
            None => {
                let last = self.bindings.iter().rposition(|(own, _)| own.owner() == role.owner());
                self.bindings
                    .insert(last.map_or(self.bindings.len(), |it| it + 1), (role, vec![key]));
            }
        }
    }

    /// Gives `role` a free letter or digit, if another role has its key.
    pub fn make_way(&mut self, role: Role) {
        let rivals = || self.roles().filter(|&other| other != role && other.meets(role));
        let is_taken = |key: &Key| rivals().any(|other| self.keys(other).contains(key));
        if self.keys(role).iter().any(is_taken)
            && let Some(key) = ('a'..='z').chain('0'..='9').map(Key::Char).find(|it| !is_taken(it))
            && let Some(keys) = self.keys_mut(role)
        {
            *keys = vec![key];
        }
    }

    /// What a key does in a game with these key sets. What goes by position wins a clash.
    pub fn role(&self, event: KeyEvent, playing: Option<(&Entry, &[KeySet])>) -> Option<Role> {
        let find = |key: Key, by_position: bool| {
            let bound = self.bindings.iter().filter(|(_, keys)| keys.contains(&key));
            let mut roles = bound.map(|&(role, _)| role);
            roles.find(|role| role.applies(playing) && role.goes_by_position() == by_position)
        };
        // A layout without Latin letters has no P or M, so there their places count.
        let foreign = matches!(event.meaning, Key::Char(letter) if !letter.is_ascii());
        // Without NumLock the number pad is arrows too, unless a player has its digits.
        let is_arrow = matches!(event.meaning, Key::Up | Key::Down | Key::Left | Key::Right);
        let pad_is_free = || ('0'..='9').all(|digit| find(Key::Char(digit), true).is_none());
        find(event.position, true)
            .or_else(|| find(event.meaning, false))
            .or_else(|| find(event.position, false).filter(|_| foreign))
            .or_else(|| find(event.meaning, true).filter(|_| is_arrow && pad_is_free()))
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.bindings.iter().map(|&(role, _)| role)
    }

    pub fn keys(&self, role: Role) -> &[Key] {
        self.bindings.iter().find(|(own, _)| *own == role).map_or(&[], |(_, keys)| keys)
    }

    fn keys_mut(&mut self, role: Role) -> Option<&mut Vec<Key>> {
        self.bindings.iter_mut().find(|(own, _)| *own == role).map(|(_, keys)| keys)
    }

    /// Gives a role its keys, unless the menus need one of them. It may leave a [`clash`](Self::clash).
    pub fn bind(&mut self, role: Role, keys: Vec<Key>) -> Result<(), String> {
        let is_free = |key: &&Key| match key {
            Key::Char(_) => true,
            Key::Enter | Key::Escape | Key::Tab | Key::F(_) => false,
            _ => matches!(role, Role::Play(..)),
        };
        if let Some(key) = keys.iter().find(|key| !is_free(key)) {
            return Err(t!("keys-cannot-be-which-menus", key = key.label()));
        }
        if let Some(own) = self.keys_mut(role) {
            *own = keys;
        }
        Ok(())
    }

    /// Lets `role` have `key` although others have it, by giving them the role's old key.
    /// Returns the swap in words, if there was one.
    pub fn swap(&mut self, role: Role, key: Key) -> Result<Option<String>, String> {
        let old = self.keys(role)[0];
        let is_holder =
            |&other: &Role| other != role && other.meets(role) && self.keys(other).contains(&key);
        let holders: Vec<_> = self.roles().filter(is_holder).collect();
        self.bind(role, vec![key]).map_err(|cause| t!("settings-it", cause))?;
        for &holder in &holders {
            let keys = self.keys(holder).iter().map(|&own| if own == key { old } else { own });
            self.bind(holder, keys.collect())
                .map_err(|cause| t!("keys-is-which", key = key.label(), holder, cause))?;
        }
        let (key, old) = (key.label(), old.label());
        Ok(holders.first().map(|holder| t!("keys-was-which-now-has", key, holder, old)))
    }

    /// Names a key that would do two things at once, among the pairs of roles that `matter`.
    pub fn clash(&self, matter: impl Fn([Role; 2]) -> bool) -> Option<String> {
        for (index, (first, keys)) in self.bindings.iter().enumerate() {
            for (second, others) in &self.bindings[index + 1..] {
                if let Some(key) = keys.iter().find(|key| others.contains(key))
                    && first.meets(*second)
                    && matter([*first, *second])
                {
                    return Some(t!("keys-cannot-be-both-and", key = key.label(), first, second));
                }
            }
        }
        None
    }

    /// A key that a browser would act on, by closing or leaving the tab, if it were pressed while
    /// Ctrl is held for the game. Only pairs with `role` in them count.
    pub fn browser_shortcut(&self, role: Role) -> Option<Key> {
        let has = |role, key| self.keys(role).contains(&key);
        let rivals = || self.roles().filter(|&other| other != role && other.meets(role));
        ['w', 't', 'n', 'q'].map(Key::Char).into_iter().find(|&key| {
            let pairs = [(key, Key::Ctrl), (Key::Ctrl, key)];
            pairs.iter().any(|&(own, its)| has(role, own) && rivals().any(|other| has(other, its)))
        })
    }

    /// One name for a set's steering keys, such as `WASD`.
    pub fn steering_name(&self, game: &'static Entry, set: &'static KeySet) -> String {
        use coilfire_core::Direction::{Down, Left, Right, Up};
        let first_key = |way| self.keys(Role::Play(game, set, Action::Steer(way))).first().copied();
        let keys: Vec<Key> = [Up, Left, Down, Right].into_iter().filter_map(first_key).collect();
        if keys == [Key::Up, Key::Left, Key::Down, Key::Right] {
            return t!("hint-arrows").into();
        }
        let name = |key: &Key| match key {
            Key::Up => "↑".into(),
            Key::Left => "←".into(),
            Key::Down => "↓".into(),
            Key::Right => "→".into(),
            _ => key.label(),
        };
        let names: Vec<String> = keys.iter().map(name).collect();
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }
}
