use super::Picture;
use anyhow::Result;
use coilfire_core::Setup;
use coilfire_media::{Canvas, Painter};
use coilfire_net::simulation::{Conditions, Simulation};
use coilfire_shell::{
    Event, Hosting, Key, KeyEvent, Options, Platform, Player, Shell, SimulatedNetwork, Stroke,
};
use std::{rc::Rc, time::Duration};

/// The shell and the renderer in this process, on a clock that moves only when it is told to.
pub struct Arcade {
    pub shell: Shell,
    pub painter: Painter,
    pub picture: Picture,
    now: Duration,
}

impl Arcade {
    /// One frame at 60 Hz.
    pub const FRAME: Duration = Duration::from_nanos(16_666_667);

    /// Opens a game, or the menu.
    pub fn new(setup: Option<Setup>, width: u32, height: u32) -> Result<Self> {
        Self::with_players(setup, Vec::new(), width, height)
    }

    pub fn with_players(
        setup: Option<Setup>,
        players: Vec<Player>,
        width: u32,
        height: u32,
    ) -> Result<Self> {
        // The menu offers Online only where there is a network.
        let line = Simulation::new(Default::default(), 0).line(Conditions::default());
        let network = Rc::new(SimulatedNetwork { line, hosting: Hosting::Anywhere, id: 0 });
        let mut shell = Shell::new(Options {
            setup,
            players,
            keep_seed: true,
            network: Some(network),
            ..Options::default()
        })?;
        shell.set_platform(Platform { full_screen: true, ..Platform::default() });
        let picture = Picture::black(width, height);
        Ok(Self { shell, painter: Painter::default(), picture, now: Duration::ZERO })
    }

    pub fn key(&mut self, key: Key, stroke: Stroke) {
        self.shell.handle(Event::Key(KeyEvent::new(key, stroke)), self.now);
    }

    pub fn tap(&mut self, key: Key) {
        self.key(key, Stroke::Press);
        self.key(key, Stroke::Release);
    }

    pub fn pass(&mut self, time: Duration) {
        self.now += time;
        self.shell.advance(self.now);
    }

    /// Brings the picture up to date, as the window does.
    pub fn draw(&mut self) {
        let Picture { width, height, ref mut pixels } = self.picture;
        if self.painter.prepare(&self.shell, width, height) {
            self.painter.draw(&mut Canvas { pixels, width, height, age: 1 });
        }
    }
}
