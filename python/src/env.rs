//! One board, for Gymnasium's `Env` and for PettingZoo.

use crate::actions::MAX_MASK;
use crate::camera::RENDER_SIZE;
use crate::config::{Config, Observation, Options};
use crate::runner::{History, Inputs, Phase, Runner};
use crate::{ResetNeeded, setup::GameSetup, value_error};
use coilfire_core::Setup;
use coilfire_games::learning::VIEW_SIDE;
use numpy::ndarray::{ArrayView2, ArrayViewD};
use numpy::{PyArray1, PyArrayMethods, ToPyArray};
use pyo3::types::{PyDict, PyTuple};
use pyo3::{intern, prelude::*};
use std::sync::{Mutex, PoisonError};

/// An observation, a reward, terminated, truncated, and an info.
type Step<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "coilfire._native")]
pub struct Env {
    /// Never locked: a class must be `Sync`, and a built-in player is not.
    runner: Mutex<Runner>,
    /// Room for one observation, aligned for floats.
    scratch: Vec<f32>,
}

impl From<Runner> for Env {
    fn from(runner: Runner) -> Self {
        Self { runner: runner.into(), scratch: Vec::new() }
    }
}

impl Env {
    pub fn runner(&mut self) -> &mut Runner {
        self.runner.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn tick(&mut self, py: Python, mut inputs: Inputs) -> PyResult<()> {
        let runner = self.runner();
        runner.check_started()?;
        if runner.phase != Phase::Playing {
            return Err(ResetNeeded::new_err("the episode has ended: call reset() for another"));
        } else if runner.config.is_slow() {
            py.detach(|| runner.tick(&mut inputs));
        } else {
            runner.tick(&mut inputs);
        }
        Ok(())
    }

    fn outcome<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Step<'py>> {
        let runner = self.runner();
        let (reward, phase) = (runner.take_reward(seat), runner.phase);
        let (observation, info) = self.observe(py, seat)?;
        Ok((observation, reward, phase == Phase::Terminated, phase == Phase::Truncated, info))
    }

    /// A new array, with what `write` puts into an observation's bytes.
    fn array<'py>(
        &mut self,
        py: Python<'py>,
        write: impl FnOnce(&mut Runner, &mut [u8]) -> PyResult<()>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let runner = self.runner.get_mut().unwrap_or_else(PoisonError::into_inner);
        let kind = runner.config.options.observation;
        if kind == Observation::View {
            let mut cells = [[0; VIEW_SIDE]; VIEW_SIDE];
            write(runner, cells.as_flattened_mut())?;
            return Ok(ArrayView2::from(&cells).to_pyarray(py).into_any());
        }
        let length = runner.config.observation_bytes();
        self.scratch.resize(length.div_ceil(size_of::<f32>()), 0.0);
        let bytes = &mut bytemuck::cast_slice_mut(&mut self.scratch)[..length];
        write(runner, bytes)?;
        if kind == Observation::Features {
            return Ok(PyArray1::from_slice(py, &self.scratch).into_any());
        }
        let array = ArrayViewD::from_shape(runner.config.shape(), bytes).map_err(value_error)?;
        Ok(array.to_pyarray(py).into_any())
    }
}

#[pymethods]
impl Env {
    /// `options` is the JSON of [`Options`].
    #[new]
    fn new(setup: &GameSetup, options: &str) -> PyResult<Self> {
        let options = serde_json::from_str(options).map_err(value_error)?;
        let (config, game) = Config::new(setup.setup.clone(), options)?;
        Ok(Runner::new(config, game).into())
    }

    /// The shape and the largest value of an observation, and the sizes of an action's parts.
    fn spaces(&mut self) -> (Vec<usize>, u8, Vec<usize>) {
        let config = &self.runner().config;
        (config.shape(), config.high(), config.actions.sizes.clone())
    }

    fn ticks_a_second(&mut self) -> f64 {
        self.runner().game.tick_length().as_secs_f64().recip()
    }

    fn reset(&mut self, seed: Option<u64>) {
        self.runner().reset(seed);
    }

