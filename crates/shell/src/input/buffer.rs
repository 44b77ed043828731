//! From one person's presses to one input a tick.

use super::{
    Key, Keyboard, Stroke, latch::Latch, stick::Stick, trigger::Trigger, turns::TurnQueue,
};
use coilfire_core::{
    Direction, Input, Playable,
    controls::{Action, Controls, Steering},
};
use std::time::Duration;

#[derive(Clone, Debug)]
enum Steerer {
    Turns(TurnQueue),
    Stick(Stick),
    Latch(Latch),
}

#[derive(Clone, Debug)]
pub struct InputBuffer {
    directions: &'static [Direction],
    presses_only: bool,
    steerer: Steerer,
    trigger: Trigger,
}

impl InputBuffer {
    /// With no key down and nothing queued.
    pub fn new(controls: &Controls, keyboard: Keyboard) -> Self {
        let presses_only = keyboard == Keyboard::PressesOnly;
        let steerer = match controls.steering {
            Steering::Tapped => Steerer::Turns(TurnQueue::default()),
            Steering::Held if presses_only => Steerer::Latch(Latch::new(controls.has_diagonals())),
            Steering::Held => Steerer::Stick(Stick::new(controls.has_diagonals())),
        };
        Self { directions: controls.directions, presses_only, steerer, trigger: Trigger::default() }
    }

    /// `heading` is where the person's piece is going.
    pub fn press(
        &mut self,
        key: Option<Key>,
        action: Action,
        stroke: Stroke,
        heading: Option<Direction>,
        now: Duration,
    ) {
        let pressed = stroke == Stroke::Press;
        match (action, &mut self.steerer) {
            (Action::Steer(way), _) if !self.directions.contains(&way) => {}
            (Action::Steer(way), Steerer::Turns(queue)) if pressed => queue.push(way, heading),
            (Action::Steer(way), Steerer::Stick(stick)) if stroke == Stroke::Release => {
                stick.release(key, way, now);
            }
            (Action::Steer(way), Steerer::Stick(stick)) => stick.press(key, way),
            (Action::Steer(way), Steerer::Latch(latch)) => latch.steer(way, stroke, now),
            (Action::Stop, Steerer::Latch(latch)) => latch.stop(),
            (Action::Fire, _) if self.presses_only => self.trigger.tap(),
            (Action::Fire, _) => self.trigger.fire(key, stroke),
            (Action::AutoFire, _) if pressed && self.presses_only => self.trigger.toggle_auto(),
            (Action::SuperFire, _) if pressed => self.trigger.super_fire(),
            _ => {}
        }
    }

    pub fn forget_shots(&mut self) {
        self.trigger.forget_taps();
    }

    /// Forgets taps from before the game began, and keeps the keys that are still down.
    pub fn forget_taps(&mut self) {
        self.trigger.forget_taps();
        match &mut self.steerer {
            Steerer::Turns(_) => {}
            Steerer::Stick(stick) => stick.forget_taps(),
            Steerer::Latch(latch) => {
                latch.stop();
                latch.spend_tap();
            }
        }
    }

    /// The heading that the next input would have.
    pub fn intent(&self, now: Duration) -> Option<Direction> {
        match &self.steerer {
            Steerer::Turns(queue) => queue.peek(),
            Steerer::Stick(stick) => stick.heading(now),
            Steerer::Latch(latch) => latch.heading(now),
        }
    }

    /// The input for the tick that falls at `now`.
    pub fn take_input(&mut self, game: &dyn Playable, seat: usize, now: Duration) -> Input {
        let heading = self.intent(now);
        match &mut self.steerer {
            Steerer::Turns(queue) => queue.pop(),
            Steerer::Stick(stick) => stick.spend_taps(),
            Steerer::Latch(latch) => latch.spend_tap(),
        }
        self.trigger.add_to(Input::toward(heading), game, seat)
    }
}
