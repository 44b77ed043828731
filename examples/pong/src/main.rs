//! The whole arcade, with Pong in it. docs/tutorial.md walks through this code.

mod bot;
mod game;
mod view;

use coilfire::plugin::controls::{Action, Controls, KeySet, Steering};
use coilfire::plugin::{Catalogue, Direction::*, Entry, Mode, Presentation};
use game::{Pong, Rules};
use view::{ITEMS, NAMES, PongView};

fn main() -> std::process::ExitCode {
    coilfire::run(Catalogue::default().with(&PONG))
}

static PONG: Entry = Entry::new::<Pong>("pong", "Pong", &[CLASSIC], &CONTROLS, bot::new, LOOK);

const ABOUT: &str = "The first to seven points wins. Play the computer, or give Blue to a friend.";
const CLASSIC: Mode =
    Mode::new("pong", "classic", "Classic", ABOUT, 2..=2, || Box::new(Rules::default()));

const GOAL: &str = "Get the ball past the other paddle. A point scores 100, and a return 10.";
const LOOK: Presentation = Presentation::new::<PongView>("Don't miss", GOAL, ITEMS, &NAMES);

static CONTROLS: Controls =
    Controls::new(&[Up, Down], Steering::Held, "move").with_keys(&[WS, ARROWS], &[WS, ARROWS]);
const WS: KeySet = KeySet::new("green", "Green paddle", &keys("W", "S", "D"));
const ARROWS: KeySet = KeySet::new("blue", "Blue paddle", &keys("Up", "Down", "Left"));

/// `stop` is for terminals that cannot tell when a key is let go.
const fn keys<'a>(up: &'a str, down: &'a str, stop: &'a str) -> [(Action, &'a str); 3] {
    [(Action::Steer(Up), up), (Action::Steer(Down), down), (Action::Stop, stop)]
}
