//! Any game's [`View`], for code that does not know which game it shows.

use crate::{Cue, FrameParams, Ghost, Scene, Sketch, TextRoom, TextScreen, Vec2, Verdict, View};
use coilfire_core::{Flow, Observer, Playable, Setup};
use dyn_clone::DynClone;
use std::{any::Any, time::Duration};

/// Shows a view each tick once, however often the game is rewound and played again.
#[derive(Clone)]
pub struct GameView {
    pub(crate) view: Box<dyn AnyView>,
    ticks_seen: u64,
    /// The board as the last round ended, for as long as it is on show.
    round_end: Option<Box<dyn Playable>>,
    cues: Vec<Cue>,
}

impl GameView {
    /// A view of type `V` for a game that `setup` has just started.
    pub fn new<V: View>(game: &dyn Playable, setup: &Setup) -> Self {
        let view = Box::new(V::new(own(game), setup));
        Self { view, ticks_seen: game.ticks(), round_end: None, cues: Vec::new() }
    }

    /// The sounds of the last tick; none if that tick had been seen before.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// Stops showing how a round ended. The next tick does so too.
    pub fn start_round(&mut self, game: &dyn Playable) {
        if self.round_end.take().is_some() {
            self.view.start_round(game);
        }
    }

    /// What there is to draw while the rules are at `game`.
    pub fn of<'a>(&'a self, game: &'a dyn Playable) -> BoardView<'a> {
        BoardView { view: &*self.view, game: self.round_end.as_deref().unwrap_or(game) }
    }
}

impl Observer for GameView {
    fn before_tick(&mut self, game: &dyn Playable) {
        self.cues.clear();
        if game.ticks() >= self.ticks_seen {
            self.start_round(game);
            self.view.before_tick(game);
        }
    }

    fn after_tick(&mut self, game: &dyn Playable, flow: Flow) {
        if game.ticks() > self.ticks_seen {
            self.ticks_seen = game.ticks();
            self.view.after_tick(game, &mut self.cues);
            if flow == Flow::RoundOver {
                self.round_end = Some(game.snapshot());
            }
        }
    }
}

/// A view with the game that it shows. Its methods are those of [`View`].
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub(crate) view: &'a dyn AnyView,
    pub game: &'a dyn Playable,
}

impl BoardView<'_> {
    pub fn scene(self, params: &FrameParams, room: Vec2) -> Scene {
        self.view.scene(self.game, params, room)
    }

    pub fn text(self, params: &FrameParams, room: TextRoom) -> TextScreen {
        self.view.text(self.game, params, room)
    }

    pub fn sketch(self) -> Sketch {
        self.view.sketch(self.game)
    }

    pub fn ghost(self, since_tick: Duration) -> Option<Ghost> {
        self.view.ghost(self.game, since_tick)
    }

    pub fn action_is_high(self) -> bool {
        self.view.action_is_high(self.game)
    }

    pub fn headline(self) -> String {
        self.view.headline(self.game)
    }

    pub fn verdict(self) -> Verdict {
        self.view.verdict(self.game)
    }
}

/// [`View`] with its game's type erased, so that it can be a trait object.
pub(crate) trait AnyView: DynClone + Send {
    fn before_tick(&mut self, game: &dyn Playable);
    fn after_tick(&mut self, game: &dyn Playable, cues: &mut Vec<Cue>);
    fn start_round(&mut self, game: &dyn Playable);
    fn hide_unconfirmed(
        &self,
        game: &mut dyn Playable,
        shown: &dyn Playable,
        confirmed: &dyn Playable,
    );
    fn after_prediction(&mut self, game: &dyn Playable, cues: &mut Vec<Cue>);
    fn correct(
        &mut self,
        shown: &dyn Playable,
        before: &dyn Playable,
        game: &dyn Playable,
        since_tick: Duration,
    );
    fn confirm_tick(&mut self, before: &dyn Playable, game: &dyn Playable, cues: &mut Vec<Cue>);
    fn scene(&self, game: &dyn Playable, params: &FrameParams, room: Vec2) -> Scene;
    fn text(&self, game: &dyn Playable, params: &FrameParams, room: TextRoom) -> TextScreen;
    fn sketch(&self, game: &dyn Playable) -> Sketch;
    fn ghost(&self, game: &dyn Playable, since_tick: Duration) -> Option<Ghost>;
    fn action_is_high(&self, game: &dyn Playable) -> bool;
    fn headline(&self, game: &dyn Playable) -> String;
    fn verdict(&self, game: &dyn Playable) -> Verdict;
}

dyn_clone::clone_trait_object!(AnyView);

fn own<G: Playable>(game: &dyn Playable) -> &G {
    game.downcast_ref().expect("a view is given its own game")
}

impl<V: View> AnyView for V {
    fn before_tick(&mut self, game: &dyn Playable) {
        View::before_tick(self, own(game));
    }

    fn after_tick(&mut self, game: &dyn Playable, cues: &mut Vec<Cue>) {
        View::after_tick(self, own(game), cues);
    }

    fn start_round(&mut self, game: &dyn Playable) {
        View::start_round(self, own(game));
    }

    fn hide_unconfirmed(
        &self,
        game: &mut dyn Playable,
        shown: &dyn Playable,
        confirmed: &dyn Playable,
    ) {
        let game = (game as &mut dyn Any).downcast_mut().expect("a view is given its own game");
        View::hide_unconfirmed(self, game, own(shown), own(confirmed));
    }

    fn after_prediction(&mut self, game: &dyn Playable, cues: &mut Vec<Cue>) {
        View::after_prediction(self, own(game), cues);
    }

    fn correct(
        &mut self,
        shown: &dyn Playable,
        before: &dyn Playable,
        game: &dyn Playable,
        since_tick: Duration,
    ) {
        View::correct(self, own(shown), own(before), own(game), since_tick);
    }

    fn confirm_tick(&mut self, before: &dyn Playable, game: &dyn Playable, cues: &mut Vec<Cue>) {
        View::confirm_tick(self, own(before), own(game), cues);
    }

    fn scene(&self, game: &dyn Playable, params: &FrameParams, room: Vec2) -> Scene {
        View::scene(self, own(game), params, room)
    }

    fn text(&self, game: &dyn Playable, params: &FrameParams, room: TextRoom) -> TextScreen {
        View::text(self, own(game), params, room)
    }

    fn sketch(&self, game: &dyn Playable) -> Sketch {
        View::sketch(self, own(game))
    }

    fn ghost(&self, game: &dyn Playable, since_tick: Duration) -> Option<Ghost> {
        View::ghost(self, own(game), since_tick)
    }

    fn action_is_high(&self, game: &dyn Playable) -> bool {
        View::action_is_high(self, own(game))
    }

    fn headline(&self, game: &dyn Playable) -> String {
        View::headline(self, own(game))
    }

    fn verdict(&self, game: &dyn Playable) -> Verdict {
        View::verdict(self, own(game))
    }
}
