//! Pads come and go, take seats, and shake.

use super::Shell;
use crate::{
    Command, Screen,
    gamepad::{Brand, Gamepads, PadButton, PadId},
    sounds, text,
};
use coilfire_locale::t;

const MAX_PAD_NAME_LENGTH: usize = 200;

impl Shell {
    /// The pads that should shake now, for [`RUMBLE_TIME`](crate::gamepad::RUMBLE_TIME).
    pub fn take_rumbles(&mut self) -> Vec<PadId> {
        std::mem::take(&mut self.rumbles)
    }

    pub(super) fn plug_in(&mut self, id: PadId, name: String, brand: Brand) {
        // A front end may have missed that the last pad with this id has gone.
        self.unplug(id);
        let pads = &mut self.context.gamepads;
        let pad = pads.connect(id, text::printable(&name, MAX_PAD_NAME_LENGTH), brand);
        if let Some(pad) = pad.filter(|&pad| pads.person(pad).is_some()) {
            self.context.announce(t!("pad-is-back", pad = Gamepads::label(pad)));
        }
    }

    pub(super) fn unplug(&mut self, id: PadId) {
        let Some(pad) = self.context.gamepads.find(id) else { return };
        let was_in_use = self.own_seats().iter().any(|&seat| self.pad_of(seat) == Some(pad));
        self.context.gamepads.disconnect(pad);
        if was_in_use {
            if self.top().live_game().is_some() {
                self.run(Some(Command::Pause));
            }
            self.context.announce(t!("pad-is-unplugged", pad = Gamepads::label(pad)));
        }
    }

    /// The seats of the people at this screen, while it shows their game.
    fn own_seats(&self) -> Vec<usize> {
        let Screen::Board(board) = self.screen() else { return Vec::new() };
        board.params.own_seats
    }

    fn pad_of(&self, seat: usize) -> Option<usize> {
        let (seats, pads) = (self.own_seats(), &self.context.gamepads);
        let person = seats.iter().position(|&own| own == seat)?;
        if seats.len() == 1 { pads.last_used } else { pads.pad_of(person) }
    }

    /// Shakes the pads of those whom the cues from `first` on have hit.
    pub(super) fn feel_cues(&mut self, first: usize) {
        let seats = self.context.cues.iter().skip(first).filter_map(|cue| cue.felt_by);
        let pads: Vec<_> = seats.filter_map(|seat| self.pad_of(seat)).collect();
        for pad in pads {
            self.rumble(pad);
        }
    }

    fn rumble(&mut self, pad: usize) {
        let id = self.context.gamepads.pads[pad].id.filter(|id| !self.rumbles.contains(id));
        self.rumbles.extend(id.filter(|_| self.context.settings.gamepad.rumble));
    }

    /// Lets a pad take a seat or leave it. Returns whether that is all that the press should do.
    pub(super) fn change_seats(&mut self, pad: usize, button: PadButton) -> bool {
        let seats = self.top().seats_on_offer(&self.context);
        let people = self.live_controls().map(|(_, people)| people);
        let is_alone = people.map_or(self.game().is_none(), |people| people == 1);
        let goes_back = button == self.context.settings.gamepad.back();
        let pads = &mut self.context.gamepads;
        let has_room = pads.free_seat(seats).is_some();
        match pads.person(pad).filter(|&person| person < seats || !has_room) {
            // The first pad needs no ceremony, where it takes nobody's keys away.
            None if pads.seated.is_empty() && is_alone => {
                pads.take_seat(pad);
                self.seats_changed();
                return false;
            }
            _ if seats < 2 => return false,
            Some(person) if goes_back && pads.seated.len() > 1 => pads.leave_seat(person),
            // A pad that is only being picked up must not start the game.
            None if button.direction().is_some() => return people.is_some(),
            None if !goes_back => {
                pads.take_seat(pad);
                self.rumble(pad);
                if !has_room {
                    self.context.announce(t!("pad-no-seat", pad = Gamepads::label(pad), seats));
                }
            }
            _ => return false,
        }
        let now = self.context.clock.now();
        self.context.gamepads.pads[pad].note_press(button, None, now);
        self.context.cues.push(sounds::MOVE.cue());
        self.seats_changed();
        true
    }

    /// Away from a game, nobody waits for a pad that is unplugged.
    pub(super) fn free_unplugged_seats(&mut self) {
        if self.game().is_none() && self.context.gamepads.unseat_unplugged() {
            self.seats_changed();
        }
    }

    fn seats_changed(&mut self) {
        let (page, context) = self.top_mut();
        let before = context.selection.current().players.clone();
        context.selection.set_pads(context.gamepads.seated.len());
        if let Err(error) = page.follow_seats(&before, context) {
            context.announce(error);
        }
    }
}
