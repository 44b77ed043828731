use super::*;
use crate::tanks::{Power, PowerUp};

fn taking(kind: Power, mut game: TankWar) -> TankWar {
    let power_up = PowerUp { kind, at: game.player().at, ticks_left: 9 };
    let AnyMode::Campaign(campaign) = &mut game.mode else { panic!("no campaign") };
    campaign.stage.power_ups.push(power_up);
    game.tick(&[]);
    assert!(stage(&game).power_ups.is_empty());
    game
}

fn own_shots(mut game: TankWar, input: Input, ticks: u32) -> usize {
    let is_own = |it: &Event| matches!(it, Event::Shot { tank: 0, .. } | Event::SuperShot { .. });
    (0..ticks)
        .filter(|_| {
            game.tick(&[input]);
            game.events().iter().any(is_own)
        })
        .count()
}

#[test]
fn super_fire_is_limited_and_charges_add_three() {
    let boxed_in = || drill("1.# ..# ###");
    assert_eq!(own_shots(boxed_in(), SUPER_FIRE, 100), 2);
    assert_eq!(own_shots(taking(Power::Charges, boxed_in()), SUPER_FIRE, 100), 5);
}

#[test]
fn rapid_fire_doubles_the_shots() {
    assert_eq!(own_shots(drill("1"), FIRE, 80), 10);
    assert_eq!(own_shots(taking(Power::Rapid, drill("1")), FIRE, 80), 20);
}

#[test]
fn a_repair_restores_all_hp() {
    let mut game = drill("1");
    take_hit(&mut game);
    assert_eq!(game.player().hp, 60);
    assert_eq!(taking(Power::Repair, game).player().hp, 100);
}

#[test]
fn a_shield_takes_hits_until_it_runs_out() {
    let mut game = taking(Power::Shield, drill("1"));
    wait(&mut game, 158);
    take_hit(&mut game);
    assert_eq!(game.player().hp, 100);
    take_hit(&mut game);
    assert_eq!(game.player().hp, 60);
}

#[test]
fn a_freeze_holds_the_enemies_for_six_seconds() {
    let mut game = taking(Power::Freeze, drill("1...............H"));
    wait(&mut game, 119);
    assert_eq!(game.enemies()[0].at, Point::new(320, 0));
    wait(&mut game, 1);
    assert_ne!(game.enemies()[0].at, Point::new(320, 0));
}

#[test]
fn a_bomb_hits_every_enemy_once() {
    let game = taking(Power::Bomb, drill("1....A....S"));
    assert_eq!(game.enemies().iter().map(|tank| tank.hp).collect::<Vec<_>>(), [300]);
    assert_eq!(game.score(0), 2);
}

#[test]
fn a_power_up_lands_only_where_the_player_can_go_and_is_one_of_the_levels() {
    let text = level("1..........~ ...........~..W ...........~ ~~~~~~~~~~~~")
        .replace("tanks", "tanks\nPower_Ups: Shield");
    for seed in 0..20 {
        let setup = on_levels("campaign", &[&text]).with_rule("kills_a_power_up", 1);
        let mut game = start(setup.with_seed(seed));
        hit(&mut game, 1, 0, 100);
        let fits = |it: &PowerUp| it.kind == Power::Shield && it.at.x <= 180 && it.at.y <= 20;
        assert!(matches!(&stage(&game).power_ups[..], [it] if fits(it)));
    }
}
