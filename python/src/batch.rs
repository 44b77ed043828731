//! Many boards with one agent each, stepped in one call, into arrays that are kept.

use crate::config::Config;
use crate::runner::{Phase, Runner};
use crate::{ResetNeeded, env::Env, value_error, workers::Workers};
use itertools::izip;
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex, PoisonError};

/// The boards that a thread takes at a time. Few enough that Ctrl+C is soon noticed.
const QUICK_CHUNK: usize = 128;
const SLOW_CHUNK: usize = 4;

/// Flat arrays, with the same number of items for each board.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Arrays {
    observations: Py<PyArray1<u8>>,
    masks: Py<PyArray1<i8>>,
    rewards: Py<PyArray1<f64>>,
    terminated: Py<PyArray1<bool>>,
    truncated: Py<PyArray1<bool>>,
    scores: Py<PyArray1<i64>>,
    won: Py<PyArray1<bool>>,
}

/// Some boards in a row, with their part of each array.
struct Chunk<'a> {
    /// The index of its first board in the batch.
    first: usize,
    runners: &'a mut [Runner],
    observations: &'a mut [u8],
    masks: &'a mut [i8],
    rewards: &'a mut [f64],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
    scores: &'a mut [i64],
    won: &'a mut [bool],
}

impl Chunk<'_> {
    /// `advance` changes a board, and gives a reward if that was a step.
    fn update(self, config: &Config, advance: impl Fn(usize, &mut Runner) -> Option<f64>) {
        let (bytes, mask_length) = (config.observation_bytes(), config.actions.mask_length());
        let seat = config.agents[0];
        // Three short loops keep their values in registers, where one long loop cannot.
        for (index, runner) in self.runners.iter_mut().enumerate() {
            if let Some(reward) = advance(self.first + index, runner) {
                self.rewards[index] = reward;
                self.terminated[index] = runner.phase == Phase::Terminated;
                self.truncated[index] = runner.phase == Phase::Truncated;
            }
            runner.observe(seat, &mut self.observations[index * bytes..][..bytes]);
        }
        for ((runner, score), won) in self.runners.iter().zip(self.scores).zip(self.won) {
            (*score, *won) = (runner.scores[seat].into(), runner.has_won(seat));
        }
        for (runner, mask) in self.runners.iter().zip(self.masks.chunks_exact_mut(mask_length)) {
            config.actions.write_mask(&*runner.game, seat, mask);
        }
    }
}

#[pyclass(module = "coilfire._native")]
pub struct Batch {
    config: Arc<Config>,
    /// Never locked: a class must be `Sync`, and a built-in player is not.
    runners: Mutex<Vec<Runner>>,
    arrays: Arrays,
    workers: Workers,
    /// Whether a step restarts each board whose episode ended in the step before.
    autoresets: bool,
    /// Whether every board has a game, and all have taken the same steps.
    is_ready: bool,
}

