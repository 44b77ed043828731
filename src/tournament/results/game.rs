//! A tournament's games, each with its places and the causes of its losses.

use crate::{
    matches::{Ending, Forfeit, GameResult, rank},
    tournament::{Tournament, folder::replay_name},
};
use coilfire_core::Status;
use serde::Serialize;
use std::cmp::Reverse;

/// A game as `--json` prints it. Its lists go by seat.
#[derive(Serialize)]
pub struct Game<'a> {
    pub seed: u64,
    pub names: Vec<&'a str>,
    /// Without rivals, the bot's place among all on this seed.
    pub places: Vec<usize>,
    pub replay: Option<String>,
    pub ticks: u64,
    pub ending: Ending,
    pub scores: Vec<u32>,
    /// Why each seat did not come first.
    pub causes: Vec<Option<String>>,
    pub forfeits: Vec<Forfeit>,
    #[serde(skip)]
    pub lineup: Vec<Option<usize>>,
}

/// One bot's part in a game.
pub struct Part<'a> {
    pub bot: usize,
    pub place: usize,
    pub score: u64,
    pub cause: Option<&'a str>,
    pub forfeit: Option<&'a Forfeit>,
}

pub fn games_of_round<'a>(
    tournament: &'a Tournament,
    round: usize,
    mut results: Vec<GameResult>,
) -> Vec<Game<'a>> {
    let schedule = &tournament.schedule;
    if !schedule.has_rivals {
        let places = rank(&results.iter().map(merit).collect::<Vec<_>>());
        results.iter_mut().zip(places).for_each(|(result, place)| result.places.fill(place));
    }
    let best_score = results.iter().filter(|it| it.places[0] == 1).map(team_score).max();
    let game = |(number, result): (usize, GameResult)| {
        let lineup = schedule.lineup(number);
        let path = tournament.args.out.as_ref().map(|folder| folder.join(replay_name(number)));
        let cause = |seat| match schedule.has_rivals {
            true => cause(&result, result.forfeit_of(seat), result.setbacks[seat].as_deref()),
            false => team_cause(&result, best_score),
        };
        let lost = |&seat: &usize| result.places[seat] > 1;
        Game {
            seed: tournament.seed_of(number),
            names: tournament.names_in(&lineup),
            replay: path.map(|path| path.display().to_string()),
            ticks: result.ticks,
            ending: result.ending,
            causes: (0..schedule.seats).map(|seat| lost(&seat).then(|| cause(seat))).collect(),
            places: result.places,
            scores: result.scores,
            forfeits: result.forfeits,
            lineup,
        }
    };
    schedule.games_of(round).zip(results).map(game).collect()
}

fn team_score(result: &GameResult) -> u64 {
    result.scores.iter().copied().map(u64::from).sum()
}

/// Without rivals: reaching the goal counts most, then the score, and then reaching it sooner.
fn merit(result: &GameResult) -> Option<impl Ord + use<>> {
    let won_in = (result.status == Status::Won).then_some(Reverse(result.ticks));
    result.forfeits.is_empty().then(|| (won_in.is_some(), team_score(result), won_in))
}

fn cause(result: &GameResult, forfeit: Option<&Forfeit>, setback: Option<&str>) -> String {
    match (forfeit, result.ending) {
        (Some(forfeit), _) => format!("forfeit: {}", forfeit.fault.reason()),
        (None, Ending::TickLimit) => "behind at the tick limit".into(),
        (None, Ending::Stalled) => "behind when the game stalled".into(),
        (None, _) => setback.unwrap_or("outscored").into(),
    }
}

fn team_cause(result: &GameResult, best_score: Option<u64>) -> String {
    let setback = match result.status {
        Status::Won if Some(team_score(result)) == best_score => Some("slower to the goal"),
        Status::Won => None,
        _ => result.setbacks.iter().flatten().next().map(String::as_str),
    };
    cause(result, result.forfeits.first(), setback)
}

impl Game<'_> {
    /// Copies of a bot in one team have one part between them, and a filler has none.
    pub fn parts(&self) -> Vec<Part<'_>> {
        let mut parts: Vec<Part> = Vec::new();
        for (seat, &bot) in self.lineup.iter().enumerate() {
            let score = u64::from(self.scores[seat]);
            let forfeit = self.forfeits.iter().find(|forfeit| forfeit.seat == seat);
            match (bot, parts.last_mut()) {
                (Some(bot), Some(team)) if team.bot == bot => {
                    team.score += score;
                    team.forfeit = team.forfeit.or(forfeit);
                }
                (Some(bot), _) => {
                    let (place, cause) = (self.places[seat], self.causes[seat].as_deref());
                    parts.push(Part { bot, place, score, cause, forfeit });
                }
                (None, _) => {}
            }
        }
        parts
    }
}
