//! What is the same in every episode of an environment.

use crate::{actions::ActionSpace, value_error};
use coilfire_core::Setup;
use coilfire_games::learning::{self, Grid, Learnable, Output, RewardWeights, Shapes, VIEW_SIDE};
use coilfire_games::{Catalogue, Entry, Skill};
use pyo3::PyResult;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Observation {
    View,
    Grid,
    Features,
    Pixels,
}

/// What the user chose, besides the game. Python has checked it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The skill of each seat's built-in player; none for an agent.
    pub seats: Vec<Option<String>>,
    pub observation: Observation,
    /// The width and height of `pixels`.
    pub resolution: [u16; 2],
    pub rewards: RewardWeights,
    pub max_ticks: u64,
}

pub struct Config {
    pub setup: Setup,
    pub options: Options,
    pub entry: &'static Entry,
    pub actions: ActionSpace,
    pub shapes: Shapes,
    /// The seats of the agents.
    pub agents: Vec<usize>,
    /// The seats of the built-in players.
    pub bots: Vec<(usize, Skill)>,
}

impl Config {
    /// The configuration, and a game of it.
    pub fn new(setup: Setup, options: Options) -> PyResult<(Self, Box<dyn Learnable>)> {
        let (entry, mode) = Catalogue::default().resolve(&setup).map_err(value_error)?;
        let game = learning::start(&setup).map_err(value_error)?;
        let (mut agents, mut bots) = (Vec::new(), Vec::new());
        for (seat, name) in options.seats.iter().enumerate() {
            match name {
                Some(name) => {
                    bots.push((seat, Skill::named(name).ok_or_else(|| value_error(name))?))
                }
                None => agents.push(seat),
            }
        }
        if agents.is_empty() || options.seats.len() != game.players() {
            return Err(value_error("every seat needs a player, and one of them must be an agent"));
        }
        let (actions, shapes) = (ActionSpace::new(entry.controls_in(mode)), game.shapes());
        Ok((Self { setup, options, entry, actions, shapes, agents, bots }, game))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.setup == other.setup && self.options == other.options)
    }

    /// Whether a step takes microseconds or more, and not nanoseconds.
    pub fn is_slow(&self) -> bool {
        !self.bots.is_empty() || self.options.observation == Observation::Pixels
    }

    pub fn shape(&self) -> Vec<usize> {
        let Shapes { grid_channels, grid_size, features, .. } = self.shapes;
        let [width, height] = self.options.resolution;
        match self.options.observation {
            Observation::View => vec![VIEW_SIDE, VIEW_SIDE],
            Observation::Grid => vec![grid_channels, grid_size.y as usize, grid_size.x as usize],
            Observation::Features => vec![features],
            Observation::Pixels => vec![height.into(), width.into(), 3],
        }
    }

    pub fn observation_bytes(&self) -> usize {
        let is_floats = self.options.observation == Observation::Features;
        self.shape().iter().product::<usize>() * if is_floats { size_of::<f32>() } else { 1 }
    }

    /// The largest value in an observation.
    pub fn high(&self) -> u8 {
        match self.options.observation {
            Observation::View => self.shapes.view_max,
            Observation::Grid => self.shapes.grid_max,
            Observation::Features => 1,
            Observation::Pixels => u8::MAX,
        }
    }

    /// The memory of one observation, for a game to write to. None for `pixels`, which is drawn.
    #[inline]
    pub fn output<'a>(&self, bytes: &'a mut [u8]) -> Option<Output<'a>> {
        match self.options.observation {
            Observation::View => bytes.first_chunk_mut().map(Output::View),
            Observation::Grid => {
                Some(Output::Grid(Grid { cells: bytes, size: self.shapes.grid_size }))
            }
            Observation::Features => Some(Output::Features(bytemuck::cast_slice_mut(bytes))),
            Observation::Pixels => None,
        }
    }
}
