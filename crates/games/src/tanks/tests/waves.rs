use super::*;

#[test]
fn twelve_new_enemies_come_thirty_ticks_after_the_last_kill() {
    let mut game = cleared(peaceful(), MIDDLE);
    add_enemy(&mut game, MIDDLE + Point::new(0, 50), Direction::Up);
    wait(&mut game, 1);
    hold(&mut game, FIRE, 2);
    assert!(matches!(game.events(), [Event::Hit { hp: 0, .. }]));
    wait(&mut game, 29);
    assert_eq!(game.enemies(), []);
    wait(&mut game, 1);
    assert_eq!((game.enemies().len(), game.events()), (12, &[Event::Wave { wave: 2 }][..]));
}

#[test]
fn no_wave_comes_while_an_enemy_lives() {
    let mut game = cleared(peaceful(), MIDDLE);
    add_enemy(&mut game, Point::new(0, 0), Direction::Right);
    wait(&mut game, 100);
    assert_eq!((game.wave(), game.enemies().len()), (1, 1));
}

#[test]
fn wherever_the_player_parks_twelve_arrive_at_a_distance_and_overlap_nothing() {
    let places = (130..=630).step_by(25).flat_map(|x| (130..=430).step_by(25).map(move |y| (x, y)));
    for (seed, (x, y)) in (0..).zip(places) {
        let mut game = cleared(classic().with_seed(seed), Point::new(x, y));
        put_blood(&mut game, Point::new(384, 284));
        while game.wave() == 1 && game.ticks() < 40 {
            game.tick(&[SUPER_FIRE]);
        }
        let mut taken = vec![hull(game.player()).grown(100)];
        taken.extend(game.walls().iter().map(|wall| wall.area));
        taken.extend(game.missiles().iter().map(|missile| Rect::square(missile.at, 10)));
        taken.extend(game.blood().map(|blood| Rect::square(blood.at, 32)));
        assert_eq!(game.enemies().len(), 12);
        for enemy in game.enemies().iter().map(hull) {
            assert!(!taken.iter().any(|other| other.overlaps(enemy)), "player at {x}, {y}");
            taken.push(enemy);
        }
    }
}

#[test]
fn a_wave_arrives_last_in_its_tick_so_it_has_not_yet_fired() {
    let setup = classic().with_rule("enemy_fire_odds", 1).with_rule("wave_delay_ticks", 0);
    let mut game = cleared(setup, MIDDLE);
    wait(&mut game, 1);
    assert_eq!((game.enemies().len(), game.missiles().len()), (12, 0));
    wait(&mut game, 1);
    assert_eq!(game.missiles().len(), 12);
}

#[test]
fn a_new_wave_has_new_ids() {
    let used = start(classic()).tanks().iter().map(|tank| tank.id).max().unwrap();
    let mut game = cleared(classic(), MIDDLE);
    wait(&mut game, 31);
    assert_eq!(game.enemies().iter().filter(|enemy| enemy.id > used).count(), 12);
}
