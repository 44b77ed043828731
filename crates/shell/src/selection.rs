//! The game, mode and players that are chosen in the menu.

use crate::{Platform, demo::Demo};
use coilfire_games::{Catalogue, Entry, Mode, Skill};
use coilfire_session::Player;
use std::cell::OnceCell;

const PREVIEW_SEED: u64 = 12;

/// Two can share a keyboard, or a screen to swipe on. The computer fills any other seats, and
/// the second one too in a game that cannot be played alone.
pub fn default_players(game: &Entry, count: usize, platform: Platform) -> Vec<Player> {
    let has_solo_mode = game.modes.iter().any(|mode| mode.seats.contains(&1));
    let is_shared = has_solo_mode && count == 2 && platform.serves(game, 1);
    let mut players = vec![Player::Person];
    players.resize(count, if is_shared { Player::Person } else { Player::Computer(Skill::Normal) });
    players
}

/// The seats that people have.
pub fn people(players: &[Player]) -> Vec<usize> {
    (0..players.len()).filter(|&seat| players[seat].is_person()).collect()
}

pub fn player_label(player: &Player) -> &'static str {
    match player {
        Player::Person => "Person",
        Player::Computer(skill) => skill.label(),
        Player::External(_) => "Program",
    }
}

/// What is chosen for one game.
pub struct Choice {
    pub game: &'static Entry,
    pub mode: &'static Mode,
    /// One for each seat that is taken.
    pub players: Vec<Player>,
    /// Made when it is first shown, so that a game that opens at once does not wait for it.
    pub preview: OnceCell<Option<Demo>>,
}

impl Choice {
    pub fn preview(&self, catalogue: Catalogue) -> Option<&Demo> {
        self.preview.get_or_init(|| Demo::new(catalogue, self.mode, PREVIEW_SEED)).as_ref()
    }

    /// The seats that are taken, and the next one if there is room.
    pub fn seats_on_show(&self) -> usize {
        (self.players.len() + 1).min(*self.mode.seats.end())
    }

    /// From a person through the skills to nobody, where the seat can stay empty.
    pub fn cycle_seat(&mut self, seat: usize) {
        let can_stay_empty = seat + 1 == self.players.len() && seat >= *self.mode.seats.start();
        let skill = match self.players.get(seat) {
            None => return self.players.push(Player::Person),
            Some(Player::Computer(skill)) => {
                Skill::ALL.iter().skip_while(|&own| own != skill).nth(1)
            }
            Some(_) => Skill::ALL.first(),
        };
        match skill {
            Some(&skill) => self.players[seat] = Player::Computer(skill),
            None if can_stay_empty => self.players.truncate(seat),
            None => self.players[seat] = Player::Person,
        }
    }
}

pub struct Selection {
    catalogue: Catalogue,
    platform: Platform,
    /// Which of the choices is the present one.
    pub index: usize,
    /// One for each game of the catalogue.
    pub choices: Vec<Choice>,
}

impl Selection {
    pub fn new(catalogue: Catalogue) -> Self {
        let mut this =
            Self { catalogue, platform: Platform::default(), index: 0, choices: Vec::new() };
        this.choices =
            catalogue.games().iter().map(|game| this.choice(game, game.default_mode())).collect();
        this
    }

    fn choice(&self, game: &'static Entry, mode: &'static Mode) -> Choice {
        let count = self.catalogue.start(&mode.setup()).map_or(1, |game| game.players());
        let players = default_players(game, count, self.platform);
        Choice { game, mode, players, preview: OnceCell::new() }
    }

    pub fn current(&self) -> &Choice {
        &self.choices[self.index]
    }

    pub fn select(&mut self, mode: &'static Mode) {
        self.index = self.choices.iter().position(|own| own.game.id == mode.game).unwrap_or(0);
        if self.current().mode.id != mode.id {
            self.choices[self.index] = self.choice(self.current().game, mode);
        }
    }

    /// Seats that the player has not changed become the default ones for it.
    pub fn set_platform(&mut self, platform: Platform) {
        let before = std::mem::replace(&mut self.platform, platform);
        // The page reports its platform at every key and tap.
        if before == platform {
            return;
        }
        for Choice { game, players, .. } in &mut self.choices {
            let old = default_players(game, players.len(), before);
            if players.iter().map(Player::id).eq(old.iter().map(Player::id)) {
                *players = default_players(game, players.len(), platform);
            }
        }
    }
}
