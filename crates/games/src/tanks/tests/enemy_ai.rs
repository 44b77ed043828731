use super::*;
use crate::tanks::Tile;

fn gap(game: &TankWar) -> u32 {
    game.enemies()[0].at.steps_to(game.player().at)
}

/// The player is round two corners from the enemy `x`.
fn maze(enemy: &str) -> String {
    "x..@..1 ...@... ...@... ...@... ...@... ...@...".replace('x', enemy)
}

#[test]
fn a_hunter_finds_the_way_round_steel_and_fires() {
    for seed in 0..5 {
        let mut game = start(campaign(&maze("H")).with_seed(seed));
        assert!(comes(&mut game, &[], 90, |it| matches!(it, Event::Hit { tank: 0, by: 1, .. })));
    }
}

#[test]
fn a_player_under_bushes_is_not_seen() {
    let aimed_shots = |hidden: bool| {
        let mut game = start(campaign("M.~.%%..1 ..~.%%... ~~~"));
        edit_player(&mut game).at.x = if hidden { 80 } else { 160 };
        comes(&mut game, &[], 200, |it| matches!(it, Event::Shot { tank: 1, .. }))
    };
    assert_eq!([false, true].map(aimed_shots), [true, false]);
}

#[test]
fn a_marksman_hits_a_player_who_drives_straight_across_its_front() {
    let mut game = start(campaign("......~M.~ ......~..~ ......~~~~ . . . . 1"));
    wait(&mut game, 40);
    let east = [Input::toward(Direction::Right)];
    assert!(comes(&mut game, &east, 70, |it| matches!(it, Event::Hit { tank: 0, by: 1, .. })));
    assert_ne!(game.player().velocity, Point::default());
}

#[test]
fn a_scout_is_faster_than_the_player_and_darts_at_one_in_view() {
    let mut game = drill("S...........1");
    wait(&mut game, 10);
    assert_eq!(game.enemies()[0].at, Point::new(70, 0));
}

#[test]
fn an_armoured_tank_ploughs_through_bricks_and_takes_four_hits() {
    let mut game = start(campaign("A..#.......1 ...# ...# ...#").with_rule("player_hp", 9000));
    wait(&mut game, 150);
    assert!(gap(&game) < 100 && stage(&game).terrain.tile(Point::new(3, 0)) == Tile::Ground);
    let hp_after_a_hit = |_| {
        let damage = game.rules().player_damage;
        hit(&mut game, 1, 0, damage);
        game.tanks().iter().find(|tank| tank.id == 1).map(|tank| tank.hp)
    };
    assert_eq!([(); 4].map(hp_after_a_hit), [Some(300), Some(200), Some(100), None]);
}

#[test]
fn a_raider_digs_to_the_base_and_its_fall_loses_the_game() {
    let mut game = start(campaign("R..@....#B.# ...@....#..# ...@....#### . . . . 1"));
    assert!(comes(&mut game, &[], 400, |it| matches!(it, Event::BaseHit { hp: 0, .. })));
    assert_eq!((game.status(), game.winner()), (Status::Over, None));
}

#[test]
fn a_boss_is_twice_the_size_crushes_bricks_and_fires_volleys() {
    let picture = "K....#.......... .....#.........1 .....# .....#";
    let mut game = drill(picture);
    assert_eq!(game.hull(&game.enemies()[0]), Rect::new(0, 0, 80, 80));
    wait(&mut game, 25);
    assert_eq!(stage(&game).terrain.tile(Point::new(5, 3)), Tile::Ground);
    let mut game = start(campaign(picture));
    assert!(comes(&mut game, &[], 40, |it| matches!(it, Event::SuperShot { tank: 1, .. })));
    assert!(game.missiles().iter().filter(|missile| missile.owner == 1).count() >= 3);
}
