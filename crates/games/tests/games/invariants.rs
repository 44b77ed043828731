//! What holds after every tick of every game.

use crate::{Masher, modes, seeded};
use coilfire_core::{Direction, Game, Rect, Status};
use coilfire_games::{
    snake::{Brawl, SnakeGame, Tile},
    tanks::{self, TankWar},
};
use proptest::{prelude::*, sample::select};
use std::collections::HashSet;

pub fn check(game: &dyn Game) {
    match game.downcast_ref() {
        Some(game) => check_snakes(game),
        None => check_tanks(game.downcast_ref().expect("a new game needs its invariants here")),
    }
}

fn check_brawl(game: &SnakeGame, brawl: &Brawl) {
    let (board, mut covered) = (game.board(), HashSet::new());
    for snake in game.snakes().iter().filter(|snake| !snake.out) {
        let mut links = snake.body.iter().zip(snake.body.range(1..));
        assert!(snake.length() >= 2 && links.all(|(front, back)| front.steps_to(*back) == 1));
        covered.extend(snake.body.iter().filter(|&&cell| brawl.open.contains(cell)));
    }
    assert_eq!(board.cells_of(Tile::Snake).collect::<HashSet<_>>(), covered);
    let walls = board.cells_of(Tile::Wall).count() + brawl.open.points().count();
    assert_eq!(walls as i32, board.width() * board.height());
    for food in &brawl.food {
        assert!(brawl.open.contains(food.at) && covered.insert(food.at), "food is covered");
    }
}

fn check_snakes(game: &SnakeGame) {
    if let Some(brawl) = game.brawl() {
        return check_brawl(game, brawl);
    }
    // A crashed snake is shown unmoved, so in the last picture a head may lie on its tail.
    if game.status() == Status::Over && game.players() > 1 {
        return;
    }
    let (board, mut taken) = (game.board(), HashSet::new());
    for snake in game.snakes().iter().filter(|snake| !snake.out) {
        assert!(snake.size() <= game.rules().max_length);
        assert!(snake.lives > 0 || game.status() != Status::Playing);
        assert!(snake.body.iter().all(|&cell| taken.insert(cell)), "segments overlap");
        let mut links = snake.body.iter().zip(snake.body.range(1..));
        let leads =
            |back, front| Direction::STRAIGHT.iter().any(|&way| board.next(back, way) == front);
        assert!(links.all(|(&front, &back)| leads(back, front)), "a body is broken");
    }
    assert_eq!(board.cells_of(Tile::Snake).collect::<HashSet<_>>(), taken);
    for food in [game.apple(), game.poison(), game.bonus().map(|(at, _)| at)].into_iter().flatten()
    {
        assert!(board.tile(food) == Some(Tile::Free) && taken.insert(food), "food is covered");
    }
    assert_eq!(game.apple().is_some(), board.cells_of(Tile::Free).next().is_some());
}

fn check_tanks(war: &TankWar) {
    let rules = war.rules();
    let mut taken: Vec<Rect> = war.walls().iter().map(|wall| wall.area).collect();
    let fits = |area, taken: &[Rect]| {
        rules.field().encloses(area) && !taken.iter().any(|other| other.overlaps(area))
    };
    assert!(war.blood().is_none_or(|blood| fits(Rect::square(blood.at, rules.blood_size), &taken)));
    for missile in war.missiles() {
        let area = Rect::square(missile.at, rules.missile_size);
        assert!(rules.field().overlaps(area) && !taken.iter().any(|wall| wall.overlaps(area)));
    }
    for tank in
        war.tanks().iter().filter(|tank| tank.hp > 0 || war.players() == 1 && war.stage().is_none())
    {
        let area = war.hull(tank);
        assert!(war.stage().is_none_or(|it| !it.terrain.any(area, tanks::Tile::stops_tanks)));
        assert!(fits(area, &taken), "{tank:?} overlaps something");
        taken.push(area);
    }
    let ids = war.tanks().iter().map(|tank| tank.id).chain(war.missiles().iter().map(|m| m.id));
    assert_eq!(ids.collect::<HashSet<_>>().len(), war.tanks().len() + war.missiles().len());
    if war.stage().is_none() {
        assert_eq!(war.kills() + war.enemies().len() as u32, war.wave() * rules.enemies);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_overlaps_and_food_lies_on_free_cells(mode in select(modes()), seed: u64) {
        let mut game = coilfire_games::start(&mode.setup().with_seed(seed)).unwrap();
        let mut keys = Masher::new(!seed);
        while game.status() == Status::Playing && game.ticks() < 600 {
            game.tick(&keys.hungry_inputs(&*game));
            check(&*game);
        }
    }
}
