use super::*;
use crate::tanks::{Kind, Survival, Upgrade};
use Direction::{Down, Left, Right, Up};
use coilfire_core::Playable;

fn survival() -> Setup {
    Setup::new("tanks", "survival").with_rule("cover_percent", 0)
}

fn mode(game: &TankWar) -> &Survival {
    game.survival().unwrap()
}

/// The player in the middle, facing right, with targets that stand still. No wave comes.
fn range(rules: &[(&str, i32)], targets: &[(i32, i32)]) -> TankWar {
    let setup = survival().with_rule("gate_ticks", 1000);
    let mut game =
        start(rules.iter().fold(setup, |setup, &(name, value)| setup.with_rule(name, value)));
    *edit_player(&mut game) = Tank { at: MIDDLE, heading: Right, ..*game.player() };
    for &(x, y) in targets {
        let target = Tank::enemy(game.world.new_id(), MIDDLE + Point::new(x, y), Up, 10_000);
        game.world.tanks.push(target);
    }
    game
}

/// The HP that each target loses to one shot.
fn losses(rules: &[(&str, i32)], targets: &[(i32, i32)]) -> Vec<u32> {
    let mut game = range(rules, targets);
    game.tick(&[FIRE]);
    wait(&mut game, 120);
    game.enemies().iter().map(|tank| 10_000 - tank.hp).collect()
}

/// Destroys every enemy as it comes, and returns their kinds.
fn clear_wave(game: &mut TankWar) -> Vec<Kind> {
    let mut kinds = Vec::new();
    while mode(game).pause_ticks.is_none() {
        let AnyMode::Survival(mode) = &mut game.mode else { unreachable!() };
        while let Some(enemy) = game.world.enemies().first() {
            kinds.extend(enemy.kind);
            let first = game.world.seats();
            mode.hit_enemy(&mut game.world, first, 0, u32::MAX);
        }
        game.tick(&[]);
    }
    kinds
}

fn skip_pause(game: &mut TankWar) {
    assert!(comes(game, &[], 1000, |event| matches!(event, Event::Wave { .. })));
}

#[test]
fn each_upgrade_of_the_gun_does_what_it_says_and_they_combine() {
    let (ahead, behind, second, beside) = ((100, 0), (-100, 0), (200, 0), (100, 50));
    let targets = [ahead, behind, second, beside];
    assert_eq!(losses(&[], &targets), [100, 0, 0, 0]);
    assert_eq!(losses(&[("start_twin", 1)], &targets), [135, 0, 0, 0]);
    assert_eq!(losses(&[("start_heavy", 2)], &targets), [180, 0, 0, 0]);
    assert_eq!(losses(&[("start_rear", 1)], &targets), [100, 100, 0, 0]);
    assert_eq!(losses(&[("start_pierce", 1)], &targets), [125, 0, 125, 0]);
    assert_eq!(losses(&[("start_blast", 1)], &targets), [125, 0, 0, 25]);
    assert_eq!(losses(&[("start_bounce", 1), ("bounce_ticks", 60)], &[behind]), [150]);
    assert_eq!(losses(&[("start_bounce", 1)], &[behind]), [0]);
    let all = [("start_twin", 1), ("start_rear", 1), ("start_pierce", 1)];
    assert_eq!(losses(&all, &targets), [168, 125, 168, 0]);
}

#[test]
fn a_quick_reload_fires_more_often() {
    let shots = |level| {
        let mut game = range(&[("start_rapid", level)], &[(60, 0)]);
        hold(&mut game, FIRE, 80);
        (10_000 - game.enemies()[0].hp) / 100
    };
    assert_eq!([0, 1, 2, 3].map(shots), [10, 16, 20, 26]);
}

#[test]
fn the_camel_and_the_mines_fight_by_themselves_and_never_harm_a_player() {
    for (rule, target) in [("start_camel", (0, 200)), ("start_mines", (-45, 0))] {
        let mut game = range(&[(rule, 1)], &[]);
        hold(&mut game, Input::toward(Down), 1);
        hold(&mut game, Input::toward(Up), 12);
        let at = game.player().at + Point::new(target.0, target.1);
        game.world.tanks.push(Tank::enemy(999, at, Up, 10_000));
        wait(&mut game, 100);
        assert!(game.enemies()[0].hp < 10_000, "{rule}");
        assert_eq!(game.player().hp, game.player().full_hp);
    }
}

#[test]
fn a_deflector_takes_one_hit_and_then_recharges() {
    let mut game = range(&[("start_shield", 1), ("enemy_damage", 10)], &[]);
    let mut lost = Vec::new();
    for pause in [0, 0, 200] {
        wait(&mut game, pause);
        take_hit(&mut game);
        lost.push(game.player().full_hp - game.player().hp);
    }
    assert_eq!(lost, [0, 10, 10]);
}

#[test]
fn armour_adds_hp_and_salvage_repairs_by_kills() {
    let mut game =
        range(&[("start_armour", 1), ("start_salvage", 2), ("player_hp", 100)], &[(60, 0)]);
    assert_eq!(game.player().hp, 170);
    edit_player(&mut game).hp = 50;
    game.world.tanks[1].hp = 1;
    hold(&mut game, FIRE, 8);
    assert_eq!(game.player().hp, 58);
}

#[test]
fn super_fire_runs_out_and_clears_the_air() {
    for (racks, expected) in [(0, 2), (1, 4)] {
        let mut game = range(&[("start_charges", racks)], &[]);
        add_enemy_missile(&mut game, Point::new(20, 20), Right);
        let mut volleys = 0;
        while comes(&mut game, &[SUPER_FIRE], 50, |it| matches!(it, Event::SuperShot { .. })) {
            assert!(game.missiles().iter().all(|missile| !missile.hostile));
            volleys += 1;
        }
        assert_eq!(volleys, expected);
    }
}

