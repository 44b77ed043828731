use crate::{Cue, Scene, Sketch, TextRoom, TextScreen, Vec2};
use coilfire_core::{Direction, Game, Input};
use std::time::Duration;

/// A game together with its looks and sounds.
///
/// A view owns its game, so that it sees the board both before and after each tick. What it adds,
/// such as sparks and tread marks, never flows back into the rules.
pub trait View: Send {
    fn game(&self) -> &dyn Game;

    /// A copy that goes on exactly as this one would.
    fn duplicate(&self) -> Box<dyn View>;

    /// Plays one tick and adds its sounds to `cues`.
    fn tick(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) -> Flow;

    /// Stops showing what ended a round, and shows the board that comes next.
    fn begin_round(&mut self) {}

    /// The level that the last tick cleared, if it did.
    fn cleared(&self) -> Option<Cleared> {
        None
    }

    /// What the shell must know to turn a player's keys into inputs.
    fn seat(&self, player: usize) -> Seat;

    /// The picture for a pixel screen of about `room` units.
    fn scene(&self, moment: &Moment, room: Vec2) -> Scene;

    /// The picture for a terminal. It is larger than the room only if it cannot be made to fit.
    fn text(&self, moment: &Moment, room: TextRoom) -> TextScreen;

    /// The board in outline, for a thumbnail.
    fn sketch(&self) -> Sketch;

    /// Whether the action is in the upper half, so that a dialog should keep to the lower.
    fn action_is_high(&self) -> bool;

    /// What to say while the board waits for the player.
    fn headline(&self) -> String;

    /// What to say when the game has ended.
    fn verdict(&self) -> Verdict;
}

/// How a level of a campaign went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    /// From 1.
    pub level: u32,
    /// The points that all players made in this level alone.
    pub score: u32,
    /// The game time that this level took, lost lives included.
    pub time: Duration,
}

/// What should follow a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// Show how the round ended, call [`View::begin_round`], and wait for the player.
    EndOfRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub heading: Direction,
    /// Whether a shot asked for in the next tick would be fired.
    pub can_fire: bool,
    pub can_super_fire: bool,
}

/// The instant to draw, and how the player wants it drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// Time since the last tick. It runs on after a round ends, so that effects can finish.
    pub since_tick: Duration,
    /// The turn that each player has asked for and that the rules have not yet seen.
    pub intents: Vec<Option<Direction>>,
    /// Who steers each seat: its keys, such as `WASD`, or a computer player's name.
    pub key_names: Vec<String>,
    pub grid: bool,
    /// Leave out shakes, sparks and whatever else moves only for show.
    pub calm: bool,
    /// The picture will be shown at about half its size, so its words should be larger.
    pub small: bool,
    /// The score to beat.
    pub best: Option<u32>,
}

impl Moment {
    /// How much larger than usual words should be, where they have the room.
    pub fn lettering(&self) -> f32 {
        if self.small { 1.35 } else { 1.0 }
    }

    /// How far pieces have glided from where they were to where they are, from 0 to 1.
    pub fn glide(&self, game: &dyn Game) -> f32 {
        self.since_tick.div_duration_f32(game.tick_length()).min(1.0)
    }
}

/// A time as players read it, such as `3:07`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub title: String,
    pub reason: String,
    /// Figures with their names, the score first.
    pub figures: Vec<(&'static str, String)>,
    pub good_news: bool,
}
