use super::*;
use std::time::Duration;

fn with_bonus() -> SnakeGame {
    let mut game = start(snake("endless").with_rule("bonus_seconds", 2));
    feed(&mut game, 2);
    assert_eq!(game.bonus(), None);
    feed(&mut game, 1);
    game
}

#[test]
fn every_third_apple_brings_a_bonus_fruit_that_expires() {
    let mut game = with_bonus();
    let (at, left) = game.bonus().unwrap();
    assert_eq!(left, Duration::from_secs(2));
    assert!(game.events().contains(&Event::BonusAppeared { at }));
    (0..15).for_each(|_| tour(&mut game));
    assert_eq!(game.bonus(), Some((at, game.tick_length())));
    tour(&mut game);
    assert_eq!((game.bonus(), game.events()), (None, &[Event::BonusExpired { at }][..]));
}

#[test]
fn a_bonus_fruit_gives_points_but_no_length() {
    let mut game = with_bonus();
    let (size, apple) = (me(&game).size(), game.apple());
    game.round.bonus.as_mut().unwrap().at = ahead(&game, 0);
    play(&mut game, ".");
    assert_eq!((game.score(0), me(&game).size(), me(&game).apples), (80, size, 3));
    assert_eq!((game.bonus(), game.apple()), (None, apple));
}

#[test]
fn a_bonus_fruit_never_keeps_the_last_cell_from_the_apple() {
    let setup = snake("endless").with_rule("width", 4).with_rule("height", 4);
    let mut game = start(setup.with_rule("bonus_seconds", 99).with_rule("apples_per_bonus", 1));
    while game.status() == Status::Playing {
        assert!(game.apple().is_some() && game.apple() != game.bonus().map(|(at, _)| at));
        tour(&mut game);
    }
    assert_eq!(game.status(), Status::Won);
}
