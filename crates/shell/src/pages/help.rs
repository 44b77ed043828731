//! What the shell says about keys: on the Help screen, and on a waiting board.

use super::{Next, Page};
use crate::{
    Command, Key, KeyEvent, Keyboard, Screen, Stroke,
    desk::Desk,
    keymap::{Action, KeySet, Role},
    screen::{Button, Help, Hint},
};
use coilfire_games::{Entry, Mode};
use coilfire_scene::{Controls, Presentation};

pub struct HelpPage {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    /// The seats that people have.
    pub people: Vec<usize>,
}

/// The keys of the people in these seats.
pub fn play_hints(desk: &Desk, game: &Presentation, people: &[usize]) -> Vec<Hint> {
    let (keymap, sets) = (&desk.settings.keymap, KeySet::for_people(game.controls, people.len()));
    let steering = |&set| keymap.steering_name(set);
    let keys = |action| keymap.keys(Role::Play(sets[0], action));
    match (game.controls, people, desk.platform.keyboard) {
        (_, [], _) => Vec::new(),
        (Controls::Turning, [_], _) => vec![Hint::new(sets.iter().map(steering), "steer")],
        (Controls::Turning, ..) => sets
            .iter()
            .zip(people)
            .map(|(set, &seat)| Hint::new([steering(set)], game.player_names[seat]))
            .collect(),
        (Controls::Driving, _, Keyboard::PressesOnly) => vec![
            Hint::new([steering(&sets[0])], "go"),
            Hint::new(keys(Action::Stop), "stop"),
            Hint::new(keys(Action::Fire).iter().filter(|&&key| key != Key::Ctrl), "fire"),
            Hint::new(keys(Action::AutoFire), "auto-fire"),
            Hint::new(keys(Action::SuperFire), "super"),
        ],
        (Controls::Driving, _, Keyboard::Full) => vec![
            Hint::new([steering(&sets[0])], "drive"),
            Hint::new(keys(Action::Fire), "fire"),
            Hint::new(keys(Action::SuperFire), "super-fire"),
        ],
    }
}

pub fn pause_hint(desk: &Desk) -> Hint {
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
        Screen::Help(Help {
            title: self.entry.title.into(),
            goal: game.goal,
            mode: format!("{}: {}", self.mode.title, self.mode.about),
            keys,
            items: game.items,
            back: Button::new("Back", Command::Back).focused_if(true),
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Desk) -> Option<Command> {
        let leaves = matches!(event.meaning, Key::Enter | Key::Space | Key::Escape | Key::F(1));
        (leaves && event.stroke == Stroke::Press).then_some(Command::Back)
    }

    fn run(&mut self, command: Command, _: &mut Desk) -> Next {
        Next::closing_on(command)
    }
}
