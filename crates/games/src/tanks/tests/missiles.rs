use super::*;

#[test]
fn missiles_fly_ten_pixels_a_tick_on_each_axis() {
    let mut war = alone(MIDDLE);
    war.tick(&[SUPER_FIRE]);
    let before = war.missiles().to_vec();
    wait(&mut war, 1);
    let expected = before.iter().map(|missile| missile.at + missile.heading.step() * 10);
    assert!(war.missiles().iter().map(|missile| missile.at).eq(expected));
}

#[test]
fn a_missile_vanishes_on_a_wall_without_an_explosion() {
    let mut war = alone(Point::new(380, 40));
    hold(&mut war, FIRE, 3);
    assert_eq!(war.missiles().len(), 1);
    wait(&mut war, 1);
    assert!(matches!(war.events(), [Event::WallHit { .. }]));
    assert!(war.missiles().is_empty() && war.explosions().is_empty());
}

#[test]
fn the_fastest_missile_does_not_skip_a_wall() {
    let mut war = cleared(peaceful().with_rule("missile_speed", 100), Point::new(380, 40));
    war.tick(&[FIRE]);
    assert_eq!(war.missiles(), []);
}

#[test]
fn a_missile_vanishes_off_the_field() {
    let mut war = alone(Point::new(20, 560));
    hold(&mut war, FIRE, 2);
    assert_eq!(war.missiles().len(), 1);
    wait(&mut war, 1);
    assert_eq!(war.missiles(), []);
}

#[test]
fn a_point_blank_shot_hits_in_every_direction() {
    for (seed, heading) in (0..80).zip(Direction::ALL.into_iter().cycle()) {
        let mut war = alone(MIDDLE).forked(seed);
        edit_player(&mut war).heading = heading;
        add_enemy(&mut war, MIDDLE + heading.step() * 40, heading.opposite());
        hold(&mut war, FIRE, 3);
        assert_eq!(war.kills(), 1, "seed {seed}, {heading:?}");
    }
}

#[test]
fn a_missile_that_meets_two_tanks_hits_only_one() {
    let mut war = alone(MIDDLE);
    add_enemy(&mut war, MIDDLE + Point::new(-20, 100), Direction::Up);
    add_enemy(&mut war, MIDDLE + Point::new(20, 100), Direction::Up);
    war.tick(&[FIRE]);
    wait(&mut war, 8);
    assert_eq!((war.kills(), war.enemies().len(), war.missiles().len()), (1, 1, 0));
}

#[test]
fn missiles_pass_through_each_other() {
    let mut war = alone(MIDDLE);
    add_enemy_missile(&mut war, MIDDLE + Point::new(15, 115), Direction::Up);
    war.tick(&[FIRE]);
    wait(&mut war, 6);
    let [theirs, ours] = war.missiles() else { panic!("both should fly on") };
    assert!(theirs.at.y < ours.at.y);
}

#[test]
fn missiles_pass_through_tanks_of_their_own_side() {
    let mut war = alone(Point::new(0, 0));
    add_enemy(&mut war, MIDDLE, Direction::Left);
    add_enemy_missile(&mut war, MIDDLE + Point::new(-30, 15), Direction::Right);
    war.tick(&[Input::toward(Direction::Right).with_fire(true)]);
    wait(&mut war, 8);
    assert_eq!((war.missiles().len(), war.enemies()[0].hp, war.player().hp), (2, 100, 100));
}
