//! The player that searches. Its strength and its speed are measured by the benchmarks.

use crate::{modes, setup, snake_bots::played};
use coilfire_core::{Input, Setup, Status};
use coilfire_games::Skill::{Expert, Hard};

const WITH_RIVALS: [(&str, &str); 5] = [
    ("snake", "duel"),
    ("snake", "party"),
    ("snake", "brawl"),
    ("tanks", "versus"),
    ("tanks", "ricochet"),
];

#[test]
fn games_that_differ_only_in_their_coming_numbers_get_the_same_moves() {
    for (game, mode) in WITH_RIVALS {
        let entry = coilfire_games::find(game).unwrap();
        let mut game = coilfire_games::start(&setup(game, mode)).unwrap();
        let [mut bot, mut twin] = [(); 2].map(|()| entry.bot(Expert, 0, 1));
        let mut hards: Vec<_> = (0..game.players()).map(|seat| entry.bot(Hard, seat, 1)).collect();
        let mut own_ideas = 0;
        for seed in 0..150 {
            let mut inputs: Vec<_> = hards.iter_mut().map(|hard| hard.input(&*game)).collect();
            let input = bot.input(&*game);
            assert_eq!(input, twin.input(&*game.fork(seed)), "{mode}, tick {seed}");
            own_ideas += u32::from(std::mem::replace(&mut inputs[0], input) != input);
            game.tick(&inputs);
        }
        assert!(own_ideas > 0, "it never searched in {mode}");
    }
}

#[test]
fn without_rivals_it_plays_as_hard() {
    for mode in modes().into_iter().filter(|mode| !WITH_RIVALS.contains(&(mode.game, mode.id))) {
        let [expert, hard] = [Expert, Hard].map(|skill| played(&mode.setup(), &[skill], 150));
        assert_eq!(expert.hash(), hard.hash(), "{} {}", mode.game, mode.id);
    }
}

#[test]
fn it_beats_hard_in_short_matches() {
    let matches = [
        setup("snake", "duel").with_rule("goal_score", 150),
        setup("snake", "brawl").with_rule("players", 2).with_rule("goal_per_rival", 4),
        setup("tanks", "versus").with_rule("rounds_to_win", 1),
        setup("tanks", "ricochet").with_rule("rounds_to_win", 1),
    ];
    for setup in matches {
        for (seat, skills) in [[Expert, Hard], [Hard, Expert]].iter().enumerate() {
            assert_eq!(played(&setup, skills, 5000).winner(), Some(seat), "{}", setup.mode);
        }
    }
}

#[test]
fn a_duel_of_two_experts_ends() {
    let setup = setup("snake", "duel").with_rule("goal_score", 50);
    assert_eq!(played(&setup, &[Expert], 3000).status(), Status::Over);
}

#[test]
fn it_plays_on_the_smallest_and_the_largest_boards() {
    let sized = |setup: Setup, w, h| setup.with_rule("width", w).with_rule("height", h);
    let eight = || setup("snake", "brawl").with_rule("players", 8);
    let setups = [
        sized(setup("snake", "duel"), 8, 4),
        sized(setup("snake", "duel"), 256, 256),
        sized(eight(), 12, 8),
        sized(eight(), 100, 100).with_rule("width_per_snake", 10),
    ];
    for setup in setups {
        let game = played(&setup, &[Expert], 3);
        assert_eq!(game.ticks(), 3);
    }
}

#[test]
fn a_seat_that_does_not_exist_presses_nothing() {
    for (game, mode) in WITH_RIVALS {
        let mut bot = coilfire_games::find(game).unwrap().bot(Expert, 9, 1);
        assert_eq!(bot.input(&*coilfire_games::start(&setup(game, mode)).unwrap()), Input::NONE);
    }
}
