//! From one player's keys to one input a tick.

mod latch;
mod stick;
mod trigger;
mod turns;

use crate::{Key, Keyboard, Stroke, keymap::Action};
use coilfire_core::{Direction, Input};
use coilfire_scene::{Controls, Seat};
use latch::Latch;
use std::time::Duration;
use stick::Stick;
use trigger::Trigger;
use turns::TurnQueue;

#[derive(Clone, Debug)]
enum Steering {
    Turns(TurnQueue),
    Stick(Stick),
    Latch(Latch),
}

#[derive(Clone, Debug)]
pub struct Pad {
    steering: Steering,
    trigger: Trigger,
}

impl Pad {
    /// A pad with no key down and nothing queued.
    pub fn new(controls: Controls, keyboard: Keyboard) -> Self {
        let steering = match (controls, keyboard) {
            (Controls::Turning, _) => Steering::Turns(TurnQueue::default()),
            (Controls::Driving, Keyboard::Full) => Steering::Stick(Stick::default()),
            (Controls::Driving, Keyboard::PressesOnly) => Steering::Latch(Latch::default()),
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
            (Action::Steer(way), Steering::Latch(latch)) => latch.steer(way, stroke, now),
            (Action::Stop, Steering::Latch(latch)) => latch.stop(),
            (Action::Fire, Steering::Latch(_)) => self.trigger.tap(),
            (Action::AutoFire, Steering::Latch(_)) if stroke == Stroke::Press => {
                self.trigger.toggle_auto()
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
        match &mut self.steering {
            Steering::Turns(_) => {}
            Steering::Stick(stick) => stick.forget_taps(),
            Steering::Latch(latch) => *latch = Latch::default(),
        }
    }

    /// The heading that the next input would have.
    pub fn intent(&self, now: Duration) -> Option<Direction> {
        match &self.steering {
            Steering::Turns(queue) => queue.peek(),
            Steering::Stick(stick) => stick.heading(now),
            Steering::Latch(latch) => latch.heading(now),
        }
    }

    /// The input for the tick that falls at `now`.
    pub fn take_input(&mut self, seat: Seat, now: Duration) -> Input {
        let heading = self.intent(now);
        match &mut self.steering {
            Steering::Turns(queue) => queue.pop(),
            Steering::Stick(stick) => stick.spend_taps(),
            Steering::Latch(latch) => latch.spend_tap(),
        }
        self.trigger.add_to(Input::toward(heading), seat)
    }
}
