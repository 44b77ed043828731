//! The game as it will probably be when this player's next input arrives.

use super::{Prediction, User};
use crate::{
    game::{ConfirmedGame, pace},
    schedule::Schedule,
};
use coilfire_core::{Flow, Input, Playable, Status, controls::Steering};
use std::{collections::VecDeque, time::Duration};

/// Beyond the confirmed game, the picture goes on for this long, and keys are sent for this long.
const MAX_PREDICTION: Duration = Duration::from_millis(500);
const MAX_INPUT_LEAD: Duration = Duration::from_secs(1);
/// An older tick gets no input if another is due, since the input would be late.
const MAX_INPUT_AGE: Duration = Duration::from_millis(30);

pub struct Predictor {
    game: Box<dyn Playable>,
    /// The same a tick earlier.
    before: Box<dyn Playable>,
    /// The next tick by the clock, and when it falls. `game` is behind it while it is held.
    tick: u64,
    pub due: Duration,
    /// The first tick for which the player has not been asked.
    unasked: u64,
    /// The player's inputs that the room has not given a tick yet, with the ticks that they want.
    unacknowledged: VecDeque<(u64, Input)>,
    /// The player's schedule as it will be once it has.
    own: Option<Schedule>,
}

impl Predictor {
    pub fn new(confirmed: &ConfirmedGame) -> Self {
        Self {
            game: confirmed.game().snapshot(),
            before: confirmed.game().snapshot(),
            tick: 0,
            due: confirmed.due,
            unasked: 0,
            unacknowledged: VecDeque::new(),
            own: None,
        }
    }

    /// The predicted game, if it is at a tick for which the player is yet to be asked.
    pub fn awaiting_input(&self) -> Option<&dyn Playable> {
        (self.own.is_some() && self.game.ticks() == self.unasked).then_some(&*self.game)
    }

    /// There is news, so the next update starts again from the confirmed game.
    pub fn invalidate(&mut self) {
        self.own = None;
    }

    /// The inputs that are on their way will never be acknowledged.
    pub fn forget_inputs(&mut self) {
        self.unacknowledged.clear();
        self.unasked = 0;
        self.invalidate();
    }

    /// Returns the tick that the oldest input wanted.
    pub fn acknowledge(&mut self) -> Option<u64> {
        self.unacknowledged.pop_front().map(|(wanted, _)| wanted)
    }

    fn roll_back(&mut self, confirmed: &ConfirmedGame, seat: usize) -> Schedule {
        self.game.restore(confirmed.game());
        self.tick = self.game.ticks();
        self.due = confirmed.due;
        let mut own = confirmed.schedules[seat].clone();
        for &(wanted, input) in &self.unacknowledged {
            own.push(wanted, input, self.tick);
        }
        own
    }

    /// Plays the ticks that fall up to `time`. Returns the inputs to send, with their ticks.
    pub fn update(
        &mut self,
        confirmed: &ConfirmedGame,
        seat: usize,
        time: Duration,
        user: &mut impl User,
    ) -> Vec<(u64, Input)> {
        let mut own = self.own.take().unwrap_or_else(|| self.roll_back(confirmed, seat));
        let mut to_send = Vec::new();
        while self.due <= time.min(confirmed.due + MAX_INPUT_LEAD) {
            let (tick, age) = (self.tick, time - self.due);
            if tick >= self.unasked && age < pace(&*self.game).max(MAX_INPUT_AGE) {
                self.unasked = tick + 1;
                let input = user.input(&*self.game, seat, tick, age);
                if let Some(input) = input.filter(|&input| input != own.assumed()) {
                    own.push(tick, input, confirmed.game().ticks());
                    self.unacknowledged.push_back((tick, input));
                    to_send.push((tick, input));
                }
            }
            let is_held = self.game.ticks() < tick || self.due > confirmed.due + MAX_PREDICTION;
            if !is_held && self.step(confirmed, seat, own.input_at(tick)) {
                let (before, after, confirmed) = (&*self.before, &*self.game, confirmed.game());
                user.show(Prediction { before, after, confirmed, age });
            }
            self.tick += 1;
            self.due += pace(&*self.game);
        }
        self.own = Some(own);
        to_send
    }

    /// Plays a tick, unless it would have a death or a result. Only the room decides those.
    fn step(&mut self, confirmed: &ConfirmedGame, seat: usize, own_input: Input) -> bool {
        let mut inputs: Vec<_> =
            confirmed.schedules.iter().map(|it| it.input_at(self.tick)).collect();
        inputs[seat] = own_input;
        self.before.restore(&*self.game);
        if self.try_tick(&inputs) {
            return true;
        }
        // A rival who is about to crash has most likely turned, and the news is on its way.
        let controls = confirmed.session.controls();
        for rival in (0..inputs.len()).filter(|&rival| rival != seat) {
            if controls.steering == Steering::Tapped && inputs[rival].heading.is_none() {
                for &way in controls.directions {
                    inputs[rival].heading = Some(way);
                    if self.try_tick(&inputs) {
                        return true;
                    }
                }
                inputs[rival].heading = None;
            }
        }
        false
    }

    fn try_tick(&mut self, inputs: &[Input]) -> bool {
        let goes_on = self.game.step(inputs) == Flow::Continue
            && self.game.status() == Status::Playing
            && !self.game.was_decisive();
        if !goes_on {
            self.game.restore(&*self.before);
        }
        goes_on
    }
}
