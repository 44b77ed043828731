use super::*;

#[test]
fn missiles_fly_ten_pixels_a_tick_on_each_axis() {
    let mut game = alone(MIDDLE);
    game.tick(&[SUPER_FIRE]);
    let before = game.missiles().to_vec();
    wait(&mut game, 1);
    let expected = before.iter().map(|missile| missile.at + missile.heading.step() * 10);
    assert!(game.missiles().iter().map(|missile| missile.at).eq(expected));
}

#[test]
fn a_missile_vanishes_on_a_wall_without_an_explosion() {
    let mut game = alone(Point::new(380, 40));
    hold(&mut game, FIRE, 3);
    assert_eq!(game.missiles().len(), 1);
    wait(&mut game, 1);
    assert!(matches!(game.events(), [Event::WallHit { .. }]));
    assert!(game.missiles().is_empty() && game.explosions().is_empty());
}

#[test]
fn the_fastest_missile_does_not_skip_a_wall() {
    let mut game = cleared(peaceful().with_rule("missile_speed", 100), Point::new(380, 40));
    game.tick(&[FIRE]);
    assert_eq!(game.missiles(), []);
}

#[test]
fn a_missile_vanishes_off_the_field() {
    let mut game = alone(Point::new(20, 560));
    hold(&mut game, FIRE, 2);
    assert_eq!(game.missiles().len(), 1);
    wait(&mut game, 1);
    assert_eq!(game.missiles(), []);
}

#[test]
fn a_point_blank_shot_hits_in_every_direction() {
    for (seed, heading) in (0..80).zip(Direction::ALL.into_iter().cycle()) {
        let mut game = alone(MIDDLE).forked(seed);
        edit_player(&mut game).heading = heading;
        add_enemy(&mut game, MIDDLE + heading.step() * 40, heading.opposite());
        hold(&mut game, FIRE, 3);
        assert_eq!(game.kills(), 1, "seed {seed}, {heading:?}");
    }
}

#[test]
fn a_missile_that_meets_two_tanks_hits_only_one() {
    let mut game = alone(MIDDLE);
    add_enemy(&mut game, MIDDLE + Point::new(-20, 100), Direction::Up);
    add_enemy(&mut game, MIDDLE + Point::new(20, 100), Direction::Up);
    game.tick(&[FIRE]);
    wait(&mut game, 8);
    assert_eq!((game.kills(), game.enemies().len(), game.missiles().len()), (1, 1, 0));
}

#[test]
fn missiles_pass_through_each_other() {
    let mut game = alone(MIDDLE);
    add_enemy_missile(&mut game, MIDDLE + Point::new(15, 115), Direction::Up);
    game.tick(&[FIRE]);
    wait(&mut game, 6);
    let [theirs, ours] = game.missiles() else { panic!("both should fly on") };
    assert!(theirs.at.y < ours.at.y);
}

#[test]
fn missiles_pass_through_tanks_of_their_own_side() {
    let mut game = alone(Point::new(0, 0));
    add_enemy(&mut game, MIDDLE, Direction::Left);
    add_enemy_missile(&mut game, MIDDLE + Point::new(-30, 15), Direction::Right);
    game.tick(&[Input::toward(Direction::Right).with_fire(true)]);
    wait(&mut game, 8);
    assert_eq!((game.missiles().len(), game.enemies()[0].hp, game.player().hp), (2, 100, 100));
}
