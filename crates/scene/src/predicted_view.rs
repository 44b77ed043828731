//! A view of an online game, which runs ahead of what the server has confirmed.

use crate::{BoardView, Cue, GameView, game_view::AnyView};
use coilfire_core::{Flow, Observer, Playable, Status};
use std::time::Duration;

/// Shows the latest tick that it has been told of. As an [`Observer`] it sees the confirmed ones.
pub struct PredictedView {
    view: Box<dyn AnyView>,
    shown: Box<dyn Playable>,
    /// What is to be shown next.
    next: Box<dyn Playable>,
    /// The confirmed game before its last tick.
    before: Box<dyn Playable>,
    is_round_over: bool,
    /// The time since the tick on show.
    pub since_tick: Duration,
    /// The sounds that have not been taken yet.
    pub cues: Vec<Cue>,
}

impl PredictedView {
    /// `view` and `game` are both at the start.
    pub fn new(view: GameView, game: &dyn Playable) -> Self {
        Self {
            view: view.view,
            shown: game.snapshot(),
            next: game.snapshot(),
            before: game.snapshot(),
            is_round_over: false,
            since_tick: Duration::ZERO,
            cues: Vec::new(),
        }
    }

    pub fn board(&self) -> BoardView<'_> {
        BoardView { view: &*self.view, game: &*self.shown }
    }

    /// Stops showing how a round ended. The next tick does so too.
    pub fn start_round(&mut self, game: &dyn Playable) {
        if std::mem::take(&mut self.is_round_over) {
            self.view.start_round(game);
            self.shown.restore(game);
            self.since_tick = Duration::ZERO;
        }
    }

    /// Shows a tick that fell `age` ago, or corrects it if it is on show already.
    pub fn predict(
        &mut self,
        before: &dyn Playable,
        after: &dyn Playable,
        confirmed: &dyn Playable,
        age: Duration,
    ) {
        if after.ticks() < self.shown.ticks() {
            return;
        }
        self.start_round(before);
        self.next.restore(after);
        self.view.hide_unconfirmed(&mut *self.next, &*self.shown, confirmed);
        if after.ticks() == self.shown.ticks() {
            self.view.correct(&*self.shown, before, &*self.next, self.since_tick);
        } else {
            self.view.before_tick(before);
            self.view.after_prediction(&*self.next, &mut self.cues);
            self.since_tick = age;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
    }

    /// Goes back to the confirmed game, since what was predicted beyond it will not happen.
    pub fn rewind(&mut self, confirmed: &dyn Playable) {
        if self.shown.ticks() > confirmed.ticks() {
            self.view.before_tick(confirmed);
            self.shown.restore(confirmed);
        }
    }
}

impl Observer for PredictedView {
    fn before_tick(&mut self, game: &dyn Playable) {
        self.start_round(game);
        self.before.restore(game);
    }

    fn after_tick(&mut self, game: &dyn Playable, flow: Flow) {
        self.is_round_over = flow == Flow::RoundOver;
        let stops = self.is_round_over || game.status() != Status::Playing;
        if stops || game.ticks() > self.shown.ticks() {
            // A move that has been on show does not glide again.
            let is_new = game.ticks() > self.shown.ticks();
            self.view.before_tick(if is_new { &*self.before } else { game });
            self.view.after_tick(game, &mut self.cues);
            self.shown.restore(game);
            self.since_tick = Duration::ZERO;
            return;
        }
        self.view.confirm_tick(&*self.before, game, &mut self.cues);
        if game.ticks() == self.shown.ticks() {
            self.view.correct(&*self.shown, &*self.before, game, self.since_tick);
            self.shown.restore(game);
        }
    }
}
