//! From one player's keys to one input a tick.

mod stick;
mod trigger;
mod turns;

use crate::{Key, Stroke, keymap::Action};
use coilfire_core::{Direction, Input};
use coilfire_scene::{Controls, Seat};
use std::time::Duration;
use stick::Stick;
use trigger::Trigger;
use turns::TurnQueue;

#[derive(Clone, Debug)]
enum Steering {
    Turns(TurnQueue),
    Stick(Stick),
}

#[derive(Clone, Debug)]
pub struct Pad {
    steering: Steering,
    trigger: Trigger,
}

impl Pad {
    /// A pad with no key down and nothing queued.
    pub fn new(controls: Controls) -> Self {
        let steering = match controls {
            Controls::Turning => Steering::Turns(TurnQueue::default()),
            Controls::Driving => Steering::Stick(Stick::default()),
        };
        Self { steering, trigger: Trigger::default() }
    }

    pub fn key(&mut self, key: Key, action: Action, stroke: Stroke, seat: Seat, now: Duration) {
        match (action, &mut self.steering) {
            (Action::Steer(way), Steering::Turns(queue)) if stroke == Stroke::Press => {
                queue.push(way, seat.heading);
            }
            (Action::Steer(way), Steering::Stick(stick)) if stroke != Stroke::Release => {
                stick.press(key, way);
            }
            (Action::Fire, _) => self.trigger.fire(key, stroke),
            (Action::SuperFire, _) if stroke == Stroke::Press => self.trigger.super_fire(),
            (Action::Steer(_), Steering::Stick(stick)) => stick.release(key, now),
            _ => {}
        }
    }

    /// Forgets taps from before the game began, and keeps the keys that are still down.
    pub fn forget_taps(&mut self) {
        self.trigger.forget_taps();
        if let Steering::Stick(stick) = &mut self.steering {
            stick.forget_taps();
        }
    }

    /// The heading that the next input would have.
    pub fn intent(&self, now: Duration) -> Option<Direction> {
        match &self.steering {
            Steering::Turns(queue) => queue.peek(),
            Steering::Stick(stick) => stick.heading(now),
        }
    }

    /// The input for the tick that falls at `now`.
    pub fn take_input(&mut self, seat: Seat, now: Duration) -> Input {
        let heading = self.intent(now);
        match &mut self.steering {
            Steering::Turns(queue) => queue.pop(),
            Steering::Stick(stick) => stick.spend_taps(),
        }
        self.trigger.add_to(Input::toward(heading), seat)
    }
}
