use super::{BACK, Outcome, Page, Transition, cycled, keys::KeysPage, list_key, name::NamePage};
use crate::{
    Command, KeyEvent, Screen,
    context::Context,
    screen::{List, Row},
    settings::{FULL_VOLUME, Settings},
};
use coilfire_games::{Catalogue, Entry, RuleOption, ViewOption};

const VOLUME_STEP: i8 = 10;

#[derive(Clone, Copy)]
enum Setting {
    Name,
    Volume,
    Rule(&'static Entry, &'static RuleOption),
    HighContrast,
    ReducedMotion,
    View(&'static Entry, &'static ViewOption),
    Keys,
}

impl Setting {
    /// Its label, its value, and what it does.
    fn describe(self, settings: &Settings) -> (&'static str, String, &'static str) {
        let switch = |on| if on { "On" } else { "Off" }.to_owned();
        match self {
            Self::Name => ("Name", settings.name.clone(), "Your name in the high scores."),
            Self::Volume => ("Volume", format!("{}%", settings.volume), "Of every sound."),
            Self::Rule(game, option) => {
                (option.label, settings.choice(game, option).label.into(), option.about)
            }
            Self::HighContrast => (
                "High contrast",
                switch(settings.high_contrast),
                "Bright pieces and text on black.",
            ),
            Self::ReducedMotion => (
                "Reduced motion",
                switch(settings.reduced_motion),
                "No shakes, sparks or moving menu.",
            ),
            Self::View(game, option) => {
                (option.label, switch(settings.shows(game, option)), option.about)
            }
            Self::Keys => ("Keys", "Change...".into(), "Every key of every player."),
        }
    }

    /// By a step of -1 or 1.
    fn change(self, step: isize, settings: &mut Settings) {
        match self {
            Self::Volume => {
                // It stops at its ends: one step below silence must not be full volume.
                let volume = settings.volume.saturating_add_signed(step as i8 * VOLUME_STEP);
                settings.volume = volume.min(FULL_VOLUME);
            }
            Self::Rule(game, option @ RuleOption { choices, .. }) => {
                let now = choices.iter().position(|own| own == settings.choice(game, option));
                settings
                    .choices
                    .insert(game.id, &choices[cycled(now.unwrap_or(0), step, choices.len())]);
            }
            Self::HighContrast => settings.high_contrast ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::View(game, option) => settings.toggle(game, option),
            Self::Name | Self::Keys => {}
        }
    }
}

pub struct SettingsPage {
    rows: Vec<Setting>,
    focus: usize,
}

impl SettingsPage {
    pub fn new(catalogue: Catalogue) -> Self {
        let mut rows = vec![Setting::Name, Setting::Volume];
        rows.extend(catalogue.rule_options().map(|(game, option)| Setting::Rule(game, option)));
        rows.extend([Setting::HighContrast, Setting::ReducedMotion]);
        rows.extend(catalogue.view_options().map(|(game, option)| Setting::View(game, option)));
        rows.push(Setting::Keys);
        Self { rows, focus: 0 }
    }
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let rows = self.rows.iter().enumerate().map(|(index, setting)| {
            let (label, value, _) = setting.describe(&context.settings);
            let turns = !matches!(setting, Setting::Name | Setting::Keys);
            Row { turns, ..Row::new(index, self.focus, label, [value]) }
        });
        let note = self.rows.get(self.focus).map_or("", |row| row.describe(&context.settings).2);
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
            (Command::Row(_), Some(setting)) => setting.change(1, &mut context.settings),
            (Command::Turn(step), Some(setting)) => setting.change(step, &mut context.settings),
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
