//! What a game is played for, and the trophies that it earns.

use super::GamePage;
use crate::{
    awards,
    context::Context,
    play::{Phase, Play},
    run_result::{RunResult, in_tenths},
    sounds,
    store::{Progress, Table, game_id, own_day},
};
use coilfire_games::{Medal, Trophy};
use std::{cmp::Ordering, mem, time::Duration};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DailyTry {
    Official,
    /// On the board's own day, after the official try.
    Extra,
    /// On another day.
    OutOfDate,
}

pub struct Stakes {
    /// Why it counts for no record, medal or trophy.
    pub uncounted: Option<&'static str>,
    /// The level of a time trial.
    pub trial: Option<u32>,
    pub daily: Option<DailyTry>,
    /// The campaign's, before this game.
    progress: Progress,
    /// What its end has earned is awarded.
    is_judged: bool,
    /// It is written, and has been celebrated if there was cause.
    is_settled: bool,
}

impl Stakes {
    /// `before` is the game that this one follows. Reading the files would wait for its write.
    pub fn new(play: &Play, before: Option<&GamePage>, context: &Context) -> Self {
        let (log, mode) = (play.session.log(), play.session.mode);
        let table = Table::of_fair_game(log, context.catalogue);
        let before_on_board = before.filter(|before| before.log().setup.seed == log.setup.seed);
        let is_first = |day| match before_on_board {
            Some(GamePage { stakes: Self { daily: Some(daily), .. }, play, .. }) => {
                *daily == DailyTry::Official && play.session.game().ticks() == 0
            }
            _ => context
                .io
                .flush()
                .official_header(mode, day)
                .is_none_or(|it| game_id(&it) == game_id(log)),
        };
        let daily = match own_day(log, context.catalogue) {
            Some((_, day)) if is_first(day) => Some(DailyTry::Official),
            Some(_) => Some(DailyTry::Extra),
            None => table.ok().and_then(|table| table.day).map(|_| DailyTry::OutOfDate),
        };
        let progress = match before {
            Some(before) => before.progress_now(),
            None if mode.campaign.is_some() => context.io.flush().progress(mode),
            None => Progress::default(),
        };
        let trial = mode.time_trial_level(&log.setup);
        Self { uncounted: table.err(), trial, daily, progress, is_judged: false, is_settled: false }
    }
}

impl GamePage {
    fn is_alone(&self) -> bool {
        self.play.session.players().len() == 1
    }

    fn progress_now(&self) -> Progress {
        let mut progress = self.stakes.progress.clone();
        for &cleared in self.play.cleared.iter().filter(|_| self.stakes.uncounted.is_none()) {
            progress.add(cleared, !self.is_alone());
        }
        progress
    }

    /// The level of a time trial that can earn a medal.
    fn medal_level(&self) -> Option<u32> {
        self.stakes.trial.filter(|_| self.stakes.uncounted.is_none() && self.is_alone())
    }

    /// The best time before this game.
    pub(super) fn best_time(&self) -> Option<Duration> {
        Some(in_tenths(self.stakes.progress.best(self.medal_level()?)?.time))
    }

    /// The medal that this game's time is worth.
    pub(super) fn medal(&self) -> Option<Medal> {
        self.play.session.mode.campaign?.medal_for(self.play.result().time?, self.medal_level()?)
    }

    /// The next medal to win, or gold once that is won, with its time.
    pub(super) fn target(&self) -> Option<(Medal, Duration)> {
        let (mode, level) = (self.play.session.mode, self.medal_level()?);
        let held = self.stakes.progress.medal(mode, level).max(self.medal());
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > held).unwrap_or(Medal::Gold);
        Some((next, mode.campaign?.time_for(next, level)?))
    }

    /// How the game stands against the challenge that it answers.
    pub(super) fn against_rival(&self) -> Option<Ordering> {
        let rival = self.log().about.rival.as_ref()?;
        Some(self.play.result().against(RunResult::of_rival(rival)))
    }

    /// Whether the player has won, or set a record.
    pub(super) fn is_triumph(&self) -> bool {
        let play = &self.play;
        let winner = play.session.game().winner();
        let has_won = play.verdict().good_news
            && (winner.is_some_and(|seat| play.people.contains(&seat))
                || play.session.game().status() == coilfire_core::Status::Won);
        let is_record = self.score_before.is_some() && self.autosave.place() == Some(1);
        let is_good = self.against_rival().map_or(has_won || is_record, Ordering::is_gt);
        play.phase == Phase::Ended && !play.people.is_empty() && is_good
    }

    pub(super) fn award_trophies(&mut self, context: &mut Context) {
        let mut feats = self.play.tracker().map_or(Vec::new(), |it| it.earned().to_vec());
        let has_ended = self.play.phase == Phase::Ended;
        if has_ended && !mem::replace(&mut self.stakes.is_judged, true) {
            feats.extend(self.final_feats());
        }
        let streak = self.autosave.streak().unwrap_or(0);
        feats.extend((streak >= 3).then_some(&awards::HAT_TRICK));
        feats.extend((streak >= 7).then_some(&awards::FULL_WEEK));
        if self.stakes.uncounted.is_none() && self.autosave.is_kept {
            feats.into_iter().for_each(|trophy| context.award(trophy));
        }
        // A record is known once the game is written.
        if has_ended && !self.stakes.is_settled && !context.io.is_busy() {
            self.stakes.is_settled = true;
            context.cues.extend(self.is_triumph().then(|| sounds::FANFARE.cue()));
        }
    }

    /// The trophies that a game's end decides.
    fn final_feats(&self) -> impl Iterator<Item = &'static Trophy> {
        let mode = self.play.session.mode;
        let medals @ [.., golds] = self.progress_now().medals(mode);
        let ghost = self.play.ghost.as_ref().and_then(|ghost| ghost.result);
        let beat_ghost = ghost.is_some_and(|ghost| self.play.result().against(ghost).is_gt());
        let feats = [
            (golds >= 1, &awards::FIRST_GOLD),
            (golds >= 10, &awards::GOLD_RUSH),
            (medals.iter().sum::<usize>() >= mode.levels.len().max(1), &awards::FULL_CABINET),
            (beat_ghost && self.rival.is_none(), &awards::EXORCIST),
            (self.against_rival() == Some(Ordering::Greater), &awards::LAST_WORD),
        ];
        feats.into_iter().filter_map(|(is_done, trophy)| is_done.then_some(trophy))
    }
}
