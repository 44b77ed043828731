use super::*;
use crate::{Skill, tanks::TANKS};
use coilfire_core::{Flow, Playable};

/// Lets bots play, and gives the state after every tick.
fn play(game: &mut TankWar, ticks: usize) -> Vec<String> {
    let mut bots = [0, 1].map(|seat| TANKS.bot(Skill::Hard, seat, 1));
    let tick = |_| {
        game.tick(&bots.each_mut().map(|bot| bot.input(game)));
        game.to_json()
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn a_restarted_game_equals_a_new_one_and_has_the_same_future() {
    for mode in TANKS.modes {
        let (mut used, mut new) = (start(mode.setup()), start(mode.setup().with_seed(9)));
        play(&mut used, 900);
        used.restart(9);
        assert_eq!(used.to_json(), new.to_json(), "{}", mode.id);
        assert_eq!(play(&mut used, 400), play(&mut new, 400), "{}", mode.id);
    }
}

#[test]
fn a_restored_game_goes_back_to_a_level_of_another_size() {
    let wide = level("1....H").replace(".\n", "...\n").replace("~\n", "~~~\n");
    let mut game = start(on_levels("campaign", &[&level("1....H"), &wide]));
    wait(&mut game, 3);
    let mut snapshot = game.clone();
    destroy_enemies(&mut game);
    wait(&mut game, 40);
    assert_eq!(game.rules().width, 440);
    game.clone_from(&snapshot);
    assert_eq!(game.rules().width, 400);
    assert_eq!(play(&mut game, 200), play(&mut snapshot, 200));
}

#[test]
fn a_step_stops_at_a_rounds_end_and_the_next_round_finishes_the_tick() {
    let mut game = start(on_levels("campaign", &[&level("1"), &level("....1")]));
    destroy_enemies(&mut game);
    wait(&mut game, 1);
    assert_eq!(game.cleared_level().map(|cleared| (cleared.level, cleared.score)), Some((1, 1)));
    wait(&mut game, 30);
    let mut whole = game.clone();
    whole.tick(&[FIRE]);
    assert_eq!((game.step(&[FIRE]), stage(&game).level), (Flow::RoundOver, 1));
    game.start_next_round();
    assert_eq!((stage(&game).level, game.to_json()), (2, whole.to_json()));
}
