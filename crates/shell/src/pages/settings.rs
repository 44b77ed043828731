use super::{
    Outcome, Page, Transition, back_button, cycled,
    gamepad::GamepadPage,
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
use coilfire_locale::{Language, t, translate};

const VOLUME_STEP: i8 = 10;

impl Setting {
    fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => (t!("name"), t!("settings-your-name-in-high")),
            Self::Volume => (t!("settings-volume"), t!("settings-of-every-sound")),
            Self::Language => (t!("settings-language"), t!("settings-language-about")),
            Self::Rule(_, option) => (translate(option.label), translate(option.about)),
            Self::HighContrast => {
                (t!("settings-high-contrast"), t!("settings-bright-pieces-and-text"))
            }
            Self::ReducedMotion => {
                (t!("settings-reduced-motion"), t!("settings-no-shakes-sparks-or"))
            }
            Self::View(_, option) => (translate(option.label), translate(option.about)),
            Self::Ghost => (t!("settings-ghost"), t!("settings-your-best-run-on")),
            Self::Skin => (t!("settings-skin"), t!("settings-of-your-snake-and")),
            Self::Theme => (t!("settings-theme"), t!("settings-trophies-unlock-green-lcd")),
            Self::PageAddress => (t!("settings-page-address"), t!("settings-where-links-that-you")),
            Self::Keys => (t!("keys"), t!("settings-every-key-of-every")),
            Self::Gamepad => (t!("pad-title"), t!("pad-about")),
        }
    }

    fn value(self, context: &Context) -> String {
        let settings = &context.settings;
        let switch = |on| if on { t!("settings-on") } else { t!("settings-off") }.to_owned();
        match self {
            Self::Name => settings.name.clone(),
            Self::Language => {
                settings.language.map_or(t!("settings-language-system"), Language::name).into()
            }
            Self::Volume => format!("{}%", settings.volume),
            Self::Rule(game, option) => translate(settings.choice(game, option).label).into(),
            Self::HighContrast => switch(settings.high_contrast),
            Self::ReducedMotion => switch(settings.reduced_motion),
            Self::View(game, option) => switch(settings.shows(game, option)),
            Self::Ghost => switch(settings.ghost),
            Self::Skin => translate(SKINS[context.skin()].label).into(),
            Self::Theme => translate(THEMES[context.theme()].label).into(),
            Self::PageAddress if settings.page_address.is_empty() => t!("settings-none").into(),
            Self::Keys | Self::Gamepad | Self::PageAddress => t!("settings-change").into(),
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
            Self::Language => {
                let all: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
                let now = all.iter().position(|&own| own == settings.language);
                settings.language = all[cycled(now.unwrap_or(0), step, all.len())];
            }
            Self::HighContrast => settings.high_contrast ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::View(game, option) => settings.toggle(game, option),
            Self::Ghost => settings.ghost ^= true,
            Self::Skin => settings.skin = skin,
            Self::Theme => settings.theme = theme,
            Self::Name | Self::Keys | Self::Gamepad | Self::PageAddress => {}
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
        rows.retain(|row| !matches!(row, Setting::Gamepad) || context.platform.gamepads);
        Self { rows, focus: 0 }
    }
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        t!("settings").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let rows = self.rows.iter().enumerate().map(|(index, setting)| {
            let (label, value) = (setting.label_and_about().0, setting.value(context));
            let turns = !matches!(
                setting,
                Setting::Name | Setting::Keys | Setting::Gamepad | Setting::PageAddress
            );
            Row { turns, ..Row::new(index, self.focus, label, vec![value]) }
        });
        let note = self.rows.get(self.focus).map_or("", |row| row.label_and_about().1);
        Screen::List(List::of_values(t!("settings"), rows.collect(), self.focus, note))
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, self.rows.len(), &back_button(), context)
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
            (Command::Row(_), Some(Setting::Gamepad)) => {
                return Transition::push(GamepadPage::default());
            }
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
