//! The kernel's codes as the shell's buttons. See its `Documentation/input/gamepad.rst`.

use coilfire_shell::gamepad::{Brand, PadButton, PadButton::*, PadButtons, PadState};
use evdev::{AbsoluteAxisCode as Abs, KeyCode};

/// A gamepad has the first, and a joystick or a pad that its driver takes for one has the second.
const SIGNS_OF_A_PAD: [KeyCode; 2] = [KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER];

/// Whether sysfs's bitmap of keys is a pad's. It is in hexadecimal words, the lowest last.
pub fn lists_a_pad(bitmap: &str) -> bool {
    SIGNS_OF_A_PAD.iter().any(|key| {
        let (word, bit) = (u32::from(key.0) / usize::BITS, u32::from(key.0) % usize::BITS);
        let word = bitmap.split_whitespace().rev().nth(word as usize).unwrap_or_default();
        usize::from_str_radix(word, 16).is_ok_and(|word| word >> bit & 1 == 1)
    })
}

pub struct Axis {
    pub code: Abs,
    pub min: i32,
    pub max: i32,
    pub value: i32,
}

/// What one pad's codes mean, and how they stand.
pub struct Layout {
    brand: Brand,
    axes: Vec<Axis>,
    /// The axes of the left and the right trigger, if those are not buttons.
    triggers: Option<[Abs; 2]>,
    keys: PadButtons,
}

impl Layout {
    /// None for a device that is no pad.
    pub fn new(keys: &[KeyCode], axes: Vec<Axis>, brand: Brand) -> Option<Self> {
        let has = |code| axes.iter().any(|axis| axis.code == code);
        let triggers = if has(Abs::ABS_GAS) {
            Some([Abs::ABS_BRAKE, Abs::ABS_GAS])
        } else {
            // On a pad with no RX, Z and RZ are the right stick.
            let are_triggers = has(Abs::ABS_RX) && !keys.contains(&KeyCode::BTN_TL2);
            Some([Abs::ABS_Z, Abs::ABS_RZ])
                .filter(|_| are_triggers && keys.contains(&KeyCode::BTN_SOUTH))
        };
        let is_pad = SIGNS_OF_A_PAD.iter().any(|key| keys.contains(key));
        is_pad.then_some(Self { brand, axes, triggers, keys: PadButtons::default() })
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        // Sony's and Nintendo's drivers go by place. The others send Xbox's X as BTN_X, which is
        // another name for BTN_NORTH, although that button is in the west.
        let is_by_place = self.brand != Brand::Xbox;
        Some(match key {
            KeyCode::BTN_SOUTH => South,
            KeyCode::BTN_EAST => East,
            KeyCode::BTN_NORTH if is_by_place => North,
            KeyCode::BTN_NORTH => West,
            KeyCode::BTN_WEST if is_by_place => West,
            KeyCode::BTN_WEST => North,
            KeyCode::BTN_TL => LeftBumper,
            KeyCode::BTN_TR => RightBumper,
            KeyCode::BTN_TL2 => LeftTrigger,
            KeyCode::BTN_TR2 => RightTrigger,
            KeyCode::BTN_SELECT => Select,
            KeyCode::BTN_START => Start,
            KeyCode::BTN_THUMBL => LeftStick,
            KeyCode::BTN_THUMBR => RightStick,
            KeyCode::BTN_DPAD_UP => Up,
            KeyCode::BTN_DPAD_DOWN => Down,
            KeyCode::BTN_DPAD_LEFT => Left,
            KeyCode::BTN_DPAD_RIGHT => Right,
            // A joystick's buttons have no places, so they are taken in their order.
            _ => {
                let index = key.0.checked_sub(KeyCode::BTN_TRIGGER.0)?;
                *PadButton::ALL[..Up as usize].get(usize::from(index))?
            }
        })
    }

    pub fn set_key(&mut self, key: KeyCode, is_down: bool) {
        let button = PadButtons::of(self.button(key));
        self.keys = if is_down { self.keys | button } else { self.keys - button };
    }

    pub fn set_axis(&mut self, code: Abs, value: i32) {
        if let Some(axis) = self.axes.iter_mut().find(|axis| axis.code == code) {
            axis.value = value;
        }
    }

