//! Which device plays which seat.

use super::{Key, Keyboard, Stroke, buffer::InputBuffer};
use coilfire_core::{
    Direction, Input, Playable,
    controls::{Action, Controls, KeySet},
};
use coilfire_session::Session;
use std::time::Duration;

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The key set with this id.
    Keys(&'static str),
    /// The left half of a screen, which is 0, or the right. A stick and its buttons count as 0.
    Touch(usize),
    /// Whatever the shell has given to this one of the people, from 0, such as a gamepad.
    Person(usize),
}

/// The key sets of so many people, in the order of their seats. One alone may have several.
pub fn key_sets(controls: &Controls, people: usize) -> &'static [KeySet] {
    let shared = controls.shared_keys;
    if people < 2 { controls.solo_keys } else { &shared[..people.min(shared.len())] }
}

/// A device's button has gone down or up, or repeats.
#[derive(Clone, Copy)]
pub struct Press {
    pub device: Device,
    /// Tells apart two keys for one action. None for a finger.
    pub key: Option<Key>,
    pub action: Action,
    pub stroke: Stroke,
}

struct Person {
    seat: usize,
    devices: Vec<Device>,
    buffer: InputBuffer,
}

/// The people in a game, with their devices and what they have pressed.
#[derive(Default)]
pub struct Devices(Vec<Person>);

impl Devices {
    /// Each of `seats` gets a key set and a half of the screen. One alone gets them all.
    pub fn assign(controls: &'static Controls, seats: &[usize], keyboard: Keyboard) -> Self {
        let buffer = InputBuffer::new(controls, keyboard);
        let person = |(index, &seat)| Person {
            seat,
            devices: vec![Device::Person(index)],
            buffer: buffer.clone(),
        };
        let mut people: Vec<_> = seats.iter().enumerate().map(person).collect();
        let keys = key_sets(controls, seats.len()).iter().map(|set| Device::Keys(set.id));
        for (index, device) in
            keys.enumerate().chain([0, 1].map(|half| (half, Device::Touch(half))))
        {
            if let Some(person) = people.get_mut(if seats.len() == 1 { 0 } else { index }) {
                person.devices.push(device);
            }
        }
        Self(people)
    }

    pub fn press(&mut self, press: Press, game: &dyn Playable, now: Duration) {
        if let Some(person) = self.0.iter_mut().find(|own| own.devices.contains(&press.device)) {
            let heading = game.heading(person.seat);
            person.buffer.press(press.key, press.action, press.stroke, heading, now);
        }
    }

    pub fn forget_taps(&mut self) {
        for person in &mut self.0 {
            person.buffer.forget_taps();
        }
    }

    /// Forgets taps of the buttons, and keeps the steering.
    pub fn forget_shots(&mut self) {
        for person in &mut self.0 {
            person.buffer.forget_shots();
        }
    }

    /// One seat's input for the tick that falls at `now`; none if no person has that seat.
    pub fn take_input(&mut self, game: &dyn Playable, seat: usize, now: Duration) -> Option<Input> {
        let person = self.0.iter_mut().find(|person| person.seat == seat)?;
        Some(person.buffer.take_input(game, seat, now))
    }

    /// The heading that this seat's next input would have.
    pub fn intent(&self, seat: usize, now: Duration) -> Option<Direction> {
        self.0.iter().find(|person| person.seat == seat)?.buffer.intent(now)
    }

    /// Gives the session every person's input for the tick that falls at `now`.
    pub fn send_inputs(&mut self, session: &mut Session, now: Duration) {
        for Person { seat, buffer, .. } in &mut self.0 {
            let input = buffer.take_input(session.game(), *seat, now);
            session.set_input(*seat, input);
        }
    }
}
