//! The computer players of both snake games. Their strength is measured by the arena.

use crate::{Masher, modes, setup};
use coilfire_core::{Game, Input, Setup, Status};
use coilfire_games::Skill::{self, Easy, Hard, Normal};

/// Seats one bot a skill, and plays to the end or to `ticks`.
fn play_on(game: &mut dyn Game, setup: &Setup, skills: &[Skill], ticks: u64) {
    let entry = coilfire_games::find(&setup.game).unwrap();
    let seat = |player| entry.bot(skills[player % skills.len()], player, setup.seed);
    let mut bots: Vec<_> = (0..game.players()).map(seat).collect();
    while game.status() == Status::Playing && game.ticks() < ticks {
        let inputs: Vec<Input> = bots.iter_mut().map(|bot| bot.input(game)).collect();
        game.tick(&inputs);
    }
}

pub fn played(setup: &Setup, skills: &[Skill], ticks: u64) -> Box<dyn Game> {
    let mut game = coilfire_games::start(setup).unwrap();
    play_on(&mut *game, setup, skills, ticks);
    game
}

fn snake_setups() -> impl Iterator<Item = Setup> {
    modes().into_iter().filter(|mode| mode.game != "tanks").map(|mode| mode.setup().with_seed(3))
}

#[test]
fn every_skill_scores_in_every_mode_and_plays_the_same_game_twice() {
    for setup in snake_setups() {
        for &skill in Skill::ALL {
            let [one, two] = [(); 2].map(|()| played(&setup, &[skill], 300));
            assert_eq!(one.hash(), two.hash());
            assert!((0..one.players()).any(|it| one.score(it) > 0), "{skill:?} {}", setup.mode);
        }
    }
}

#[test]
fn a_move_does_not_depend_on_the_coming_random_numbers() {
    for setup in snake_setups() {
        let entry = coilfire_games::find(&setup.game).unwrap();
        for &skill in Skill::ALL {
            let mut game = coilfire_games::start(&setup).unwrap();
            let [mut bot, mut twin] = [(); 2].map(|()| entry.bot(skill, 0, 1));
            for seed in 0..100 {
                let input = bot.input(&*game);
                assert_eq!(input, twin.input(&*game.fork(seed)));
                game.tick(&[input]);
            }
        }
    }
}

#[test]
fn a_bot_takes_over_in_mid_game() {
    let setup = setup("snake", "lives");
    let (mut game, mut keys) = (coilfire_games::start(&setup).unwrap(), Masher::new(1));
    (0..120).for_each(|_| game.tick(&keys.hungry_inputs(&*game)));
    let before = game.score(0);
    play_on(&mut *game, &setup, &[Hard], 1000);
    assert!(game.status() == Status::Playing && game.score(0) > before + 300);
}

#[test]
fn hard_wins_sprint() {
    assert_eq!(played(&setup("sprint", "classic"), &[Hard], 20_000).status(), Status::Won);
}

#[test]
fn each_skill_beats_the_one_below_it_from_either_seat() {
    for [strong, weak] in [[Hard, Normal], [Normal, Easy]] {
        let wins = (0..10).filter(|&seed| {
            let seat = seed as usize % 2;
            let skills = if seat == 0 { [strong, weak] } else { [weak, strong] };
            played(&setup("snake", "duel").with_seed(seed), &skills, 9000).winner() == Some(seat)
        });
        assert!(wins.count() >= 8, "{strong:?}");
    }
}

#[test]
fn easy_eats_for_a_while_and_then_crashes() {
    let game = |seed| played(&setup("snake", "classic").with_seed(seed), &[Easy], 20_000);
    let games: Vec<_> = (0..20).map(game).collect();
    assert!(games.iter().all(|game| game.status() == Status::Over));
    let mean = games.iter().map(|game| game.score(0)).sum::<u32>() / 20;
    assert!((100..500).contains(&mean), "{mean}");
}
