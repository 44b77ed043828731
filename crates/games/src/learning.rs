//! The games as a learning agent meets them: as arrays of numbers, and rewards.
//!
//! This module is internal to the Python package, whose manual promises the layouts.

use crate::{snake::SnakeGame, tanks::TankWar};
use coilfire_core::{Playable, Point, Setup, SetupError};
use serde::{Deserialize, Serialize};

/// Cells across and down a view. The player is in the middle.
pub const VIEW_SIDE: usize = 11;

/// The cells around a player, in reading order.
pub type ViewCells = [u8; VIEW_SIDE * VIEW_SIDE];

/// Where to write an observation, and which.
pub enum Output<'a> {
    /// The cells around the player.
    View(&'a mut ViewCells),
    /// The whole board.
    Grid(Grid<'a>),
    /// Numbers from -1 to 1.
    Features(&'a mut [f32]),
}

/// The sizes and the largest values of a game's observations.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Shapes {
    pub view_max: u8,
    pub grid_max: u8,
    pub grid_channels: usize,
    /// That of the largest level.
    pub grid_size: Point,
    pub features: usize,
}

/// A game that an agent can learn.
pub trait Learnable: Playable {
    /// They hold for every game of its setup.
    fn shapes(&self) -> Shapes;

    /// Writes what a seat sees. It draws on nothing but the rules and the game's JSON.
    fn observe(&self, seat: usize, output: Output);

    /// The same for the JSON of another game with these rules. An error says what is wrong with it.
    fn observe_json(&self, json: &str, seat: usize, output: Output) -> Result<(), String>;

    /// Whether each of the two buttons would do anything in the next tick.
    fn usable_buttons(&self, seat: usize) -> [bool; 2];

    /// What the last tick's events were worth to a seat.
    fn event_reward(&self, seat: usize, weights: &RewardWeights) -> f64;

    /// An exact copy.
    fn boxed_clone(&self) -> Box<dyn Learnable>;
}

/// Starts the built-in game that `setup` describes.
pub fn start(setup: &Setup) -> Result<Box<dyn Learnable>, SetupError> {
    if crate::find(&setup.game)?.id == crate::tanks::TANKS.id {
        Ok(Box::new(TankWar::new(setup)?))
    } else {
        Ok(Box::new(SnakeGame::new(setup)?))
    }
}

/// What each thing that can happen to a player adds to its reward.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct RewardWeights {
    pub apple: f64,
    pub poison: f64,
    pub pickup: f64,
    pub kill: f64,
    pub hurt: f64,
    pub death: f64,
    pub round: f64,
    pub win: f64,
    pub loss: f64,
    pub point: f64,
    pub tick: f64,
}

impl Default for RewardWeights {
    fn default() -> Self {
        Self {
            apple: 1.0,
            poison: -1.0,
            pickup: 0.25,
            kill: 1.0,
            hurt: -0.25,
            death: -1.0,
            round: 2.0,
            win: 10.0,
            loss: -10.0,
            point: 0.0,
            tick: 0.0,
        }
    }
}

/// A board as one plane of cells for each channel.
pub struct Grid<'a> {
    /// Channel by channel, in reading order.
    pub cells: &'a mut [u8],
    /// Cells across and down.
    pub size: Point,
}

impl Grid<'_> {
    /// A cell that lies outside is left out.
    pub(crate) fn set(&mut self, channel: usize, at: Point, value: u8) {
        let Point { x: width, y: height } = self.size;
        if (0..width).contains(&at.x) && (0..height).contains(&at.y) {
            self.cells[((channel as i32 * height + at.y) * width + at.x) as usize] = value;
        }
    }
}

/// Where a cell is in the view whose top left is `corner`, if it is in it.
#[inline]
pub(crate) fn view_index(corner: Point, cell: Point) -> Option<usize> {
    let (x, y) = ((cell.x - corner.x) as usize, (cell.y - corner.y) as usize);
    (x < VIEW_SIDE && y < VIEW_SIDE).then(|| y * VIEW_SIDE + x)
}

/// The top left of the view around a cell.
#[inline]
pub(crate) fn view_corner(middle: Point) -> Point {
    middle - Point::new(1, 1) * (VIEW_SIDE / 2) as i32
}

/// Fills a vector of features from its start.
pub(crate) struct FeatureWriter<'a>(pub &'a mut [f32]);

impl FeatureWriter<'_> {
    #[inline]
    pub fn push<const N: usize>(&mut self, values: [f32; N]) {
        let (next, rest) = std::mem::take(&mut self.0).split_at_mut(N);
        next.copy_from_slice(&values.map(|value| value.clamp(-1.0, 1.0)));
        self.0 = rest;
    }
}

/// 1 for yes, and 0 for no.
#[inline]
pub(crate) fn flag(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

/// A point in a state that came from outside. Its numbers are too small to overflow.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct JsonPoint(i16, i16);

impl From<JsonPoint> for Point {
    fn from(JsonPoint(x, y): JsonPoint) -> Self {
        Self::new(x.into(), y.into())
    }
}

pub(crate) fn parse_heading(name: &str) -> Result<coilfire_core::Direction, String> {
    coilfire_core::Direction::named(name).ok_or_else(|| format!("unknown heading {name:?}"))
}
