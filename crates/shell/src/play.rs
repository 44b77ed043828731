//! A session in real time: when it waits, runs and ends.

use crate::{
    Keyboard, Stroke,
    context::Context,
    ghost::GhostRun,
    input::{Devices, Press, key_sets},
    loader::{Loader, Observers},
    run_result::RunResult,
    selection, text,
};
use coilfire_core::{
    ClearedLevel, Flow, Status,
    controls::{KeySet, Steering},
};
use coilfire_games::Tracker;
use coilfire_locale::t;
use coilfire_scene::{BoardView, Cue, Verdict};
use coilfire_session::Session;
use std::time::Duration;

/// After a crash or the end, keys are ignored this long: the player is still steering.
pub const INPUT_LOCKOUT: Duration = Duration::from_millis(500);
/// After the end, the last explosion and its sparks are over by then.
pub const END_ANIMATION: Duration = Duration::from_millis(2000);
/// How often a late program is asked again.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The rules can be set faster than a machine plays them. The game then slows, but never hangs.
const MAX_TICKS_PER_FRAME: usize = 2000;
const MAX_REASON_LENGTH: usize = 70;

/// How far the confetti has fallen, so long after a win; none once it is gone.
pub fn confetti(since_win: Duration, context: &Context) -> Option<f32> {
    let share = since_win.div_duration_f32(END_ANIMATION);
    (share < 1.0 && !context.settings.reduced_motion).then_some(share)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Running,
    /// The board shows how the round ended.
    RoundOver,
    Ended,
}

pub struct Play {
    pub session: Session,
    pub phase: Phase,
    pub paused: bool,
    pub since_tick: Duration,
    /// The seats that people have.
    pub people: Vec<usize>,
    pub devices: Devices,
    /// Every level that was cleared, in order.
    pub cleared: Vec<ClearedLevel>,
    pub ghost: Option<GhostRun>,
    /// It waits in the middle of a round, after a pause.
    pub is_resumed: bool,
    /// The rest of the round is played as fast as can be.
    is_skipping: bool,
    /// The game time at which a person was last in the round.
    last_in_at: Duration,
    observers: Observers,
    keyboard: Keyboard,
}

impl Play {
    pub fn new(session: Session, keyboard: Keyboard) -> Self {
        let observers = Observers::new(&session);
        Self::observed(session, observers, keyboard)
    }

    fn observed(session: Session, observers: Observers, keyboard: Keyboard) -> Self {
        let people = selection::people(session.players());
        Self {
            phase: Phase::Waiting,
            paused: false,
            since_tick: Duration::ZERO,
            devices: Devices::assign(session.controls(), &people, keyboard),
            people,
            cleared: Vec::new(),
            ghost: None,
            is_resumed: false,
            is_skipping: false,
            last_in_at: Duration::ZERO,
            observers,
            keyboard,
            session,
        }
    }

    /// Waiting at the end of a game that has been loaded.
    pub fn resume(loader: Loader, keyboard: Keyboard) -> Self {
        let Loader { session, observers, cleared, flow, .. } = loader;
        let mut play = Self { cleared, ..Self::observed(session, observers, keyboard) };
        if let Some(flow) = flow {
            play.after_tick(flow);
        }
        if play.phase == Phase::RoundOver {
            play.start_round();
        }
        play.unpause();
        play
    }

    /// The whole board shows, with every piece in its place, and waits for the player.
    pub fn unpause(&mut self) {
        self.paused = false;
        if self.phase == Phase::Running && !self.people.is_empty() && !self.can_skip() {
            self.phase = Phase::Waiting;
            self.is_resumed = true;
            self.since_tick = self.session.game().tick_length();
        }
    }

    pub fn tracker(&self) -> Option<&dyn Tracker> {
        self.observers.tracker.as_deref()
    }

    pub fn result(&self) -> RunResult {
        RunResult::of(&self.session, self.cleared.last())
    }

    fn are_people_out(&self) -> bool {
        self.people.iter().all(|&seat| self.session.game().is_out(seat))
    }

    /// Whether only computer players are left in the round.
    pub fn can_skip(&self) -> bool {
        self.phase == Phase::Running && !self.people.is_empty() && self.are_people_out()
    }

    pub fn skip(&mut self) {
        // The key that skips also fires, and a player who has just crashed is still firing.
        let fires = !self.session.controls().buttons.is_empty();
        let is_early = fires && self.session.game().time() < self.last_in_at + INPUT_LOCKOUT;
        self.is_skipping = self.can_skip() && !is_early;
    }

    /// Plays the moments between a time trial's clear and its end, in which nothing can go wrong.
    pub fn play_out(&mut self) {
        while self.phase != Phase::Ended
            && self.people.len() == self.session.players().len()
            && let Some(flow) = self.session.tick(&mut self.observers)
        {
            self.after_tick(flow);
        }
    }

