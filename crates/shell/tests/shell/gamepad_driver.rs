//! A front end that reports gamepads.

use crate::driver::Driver;
use coilfire_shell::{
    Screen,
    gamepad::{Brand, PadButton, PadButtons, PadEvent, PadId, PadState},
    screen::Overlay,
};

impl Driver {
    pub fn report(&mut self, event: PadEvent) -> &mut Self {
        self.shell.handle_gamepad(event, self.now);
        self
    }

    pub fn plug_in(&mut self, id: PadId) -> &mut Self {
        self.plug_in_named(id, "Pad", Brand::Xbox)
    }

    pub fn plug_in_named(&mut self, id: PadId, name: &str, brand: Brand) -> &mut Self {
        self.report(PadEvent::Connected { id, name: name.into(), brand }).hold(id, &[])
    }

    pub fn unplug(&mut self, id: PadId) -> &mut Self {
        self.report(PadEvent::Disconnected(id))
    }

    /// Exactly these are down from now on.
    pub fn hold(&mut self, id: PadId, buttons: &[PadButton]) -> &mut Self {
        let buttons = PadButtons::of(buttons.iter().copied());
        self.report(PadEvent::Changed(id, PadState::new(buttons, [0.0; 2])))
    }

    pub fn push_stick(&mut self, id: PadId, x: f32, y: f32) -> &mut Self {
        self.report(PadEvent::Changed(id, PadState::new(PadButtons::default(), [x, y])))
    }

    /// Down and up again in no time.
    pub fn flick(&mut self, id: PadId, button: PadButton) -> &mut Self {
        self.hold(id, &[button]).hold(id, &[])
    }

    /// Each in turn, slowly enough to make no double press. No time passes once a game runs.
    pub fn pad(&mut self, id: PadId, buttons: &[PadButton]) -> &mut Self {
        for &button in buttons {
            if !self.flick(id, button).shell.is_playing() {
                self.wait_ms(400);
            }
        }
        self
    }

    /// Presses `way` until the button has the focus, and chooses it.
    pub fn choose(&mut self, id: PadId, label: &str, way: PadButton) -> &mut Self {
        for _ in 0..self.buttons().len() {
            if !self.button(label).focused {
                self.flick(id, way);
            }
        }
        assert!(self.button(label).focused, "{way:?} never reaches {label}");
        self.pad(id, &[PadButton::South])
    }

    pub fn focused(&self) -> String {
        self.buttons().into_iter().find(|button| button.focused).unwrap().label
    }

    pub fn hints(&self) -> Vec<String> {
        let hints = match self.shell.screen() {
            Screen::Menu(menu) => menu.hints,
            Screen::List(list) => list.hints,
            Screen::Editor(editor) => editor.hints,
            Screen::Help(help) => help.keys,
            _ => match self.board().overlay {
                Some(Overlay::Waiting { hints, .. }) => hints.concat(),
                Some(Overlay::Watching { hints, .. }) => hints,
                _ => self.board().status.hints,
            },
        };
        hints.iter().map(|hint| format!("{}: {}", hint.keys.join("/"), hint.does)).collect()
    }
}
