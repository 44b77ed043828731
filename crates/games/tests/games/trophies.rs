//! Every trophy can be earned, and none comes by itself.

use coilfire_core::{Direction, Flow, Game, Input, Observer, Playable, Setup, Status};
use coilfire_games::{Catalogue, Entry, GAMES, Skill, Tracker, snake::SnakeGame};
use std::collections::BTreeSet;

struct Watching(Box<dyn Tracker>);

impl Observer for Watching {
    fn after_tick(&mut self, game: &dyn Playable, _: Flow) {
        self.0.observe(game);
    }
}

/// The trophies of a game in which `change` has the last word on the first player's keys.
fn earned(
    setup: &Setup,
    skill: Skill,
    ticks: u64,
    change: fn(Input, &dyn Playable) -> Input,
) -> Vec<&'static str> {
    let (entry, mode) = Catalogue::default().resolve(setup).unwrap();
    let mut game = Catalogue::default().start(setup).unwrap();
    let rivals = vec![Some(Skill::Hard); game.players() - 1];
    let mut watching = Watching((entry.rewards.unwrap().tracker)(mode, &rivals));
    let bot = |seat| entry.bot(if seat == 0 { skill } else { Skill::Hard }, seat, setup.seed);
    let mut bots: Vec<_> = (0..game.players()).map(bot).collect();
    while game.status() == Status::Playing && game.ticks() < ticks {
        let mut inputs: Vec<_> = bots.iter_mut().map(|bot| bot.input(&*game)).collect();
        inputs[0] = change(inputs[0], &*game);
        game.tick_observed(&inputs, &mut watching);
    }
    watching.0.earned().iter().map(|trophy| trophy.id).collect()
}

fn setup(game: &str, mode: &str) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup()
}

fn trial(game: &str, mode: &str, level: u32) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().time_trial(level)
}

fn ids(game: &Entry) -> impl Iterator<Item = &'static str> {
    (game.rewards.unwrap().trophies)().into_iter().map(|trophy| trophy.id)
}

/// In place of a right turn it goes round to the left.
fn never_right(input: Input, game: &dyn Playable) -> Input {
    let (game, heading) = (game.downcast_ref::<SnakeGame>().unwrap(), game.heading(0).unwrap());
    let is_free = |way: Direction| {
        let ahead = game.board().next(game.snakes()[0].head(), way);
        game.board().tile(ahead) == Some(coilfire_games::snake::Tile::Free)
    };
    let (left, is_right) = (heading.turned(6), input.heading == Some(heading.turned(2)));
    let turns = is_free(left) && (!is_free(heading) || game.ticks().is_multiple_of(3));
    if is_right { Input::toward(if turns { left } else { heading }) } else { input }
}

#[test]
fn the_computer_can_earn_every_trophy_by_the_usual_rules() {
    let same: fn(Input, &dyn Playable) -> Input = |input, _| input;
    let no_super: fn(Input, &dyn Playable) -> Input = |input, _| input.with_super_fire(false);
    let hard = Skill::Hard;
    let cases: [(_, _, _, &[&str]); _] = [
        (setup("snake", "classic"), hard, same, &["full-grown", "five-hundred"]),
        (setup("snake", "lives"), hard, same, &["picky-eater"]),
        (setup("snake", "endless"), hard, same, &["half-the-lawn", "no-room-left"]),
        (setup("snake", "daily"), Skill::Normal, same, &["cherry-picker"]),
        (setup("snake", "duel"), hard, same, &["duellist"]),
        (setup("snake", "party"), hard, same, &["party-animal"]),
        (trial("snake", "mazes", 1), hard, never_right, &["left-handed"]),
        (trial("snake", "mazes", 21), hard, same, &["frequent-flyer"]),
        (trial("snake", "mazes", 32), hard, same, &["not-a-scratch", "head-gardener"]),
        (setup("snake", "brawl"), hard, same, &["top-snake", "cut-off"]),
        (setup("tanks", "ricochet"), hard, same, &["trick-shot"]),
        (setup("tanks", "ricochet").with_rule("players", 4), hard, same, &["last-tank"]),
        (setup("tanks", "survival"), hard, same, &["holdout", "on-a-roll"]),
        (setup("sprint", "classic"), hard, same, &["qualified", "champion"]),
        (setup("sprint", "uncapped"), hard, same, &["a-blur"]),
        (setup("tanks", "classic"), hard, same, &["dozen-down", "untouched", "at-one-blow"]),
        (setup("tanks", "classic"), hard, no_super, &["single-barrel"]),
        (setup("tanks", "classic"), Skill::Easy, same, &["close-call"]),
        (setup("tanks", "versus"), hard, same, &["high-noon"]),
        (trial("tanks", "campaign", 1), hard, no_super, &["sharpshooter"]),
        (trial("tanks", "campaign", 21), hard, same, &["flag-bearer"]),
        (trial("tanks", "campaign", 12), hard, same, &["giant-killer"]),
        (trial("tanks", "campaign", 36), hard, same, &["usurper"]),
    ];
    let mut all: Vec<_> = GAMES.iter().flat_map(|game| ids(game)).collect();
    for (setup, skill, change, wanted) in cases {
        let ticks = if setup.game == "tanks" { 8000 } else { 20_000 };
        let mut missing = BTreeSet::from_iter(wanted);
        // Some take luck.
        let is_earned = (0..40).any(|seed| {
            let got = earned(&setup.clone().with_seed(seed), skill, ticks, change);
            missing.retain(|id| !got.contains(id));
            missing.is_empty()
        });
        assert!(is_earned, "{missing:?}");
        all.retain(|id| !wanted.contains(id));
    }
    assert_eq!(all, [""; 0]);
}

#[test]
fn a_player_who_presses_nothing_earns_nothing() {
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        assert_eq!(
            earned(&mode.setup(), Skill::Easy, 1500, |_, _| Input::NONE),
            [""; 0],
            "{}",
            mode.id
        );
    }
}

#[test]
fn a_right_turn_a_super_shot_or_an_easy_rival_costs_its_trophy() {
    assert!(
        !earned(&trial("snake", "mazes", 1), Skill::Hard, 2000, |input, _| input)
            .contains(&"left-handed")
    );
    let war = earned(&setup("tanks", "classic"), Skill::Hard, 2000, |input, _| input);
    assert!(war.contains(&"dozen-down") && !war.contains(&"single-barrel"));

    let snake = coilfire_games::find("snake").unwrap();
    let duel = snake.mode("duel").unwrap();
    for (rival, expected) in [(Some(Skill::Hard), 1), (Some(Skill::Easy), 0), (None, 0)] {
        let mut watching = Watching((snake.rewards.unwrap().tracker)(duel, &[rival]));
        let mut game = Catalogue::default().start(&duel.setup()).unwrap();
        let mut bot = snake.bot(Skill::Hard, 0, 1);
        while game.status() == Status::Playing {
            game.tick_observed(&[bot.input(&*game)], &mut watching);
        }
        assert_eq!(watching.0.earned().len(), expected);
    }
}
