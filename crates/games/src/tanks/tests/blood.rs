use super::*;

const HOME: Point = Point::new(384, 284);

/// 600 games, each just after a hit that left the player with `hp`.
fn after_a_hit(before: &TankWar, hp: u32) -> impl Iterator<Item = TankWar> {
    (0..600).map(move |seed| {
        let mut game = before.forked(seed);
        edit_player(&mut game).hp = hp + 20;
        take_hit(&mut game);
        game
    })
}

fn returns(games: impl Iterator<Item = TankWar>) -> usize {
    games.filter(|game| game.blood().is_some()).count()
}

#[test]
fn the_blood_jumps_every_two_seconds_within_100_pixels_of_the_centre() {
    let mut game = start(peaceful());
    let mut last = game.blood().unwrap().at;
    assert_eq!(last, HOME);
    for _ in 0..100 {
        // Enemies drive over it all the while, and leave it there.
        wait(&mut game, 40);
        let at = game.blood().unwrap().at;
        assert!(at != last && (at.x - HOME.x).abs() <= 100 && (at.y - HOME.y).abs() <= 100);
        last = at;
    }
}

#[test]
fn driving_onto_the_blood_takes_it_and_restores_100_hp() {
    let mut game = alone(MIDDLE);
    edit_player(&mut game).hp = 20;
    put_blood(&mut game, MIDDLE + Point::new(45, 0));
    game.tick(&[Input::toward(Direction::Right)]);
    assert_eq!(game.player().hp, 20);
    game.tick(&[Input::toward(Direction::Right)]);
    assert_eq!((game.player().hp, game.blood()), (100, None));
}

#[test]
fn enemies_ignore_the_blood() {
    let mut game = alone(Point::new(0, 0));
    put_blood(&mut game, HOME);
    add_enemy(&mut game, HOME - Point::new(50, 0), Direction::Right);
    wait(&mut game, 20);
    assert_eq!((game.enemies()[0].at, game.blood().unwrap().at), (HOME + Point::new(50, 0), HOME));
}

#[test]
fn a_hit_that_leaves_hp_below_50_brings_the_blood_back_two_times_in_three() {
    for hp in [49, 1] {
        let count = returns(after_a_hit(&alone(MIDDLE), hp));
        assert!((360..440).contains(&count), "{count}");
    }
}

#[test]
fn no_roll_is_made_at_50_hp_or_at_0() {
    assert_eq!([50, 0].map(|hp| returns(after_a_hit(&alone(MIDDLE), hp))), [0, 0]);
}

#[test]
fn a_failed_roll_is_not_made_again_until_the_next_hit() {
    let mut unlucky: Vec<_> =
        after_a_hit(&alone(MIDDLE), 40).filter(|game| game.blood().is_none()).collect();
    unlucky.iter_mut().for_each(|game| wait(game, 50));
    assert_eq!(returns(unlucky.iter().cloned()), 0);
    unlucky.iter_mut().for_each(take_hit);
    assert!(returns(unlucky.iter().cloned()) > unlucky.len() / 2);
}

#[test]
fn a_hit_leaves_blood_that_is_on_the_field_where_it_is() {
    let mut before = alone(Point::new(0, 0));
    put_blood(&mut before, HOME);
    assert!(after_a_hit(&before, 40).all(|game| game.blood().unwrap().at == HOME));
}

#[test]
fn the_blood_never_lands_on_the_player() {
    for game in after_a_hit(&alone(MIDDLE), 40) {
        let on_player = |blood: &Blood| Rect::square(blood.at, 32).overlaps(hull(game.player()));
        assert!(!game.blood().is_some_and(on_player));
    }
}
