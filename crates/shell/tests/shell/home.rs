//! A player's files, which outlast each launch.

use crate::driver::{Driver, setup};
use coilfire_core::{Setup, Status};
use coilfire_games::Skill;
use coilfire_replay::Replay;
use coilfire_shell::{
    Key, Screen,
    screen::{List, Menu, Overlay},
    store::{Archive, MemoryStore, Record, Store, Table},
};
use std::sync::Arc;

pub const SNAKE_SAVE: &str = "saves/snake-classic.replay";

#[derive(Default)]
pub struct Home(pub Arc<MemoryStore>);

impl Home {
    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::default();
        home.write(name, bytes);
        home
    }

    pub fn launch(&self, setup: impl Into<Option<Setup>>) -> Driver {
        Driver::launch(setup.into(), |options| options.store = Some(self.0.clone()))
    }

    pub fn archive(&self) -> Archive {
        Archive::new(self.0.clone(), Default::default())
    }

    pub fn saves(&self) -> Vec<Replay> {
        let modes = coilfire_games::GAMES.iter().flat_map(|game| game.modes);
        modes.filter_map(|mode| self.archive().load_save(mode)).collect()
    }

    /// Those of Snake's first mode at normal speed.
    pub fn records(&self) -> Vec<Record> {
        self.archive().scores(&Table::of(&snake_game(1), Default::default()).unwrap())
    }

    pub fn scores(&self) -> Vec<u32> {
        self.records().iter().map(|record| record.score).collect()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        self.0.files().get(name).cloned().unwrap_or_else(|| panic!("there is no {name}"))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.0.write(name, bytes.as_ref()).unwrap();
    }
}

/// A finished game of Snake with so many apples, begun as many seconds after 1970.
pub fn snake_game(apples: u32) -> Replay {
    let setup = setup("snake", "classic");
    let mut game = coilfire_games::start(&setup).unwrap();
    let mut bot = coilfire_games::find("snake").unwrap().bot(Skill::Hard, 0, 1);
    let mut replay = Replay::begin(setup, &*game);
    while game.status() == Status::Playing {
        let hungry = game.score(0) < apples * 10;
        let inputs = [if hungry { bot.input(&*game) } else { Default::default() }];
        game.tick(&inputs);
        replay.inputs.push(&inputs);
    }
    replay.about.started = apples.into();
    replay.seal(&*game);
    replay
}

impl Driver {
    /// Steers a waiting snake to an apple and then into a wall, and waits for the result.
    pub fn eat_and_crash(&mut self) -> &mut Self {
        self.score_and_crash(1)
    }

    /// Steers a snake to this score and then into a wall, and waits for the result.
    pub fn score_and_crash(&mut self, score: u32) -> &mut Self {
        while self.game().score(0) < score {
            self.steer_well();
        }
        let last = self.tap(Key::Space).ticks() + 40;
        self.until(|driver| !driver.shell.is_playing() || driver.ticks() >= last);
        // Where the edges are open, it bites itself.
        while self.shell.is_playing() {
            self.tap(Key::named(self.heading().turned(2).name()).unwrap()).play_ticks(1);
        }
        self.wait_ms(500)
    }

    /// The key that the computer would press in Snake.
    pub fn best_key(&self) -> Key {
        let mut bot = coilfire_games::find("snake").unwrap().bot(Skill::Hard, 0, 1);
        Key::named(bot.input(self.game()).heading.unwrap_or(self.heading()).name()).unwrap()
    }

    /// Plays one tick with that key.
    pub fn steer_well(&mut self) -> &mut Self {
        let before = self.ticks();
        self.tap(self.best_key()).until(|driver| driver.ticks() > before)
    }

    pub fn honour(&self) -> Option<String> {
        let Some(Overlay::Result { honour, .. }) = self.board().overlay else {
            panic!("no result is showing")
        };
        honour
    }

    pub fn list(&self) -> List {
        let Screen::List(list) = self.shell.screen() else { panic!("no list is showing") };
        list
    }

    pub fn menu_screen(&self) -> Menu<'_> {
        let Screen::Menu(menu) = self.shell.screen() else { panic!("no menu is showing") };
        menu
    }

    /// Closes the shell, and returns every problem that it had to tell since the last frame.
    pub fn problems(&mut self) -> Vec<String> {
        let shown = self.shell.notice().map(String::from);
        shown.into_iter().chain(self.shell.close()).collect()
    }
}
