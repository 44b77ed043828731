use super::*;
use std::collections::{BTreeSet, HashSet};

#[test]
fn twelve_enemies_start_inside_the_walls() {
    for seed in 0..50 {
        let game = start(classic().with_seed(seed));
        assert_eq!(game.enemies().len(), 12);
        let yard = Rect::new(130, 130, 540, 340);
        assert!(game.enemies().iter().all(|enemy| yard.encloses(hull(enemy))));
    }
}

#[test]
fn a_free_enemy_drives_like_the_player_and_turns_every_10_to_40_ticks() {
    let (mut spells, mut headings) = (BTreeSet::new(), HashSet::new());
    for seed in 0..400 {
        // Slow enough that nothing is in reach before the first turn.
        let setup = peaceful().with_rule("enemies", 1).with_rule("tank_speed", 1);
        let mut game = start(setup.with_seed(seed));
        let first = game.enemies()[0];
        if !Rect::new(175, 175, 450, 250).encloses(hull(&first)) {
            continue;
        }
        while game.enemies()[0].heading == first.heading && game.ticks() < 50 {
            assert_eq!(game.enemies()[0].at, first.at + first.heading.step() * game.ticks() as i32);
            wait(&mut game, 1);
        }
        spells.insert(game.ticks() - 1);
        headings.insert(game.enemies()[0].heading);
    }
    assert_eq!((spells.first(), spells.last(), headings.len()), (Some(&10), Some(&40), 8));
}

#[test]
fn a_blocked_enemy_turns_in_the_next_tick() {
    for seed in 0..30 {
        let mut game = alone(MIDDLE).forked(seed);
        add_enemy(&mut game, Point::new(130, 280), Direction::Left);
        wait(&mut game, 2);
        assert_ne!(game.enemies()[0].heading, Direction::Left);
    }
}

#[test]
fn an_enemy_fires_one_tick_in_forty_and_never_super_fires() {
    let mut game = start(classic().with_rule("enemy_damage", 0));
    let mut shots = 0;
    for _ in 0..4000 {
        wait(&mut game, 1);
        shots += game.events().iter().filter(|event| matches!(event, Event::Shot { .. })).count();
        assert!(!game.events().iter().any(|event| matches!(event, Event::SuperShot { .. })));
    }
    // 1200 are expected, give or take 34.
    assert!((1100..1300).contains(&shots), "{shots}");
}
