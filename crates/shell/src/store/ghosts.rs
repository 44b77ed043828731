//! The runs that there are to race against.

use super::{
    Archive, Table,
    games::{EXTENSION, Found, game_id},
};
use coilfire_core::Status;
use coilfire_games::Mode;
use coilfire_replay::Replay;
use std::cmp::Reverse;

/// A better run is greater: in a time trial a quicker clear, and otherwise a higher score.
pub fn rank(game: &Replay, mode: &Mode) -> impl Ord + use<> {
    let is_cleared =
        game.outcome.status == Status::Won && mode.time_trial_level(&game.setup).is_some();
    (is_cleared, if is_cleared { 0 } else { game.score() }, Reverse(game.outcome.ticks))
}

fn rival_name(mode: &Mode) -> String {
    format!("saves/{}-{}.rival", mode.game, mode.id)
}

impl Archive {
    /// Where the fastest clear is kept, if `game` is a fair time trial for one.
    fn fastest_name(&self, game: &Replay) -> Option<(String, &'static Mode)> {
        let table = Table::of_fair_game(game, self.catalogue).ok()?;
        let level = table.mode.time_trial_level(&game.setup)?;
        let name = format!("fastest/{}-{level:02}{EXTENSION}", table.id());
        (game.outcome.scores.len() == 1).then_some((name, table.mode))
    }

    pub(super) fn note_fastest(&self, game: &Replay) -> bool {
        let name = self.fastest_name(game).filter(|_| game.outcome.status == Status::Won);
        let Some((name, mode)) = name else { return true };
        match self.find(&name, Replay::header_from_bytes) {
            Found::Whole(best) if best.outcome.ticks <= game.outcome.ticks => true,
            Found::Untouchable => true,
            _ => self.put(&name, &game.clone().shortened(mode)),
        }
    }

    /// The best that a person has done on the very board of `game`.
    pub(crate) fn best_run(&self, game: &Replay, mode: &Mode) -> Option<Replay> {
        let board = game.clone().shortened(mode).setup;
        let is_on_board = |run: &Replay| {
            let is_own = !run.about.practice
                && game_id(run) != game_id(game)
                && run.about.bots.iter().all(Option::is_none);
            is_own
                && run.score() > 0
                && run.setup.seed == board.seed
                && run.clone().shortened(mode).setup == board
        };
        let fastest = self.fastest_name(game).and_then(|(name, _)| self.load(&name));
        fastest.filter(is_on_board).or_else(|| {
            let scores = Table::of(game, self.catalogue).map(|table| self.scores(&table));
            let scores = scores.into_iter().flatten().map(|record| record.file);
            let infix = format!("-{}-{}-", mode.game, mode.id);
            let recent = self.recent_files().into_iter().filter(|name| name.contains(&infix));
            let runs =
                scores.chain(recent).filter_map(|name| Some((self.load_header(&name)?, name)));
            let runs = runs.filter(|(run, _)| is_on_board(run));
            self.load(&runs.max_by_key(|(run, _)| rank(run, mode))?.1)
        })
    }

    /// Keeps the challenge that a mode's save is answering.
    pub(crate) fn save_rival(&self, mode: &Mode, rival: &Replay) -> bool {
        self.put(&rival_name(mode), rival)
    }

    pub(crate) fn load_rival(&self, mode: &Mode) -> Option<Replay> {
        self.load(&rival_name(mode))
    }
}
