//! The shell's state, and its dealings with a front end.

mod commands;
mod keys;
mod screens;

use crate::{
    Keyboard,
    clock::Clock,
    keymap::Keymap,
    menu::Menu,
    play::{Phase, Play},
    screen::Hint,
};
use coilfire_core::{Game, Rng, Setup, SetupError};
use coilfire_scene::Cue;
use std::time::Duration;

/// The longest that a front end may sleep while a game runs, well short of a stall.
const LONGEST_NAP: Duration = Duration::from_millis(50);
const NOTICE_TIME: Duration = Duration::from_millis(1500);

/// How the shell starts.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A game to open at once, in place of the menu.
    pub setup: Option<Setup>,
    /// Whether restarts use the setup's seed again.
    pub keep_seed: bool,
    /// Decides the seeds of all other games.
    pub entropy: u64,
    pub muted: bool,
}

/// What the front end can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Platform {
    pub full_screen: bool,
    pub keyboard: Keyboard,
}

impl Platform {
    pub(crate) fn full_screen_hint(self) -> Option<Hint> {
        self.full_screen.then(|| Hint::new(["F11"], "full screen"))
    }
}

/// The arcade, without a screen or a keyboard of its own.
///
/// Every `now` is the time since some fixed instant, such as launch.
pub struct Shell {
    platform: Platform,
    keymap: Keymap,
    clock: Clock,
    seeds: Rng,
    keep_seed: bool,
    muted: bool,
    grid: bool,
    menu: Menu,
    /// The game on the board. Without one, the menu is showing.
    play: Option<Play>,
    paused: bool,
    /// Help is showing, over the menu or the paused game.
    helping: bool,
    /// The focused button of the pause or result dialog.
    focus: usize,
    /// A short message, and when it goes.
    notice: Option<(String, Duration)>,
    cues: Vec<Cue>,
    done: bool,
}

impl Shell {
    pub fn new(options: Options) -> Result<Self, SetupError> {
        let mut shell = Self {
            platform: Platform::default(),
            keymap: Keymap::default(),
            clock: Clock::default(),
            seeds: Rng::new(options.entropy),
            keep_seed: options.keep_seed,
            muted: options.muted,
            grid: true,
            menu: Menu::new(),
            play: None,
            paused: false,
            helping: false,
            focus: 0,
            notice: None,
            cues: Vec::new(),
            done: false,
        };
        options.setup.map_or(Ok(()), |setup| shell.open(setup))?;
        Ok(shell)
    }

    pub fn set_platform(&mut self, platform: Platform) {
        self.platform = platform;
        if let Some(play) = self.play.as_mut().filter(|play| play.keyboard != platform.keyboard) {
            play.keyboard = platform.keyboard;
            play.release_keys();
        }
    }

    /// Lets time pass, and plays the ticks that are due.
    pub fn advance(&mut self, now: Duration) {
        let passed = self.clock.advance(now);
        self.notice.take_if(|(_, until)| *until <= now);
        if let Some(play) = self.play.as_mut().filter(|_| !self.paused) {
            play.advance(passed, now, &mut self.cues);
        }
    }

    /// Pauses a running game and releases all keys, since their releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.advance(now);
        match &mut self.play {
            Some(play) if play.phase == Phase::Running && !self.paused => self.pause(),
            Some(play) => play.release_keys(),
            None => {}
        }
    }

    /// Whether the picture changes from frame to frame.
    pub fn is_animating(&self) -> bool {
        self.active_play().is_some_and(Play::is_animating)
    }

    /// Whether a game is running: not waiting, paused or over.
    pub fn is_playing(&self) -> bool {
        self.active_play().is_some_and(|play| play.phase == Phase::Running)
    }

    /// When [`advance`](Self::advance) is next needed; none if only input can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let tick = self.active_play().and_then(Play::until_next_tick).unwrap_or(LONGEST_NAP);
        let frame = self.is_animating().then(|| self.clock.now() + tick.min(LONGEST_NAP));
        frame.into_iter().chain(self.notice.as_ref().map(|&(_, until)| until)).min()
    }

    /// The sounds that should start now.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let cues = std::mem::take(&mut self.cues);
        if self.muted { Vec::new() } else { cues }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// A short message to show over any screen.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    /// The game on the board.
    pub fn game(&self) -> Option<&dyn Game> {
        self.play.as_ref().map(|play| play.view.game())
    }

    /// Whether the player has asked to quit.
    pub fn is_done(&self) -> bool {
        self.done
    }

    fn active_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| !self.paused)
    }

    fn announce(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), self.clock.now() + NOTICE_TIME));
    }
}
