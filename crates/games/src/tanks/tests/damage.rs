use super::*;

#[test]
fn each_enemy_missile_takes_20_hp_and_the_fifth_ends_the_game() {
    let mut game = alone(MIDDLE);
    for hp in [80, 60, 40, 20, 0] {
        assert_eq!(game.status(), Status::Playing);
        take_hit(&mut game);
        assert_eq!((game.player().hp, game.missiles().len()), (hp, 0));
    }
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn a_finished_game_stays_as_it_is() {
    let mut game = alone(MIDDLE);
    (0..5).for_each(|_| take_hit(&mut game));
    let end = game.to_json();
    hold(&mut game, Input::toward(Direction::Up).with_fire(true), 3);
    assert_eq!(game.to_json(), end);
}

#[test]
fn one_hit_kills_an_enemy_which_is_gone_at_once_and_explodes() {
    let mut game = alone(MIDDLE);
    add_enemy(&mut game, MIDDLE + Point::new(0, 50), Direction::Up);
    hold(&mut game, FIRE, 2);
    assert!(matches!(game.events(), [Event::Hit { by: 0, hp: 0, .. }]));
    assert_eq!((game.enemies().len(), game.score(0), game.explosions().len()), (0, 1, 1));
}

#[test]
fn an_explosion_plays_frames_0_to_10_one_a_tick() {
    let mut game = alone(MIDDLE);
    take_hit(&mut game);
    for frame in 0..=10 {
        assert!(
            game.explosions().iter().map(|blast| (blast.at, blast.frame)).eq([(MIDDLE, frame)])
        );
        wait(&mut game, 1);
    }
    assert_eq!(game.explosions(), []);
}

#[test]
fn the_camel_calls_only_the_first_time_that_hp_falls_below_50() {
    let mut game = alone(MIDDLE);
    let calls = [70, 69, 49, 100, 60].map(|hp| {
        edit_player(&mut game).hp = hp;
        take_hit(&mut game);
        game.events().contains(&Event::CamelCall)
    });
    assert_eq!(calls, [false, true, false, false, false]);
}
