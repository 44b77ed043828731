use super::{
    BACK, Outcome, Page, Transition, cycled,
    keys::KeysPage,
    list_key,
    name::{AddressPage, NamePage},
};
use crate::{
    Command, KeyEvent, Screen,
    awards::{Look, SKINS, THEMES},
    context::Context,
    screen::{List, Row},
    settings::{FULL_VOLUME, Setting},
};
use coilfire_games::RuleOption;

const VOLUME_STEP: i8 = 10;

impl Setting {
    fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => ("Name", "Your name in the high scores."),
            Self::Volume => ("Volume", "Of every sound."),
            Self::Rule(_, option) => (option.label, option.about),
            Self::HighContrast => ("High contrast", "Bright pieces and text on black."),
            Self::ReducedMotion => ("Reduced motion", "No shakes, sparks or moving menu."),
            Self::View(_, option) => (option.label, option.about),
            Self::Ghost => ("Ghost", "Your best run on the same board, or a challenger's."),
            Self::Skin => {
                ("Skin", "Of your snake and your tank, when alone. Trophies unlock more.")
            }
            Self::Theme => ("Theme", "Trophies unlock a green LCD."),
            Self::PageAddress => ("Page address", "Where the links that you share point."),
            Self::Keys => ("Keys", "Every key of every player."),
        }
    }

    fn value(self, context: &Context) -> String {
        let settings = &context.settings;
        let switch = |on| if on { "On" } else { "Off" }.to_owned();
        match self {
            Self::Name => settings.name.clone(),
            Self::Volume => format!("{}%", settings.volume),
            Self::Rule(game, option) => settings.choice(game, option).label.into(),
            Self::HighContrast => switch(settings.high_contrast),
            Self::ReducedMotion => switch(settings.reduced_motion),
            Self::View(game, option) => switch(settings.shows(game, option)),
            Self::Ghost => switch(settings.ghost),
            Self::Skin => SKINS[context.skin()].label.into(),
            Self::Theme => THEMES[context.theme()].label.into(),
            Self::PageAddress if settings.page_address.is_empty() => "None".into(),
            Self::Keys | Self::PageAddress => "Change...".into(),
        }
    }

    /// By a step of -1 or 1.
    fn change(self, step: isize, context: &mut Context) {
        let next = |looks: &[Look], index| {
            let unlocked = looks.partition_point(|look| look.trophies <= context.trophies.len());
            cycled(index, step, unlocked)
        };
        let (skin, theme) = (next(SKINS, context.skin()), next(THEMES, context.theme()));
        let settings = &mut context.settings;
        match self {
            Self::Volume => {
                // It stops at its ends: one step below silence must not be full volume.
                let volume = settings.volume.saturating_add_signed(step as i8 * VOLUME_STEP);
                settings.volume = volume.min(FULL_VOLUME);
            }
            Self::Rule(game, option @ RuleOption { choices, .. }) => {
                let now = choices.iter().position(|own| own == settings.choice(game, option));
                let next = cycled(now.unwrap_or(0), step, choices.len());
                settings.choices.insert(game.id, &choices[next]);
            }
            Self::HighContrast => settings.high_contrast ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::View(game, option) => settings.toggle(game, option),
            Self::Ghost => settings.ghost ^= true,
            Self::Skin => settings.skin = skin,
            Self::Theme => settings.theme = theme,
            Self::Name | Self::Keys | Self::PageAddress => {}
        }
    }
}

pub struct SettingsPage {
    rows: Vec<Setting>,
    focus: usize,
}

impl SettingsPage {
    pub fn new(context: &Context) -> Self {
        let mut rows = Setting::all(context.catalogue);
        // A page's links point to itself.
        rows.retain(|row| {
            !matches!(row, Setting::PageAddress) || context.sharing.own_address().is_none()
        });
        Self { rows, focus: 0 }
    }
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let rows = self.rows.iter().enumerate().map(|(index, setting)| {
            let (label, value) = (setting.label_and_about().0, setting.value(context));
            let turns = !matches!(setting, Setting::Name | Setting::Keys | Setting::PageAddress);
            Row { turns, ..Row::new(index, self.focus, label, vec![value]) }
        });
        let note = self.rows.get(self.focus).map_or("", |row| row.label_and_about().1);
        Screen::List(List::of_values("Settings", rows.collect(), self.focus, note))
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, self.rows.len(), &BACK, context)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let Command::Row(row) = command {
            self.focus = row;
        }
        match (command, self.rows.get(self.focus)) {
            (Command::Row(_), Some(Setting::Name)) => {
                return Transition::push(NamePage::new(&context.settings));
            }
            (Command::Row(_), Some(Setting::Keys)) => return Transition::push(KeysPage::default()),
            (Command::Row(_), Some(Setting::PageAddress)) => {
                return Transition::push(AddressPage::new(&context.settings));
            }
            (Command::Row(_), Some(setting)) => setting.change(1, context),
            (Command::Turn(step), Some(setting)) => setting.change(step, context),
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
