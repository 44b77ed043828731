//! Which pads there are, and which of them have seats.

use super::{Brand, MAX_PADS, PadId, pad::Pad};
use crate::screen::Hint;
use coilfire_core::controls::{Controls, KeySet};
use coilfire_locale::t;

/// What a person steers with, where several share a screen.
#[derive(Clone, Copy)]
pub enum Holder {
    Pad(usize),
    Keys(&'static KeySet),
    Nothing,
}

/// A pad goes by its index here, which it keeps when it is unplugged and comes back.
#[derive(Default)]
pub struct Gamepads {
    pub pads: Vec<Pad>,
    /// The pads that have taken seats. The first has the first person's, and so on, in every mode.
    pub seated: Vec<usize>,
    /// None if the keyboard or a pointer was used since.
    pub last_used: Option<usize>,
}

impl Gamepads {
    pub fn find(&self, id: PadId) -> Option<usize> {
        self.pads.iter().position(|pad| pad.id == Some(id))
    }

    pub fn is_plugged_in(&self, pad: usize) -> bool {
        self.pads[pad].id.is_some()
    }

    /// A pad takes the place of one that is missed: of its own name if there is such a one.
    pub fn connect(&mut self, id: PadId, name: String, brand: Brand) -> Option<usize> {
        let free = (0..self.pads.len()).filter(|&pad| !self.is_plugged_in(pad));
        let best =
            free.min_by_key(|&pad| (self.pads[pad].name != name, self.person(pad).is_none()));
        let index = best.unwrap_or(self.pads.len());
        if index == MAX_PADS {
            return None;
        }
        self.pads.resize_with(self.pads.len().max(index + 1), Pad::default);
        self.pads[index] = Pad::new(Some(id), name, brand);
        Some(index)
    }

    /// It lets go of everything, and keeps its seat.
    pub fn disconnect(&mut self, index: usize) {
        let pad = &mut self.pads[index];
        *pad = Pad::new(None, std::mem::take(&mut pad.name), pad.brand);
        self.last_used.take_if(|last| *last == index);
    }

    /// Which of the people it is, from 0.
    pub fn person(&self, pad: usize) -> Option<usize> {
        self.seated.iter().position(|&own| own == pad)
    }

    /// Gives a pad one of so many seats, if one is free or its pad is unplugged.
    pub fn take_seat(&mut self, pad: usize, seats: usize) -> bool {
        match self.seated.iter().take(seats).position(|&own| !self.is_plugged_in(own)) {
            Some(person) => self.seated[person] = pad,
            None if self.seated.len() < seats => self.seated.push(pad),
            None => return false,
        }
        true
    }

    /// What each of several people has. The key sets go first to those without a pad, so that
    /// their keys stay the same when a pad is unplugged and its player gets a set too.
    pub fn holders(&self, controls: &Controls, people: usize) -> Vec<Holder> {
        let mut holders = vec![Holder::Nothing; people];
        let mut sets = controls.shared_keys.iter();
        let with_pads = self.seated.len().min(people);
        for person in (with_pads..people).chain(0..with_pads) {
            holders[person] = match self.seated.get(person) {
                Some(&pad) if self.is_plugged_in(pad) => Holder::Pad(pad),
                _ => sets.next().map_or(Holder::Nothing, Holder::Keys),
            };
        }
        holders
    }

    /// Invites a pad that is plugged in and has none of so many seats.
    pub fn join_hint(&self, seats: usize) -> Option<Hint> {
        let mut plugged_in = (0..self.pads.len()).filter(|&pad| self.is_plugged_in(pad));
        let idle = plugged_in.find(|&pad| self.person(pad).is_none())?;
        let taken = self.seated.iter().filter(|&&pad| self.is_plugged_in(pad)).count();
        (seats > taken.max(1)).then(|| Hint::new([Self::label(idle)], t!("pad-hint-join")))
    }

    /// Whose names to show for the buttons; none if the player is not using a pad.
    pub fn brand_in_use(&self) -> Option<Brand> {
        self.last_used.map(|pad| self.pads[pad].brand)
    }

    pub fn label(pad: usize) -> String {
        t!("pad-number", number = pad + 1)
    }
}
