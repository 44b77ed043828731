use super::{Next, Page, keys::Keys, list_key, name::Name};
use crate::{
    Command, KeyEvent, Screen,
    desk::Desk,
    menu::cycled,
    screen::{Button, Hint, List, Row},
    settings::{FULL_VOLUME, Settings},
    store::Pace,
    text::capitalised,
};

const VOLUME_STEP: i8 = 10;

struct Setting {
    name: &'static str,
    about: &'static str,
    value: fn(&Settings) -> String,
    change: Change,
}

enum Change {
    /// By a step of -1 or 1.
    Turn(fn(&mut Settings, isize)),
    Open(fn(&Settings) -> Box<dyn Page>),
}

fn on_or_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

const SETTINGS: [Setting; 7] = [
    Setting {
        name: "Name",
        about: "Your name in the high scores.",
        value: |settings| settings.name.clone(),
        change: Change::Open(|settings| Box::new(Name::new(settings))),
    },
    Setting {
        name: "Volume",
        about: "Of every sound.",
        value: |settings| format!("{}%", settings.volume),
        change: Change::Turn(|settings, step| {
            // It stops at its ends: one step below silence must not be full volume.
            let volume = settings.volume.saturating_add_signed(step as i8 * VOLUME_STEP);
            settings.volume = volume.min(FULL_VOLUME);
        }),
    },
    Setting {
        name: "Snake speed",
        about: "From the next game on. Each speed has its own high scores.",
        value: |settings| capitalised(settings.pace.name()),
        change: Change::Turn(|settings, step| {
            settings.pace = Pace::ALL[cycled(settings.pace as usize, step, Pace::ALL.len())]
        }),
    },
    Setting {
        name: "High contrast",
        about: "Bright pieces and text on black.",
        value: |settings| on_or_off(settings.high_contrast),
        change: Change::Turn(|settings, _| settings.high_contrast ^= true),
    },
    Setting {
        name: "Reduced motion",
        about: "No shakes, sparks or moving menu.",
        value: |settings| on_or_off(settings.reduced_motion),
        change: Change::Turn(|settings, _| settings.reduced_motion ^= true),
    },
    Setting {
        name: "Grid",
        about: "On Snake's board.",
        value: |settings| on_or_off(settings.grid),
        change: Change::Turn(|settings, _| settings.grid ^= true),
    },
    Setting {
        name: "Keys",
        about: "Every key of every player.",
        value: |_| "Change...".into(),
        change: Change::Open(|_| Box::new(Keys::default())),
    },
];

#[derive(Default)]
pub struct SettingsPage {
    focus: usize,
}

impl Page for SettingsPage {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
        let rows = SETTINGS.iter().enumerate().map(|(index, setting)| Row {
            turns: matches!(setting.change, Change::Turn(_)),
            ..Row::new(index, self.focus, setting.name, [(setting.value)(&desk.settings)])
        });
        Screen::List(List {
            title: "Settings".into(),
            tab: None,
            columns: &[],
            rows: rows.collect(),
            note: SETTINGS.get(self.focus).map_or("", |setting| setting.about).into(),
            buttons: vec![
                Button::new("Back", Command::Back).focused_if(self.focus == SETTINGS.len()),
            ],
            hints: vec![Hint::new(["←", "→", "Enter"], "change")],
        })
    }

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        list_key(event, &mut self.focus, SETTINGS.len(), &[Command::Back], desk)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        if let Command::Row(row) = command {
            self.focus = row;
        }
        match (command, SETTINGS.get(self.focus).map(|setting| &setting.change)) {
            (Command::Row(_), Some(Change::Open(page))) => return Next::Open(page(&desk.settings)),
            (Command::Row(_), Some(Change::Turn(turn))) => turn(&mut desk.settings, 1),
            (Command::Turn(step), Some(Change::Turn(turn))) => turn(&mut desk.settings, step),
            _ => {}
        }
        Next::closing_on(command)
    }
}
