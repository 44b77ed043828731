//! The shell's state, and its dealings with a front end.

mod commands;
mod games;
mod keeping;
mod keys;
mod screens;
mod sharing;

pub use sharing::Shared;

use crate::{
    Platform, Reel, Seating,
    attract::Attract,
    clock::Clock,
    desk::Desk,
    menu::Menu,
    pages::{Page, editor::Editor, watch::Watch},
    play::{Phase, Play},
    settings::{Last, Settings},
    store::{Archive, Keeper, LevelFile, MemoryStore, Store},
};
use coilfire_core::{Game, Rng, Setup};
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::Cue;
use keeping::Ledger;
use std::{sync::Arc, time::Duration};

/// The longest that a front end may sleep while a game runs, well short of a stall.
const LONGEST_NAP: Duration = Duration::from_millis(50);

/// Takes the game on the board each time that it is saved, and says why if it cannot.
pub type Recorder = Arc<dyn Fn(&Replay) -> Result<(), String> + Send + Sync>;

/// How the shell starts.
#[derive(Clone, Default)]
pub struct Options {
    /// A game to open at once, in place of the menu.
    pub setup: Option<Setup>,
    /// Who has each of its seats. People have the rest.
    pub seats: Vec<Seating>,
    /// Whether restarts use the setup's seed again.
    pub keep_seed: bool,
    /// Whether the speed setting applies to the setup.
    pub paced: bool,
    /// Decides the seeds of all other games.
    pub entropy: u64,
    /// The seconds since 1970 UTC at the start.
    pub unix_time: u64,
    pub muted: bool,
    /// The player's files. Without it nothing outlasts the shell.
    pub store: Option<Arc<dyn Store>>,
    /// Whether files are written on a thread of their own.
    pub background_writes: bool,
    pub recorder: Option<Recorder>,
}

/// The arcade, without a screen or a keyboard of its own.
///
/// Every `now` is the time since some fixed instant, such as launch.
pub struct Shell {
    desk: Desk,
    ledger: Ledger,
    seeds: Rng,
    keep_seed: bool,
    /// Whether a restart takes the speed setting as it is by then.
    paced: bool,
    muted: bool,
    menu: Menu,
    attract: Attract,
    /// The game on the board. Without one, the menu is showing.
    play: Option<Play>,
    paused: bool,
    /// What is open over the menu or the stopped game, the topmost last.
    pages: Vec<Box<dyn Page>>,
    /// The editor and the pages under it, while its level is on the board.
    parked: Vec<Box<dyn Page>>,
    /// The focused button of the pause or result dialog.
    focus: usize,
    done: bool,
}

impl Shell {
    pub fn new(options: Options) -> Result<Self, coilfire_core::SetupError> {
        let archive =
            Archive::new(options.store.unwrap_or_else(|| Arc::new(MemoryStore::default())));
        let (settings, last) = (Settings::load(&archive), Last::load(&archive));
        let mut menu = Menu::new(archive.saves());
        if let Ok(mode) = coilfire_games::find(&last.game).and_then(|game| game.mode(&last.mode)) {
            menu.pick(mode);
        }
        let mut shell = Self {
            ledger: Ledger::new(settings.clone(), last, options.unix_time, options.recorder),
            desk: Desk {
                platform: Platform::default(),
                settings,
                keeper: Keeper::new(archive, options.background_writes),
                clock: Clock::default(),
                cues: Vec::new(),
                notice: None,
                problems: Default::default(),
            },
            seeds: Rng::new(options.entropy),
            keep_seed: options.keep_seed,
            paced: options.paced,
            muted: options.muted,
            menu,
            attract: Attract::default(),
            play: None,
            paused: false,
            pages: Vec::new(),
            parked: Vec::new(),
            focus: 0,
            done: false,
        };
        if let Some(setup) = options.setup {
            shell.open(setup, &options.seats)?;
        }
        shell.check_scores();
        shell.desk.update_notice();
        Ok(shell)
    }

    /// Opens the viewer on a replay.
    pub fn watch(&mut self, replay: Replay) -> Result<(), VerifyError> {
        Reel::new(replay).map(|reel| self.watch_reel(reel))
    }

