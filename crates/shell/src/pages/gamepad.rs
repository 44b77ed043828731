//! The gamepads' settings.

use super::{Outcome, Page, Transition, list_key};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    gamepad::{Brand, DEAD_ZONES, PadButton, PadButtons, PadRole, PadSettings},
    screen::{Button, List, Row},
};
use coilfire_locale::t;

const DEAD_ZONE_STEP: i8 = 5;

#[derive(Clone, Copy)]
enum Item {
    Role(PadRole),
    Confirm,
    DeadZone,
    Rumble,
}

const ITEMS: [Item; 7] = [
    Item::Role(PadRole::Fire),
    Item::Role(PadRole::SuperFire),
    Item::Role(PadRole::Pause),
    Item::Role(PadRole::Retry),
    Item::Confirm,
    Item::DeadZone,
    Item::Rumble,
];

fn buttons() -> [(&'static str, Command); 2] {
    [(t!("back"), Command::Back), (t!("pad-reset"), Command::Reset)]
}

fn names(buttons: PadButtons, brand: Brand) -> String {
    buttons.iter().map(|button| brand.label(button)).collect::<Vec<_>>().join(" / ")
}

impl Item {
    fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Role(role) => (role.label(), t!("pad-role-about")),
            Self::Confirm => (t!("pad-confirm"), t!("pad-confirm-about")),
            Self::DeadZone => (t!("pad-dead-zone"), t!("pad-dead-zone-about")),
            Self::Rumble => (t!("pad-rumble"), t!("pad-rumble-about")),
        }
    }

    fn value(self, settings: &PadSettings, brand: Brand) -> String {
        match self {
            Self::Role(role) => names(settings.buttons(role), brand),
            Self::Confirm => brand.label(settings.confirm()).into(),
            Self::DeadZone => format!("{}%", settings.dead_zone),
            Self::Rumble if settings.rumble => t!("settings-on").into(),
            Self::Rumble => t!("settings-off").into(),
        }
    }

    /// By a step of -1 or 1.
    fn change(self, step: isize, settings: &mut PadSettings) {
        match self {
            Self::Role(_) => {}
            Self::Confirm => settings.swap_confirm ^= true,
            Self::DeadZone => {
                let size = settings.dead_zone.saturating_add_signed(step as i8 * DEAD_ZONE_STEP);
                settings.dead_zone = size.clamp(*DEAD_ZONES.start(), *DEAD_ZONES.end());
            }
            Self::Rumble => settings.rumble ^= true,
        }
    }
}

#[derive(Default)]
pub struct GamepadPage {
    focus: usize,
    /// The role that gets the next button.
    listening: Option<PadRole>,
}

impl Page for GamepadPage {
    fn title(&self) -> String {
        t!("pad-title").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let pads = &context.gamepads.pads;
        let first = pads.iter().find(|pad| pad.id.is_some()).map(|pad| pad.brand);
        let brand = context.gamepads.brand_in_use().or(first).unwrap_or_default();
        let rows = ITEMS.iter().enumerate().map(|(index, item)| {
            let value = if self.listening.is_some() && index == self.focus {
                t!("pad-press-button").into()
            } else {
                item.value(&context.settings.gamepad, brand)
            };
            let row = Row::new(index, self.focus, item.label_and_about().0, vec![value]);
            Row { turns: !matches!(item, Item::Role(_)), ..row }
        });
        let note = match ITEMS.get(self.focus) {
            _ if first.is_none() => t!("pad-none"),
            _ if self.listening.is_some() => t!("pad-keep-button"),
            item => item.map_or("", |item| item.label_and_about().1),
        };
        let mut list = List::of_values(t!("pad-title"), rows.collect(), self.focus, note);
        list.buttons = Button::row(&buttons(), self.focus.checked_sub(ITEMS.len()));
        if self.listening.is_some() {
            list.hints.clear();
        }
        Screen::List(list)
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        if self.listening.is_none() {
            return list_key(event, &mut self.focus, ITEMS.len(), &buttons(), context);
        }
        if event.stroke == Stroke::Press && event.meaning == Key::Escape {
            self.listening = None;
        }
        None
    }

    fn take_button(&mut self, button: PadButton, context: &mut Context) -> bool {
        let Some(role) = self.listening.take() else { return false };
        if button.direction().is_none()
            && let Some(other) = context.settings.gamepad.bind(role, button)
        {
            let brand = context.gamepads.brand_in_use().unwrap_or_default();
            let buttons = names(context.settings.gamepad.buttons(other), brand);
            context.announce(t!("pad-swapped", role = other.label(), buttons));
        }
        true
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.listening = None;
        if let Command::Row(row) = command {
            self.focus = row;
        }
        let settings = &mut context.settings.gamepad;
        match (command, ITEMS.get(self.focus)) {
            (Command::Row(_), Some(&Item::Role(role))) => self.listening = Some(role),
            (Command::Row(_), Some(item)) => item.change(1, settings),
            (Command::Turn(step), Some(item)) => item.change(step, settings),
            (Command::Reset, _) => *settings = PadSettings::default(),
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
