use super::*;
use crate::tanks::{Ricochet, TILE, Tile, distance_field::UNREACHABLE};
use Direction::{Down, DownRight, Left, Right, Up, UpRight};

fn ricochet() -> Setup {
    Setup::new("tanks", "ricochet")
}

fn mode(game: &TankWar) -> &Ricochet {
    game.ricochet().unwrap()
}

/// Only the outer wall, with a tank at each place.
fn open(setup: Setup, tanks: &[(i32, i32, Direction)]) -> TankWar {
    let mut game = start(setup.with_rule("players", tanks.len() as i32));
    let AnyMode::Ricochet(mode) = &mut game.mode else { unreachable!() };
    mode.stage.terrain.fill(Rect::new(1, 1, 34, 24), Tile::Ground);
    for (tank, &(x, y, heading)) in game.world.tanks.iter_mut().zip(tanks) {
        tank.at = Point::new(x, y);
        tank.heading = heading;
        tank.reload = 0;
    }
    game
}

fn is_decided(event: &Event) -> bool {
    matches!(event, Event::RoundOver { .. })
}

/// One shot of the first player's, and the scores when the round is decided.
fn scores_after_a_shot(game: &mut TankWar) -> Vec<u32> {
    game.tick(&[FIRE]);
    assert!(comes(game, &[], 200, is_decided));
    game.world.scores().into()
}

#[test]
fn one_hit_kills_also_at_point_blank() {
    for x in [140, 400] {
        let mut game = open(ricochet(), &[(100, 100, Right), (x, 100, Up)]);
        assert_eq!(scores_after_a_shot(&mut game), [1, 0]);
    }
}

#[test]
fn a_diagonal_shell_banks_off_a_wall() {
    let mut game = open(ricochet(), &[(100, 120, UpRight), (330, 120, Up)]);
    assert_eq!(scores_after_a_shot(&mut game), [1, 0]);
    let weapon = mode(&game).last_kill.unwrap().weapon;
    assert!(matches!(weapon, crate::tanks::ricochet::Weapon::Shell { bounces: 1, .. }));
}

#[test]
fn a_straight_miss_comes_back_for_its_owner() {
    let mut game = open(ricochet(), &[(100, 200, Up), (400, 400, Up)]);
    assert_eq!(scores_after_a_shot(&mut game), [0, 1]);
}

#[test]
fn a_shot_at_a_wall_that_the_tank_touches_leaves_it_unharmed() {
    let mut game = open(ricochet(), &[(100, TILE, Up), (400, 400, Up)]);
    game.tick(&[FIRE]);
    wait(&mut game, 20);
    assert_eq!((game.player().hp, game.missiles()[0].heading), (100, Down));
}

#[test]
fn a_shell_ends_at_the_wall_after_its_last_bounce() {
    let mut game = open(ricochet(), &[(100, 200, Up), (400, 400, Up)]);
    game.tick(&[FIRE]);
    hold(&mut game, Input::toward(Right), 15);
    let mut bounces = 0;
    while let [shell] = game.missiles() {
        bounces = shell.bounces;
        game.tick(&[]);
    }
    assert_eq!((bounces, game.player().hp), (3, 100));
}

#[test]
fn shells_cancel_each_other_at_any_speed_and_gap() {
    for (speed, gap) in
        [1, 9, 23, 40].into_iter().flat_map(|it| (300..312).map(move |gap| (it, gap)))
    {
        let tanks = [(100, 100, Right), (100 + gap, 100, Left)];
        let mut game = open(ricochet().with_rule("missile_speed", speed), &tanks);
        game.tick(&[FIRE, FIRE]);
        assert!(comes(&mut game, &[], 200, |event| matches!(event, Event::Cancel { .. })));
        assert!(game.missiles().is_empty() && game.tanks().iter().all(|tank| tank.hp > 0));
    }
}

#[test]
fn a_tank_has_only_three_shells_in_flight() {
    let mut game = open(ricochet(), &[(40, 40, DownRight), (640, 40, Up)]);
    hold(&mut game, FIRE, 45);
    assert_eq!(game.missiles().len(), 3);
}

