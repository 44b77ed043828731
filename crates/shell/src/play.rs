//! One game on the board: when it waits, runs and ends.

use crate::{
    Key, KeyEvent, Keyboard, Stroke,
    keymap::{Action, KeySet},
    pad::Pad,
    seats::{Player, Seating},
    text,
};
use coilfire_core::{Direction, Input, Setup, SetupError, Status};
use coilfire_games::{Entry, Mode};
use coilfire_replay::{Replay, VerifyError};
use coilfire_scene::{Cleared, Controls, Cue, Flow, Verdict, View};
use std::time::Duration;

/// After a crash or the end, keys are ignored this long: the player is still steering.
pub const DEAF: Duration = Duration::from_millis(500);
/// After the end, the last explosion and its sparks are over by then.
pub const AFTERGLOW: Duration = Duration::from_millis(2000);
/// How often a late outsider is asked again.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The rules can be set faster than a machine plays them. The game then slows, but never hangs.
const MOST_TICKS_A_FRAME: usize = 2000;
const LONGEST_REASON: usize = 70;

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
    pub seating: Vec<Seating>,
    /// Levels that were cleared, for whoever keeps the progress to take.
    pub cleared: Vec<Cleared>,
    pub last_cleared: Option<u32>,
    /// Empty once the game has ended.
    players: Vec<Player>,
    /// Why an outsider gave the game up.
    forfeit: Option<String>,
}

impl Play {
    /// A person has each seat that `seating` leaves out.
    pub fn new(setup: Setup, seating: &[Seating], keyboard: Keyboard) -> Result<Self, SetupError> {
        let (entry, mode) = (coilfire_games::find(&setup.game)?, Mode::of(&setup)?);
        let view = (entry.presentation.show)(&setup)?;
        let seating: Vec<_> = (0..view.game().players())
            .map(|seat| seating.get(seat).cloned().unwrap_or_default())
            .collect();
        let players = seating
            .iter()
            .enumerate()
            .map(|(seat, who)| who.take_seat(entry, seat, setup.seed, keyboard))
            .collect();
        let mut replay = Replay::begin(setup, view.game());
        replay.about.bots = seating.iter().map(Seating::label).collect();
        let (phase, since_tick, cleared) = (Phase::Waiting, Duration::ZERO, Vec::new());
        Ok(Self {
            entry,
            mode,
            replay,
            view,
            phase,
            since_tick,
            keyboard,
            seating,
            cleared,
            last_cleared: None,
            players,
            forfeit: None,
        })
    }

    /// The game at the end of an unfinished replay.
    pub fn resume(replay: Replay, keyboard: Keyboard) -> Result<Self, VerifyError> {
        let seating: Vec<_> = replay.about.bots.iter().map(Seating::from_label).collect();
        let mut play = Self::new(replay.setup.clone(), &seating, keyboard)?;
        let last = replay.inputs.iter().map(|inputs| play.step(&inputs, &mut Vec::new())).last();
        replay.check(play.view.game())?;
        match last {
            _ if play.view.game().status() != Status::Playing => play.end(),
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

    pub fn people(&self) -> Vec<usize> {
        Seating::people(&self.seating)
    }

    pub fn key_sets(&self) -> Vec<KeySet> {
        KeySet::for_people(self.controls(), self.people().len())
    }

    pub fn controls(&self) -> Controls {
        self.entry.presentation.controls
    }

    pub fn release_keys(&mut self) {
        let fresh = Pad::new(self.controls(), self.keyboard);
        self.players.iter_mut().filter_map(Player::pad).for_each(|pad| pad.clone_from(&fresh));
    }

    pub fn ignores_keys(&self) -> bool {
        matches!(self.phase, Phase::RoundOver | Phase::Ended) && self.since_tick < DEAF
    }

    pub fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Waiting => self.people().is_empty(),
            Phase::Running | Phase::RoundOver => true,
            Phase::Ended => self.since_tick < AFTERGLOW,
        }
    }

    pub fn until_next_tick(&self) -> Option<Duration> {
        let left = self.view.game().tick_length().saturating_sub(self.since_tick);
        (self.phase == Phase::Running).then_some(if left.is_zero() { POLL_INTERVAL } else { left })
    }

