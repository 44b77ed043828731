use super::*;

/// One tick with no keys, from a picture. Each snake has one life, so the board stays.
fn sudden_death(picture: &str) -> SnakeGame {
    let mut game = drawn(snake("duel").with_rule("lives", 1), picture);
    game.tick(&[]);
    game
}

#[test]
fn the_starts_mirror_each_other() {
    let game = start(snake("duel"));
    let [green, blue] = game.snakes() else { panic!("a duel has two snakes") };
    assert!(green.body.iter().map(|&cell| Point::new(23, 15) - cell).eq(blue.body.clone()));
    assert_eq!(green.heading.opposite(), blue.heading);
}

#[test]
fn each_player_steers_their_own_snake() {
    let mut game = drawn(snake("duel"), "ba..@ ...AB");
    game.tick(&[key('v'), key('^')]);
    assert_shows(&game, ".b.A. .a.B.");
}

#[test]
fn heads_that_meet_or_swap_cells_both_crash_for_a_draw() {
    for picture in ["ba.AB ....@", "ba@AB .....", "baAB ...@"] {
        let game = sudden_death(picture);
        assert_eq!(crashes(&game), [(0, Obstacle::Snake), (1, Obstacle::Snake)], "{picture}");
        assert_eq!((game.status(), game.winner()), (Status::Over, None));
        assert_eq!([game.score(0), game.score(1)], [0, 0]);
    }
}

#[test]
fn only_the_snake_that_hits_a_flank_crashes() {
    let green_hits = "
        CBA.
        .a..
        .b.@";
    let blue_hits = "
        cba.
        .A..
        .B.@";
    for (loser, picture) in [green_hits, blue_hits].into_iter().enumerate() {
        let game = sudden_death(picture);
        assert_eq!(crashes(&game), [(loser, Obstacle::Snake)]);
        assert_eq!((game.status(), game.winner()), (Status::Over, Some(1 - loser)));
    }
}

#[test]
fn either_head_may_follow_the_other_tail() {
    assert_shows(&sudden_death("baBA. ....@"), ".baBA .....");
    assert_shows(&sudden_death("BAba. ....@"), ".BAba .....");
}

#[test]
fn the_tail_of_a_snake_that_eats_in_this_tick_is_in_the_way() {
    assert_eq!(crashes(&sudden_death("baBA@ .....")), [(0, Obstacle::Snake)]);
    assert_eq!(crashes(&sudden_death("BAba@ .....")), [(1, Obstacle::Snake)]);
}

#[test]
fn a_crash_restarts_both_at_three_circles_and_keeps_what_the_other_just_ate() {
    let mut game = start(snake("duel"));
    let homes = game.snakes().to_vec();
    for _ in 0..5 {
        let bait = ahead(&game, 1);
        put_apple(&mut game, bait);
        put_poison(&mut game, Point::new(0, 15));
        play(&mut game, "^");
    }
    assert_eq!(crashes(&game), [(0, Obstacle::Border)]);
    for ((snake, home), standing) in game.snakes().iter().zip(homes).zip([(3, 0), (4, 50)]) {
        assert_eq!((&snake.body, snake.owed), (&home.body, 0));
        assert_eq!((snake.lives, snake.score), standing);
    }
}

#[test]
fn the_first_to_300_points_wins() {
    for player in 0..2 {
        let mut game = start(snake("duel"));
        edit(&mut game, player).score = 280;
        for expected in [(Status::Playing, None), (Status::Over, Some(player))] {
            let bait = ahead(&game, player);
            put_apple(&mut game, bait);
            game.tick(&[]);
            assert_eq!((game.status(), game.winner()), expected);
        }
    }
}

#[test]
fn a_snake_that_dies_as_the_other_clears_a_level_does_not_play_the_next() {
    let mut setup = snake("duel").with_rule("lives", 1).with_rule("max_length", 4);
    setup = setup.with_rule("clear_at_max_length", true).with_rule("width", 6);
    setup = setup.with_rule("height", 2);
    setup.levels = vec!["game: snake\nname: Two lanes\n\n..>...\n..>...".into(); 2];
    let mut game = start(setup);
    put_apple(&mut game, Point::new(3, 0));
    put_poison(&mut game, Point::new(3, 1));
    game.tick(&[]);
    assert_eq!((game.status(), game.winner()), (Status::Over, Some(0)));
}
