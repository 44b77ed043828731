use crate::{Masher, setup, show, step};
use coilfire_core::{Input, Setup, Status};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<&'static str>;

/// For each kind of event in some games, the sounds that were heard every time that it happened.
fn sounds_by_event(setup: &Setup) -> BTreeMap<String, Names> {
    let mut heard: BTreeMap<String, Names> = BTreeMap::new();
    for seed in 0..6 {
        let (mut view, mut keys) = (show(&setup.clone().with_seed(seed)), Masher::new(seed));
        while view.game().status() == Status::Playing && view.game().ticks() < 1500 {
            let inputs = keys.hungry_inputs(view.game());
            let names: Names = step(&mut view, &inputs).iter().map(|cue| cue.sound.name).collect();
            let state: Value = serde_json::from_str(&view.game().to_json()).unwrap();
            let events = state["events"].as_array().unwrap();
            let mut kinds: Vec<_> = events.iter().map(|it| it["kind"].as_str().unwrap()).collect();
            match view.game().status() {
                Status::Playing => {}
                Status::Over => kinds.push("over"),
                Status::Won => kinds = vec!["win"],
            }
            for kind in kinds {
                let common = heard.entry(kind.into()).or_insert_with(|| names.clone());
                common.retain(|name| names.contains(name));
            }
        }
    }
    heard
}

/// Each kind must always come with a sound that no kind before it in the list always has.
#[track_caller]
fn assert_own_sounds(setup: &Setup, kinds: &[&str]) {
    let (heard, mut used) = (sounds_by_event(setup), Names::new());
    for &kind in kinds {
        let names = heard.get(kind).unwrap_or_else(|| panic!("no {kind} happened"));
        assert!(!names.is_subset(&used), "{kind} has no sound of its own: {heard:?}");
        used.extend(names);
    }
}

#[test]
fn snake_has_sounds_for_eating_poison_a_crash_and_a_speed_up() {
    let setup = setup("snake", "lives").with_rule("max_length", 6);
    assert_own_sounds(&setup, &["eat", "poison", "crash", "speed_up"]);
}

#[test]
fn snake_has_sounds_for_a_portal_and_for_bonus_fruit_that_comes_goes_or_is_eaten() {
    let level = "game: snake\nbonus: 1\nwrap: both\n\n...>.1..\n........\n..1.....\n........";
    let setup = coilfire_games::Level::read(level).unwrap().setup(None);
    let setup = setup.with_rule("lives", 20).with_rule("apples_per_bonus", 1);
    assert_own_sounds(&setup, &["eat", "portal", "bonus_appeared", "bonus", "bonus_expired"]);
}

#[test]
fn sprint_has_sounds_for_eating_a_speed_up_a_cleared_level_and_a_win() {
    let setup = setup("sprint", "classic").with_rule("max_length", 36).with_rule("lives", 20);
    assert_own_sounds(&setup, &["eat", "crash", "speed_up", "level_cleared", "win"]);
}

#[test]
fn tank_war_has_one_shot_for_both_sides_an_explosion_a_revival_the_camel_and_a_death_tune() {
    let setup = setup("tanks", "classic").with_rule("enemy_fire_odds", 8);
    let setup = setup.with_rule("blood_range", 300).with_rule("blood_size", 100);
    assert_own_sounds(&setup, &["shot", "hit", "heal", "camel_call", "over"]);
}

#[test]
fn a_stage_has_sounds_for_bricks_arrivals_shields_and_power_ups() {
    let setup = setup("tanks", "campaign")
        .with_rule("first_level", 33)
        .with_rule("comeback_shield_ticks", 1000)
        .with_rule("lives", 20);
    let kinds = ["brick_broken", "arrival", "deflect", "power_up_landed"];
    assert_own_sounds(&setup.with_rule("kills_a_power_up", 1), &kinds);
}

#[test]
fn super_fire_picks_one_of_two_sounds_at_random() {
    let first_sound = |seed| {
        let mut view = show(&setup("tanks", "classic").with_seed(seed));
        step(&mut view, &[Input::NONE.with_super_fire(true)])[0].sound.name
    };
    assert_eq!((0..20).map(first_sound).collect::<Names>().len(), 2);
}