    pub fn board(&self) -> BoardView<'_> {
        self.observers.view.of(self.session.game())
    }

    pub fn key_sets(&self) -> &'static [KeySet] {
        key_sets(self.session.controls(), self.people.len())
    }

    pub fn set_keyboard(&mut self, keyboard: Keyboard) {
        if std::mem::replace(&mut self.keyboard, keyboard) != keyboard {
            self.release_keys();
        }
    }

    pub fn release_keys(&mut self) {
        self.devices = Devices::assign(self.session.controls(), &self.people, self.keyboard);
    }

    /// Whether it takes input: there is no dialog over it.
    pub fn is_live(&self) -> bool {
        !self.paused && self.phase != Phase::Ended
    }

    pub fn ignores_input(&self) -> bool {
        matches!(self.phase, Phase::RoundOver | Phase::Ended) && self.since_tick < INPUT_LOCKOUT
    }

    pub fn is_animating(&self) -> bool {
        match self.phase {
            _ if self.paused => false,
            Phase::Waiting => self.people.is_empty(),
            Phase::Running | Phase::RoundOver => true,
            Phase::Ended => self.since_tick < END_ANIMATION,
        }
    }

    pub fn until_next_tick(&self) -> Option<Duration> {
        let left = self.session.game().tick_length().saturating_sub(self.since_tick);
        (self.phase == Phase::Running).then_some(if left.is_zero() { POLL_INTERVAL } else { left })
    }

    fn forfeit(&self) -> Option<String> {
        (0..self.session.players().len()).find_map(|seat| {
            let reason = t!("play-player-program", seat, forfeit = self.session.forfeit(seat)?);
            Some(text::printable(&reason, MAX_REASON_LENGTH))
        })
    }

    pub fn verdict(&self) -> Verdict {
        let verdict = self.board().verdict();
        match self.forfeit() {
            Some(reason) => {
                Verdict { title: t!("play-forfeit").into(), reason, good_news: false, ..verdict }
            }
            None => verdict,
        }
    }

    /// Sets a waiting board going. Its first tick is due at once, so that the key shows at once.
    pub fn start(&mut self) {
        if self.phase == Phase::Waiting {
            self.devices.forget_taps();
            self.is_resumed = false;
            self.phase = Phase::Running;
            self.since_tick = self.session.game().tick_length();
        }
    }

    /// A tapped control also starts a waiting board.
    pub fn press(&mut self, press: Press, now: Duration) {
        if !self.is_live() || self.ignores_input() {
            return;
        }
        let is_tapped = self.session.controls().steering == Steering::Tapped;
        if is_tapped && press.stroke == Stroke::Press {
            self.start();
        }
        self.devices.press(press, self.session.game(), now);
    }

    /// Lets `passed` go by, up to `now`, and plays the ticks that fall in it.
    pub fn advance(
        &mut self,
        passed: Duration,
        now: Duration,
        has_time: impl Fn() -> bool,
        cues: &mut Vec<Cue>,
    ) {
        if self.is_animating() {
            self.play_ticks(passed, now, &has_time, cues);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.advance(self.session.game(), self.since_tick, has_time);
        }
    }

    fn play_ticks(
        &mut self,
        passed: Duration,
        now: Duration,
        has_time: impl Fn() -> bool,
        cues: &mut Vec<Cue>,
    ) {
        self.since_tick += passed;
        for _ in 0..MAX_TICKS_PER_FRAME {
            let length = self.session.game().tick_length();
            self.is_skipping &= self.can_skip();
            if self.is_skipping {
                self.since_tick = length;
            }
            // Programs are asked before the tick is due, so that they think while it is on show.
            if self.phase != Phase::Running || !self.session.poll() || self.since_tick < length {
                break;
            }
            self.since_tick -= length;
            // The tick's own time, not the frame's, so that the frame rate changes nothing.
            self.devices.send_inputs(&mut self.session, now.saturating_sub(self.since_tick));
            let Some(flow) = self.session.tick(&mut self.observers) else { break };
            cues.extend(self.observers.view.cues().iter().filter(|_| !self.is_skipping));
            if let Some(ghost) = &mut self.ghost {
                ghost.compare(&self.session);
            }
            self.cleared.extend(self.session.game().cleared_level());
            self.after_tick(flow);
            if !has_time() {
                break;
            }
        }
        match self.phase {
            Phase::Running if self.forfeit().is_some() => self.end(),
            // Time that could not be played is dropped, not caught up on.
            Phase::Running => {
                self.since_tick = self.since_tick.min(self.session.game().tick_length())
            }
            Phase::RoundOver if !self.ignores_input() => self.start_round(),
            Phase::Waiting if self.people.is_empty() && self.since_tick >= INPUT_LOCKOUT => {
                self.start()
            }
            _ => {}
        }
    }

    fn after_tick(&mut self, flow: Flow) {
        if !self.are_people_out() {
            self.last_in_at = self.session.game().time();
        }
        if self.session.game().status() != Status::Playing {
            self.end();
        } else if flow == Flow::RoundOver {
            self.phase = Phase::RoundOver;
            self.release_keys();
        } else {
            self.phase = Phase::Running;
        }
    }

    fn start_round(&mut self) {
        self.observers.view.start_round(self.session.game());
        self.phase = Phase::Waiting;
        self.since_tick = Duration::ZERO;
    }

    fn end(&mut self) {
        self.phase = Phase::Ended;
        self.session.finish();
    }
}
