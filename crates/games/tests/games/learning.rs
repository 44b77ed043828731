//! Observations, and copies of the built-in players.

use crate::{modes, setup};
use coilfire_core::{Input, Point, Setup, Status};
use coilfire_games::learning::{self, Grid, Learnable, Output, VIEW_SIDE, ViewCells};
use coilfire_games::{Bot, Skill};

#[derive(Debug, PartialEq)]
struct Observations {
    view: ViewCells,
    grid: Vec<u8>,
    features: Vec<f32>,
}

fn observations(game: &dyn Learnable, write: impl Fn(Output)) -> Observations {
    let shapes = game.shapes();
    let size = shapes.grid_size;
    // Filled with what no observation holds, so that a part that is not written shows.
    let mut view = [99; VIEW_SIDE * VIEW_SIDE];
    let mut grid = vec![99; shapes.grid_channels * (size.x * size.y) as usize];
    let mut features = vec![99.0; shapes.features];
    write(Output::View(&mut view));
    write(Output::Grid(Grid { cells: &mut grid, size }));
    write(Output::Features(&mut features));
    assert!(view.iter().all(|&cell| cell <= shapes.view_max));
    assert!(grid.iter().all(|&cell| cell <= shapes.grid_max));
    assert!(features.iter().all(|value| (-1.0..=1.0).contains(value)));
    Observations { view, grid, features }
}

fn bots(setup: &Setup, skill: Skill, count: usize) -> Vec<Box<dyn Bot>> {
    let entry = coilfire_games::find(&setup.game).unwrap();
    (0..count).map(|seat| entry.bot(skill, seat, 5)).collect()
}

fn tick(game: &mut dyn Learnable, bots: &mut [Box<dyn Bot>]) {
    let inputs: Vec<Input> = bots.iter_mut().map(|bot| bot.input(game)).collect();
    game.tick(&inputs);
}

/// Lets `normal` play, and shows the game every few ticks.
fn play(setup: &Setup, ticks: u64, mut look: impl FnMut(&dyn Learnable)) {
    let mut game = learning::start(setup).unwrap();
    let mut bots = bots(setup, Skill::Normal, game.players());
    while game.status() == Status::Playing && game.ticks() < ticks {
        tick(&mut *game, &mut bots);
        if game.ticks().is_multiple_of(7) || game.status() != Status::Playing {
            look(&*game);
        }
    }
}

#[test]
fn the_json_gives_the_same_observations_as_the_game() {
    let late_levels = [
        setup("snake", "mazes").with_rule("first_level", 27),
        setup("tanks", "campaign").with_rule("first_level", 12).with_rule("players", 2),
    ];
    for setup in modes().iter().map(|mode| mode.setup()).chain(late_levels) {
        let other = learning::start(&setup.clone().with_seed(99)).unwrap();
        play(&setup.clone().with_seed(3), 700, |game| {
            let (json, seat) = (game.to_json(), game.players() - 1);
            let read = observations(&*other, |out| other.observe_json(&json, seat, out).unwrap());
            let seen = observations(game, |out| game.observe(seat, out));
            assert_eq!(read, seen, "{} {} at {}", setup.game, setup.mode, game.ticks());
        });
    }
}

#[test]
fn a_snakes_view_is_a_window_on_its_grid() {
    let small = setup("snake", "duel").with_rule("width", 9).with_rule("height", 4);
    let wrapped = small.clone().with_rule("wrap_across", true);
    for setup in [setup("snake", "duel"), setup("sprint", "classic"), small, wrapped] {
        let wraps = setup.rules["wrap_across"] == true.into();
        play(&setup, 400, |game| {
            let Observations { view, grid, .. } = observations(game, |out| game.observe(0, out));
            let size = game.shapes().grid_size;
            let planes: Vec<_> = grid.chunks((size.x * size.y) as usize).collect();
            let head = planes[9].iter().position(|&cell| cell == 1).unwrap() as i32;
            for (index, &code) in (0..).zip(&view).filter(|&(index, _)| index != 60) {
                let at = Point::new(head % size.x + index % 11 - 5, head / size.x + index / 11 - 5);
                let x = if wraps { at.x.rem_euclid(size.x) } else { at.x };
                let is_inside = (0..size.x).contains(&x) && (0..size.y).contains(&at.y);
                let has = |channel: &usize| planes[*channel][(at.y * size.x + x) as usize] == 1;
                let top = if is_inside { (0..9).rev().find(has) } else { Some(0) };
                assert_eq!(code, top.map_or(0, |channel| channel as u8 + 1), "{at:?}");
            }
        });
    }
}

#[test]
fn a_faulty_state_is_refused_with_its_cause() {
    let game = learning::start(&setup("snake", "classic")).unwrap();
    let cause =
        |json: &str, seat| game.observe_json(json, seat, Output::View(&mut [0; 121])).unwrap_err();
    let json = game.to_json();
    assert_eq!(cause(&json, 1), "it has no snake 1");
    assert!(cause("{}", 0).starts_with("missing field `width`"));
    assert!(cause(&json.replace("\"width\":24", "\"width\":2"), 0).contains("not on the board"));
    assert!(cause(&json.replace("\"width\":24", "\"width\":0"), 0).contains("1 to 256"));
}

#[test]
fn a_copy_of_a_built_in_player_goes_on_as_it_would() {
    for mode in modes() {
        for &skill in Skill::ALL {
            let setup = mode.setup();
            let mut game = learning::start(&setup).unwrap();
            let mut players = bots(&setup, skill, game.players());
            (0..10).for_each(|_| tick(&mut *game, &mut players));
            let mut copy = game.boxed_clone();
            let mut copies: Vec<_> = players.iter().map(|it| it.boxed_clone().unwrap()).collect();
            for _ in 0..20 {
                tick(&mut *game, &mut players);
                tick(&mut *copy, &mut copies);
            }
            assert_eq!(copy.hash(), game.hash(), "{} {} {skill:?}", mode.game, mode.id);
        }
    }
}
