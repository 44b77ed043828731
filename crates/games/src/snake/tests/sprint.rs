use super::*;
use std::time::Duration;

const FOUR_MINUTES: Option<Duration> = Some(Duration::from_secs(240));

/// Tours without growing until the clock runs out. Gives each speed and the second that it began.
fn run_out_the_clock(mode: &str) -> (SnakeGame, Vec<(u64, u32)>) {
    let mut game = start(sprint(mode).with_rule("growth", 0));
    let mut speeds = vec![(0, game.speed())];
    while !game.events().contains(&Event::TimeUp) {
        assert!(game.status() == Status::Playing && game.time().as_secs() < 240);
        tour(&mut game);
        if let Some(&Event::SpeedUp { speed }) = game.events().last() {
            speeds.push((game.time().as_secs(), speed));
        }
    }
    (game, speeds)
}

#[test]
fn sprint_starts_twenty_long_on_78_by_21_with_three_lives_and_four_minutes() {
    for mode in ["classic", "uncapped"] {
        let game = start(sprint(mode));
        assert_eq!((game.board().width(), game.board().height()), (78, 21));
        assert_eq!((me(&game).length(), me(&game).lives, game.time_left()), (20, 3, FOUR_MINUTES));
    }
}

#[test]
fn a_fruit_adds_four_characters_up_to_240() {
    let mut game = start(sprint("classic"));
    feed(&mut game, 1);
    assert_eq!((me(&game).length(), me(&game).size()), (21, 24));
    feed(&mut game, 60);
    assert_eq!((me(&game).size(), game.level()), (240, 1));
}

#[test]
fn its_own_body_and_a_hurdle_each_cost_a_life() {
    let mut game = short_sprint(2);
    play(&mut game, "^<v");
    assert_eq!((crashes(&game), me(&game).lives), (vec![(0, Obstacle::Itself)], 2));
    play(&mut game, "^^^");
    crash(&mut game, '>');
    assert_eq!((crashes(&game), me(&game).lives, game.level()), (vec![(0, Obstacle::Wall)], 1, 2));
}

#[test]
fn running_out_of_time_costs_a_life_and_restarts_the_clock_and_the_speed() {
    let (game, _) = run_out_the_clock("classic");
    assert_eq!(Some(game.time()), FOUR_MINUTES);
    assert_eq!((me(&game).lives, game.time_left(), game.speed()), (2, FOUR_MINUTES, 5));
}

#[test]
fn running_out_of_time_on_the_last_life_ends_the_game() {
    let mut game = start(sprint("classic").with_rule("lives", 1).with_rule("level_seconds", 1));
    play(&mut game, ".....");
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn in_classic_the_speed_doubles_twice_and_holds_at_twenty() {
    assert_eq!(run_out_the_clock("classic").1, [(0, 5), (20, 10), (40, 20)]);
}

#[test]
fn uncapped_doubles_every_twenty_seconds_to_past_ten_thousand() {
    let expected: Vec<_> = (0..12).map(|span| (20 * span, 5 << span)).collect();
    assert_eq!(run_out_the_clock("uncapped").1, expected);
}

#[test]
fn a_body_240_long_earns_the_bonus_and_opens_the_next_level() {
    let mut game = start(sprint("classic").with_rule("poison", false));
    feed(&mut game, 219);
    assert_eq!((me(&game).length(), game.level()), (239, 1));
    feed(&mut game, 1);
    // 100 moves at 5 a second and 120 at 10 leave 208 seconds.
    assert_eq!(game.score(0), 2200 + 50 + 208);
    assert_eq!((game.level(), me(&game).size(), me(&game).lives), (2, 20, 3));
    assert_eq!((game.time_left(), game.speed()), (FOUR_MINUTES, 5));
}

#[test]
fn the_bonus_is_fifty_times_the_level_plus_the_whole_seconds_left() {
    for level in 1..=3 {
        let mut game = short_sprint(level);
        clear_short_level(&mut game);
        let points = 50 * level + 239;
        assert!(game.events().contains(&Event::LevelCleared { player: 0, level, points }));
    }
}

#[test]
fn a_level_cleared_on_the_last_move_of_its_clock_counts() {
    let setup = sprint("classic").with_rule("max_length", 24).with_rule("level_seconds", 1);
    let mut game = start(setup.with_rule("speed", 4));
    clear_short_level(&mut game);
    assert_eq!((game.level(), me(&game).lives), (2, 3));
}

#[test]
fn clearing_level_three_wins() {
    let mut game = short_sprint(3);
    assert_eq!(game.status(), Status::Playing);
    clear_short_level(&mut game);
    assert_eq!((game.status(), game.level()), (Status::Won, 3));
}

#[test]
fn the_dangerous_fruit_costs_twenty_points_but_never_goes_below_zero() {
    for (before, after) in [(50, 30), (10, 0)] {
        let mut game = start(sprint("classic"));
        edit(&mut game, 0).score = before;
        let bait = ahead(&game, 0);
        put_poison(&mut game, bait);
        play(&mut game, ".");
        assert_eq!((game.score(0), me(&game).lives, me(&game).size()), (after, 3, 20));
    }
}

#[test]
fn after_a_crash_the_snake_is_twenty_long_and_regrows_to_the_size_it_had() {
    let mut game = start(sprint("classic"));
    feed(&mut game, 10);
    crash(&mut game, '^');
    assert_eq!((me(&game).length(), me(&game).owed, game.time_left()), (20, 40, FOUR_MINUTES));
    play(&mut game, "...");
    assert_eq!((me(&game).length(), me(&game).owed), (23, 37));
}
