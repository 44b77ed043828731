use super::*;

#[test]
fn the_border_is_a_crash_on_every_side() {
    for picture in ["a@ b.", "ba @.", "b@ a.", "ab @."] {
        let mut game = drawn(snake("classic"), picture);
        play(&mut game, ".");
        assert_eq!(crashes(&game), [(0, Obstacle::Border)], "{picture}");
    }
}

#[test]
fn a_snake_that_hits_a_wall_loses_a_life_and_stays_unmoved() {
    let mut game = drawn(snake("classic"), "cba# ...@");
    play(&mut game, ".");
    let at = Point::new(3, 0);
    assert_eq!(game.events(), [Event::Crash { player: 0, at, into: Obstacle::Wall }]);
    assert_eq!(me(&game).lives, 0);
    assert_shows(&game, "cba# ....");
}

#[test]
fn five_segments_crash_in_their_tightest_loop() {
    let mut game = drawn(
        snake("classic"),
        ".ab@
         edc.",
    );
    play(&mut game, "v");
    assert_eq!(crashes(&game), [(0, Obstacle::Itself)]);
}

const RING: &str = "
    ab@
    dc.";

#[test]
fn four_segments_can_chase_their_tail_for_ever() {
    let mut game = drawn(snake("classic"), RING);
    play(&mut game, "v>^<v>^<");
    assert_eq!(game.status(), Status::Playing);
    assert_shows(&game, "ab. dc.");
}

#[test]
fn a_growing_tail_does_not_leave_its_cell() {
    let mut game = drawn(snake("classic"), RING);
    edit(&mut game, 0).owed = 1;
    play(&mut game, "v");
    assert_eq!(crashes(&game), [(0, Obstacle::Itself)]);
}

#[test]
fn with_lives_left_the_snake_is_back_at_its_start_in_the_same_tick() {
    let mut game = start(snake("lives").with_rule("poison_lives", 0));
    let home = me(&game).clone();
    feed(&mut game, 2);
    crash(&mut game, '^');
    assert_eq!((&me(&game).body, me(&game).heading), (&home.body, home.heading));
    assert_eq!((me(&game).lives, game.score(0)), (3, 20));
    assert_eq!(game.events().last(), Some(&Event::Restart));
}

#[test]
fn a_restart_places_the_food_anew() {
    let mut game = start(snake("lives"));
    let (apple, poison) = (Point::new(0, 15), Point::new(1, 15));
    put_apple(&mut game, apple);
    put_poison(&mut game, poison);
    crash(&mut game, '^');
    assert_ne!(game.apple().unwrap(), apple);
    assert_ne!(game.poison().unwrap(), poison);
}

#[test]
fn every_built_in_start_has_ten_free_cells_ahead() {
    let gardens = ["classic", "lives", "duel", "endless"].map(|mode| start(snake(mode)));
    for game in gardens.into_iter().chain([1, 2, 3].map(short_sprint)) {
        for snake in game.snakes() {
            let mut path = (1..=10).map(|steps| snake.head() + snake.heading.step() * steps);
            assert!(path.all(|cell| game.board().tile(cell) == Some(Tile::Free)));
        }
    }
}

#[test]
fn a_finished_game_stays_as_it_is() {
    let mut game = start(snake("classic"));
    crash(&mut game, '^');
    let end = game.to_json();
    play(&mut game, ">v");
    assert_eq!(game.to_json(), end);
}
