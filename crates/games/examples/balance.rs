//! Prints the balance of Brawl, Ricochet and Survival, and fails if a target is missed.
//!
//! ```sh
//! cargo run --release -p coilfire-games --example balance -- PART FIRST_SEED GAMES [RULE=NUMBER]...
//! ```
//!
//! Its games are those that `coilfire arena` plays. It also times each round, and has players that
//! the arena lacks: one that never boosts or banks a shot, and one that stands still.

use coilfire_core::{Flow, Input, Playable, Setup, Status};
use coilfire_games::{
    Catalogue,
    Skill::{self, Easy, Hard, Normal},
    Tricks,
    tanks::{Event, TankWar},
};
use std::{env, ops::Range, process::ExitCode, thread};

/// A game that lasts longer counts as never ending.
const MAX_SECONDS: f64 = 3600.0;

#[derive(Clone, Copy)]
enum Player {
    Usual(Skill),
    WithoutTricks(Skill),
    StandingStill,
}

struct Outcome {
    /// Which of the players it was, and in which seat.
    winner: Option<(usize, usize)>,
    seconds: f64,
    has_ended: bool,
    /// The seconds of play in each round.
    rounds: Vec<f64>,
    kills: u32,
    wave: u32,
}

struct Trial {
    seeds: Range<u64>,
    changes: Vec<(String, i32)>,
    is_missed: bool,
}

fn main() -> ExitCode {
    let args: Vec<_> = env::args().skip(1).collect();
    let Some((part, mut trial)) = parse(&args) else {
        eprintln!(
            "usage: balance brawl|ricochet|survival|upgrades FIRST_SEED GAMES [RULE=NUMBER]..."
        );
        return ExitCode::from(2);
    };
    match part {
        "brawl" => trial.contest("snake", "brawl"),
        "ricochet" => trial.contest("tanks", "ricochet"),
        "survival" => trial.survival(),
        _ => trial.upgrades(),
    }
    ExitCode::from(u8::from(trial.is_missed))
}

fn parse(args: &[String]) -> Option<(&str, Trial)> {
    let [part, first, games, rules @ ..] = args else { return None };
    let first: u64 = first.parse().ok()?;
    let seeds = first..first.checked_add(games.parse().ok().filter(|&games| games > 0)?)?;
    let change = |rule: &String| {
        let (name, value) = rule.split_once('=')?;
        Some((name.into(), value.parse().ok()?))
    };
    let changes = rules.iter().map(change).collect::<Option<_>>()?;
    let is_known = ["brawl", "ricochet", "survival", "upgrades"].contains(&part.as_str());
    is_known.then_some((part, Trial { seeds, changes, is_missed: false }))
}

impl Trial {
    fn report(&mut self, case: &str, measured: String, target: &str, holds: bool) {
        println!("| {case} | {measured} | {target}{} |", if holds { "" } else { " **missed**" });
        self.is_missed |= !holds;
    }

    fn setup(&self, game: &str, mode: &str) -> Setup {
        let changed = |setup: Setup, (name, value): &(String, i32)| setup.with_rule(name, *value);
        self.changes.iter().fold(Setup::new(game, mode), changed)
    }