    /// From -1 to 1. It is 0 for an axis that the pad lacks, or that has no range.
    fn position(&self, code: Abs) -> f32 {
        let axis = self.axes.iter().find(|axis| axis.code == code && axis.min < axis.max);
        axis.map_or(0.0, |axis| {
            let [min, max, value] = [axis.min, axis.max, axis.value].map(|it| it as f32);
            2.0 * (value - min) / (max - min) - 1.0
        })
    }

    pub fn state(&self) -> PadState {
        let [x, y] = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|hat| self.position(hat));
        let [left, right] = self.triggers.map_or([0.0; 2], |it| it.map(|axis| self.position(axis)));
        let from_axes = [
            (Left, x < -0.5),
            (Right, x > 0.5),
            (Up, y < -0.5),
            (Down, y > 0.5),
            (LeftTrigger, left > 0.0),
            (RightTrigger, right > 0.0),
        ];
        let from_axes = PadButtons::of(from_axes.into_iter().filter(|it| it.1).map(|it| it.0));
        PadState::new(self.keys | from_axes, [Abs::ABS_X, Abs::ABS_Y].map(|it| self.position(it)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(key: KeyCode, axes: &[(Abs, i32, i32)], brand: Brand) -> Option<Layout> {
        let axes = axes.iter().map(|&(code, min, max)| Axis { code, min, max, value: 0 });
        Layout::new(&[key], axes.collect(), brand)
    }

    #[test]
    fn an_xbox_pad_has_its_x_in_the_west_and_axes_for_triggers_and_the_d_pad() {
        let axes = [
            (Abs::ABS_X, -32768, 32767),
            (Abs::ABS_RX, -32768, 32767),
            (Abs::ABS_Z, 0, 255),
            (Abs::ABS_RZ, 0, 255),
            (Abs::ABS_HAT0Y, -1, 1),
        ];
        let mut pad = layout(KeyCode::BTN_SOUTH, &axes, Brand::Xbox).unwrap();
        assert_eq!(pad.state(), PadState::default());
        pad.set_key(KeyCode::BTN_NORTH, true);
        pad.set_axis(Abs::ABS_RZ, 200);
        pad.set_axis(Abs::ABS_HAT0Y, -1);
        pad.set_axis(Abs::ABS_X, -32768);
        assert_eq!(
            pad.state(),
            PadState::new(PadButtons::of([West, RightTrigger, Up]), [-1.0, 0.0])
        );
    }

    #[test]
    fn a_playstation_pad_goes_by_place_and_a_joystick_by_order() {
        let mut pad = layout(KeyCode::BTN_SOUTH, &[], Brand::PlayStation).unwrap();
        pad.set_key(KeyCode::BTN_NORTH, true);
        assert_eq!(pad.state().buttons, PadButtons::of([North]));
        let mut joystick = layout(KeyCode::BTN_TRIGGER, &[], Brand::Xbox).unwrap();
        for key in [KeyCode::BTN_TRIGGER, KeyCode::BTN_BASE4, KeyCode::BTN_DEAD, KeyCode::KEY_A] {
            joystick.set_key(key, true);
        }
        assert_eq!(joystick.state().buttons, PadButtons::of([South, Start]));
    }

    #[test]
    fn an_axis_with_no_range_rests_and_one_beyond_its_range_is_at_its_end() {
        let axes = [(Abs::ABS_X, 5, 5), (Abs::ABS_Y, -1, 1)];
        let mut pad = layout(KeyCode::BTN_SOUTH, &axes, Brand::Xbox).unwrap();
        pad.set_axis(Abs::ABS_X, i32::MAX);
        pad.set_axis(Abs::ABS_Y, i32::MIN);
        assert_eq!(pad.state(), PadState::new(PadButtons::default(), [0.0, -1.0]));
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn a_keyboard_or_a_mouse_is_no_pad() {
        assert!(layout(KeyCode::KEY_A, &[], Brand::Xbox).is_none());
        let bitmaps =
            ["7cdb000000000000 0 0 0 0\n", "fff00000000 0 0 0 0", "1f0000 0 0 0 0", "0", "?"];
        assert_eq!(bitmaps.map(lists_a_pad), [true, true, false, false, false]);
    }
}
