//! What the shell says about keys: on the Help screen, and on a waiting board.

use super::{Next, Page};
use crate::{
    Command, Key, KeyEvent, Keyboard, Screen, Stroke,
    desk::Desk,
    keymap::{Action, KeySet, Role},
    menu::cycled,
    screen::{Button, Help, Hint},
};
use coilfire_games::{Entry, Mode};
use coilfire_scene::{Controls, Presentation};

const ITEMS_A_PAGE: usize = 5;

pub struct HelpPage {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    /// The seats that people have.
    pub people: Vec<usize>,
    /// Which of the items are on show.
    pub page: usize,
}

/// What the keys of `sets` do, each action's keys together.
fn driving_hints(desk: &Desk, sets: &[KeySet]) -> Vec<Hint> {
    let (keymap, presses_only) =
        (&desk.settings.keymap, desk.platform.keyboard == Keyboard::PressesOnly);
    let hint = |action, does| {
        let keys = sets.iter().flat_map(|&set| keymap.keys(Role::Play(set, action)));
        Hint::new(keys.filter(|&&key| key != Key::Ctrl || !presses_only), does)
    };
    let steering = |does| Hint::new(sets.iter().map(|&set| keymap.steering_name(set)), does);
    match presses_only {
        true => vec![
            steering("go"),
            hint(Action::Stop, "stop"),
            hint(Action::Fire, "fire"),
            hint(Action::AutoFire, "auto-fire"),
            hint(Action::SuperFire, "super"),
        ],
        false => vec![
            steering("drive"),
            hint(Action::Fire, "fire"),
            hint(Action::SuperFire, "super-fire"),
        ],
    }
}

fn play_hints(desk: &Desk, game: &Presentation, people: &[usize]) -> Vec<Hint> {
    let sets = KeySet::for_people(game.controls, people.len());
    let steering = |&set| desk.settings.keymap.steering_name(set);
    match (game.controls, people) {
        (Controls::Turning, [] | [_]) => vec![Hint::new(sets.iter().map(steering), "steer")],
        (Controls::Turning, _) => sets
            .iter()
            .zip(people)
            .map(|(set, &seat)| Hint::new([steering(set)], game.player_names[seat]))
            .collect(),
        (Controls::Driving, _) => driving_hints(desk, &sets),
    }
}

/// The keys of the people in these seats, line by line.
pub fn waiting_hints(desk: &Desk, game: &Presentation, people: &[usize]) -> Vec<Vec<Hint>> {
    if game.controls == Controls::Turning || people.len() == 1 {
        return vec![[play_hints(desk, game, people), vec![pause_hint(desk)]].concat()];
    }
    let sets = KeySet::for_people(game.controls, people.len()).into_iter().zip(people);
    let name =
        |seat: usize| Hint { keys: Vec::new(), does: format!("{}:", game.player_names[seat]) };
    sets.map(|(set, &seat)| [vec![name(seat)], driving_hints(desk, &[set])].concat()).collect()
}

fn pause_hint(desk: &Desk) -> Hint {
    Hint::new(desk.settings.keymap.keys(Role::Pause).iter().chain([&Key::Escape]), "pause")
}

impl Page for HelpPage {
    fn title(&self) -> String {
        "Help".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
        let (game, keymap) = (&self.entry.presentation, &desk.settings.keymap);
        let mut keys = play_hints(desk, game, &self.people);
        if (game.controls, desk.platform.keyboard) == (Controls::Driving, Keyboard::PressesOnly) {
            keys.push(Hint::new(["Two at once"], "go diagonally"));
        }
        keys.extend([Hint::new([Key::Space], "start"), pause_hint(desk)]);
        keys.extend(game.has_grid.then(|| Hint::new(keymap.keys(Role::Grid), "grid on or off")));
        keys.push(Hint::new(keymap.keys(Role::Mute), "sound on or off"));
        keys.extend(desk.platform.full_screen_hint());
        if desk.platform.touch {
            keys = match game.controls {
                Controls::Turning => vec![Hint::new(["Swipe"], "steer")],
                Controls::Driving => {
                    vec![Hint::new(["Stick"], "drive"), Hint::new(["Buttons"], "fire, super-fire")]
                }
            };
        }
        let pages = game.items.chunks(ITEMS_A_PAGE);
        Screen::Help(Help {
            title: self.entry.title.into(),
            goal: game.goal,
            mode: format!("{}: {}", self.mode.title, self.mode.about),
            keys,
            page: (pages.len() > 1).then(|| format!("{} of {}", self.page + 1, pages.len())),
            items: pages.clone().nth(self.page).unwrap_or_default(),
            back: Button::new("Back", Command::Back).focused_if(true),
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Desk) -> Option<Command> {
        match event.meaning {
            Key::Left | Key::Up => Some(Command::Turn(-1)),
            Key::Right | Key::Down | Key::Tab => Some(Command::Turn(1)),
            Key::Enter | Key::Space | Key::Escape | Key::F(1) if event.stroke == Stroke::Press => {
                Some(Command::Back)
            }
            _ => None,
        }
    }

    fn run(&mut self, command: Command, _: &mut Desk) -> Next {
        if let Command::Turn(step) = command {
            self.page =
                cycled(self.page, step, self.entry.presentation.items.len().div_ceil(ITEMS_A_PAGE));
        }
        Next::closing_on(command)
    }
}