    fn play(&self, setup: &Setup, players: &[Player]) -> Vec<Outcome> {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let share = |thread| {
            let seeds = self.seeds.clone().skip(thread).step_by(threads);
            seeds.map(|seed| play(setup.clone().with_seed(seed), players)).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let jobs: Vec<_> =
                (0..threads).map(|thread| scope.spawn(move || share(thread))).collect();
            jobs.into_iter().flat_map(|job| job.join().expect("no game panics")).collect()
        })
    }

    fn contest(&mut self, game: &str, mode: &str) {
        let setup = self.setup(game, mode);
        let first_wins =
            |games: &[Outcome]| percent(games, |it| it.winner.is_some_and(|it| it.0 == 0));
        for (better, worse) in [(Hard, Normal), (Normal, Easy)] {
            let wins =
                first_wins(&self.play(&setup, &[Player::Usual(better), Player::Usual(worse)]));
            let case = format!("`{}` beats `{}`", better.name(), worse.name());
            self.report(&case, format!("{wins:.1}%"), "75% or more", wins >= 75.0);
        }
        for skill in [Hard, Normal] {
            let wins = first_wins(
                &self.play(&setup, &[Player::WithoutTricks(skill), Player::Usual(skill)]),
            );
            let case = format!("`{}` without the trick beats itself with it", skill.name());
            self.report(&case, format!("{wins:.1}%"), "under 40%", wins < 40.0);
        }
        let games = self.play(&setup, &[Player::Usual(Hard); 2]);
        let draws = percent(&games, |it| it.winner.is_none());
        self.report("Drawn matches of two `hard`", format!("{draws:.1}%"), "under 5%", draws < 5.0);
        self.report_rounds("Two `hard`", &games);
        let seats = coilfire_games::Mode::of(&setup).expect("it is built in").seats.clone();
        for count in seats {
            let mut games = self.play(&setup, &vec![Player::Usual(Normal); count]);
            self.report_rounds(&format!("{count} `normal`"), &games);
            games.retain(|it| it.winner.is_some());
            let share = |seat| percent(&games, |it| it.winner.is_some_and(|it| it.1 == seat));
            let shares: Vec<_> = (0..count).map(share).collect();
            let is_even = shares.iter().all(|share| (share - 100.0 / count as f64).abs() <= 5.0);
            let list: Vec<_> = shares.iter().map(|share| format!("{share:.1}")).collect();
            self.report("Their wins by seat", list.join(", ") + "%", "within 5 of even", is_even);
        }
    }

    fn report_rounds(&mut self, who: &str, games: &[Outcome]) {
        let round = median(games.iter().flat_map(|it| it.rounds.iter().copied()));
        let whole = median(games.iter().map(|it| it.seconds));
        let (case, measured) =
            (format!("{who}: median round, and match"), format!("{round:.1} s, {whole:.0} s"));
        self.report(&case, measured, "15 to 45 s a round", (15.0..=45.0).contains(&round));
    }

    fn survival(&mut self) {
        let setup = self.setup("tanks", "survival");
        let longest = |games: &[Outcome]| games.iter().map(|it| it.seconds).fold(0.0, f64::max);
        let still = longest(&self.play(&setup, &[Player::StandingStill]));
        let case = "Standing still and firing everything: longest run";
        self.report(case, format!("{still:.0} s"), "90 s or less", still <= 90.0);
        for skill in [Easy, Normal, Hard] {
            let games = self.play(&setup, &[Player::Usual(skill)]);
            let minutes = median(games.iter().map(|it| it.seconds)) / 60.0;
            let (target, holds) = match skill {
                Normal => ("a median of 4 to 8 min", (4.0..=8.0).contains(&minutes)),
                _ => ("every run ends", games.iter().all(|it| it.has_ended)),
            };
            let wave = median(games.iter().map(|it| it.wave.into()));
            let measured =
                format!("{minutes:.1} min (wave {wave}), {:.1} min", longest(&games) / 60.0);
            self.report(
                &format!("`{}`: median and longest run", skill.name()),
                measured,
                target,
                holds,
            );
        }
    }

    /// An upgrade's gain is the kills that `normal` adds to a run, with that one at its highest
    /// level from the start, and no other ever.
    fn upgrades(&mut self) {
        let setup = self.setup("tanks", "survival").with_rule("offers", 0);
        let kills = |setup: &Setup| {
            let games = self.play(setup, &[Player::Usual(Normal)]);
            games.iter().map(|it| f64::from(it.kills)).sum::<f64>() / games.len() as f64
        };
        let plain = kills(&setup);
        let rules = coilfire_games::Mode::of(&setup).expect("it is built in").rules();
        let mut gains: Vec<_> = rules
            .iter()
            .filter_map(|rule| Some((rule.name.strip_prefix("start_")?, rule.name)))
            .map(|(name, rule)| (name, kills(&setup.clone().with_rule(rule, 3)) - plain))
            .collect();
        gains.sort_by(|one, other| other.1.total_cmp(&one.1));
        let list: Vec<_> = gains.iter().map(|(name, gain)| format!("{name} {gain:+.0}")).collect();
        self.report("Mean kills with no upgrade", format!("{plain:.0}"), "", true);
        self.report("Each upgrade's gain", list.join(", "), "", true);
        let ratio = gains[0].1 / median(gains.iter().map(|it| it.1));
        self.report(
            "The best gain over the median one",
            format!("{ratio:.2}×"),
            "under 2×",
            ratio < 2.0,
        );
    }
}

/// The players move on by one seat from each seed to the next.
fn play(setup: Setup, players: &[Player]) -> Outcome {
    let (seed, count) = (setup.seed, players.len());
    let (setup, catalogue) = (setup.with_rule("players", count as i32), Catalogue::default());
    let (entry, _) = catalogue.resolve(&setup).expect("it is built in");
    let mut game = catalogue.start(&setup).unwrap_or_else(|error| {
        eprintln!("{error}");
        std::process::exit(2)
    });
    let player_in = |seat: usize| (seat + seed as usize % count) % count;
    let bot = |seat| match players[player_in(seat)] {
        Player::Usual(skill) => Some(entry.bot(skill, seat, seed)),
        Player::WithoutTricks(skill) => Some(entry.bot_with(skill, Tricks::Unused, seat, seed)),
        Player::StandingStill => None,
    };
    let mut bots: Vec<_> = (0..count).map(bot).collect();
    let (mut rounds, mut began) = (Vec::new(), 0.0);
    while game.status() == Status::Playing && game.time().as_secs_f64() < MAX_SECONDS {
        let firing = Input::NONE.with_fire(true).with_super_fire(true);
        let inputs =
            bots.iter_mut().map(|bot| bot.as_mut().map_or(firing, |bot| bot.input(&*game)));
        let inputs: Vec<_> = inputs.collect();
        let (flow, now) = (game.step(&inputs), game.time().as_secs_f64());
        if is_round_decided(&*game, flow) {
            rounds.push(now - began);
        }
        if flow == Flow::RoundOver {
            game.start_next_round();
            began = now;
        }
    }
    Outcome {
        winner: game.winner().map(|seat| (player_in(seat), seat)),
        seconds: game.time().as_secs_f64(),
        has_ended: game.status() != Status::Playing,
        rounds,
        kills: game.downcast_ref().map_or(0, TankWar::kills),
        wave: game.downcast_ref().map_or(0, TankWar::wave),
    }
}

/// In Ricochet that is before the slow motion.
fn is_round_decided(game: &dyn Playable, flow: Flow) -> bool {
    match game.downcast_ref::<TankWar>() {
        Some(war) => war.events().iter().any(|event| matches!(event, Event::RoundOver { .. })),
        None => flow == Flow::RoundOver || game.status() != Status::Playing,
    }
}

fn percent(games: &[Outcome], holds: impl Fn(&Outcome) -> bool) -> f64 {
    100.0 * games.iter().filter(|it| holds(it)).count() as f64 / games.len() as f64
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
