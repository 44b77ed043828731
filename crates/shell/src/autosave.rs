//! When the game on the board goes to its files.

use crate::{
    context::Context,
    play::{Phase, Play},
    store::{Archive, Run, Table, game_id, is_trivial, own_day},
};
use coilfire_games::Course;
use coilfire_locale::t;
use coilfire_replay::Replay;
use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

/// The most play that a killed process loses.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub struct Autosave {
    /// Whether the game is the player's to keep. One with nobody in a seat, or the editor's test, is not.
    pub is_kept: bool,
    saved_ticks: u64,
    saved_at: Duration,
    /// Those that the lifetime figures have.
    noted_ticks: u64,
    /// How many of the game's cleared levels have been dealt with.
    saved_levels: usize,
    /// The prefix of the table that the game competes on.
    table: Option<String>,
    pub score_to_beat: Option<u32>,
    /// The place that the game took on that table, from 1, once it is written there.
    place: Arc<OnceLock<usize>>,
    /// The streak that the game makes, once it is written as its day's official try.
    streak: Arc<OnceLock<usize>>,
    /// Whether the levels that it clears count.
    is_fair: bool,
    /// The challenge that it answers, until that is kept beside its save.
    pub unsaved_rival: Option<Replay>,
}

/// The streak up to `game`, if it is its day's official try.
fn streak_of(game: &Replay, archive: &Archive) -> Option<usize> {
    let (mode, day) = own_day(game, archive.catalogue)?;
    let is_official = game_id(&archive.official_header(mode, day)?) == game_id(game);
    is_official.then(|| archive.played_days(mode).streak(day))
}

impl Autosave {
    /// `before` is that of the game that this one restarts.
    pub fn new(play: &Play, is_test: bool, before: Option<&Self>, context: &Context) -> Self {
        let table = Table::of(play.session.log(), context.catalogue);
        let prefix = table.map(|table| table.prefix());
        let score_to_beat = match before {
            // Reading the scores would wait for the last game's write.
            Some(before) if before.table == prefix => before.score_to_beat,
            _ => table.and_then(|table| Some(context.io.flush().scores(&table).first()?.score)),
        };
        Self {
            is_kept: !is_test && !play.people.is_empty(),
            saved_ticks: play.session.game().ticks(),
            saved_at: context.clock.now(),
            noted_ticks: play.session.game().ticks(),
            saved_levels: play.cleared.len(),
            table: prefix,
            score_to_beat,
            place: Arc::default(),
            streak: Arc::default(),
            is_fair: Table::of_fair_game(play.session.log(), context.catalogue).is_ok(),
            unsaved_rival: None,
        }
    }

    pub fn place(&self) -> Option<usize> {
        self.place.get().copied()
    }

    pub fn streak(&self) -> Option<usize> {
        self.streak.get().copied()
    }

    /// Whether the player should be asked before it is given up.
    pub fn is_worth_keeping(&self, play: &Play) -> bool {
        self.is_kept && play.phase != Phase::Ended && !is_trivial(play.session.game().ticks())
    }

    /// Writes whatever is due.
    pub fn update(&mut self, play: &mut Play, context: &mut Context) {
        let (mode, is_team) = (play.session.mode, play.session.players().len() > 1);
        if mode.course == Course::Campaign && self.is_fair {
            for &cleared in &play.cleared[self.saved_levels..] {
                let key = format!("{} {} {cleared:?}", mode.game, mode.id);
                context.io.write(key, t!("file-cleared-level"), move |archive| {
                    archive.note_cleared(mode, cleared, is_team)
                });
            }
            self.saved_levels = play.cleared.len();
        }
        let is_due = context.clock.now() >= self.saved_at + SAVE_INTERVAL && !context.io.is_busy();
        if play.phase == Phase::Ended {
            let renamed = play.session.log().about.name != context.settings.name;
            if (renamed && self.place().is_some())
                || play.session.game().ticks() != self.saved_ticks
            {
                self.retire(play, context);
            }
        } else if play.phase != Phase::Running || is_due {
            self.save(play, context);
        }
    }

    /// Keeps a game in progress, unless it is kept as it stands.
    pub fn save(&mut self, play: &mut Play, context: &mut Context) {
        let is_unsaved =
            play.phase != Phase::Ended && play.session.game().ticks() != self.saved_ticks;
        if is_unsaved && let Some(game) = self.record(play, context) {
            if let Some(rival) = self.unsaved_rival.take() {
                let mode = play.session.mode;
                context.io.write("rival", t!("file-challenge"), move |archive| {
                    archive.save_rival(mode, &rival)
                });
            }
            context.io.write(game_id(&game), t!("file-game-in-progress"), move |archive| {
                archive.save(&game)
            });
        }
    }

    /// Enters the game as it stands in the lifetime figures.
    pub fn note_run(&mut self, play: &Play, context: &Context) {
        let (log, game) = (play.session.log(), play.session.game());
        if !self.is_kept || log.about.practice || game.ticks() == self.noted_ticks {
            return;
        }
        self.noted_ticks = game.ticks();
        let run = Run {
            id: game_id(log),
            game: log.setup.game.clone(),
            mode: log.setup.mode.clone(),
            score: self.table.as_ref().map(|_| play.result().score),
            seconds: game.time().as_secs(),
            targets: play.tracker().map_or(0, |tracker| tracker.targets().into()),
        };
        let key = format!("run {}", run.id);
        context
            .io
            .write(key, t!("file-play-history"), move |archive| archive.note_run(run.clone()));
    }

    /// Files a game that has ended or is given up, with its score, in place of its save.
    pub fn retire(&mut self, play: &mut Play, context: &mut Context) {
        let Some(game) = self.record(play, context) else { return };
        if self.table.is_some() && game.score() > 0 {
            self.score_to_beat = self.score_to_beat.max(Some(game.score()));
        }
        let (place, streak) = (self.place.clone(), self.streak.clone());
        context.io.write(game_id(&game), t!("file-game-with-its-score"), move |archive| {
            let is_kept = archive.retire(&game);
            if let Some(taken) = archive.place_of(&game) {
                place.get_or_init(|| taken);
            }
            if let Some(days) = streak_of(&game, archive) {
                streak.get_or_init(|| days);
            }
            is_kept
        });
        self.note_run(play, context);
    }

    /// The game as it stands, if it is one to keep. It then counts as saved.
    fn record(&mut self, play: &mut Play, context: &mut Context) -> Option<Replay> {
        if play.session.game().ticks() == 0 {
            return None;
        }
        play.session.about_mut().name.clone_from(&context.settings.name);
        let game = play.session.recording();
        self.saved_ticks = game.inputs.ticks();
        self.saved_at = context.clock.now();
        context.record(&game);
        self.is_kept.then_some(game)
    }
}
