//! A rule is marked as ignored exactly when changing it changes no game.

use crate::modes;
use coilfire_core::{
    Input, Setup, Status,
    rules::{Rule, Value},
};
use coilfire_games::{Course, Mode, Skill};

const TICKS: usize = 1500;
const TICKS_PER_LOOK: usize = 25;

/// A game that computer players played, and its state every so often.
struct Sample {
    setup: Setup,
    inputs: Vec<Vec<Input>>,
    states: Vec<String>,
}

impl Sample {
    fn new(setup: Setup, skill: Skill) -> Self {
        let entry = coilfire_games::find(&setup.game).unwrap();
        let mut game = coilfire_games::start(&setup).unwrap();
        let mut bots: Vec<_> = (0..game.players()).map(|seat| entry.bot(skill, seat, 1)).collect();
        let mut inputs = Vec::new();
        while inputs.len() < TICKS && game.status() == Status::Playing {
            let tick: Vec<_> = bots.iter_mut().map(|bot| bot.input(&*game)).collect();
            game.tick(&tick);
            inputs.push(tick);
        }
        let states = states(&setup, &inputs).unwrap().collect();
        Self { setup, inputs, states }
    }

    /// None if the value is refused.
    fn differs_with(&self, rule: &str, value: &Value) -> Option<bool> {
        let setup = self.setup.clone().with_rule(rule, value.clone());
        Some(states(&setup, &self.inputs)?.zip(&self.states).any(|(new, old)| new != *old))
    }
}

fn states(setup: &Setup, inputs: &[Vec<Input>]) -> Option<impl Iterator<Item = String>> {
    let mut game = coilfire_games::start(setup).ok()?;
    Some(inputs.chunks(TICKS_PER_LOOK).map(move |ticks| {
        for inputs in ticks {
            game.tick(inputs);
        }
        format!("{} {:?}", game.to_json(), game.tick_length())
    }))
}

fn samples(mode: &Mode) -> Vec<Sample> {
    let levels: &[u32] = if mode.course == Course::Campaign { &[1, 9, 20, 30] } else { &[1, 1] };
    let setups = (1..)
        .zip(levels)
        .map(|(seed, &level)| mode.with_first_level(mode.setup().with_seed(seed), level));
    // Survival's upgrades and later waves would take longer to come than a sample lasts.
    let upgrades: Vec<_> =
        mode.rules().into_iter().filter(|it| it.about.contains("the upgrade")).collect();
    let equipped = upgrades.iter().fold(mode.setup(), |setup, rule| setup.with_rule(rule.name, 1));
    let late = (!upgrades.is_empty()).then(|| equipped.with_rule("first_wave", 9));
    // So might a round's sudden death.
    let sudden = (mode.id == "ricochet").then(|| mode.setup().with_rule("sudden_death_ticks", 20));
    setups
        .chain(late)
        .chain(sudden)
        .flat_map(|setup| [Skill::Easy, Skill::Normal].map(|it| Sample::new(setup.clone(), it)))
        .collect()
}

fn other_values(rule: &Rule, value: &Value) -> Vec<Value> {
    let mut values = match value {
        Value::Flag(flag) => vec![Value::Flag(!flag)],
        Value::Number(number) => [*rule.range.start(), 1, 2, number + 10, *rule.range.end()]
            .into_iter()
            .filter(|number| rule.range.contains(number))
            .map(Value::Number)
            .collect(),
        Value::List(items) => other_values(rule, &items[0])
            .into_iter()
            .map(|first| Value::List([&[first], &items[1..]].concat()))
            .collect(),
        _ => unreachable!(),
    };
    values.retain(|other| other != value);
    values
}

/// Rules that count, but only for show, or in games longer or stranger than the samples.
const UNSEEN: &[(&str, &str, &str)] = &[
    // No sample eats the poison.
    ("snake", "lives", "poison_lives"),
    ("snake", "lives", "poison_points"),
    ("snake", "mazes", "poison_lives"),
    ("snake", "mazes", "poison_points"),
    ("sprint", "classic", "poison_lives"),
    ("sprint", "classic", "poison_points"),
    ("sprint", "uncapped", "poison_lives"),
    ("sprint", "uncapped", "poison_points"),
    // None of these gets to its full length.
    ("snake", "duel", "max_length"),
    ("snake", "duel", "top_speed"),
    ("snake", "duel", "apples_per_speed_up"),
    ("snake", "duel", "clear_at_max_length"),
    ("snake", "endless", "clear_at_max_length"),
    ("snake", "mazes", "clear_at_max_length"),
    ("snake", "daily", "clear_at_max_length"),
    ("sprint", "classic", "max_length"),
    ("sprint", "classic", "clear_at_max_length"),
    ("sprint", "classic", "level_points"),
    ("sprint", "classic", "second_points"),
    ("sprint", "classic", "refill_lives"),
    ("sprint", "classic", "last_level"),
    ("sprint", "uncapped", "max_length"),
    ("sprint", "uncapped", "clear_at_max_length"),
    ("sprint", "uncapped", "level_points"),
    ("sprint", "uncapped", "second_points"),
    ("sprint", "uncapped", "refill_lives"),
    ("sprint", "uncapped", "last_level"),
    // It shows once the width or the height changes too.
    ("sprint", "classic", "stretch_levels"),
    ("sprint", "uncapped", "stretch_levels"),
    // Only the view reads it.
    ("tanks", "campaign", "low_hp"),
    ("tanks", "versus", "low_hp"),
];

#[test]
fn a_rule_is_marked_exactly_when_changing_it_changes_no_game() {
    let mut wrong = Vec::new();
    for mode in modes() {
        let ignored = coilfire_games::find(mode.game).unwrap().ignored_rules(&mode.setup());
        let (samples, rules) = (samples(mode), mode.rules());
        assert!(ignored.iter().all(|&name| rules.iter().any(|rule| rule.name == name)));
        for rule in rules {
            let values = other_values(&rule, &rule.value);
            let mut trials = samples
                .iter()
                .flat_map(|sample| {
                    values.iter().filter_map(|it| sample.differs_with(rule.name, it))
                })
                .peekable();
            // A rule that takes no other value gets an error, and needs no warning.
            if trials.peek().is_some() {
                let case = (mode.game, mode.id, rule.name);
                let counts = UNSEEN.contains(&case) || trials.any(|differs| differs);
                if counts == ignored.contains(&rule.name) {
                    wrong.push((case, counts));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}
