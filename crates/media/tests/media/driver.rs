//! Shells to draw, and buffers to draw them in.

use coilfire_core::{Setup, rules::Value};
use coilfire_games::Entry;
use coilfire_media::{Canvas, Painter, PixelRect};
use coilfire_shell::{Command, Event, Key, KeyEvent, Options, Shell, Stroke};
use std::time::Duration;

/// No drawn pixel has this value by chance, so it shows what was left out.
pub const UNDRAWN: u32 = 0x00ff_00fe;

pub struct Driver {
    pub shell: Shell,
    now: Duration,
}

impl Driver {
    pub fn new(setup: Option<Setup>) -> Self {
        let options = Options { setup, keep_seed: true, ..Default::default() };
        Self { shell: Shell::new(options).unwrap(), now: Duration::ZERO }
    }

    pub fn tap(&mut self, key: Key) {
        for stroke in [Stroke::Press, Stroke::Release] {
            self.shell.handle(Event::Key(KeyEvent::new(key, stroke)), self.now);
        }
    }

    pub fn click(&mut self, command: Command) {
        self.shell.handle(Event::Click(command), self.now);
    }

    pub fn pass_ms(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
        self.shell.advance(self.now);
    }

    pub fn is_over(&self) -> bool {
        self.shell.game().is_some_and(|game| game.status() != coilfire_core::Status::Playing)
    }

    /// Plays with Space alone until the result has come to rest, and shows `check` every frame.
    pub fn play_out(&mut self, mut check: impl FnMut(&Shell)) {
        for frame in 0..2000 {
            check(&self.shell);
            if self.is_over() && !self.shell.is_animating() {
                return;
            }
            if frame % 4 == 0 {
                self.tap(Key::Space);
            }
            self.pass_ms(70);
        }
        panic!("the game does not end");
    }
}

/// A game that a player who never steers loses in a few seconds.
pub fn short_game(entry: &Entry) -> Setup {
    let setup = entry.default_mode().setup().with_seed(3);
    match entry.id {
        "tanks" => setup.with_rule("enemy_fire_odds", 3).with_rule(
            "walls",
            Value::List(vec![Value::List([100, 160, 30, 280].map(Value::from).into())]),
        ),
        _ => setup.with_rule("lives", 2).with_rule("speed", 30).with_rule("poison", true),
    }
}

#[derive(Clone, PartialEq)]
pub struct Buffer {
    pub pixels: Vec<u32>,
    pub width: u32,
    pub height: u32,
}

impl Buffer {
    pub fn new((width, height): (u32, u32)) -> Self {
        Self { pixels: vec![UNDRAWN; (width * height) as usize], width, height }
    }

    pub fn canvas(&mut self, age: u8) -> Canvas<'_> {
        Canvas { pixels: &mut self.pixels, width: self.width, height: self.height, age }
    }

    pub fn paint(&mut self, painter: &mut Painter, shell: &Shell, age: u8) -> Vec<PixelRect> {
        painter.prepare(shell, self.width, self.height);
        painter.draw(&mut self.canvas(age))
    }

    /// The whole screen, drawn from nothing.
    pub fn of(painter: &mut Painter, shell: &Shell, size: (u32, u32)) -> Self {
        let mut buffer = Self::new(size);
        buffer.paint(painter, shell, 0);
        buffer
    }
}
