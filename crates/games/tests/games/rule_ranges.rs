//! Any values of the rules give a clear error, or a game that plays and can be drawn.

use crate::{Masher, invariants, modes, scene, seeded, setup, show, sprites, step};
use coilfire_core::{
    Rng, Setup, SetupError, Status,
    rules::{Rule, Value},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

/// A value of the same shape as `like`, with its numbers from `number`.
fn shaped(like: &Value, number: &mut dyn FnMut(i64) -> i64) -> Value {
    match like {
        Value::Flag(flag) => Value::Flag(number(i64::from(*flag)) != 0),
        Value::Number(old) => Value::Number(number(*old)),
        Value::List(items) => Value::List(items.iter().map(|item| shaped(item, number)).collect()),
        other => panic!("no rule should have a value like {other}"),
    }
}

/// A value in range, whose numbers are often at an end, small, or near the mode's own.
fn any_value(rule: &Rule, rng: &mut Rng) -> Value {
    let (low, high) = (*rule.range.start(), *rule.range.end());
    shaped(&rule.value, &mut |old| {
        let mut below = |bound: i64| i64::from(rng.below(bound as u32));
        let choices = [low, high, low + below(8), below(2 * old + 2), low + below(high - low + 1)];
        choices[below(5) as usize].clamp(low, high)
    })
}

fn plays_or_names_a_rule(setup: &Setup, ticks: u64) {
    if let Err(error) = coilfire_games::start(setup) {
        let message = error.to_string();
        assert!(setup.rules.keys().any(|rule| message.contains(rule)), "{message}");
        return;
    }
    let (mut view, mut keys) = (show(setup), Masher::new(setup.seed));
    for tick in 0..=ticks {
        let over = view.game().status() != Status::Playing;
        if over || tick % 20 == 0 {
            invariants::check(view.game());
            let picture = scene(&view);
            assert!(!picture.shapes.is_empty() && !view.board().headline().is_empty());
            let is_finite = |x: f32, y: f32| x.is_finite() && y.is_finite();
            assert!(sprites(&picture).iter().all(|it| is_finite(it.centre.length(), it.side)));
            assert!(view.game().to_json().starts_with('{'));
        }
        if over {
            assert!(!view.board().verdict().reason.is_empty());
            return;
        }
        let inputs = keys.hungry_inputs(view.game());
        step(&mut view, &inputs);
        assert_eq!(view.game().ticks(), tick + 1);
    }
}

#[test]
fn both_ends_of_every_rule_play_or_give_a_clear_error() {
    for mode in modes() {
        for rule in mode.rules() {
            for end in [*rule.range.start(), *rule.range.end()] {
                let value = shaped(&rule.value, &mut |_| end);
                plays_or_names_a_rule(&mode.setup().with_rule(rule.name, value), 60);
            }
        }
    }
}

#[test]
fn a_value_just_out_of_range_or_of_the_wrong_type_is_refused_by_name() {
    for mode in modes() {
        for rule in mode.rules() {
            let mut values = vec![Value::Text("fast".into())];
            if !matches!(rule.value, Value::Flag(_)) {
                let outside = [rule.range.start() - 1, rule.range.end() + 1, i64::MIN, i64::MAX];
                values.extend(outside.map(|number| shaped(&rule.value, &mut |_| number)));
            }
            for value in values {
                let error = coilfire_games::start(&mode.setup().with_rule(rule.name, value)).err();
                assert!(
                    matches!(error, Some(SetupError::BadValue { rule: name, .. }) if name == rule.name),
                    "{}: {error:?}",
                    rule.name
                );
            }
        }
    }
}

#[test]
fn values_that_do_not_fit_together_say_what_would() {
    let cases = [
        (setup("snake", "duel").with_rule("width", 3), "use at least 4"),
        (setup("snake", "classic").with_rule("max_length", 2), "at least start_length, 3"),
        (setup("tanks", "classic").with_rule("enemies", 200), "at most 41 fit"),
    ];
    for (setup, advice) in cases {
        let message = coilfire_games::start(&setup).err().unwrap().to_string();
        assert!(message.contains(advice), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn several_rules_changed_at_once_play_or_give_a_clear_error(
        mode in select(modes()), picks in vec(any::<Index>(), 1..10), seed: u64,
    ) {
        let (rules, mut rng) = (mode.rules(), Rng::new(seed));
        let mut setup = mode.setup().with_seed(seed);
        for rule in picks.iter().map(|pick| pick.get(&rules)) {
            setup = setup.with_rule(rule.name, any_value(rule, &mut rng));
        }
        plays_or_names_a_rule(&setup, 100);
    }
}
