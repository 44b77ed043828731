//! The start menu: a row of games, a row of modes and a row of buttons.

use crate::{
    Command, Key,
    desk::Desk,
    screen::{self, Button, Card, Hint},
};
use coilfire_games::{Entry, GAMES, Mode};
use coilfire_replay::Replay;
use coilfire_scene::View;

const BUTTONS: [(&str, Command); 6] = [
    ("Continue", Command::Continue),
    ("Play", Command::Play),
    ("Scores", Command::Scores),
    ("Settings", Command::Settings),
    ("Help", Command::Help),
    ("Quit", Command::Quit),
];
const POSTER_SEED: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Games,
    Modes,
    Buttons,
}

pub struct Menu {
    row: Row,
    game: usize,
    /// The chosen mode of each game.
    modes: Vec<usize>,
    button: usize,
    posters: Vec<Option<Box<dyn View>>>,
    /// The games in progress, one at most for each mode.
    pub saves: Vec<Replay>,
}

/// `index` moved by `step` among `count` choices, wrapping round.
pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count as isize) as usize
}

/// A mode some way into a game, for its card.
fn poster(entry: &Entry, mode: &Mode) -> Option<Box<dyn View>> {
    let presentation = &entry.presentation;
    let mut view = (presentation.show)(&mode.setup().with_seed(POSTER_SEED)).ok()?;
    for _ in 0..presentation.poster_ticks {
        let players = 0..view.game().players();
        let inputs: Vec<_> =
            players.map(|player| (presentation.pilot)(view.game(), player)).collect();
        view.tick(&inputs, &mut Vec::new());
    }
    Some(view)
}

impl Menu {
    pub fn new(saves: Vec<Replay>) -> Self {
        let posters = GAMES.iter().map(|entry| poster(entry, entry.default_mode())).collect();
        Self { row: Row::Games, game: 0, modes: vec![0; GAMES.len()], button: 0, posters, saves }
    }

    /// The chosen mode's game in progress.
    pub fn save(&self) -> Option<&Replay> {
        let mode = self.mode();
        self.saves.iter().find(|save| (mode.game, mode.id) == (&save.setup.game, &save.setup.mode))
    }

    fn buttons(&self) -> Vec<(&'static str, Command)> {
        BUTTONS
            .into_iter()
            .filter(|&(_, command)| command != Command::Continue || self.save().is_some())
            .collect()
    }

    pub fn entry(&self) -> &'static Entry {
        GAMES[self.game]
    }

    pub fn mode(&self) -> &'static Mode {
        &self.entry().modes[self.modes[self.game]]
    }

    /// The seats that people would have in the chosen mode.
    pub fn people(&self) -> Vec<usize> {
        (0..coilfire_games::start(&self.mode().setup()).map_or(1, |game| game.players())).collect()
    }

    pub fn pick_game(&mut self, game: usize) {
        (self.row, self.game) = (Row::Games, game.min(GAMES.len() - 1));
    }

    pub fn pick_mode(&mut self, mode: usize) {
        (self.row, self.modes[self.game]) = (Row::Modes, mode.min(self.entry().modes.len() - 1));
        self.posters[self.game] = poster(self.entry(), self.mode());
    }

    /// Shows `mode` as the choice, with the keyboard back on the games.
    pub fn pick(&mut self, mode: &Mode) {
        self.pick_game(GAMES.iter().position(|entry| entry.id == mode.game).unwrap_or(0));
        self.pick_mode(self.entry().modes.iter().position(|own| own.id == mode.id).unwrap_or(0));
        (self.row, self.button) = (Row::Games, 0);
    }

    /// Moves the focus by an arrow key or Tab.
    pub fn navigate(&mut self, key: Key) {
        let step = if matches!(key, Key::Left | Key::Up) { -1 } else { 1 };
        match (key, self.row) {
            (Key::Left | Key::Right, Row::Games) => {
                self.pick_game(cycled(self.game, step, GAMES.len()))
            }
            (Key::Left | Key::Right, Row::Modes) => {
                self.pick_mode(cycled(self.modes[self.game], step, self.entry().modes.len()));
            }
            (Key::Left | Key::Right, Row::Buttons) => {
                self.button = cycled(self.button, step, self.buttons().len());
            }
            _ => {
                let rows = [Row::Games, Row::Modes, Row::Buttons];
                (self.row, self.button) = (rows[cycled(self.row as usize, step, rows.len())], 0);
            }
        }
    }

    /// What Enter does. On a game or a mode it plays or continues, so one press reaches a board.
    pub fn command(&self) -> Command {
        let buttons = self.buttons();
        buttons.get(self.button).filter(|_| self.row == Row::Buttons).unwrap_or(&buttons[0]).1
    }

    pub fn screen(&self, desk: &Desk, mute_hint: Hint) -> screen::Menu<'_> {
        let button = |row, chosen: bool, label: &str, command| Button {
            focused: chosen && self.row == row,
            chosen,
            ..Button::new(label, command)
        };
        let games =
            GAMES.iter().zip(&self.posters).enumerate().map(|(game, (entry, poster))| Card {
                button: button(Row::Games, game == self.game, entry.title, Command::PickGame(game)),
                tagline: entry.presentation.tagline,
                preview: poster
                    .as_deref()
                    .map(|view| (view, desk.moment(view.game().tick_length()))),
            });
        let modes = self.entry().modes.iter().enumerate().map(|(index, mode)| {
            button(Row::Modes, index == self.modes[self.game], mode.title, Command::PickMode(index))
        });
        let buttons = self.buttons().into_iter().map(|(label, command)| {
            button(Row::Buttons, command == self.command(), label, command)
        });

        let mut hints =
            vec![Hint::new(["Arrows"], "choose"), Hint::new(["Enter"], "go"), mute_hint];
        hints.extend(desk.platform.full_screen_hint());
        screen::Menu {
            games: games.collect(),
            modes: modes.collect(),
            about_mode: self.mode().about,
            buttons: buttons.collect(),
            hints,
        }
    }
}
