//! In a picture the snakes are `a`, `b`, `c` and so on from the head, then the capitals, and then
//! the digits. Keys are `^>v<` or `.`, one a player, and `!` after one boosts.

use super::{Brawl, Food, FoodKind};
use crate::snake::{Event, Obstacle, SnakeGame, Tile, level};
use coilfire_core::{Direction, Game, Input, Playable, Point, Setup, Status};

fn brawl() -> Setup {
    Setup::new("snake", "brawl")
}

/// Nothing grows or lands by itself.
fn drawn(picture: &str) -> SnakeGame {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let find = |glyph: char| {
        (0..).zip(&rows).find_map(|(y, row)| Some(Point::new(row.find(glyph)? as i32, y)))
    };
    let bodies = ['a', 'A', '1'].map(|head| (head..).map_while(find).collect::<Vec<_>>());
    let players = bodies.iter().filter(|body| !body.is_empty()).count() as i32;
    let quiet = ["grow_ticks", "apples_per_snake", "pickup_ticks"];
    let setup = quiet.into_iter().fold(brawl(), |setup, rule| setup.with_rule(rule, 0));
    let mut game = SnakeGame::new(&setup.with_rule("players", players)).unwrap();
    game.with_brawl(|brawl, game| {
        for snake in &mut game.snakes {
            brawl.shorten(snake, snake.length(), &mut game.board);
        }
        for (snake, body) in game.snakes.iter_mut().zip(bodies) {
            snake.heading = Direction::toward(body[0] - body[1]).unwrap();
            body.iter().rev().for_each(|&cell| brawl.push_head(snake, cell, &mut game.board));
        }
    });
    game
}

fn state(game: &mut SnakeGame) -> &mut Brawl {
    game.brawl.as_mut().unwrap()
}

/// One tick. It stops at the board as a round ended.
fn press(game: &mut SnakeGame, keys: &str) {
    let input = |key: &str| {
        Input::toward(key.chars().next().and_then(level::arrow)).with_fire(key.ends_with('!'))
    };
    game.step(&keys.split(' ').map(input).collect::<Vec<_>>());
}

fn scores(game: &SnakeGame) -> Vec<u32> {
    game.snakes.iter().map(|snake| snake.score).collect()
}

fn put_ahead(game: &mut SnakeGame, kind: FoodKind) {
    let at = game.snakes[0].head() + game.snakes[0].heading.step();
    state(game).food.push(Food { kind, at });
}

const APART: &str = "edcba..... .......... ..........  .......... HGFEDCBA..";

#[test]
fn a_tap_boosts_for_two_ticks_at_twice_the_speed_and_costs_a_segment() {
    let mut game = drawn(APART);
    let heads = ["! .", ". .", ". ."].map(|keys| {
        press(&mut game, keys);
        game.snakes[0].head().x
    });
    assert_eq!((heads, game.snakes[0].length()), ([6, 8, 9], 4));
}

#[test]
fn holding_the_key_boosts_until_the_snake_is_as_short_as_it_can_be() {
    let mut game = drawn(APART);
    (0..6).for_each(|_| press(&mut game, "! ."));
    assert_eq!((game.snakes[0].head().x, game.snakes[0].length()), (4 + 4 * 2 + 2, 3));
}

#[test]
fn a_boost_cannot_jump_a_body() {
    let mut game = drawn(".....D.. dcba.C.. .....B.. .....A..");
    press(&mut game, "! .");
    assert!(game.snakes[0].out && game.snakes[0].head() == Point::new(4, 1));
}

#[test]
fn a_boost_wins_the_race_to_a_cell_and_without_one_both_crash() {
    let picture = "dcba... ....A.. ....B.. ....C.. ....... 321....";
    let mut game = drawn(picture);
    press(&mut game, "! . .");
    assert_eq!(scores(&game), [3, 0, 1]);
    assert!(game.events.contains(&Event::Takedown { player: 0, victim: 1, at: Point::new(4, 0) }));
    let mut game = drawn(picture);
    press(&mut game, ". . .");
    assert_eq!(scores(&game), [0, 0, 2]);
}

#[test]
fn heads_that_swap_cells_both_crash_and_the_round_is_drawn() {
    let mut game = drawn("cbaABC");
    press(&mut game, ". .");
    assert!(game.events.contains(&Event::RoundOver { winner: None }));
    assert_eq!(scores(&game), [0, 0]);
}

#[test]
fn a_head_may_follow_a_tail_but_not_a_growing_one() {
    for (owed, is_out) in [(0, false), (1, true)] {
        let mut game = drawn("ad.... bc.... ...... CBA...");
        game.snakes[0].owed = owed;
        press(&mut game, "> .");
        assert_eq!(game.snakes[0].out, is_out);
    }
}

