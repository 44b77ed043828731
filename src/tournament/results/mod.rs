//! What a finished tournament comes to. It serializes as `--json` prints it.

mod game;

pub use game::Game;

use super::{
    Tournament,
    journal::Rounds,
    rating::{self, Heat},
    schedule::Schedule,
};
use crate::matches::{self, Ending};
use game::Part;
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap, fmt, path::Path};

#[derive(Serialize)]
pub struct Results<'a> {
    pub seed: u64,
    pub game: &'a str,
    pub mode: &'a str,
    /// The best first.
    pub standings: Vec<Standing<'a>>,
    pub games: Vec<Game<'a>>,
    #[serde(skip)]
    pub schedule: &'a Schedule,
    #[serde(skip)]
    pub out: Option<&'a Path>,
}

#[derive(Default, Serialize)]
pub struct Standing<'a> {
    pub name: &'a str,
    pub rating: i32,
    pub low: i32,
    pub high: i32,
    /// A win is first place alone, and a draw is first place shared.
    #[serde(flatten)]
    pub tally: Tally,
    pub forfeits: usize,
    /// How often it came first, second and so on.
    pub places: Vec<usize>,
    pub mean_place: f64,
    pub mean_score: f64,
    /// How often it came ahead of each rival, level with it, and behind it.
    pub against: BTreeMap<&'a str, Tally>,
    /// Its losses, by their cause.
    pub causes: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    fn add(&mut self, is_win: bool, is_draw: bool) {
        match (is_win, is_draw) {
            (true, _) => self.wins += 1,
            (false, true) => self.draws += 1,
            (false, false) => self.losses += 1,
        }
    }

    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}-{}", self.wins, self.draws, self.losses))
    }
}

impl<'a> Results<'a> {
    pub(super) fn new(tournament: &'a Tournament, rounds: Rounds) -> Self {
        let Tournament { schedule, names, runner, args, .. } = tournament;
        let rounds = rounds.into_iter();
        let games: Vec<_> =
            rounds.flat_map(|(round, it)| game::games_of_round(tournament, round, it)).collect();
        let places = vec![0; schedule.games_per_round()];
        let blank =
            |name: &'a String| Standing { name, places: places.clone(), ..Standing::default() };
        let mut standings: Vec<_> = names.iter().map(blank).collect();

        let games_per_heat = if schedule.has_rivals { 1 } else { schedule.bots };
        let mut seeds = Vec::new();
        for round in games.chunks(schedule.games_per_round()) {
            let heats =
                round.chunks(games_per_heat).map(|it| count_heat(it, names, &mut standings));
            seeds.push(heats.collect());
        }
        for (standing, rating) in standings.iter_mut().zip(rating::rate(names.len(), &seeds)) {
            standing.rating = rating.value.round() as i32;
            (standing.low, standing.high) = (rating.low.floor() as i32, rating.high.ceil() as i32);
            standing.mean_place /= standing.tally.games() as f64;
            standing.mean_score /= standing.tally.games() as f64;
        }
        standings.sort_by_key(|it| (Reverse(it.rating), it.forfeits, Reverse(it.tally.wins)));
        let (setup, out) = (&runner.setup, args.out.as_deref());
        Self {
            seed: setup.seed,
            game: &setup.game,
            mode: &setup.mode,
            standings,
            games,
            schedule,
            out,
        }
    }

    pub fn warn_of_forfeits(&self) {
        for standing in self.standings.iter().filter(|standing| standing.forfeits > 0) {
            let forfeits = self.games.iter().filter_map(|game| {
                let own =
                    game.forfeits.iter().find(|it| game.names.get(it.seat) == Some(&standing.name));
                Some((game.seed, own?))
            });
            matches::warn_of_forfeits(
                standing.name,
                standing.tally.games(),
                &forfeits.collect::<Vec<_>>(),
            );
        }
    }

    /// Bots with the same rating share a rank.
    pub fn rank(&self, standing: &Standing) -> usize {
        1 + self.standings.iter().filter(|other| other.rating > standing.rating).count()
    }

    /// How it was played, in a few sentences.
    pub fn summary(&self) -> Vec<String> {
        let &Schedule { bots, seats, seeds, has_rivals, .. } = self.schedule;
        let seeds = if seeds == 1 { "1 seed".into() } else { format!("{seeds} seeds") };
        let format = match seats {
            1 => format!("each bot played {seeds}, the same for all"),
            _ if !has_rivals => format!("each bot and its copy played {seeds}, the same for all"),
            2 => format!("each pairing played {seeds} from both seats"),
            _ => format!("each table of {seats} played {seeds} from every seat"),
        };
        let mut lines = vec![format!("{bots} bots, {} games: {format}.", self.games.len())];
        if has_rivals && bots < seats {
            lines.push(format!(
                "The spare seats went to {}, which is not rated.",
                super::FILLER_NAME
            ));
        }
        for (ending, why) in
            [(Ending::TickLimit, "at the tick limit"), (Ending::Stalled, "for lack of progress")]
        {
            match self.games.iter().filter(|game| game.ending == ending).count() {
                0 => {}
                count => lines.push(format!("{count} stopped {why}, and judged as they stood.")),
            }
        }
        lines
    }
}

/// Adds the games in which these bots can be compared to their standings. The means are still sums.
fn count_heat<'a>(games: &[Game], names: &'a [String], standings: &mut [Standing<'a>]) -> Heat {
    let parts: Vec<Part> = games.iter().flat_map(Game::parts).collect();
    let firsts = match games {
        // A filler can share first place too.
        [game] => game.places.iter().filter(|&&place| place == 1).count(),
        _ => parts.iter().filter(|part| part.place == 1).count(),
    };
    for part in &parts {
        let standing = &mut standings[part.bot];
        standing.tally.add(part.place == 1 && firsts == 1, part.place == 1);
        standing.forfeits += usize::from(part.forfeit.is_some());
        standing.places[part.place - 1] += 1;
        standing.mean_place += part.place as f64;
        standing.mean_score += part.score as f64;
        if let Some(cause) = part.cause {
            *standing.causes.entry(cause.into()).or_default() += 1;
        }
        for rival in parts.iter().filter(|rival| rival.bot != part.bot) {
            let is_draw = part.place == rival.place && part.forfeit.is_none();
            standing
                .against
                .entry(&names[rival.bot])
                .or_default()
                .add(part.place < rival.place, is_draw);
        }
    }
    parts.iter().map(|part| (part.bot, part.place)).collect()
}
