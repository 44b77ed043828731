//! The person at this copy: what they press, and what they see of a match.

use crate::{
    Keyboard, Stroke,
    input::{Devices, Press},
    loader::new_view,
};
use coilfire_core::{
    Flow, Input, Observer, Playable,
    controls::{Action, Controls, Steering},
};
use coilfire_net::{Prediction, User};
use coilfire_scene::PredictedView;
use coilfire_session::Session;
use std::time::Duration;

/// So many are never heard at once. More come only from ticks that are being caught up on.
const MAX_CUES: usize = 64;

#[derive(Default)]
pub struct LocalPlayer {
    pub view: Option<PredictedView>,
    pub devices: Devices,
    /// What the devices were assigned for.
    assignment: Option<(usize, Keyboard)>,
    /// Whether a match or a setup has begun since this was last cleared.
    pub has_begun: bool,
    pub now: Duration,
}

impl LocalPlayer {
    /// Gives this seat every device, unless it has them.
    pub fn take_seat(
        &mut self,
        controls: &'static Controls,
        seat: Option<usize>,
        keyboard: Keyboard,
    ) {
        let assignment = seat.map(|seat| (seat, keyboard));
        if std::mem::replace(&mut self.assignment, assignment) != assignment {
            self.devices = Devices::assign(controls, seat.as_slice(), keyboard);
        }
    }

    pub fn release_keys(&mut self) {
        self.assignment = None;
        self.devices = Devices::default();
    }

    /// During a countdown only the last turn counts, so that the player can think again.
    pub fn press(&mut self, press: Press, controls: &'static Controls, is_counting: bool) {
        let is_tap = controls.steering == Steering::Tapped && press.stroke == Stroke::Press;
        let is_turn = is_tap && matches!(press.action, Action::Steer(_));
        if let Some((seat, keyboard)) = self.assignment.filter(|_| is_counting && is_turn) {
            self.devices = Devices::assign(controls, &[seat], keyboard);
        }
        if let Some(view) = &self.view {
            self.devices.press(press, view.board().game, self.now);
        }
    }
}

impl Observer for LocalPlayer {
    fn before_tick(&mut self, game: &dyn Playable) {
        if let Some(view) = &mut self.view {
            view.before_tick(game);
        }
    }

    fn after_tick(&mut self, game: &dyn Playable, flow: Flow) {
        if let Some(view) = &mut self.view {
            if view.cues.len() > MAX_CUES {
                view.cues.clear();
            }
            view.after_tick(game, flow);
        }
        if flow == Flow::RoundOver {
            self.release_keys();
        }
    }
}

impl User for LocalPlayer {
    fn begin(&mut self, session: &Session) {
        self.view = Some(PredictedView::new(new_view(session), session.game()));
        self.has_begun = true;
        self.release_keys();
    }

    fn input(&mut self, game: &dyn Playable, seat: usize, _: u64, age: Duration) -> Option<Input> {
        self.devices.take_input(game, seat, self.now.saturating_sub(age))
    }

    fn show(&mut self, Prediction { before, after, confirmed, age }: Prediction) {
        if let Some(view) = &mut self.view {
            view.predict(before, after, confirmed, age);
        }
    }

    fn rewind(&mut self, confirmed: &dyn Playable) {
        if let Some(view) = &mut self.view {
            view.rewind(confirmed);
        }
    }
}
