//! What the player is holding down, whichever page saw it go down.
//!
//! A new round or game begins with no input. What is still held is then pressed again.

use crate::{Event, KeyEvent, Stroke};
use coilfire_core::controls::Action;

#[derive(Default)]
pub struct Held(Vec<Event>);

impl Held {
    pub fn note(&mut self, event: Event) {
        let (repeat, stroke) = match event {
            Event::Key(key) => (Event::Key(KeyEvent { stroke: Stroke::Repeat, ..key }), key.stroke),
            // A swipe is never released.
            Event::Action(_, Action::Steer(_), Stroke::Press) => return,
            Event::Action(device, action, stroke) => {
                (Event::Action(device, action, Stroke::Repeat), stroke)
            }
            Event::FocusLost => return self.0.clear(),
            _ => return,
        };
        self.0.retain(|&held| match (held, repeat) {
            (Event::Key(held), Event::Key(key)) => held.position != key.position,
            _ => held != repeat,
        });
        if stroke != Stroke::Release {
            self.0.push(repeat);
        }
    }

    pub fn repeats(&self) -> Vec<Event> {
        self.0.clone()
    }
}
