use super::*;
use std::time::Duration;

#[test]
fn snake_starts_with_three_circles_on_24_by_16_at_eight_cells_a_second() {
    for mode in ["classic", "lives", "duel", "endless"] {
        let game = start(snake(mode));
        assert_eq!((game.board().width(), game.board().height(), me(&game).size()), (24, 16, 3));
        assert_eq!((game.tick_length(), game.time_left()), (Duration::from_millis(125), None));
    }
}

#[test]
fn each_mode_has_its_players_lives_and_poison() {
    let modes = [
        ("classic", (1, 1, false)),
        ("lives", (1, 4, true)),
        ("duel", (2, 4, true)),
        ("endless", (1, 1, false)),
    ];
    for (mode, expected) in modes {
        let game = start(snake(mode));
        assert_eq!((game.players(), me(&game).lives, game.poison().is_some()), expected, "{mode}");
        assert_eq!(game.rules().max_length == 20, mode != "endless");
    }
}

#[test]
fn classic_is_the_default_mode_of_both_games() {
    for game in ["snake", "sprint"] {
        assert_eq!(crate::find(game).unwrap().default_mode().id, "classic");
    }
}

#[test]
fn a_game_ends_with_the_crash_that_takes_the_last_life() {
    let setups =
        [(snake("classic"), 1), (snake("endless"), 1), (snake("lives"), 4), (sprint("classic"), 3)];
    for (setup, lives) in setups {
        let mut game = start(setup.with_rule("poison", false));
        for _ in 0..lives {
            assert_eq!(game.status(), Status::Playing);
            crash(&mut game, '^');
        }
        assert_eq!((game.status(), game.winner()), (Status::Over, None));
    }
}

#[test]
fn endless_is_won_by_filling_the_board() {
    let mut game = start(snake("endless"));
    (0..384 * 384).for_each(|_| tour(&mut game));
    assert_eq!((game.status(), me(&game).length(), game.score(0)), (Status::Won, 384, 3810));
}

#[cfg(feature = "view")]
#[test]
fn a_game_from_outside_is_asked_for_expert_only_if_it_says_so() {
    use crate::snake::{SNAKE, SnakeGame, bot, view::GARDEN};
    use crate::{Entry, Skill};
    use std::cell::Cell;

    thread_local!(static ASKED: Cell<Option<Skill>> = const { Cell::new(None) });
    let bot = |skill, seat, rng| {
        ASKED.set(Some(skill));
        bot::new(skill, seat, rng)
    };
    let entry = Entry::new::<SnakeGame>("own", "Own", SNAKE.modes, SNAKE.controls, bot, GARDEN);
    entry.bot(Skill::Expert, 0, 1);
    assert_eq!(ASKED.get(), Some(Skill::Hard));
    entry.with_expert().bot(Skill::Expert, 0, 1);
    assert_eq!(ASKED.get(), Some(Skill::Expert));
}
