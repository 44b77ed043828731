//! A front end and a player in one: it keeps the time, presses keys and reads the screen.

use coilfire_core::{Direction, Game, Point, Setup};
use coilfire_games::{
    snake::SnakeGame,
    tanks::{Tank, TankWar},
};
use coilfire_scene::Verdict;
use coilfire_shell::{
    Command, Event, Key, KeyEvent, Options, Screen, Shell, Stroke,
    screen::{Board, Button, Overlay},
};
use std::time::Duration;

pub const A: Key = Key::Char('a');
pub const P: Key = Key::Char('p');

pub fn setup(game: &str, mode: &str) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup().with_seed(7)
}

/// Tank War in which the player comes to no harm and no wave ends.
pub fn firing_range() -> Setup {
    setup("tanks", "classic").with_rule("enemy_fire_odds", 0).with_rule("player_damage", 0)
}

/// Tank War in which the player has no cover and does not last.
pub fn ambush() -> Setup {
    let no_walls = coilfire_core::rules::Value::List(Vec::new());
    setup("tanks", "classic").with_rule("walls", no_walls).with_rule("enemy_fire_odds", 2)
}

pub struct Driver {
    pub shell: Shell,
    pub now: Duration,
}

impl Driver {
    pub fn launch(setup: Option<Setup>, change: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options { keep_seed: setup.is_some(), setup, ..Default::default() };
        change(&mut options);
        Self { shell: Shell::new(options).unwrap(), now: Duration::ZERO }
    }

    pub fn menu() -> Self {
        Self::launch(None, |_| {})
    }

    pub fn waiting(setup: Setup) -> Self {
        Self::launch(Some(setup), |_| {})
    }

    /// A game that has just played its first tick.
    pub fn running(setup: Setup) -> Self {
        let mut driver = Self::waiting(setup);
        driver.tap(Key::Space);
        driver
    }

    pub fn snake(mode: &str) -> Self {
        Self::running(setup("snake", mode))
    }

    pub fn send(&mut self, event: KeyEvent) -> &mut Self {
        if let Some(letter) = event.character() {
            self.shell.handle(Event::Text(letter), self.now);
        }
        self.shell.handle(Event::Key(event), self.now);
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(KeyEvent::new(key, Stroke::Press))
    }

    pub fn repeat(&mut self, key: Key) -> &mut Self {
        self.send(KeyEvent::new(key, Stroke::Repeat))
    }

    pub fn release(&mut self, key: Key) -> &mut Self {
        self.send(KeyEvent::new(key, Stroke::Release))
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release(key)
    }

    /// Taps the key that has `position` on a US keyboard and types `meaning`.
    pub fn tap_in_layout(&mut self, position: char, meaning: char) -> &mut Self {
        let (position, meaning) = (Key::typing(position), Key::typing(meaning));
        self.send(KeyEvent { position, meaning, stroke: Stroke::Press }).send(KeyEvent {
            position,
            meaning,
            stroke: Stroke::Release,
        })
    }

    /// Lifts a pause, and starts the board that then waits.
    pub fn resume(&mut self) -> &mut Self {
        self.tap(P).tap(Key::Space)
    }

    pub fn offers(&self, label: &str) -> bool {
        self.shell.screen().buttons().iter().any(|button| button.name() == label)
    }

    /// In the menu, it first turns to the tab that has the button.
    pub fn click(&mut self, label: &str) -> &mut Self {
        for tab in [1, 2, 3, 0] {
            if matches!(self.shell.screen(), Screen::Menu(_)) && !self.offers(label) {
                self.shell.handle(Event::Click(Command::PickGroup(tab)), self.now);
            }
        }
        self.shell.handle(Event::Click(self.button(label).command), self.now);
        self
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.shell.handle(Event::FocusLost, self.now);
        self
    }

    /// One frame, `gap` after the last.
    pub fn frame(&mut self, gap: Duration) -> &mut Self {
        self.now += gap;
        self.shell.advance(self.now);
        self
    }

    pub fn wait_ms(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms {
            self.frame(Duration::from_millis(1));
        }
        self
    }

    /// Stops at the first millisecond in which `done` holds.
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = self.now + Duration::from_secs(600);
        while !done(self) {
            assert!(self.now < deadline, "it never happened, at {}", self.shell.title());
            self.wait_ms(1);
        }
        self
    }

    pub fn play_ticks(&mut self, count: u64) -> &mut Self {
        let goal = self.ticks() + count;
        self.until(|driver| driver.ticks() >= goal)
    }

    /// Plays on to the instant of a crash or of the end.
    pub fn until_stopped(&mut self) -> &mut Self {
        self.until(|driver| !driver.shell.is_playing())
    }

    /// What `read` gives after each of the next ticks.
    pub fn watch<T>(&mut self, ticks: usize, read: impl Fn(&Self) -> T) -> Vec<T> {
        (0..ticks).map(|_| read(self.play_ticks(1))).collect()
    }

    pub fn game(&self) -> &dyn Game {
        self.shell.game().expect("a game is on the board")
    }

    pub fn ticks(&self) -> u64 {
        self.game().ticks()
    }

    pub fn snakes(&self) -> &SnakeGame {
        self.game().downcast_ref().unwrap()
    }

    pub fn head(&self) -> Point {
        self.snakes().snakes()[0].head()
    }

    pub fn heading(&self) -> Direction {
        self.snakes().snakes()[0].heading
    }

    pub fn war(&self) -> &TankWar {
        self.game().downcast_ref().unwrap()
    }

    pub fn tank(&self) -> Tank {
        *self.war().player()
    }

    pub fn board(&self) -> Board<'_> {
        let Screen::Board(board) = self.shell.screen() else { panic!("no board is showing") };
        board
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.board().overlay, Some(Overlay::Waiting { .. }))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.board().overlay, Some(Overlay::Paused { .. }))
    }

    pub fn is_at_menu(&self) -> bool {
        matches!(self.shell.screen(), Screen::Menu(_))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.board().overlay {
            Some(Overlay::Result { verdict, .. }) => Some(verdict),
            _ => None,
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.shell.screen().buttons().into_iter().cloned().collect()
    }

    pub fn button(&self, label: &str) -> Button {
        let found = self.buttons().into_iter().find(|button| button.name() == label);
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.buttons()))
    }

    /// Taps `key` until the keyboard is on the button.
    pub fn focus(&mut self, label: &str, key: Key) -> &mut Self {
        for _ in 0..self.buttons().len() {
            if !self.button(label).focused {
                self.tap(key);
            }
        }
        assert!(self.button(label).focused, "{key} never reaches {label}");
        self
    }

    pub fn sounds(&mut self) -> Vec<&'static str> {
        self.shell.take_cues().iter().map(|cue| cue.sound.name).collect()
    }
}