    fn observe<'py>(
        &mut self,
        py: Python<'py>,
        seat: usize,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        let runner = self.runner();
        runner.check_started()?;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), runner.game.score(seat))?;
        info.set_item(intern!(py, "won"), runner.has_won(seat))?;
        info.set_item(intern!(py, "action_mask"), self.mask(py, seat)?)?;
        let observation = self.array(py, |runner, bytes| {
            runner.observe(seat, bytes);
            Ok(())
        })?;
        Ok((observation, info))
    }

    /// What `sample` takes: an array for each part of an action, in a tuple if there are several.
    fn mask<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyAny>> {
        self.runner().check_started()?;
        let Runner { config, game, .. } = self.runner();
        let mut mask = [0; MAX_MASK];
        let mut mask = &mut mask[..config.actions.mask_length()];
        config.actions.write_mask(&**game, seat, mask);
        if config.actions.sizes.len() == 1 {
            return Ok(PyArray1::from_slice(py, mask).into_any());
        }
        let parts =
            config.actions.sizes.iter().map(|&size| {
                PyArray1::from_slice(py, mask.split_off_mut(..size).unwrap_or_default())
            });
        Ok(PyTuple::new(py, parts)?.into_any())
    }

    /// For a lone agent.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let config = &self.runner().config;
        let seat = config.agents[0];
        let mut inputs = Inputs::default();
        inputs[seat] = config.actions.parse(action)?;
        self.tick(action.py(), inputs)?;
        self.outcome(action.py(), seat)
    }

    /// Takes an action for each agent, in the order of their seats.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<Bound<'py, PyAny>>,
    ) -> PyResult<Vec<Step<'py>>> {
        let config = self.runner().config.clone();
        let mut inputs = Inputs::default();
        for (&seat, action) in config.agents.iter().zip(&actions) {
            inputs[seat] = config.actions.parse(action).map_err(|error| {
                PyErr::from_type(error.get_type(py), format!("player_{seat}: {}", error.value(py)))
            })?;
        }
        self.tick(py, inputs)?;
        config.agents.iter().map(|&seat| self.outcome(py, seat)).collect()
    }

    /// The observation of a state that `sim` printed.
    fn observe_json<'py>(
        &mut self,
        py: Python<'py>,
        json: &str,
        seat: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.array(py, |runner, bytes| {
            let cause = "pixels cannot be made from a state; choose view, grid or features";
            let output = runner.config.output(bytes).ok_or_else(|| value_error(cause))?;
            let game = runner.config.entry.id;
            let observed = runner.game.observe_json(json, seat, output);
            observed.map_err(|cause| value_error(format!("not a state of {game}: {cause}")))
        })
    }

    /// An action as the heading's name and the two buttons.
    fn keys(&mut self, action: &Bound<PyAny>) -> PyResult<(Option<&'static str>, bool, bool)> {
        let input = self.runner().config.actions.parse(action)?;
        Ok((input.heading.map(|heading| heading.name()), input.fire, input.super_fire))
    }

    fn seed(&mut self) -> PyResult<u64> {
        let runner = self.runner();
        runner.check_started().map(|()| runner.seed())
    }

    fn state_json(&mut self) -> PyResult<String> {
        let runner = self.runner();
        runner.check_started().map(|()| runner.game.to_json())
    }

    fn is_playing(&mut self) -> bool {
        self.runner().phase == Phase::Playing
    }

    fn render<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        render(py, self.runner())
    }

    fn replay(&mut self, name: &str) -> PyResult<Vec<u8>> {
        self.runner().replay(name)
    }

    fn copy(&mut self) -> Self {
        self.runner().clone().into()
    }

    fn is_like(slf: &Bound<Self>, other: &Bound<Self>) -> PyResult<bool> {
        let config = slf.try_borrow_mut()?.runner().config.clone();
        Ok(config.is_like(&other.try_borrow_mut()?.runner().config))
    }

    fn __deepcopy__(&mut self, _memo: &Bound<PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&mut self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let Runner { config, history, .. } = self.runner();
        let json = serde_json::to_string(&(&config.setup, &config.options, history));
        Ok((py.get_type::<Self>().getattr("unpickle")?, (json.map_err(value_error)?,)))
    }

    #[staticmethod]
    fn unpickle(py: Python, json: &str) -> PyResult<Self> {
        let (setup, options, history): (Setup, Options, History) =
            serde_json::from_str(json).map_err(value_error)?;
        let (config, game) = Config::new(setup, options)?;
        let mut runner = Runner::new(config, game);
        runner.resume(py, history)?;
        Ok(runner.into())
    }
}

pub fn render<'py>(py: Python<'py>, runner: &mut Runner) -> PyResult<Bound<'py, PyAny>> {
    runner.check_started()?;
    let shape = [RENDER_SIZE[1].into(), RENDER_SIZE[0].into(), 3];
    let mut rgb = vec![0; shape.iter().product()];
    py.detach(|| runner.camera().draw(None, RENDER_SIZE, &mut rgb));
    Ok(PyArray1::from_vec(py, rgb).reshape(shape)?.into_any())
}