    pub fn watch_reel(&mut self, reel: Reel) {
        self.focus_lost(self.desk.clock.now());
        self.pages.push(Box::new(Watch::new(reel)));
    }

    /// Opens the editor on a file. If there is none yet, it begins as a level of `game`.
    pub fn edit(&mut self, file: LevelFile, game: &coilfire_games::Entry) -> Result<(), String> {
        let editor = Editor::open(file, game, &mut self.desk)?;
        self.focus_lost(self.desk.clock.now());
        self.pages.push(Box::new(editor));
        Ok(())
    }

    pub fn set_platform(&mut self, platform: Platform) {
        self.desk.platform = platform;
        self.menu.set_platform(platform);
        if let Some(play) = self.play.as_mut().filter(|play| play.keyboard != platform.keyboard) {
            play.keyboard = platform.keyboard;
            play.release_keys();
        }
    }

    /// Lets time pass, and plays the ticks that are due.
    pub fn advance(&mut self, now: Duration) {
        let passed = self.desk.clock.advance(now);
        if let Some(page) = self.pages.last_mut() {
            page.advance(passed, &mut self.desk);
        } else if let Some(play) = self.play.as_mut().filter(|_| !self.paused) {
            play.advance(passed, now, &mut self.desk.cues);
        } else if self.menu_is_moving() {
            self.attract.advance(passed, self.unix_time());
            if self.attract.demo().is_none() {
                self.menu.advance_previews(passed);
            }
        }
        self.keep_up();
        self.desk.update_notice();
    }

    /// Pauses a running game and releases all keys, since their releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.advance(now);
        self.attract.sleep();
        match &mut self.play {
            Some(play) if play.phase == Phase::Running && !self.paused => self.pause(),
            Some(play) => play.release_keys(),
            None => {}
        }
    }

    /// The window has the focus again, or the pointer has moved in it.
    pub fn stir(&mut self) {
        self.attract.stir();
    }

    /// Whether the picture changes from frame to frame. The menu's previews make do with fewer.
    pub fn is_animating(&self) -> bool {
        self.attract.demo().is_some()
            || self.pages.last().is_some_and(|page| page.is_animating())
            || self.active_play().is_some_and(Play::is_animating)
    }

    /// Whether a game is running: not waiting, paused or over.
    pub fn is_playing(&self) -> bool {
        self.active_play().is_some_and(|play| play.phase == Phase::Running)
    }

    /// When [`advance`](Self::advance) is next needed; none if only input can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let tick = self.active_play().and_then(Play::until_next_tick).unwrap_or(LONGEST_NAP);
        // A write that fails must be reported, even on a still screen.
        let awake = self.is_animating() || self.menu_is_moving() || self.desk.keeper.is_busy();
        let frame = awake.then(|| self.desk.clock.now() + tick.min(LONGEST_NAP));
        frame.into_iter().chain(self.desk.notice.as_ref().map(|&(_, until)| until)).min()
    }

    /// The sounds that should start now.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let (heard, gain) = (!self.is_muted(), self.desk.settings.gain());
        self.desk.cues.drain(..).filter(|_| heard).map(|cue| cue.quieter(gain)).collect()
    }

    pub fn is_muted(&self) -> bool {
        self.muted || self.desk.settings.volume == 0
    }

    pub fn wants_high_contrast(&self) -> bool {
        self.desk.settings.high_contrast
    }

    /// A short message to show over any screen.
    pub fn notice(&self) -> Option<&str> {
        self.desk.notice.as_ref().map(|(text, _)| text.as_str())
    }

    /// The game on the board.
    pub fn game(&self) -> Option<&dyn Game> {
        self.play.as_ref().map(|play| play.view.game())
    }

    /// Whether the player has asked to quit.
    pub fn is_done(&self) -> bool {
        self.done
    }

    fn menu_is_moving(&self) -> bool {
        self.play.is_none()
            && self.pages.is_empty()
            && self.attract.is_awake()
            && !self.desk.settings.reduced_motion
    }

    fn active_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| !self.paused && self.pages.is_empty())
    }
}
