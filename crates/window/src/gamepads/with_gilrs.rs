//! Pads on Windows and macOS, through `gilrs`, which knows their layouts.

use super::{Report, Reporter};
use coilfire_shell::gamepad::{Brand, PadButtons, PadEvent, PadId, PadState, RUMBLE_TIME};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs};
use std::{collections::BTreeMap, thread, time::Duration};

const RETRY_DELAY: Duration = Duration::from_millis(50);

/// In the order of the shell's buttons. What gilrs calls a trigger is a bumper.
#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub struct Motor(Effect);

impl Motor {
    /// It fails for a pad that cannot rumble.
    fn new(gilrs: &mut Gilrs, pad: GamepadId) -> Option<Self> {
        let length = Ticks::from_ms(RUMBLE_TIME.as_millis() as u32);
        let effect = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: 0xc000 },
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let mut builder = EffectBuilder::new();
        builder.add_effect(effect).repeat(Repeat::For(length)).gamepads(&[pad]);
        builder.finish(gilrs).ok().map(Self)
    }

    pub fn shake(&mut self) {
        let _ = self.0.play();
    }
}

fn id_of(pad: GamepadId) -> PadId {
    usize::from(pad) as PadId
}

fn state_of(pad: Gamepad) -> PadState {
    let bits = BUTTONS.iter().rev().fold(0, |bits, &it| bits << 1 | u16::from(pad.is_pressed(it)));
    // For gilrs, up is positive.
    PadState::new(PadButtons(bits), [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)])
}

fn connect(gilrs: &mut Gilrs, pad: GamepadId, reporter: &Reporter) {
    let (id, own) = (id_of(pad), gilrs.gamepad(pad));
    let brand = Brand::of_vendor(own.vendor_id().unwrap_or_default());
    reporter.event(PadEvent::Connected { id, name: format!("{} {id}", own.name()), brand });
    reporter.event(PadEvent::Changed(id, state_of(own)));
    if let Some(motor) = Motor::new(gilrs, pad) {
        reporter.send(Report::Motor(id, motor));
    }
}

pub(super) fn watch(reporter: Reporter) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut states = BTreeMap::new();
    let present: Vec<_> = gilrs.gamepads().map(|(pad, _)| pad).collect();
    for pad in present {
        states.insert(id_of(pad), PadState::default());
        connect(&mut gilrs, pad, &reporter);
    }
    loop {
        let Some(gilrs::Event { id: pad, event, .. }) = gilrs.next_event_blocking(None) else {
            // It has skipped an event, or its own thread has ended. We must not spin on that.
            thread::sleep(RETRY_DELAY);
            continue;
        };
        let (id, state) = (id_of(pad), state_of(gilrs.gamepad(pad)));
        if event == EventType::Disconnected {
            states.remove(&id);
            reporter.event(PadEvent::Disconnected(id));
            continue;
        }
        match states.insert(id, state) {
            None => connect(&mut gilrs, pad, &reporter),
            Some(before) if before != state => reporter.event(PadEvent::Changed(id, state)),
            Some(_) => {}
        }
    }
}
