//! Which button does what. All pads share these settings.

use super::{PadButton, PadButton::*, PadButtons};
use coilfire_core::controls::Action;
use coilfire_locale::t;
use std::ops::RangeInclusive;

/// In percent of a stick's way from its middle to its edge.
pub const DEAD_ZONES: RangeInclusive<u8> = 10..=80;

/// What a button is for in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadRole {
    Fire,
    SuperFire,
    Pause,
    Retry,
}

impl PadRole {
    pub const ALL: [Self; 4] = [Self::Fire, Self::SuperFire, Self::Pause, Self::Retry];

    /// Its name in the settings file.
    pub fn id(self) -> &'static str {
        ["fire", "super_fire", "pause", "retry"][self as usize]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Fire => t!("pad-role-fire"),
            Self::SuperFire => t!("pad-role-super-fire"),
            Self::Pause => t!("viewer-pause"),
            Self::Retry => t!("result-retry"),
        }
    }

    pub fn action(self) -> Option<Action> {
        match self {
            Self::Fire => Some(Action::Fire),
            Self::SuperFire => Some(Action::SuperFire),
            Self::Pause | Self::Retry => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PadSettings {
    /// For each of [`PadRole::ALL`], at least one button.
    pub buttons: [PadButtons; 4],
    /// One of [`DEAD_ZONES`].
    pub dead_zone: u8,
    pub rumble: bool,
    /// In menus the east button chooses and the south one goes back, as on Nintendo's consoles.
    pub swap_confirm: bool,
}

impl Default for PadSettings {
    fn default() -> Self {
        let buttons = [
            PadButtons::of([South, RightTrigger]),
            PadButtons::of([West, LeftTrigger]),
            PadButtons::of([Start]),
            PadButtons::of([Select]),
        ];
        Self { buttons, dead_zone: 40, rumble: true, swap_confirm: false }
    }
}

impl PadSettings {
    pub fn buttons(&self, role: PadRole) -> PadButtons {
        self.buttons[role as usize]
    }

    pub fn role(&self, button: PadButton) -> Option<PadRole> {
        PadRole::ALL.into_iter().find(|&role| self.buttons(role).has(button))
    }

    /// Gives `role` this one button. A role that this leaves with none gets the old ones, and is
    /// returned.
    pub fn bind(&mut self, role: PadRole, button: PadButton) -> Option<PadRole> {
        let holder = self.role(button).filter(|&holder| holder != role);
        let new = PadButtons::of([button]);
        let old = std::mem::replace(&mut self.buttons[role as usize], new);
        let left = self.buttons(holder?) - new;
        self.buttons[holder? as usize] = if left.is_empty() { old } else { left };
        holder.filter(|_| left.is_empty())
    }

    /// A button that has two roles.
    pub fn clash(&self) -> Option<PadButton> {
        let roles = |button| self.buttons.iter().filter(|own| own.has(button)).count();
        PadButton::ALL.into_iter().find(|&button| roles(button) > 1)
    }

    /// The button that chooses in a menu.
    pub fn confirm(&self) -> PadButton {
        if self.swap_confirm { East } else { South }
    }

    pub fn back(&self) -> PadButton {
        if self.swap_confirm { South } else { East }
    }
}
