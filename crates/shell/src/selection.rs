//! The game, mode and players that are chosen in the menu.

use crate::{Day, Platform, demo::Demo};
use coilfire_games::{Catalogue, Course, Entry, Mode, Skill};
use coilfire_locale::{t, translate};
use coilfire_session::Player;
use std::{cell::OnceCell, collections::BTreeMap};

const PREVIEW_SEED: u64 = 12;

/// What stands for a person among the remembered seats.
const PERSON: &str = "person";

/// What a player may want. Each mode is in one group of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Today,
    Alone,
    Campaign,
    Together,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Today, Self::Alone, Self::Campaign, Self::Together];

    pub fn of(game: &Entry, mode: &Mode) -> Self {
        match mode.course {
            Course::Daily => Self::Today,
            Course::Campaign => Self::Campaign,
            _ if !mode.seats.contains(&1) && has_solo_mode(game) => Self::Together,
            _ => Self::Alone,
        }
    }

    pub fn label(self) -> &'static str {
        [t!("menu-today"), t!("menu-alone"), t!("menu-campaign"), t!("menu-together")]
            [self as usize]
    }

    pub fn modes(self, game: &'static Entry) -> impl Iterator<Item = &'static Mode> {
        game.modes.iter().filter(move |mode| Self::of(game, mode) == self)
    }
}

fn has_solo_mode(game: &Entry) -> bool {
    game.modes.iter().any(|mode| mode.seats.contains(&1))
}

/// Two can share a keyboard, or a screen to swipe on. The computer fills any other seats, and
/// the second one too in a game that cannot be played alone.
pub fn default_players(game: &Entry, mode: &Mode, count: usize, platform: Platform) -> Vec<Player> {
    let is_shared = has_solo_mode(game) && count == 2 && platform.serves(game.controls_in(mode), 1);
    let mut players = vec![Player::Person];
    players.resize(count, if is_shared { Player::Person } else { Player::Computer(Skill::Normal) });
    players
}

/// `players` with a person for each of several gamepads: in the computer's place, or in a new seat.
pub fn with_pads(mut players: Vec<Player>, mode: &Mode, pads: usize) -> Vec<Player> {
    let wanted = pads.min(*mode.seats.end());
    while wanted > 1 && people(&players).len() < wanted {
        match players.iter().position(|player| matches!(player, Player::Computer(_))) {
            Some(seat) => players[seat] = Player::Person,
            None if players.len() < *mode.seats.end() => players.push(Player::Person),
            None => break,
        }
    }
    players
}

/// Each person needs a set of keys or a gamepad.
fn most_people(game: &Entry, mode: &Mode, pads: usize) -> usize {
    game.controls_in(mode).shared_keys.len().max(1) + pads
}

/// The seats that people have.
pub fn people(players: &[Player]) -> Vec<usize> {
    (0..players.len()).filter(|&seat| players[seat].is_person()).collect()
}

pub fn player_label(player: &Player) -> &'static str {
    match player {
        Player::Person => t!("menu-person"),
        Player::Computer(skill) => translate(skill.label()),
        Player::External(_) => t!("menu-program"),
    }
}

/// What is chosen for one game in one group.
pub struct Choice {
    pub group: Group,
    pub game: &'static Entry,
    pub mode: &'static Mode,
    /// One for each seat that is taken.
    pub players: Vec<Player>,
    /// Made when it is first shown, so that a game that opens at once does not wait for it.
    pub preview: OnceCell<Option<Demo>>,
}

impl Choice {
    pub fn preview(&self, catalogue: Catalogue, today: Day) -> Option<&Demo> {
        let make = || match self.group {
            Group::Today => Demo::still(catalogue, self.mode, today.seed()),
            _ => Demo::new(catalogue, self.mode, PREVIEW_SEED),
        };
        self.preview.get_or_init(make).as_ref()
    }

    /// The seats that are taken, and the next one if there is room.
    pub fn seats_on_show(&self) -> usize {
        (self.players.len() + 1).min(*self.mode.seats.end())
    }

    /// From a person through the skills to nobody, where the seat can stay empty.
    fn cycle_seat(&mut self, seat: usize, pads: usize) {
        let can_stay_empty = seat + 1 == self.players.len() && seat >= *self.mode.seats.start();
        let others = people(&self.players).into_iter().filter(|&own| own != seat).count();
        let has_keys = others < most_people(self.game, self.mode, pads);
        let first = if has_keys { Player::Person } else { Player::Computer(Skill::ALL[0]) };
        let skill = match self.players.get(seat) {
            None => return self.players.push(first),
            Some(Player::Computer(skill)) => {
                Skill::ALL.iter().skip_while(|&own| own != skill).nth(1)
            }
            Some(_) => Skill::ALL.first(),
        };
        match skill {
            Some(&skill) => self.players[seat] = Player::Computer(skill),
            None if can_stay_empty => self.players.truncate(seat),
            None => self.players[seat] = first,
        }
    }
}

