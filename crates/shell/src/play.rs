//! One game on the board: when it waits, runs and ends.

use crate::{
    Key, KeyEvent, Keyboard, Stroke,
    keymap::{Action, KeySet},
    pad::Pad,
};
use coilfire_core::{Direction, Setup, SetupError, Status};
use coilfire_games::{Entry, Mode};
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::{Controls, Cue, Flow, View};
use std::time::Duration;

/// After a crash or the end, keys are ignored this long: the player is still steering.
pub const DEAF: Duration = Duration::from_millis(500);
/// After the end, the last explosion and its sparks are over by then.
pub const AFTERGLOW: Duration = Duration::from_millis(2000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Running,
    /// The board shows how the round ended.
    RoundOver,
    Ended,
}

pub struct Play {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    /// The game so far. Its outcome is brought up to date by [`Play::recording`].
    pub replay: Replay,
    pub view: Box<dyn View>,
    pub phase: Phase,
    pub since_tick: Duration,
    pub keyboard: Keyboard,
    pads: Vec<Pad>,
}

impl Play {
    pub fn new(setup: Setup, keyboard: Keyboard) -> Result<Self, SetupError> {
        let entry = coilfire_games::find(&setup.game)?;
        let view = (entry.presentation.show)(&setup)?;
        let (mode, phase, since_tick) = (Mode::of(&setup)?, Phase::Waiting, Duration::ZERO);
        let replay = Replay::begin(setup, view.game());
        let mut play =
            Self { entry, mode, replay, view, phase, since_tick, keyboard, pads: Vec::new() };
        play.release_keys();
        Ok(play)
    }

    /// The game at the end of an unfinished replay.
    pub fn resume(replay: Replay, keyboard: Keyboard) -> Result<Self, VerifyError> {
        let mut play = Self::new(replay.setup.clone(), keyboard)?;
        let last =
            replay.inputs.iter().map(|inputs| play.view.tick(&inputs, &mut Vec::new())).last();
        replay.check(play.view.game())?;
        match last {
            _ if play.view.game().status() != Status::Playing => play.phase = Phase::Ended,
            Some(Flow::Continue) => play.phase = Phase::Running,
            Some(Flow::EndOfRound) => play.view.begin_round(),
            None => {}
        }
        Ok(Self { replay, ..play })
    }

    pub fn recording(&mut self) -> Replay {
        self.replay.seal(self.view.game());
        self.replay.clone()
    }

    /// The seats that people have.
    pub fn people(&self) -> Vec<usize> {
        (0..self.view.game().players()).collect()
    }

    pub fn key_sets(&self) -> Vec<KeySet> {
        KeySet::for_people(self.controls(), self.people().len())
    }

    pub fn controls(&self) -> Controls {
        self.entry.presentation.controls
    }

    pub fn release_keys(&mut self) {
        self.pads = vec![Pad::new(self.controls(), self.keyboard); self.view.game().players()];
    }

    pub fn ignores_keys(&self) -> bool {
        matches!(self.phase, Phase::RoundOver | Phase::Ended) && self.since_tick < DEAF
    }

    pub fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Waiting => false,
            Phase::Running | Phase::RoundOver => true,
            Phase::Ended => self.since_tick < AFTERGLOW,
        }
    }

    pub fn until_next_tick(&self) -> Option<Duration> {
        let length = self.view.game().tick_length();
        (self.phase == Phase::Running).then(|| length.saturating_sub(self.since_tick))
    }

    pub fn intents(&self, now: Duration) -> Vec<Option<Direction>> {
        let running = self.phase == Phase::Running;
        self.pads.iter().map(|pad| pad.intent(now).filter(|_| running)).collect()
    }

    /// Sets a waiting board going. Its first tick is due at once, so that the key shows at once.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.pads.iter_mut().for_each(Pad::forget_taps);
            self.phase = Phase::Running;
            self.since_tick = self.view.game().tick_length();
        }
    }

    /// Takes a key of a waiting or running board, and the action that it is bound to.
    pub fn key(&mut self, event: KeyEvent, bound: Option<(KeySet, Action)>, now: Duration) {
        if self.phase == Phase::Waiting && event.stroke == Stroke::Press {
            if event.meaning == Key::Space {
                return self.start();
            }
            if self.controls() == Controls::Turning && bound.is_some() {
                self.start();
            }
        }
        if let Some((set, action)) = bound {
            // A lone player may use anyone's keys.
            let people = self.people();
            let person = self.key_sets().iter().position(|&own| own == set && people.len() > 1);
            if let Some(&seat) = people.get(person.unwrap_or(0)) {
                self.pads[seat].key(
                    event.position,
                    action,
                    event.stroke,
                    self.view.seat(seat),
                    now,
                );
            }
        }
    }

    /// Lets `passed` go by, up to `now`, and plays the ticks that fall in it.
    pub fn advance(&mut self, passed: Duration, now: Duration, cues: &mut Vec<Cue>) {
        if self.is_animating() {
            self.since_tick += passed;
        }
        while self.until_next_tick() == Some(Duration::ZERO) {
            self.since_tick -= self.view.game().tick_length();
            // The tick's own time, not the frame's, so that the frame rate changes nothing.
            self.tick(now.saturating_sub(self.since_tick), cues);
        }
        if self.phase == Phase::RoundOver && !self.ignores_keys() {
            self.view.begin_round();
            (self.phase, self.since_tick) = (Phase::Waiting, Duration::ZERO);
        }
    }

    fn tick(&mut self, now: Duration, cues: &mut Vec<Cue>) {
        let pads = self.pads.iter_mut().enumerate();
        let inputs: Vec<_> =
            pads.map(|(player, pad)| pad.take_input(self.view.seat(player), now)).collect();
        self.replay.inputs.push(&inputs);
        let flow = self.view.tick(&inputs, cues);
        self.phase = match (self.view.game().status(), flow) {
            (Status::Playing, Flow::Continue) => return,
            (Status::Playing, Flow::EndOfRound) => Phase::RoundOver,
            (Status::Over | Status::Won, _) => Phase::Ended,
        };
        self.release_keys();
    }
}