#[test]
fn quick_kills_raise_the_multiplier_and_a_lull_ends_it_but_not_the_pause() {
    let mut game = start(survival().with_rule("enemy_damage", 0).with_rule("damage_per_wave", 0));
    assert_eq!(clear_wave(&mut game).len(), 8);
    assert_eq!((game.score(0), mode(&game).multiplier), (3 * 10 + 3 * 20 + 2 * 30, 3));
    skip_pause(&mut game);
    assert_eq!(mode(&game).multiplier, 3);
    wait(&mut game, 100);
    assert_eq!(mode(&game).multiplier, 1);
}

#[test]
fn waves_grow_and_every_fifth_has_a_boss() {
    let mut game = start(survival());
    for wave in 1..=11 {
        let kinds = clear_wave(&mut game);
        let bosses = kinds.iter().filter(|&&kind| kind == Kind::Boss).count();
        assert_eq!((bosses, kinds.len() - bosses), (usize::from(wave % 5 == 0), 7 + wave));
        skip_pause(&mut game);
    }
    let hp = |wave| {
        let mut game = start(survival().with_rule("first_wave", wave));
        wait(&mut game, 30);
        game.enemies().iter().map(|tank| tank.hp).min().unwrap()
    };
    assert!(hp(1) < hp(8) && hp(8) < hp(31) && hp(31) < hp(999));
}

#[test]
fn a_player_takes_one_of_three_upgrades_by_driving_onto_it() {
    let mut game = start(survival());
    clear_wave(&mut game);
    let offers = mode(&game).offers.clone();
    assert!(offers[0].upgrade != offers[1].upgrade && offers[1].upgrade != offers[2].upgrade);
    edit_player(&mut game).at = offers[1].at;
    wait(&mut game, 60);
    hold(&mut game, Input::toward(Left), 8);
    assert_eq!(mode(&game).gear[0].upgrades().count(), 0, "it was only there by chance");
    hold(&mut game, Input::toward(Right), 1);
    assert!(mode(&game).gear[0].upgrades().eq([(offers[1].upgrade, 1)]));
    assert_eq!((game.wave(), mode(&game).offers.len()), (2, 0));
}

#[test]
fn an_upgrade_at_its_highest_level_is_not_offered() {
    let full = Upgrade::ALL[1..].iter().map(|it| format!("start_{}", it.name()));
    let mut game = start(full.fold(survival(), |setup, rule| setup.with_rule(&rule, 3)));
    clear_wave(&mut game);
    assert!(mode(&game).offers.iter().map(|offer| offer.upgrade).eq([Upgrade::ALL[0]]));
}

#[test]
fn a_fallen_partner_comes_back_after_the_wave_and_each_chooses() {
    let mut game = start(survival().with_rule("players", 2));
    edit_player(&mut game).hp = 1;
    take_hit(&mut game);
    assert!(game.is_out(0) && game.status() == Status::Playing);
    game.world.tanks[1].at = game.player().at;
    clear_wave(&mut game);
    assert!(game.player().hp > 0 && !hull(game.player()).overlaps(hull(&game.tanks()[1])));
    wait(&mut game, 30);
    for seat in 0..2 {
        assert_eq!(game.wave(), 1);
        game.world.tanks[seat].at = mode(&game).offers[0].at + Point::new(0, 40);
        let mut inputs = [Input::NONE; 2];
        inputs[seat] = Input::toward(Up);
        game.tick(&inputs);
    }
    assert_eq!(game.wave(), 2);
}

#[test]
fn a_player_who_parks_on_a_gate_holds_nothing_up() {
    let mut game = start(survival().with_rule("enemies", 1));
    let gate = stage(&game).gates[0].at;
    edit_player(&mut game).at = gate;
    wait(&mut game, 60);
    assert!(!hull(&game.enemies()[0]).overlaps(hull(game.player())));
}

#[test]
fn a_daily_has_the_same_enemies_and_offers_however_it_is_played() {
    let course = |heading| {
        let mut game = start(Setup::new("tanks", "daily").with_seed(20_261_229));
        let wave = |_| {
            hold(&mut game, Input::toward(heading), 20);
            let mut kinds: Vec<_> = clear_wave(&mut game).iter().map(|&kind| kind as u8).collect();
            kinds.sort();
            let offers = mode(&game).offers.clone();
            skip_pause(&mut game);
            (kinds, offers)
        };
        (0..6).map(wave).collect::<Vec<_>>()
    };
    assert_eq!(course(Left), course(Down));
}

#[test]
fn standing_still_and_firing_everything_is_death_within_90_seconds() {
    for seed in 0..30 {
        let mut game = start(Setup::new("tanks", "survival").with_seed(seed));
        hold(&mut game, FIRE.with_super_fire(true), 1800);
        assert_eq!(game.status(), Status::Over, "seed {seed}");
    }
}

#[test]
fn a_tank_on_an_offer_takes_it_by_driving_further_in_or_by_staying() {
    for (input, ticks) in [(Input::toward(Up), 1), (Input::NONE, 300)] {
        let mut game = start(survival());
        clear_wave(&mut game);
        let offer = mode(&game).offers[0];
        edit_player(&mut game).at = offer.at + Point::new(0, 30);
        wait(&mut game, 30);
        hold(&mut game, input, ticks);
        assert!(mode(&game).gear[0].upgrades().eq([(offer.upgrade, 1)]));
    }
}

#[test]
fn a_start_above_the_highest_level_is_refused() {
    let error = TankWar::new(&survival().with_rule("start_twin", 4)).unwrap_err();
    assert!(error.to_string().contains("start_twin, 4, must not pass max_level"), "{error}");
}
