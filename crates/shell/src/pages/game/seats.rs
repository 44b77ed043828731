//! Gamepads at a board: who has which seat, and what the board says about it.

use super::GamePage;
use crate::{
    Device,
    context::Context,
    gamepad::{Gamepads, Holder, PadRole, hints},
    pages::help,
    play::Phase,
    screen::{Board, Hint, Overlay},
    selection,
};
use coilfire_core::{SetupError, controls::KeySet};
use coilfire_locale::{t, translate};
use coilfire_session::Player;

impl GamePage {
    /// Whether the players can still change, since nothing has been played.
    fn is_fresh(&self) -> bool {
        self.play.session.game().ticks() == 0 && !self.launch.is_test && self.rival.is_none()
    }

    pub(super) fn seats_for_pads(&self) -> usize {
        match self.play.phase {
            _ if self.play.paused || self.play.people.is_empty() => 0,
            Phase::Waiting if self.is_fresh() => *self.play.session.mode.seats.end(),
            Phase::Waiting => self.play.people.len(),
            _ => 0,
        }
    }

    /// Sets the board up again if the pads need other seats. `in_menu` is who the menu had before.
    pub(super) fn seat_pads(
        &mut self,
        in_menu: &[Player],
        context: &mut Context,
    ) -> Result<(), SetupError> {
        let (session, pads) = (&self.play.session, context.gamepads.seated.len());
        let is_same = |one: &[Player], other: &[Player]| {
            one.iter().map(selection::player_label).eq(other.iter().map(selection::player_label))
        };
        let players = if is_same(session.players(), in_menu) {
            context.selection.current().players.clone()
        } else {
            selection::with_pads(session.players().to_vec(), session.mode, pads)
        };
        if self.is_fresh() && !is_same(session.players(), &players) {
            let setup = session.mode.with_players(self.log().setup.clone(), players.len());
            let play = self.launch.start(setup, &players, context)?;
            *self = Self::new(play, self.launch, None, Some(self), context);
        }
        Ok(())
    }

    /// Empty unless several people play and a pad has a seat.
    fn holders(&self, context: &Context) -> Vec<Holder> {
        let (pads, people) = (&context.gamepads, self.play.people.len());
        if people < 2 || pads.seated.is_empty() {
            return Vec::new();
        }
        pads.holders(self.play.session.controls(), people)
    }

    /// Beside pads, the key sets go to the people who have none.
    pub(super) fn device_of(&self, set: &'static KeySet, context: &Context) -> Option<Device> {
        let holders = self.holders(context);
        if holders.is_empty() {
            return Some(Device::Keys(set.id));
        }
        let has_set = |holder: &Holder| matches!(holder, Holder::Keys(own) if own.id == set.id);
        holders.iter().position(has_set).map(Device::Person)
    }

    /// Names the pads on the board, and their buttons under it.
    pub(super) fn show_pads(&self, board: &mut Board, context: &Context) {
        let (game, pads) = (self.play.session.entry, &context.gamepads);
        let (holders, settings) = (self.holders(context), &context.settings.gamepad);
        let mut key_hints = Vec::new();
        for (&seat, &holder) in self.play.people.iter().zip(&holders) {
            let name = translate(game.presentation.player_name(seat));
            board.params.key_names[seat] = match holder {
                Holder::Pad(pad) => {
                    // Boards for more players name them themselves.
                    if self.play.session.mode.seats.end() == &2 {
                        key_hints.push(Hint::new([Gamepads::label(pad)], name));
                    }
                    Gamepads::label(pad)
                }
                Holder::Keys(set) => {
                    key_hints.push(help::seat_hint(context, game, set, name));
                    context.settings.keymap.steering_name(game, set)
                }
                Holder::Nothing => t!("pad-missing").into(),
            };
        }
        let in_use = pads.brand_in_use();
        if let (Some(pad), &[seat]) = (pads.last_used, &self.play.people[..]) {
            board.params.key_names[seat] = Gamepads::label(pad);
        }
        if let Some(brand) = in_use {
            let hint = |role, does| hints::role_hint(role, does, brand, settings);
            let pauses = if self.launch.is_test { t!("hint-editor") } else { t!("hint-pause") };
            board.status.hints = vec![hint(PadRole::Pause, pauses)];
            board
                .status
                .hints
                .extend(self.is_race().then(|| hint(PadRole::Retry, t!("hint-retry"))));
            if let Some(badge) = board.status.badge.as_mut().filter(|_| board.status.can_skip) {
                badge.text = t!("pad-skip", button = brand.label(settings.confirm()));
            }
        }
        let Some(Overlay::Waiting { prompt, hints: lines, .. }) = &mut board.overlay else {
            return;
        };
        let seated = pads.seated.iter().flatten().next().filter(|_| !holders.is_empty());
        if let Some(brand) = in_use.or(seated.map(|&pad| pads.pads[pad].brand)) {
            let mut line = hints::play_hints(self.play.session.controls(), brand, settings);
            line.extend(if key_hints.is_empty() { board.status.hints.clone() } else { key_hints });
            *lines = vec![line];
        }
        if let Some(brand) = in_use {
            *prompt = t!("pad-start", button = brand.label(settings.confirm()));
        }
        if let Some(line) = lines.last_mut() {
            line.extend(pads.join_hint(self.seats_for_pads()));
        }
    }
}