impl Batch {
    fn runners(&mut self) -> &mut Vec<Runner> {
        self.runners.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets `advance` change each board, which it gets with its index, and then observes it.
    fn update(
        &mut self,
        py: Python,
        advance: impl Fn(usize, &mut Runner) -> Option<f64> + Sync,
    ) -> PyResult<()> {
        let (config, arrays) = (&*self.config, &self.arrays);
        let runners = self.runners.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut observations = arrays.observations.bind(py).try_readwrite()?;
        let mut masks = arrays.masks.bind(py).try_readwrite()?;
        let mut rewards = arrays.rewards.bind(py).try_readwrite()?;
        let mut terminated = arrays.terminated.bind(py).try_readwrite()?;
        let mut truncated = arrays.truncated.bind(py).try_readwrite()?;
        let mut scores = arrays.scores.bind(py).try_readwrite()?;
        let mut won = arrays.won.bind(py).try_readwrite()?;

        let count = if config.is_slow() { SLOW_CHUNK } else { QUICK_CHUNK };
        let (bytes, mask_length) = (config.observation_bytes(), config.actions.mask_length());
        let chunks = izip!(
            (0..runners.len()).step_by(count),
            runners.chunks_mut(count),
            observations.as_slice_mut()?.chunks_mut(count * bytes),
            masks.as_slice_mut()?.chunks_mut(count * mask_length),
            rewards.as_slice_mut()?.chunks_mut(count),
            terminated.as_slice_mut()?.chunks_mut(count),
            truncated.as_slice_mut()?.chunks_mut(count),
            scores.as_slice_mut()?.chunks_mut(count),
            won.as_slice_mut()?.chunks_mut(count),
        );
        self.is_ready = false;
        self.workers.run(py, chunks, |parts| {
            let (first, runners, observations, masks, rewards, terminated, truncated, scores, won) =
                parts;
            let chunk = Chunk {
                first,
                runners,
                observations,
                masks,
                rewards,
                terminated,
                truncated,
                scores,
                won,
            };
            chunk.update(config, &advance);
        })?;
        self.is_ready = true;
        Ok(())
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(env: &mut Env, boards: usize, threads: usize, autoresets: bool, arrays: Arrays) -> Self {
        let runner = env.runner();
        Self {
            config: runner.config.clone(),
            runners: vec![runner.clone(); boards].into(),
            arrays,
            workers: Workers::new(threads),
            autoresets,
            is_ready: false,
        }
    }

    #[getter]
    fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Restarts the chosen boards. The last step's rewards and endings stay in their arrays.
    fn reset(
        &mut self,
        py: Python,
        chosen: PyReadonlyArray1<bool>,
        seeds: Vec<Option<u64>>,
    ) -> PyResult<()> {
        let chosen = chosen.as_slice()?;
        self.update(py, |index, runner| {
            if chosen[index] {
                runner.reset(seeds.get(index).copied().flatten());
            }
            None
        })
    }

    /// Takes every part of every board's action. If one is wrong, no board moves.
    fn step(&mut self, py: Python, actions: PyReadonlyArray1<i64>) -> PyResult<()> {
        if !self.is_ready {
            let cause = "there are no games yet, or a step was interrupted: call reset() first";
            return Err(ResetNeeded::new_err(cause));
        }
        if !self.autoresets
            && let Some(index) = self.runners().iter().position(|it| it.phase != Phase::Playing)
        {
            let advice = "call reset(options={'reset_mask': ...}) first";
            return Err(ResetNeeded::new_err(format!(
                "the episode of board {index} has ended: {advice}"
            )));
        }
        let config = self.config.clone();
        let (space, seat) = (&config.actions, config.agents[0]);
        let (actions, parts) = (actions.as_slice()?, space.sizes.len());
        let keys = space.inputs(actions).map_err(|index| {
            let action = &actions[index * parts..][..parts];
            let given = if parts == 1 { action[0].to_string() } else { format!("{action:?}") };
            value_error(format!("board {index}: {}, not {given}", space.expected()))
        })?;
        self.update(py, |index, runner| {
            if runner.phase != Phase::Playing {
                runner.reset(None);
                return Some(0.0);
            }
            runner.tick_alone(seat, keys[index]);
            Some(runner.take_reward(seat))
        })
    }

    /// A copy of one board.
    fn board(&mut self, index: usize) -> Env {
        self.runners()[index].clone().into()
    }

    /// Makes each board a copy of the one given for it.
    fn restore(&mut self, py: Python, boards: Vec<Bound<Env>>) -> PyResult<()> {
        let copy = |board: &Bound<Env>| Ok(board.try_borrow_mut()?.runner().clone());
        *self.runners() = boards.iter().map(copy).collect::<PyResult<_>>()?;
        self.update(py, |_, _| None)
    }

    fn render<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        crate::env::render(py, &mut self.runners()[index])
    }
}
