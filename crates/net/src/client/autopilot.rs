//! A computer player or a program in this client's seat.

use super::{Prediction, User};
use coilfire_core::{Input, Observer, Playable, controls::Steering};
use coilfire_session::{Forfeit, InputSource};
use std::{task::Poll, time::Duration};

pub struct Autopilot {
    source: Box<dyn InputSource>,
    steering: Steering,
    answer: Option<Input>,
    pub forfeit: Option<Forfeit>,
}

impl Autopilot {
    pub fn new(source: Box<dyn InputSource>, steering: Steering) -> Self {
        Self { source, steering, answer: None, forfeit: None }
    }

    /// Asks for the next input, unless it has one.
    pub fn think(&mut self, game: &dyn Playable) {
        if self.answer.is_none() && self.forfeit.is_none() {
            match self.source.poll(game) {
                Poll::Ready(Ok(input)) => self.answer = Some(input),
                Poll::Ready(Err(cause)) => self.forfeit = Some(cause),
                Poll::Pending => {}
            }
        }
    }
}

/// The autopilot steers, and the user looks on.
pub struct Piloted<'a, U>(pub &'a mut Autopilot, pub &'a mut U);

impl<U> Observer for Piloted<'_, U> {}

impl<U: User> User for Piloted<'_, U> {
    fn input(&mut self, game: &dyn Playable, seat: usize, tick: u64, _: Duration) -> Option<Input> {
        // A person steers on blind while the picture is held. A bot would only repeat itself.
        if game.ticks() != tick {
            return None;
        }
        self.0.think(game);
        let mut input = self.0.answer.take()?;
        // Taps queue, so with one at every tick, a single late one would delay all the rest.
        if self.0.steering == Steering::Tapped && input.heading == game.heading(seat) {
            input.heading = None;
        }
        Some(input)
    }

    fn show(&mut self, prediction: Prediction) {
        self.1.show(prediction);
    }
}
