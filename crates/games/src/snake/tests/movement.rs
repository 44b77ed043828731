use super::*;

const OPEN: &str = "
    .....@
    cba...
    ......";

#[test]
fn with_no_key_a_snake_moves_one_cell_forward() {
    let mut game = drawn(snake("classic"), OPEN);
    game.tick(&[]);
    assert_shows(&game, "...... .cba.. ......");
}

#[test]
fn each_segment_takes_the_place_of_the_one_before_it() {
    let mut game = drawn(
        snake("classic"),
        "ed..@
         .cba.
         .....",
    );
    play(&mut game, "v");
    assert_shows(
        &game,
        ".e...
         .dcb.
         ...a.",
    );
}

#[test]
fn a_reverse_key_is_ignored() {
    let mut game = drawn(snake("classic"), OPEN);
    play(&mut game, "<");
    assert_shows(&game, "...... .cba.. ......");
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_diagonal_heading_is_ignored() {
    let mut game = drawn(snake("classic"), OPEN);
    game.tick(&[Input::toward(Direction::UpRight)]);
    assert_shows(&game, "...... .cba.. ......");
}

#[test]
fn two_turns_in_two_ticks_make_a_u_turn() {
    let mut game = drawn(snake("classic"), OPEN);
    play(&mut game, "^<");
    assert_shows(
        &game,
        ".ab...
         ..c...
         ......",
    );
}

#[test]
fn at_the_slowest_speed_a_turn_still_shows_at_the_next_cell() {
    let mut game = drawn(snake("classic").with_rule("speed", 1), OPEN);
    play(&mut game, "v");
    assert_eq!(me(&game).head(), Point::new(2, 2));
}
