//! The games from outside: through the catalogue, the `Game` trait and the `View` trait.

mod bot_helpers;
mod determinism;
mod expert;
mod ignored_rules;
mod invariants;
mod learning;
mod level_notes;
mod playable;
mod rule_ranges;
mod snake_bots;
mod snake_levels;
mod snake_looks;
mod sounds;
mod tank_looks;
mod trophies;

use coilfire_core::{Direction, Flow, Game, Input, Playable, Rng, Setup};
use coilfire_games::{Catalogue, GAMES, Mode};
use coilfire_scene::{BoardView, Cue, FrameParams, GameView, Scene, Shape, Sprite, vec2};
use proptest::test_runner::{Config, RngSeed};
use std::time::Duration;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn modes() -> Vec<&'static Mode> {
    GAMES.iter().flat_map(|game| game.modes).collect()
}

fn setup(game: &str, mode: &str) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup()
}

/// A game under its view.
#[derive(Clone)]
struct Shown {
    game: Box<dyn Playable>,
    view: GameView,
}

fn show(setup: &Setup) -> Shown {
    let game = Catalogue::default().start(setup).unwrap();
    let view = (coilfire_games::find(&setup.game).unwrap().presentation.view)(&*game, setup);
    Shown { game, view }
}

impl Shown {
    fn game(&self) -> &dyn Game {
        &*self.game
    }

    fn board(&self) -> BoardView<'_> {
        self.view.of(&*self.game)
    }

    fn tick(&mut self, inputs: &[Input]) -> Flow {
        self.game.tick_observed(inputs, &mut self.view)
    }

    fn start_round(&mut self) {
        self.view.start_round(&*self.game);
    }
}

/// One tick, and its sounds.
fn step(shown: &mut Shown, inputs: &[Input]) -> Vec<Cue> {
    shown.tick(inputs);
    shown.view.cues().to_vec()
}

fn scene_at(shown: &Shown, since_tick: Duration) -> Scene {
    shown.board().scene(&FrameParams { since_tick, ..FrameParams::default() }, vec2(800.0, 600.0))
}

/// The picture once every piece has glided to its place.
fn scene(shown: &Shown) -> Scene {
    scene_at(shown, shown.game.tick_length())
}

/// The sprites in drawing order, without their shadows.
fn sprites(scene: &Scene) -> Vec<Sprite> {
    let sprite = |shape: &Shape| match shape {
        Shape::Sprite(sprite) if sprite.silhouette.is_none() => Some(*sprite),
        _ => None,
    };
    scene.shapes.iter().filter_map(sprite).collect()
}

/// Players who mash keys. Each holds a heading for a while, so that tanks get somewhere.
struct Masher {
    rng: Rng,
    headings: [Direction; 4],
}

impl Masher {
    fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), headings: [Direction::Right; 4] }
    }

    fn inputs(&mut self) -> [Input; 4] {
        let rng = &mut self.rng;
        self.headings.each_mut().map(|heading| {
            if rng.odds(1, 6) {
                *heading = heading.turned(rng.below(8));
            }
            Input::toward(*heading).with_fire(rng.odds(1, 2)).with_super_fire(rng.odds(1, 8))
        })
    }

    /// Like `inputs`, but snakes mostly make for the apple, so that they live to grow.
    fn hungry_inputs(&mut self, game: &dyn Game) -> [Input; 4] {
        let mut inputs = self.inputs();
        let Some(game) = game.downcast_ref::<coilfire_games::snake::SnakeGame>() else {
            return inputs;
        };
        for (input, snake) in inputs.iter_mut().zip(game.snakes()) {
            let next = |way: &Direction| snake.head() + way.step();
            let is_free = |way: &Direction| {
                game.board().tile(next(way)) == Some(coilfire_games::snake::Tile::Free)
            };
            let distance = |way: &Direction| game.apple().map(|apple| apple.steps_to(next(way)));
            if self.rng.odds(49, 50) {
                let ways = Direction::STRAIGHT.into_iter().filter(is_free);
                *input = Input::toward(ways.min_by_key(distance));
            }
        }
        inputs
    }
}
