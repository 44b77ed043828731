use super::*;

#[test]
fn twelve_new_enemies_come_thirty_ticks_after_the_last_kill() {
    let mut war = cleared(peaceful(), MIDDLE);
    add_enemy(&mut war, MIDDLE + Point::new(0, 50), Direction::Up);
    wait(&mut war, 1);
    hold(&mut war, FIRE, 2);
    assert!(matches!(war.events(), [Event::Hit { hp: 0, .. }]));
    wait(&mut war, 29);
    assert_eq!(war.enemies(), []);
    wait(&mut war, 1);
    assert_eq!((war.enemies().len(), war.events()), (12, &[Event::Wave { wave: 2 }][..]));
}

#[test]
fn no_wave_comes_while_an_enemy_lives() {
    let mut war = cleared(peaceful(), MIDDLE);
    add_enemy(&mut war, Point::new(0, 0), Direction::Right);
    wait(&mut war, 100);
    assert_eq!((war.wave(), war.enemies().len()), (1, 1));
}

#[test]
fn wherever_the_player_parks_twelve_arrive_at_a_distance_and_overlap_nothing() {
    let places = (130..=630).step_by(25).flat_map(|x| (130..=430).step_by(25).map(move |y| (x, y)));
    for (seed, (x, y)) in (0..).zip(places) {
        let mut war = cleared(classic().with_seed(seed), Point::new(x, y));
        put_blood(&mut war, Point::new(384, 284));
        while war.wave() == 1 && war.ticks() < 40 {
            war.tick(&[SUPER_FIRE]);
        }
        let mut taken = vec![hull(war.player()).grown(100)];
        taken.extend(war.walls().iter().map(|wall| wall.area));
        taken.extend(war.missiles().iter().map(|missile| Rect::square(missile.at, 10)));
        taken.extend(war.blood().map(|blood| Rect::square(blood.at, 32)));
        assert_eq!(war.enemies().len(), 12);
        for enemy in war.enemies().iter().map(hull) {
            assert!(!taken.iter().any(|other| other.overlaps(enemy)), "player at {x}, {y}");
            taken.push(enemy);
        }
    }
}

#[test]
fn a_wave_arrives_last_in_its_tick_so_it_has_not_yet_fired() {
    let setup = classic().with_rule("enemy_fire_odds", 1).with_rule("wave_delay_ticks", 0);
    let mut war = cleared(setup, MIDDLE);
    wait(&mut war, 1);
    assert_eq!((war.enemies().len(), war.missiles().len()), (12, 0));
    wait(&mut war, 1);
    assert_eq!(war.missiles().len(), 12);
}

#[test]
fn a_new_wave_has_new_ids() {
    let used = start(classic()).tanks().iter().map(|tank| tank.id).max().unwrap();
    let mut war = cleared(classic(), MIDDLE);
    wait(&mut war, 31);
    assert_eq!(war.enemies().iter().filter(|enemy| enemy.id > used).count(), 12);
}
