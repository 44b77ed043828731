//! A game that is not built in, with eight seats, held steering, a button and options of its own.

use crate::{driver::Driver, home::Home};
use coilfire_core::{
    Direction::{self, Down, Left, Right, Up},
    Game, Input, Playable, Point, Setup, SetupError, Status,
    controls::{Action, Button, Controls, KeySet, Steering},
};
use coilfire_games::{Bot, Catalogue, Entry, Mode, Presentation, ViewOption};
use coilfire_scene::{
    Color, Cue, FrameParams, Scene, Sketch, TextRoom, TextScreen, Vec2, Verdict, View,
};
use coilfire_shell::Key;
use std::time::Duration;

coilfire_core::rules! {
    pub struct Rules {
        /// How many play.
        players: u32 = 8, 1..=8;
    }
}

/// It remembers the last tick's inputs, and scores a point for each shot.
#[derive(Clone, Default)]
struct Echo {
    ticks: u64,
    inputs: Vec<Input>,
    shots: [u32; 8],
}

impl Game for Echo {
    fn tick(&mut self, inputs: &[Input]) {
        self.ticks += 1;
        self.inputs = inputs.into();
        for (shots, input) in self.shots.iter_mut().zip(inputs) {
            *shots += u32::from(input.fire);
        }
    }
    fn tick_length(&self) -> Duration {
        Duration::from_millis(50)
    }
    fn ticks(&self) -> u64 {
        self.ticks
    }
    fn time(&self) -> Duration {
        self.tick_length() * self.ticks as u32
    }
    fn status(&self) -> Status {
        Status::Playing
    }
    fn players(&self) -> usize {
        8
    }
    fn score(&self, player: usize) -> u32 {
        self.shots[player]
    }
    fn winner(&self) -> Option<usize> {
        None
    }
    fn hash(&self) -> u64 {
        self.ticks
    }
    fn to_json(&self) -> String {
        "{}".into()
    }
    fn fork(&self, _: u64) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

impl Playable for Echo {
    fn new(_: &Setup) -> Result<Self, SetupError> {
        Ok(Self::default())
    }
    fn restart(&mut self, _: u64) {
        *self = Self::default();
    }
}

/// Both the view and the computer player.
#[derive(Clone)]
struct Blank;

impl View for Blank {
    type Game = Echo;
    fn new(_: &Echo, _: &Setup) -> Self {
        Self
    }
    fn after_tick(&mut self, _: &Echo, _: &mut Vec<Cue>) {}
    fn scene(&self, _: &Echo, _: &FrameParams, room: Vec2) -> Scene {
        Scene::new(room, Color::WHITE)
    }
    fn text(&self, _: &Echo, _: &FrameParams, _: TextRoom) -> TextScreen {
        TextScreen::new(Point::new(1, 1), Color::WHITE)
    }
    fn sketch(&self, _: &Echo) -> Sketch {
        Sketch { size: Point::new(1, 1), floor: Color::WHITE, boxes: Vec::new() }
    }
    fn verdict(&self, _: &Echo) -> Verdict {
        unreachable!("it never ends")
    }
}

impl Bot for Blank {
    fn input(&mut self, _: &dyn Game) -> Input {
        Input::NONE
    }
}

macro_rules! fire_keys {
    ($($key:literal)*) => { [$(KeySet::new(concat!("p", $key), $key, &[(Action::Fire, $key)])),*] };
}

const ALONE: KeySet = KeySet::new(
    "tank",
    "Alone",
    &[(Action::Steer(Up), "Up"), (Action::Steer(Left), "Left"), (Action::Fire, "Q")],
);
static CONTROLS: Controls = Controls::new(&[Up, Right, Down, Left], Steering::Held, "walk")
    .with_buttons(&[Button::new("shout", "shout")])
    .with_keys(&[ALONE], &fire_keys!("1" "2" "3" "4" "5" "6" "7" "8"));
static MODES: [Mode; 1] =
    [Mode::new("echo", "all", "All", "Eight play.", 8..=8, || Box::new(Rules::default()))];
static ECHO: Entry = Entry::new::<Echo>(
    "echo",
    "Echo",
    &MODES,
    &CONTROLS,
    |_, _, _| Box::new(Blank),
    Presentation::new::<Blank>("It listens.", "Shout.", &[], &[]),
)
.with_options(None, &[ViewOption { id: "grid", label: "Lines", about: "On the floor.", key: 'g' }]);

fn launch(home: &Home, setup: Option<Setup>) -> Driver {
    Driver::launch(setup, |options| {
        options.catalogue = Catalogue::default().with(&ECHO);
        options.store = Some(home.0.clone());
    })
}

fn heading(driver: &Driver) -> Option<Direction> {
    driver.game().downcast_ref::<Echo>().unwrap().inputs[0].heading
}

#[test]
fn eight_people_have_a_seat_each_and_their_game_is_continued() {
    let home = Home::default();
    let mut driver = launch(&home, Some(MODES[0].setup()));
    driver.tap(Key::Space);
    for (seat, digit) in ('1'..='8').enumerate() {
        (0..seat).for_each(|_| _ = driver.tap(Key::Char(digit)).play_ticks(1));
    }
    driver.shell.close();
    let mut driver = launch(&home, None);
    let game = driver.click("Continue").game();
    assert_eq!(std::array::from_fn(|seat| game.score(seat)), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn two_held_keys_make_no_diagonal_in_a_game_that_has_none() {
    let mut driver = launch(&Home::default(), None);
    driver.click("Echo").tap(Key::Enter).tap(Key::Space);
    assert_eq!(heading(driver.press(Key::Up).press(Key::Left).play_ticks(2)), Some(Left));
    assert_eq!(heading(driver.release(Key::Left).play_ticks(2)), Some(Up));
}

#[test]
fn it_has_no_editor_and_its_settings_stay_apart_from_those_of_the_same_id() {
    let home = Home::default();
    let mut driver = launch(&home, None);
    assert!(!driver.click("Echo").offers("Editor") && !driver.offers("Levels"));
    assert!(!driver.tap(Key::Enter).tap(Key::Char('g')).board().params.is_on("grid"));
    driver.tap(Key::Space).shell.close();

    let files = home.0.files().clone();
    let mut plain = home.launch(None);
    assert_eq!(plain.shell.notice(), None);
    assert_eq!(*home.0.files(), files);
    assert!(plain.tap(Key::Enter).board().params.is_on("grid"));
    assert!(!launch(&home, Some(MODES[0].setup())).board().params.is_on("grid"));
}

#[test]
fn its_default_key_is_no_fault_in_settings_that_were_made_without_it() {
    let home = Home::with("settings.toml", "keys.general.pause = 'q'");
    assert_eq!(launch(&home, None).shell.notice(), None);
}
