//! Gamepads. Threads of their own find them and block on them, and wake the event loop with news.

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod backend;
#[cfg(any(windows, target_os = "macos"))]
#[path = "with_gilrs.rs"]
mod backend;
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
mod backend {
    pub struct Motor;

    impl Motor {
        pub fn shake(&mut self) {}
    }

    pub fn watch(_: super::Reporter) {}
}

use crate::UserEvent;
use backend::Motor;
use coilfire_shell::{
    Shell,
    gamepad::{PadEvent, PadId},
};
use std::{collections::BTreeMap, thread, time::Duration};
use winit::event_loop::EventLoopProxy;

/// News from a pad's thread.
pub enum Report {
    Event(PadEvent),
    /// The pad can rumble.
    Motor(PadId, Motor),
}

/// The way from those threads to the event loop.
#[derive(Clone)]
struct Reporter(EventLoopProxy<UserEvent>);

impl Reporter {
    /// Once the window has closed nobody listens, and the program is about to end.
    fn send(&self, report: Report) {
        let _ = self.0.send_event(UserEvent::Gamepad(report));
    }

    fn event(&self, event: PadEvent) {
        self.send(Report::Event(event));
    }
}

/// Starts to look for pads. If that fails, the game goes on without them.
pub fn watch(event_loop: EventLoopProxy<UserEvent>) {
    let look = move || backend::watch(Reporter(event_loop));
    let _ = thread::Builder::new().name("gamepads".into()).spawn(look);
}

/// The event loop's side.
#[derive(Default)]
pub struct Gamepads {
    motors: BTreeMap<PadId, Motor>,
}

impl Gamepads {
    pub fn receive(&mut self, report: Report, has_focus: bool, shell: &mut Shell, now: Duration) {
        match report {
            Report::Motor(id, motor) => drop(self.motors.insert(id, motor)),
            // Unlike keys, a pad's reports come even while another program has the focus.
            Report::Event(PadEvent::Changed(id, state)) if !has_focus => {
                shell.handle_gamepad(PadEvent::ChangedElsewhere(id, state), now);
            }
            Report::Event(event) => {
                if let PadEvent::Disconnected(id) = event {
                    self.motors.remove(&id);
                }
                shell.handle_gamepad(event, now);
            }
        }
    }

    pub fn rumble(&mut self, shell: &mut Shell) {
        for id in shell.take_rumbles() {
            if let Some(motor) = self.motors.get_mut(&id) {
                motor.shake();
            }
        }
    }
}
