//! When the game on the board goes to its files.

use crate::{
    context::Context,
    play::{Phase, Play},
    store::{Table, game_id, is_trivial},
};
use coilfire_games::Course;
use coilfire_replay::Replay;
use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

/// The most play that a killed process loses.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub struct Autosave {
    /// Whether the game is the player's to keep. One with nobody in a seat, or on trial, is not.
    pub is_kept: bool,
    saved_ticks: u64,
    saved_at: Duration,
    /// How many of the game's cleared levels have been dealt with.
    saved_levels: usize,
    /// The folder of the table that the game competes on.
    table: Option<String>,
    pub score_to_beat: Option<u32>,
    /// The place that the game took on that table, from 1, once it is written there.
    place: Arc<OnceLock<usize>>,
}

impl Autosave {
    /// `before` is that of the game that this one restarts.
    pub fn new(play: &Play, is_trial: bool, before: Option<&Self>, context: &Context) -> Self {
        let table = Table::of(play.session.log(), context.catalogue);
        let folder = table.map(|table| table.folder());
        let score_to_beat = match before {
            // Reading the scores would wait for the last game's write.
            Some(before) if before.table == folder => before.score_to_beat,
            _ => table.and_then(|table| Some(context.io.flush().scores(&table).first()?.score)),
        };
        Self {
            is_kept: !is_trial && !play.people.is_empty(),
            saved_ticks: play.session.game().ticks(),
            saved_at: context.clock.now(),
            saved_levels: play.cleared.len(),
            table: folder,
            score_to_beat,
            place: Arc::default(),
        }
    }

    pub fn place(&self) -> Option<usize> {
        self.place.get().copied()
    }

    /// Whether the player should be asked before it is given up.
    pub fn is_worth_keeping(&self, play: &Play) -> bool {
        self.is_kept && play.phase != Phase::Ended && !is_trivial(play.session.game().ticks())
    }

    /// Writes whatever is due.
    pub fn update(&mut self, play: &mut Play, context: &mut Context) {
        // Only a game that competes for a high score opens levels.
        let mode = play.session.mode;
        if mode.course == Course::Campaign && self.table.is_some() {
            for &cleared in &play.cleared[self.saved_levels..] {
                let key = format!("{} {} {cleared:?}", mode.game, mode.id);
                context.io.write(key, "A cleared level", move |archive| {
                    archive.note_cleared(mode, cleared)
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
            context
                .io
                .write(game_id(&game), "A game in progress", move |archive| archive.save(&game));
        }
    }

    /// Files a game that has ended or is given up, with its score, in place of its save.
    pub fn retire(&mut self, play: &mut Play, context: &mut Context) {
        let Some(game) = self.record(play, context) else { return };
        if self.table.is_some() && game.score() > 0 {
            self.score_to_beat = self.score_to_beat.max(Some(game.score()));
        }
        let place = self.place.clone();
        context.io.write(game_id(&game), "A game with its score", move |archive| {
            let is_kept = archive.retire(&game);
            if let Some(taken) = archive.place_of(&game) {
                place.get_or_init(|| taken);
            }
            is_kept
        });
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