    pub fn intents(&self, now: Duration) -> Vec<Option<Direction>> {
        let intent = |player: &Player| match player {
            Player::Person(pad) if self.phase == Phase::Running => pad.intent(now),
            _ => None,
        };
        self.players.iter().map(intent).collect()
    }

    pub fn verdict(&self) -> Verdict {
        let verdict = self.view.verdict();
        match self.forfeit.clone() {
            Some(reason) => {
                Verdict { title: "FORFEIT".into(), reason, good_news: false, ..verdict }
            }
            None => verdict,
        }
    }

    /// Sets a waiting board going. Its first tick is due at once, so that the key shows at once.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.players.iter_mut().filter_map(Player::pad).for_each(Pad::forget_taps);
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
        let Some((set, action)) = bound else { return };
        // A lone player may use anyone's keys.
        let people = self.people();
        let person = self.key_sets().iter().position(|&own| own == set && people.len() > 1);
        if let Some(&seat) = people.get(person.unwrap_or(0))
            && let Some(pad) = self.players.get_mut(seat).and_then(Player::pad)
        {
            pad.key(event.position, action, event.stroke, self.view.seat(seat), now);
        }
    }

    /// Lets `passed` go by, up to `now`, and plays the ticks that fall in it.
    pub fn advance(&mut self, passed: Duration, now: Duration, cues: &mut Vec<Cue>) {
        if self.is_animating() {
            self.since_tick += passed;
        }
        for _ in 0..MOST_TICKS_A_FRAME {
            let length = self.view.game().tick_length();
            if self.phase != Phase::Running || !self.all_are_ready() || self.since_tick < length {
                break;
            }
            self.since_tick -= length;
            // The tick's own time, not the frame's, so that the frame rate changes nothing.
            self.tick(now.saturating_sub(self.since_tick), cues);
        }
        match self.phase {
            // Time that could not be played is dropped, not caught up on.
            Phase::Running => self.since_tick = self.since_tick.min(self.view.game().tick_length()),
            Phase::RoundOver if !self.ignores_keys() => {
                self.view.begin_round();
                (self.phase, self.since_tick) = (Phase::Waiting, Duration::ZERO);
            }
            Phase::Waiting if self.people().is_empty() && self.since_tick >= DEAF => self.start(),
            _ => {}
        }
    }

    fn all_are_ready(&mut self) -> bool {
        let mut ready = true;
        for seat in 0..self.players.len() {
            match self.players[seat].is_ready(self.view.game()) {
                Ok(is_ready) => ready &= is_ready,
                Err(cause) => {
                    self.forfeit = Some(text::printable(
                        &format!("Player {seat}'s program: {cause}"),
                        LONGEST_REASON,
                    ));
                    self.end();
                    return false;
                }
            }
        }
        ready
    }

    fn tick(&mut self, now: Duration, cues: &mut Vec<Cue>) {
        let inputs = self.players.iter_mut().enumerate().map(|(seat, player)| match player {
            Player::Person(pad) => pad.take_input(self.view.seat(seat), now),
            Player::Computer(bot) => bot.input(self.view.game()),
            Player::Outside(_, answer) => answer.take().unwrap_or_default(),
        });
        let inputs: Vec<_> = inputs.collect();
        self.replay.inputs.push(&inputs);
        let flow = self.step(&inputs, cues);
        self.cleared.extend(self.view.cleared());
        match (self.view.game().status(), flow) {
            (Status::Playing, Flow::Continue) => {}
            (Status::Playing, Flow::EndOfRound) => {
                self.phase = Phase::RoundOver;
                self.release_keys();
            }
            (Status::Over | Status::Won, _) => self.end(),
        }
    }

    fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) -> Flow {
        let flow = self.view.tick(inputs, cues);
        self.last_cleared = self.view.cleared().map(|cleared| cleared.level).or(self.last_cleared);
        flow
    }

    fn end(&mut self) {
        self.phase = Phase::Ended;
        self.players.clear();
    }
}
