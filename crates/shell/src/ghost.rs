//! An earlier run on the same board, played beside the live game.

use crate::{loader::new_view, run_result::RunResult, screen::Badge, text};
use coilfire_core::{ClearedLevel, Playable, Status};
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_replay::Replay;
use coilfire_scene::{GameView, Ghost};
use coilfire_session::Session;
use std::time::Duration;

pub struct GhostRun {
    session: Session,
    view: GameView,
    /// A second copy that runs ahead to the end, since a lead is against what the ghost has yet to do.
    scout: Option<Session>,
    cleared: Option<ClearedLevel>,
    /// Each rise of the ghost's progress, and its game time.
    splits: Vec<(u32, Duration)>,
    /// Known once the scout has found the run to be as recorded.
    pub result: Option<RunResult>,
    /// The live player's progress, and how that compared when it last rose.
    progress: u32,
    pub gap: Option<Badge>,
    /// The live game's time, with the part of a tick that has passed.
    now: Duration,
}

fn progress(session: &Session) -> u32 {
    let game = session.game();
    session.entry.rewards.map_or(game.score(0), |rewards| (rewards.progress)(game))
}

impl GhostRun {
    /// None unless it is a game for one.
    pub fn new(catalogue: Catalogue, run: Replay) -> Option<Self> {
        let start = || Session::from_replay(catalogue, run.clone()).ok();
        let session = start().filter(|session| session.players().len() == 1)?;
        Some(Self {
            view: new_view(&session),
            scout: start(),
            cleared: None,
            splits: vec![(progress(&session), Duration::ZERO)],
            result: None,
            progress: progress(&session),
            gap: None,
            now: Duration::ZERO,
            session,
        })
    }

    pub fn run(&self) -> &Replay {
        self.session.log()
    }

    pub fn is_loading(&self) -> bool {
        self.scout.is_some()
    }

    /// Catches up with the live game while there is time.
    pub fn advance(
        &mut self,
        live: &dyn Playable,
        since_tick: Duration,
        has_time: impl Fn() -> bool,
    ) {
        self.scout_ahead(&has_time);
        self.now = live.time() + since_tick.min(live.tick_length());
        // Pieces are drawn on their way into the last tick, so that one must have been played.
        while self.session.game().time() < live.time()
            && self.session.game().time() + self.session.game().tick_length() <= self.now
            && self.session.tick_from_log(&mut self.view).is_some()
            && has_time()
        {}
    }

    fn scout_ahead(&mut self, has_time: impl Fn() -> bool) {
        let Some(scout) = &mut self.scout else { return };
        while scout.tick_from_log(&mut ()).is_some() {
            self.cleared = scout.game().cleared_level().or(self.cleared);
            if self.splits.last().is_some_and(|&(last, _)| progress(scout) > last) {
                self.splits.push((progress(scout), scout.game().time()));
            }
            if !has_time() {
                return;
            }
        }
        let is_genuine = scout.log().check(scout.game()).is_ok();
        self.result = is_genuine.then(|| RunResult::of(scout, self.cleared.as_ref()));
        self.scout = None;
    }

    /// Takes the lead or the lag, if the live game's last tick got any further.
    pub fn compare(&mut self, live: &Session) {
        let (reached, time) = (progress(live), live.game().time());
        if reached <= self.progress || self.result.is_none() {
            return;
        }
        self.progress = reached;
        let split = self.splits.get(self.splits.partition_point(|&(own, _)| own < reached));
        let (text, is_ahead) = match split {
            None => (t!("play-past-ghost").into(), true),
            Some(&(_, own)) if own.abs_diff(time) < Duration::from_millis(100) => {
                (t!("play-level-with-ghost").into(), false)
            }
            Some(&(_, own)) if own > time => {
                (t!("play-ahead", seconds = text::seconds(own - time)), true)
            }
            Some(&(_, own)) => (t!("play-behind", seconds = text::seconds(time - own)), false),
        };
        self.gap = Some(Badge { text, is_highlighted: is_ahead });
    }

    /// None before it has moved, when it would only blur the player's piece, and after its end.
    pub fn shape(&self) -> Option<Ghost> {
        let game = self.session.game();
        let since_tick = self.now.saturating_sub(game.time());
        let has_ended =
            game.status() != Status::Playing || game.ticks() == self.run().inputs.ticks();
        let is_gone = has_ended && since_tick >= game.tick_length();
        let is_shown = self.result.is_some() && game.ticks() > 0 && !is_gone;
        self.view.of(game).ghost(since_tick).filter(|_| is_shown)
    }
}