#[test]
fn a_mine_waits_for_a_rival_and_then_takes_all_who_are_near() {
    for (flight, scores) in [(0, [0, 0]), (30, [1, 0])] {
        let mut game = open(ricochet(), &[(300, 100, Up), (100, 100, Up)]);
        game.tick(&[SUPER_FIRE]);
        hold(&mut game, Input::toward(Down), flight);
        wait(&mut game, 60);
        assert_eq!(game.mines().len(), 1, "its owner does not set it off");
        assert!(comes(&mut game, &[Input::NONE, Input::toward(Right)], 60, is_decided));
        assert_eq!(game.world.scores(), scores);
    }
}

#[test]
fn a_shell_sets_off_a_mine_and_a_tank_has_two() {
    let mut game = open(ricochet(), &[(100, 100, Up), (600, 400, Up)]);
    hold(&mut game, Input::toward(Right).with_super_fire(true), 80);
    assert_eq!(game.mines().len(), 2);
    game.tick(&[Input::toward(Left).with_fire(true)]);
    assert!(comes(&mut game, &[], 40, |event| matches!(event, Event::Blast { .. })));
    assert_eq!((game.mines().len(), game.player().hp), (1, 100));
}

#[test]
fn the_fire_ends_a_round_in_which_nobody_fires_and_spares_the_middle_longest() {
    let mut game = open(ricochet(), &[(100, 100, Up), (340, 240, Up)]);
    assert!(comes(&mut game, &[], 600, |event| *event == Event::SuddenDeath));
    assert!(comes(&mut game, &[], 280, is_decided));
    assert_eq!(game.world.scores(), [0, 1]);
}

#[test]
fn a_match_of_players_who_never_move_ends_as_a_draw() {
    let mut game = start(ricochet().with_rule("players", 4));
    wait(&mut game, 30 * 1000);
    assert_eq!((game.status(), game.winner(), mode(&game).round), (Status::Over, None, 30));
}

#[test]
fn nothing_moves_while_the_deciding_shot_is_shown_and_then_a_new_maze_comes() {
    let mut game = open(ricochet(), &[(100, 100, Right), (400, 100, Up)]);
    scores_after_a_shot(&mut game);
    hold(&mut game, Input::toward(Down).with_fire(true), 72);
    assert_eq!((game.player().at, game.missiles().len()), (Point::new(100, 100), 0));
    game.tick(&[]);
    assert_eq!((mode(&game).round, game.tanks()[1].hp), (2, 100));
}

#[test]
fn every_maze_is_mirrored_both_ways_and_has_no_closed_room() {
    let mut mazes = std::collections::HashSet::new();
    for (seed, (across, down)) in
        (0..200).zip([(7, 5), (2, 2), (6, 4), (12, 12), (3, 8)].repeat(40))
    {
        let setup = ricochet().with_rule("rooms_across", across).with_rule("rooms_down", down);
        let game = start(setup.with_rule("open_percent", seed as i32 % 3 * 15).with_seed(seed));
        let (terrain, last) =
            (&stage(&game).terrain, stage(&game).terrain.size() - Point::new(1, 1));
        for at in Rect::new(0, 0, last.x + 1, last.y + 1).points() {
            let images = [Point::new(last.x - at.x, at.y), Point::new(at.x, last.y - at.y)];
            assert_eq!(images.map(|image| terrain.tile(image)), [terrain.tile(at); 2]);
        }
        let distances = terrain.distances_to(Point::new(2, 2));
        let mut rooms = Rect::new(0, 0, across, down).points();
        assert!(rooms.all(|room| distances.get(room * 5 + Point::new(2, 2)) < UNREACHABLE));
        mazes.insert(serde_json::to_string(terrain).unwrap());
    }
    assert!(mazes.len() > 130, "{}", mazes.len());
}

#[test]
fn the_key_that_starts_a_round_fires_no_shell() {
    let mut game = start(ricochet());
    hold(&mut game, FIRE, 20);
    assert!(game.missiles().is_empty());
    hold(&mut game, FIRE, 1);
    assert_eq!(game.missiles().len(), 1);
}
