//! What the modifiers that are held make of a key. The systems disagree.

use coilfire_shell::Key;
use winit::keyboard::ModifiersState;

#[derive(Clone, Copy)]
pub struct Modifiers {
    pub held: ModifiersState,
    /// As in `std::env::consts::OS`.
    pub system: &'static str,
}

impl Modifiers {
    fn is_mac(self) -> bool {
        self.system == "macos"
    }

    /// Whether a press must not reach the game. Ctrl fires, so it hides nothing.
    pub fn is_for_the_desktop(self) -> bool {
        self.held.alt_key() || self.held.super_key()
    }

    /// Whether a letter may be a shortcut, such as V for paste.
    pub fn is_shortcut(self) -> bool {
        let held = self.held - ModifiersState::SHIFT;
        held == ModifiersState::CONTROL || self.is_mac() && held == ModifiersState::SUPER
    }

    /// Whether a key's text is meant to be typed. winit does not count AltGr as a modifier.
    pub fn types(self) -> bool {
        let held = self.held - ModifiersState::SHIFT;
        held.is_empty()
            || self.is_mac() && held == ModifiersState::ALT
            || self.system == "windows" && held == ModifiersState::CONTROL | ModifiersState::ALT
    }

    /// macOS keeps F11 for showing the desktop.
    pub fn toggles_full_screen(self, key: Key) -> bool {
        let mac_keys = ModifiersState::CONTROL | ModifiersState::SUPER;
        key == Key::F(11) && !self.is_for_the_desktop()
            || key == Key::Char('f') && self.is_mac() && self.held == mac_keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ModifiersState as Held;

    /// On Linux, macOS and Windows.
    fn on_each(held: Held, test: fn(Modifiers) -> bool) -> [bool; 3] {
        ["linux", "macos", "windows"].map(|system| test(Modifiers { held, system }))
    }

    #[test]
    fn each_system_types_with_its_own_third_level() {
        assert_eq!(on_each(Held::SHIFT, Modifiers::types), [true; 3]);
        assert_eq!(on_each(Held::CONTROL, Modifiers::types), [false; 3]);
        assert_eq!(on_each(Held::ALT | Held::SHIFT, Modifiers::types), [false, true, false]);
        assert_eq!(on_each(Held::ALT | Held::CONTROL, Modifiers::types), [false, false, true]);
    }

    #[test]
    fn a_mac_has_cmd_for_shortcuts_and_for_full_screen() {
        assert_eq!(on_each(Held::CONTROL, Modifiers::is_shortcut), [true; 3]);
        assert_eq!(on_each(Held::SUPER, Modifiers::is_shortcut), [false, true, false]);
        let with_f = |modifiers: Modifiers| modifiers.toggles_full_screen(Key::Char('f'));
        assert_eq!(on_each(Held::SUPER | Held::CONTROL, with_f), [false, true, false]);
    }
}
