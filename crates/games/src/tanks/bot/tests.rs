use crate::{
    Skill,
    tanks::{TANKS, TankWar},
};
use coilfire_core::{Game, Input, Setup, Status};

fn classic(seed: u64) -> TankWar {
    TankWar::new(&Setup::new("tanks", "classic").with_seed(seed)).unwrap()
}

fn play(mut game: TankWar, skill: Skill, ticks: u64) -> TankWar {
    let mut bot = TANKS.bot(skill, 0, 1);
    while game.status() == Status::Playing && game.ticks() < ticks {
        game.tick(&[bot.input(&game)]);
    }
    game
}

#[test]
fn each_skill_kills_more_than_the_one_below() {
    let kills = |skill| (0..3).map(|seed| play(classic(seed), skill, 1200).kills()).sum::<u32>();
    let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(kills);
    assert!(12 < easy && easy < normal && normal < hard, "{easy}, {normal}, {hard}");
}

#[test]
fn hard_takes_over_in_mid_game_and_lives() {
    let mut game = classic(5);
    (0..100).for_each(|_| game.tick(&[Input::NONE]));
    let game = play(game, Skill::Hard, 2000);
    assert_eq!(game.status(), Status::Playing);
    assert!(game.kills() > 60, "{}", game.kills());
}

#[test]
fn hard_clears_stages_of_brick_water_and_ice() {
    for level in [2, 5, 9] {
        let setup = Setup::new("tanks", "campaign").with_rule("first_level", level);
        let game = play(TankWar::new(&setup).unwrap(), Skill::Hard, 1800);
        assert!(game.stage().unwrap().level > level as u32, "stage {level}");
    }
}

#[test]
fn hard_beats_easy_in_versus_from_either_seat() {
    for seat in [0, 1] {
        let mut game = TankWar::new(&Setup::new("tanks", "versus")).unwrap();
        let skill = |player| if player == seat { Skill::Hard } else { Skill::Easy };
        let mut bots = [0, 1].map(|player| TANKS.bot(skill(player), player, 1));
        while game.status() == Status::Playing {
            game.tick(&bots.each_mut().map(|bot| bot.input(&game)));
        }
        assert_eq!(game.winner(), Some(seat));
    }
}

#[test]
fn the_keys_do_not_depend_on_coming_numbers_or_secret_timers() {
    for &skill in Skill::ALL {
        let mut game = classic(3);
        let [mut bot, mut twin] = [(); 2].map(|()| TANKS.bot(skill, 0, 9));
        for tick in 0..300 {
            let mut other = game.forked(tick);
            other.world.tanks.iter_mut().for_each(|tank| tank.turns_in = 1);
            let input = bot.input(&game);
            assert_eq!(input, twin.input(&other));
            game.tick(&[input]);
        }
    }
}
