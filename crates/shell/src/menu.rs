//! The start menu: a row each of games, modes, seats and buttons.

use crate::{
    Command, Key, Platform,
    desk::Desk,
    screen::{self, Button, Card, Hint},
    seats::Seating,
    showcase::Showcase,
};
use coilfire_core::Setup;
use coilfire_games::{Entry, GAMES, Mode, Skill};
use coilfire_replay::Replay;
use std::{cell::OnceCell, time::Duration};

const BUTTONS: [(&str, Command); 8] = [
    ("Continue", Command::Continue),
    ("Play", Command::Play),
    ("Levels", Command::Levels),
    ("Editor", Command::Editor),
    ("Scores", Command::Scores),
    ("Settings", Command::Settings),
    ("Help", Command::Help),
    ("Quit", Command::Quit),
];
const PREVIEW_SEED: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Modes,
    Seats,
    Buttons,
}

/// What is chosen for one game.
struct Choice {
    mode: &'static Mode,
    /// One for each seat that is taken.
    seating: Vec<Seating>,
    /// Made when it is first shown, so that a game that opens at once does not wait for it.
    preview: OnceCell<Option<Showcase>>,
}

impl Choice {
    fn new(mode: &'static Mode, platform: Platform) -> Self {
        let players = coilfire_games::start(&mode.setup()).map_or(1, |game| game.players());
        let seating = Seating::usual(mode, players, platform);
        Self { mode, seating, preview: OnceCell::new() }
    }

    fn preview(&self) -> Option<&Showcase> {
        self.preview.get_or_init(|| Showcase::new(self.mode, PREVIEW_SEED)).as_ref()
    }

    /// The seats that are taken, and the next one if there is room.
    fn seats_on_show(&self) -> usize {
        (self.seating.len() + 1).min(*self.mode.seats.end())
    }

    /// From a person through the skills to nobody, where the seat can stay empty.
    fn turn_seat(&mut self, seat: usize) {
        let can_stay_empty = seat + 1 == self.seating.len() && seat >= *self.mode.seats.start();
        let skill = match self.seating.get(seat) {
            None => return self.seating.push(Seating::Person),
            Some(Seating::Computer(skill)) => {
                Skill::ALL.iter().skip_while(|&own| own != skill).nth(1)
            }
            Some(_) => Skill::ALL.first(),
        };
        match skill {
            None if can_stay_empty => self.seating.truncate(seat),
            _ => {
                self.seating[seat] =
                    skill.map_or(Seating::Person, |&skill| Seating::Computer(skill))
            }
        }
    }
}

pub struct Menu {
    row: Row,
    /// The focused seat or button.
    column: usize,
    game: usize,
    choices: Vec<Choice>,
    /// The games in progress, one at most for each mode.
    pub saves: Vec<Replay>,
    platform: Platform,
}

/// `index` moved by `step` among `count` choices, wrapping round.
pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

impl Menu {
    pub fn new(saves: Vec<Replay>) -> Self {
        let platform = Platform::default();
        let choices =
            GAMES.iter().map(|entry| Choice::new(entry.default_mode(), platform)).collect();
        Self { row: Row::Games, column: 0, game: 0, choices, saves, platform }
    }

    /// Seats that the player has not changed become the usual ones for it.
    pub fn set_platform(&mut self, platform: Platform) {
        let before = std::mem::replace(&mut self.platform, platform);
        // The page reports its platform at every key and tap.
        if before == platform {
            return;
        }
        for Choice { mode, seating, .. } in &mut self.choices {
            let [old, new] = [before, platform].map(|own| Seating::usual(mode, seating.len(), own));
            if seating.iter().map(Seating::label).eq(old.iter().map(Seating::label)) {
                *seating = new;
            }
        }
    }

