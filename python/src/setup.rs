//! From Python's keywords to a setup that is known to make a game.

use crate::{shown, value_error};
use coilfire_core::{Setup, rules::Value};
use coilfire_games::{Catalogue, GAMES, Level, Mode, Skill, learning::RewardWeights};
use coilfire_shell::store::LevelFile;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};
use std::{fs::File, io::Read, path::PathBuf};

/// A list of boxes is the deepest value that a rule takes.
const MAX_DEPTH: u32 = 2;

/// Each game's id, with those of its modes.
#[pyfunction]
pub fn modes() -> Vec<(&'static str, Vec<&'static str>)> {
    GAMES.iter().map(|game| (game.id, game.modes.iter().map(|mode| mode.id).collect())).collect()
}

#[pyfunction]
pub fn skills() -> Vec<&'static str> {
    Skill::ALL.iter().map(|skill| skill.name()).collect()
}

/// As JSON.
#[pyfunction]
pub fn default_rewards() -> PyResult<String> {
    serde_json::to_string(&RewardWeights::default()).map_err(value_error)
}

#[pyclass(frozen, module = "coilfire._native")]
pub struct GameSetup {
    pub setup: Setup,
    #[pyo3(get)]
    pub players: usize,
    /// Those of the given rules that make no difference.
    #[pyo3(get)]
    ignored_rules: Vec<&'static str>,
}

#[pymethods]
impl GameSetup {
    #[new]
    fn new(
        game: &str,
        mode: Option<&str>,
        rules: &Bound<PyDict>,
        players: Option<i64>,
        level: Option<PathBuf>,
    ) -> PyResult<Self> {
        let entry = coilfire_games::find(game).map_err(value_error)?;
        let asked = mode.map(|id| entry.mode(id)).transpose().map_err(value_error)?;
        let mut setup = match level {
            Some(path) => read_level(path, game, asked)?,
            None => asked.unwrap_or(entry.default_mode()).setup(),
        };
        let mode = entry.mode(&setup.mode).map_err(value_error)?;
        let usual = setup.rules.clone();
        if let Some(players) = players {
            setup = mode.with_players(setup, checked_players(mode, players)?);
        }
        for (name, value) in rules {
            let Ok(name) = name.extract::<String>() else {
                let name = shown(&name);
                return Err(PyTypeError::new_err(format!("a rule's name is a str, not {name}")));
            };
            let value = rule_value(&value, MAX_DEPTH).ok_or_else(|| {
                let (value, types) = (shown(&value), "an int, a bool or a list of ints");
                PyTypeError::new_err(format!("the rule {name} cannot be {value}; use {types}"))
            })?;
            mode.check_rule(&name, &value).map_err(value_error)?;
            setup.rules.insert(name, value);
        }
        let players = Catalogue::default().start(&setup).map_err(value_error)?.players();
        let mut ignored_rules = entry.ignored_rules(&setup);
        ignored_rules.retain(|&rule| setup.rules.get(rule) != usual.get(rule));
        Ok(Self { setup, players, ignored_rules })
    }
}

fn checked_players(mode: &Mode, players: i64) -> PyResult<usize> {
    usize::try_from(players).ok().filter(|count| mode.seats.contains(count)).ok_or_else(|| {
        let (fewest, most) = (mode.seats.start(), mode.seats.end());
        let seats = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        value_error(format!("players cannot be {players}; the mode {} takes {seats}", mode.id))
    })
}

fn read_level(path: PathBuf, game: &str, mode: Option<&'static Mode>) -> PyResult<Setup> {
    let name = path.display();
    let mut bytes = Vec::new();
    let limit = LevelFile::MAX_BYTES as u64 + 1;
    File::open(&path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).map_err(
        |error| std::io::Error::new(error.kind(), format!("cannot read {name}: {error}")),
    )?;
    let text =
        LevelFile::decode(&bytes).map_err(|fault| value_error(format!("{name}, {fault}")))?;
    let level = Level::read(&text).map_err(|all| value_error(format!("{name}, {}", all[0])))?;
    if level.game().id != game {
        return Err(value_error(format!("{name} is a level for {}, not {game}", level.game().id)));
    }
    let setup = level.setup(mode);
    match mode.filter(|mode| mode.id != setup.mode) {
        Some(mode) => {
            Err(value_error(format!("{} cannot use {name}; choose {}", mode.id, setup.mode)))
        }
        None => Ok(setup),
    }
}

fn rule_value(value: &Bound<PyAny>, depth: u32) -> Option<Value> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let depth = depth.checked_sub(1)?;
        let items = value.try_iter().ok()?.map(|item| rule_value(&item.ok()?, depth));
        return items.collect::<Option<_>>().map(Value::List);
    }
    // A bool is an int to Python, so it is asked for first. NumPy's is no int at all.
    if value.is_instance_of::<PyBool>() || !value.hasattr("__index__").ok()? {
        return value.extract().ok().map(Value::Flag);
    }
    // A number too large for 64 bits is out of every range, and the rule's error says so.
    Some(value.extract().map_or_else(|_| Value::Text(shown(value)), Value::Number))
}
