use super::*;

#[test]
fn an_apple_adds_a_segment_at_the_tail_in_the_tick_of_eating() {
    let mut game = drawn(snake("classic"), "cba@.. ......");
    play(&mut game, ".");
    assert_shows(&game, "dcba.. ......");
    assert_eq!((me(&game).owed, game.score(0)), (0, 10));
}

#[test]
fn owed_growth_is_paid_one_segment_a_tick() {
    let mut game = drawn(snake("classic"), "ba.... .....@");
    edit(&mut game, 0).owed = 2;
    for picture in ["cba... ......", "dcba.. ......", ".dcba. ......"] {
        play(&mut game, ".");
        assert_shows(&game, picture);
    }
}

#[test]
fn length_and_owed_growth_never_pass_the_maximum() {
    let mut game = start(snake("classic").with_rule("growth", 10));
    feed(&mut game, 2);
    assert_eq!((me(&game).length(), me(&game).owed), (5, 15));
}

#[test]
fn at_twenty_circles_apples_score_but_add_nothing() {
    let mut game = start(snake("classic"));
    feed(&mut game, 17);
    assert_eq!(me(&game).length(), 20);
    feed(&mut game, 3);
    assert_eq!((me(&game).size(), game.score(0), game.status()), (20, 200, Status::Playing));
}

#[test]
fn at_full_length_every_fifth_apple_adds_a_cell_a_second_up_to_twenty() {
    let mut game = start(snake("classic"));
    feed(&mut game, 17 + 4);
    assert_eq!(game.speed(), 8);
    feed(&mut game, 1);
    assert!(game.events().contains(&Event::SpeedUp { speed: 9 }));
    feed(&mut game, 54);
    assert_eq!(game.speed(), 19);
    feed(&mut game, 50);
    assert_eq!(game.speed(), 20);
}

#[test]
fn a_crash_resets_the_speed() {
    let mut game = start(snake("classic").with_rule("lives", 2));
    feed(&mut game, 17 + 5);
    crash(&mut game, '.');
    play(&mut game, ".");
    assert_eq!(game.speed(), 8);
}

#[test]
fn top_speed_never_lowers_the_starting_speed() {
    let mut game = start(snake("classic").with_rule("speed", 30));
    feed(&mut game, 30);
    assert_eq!(game.speed(), 30);
}
