//! Which pads there are, and which of them have seats.

use super::{Brand, MAX_PADS, PadId, pad::Pad};
use crate::screen::Hint;
use coilfire_core::MAX_SEATS;
use coilfire_core::controls::{Controls, KeySet};
use coilfire_locale::t;
use std::cmp::Reverse;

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
    /// One that leaves makes a gap, so that the others keep their colours.
    pub seated: Vec<Option<usize>>,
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

    /// A pad takes the place of the missing one whose name begins most like its own.
    pub fn connect(&mut self, id: PadId, name: String, brand: Brand) -> Option<usize> {
        let free = (0..self.pads.len()).filter(|&pad| !self.is_plugged_in(pad));
        let likeness = |pad: usize| {
            self.pads[pad].name.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count()
        };
        let best = free.min_by_key(|&pad| (Reverse(likeness(pad)), self.person(pad).is_none()));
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
        self.seated.iter().position(|&own| own == Some(pad))
    }

    /// The pad that a person has, if it is plugged in.
    pub fn pad_of(&self, person: usize) -> Option<usize> {
        self.seated.get(person).copied().flatten().filter(|&pad| self.is_plugged_in(pad))
    }

    /// The first of so many seats that has no pad.
    pub fn free_seat(&self, seats: usize) -> Option<usize> {
        (0..seats).find(|&person| self.pad_of(person).is_none())
    }

    /// Gives a pad the first free seat, which may be one that only a larger mode has.
    pub fn take_seat(&mut self, pad: usize) {
        let Some(person) = self.free_seat(MAX_SEATS) else { return };
        self.seated.iter_mut().for_each(|own| _ = own.take_if(|own| *own == pad));
        self.seated.resize(self.seated.len().max(person + 1), None);
        self.seated[person] = Some(pad);
        self.close_gaps();
    }

    pub fn leave_seat(&mut self, person: usize) {
        self.seated[person] = None;
        self.close_gaps();
    }

    /// Returns whether any seat was freed.
    pub fn unseat_unplugged(&mut self) -> bool {
        let mut has_freed = false;
        for seat in &mut self.seated {
            has_freed |= seat.take_if(|pad| self.pads[*pad].id.is_none()).is_some();
        }
        if has_freed {
            self.close_gaps();
        }
        has_freed
    }

    /// For a seat that is no longer a person's.
    pub fn remove_seat(&mut self, person: usize) {
        self.seated.remove(person);
        self.close_gaps();
    }

    /// Those at the end go, and all do once the party is over.
    fn close_gaps(&mut self) {
        while self.seated.pop_if(|last| last.is_none()).is_some() {}
        if self.seated.iter().flatten().count() == 1 {
            self.seated.retain(Option::is_some);
        }
    }

    /// What each of several people has. The key sets go first to those without a pad, so that
    /// their keys stay the same when a pad is unplugged and its player gets a set too.
    pub fn holders(&self, controls: &Controls, people: usize) -> Vec<Holder> {
        let mut holders = vec![Holder::Nothing; people];
        let mut sets = controls.shared_keys.iter();
        let with_pads = self.seated.len().min(people);
        for person in (with_pads..people).chain(0..with_pads) {
            holders[person] = match self.pad_of(person) {
                Some(pad) => Holder::Pad(pad),
                None => sets.next().map_or(Holder::Nothing, Holder::Keys),
            };
        }
        holders
    }

    /// Invites a pad that is plugged in and has none of so many seats.
    pub fn join_hint(&self, seats: usize) -> Option<Hint> {
        let mut plugged_in = (0..self.pads.len()).filter(|&pad| self.is_plugged_in(pad));
        let idle = plugged_in.find(|&pad| self.person(pad).is_none())?;
        (seats > 1 && self.free_seat(seats).is_some())
            .then(|| Hint::new([Self::label(idle)], t!("pad-hint-join")))
    }

    /// Whose names to show for the buttons; none if the player is not using a pad.
    pub fn brand_in_use(&self) -> Option<Brand> {
        self.last_used.map(|pad| self.pads[pad].brand)
    }

    pub fn label(pad: usize) -> String {
        t!("pad-number", number = pad + 1)
    }
}