    pub fn entry(&self) -> &'static Entry {
        GAMES[self.game]
    }

    pub fn mode(&self) -> &'static Mode {
        self.choices[self.game].mode
    }

    pub fn seating(&self) -> &[Seating] {
        &self.choices[self.game].seating
    }

    /// `setup`, which is of the chosen mode, for as many players as have a seat.
    pub fn seated(&self, setup: Setup) -> Setup {
        let seats = &self.mode().seats;
        if seats.start() == seats.end() {
            setup
        } else {
            setup.with_rule("players", self.seating().len() as i32)
        }
    }

    /// The chosen mode's game in progress.
    pub fn save(&self) -> Option<&Replay> {
        self.save_of(self.mode().game, self.mode().id)
    }

    pub fn save_of(&self, game: &str, mode: &str) -> Option<&Replay> {
        self.saves.iter().find(|save| save.setup.game == game && save.setup.mode == mode)
    }

    fn buttons(&self) -> Vec<(&'static str, Command)> {
        BUTTONS
            .into_iter()
            .filter(|&(_, command)| match command {
                Command::Continue => self.save().is_some(),
                Command::Quit => !self.platform.endless,
                _ => true,
            })
            .collect()
    }

    pub fn pick_game(&mut self, game: usize) {
        (self.row, self.game) = (Row::Games, game);
    }

    pub fn pick_mode(&mut self, mode: usize) {
        self.pick(&self.entry().modes[mode]);
        self.row = Row::Modes;
    }

    pub fn turn_seat(&mut self, seat: usize) {
        (self.row, self.column) = (Row::Seats, seat);
        self.choices[self.game].turn_seat(seat);
    }

    /// Shows `mode` as the choice, with the keyboard back on the games.
    pub fn pick(&mut self, mode: &'static Mode) {
        self.pick_game(GAMES.iter().position(|entry| entry.id == mode.game).unwrap_or(0));
        if self.mode().id != mode.id {
            self.choices[self.game] = Choice::new(mode, self.platform);
        }
    }

    pub fn advance_previews(&mut self, passed: Duration) {
        self.choices
            .iter_mut()
            .filter_map(|choice| choice.preview.get_mut()?.as_mut())
            .for_each(|preview| preview.advance(passed));
    }

    /// Moves the focus by an arrow key or Tab.
    pub fn navigate(&mut self, key: Key) {
        let step = if matches!(key, Key::Left | Key::Up) { -1 } else { 1 };
        let modes = self.entry().modes;
        match self.row {
            _ if !matches!(key, Key::Left | Key::Right) => {
                let rows = [Row::Games, Row::Modes, Row::Seats, Row::Buttons];
                (self.row, self.column) = (rows[cycled(self.row as usize, step, rows.len())], 0);
            }
            Row::Games => self.pick_game(cycled(self.game, step, GAMES.len())),
            Row::Modes => {
                let mode = modes.iter().position(|mode| mode.id == self.mode().id).unwrap_or(0);
                self.pick_mode(cycled(mode, step, modes.len()));
            }
            Row::Seats => {
                self.column = cycled(self.column, step, self.choices[self.game].seats_on_show())
            }
            Row::Buttons => self.column = cycled(self.column, step, self.buttons().len()),
        }
    }

    /// What Enter does. On a game or a mode it plays or continues, so one press reaches a board.
    pub fn command(&self) -> Command {
        let buttons = self.buttons();
        match self.row {
            Row::Games | Row::Modes => buttons[0].1,
            Row::Seats => Command::Seat(self.column),
            Row::Buttons => buttons[self.column.min(buttons.len() - 1)].1,
        }
    }

    pub fn screen(&self, desk: &Desk, mute_hint: Hint) -> screen::Menu<'_> {
        let button = |row, chosen: bool, label: &str, command| Button {
            focused: chosen && self.row == row,
            chosen,
            ..Button::new(label, command)
        };
        let games =
            GAMES.iter().zip(&self.choices).enumerate().map(|(game, (entry, choice))| Card {
                button: button(Row::Games, game == self.game, entry.title, Command::PickGame(game)),
                tagline: entry.presentation.tagline,
                preview: choice
                    .preview()
                    .map(|preview| (preview.view(), desk.moment(preview.since_tick()))),
            });
        let modes = self.entry().modes.iter().enumerate();
        let modes = modes.map(|(index, mode)| {
            button(Row::Modes, mode.id == self.mode().id, mode.title, Command::PickMode(index))
        });
        let seats = (0..self.choices[self.game].seats_on_show()).map(|seat| {
            let name = if *self.mode().seats.end() > 1 {
                self.entry().presentation.player_names[seat]
            } else {
                "Player"
            };
            let person = Seating::people(self.seating()).iter().position(|&own| own == seat);
            let who = match person {
                Some(person) if !self.platform.serves(self.mode(), person) => "Keyboard".into(),
                _ => self.seating().get(seat).map_or("Nobody".into(), Seating::title),
            };
            Button::new(format!("{name}: {who}"), Command::Seat(seat))
                .focused_if(self.command() == Command::Seat(seat))
        });
        let buttons = self.buttons().into_iter().map(|(label, command)| {
            button(Row::Buttons, command == self.command(), label, command)
        });
        let enter = if self.row == Row::Seats { "person or computer" } else { "go" };
        let mut hints =
            vec![Hint::new(["Arrows"], "choose"), Hint::new(["Enter"], enter), mute_hint];
        hints.extend(desk.platform.full_screen_hint());
        screen::Menu {
            games: games.collect(),
            modes: modes.collect(),
            about_mode: self.mode().about,
            seats: seats.collect(),
            buttons: buttons.collect(),
            hints,
        }
    }
}