pub struct Selection {
    platform: Platform,
    /// How many gamepads have taken seats.
    pads: usize,
    /// Which of the choices is the present one.
    pub index: usize,
    /// One for each game in each group that has a mode of it.
    pub choices: Vec<Choice>,
    /// The players' ids by `GAME-MODE`, for the modes whose seats were changed.
    pub seats: BTreeMap<String, Vec<String>>,
}

fn seats_key(mode: &Mode) -> String {
    format!("{}-{}", mode.game, mode.id)
}

impl Selection {
    pub fn new(catalogue: Catalogue, seats: BTreeMap<String, Vec<String>>) -> Self {
        let mut this =
            Self { platform: Platform::default(), pads: 0, index: 0, choices: Vec::new(), seats };
        for group in Group::ALL {
            for game in catalogue.games() {
                this.choices.extend(group.modes(game).next().map(|mode| this.choice(game, mode)));
            }
        }
        this.select(catalogue.games()[0].default_mode());
        this
    }

    fn choice(&self, game: &'static Entry, mode: &'static Mode) -> Choice {
        let (group, players) = (Group::of(game, mode), self.players(game, mode));
        Choice { group, game, mode, players, preview: OnceCell::new() }
    }

    fn players(&self, game: &Entry, mode: &Mode) -> Vec<Player> {
        let player = |id: &String| Skill::named(id).map_or(Player::Person, Player::Computer);
        let players =
            match self.seats.get(&seats_key(mode)).filter(|ids| mode.seats.contains(&ids.len())) {
                Some(ids) => ids.iter().map(player).collect(),
                None => default_players(game, mode, mode.usual_players(), self.platform),
            };
        let mut players = with_pads(players, mode, self.pads);
        // The seats may be remembered from a party whose gamepads have gone home.
        for seat in people(&players).into_iter().skip(most_people(game, mode, self.pads)) {
            players[seat] = Player::Computer(Skill::Normal);
        }
        players
    }

    pub fn current(&self) -> &Choice {
        &self.choices[self.index]
    }

    /// The choices of the present group, each with its index.
    pub fn in_group(&self) -> impl Iterator<Item = (usize, &Choice)> {
        self.choices.iter().enumerate().filter(|(_, own)| own.group == self.current().group)
    }

    /// It stays with the same game where it can.
    pub fn select_group(&mut self, group: Group) {
        let choices = self.choices.iter().enumerate().filter(|(_, own)| own.group == group);
        let nearest = choices.min_by_key(|(_, own)| own.game.id != self.current().game.id);
        self.index = nearest.map_or(self.index, |(index, _)| index);
    }

    pub fn select(&mut self, mode: &'static Mode) {
        let has_mode =
            |own: &Choice| own.game.id == mode.game && own.group == Group::of(own.game, mode);
        self.index = self.choices.iter().position(has_mode).unwrap_or(0);
        if self.current().mode.id != mode.id {
            self.choices[self.index] = self.choice(self.current().game, mode);
        }
    }

    pub fn cycle_seat(&mut self, seat: usize) {
        let choice = &mut self.choices[self.index];
        choice.cycle_seat(seat, self.pads);
        let ids = choice.players.iter().map(|player| player.id().unwrap_or(PERSON).to_owned());
        self.seats.insert(seats_key(choice.mode), ids.collect());
    }

    /// Drops the picture of a daily board that is not today's.
    pub fn turn_to(&mut self, today: Day) {
        for choice in self.choices.iter_mut().filter(|choice| choice.group == Group::Today) {
            let shown = choice.preview.get().and_then(Option::as_ref);
            if shown.is_some_and(|demo| demo.play.session.log().setup.seed != today.seed()) {
                choice.preview.take();
            }
        }
    }

    /// Seats that the player has not changed become the default ones for it.
    pub fn set_platform(&mut self, platform: Platform) {
        // The page reports its platform at every key and tap.
        if std::mem::replace(&mut self.platform, platform) != platform {
            self.seat_again();
        }
    }

    pub fn set_pads(&mut self, pads: usize) {
        self.pads = pads;
        self.seat_again();
    }

    /// Which of the seated gamepads has this seat of the present choice.
    pub fn pad_in(&self, seat: usize) -> Option<usize> {
        people(&self.current().players).iter().take(self.pads).position(|&own| own == seat)
    }

    /// Whether several gamepads play the present choice.
    pub fn has_party(&self) -> bool {
        self.pads.min(*self.current().mode.seats.end()) > 1
    }

    fn seat_again(&mut self) {
        for index in 0..self.choices.len() {
            let Choice { game, mode, .. } = self.choices[index];
            self.choices[index].players = self.players(game, mode);
        }
    }
}
