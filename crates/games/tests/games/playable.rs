//! Restarts, snapshots, rounds and rewinding, in every mode of every game.

use crate::{Masher, modes, scene, show, step};
use coilfire_core::{Flow, Input, Playable, Setup, Status};
use coilfire_games::{Catalogue, Mode, Skill};
use std::collections::VecDeque;

const MAX_REWIND: usize = 12;

fn start(setup: &Setup) -> Box<dyn Playable> {
    Catalogue::default().start(setup).unwrap()
}

/// All that a caller can see of a game.
fn state(game: &dyn Playable) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.to_json(), game.tick_length(), game.cleared_level())
}

/// A short game, with its inputs from the first tick to the last.
struct Script {
    name: String,
    setup: Setup,
    inputs: Vec<Vec<Input>>,
}

impl Script {
    /// Computer players clear a level or two, and then mashed keys end the game if it goes on.
    fn record(mode: &Mode, seed: u64) -> Self {
        let mut setup = mode.setup().with_seed(seed);
        let (setup, bot_ticks) = match (mode.game, mode.id) {
            ("sprint", _) => (setup.with_rule("max_length", 24), 100),
            ("tanks", "campaign") => {
                setup.levels = vec![mode.levels[0].into(); 2];
                (setup, u64::MAX)
            }
            ("tanks", "versus") => (setup.with_rule("round_ticks", 60), 100),
            ("tanks", "ricochet") => (setup.with_rule("max_rounds", 2), 300),
            ("tanks", "survival" | "daily") => (setup.with_rule("start_mines", 1), 500),
            ("snake", "brawl") => (setup.with_rule("max_rounds", 3), 150),
            ("tanks", _) => (setup.with_rule("enemy_fire_odds", 5), 100),
            _ => (setup, 150),
        };
        let (mut game, entry) = (start(&setup), coilfire_games::find(mode.game).unwrap());
        let mut bots: Vec<_> =
            (0..game.players()).map(|seat| entry.bot(Skill::Hard, seat, seed)).collect();
        let (mut keys, mut inputs) = (Masher::new(seed), Vec::new());
        let name = format!("{} {}", mode.game, mode.id);
        while game.status() == Status::Playing {
            assert!(game.ticks() < 5000, "{name} does not end");
            let tick: Vec<_> = if game.ticks() < bot_ticks {
                bots.iter_mut().map(|bot| bot.input(&*game)).collect()
            } else {
                keys.inputs().to_vec()
            };
            game.tick(&tick);
            inputs.push(tick);
        }
        Self { name, setup, inputs }
    }

    /// Plays both games from where they are to the script's end.
    #[track_caller]
    fn assert_same_future(&self, one: &mut dyn Playable, other: &mut dyn Playable) {
        assert_eq!(state(one), state(other), "{}", self.name);
        for inputs in &self.inputs[one.ticks() as usize..] {
            one.tick(inputs);
            other.tick(inputs);
            assert_eq!(one.hash(), other.hash(), "{}, tick {}", self.name, one.ticks());
            assert_eq!(one.cleared_level(), other.cleared_level(), "{}", self.name);
        }
        assert_eq!(state(one), state(other), "{}", self.name);
    }

    fn play_to(&self, tick: usize) -> Box<dyn Playable> {
        let mut game = start(&self.setup);
        for inputs in &self.inputs[..tick] {
            game.tick(inputs);
        }
        game
    }

    /// The start, the end and a few ticks between them.
    fn samples(&self) -> impl Iterator<Item = usize> {
        (0..=4).map(|quarter| self.inputs.len() * quarter / 4)
    }
}

fn scripts(seed: u64) -> impl Iterator<Item = Script> {
    modes().into_iter().map(move |mode| Script::record(mode, seed))
}

#[test]
fn a_restart_at_any_point_equals_a_new_game_and_has_the_same_future() {
    for (before, after) in scripts(1).zip(scripts(2)) {
        for tick in before.samples() {
            let mut game = before.play_to(tick);
            game.restart(after.setup.seed);
            after.assert_same_future(&mut *game, &mut *start(&after.setup));
        }
    }
}

#[test]
fn a_snapshot_restored_over_another_game_has_the_same_future() {
    for (script, other) in scripts(1).zip(scripts(2)) {
        for (tick, other_tick) in script.samples().zip(other.samples().skip(2).chain([0, 1])) {
            let (mut game, mut restored) = (script.play_to(tick), other.play_to(other_tick));
            restored.restore(&*game.snapshot());
            script.assert_same_future(&mut *restored, &mut *game);
        }
    }
}

#[test]
fn a_step_and_the_start_of_the_next_round_equal_a_tick() {
    for script in scripts(1) {
        let (mut whole, mut split) = (start(&script.setup), start(&script.setup));
        for inputs in &script.inputs {
            whole.tick(inputs);
            if split.step(inputs) == Flow::RoundOver {
                // A copy of the board as the round ended must know what follows it.
                split = split.snapshot();
                split.start_next_round();
            }
            assert_eq!(state(&*split), state(&*whole), "{}", script.name);
        }
    }
}

#[test]
fn rewinding_at_every_tick_gives_the_same_hashes_and_each_sound_once() {
    let crossed: Vec<_> = scripts(1).map(|script| rewind_at_every_tick(&script)).collect();
    let expected = [
        "snake classic",
        "snake lives, rounds",
        "snake duel, rounds",
        "snake endless",
        "snake mazes, rounds, levels",
        "snake party, rounds",
        "snake daily",
        "snake brawl, rounds",
        "sprint classic, rounds, levels",
        "sprint uncapped, rounds, levels",
        "tanks classic",
        "tanks campaign, rounds, levels",
        "tanks coop",
        "tanks versus, rounds",
        "tanks ricochet, rounds",
        "tanks survival",
        "tanks daily",
    ];
    assert_eq!(crossed, expected);
}

/// Returns the script's name, and whether it crossed the ends of rounds and of levels.
fn rewind_at_every_tick(script: &Script) -> String {
    let (mut straight, mut rewound) = (show(&script.setup), show(&script.setup));
    let (mut snapshots, mut hashes) = (VecDeque::new(), Vec::new());
    let (mut rounds, mut levels, mut sounds) = ("", "", 0);
    for (tick, inputs) in script.inputs.iter().enumerate() {
        let context = format!("{}, tick {tick}", script.name);
        if straight.tick(inputs) == Flow::RoundOver {
            rounds = ", rounds";
        }
        if straight.game.cleared_level().is_some() {
            levels = ", levels";
        }
        hashes.push(straight.game.hash());
        sounds += straight.view.cues().len();

        snapshots.push_front(rewound.game.snapshot());
        snapshots.truncate(MAX_REWIND);
        let mut heard = step(&mut rewound, inputs);
        for snapshot in &snapshots {
            rewound.game.restore(&**snapshot);
            let from = snapshot.ticks() as usize;
            for (inputs, &hash) in script.inputs[from..].iter().zip(&hashes[from..]) {
                heard.extend(step(&mut rewound, inputs));
                assert_eq!(rewound.game.hash(), hash, "{context}");
            }
        }
        assert_eq!(heard, straight.view.cues(), "{context}");
        // Sparks that started twice would be drawn twice.
        assert_eq!(scene(&rewound).shapes.len(), scene(&straight).shapes.len(), "{context}");
    }
    assert!(sounds > 0 && rewound.game.status() != Status::Playing, "{}", script.name);
    format!("{}{rounds}{levels}", script.name)
}