#[test]
fn a_snake_that_is_shut_in_counts_for_its_trapper_even_if_it_takes_the_wall() {
    let mut game = drawn("cbaEF ..CD. ..B.. ..A..");
    press(&mut game, "^ .");
    assert_eq!(scores(&game), [0, 3]);
    let mut game = drawn(APART);
    press(&mut game, "^ .");
    assert_eq!(scores(&game), [0, 1]);
}

#[test]
fn a_crashed_snake_turns_into_food() {
    let mut game = drawn("edcba... ........ CBA..... ........ 321.....");
    press(&mut game, "^ . .");
    let crumbs: Vec<_> = state(&mut game).food.iter().map(|food| (food.kind, food.at.x)).collect();
    assert_eq!(crumbs, [4, 2, 0].map(|x| (FoodKind::Crumb, x)));
    [". ^ .", ". ^ .", ". > ."].into_iter().for_each(|keys| press(&mut game, keys));
    assert_eq!((game.snakes[1].out, game.snakes[1].size()), (false, 4));
}

#[test]
fn a_snake_that_phases_passes_through_bodies_but_is_solid_and_minds_the_border() {
    let mut game =
        drawn(".....I.. .....H.. .....G.. .....F.. dcba.E.. .....D.. .....C.. .....B.. .....A..");
    put_ahead(&mut game, FoodKind::Phase);
    (0..8).for_each(|_| press(&mut game, ". ."));
    assert!(game.snakes.iter().all(|snake| !snake.out));
    assert_eq!(game.board.cells_of(Tile::Snake).count(), 4 + 9);
    (0..5).for_each(|_| press(&mut game, "^ >"));
    assert!(game.events.iter().any(|it| matches!(it, Event::Crash { into: Obstacle::Border, .. })));
}

#[test]
fn turbo_makes_boosts_free_and_shears_halve_the_rivals() {
    let mut game = drawn(APART);
    put_ahead(&mut game, FoodKind::Turbo);
    [". .", "! .", "! .", "! ."].into_iter().for_each(|keys| press(&mut game, keys));
    put_ahead(&mut game, FoodKind::Shears);
    press(&mut game, ". .");
    assert_eq!(game.snakes.iter().map(|snake| snake.length()).collect::<Vec<_>>(), [5, 4]);
}

#[test]
fn the_walls_end_a_round_in_time_at_every_speed() {
    for speed in [5, 8, 12] {
        // Snakes that never grow last longest.
        let setup =
            brawl().with_rule("players", 2).with_rule("speed", speed).with_rule("height", 9);
        let setup =
            setup.with_rule("grow_ticks", 0).with_rule("growth", 0).with_rule("start_length", 2);
        let mut game = SnakeGame::new(&setup).unwrap();
        let mut bots = [0, 1].map(|seat| crate::snake::SNAKE.bot(crate::Skill::Hard, seat, 1));
        while game.round.next_level.is_none() {
            let inputs = bots.each_mut().map(|bot| bot.input(&game));
            game.step(&inputs);
            let open = game.brawl().unwrap().open;
            assert!(game.snakes.iter().all(|snake| snake.out || open.contains(snake.head())));
        }
        assert!(game.time().as_secs_f32() < 50.2);
    }
    let game = SnakeGame::new(&brawl()).unwrap();
    let (open, time) = game.brawl().unwrap().closings_to_come(&game).last().unwrap();
    assert_eq!((open.points().count(), time.as_secs()), (0, 50));
}

#[test]
fn the_goal_wins_only_alone_in_the_lead() {
    for (before, status) in
        [([3, 9], Status::Over), ([10, 9], Status::Playing), ([0, 0], Status::Playing)]
    {
        let mut game = drawn(APART);
        game.snakes.iter_mut().zip(before).for_each(|(snake, score)| snake.score = score);
        press(&mut game, "^ .");
        assert_eq!((game.status, game.winner), (status, (status == Status::Over).then_some(1)));
    }
}

#[test]
fn a_match_in_which_nobody_steers_ends_as_a_draw() {
    let mut game = SnakeGame::new(&brawl().with_rule("players", 8)).unwrap();
    (0..2000).for_each(|_| game.tick(&[]));
    assert_eq!((game.status, game.winner, state(&mut game).round), (Status::Over, None, 25));
}

#[test]
fn every_seat_gets_every_row() {
    let start = |seed| SnakeGame::new(&brawl().with_rule("players", 5).with_seed(seed)).unwrap();
    let games: Vec<_> = (0..100).map(start).collect();
    for seat in 0..5 {
        let rows = games.iter().map(|game| game.snakes[seat].head().y);
        assert_eq!(rows.collect::<std::collections::HashSet<_>>().len(), 5);
    }
}
