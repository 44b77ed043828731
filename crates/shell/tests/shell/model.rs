//! Two copies on one store, through random play, editing, failed writes, kills and clock changes.
//!
//! The model is a list of promises: what a copy showed at a moment when it had nothing left to
//! write. Each must be found in the files afterwards, unless the player was asked and gave it up.

use crate::{
    driver::{Driver, P},
    machine::Machine,
};
use coilfire_core::{Point, Rng, Status};
use coilfire_replay::Replay;
use coilfire_shell::{Command, Event, Key, Screen, Shared};
use std::{
    collections::BTreeSet,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

const SEEDS: u64 = 24;
const STEPS: usize = 250;

/// The walls of a level. The player only adds walls, so a later version has all of an earlier one's.
type Walls = BTreeSet<(usize, usize)>;

fn walls(text: &str) -> Walls {
    let rows = text.lines().filter(|line| line.starts_with(['.', '#']) && !line.contains(' '));
    let row =
        |(y, row): (usize, &str)| row.match_indices('#').map(|(x, _)| (x, y)).collect::<Vec<_>>();
    rows.enumerate().flat_map(row).collect()
}

fn contains(game: &Replay, earlier: &Replay) -> bool {
    (&game.setup, game.about.tag) == (&earlier.setup, earlier.about.tag)
        && game.inputs.starts_with(&earlier.inputs)
}

fn has_unsaved_map(copy: &Driver) -> bool {
    matches!(copy.shell.screen(), Screen::Editor(editor) if editor.title.contains("unsaved"))
}

fn map_under_dialog(copy: &mut Driver) -> Walls {
    let Some(Shared::Level(text)) = copy.click("Keep editing").shell.shareable().pop() else {
        panic!("the editor is not showing")
    };
    copy.click("Back");
    walls(&text)
}

struct Model {
    rng: Rng,
    machine: Arc<Machine>,
    games: Vec<Replay>,
    drafts: BTreeSet<Walls>,
    /// Levels that were in a file of the levels folder.
    levels: BTreeSet<Walls>,
    /// The labels that were clicked, to show that the walk gets everywhere.
    clicked: BTreeSet<String>,
}

impl Model {
    fn launch(&mut self) -> Driver {
        self.machine.launch(None, self.rng.next_u32().into())
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len() as u32) as usize].clone()
    }

    fn step(&mut self, copy: &mut Driver) {
        match self.rng.below(100) {
            0..3 => *copy = self.launch(),
            3..5 => {
                if !copy.shell.close().iter().any(|problem| problem.contains("lost")) {
                    self.note_promises(copy);
                }
                *copy = self.launch();
            }
            5..8 => self.machine.is_full.store(true, Relaxed),
            8..18 => self.machine.is_full.store(false, Relaxed),
            18..22 => self.machine.unix_time.store(self.rng.below(2_000_000_000).into(), Relaxed),
            22..24 => self.edit_outside(),
            24..32 => {
                copy.frame(Duration::from_secs(2));
            }
            _ => self.act(copy),
        }
        if !copy.shell.has_unsaved_work() {
            self.note_promises(copy);
        }
    }

    fn act(&mut self, copy: &mut Driver) {
        if copy.shell.live_controls().is_some() {
            return self.play(copy);
        }
        let is_map = matches!(copy.shell.screen(), Screen::Editor(_));
        if is_map && self.rng.odds(1, 2) {
            let cell = Point::new(self.rng.below(20) as i32, 8 + self.rng.below(7) as i32);
            copy.shell.handle(Event::Click(Command::Cell(cell)), copy.now);
            return copy.shell.handle(Event::PointerUp, copy.now);
        }
        let is_menu = copy.is_at_menu();
        let mut buttons = copy.buttons();
        buttons.retain(|button| match button.name() {
            "Continue" | "Play" | "Levels" | "Editor" | "Save" | "Back" => true,
            "Settings" | "Help" | "Watch" | "Name" | "Delete" => false,
            _ => !is_menu && !is_map && !matches!(button.command, Command::Turn(_)),
        });
        if buttons.is_empty() {
            copy.tap(Key::Escape);
            return;
        }
        let button = self.pick(&buttons);
        self.clicked.insert(button.name().into());
        if button.name() == "Discard" {
            let given_up = map_under_dialog(copy);
            self.drafts.retain(|draft| !draft.is_subset(&given_up));
        }
        copy.shell.handle(Event::Click(button.command), copy.now);
    }

    /// Plays for a while, and pauses, or else lets the snake crash.
    fn play(&mut self, copy: &mut Driver) {
        let frames = |copy: &mut Driver| {
            let ticks = copy.ticks();
            while copy.shell.is_playing() && copy.ticks() == ticks {
                copy.frame(Duration::from_millis(25));
            }
        };
        copy.tap(Key::Space);
        for _ in 0..self.pick(&[1, 20, 220]) {
            if copy.shell.is_playing() {
                copy.tap(copy.best_key());
                frames(copy);
            }
        }
        if self.rng.odds(1, 3) {
            for _ in 0..50 {
                frames(copy);
            }
        }
        if copy.shell.live_controls().is_some() {
            copy.tap(P);
        }
        for _ in 0..6 {
            copy.frame(Duration::from_millis(100));
        }
    }

    /// A person adds a wall to a level in a text editor.
    fn edit_outside(&mut self) {
        let names: Vec<_> = self
            .machine
            .home
            .0
            .files()
            .keys()
            .filter(|name| name.starts_with("levels/"))
            .cloned()
            .collect();
        if !names.is_empty() {
            let name = self.pick(&names);
            let text = String::from_utf8(self.machine.home.read(&name)).unwrap();
            self.machine.home.write(&name, text.replacen('.', "#", 1));
        }
    }

    fn files(&self, folder: &str) -> Vec<Vec<u8>> {
        let files = self.machine.home.0.files();
        files
            .iter()
            .filter(|(name, _)| name.starts_with(folder))
            .map(|(_, bytes)| bytes.clone())
            .collect()
    }

    fn walls_in(&self, folder: &str) -> Vec<Walls> {
        self.files(folder).iter().map(|bytes| walls(&String::from_utf8_lossy(bytes))).collect()
    }

    fn games_in(&self, folder: &str) -> Vec<Replay> {
        self.files(folder)
            .iter()
            .map(|bytes| Replay::from_bytes(bytes, Default::default()).unwrap())
            .collect()
    }

    fn note_promises(&mut self, copy: &Driver) {
        match copy.shell.shareable().into_iter().next() {
            Some(Shared::Replay(game)) if game.outcome.ticks > 0 && !self.games.contains(&game) => {
                self.games.push(*game)
            }
            Some(Shared::Level(text)) if has_unsaved_map(copy) => {
                self.drafts.insert(walls(&text));
            }
            _ => {}
        }
        self.levels.extend(self.walls_in("levels/"));
    }

    fn check(&self) {
        let [saves, recent, scores] =
            ["saves/", "recent/", "scores/"].map(|own| self.games_in(own));
        assert!(recent.len() < 50, "the walk is too long for every game to be kept");
        for game in &self.games {
            let what = format!("seed {} at tick {}", game.setup.seed, game.outcome.ticks);
            let is_saved = saves.iter().any(|save| contains(save, game));
            assert!(is_saved || recent.iter().any(|kept| contains(kept, game)), "{what} is lost");
            let is_on_table = scores
                .iter()
                .any(|kept| kept.setup.seed == game.setup.seed && kept.score() >= game.score());
            let is_outdone =
                scores.iter().filter(|other| other.score() >= game.score()).count() >= 10;
            let is_going_on = is_saved && game.outcome.status == Status::Playing;
            assert!(
                game.score() == 0
                    || is_on_table
                    || is_outdone
                    || is_going_on
                    || !game.setup.levels.is_empty(),
                "{what} has no score"
            );
        }
        let ids: BTreeSet<_> =
            scores.iter().map(|game| (game.setup.seed, game.about.tag)).collect();
        assert_eq!(ids.len(), scores.len(), "a game is on the table twice");

        let (levels, drafts) = (self.walls_in("levels/"), self.walls_in("drafts/"));
        for level in &self.levels {
            assert!(
                levels.iter().any(|kept| kept.is_superset(level)),
                "a level is lost: {level:?}"
            );
        }
        for draft in &self.drafts {
            assert!(
                levels.iter().chain(&drafts).any(|kept| kept.is_superset(draft)),
                "a stroke is lost: {draft:?}"
            );
        }
    }
}

#[test]
fn nothing_is_lost_that_the_player_was_not_asked_to_give_up() {
    let mut clicked = BTreeSet::new();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut model = Model {
            rng: Rng::new(seed),
            machine: Machine::new(),
            games: Vec::new(),
            drafts: BTreeSet::new(),
            levels: BTreeSet::new(),
            clicked,
        };
        let mut copies = [model.launch(), model.launch()];
        for _ in 0..STEPS {
            let which = model.pick(&[0, 1]);
            model.step(&mut copies[which]);
            // Both could be killed now.
            model.check();
        }
        clicked = model.clicked;
    }
    for label in
        ["Continue", "New game", "Restart", "Play again", "Discard", "Keep both", "Replace"]
    {
        assert!(clicked.contains(label), "the walk never came to {label}");
    }
}
