use crate::{Cue, Scene, Sketch, TextRoom, TextScreen, Vec2};
use coilfire_core::{Direction, Game, Playable, Setup};
use coilfire_locale::t;
use std::time::Duration;

/// How a game looks and sounds.
///
/// A view observes its game and never owns it. It keeps only what is for show, such as sparks and
/// where a piece is gliding from. The game may have been rewound since the view last saw a tick.
pub trait View: Clone + Send + 'static {
    /// The game that it shows.
    type Game: Playable;

    /// The view of a game that `setup` has just started.
    fn new(game: &Self::Game, setup: &Setup) -> Self;

    /// Notes where the pieces are, so that they can glide from there.
    fn before_tick(&mut self, _game: &Self::Game) {}

    /// Turns what happened in a tick into effects, and adds its sounds to `cues`.
    fn after_tick(&mut self, game: &Self::Game, cues: &mut Vec<Cue>);

    /// Forgets the round that ended. `game` is at the start of the next.
    fn start_round(&mut self, _game: &Self::Game) {}

    /// Online, takes out of a predicted `game` what must not be shown until it is confirmed.
    #[doc(hidden)]
    fn hide_unconfirmed(
        &self,
        _game: &mut Self::Game,
        _shown: &Self::Game,
        _confirmed: &Self::Game,
    ) {
    }

    /// [`after_tick`](Self::after_tick), for a tick that is only predicted.
    #[doc(hidden)]
    fn after_prediction(&mut self, game: &Self::Game, cues: &mut Vec<Cue>) {
        self.after_tick(game, cues);
    }

    /// The tick on show has turned out to lead from `before` to `game`.
    #[doc(hidden)]
    fn correct(
        &mut self,
        _shown: &Self::Game,
        before: &Self::Game,
        _game: &Self::Game,
        _since_tick: Duration,
    ) {
        self.before_tick(before);
    }

    /// A tick that was shown as a prediction is confirmed. Adds what the prediction lacked.
    #[doc(hidden)]
    fn confirm_tick(&mut self, _before: &Self::Game, _game: &Self::Game, _cues: &mut Vec<Cue>) {}

    /// The picture for a window or a page of about `room` units.
    fn scene(&self, game: &Self::Game, params: &FrameParams, room: Vec2) -> Scene;

    /// The picture for a terminal. It is larger than the room only if it cannot be made to fit.
    fn text(&self, game: &Self::Game, params: &FrameParams, room: TextRoom) -> TextScreen;

    /// The board in outline, for a thumbnail.
    fn sketch(&self, game: &Self::Game) -> Sketch;

    /// The first player's piece at this instant, to be drawn as a ghost on another game's board.
    #[doc(hidden)]
    fn ghost(&self, _game: &Self::Game, _since_tick: Duration) -> Option<Ghost> {
        None
    }

    /// Whether the action is in the upper half, so that a dialog should keep to the lower.
    fn action_is_high(&self, _game: &Self::Game) -> bool {
        true
    }

    /// What to say while the board waits for the player.
    fn headline(&self, _game: &Self::Game) -> String {
        t!("play-ready").into()
    }

    /// What to say when the game has ended.
    fn verdict(&self, game: &Self::Game) -> Verdict;
}

/// The instant to draw, and how the player wants it drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameParams {
    /// Time since the last tick. It runs on after a round ends, so that effects can finish.
    pub since_tick: Duration,
    /// The heading that each player has asked for and that the rules have not yet seen.
    #[doc(hidden)]
    pub intents: Vec<Option<Direction>>,
    /// Who steers each seat: its keys, such as `WASD`, or a computer player's name. In a preview
    /// or a replay it is empty.
    pub key_names: Vec<String>,
    /// The seats of the people at this screen.
    #[doc(hidden)]
    pub own_seats: Vec<usize>,
    /// The ids of the game's view options that are on.
    #[doc(hidden)]
    pub options: Vec<&'static str>,
    /// Leave out shakes, sparks and whatever else moves only for show.
    pub reduced_motion: bool,
    /// The picture will be shown at about half its size, so its words should be larger.
    #[doc(hidden)]
    pub small: bool,
    /// The score to beat.
    pub best: Option<u32>,
    #[doc(hidden)]
    pub ghost: Option<Ghost>,
    /// Which look a lone player's piece has. 0 is the usual one.
    #[doc(hidden)]
    pub skin: usize,
}

/// Where a piece was in an earlier run.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// It shows only on this level.
    pub level: u32,
    /// The middle of each of its parts, the front one first, in the units of the rules.
    pub parts: Vec<Vec2>,
    pub heading: Direction,
}

impl FrameParams {
    /// Whether the view option with this id is on.
    #[doc(hidden)]
    pub fn is_on(&self, option: &str) -> bool {
        self.options.contains(&option)
    }

    /// How much larger than usual words should be, where they have the room.
    #[doc(hidden)]
    pub fn text_scale(&self) -> f32 {
        if self.small { 1.35 } else { 1.0 }
    }

    /// How far pieces have glided from where they were to where they are, from 0 to 1.
    pub fn interpolation(&self, game: &dyn Game) -> f32 {
        self.since_tick.div_duration_f32(game.tick_length()).min(1.0)
    }
}

/// A time as players read it, such as `3:07`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A time with its tenths of a second, such as `3:07.4`.
pub fn stopwatch(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    #[doc(hidden)]
    pub title: String,
    #[doc(hidden)]
    pub reason: String,
    #[doc(hidden)]
    pub figures: Vec<(&'static str, String)>,
    #[doc(hidden)]
    pub good_news: bool,
    /// Further sentences, in small print.
    #[doc(hidden)]
    pub notes: Vec<String>,
}

impl Verdict {
    /// A title such as `GAME OVER`, why in a sentence, and whether somebody won.
    pub fn new(title: String, reason: String, good_news: bool) -> Self {
        Self { title, reason, figures: Vec::new(), good_news, notes: Vec::new() }
    }

    /// This verdict with one more figure to show. The score comes first.
    pub fn with_figure(mut self, name: &'static str, value: impl ToString) -> Self {
        self.figures.push((name, value.to_string()));
        self
    }
}
