//! The levels of one setup. Each is parsed at most once, and all copies of a game share them.

use super::{Layout, Stage, TILE};
use crate::{
    Mode,
    tanks::{Rules, rules::conflict},
};
use coilfire_core::{Point, Setup, SetupError};
use std::sync::{Arc, OnceLock};

/// Fits the level of this number to a mode, or refuses it.
type Adapt = fn(&mut Layout, usize) -> Result<(), SetupError>;

#[derive(Debug)]
pub struct LevelSet {
    levels: Vec<(String, OnceLock<Stage>)>,
    rules: Arc<Rules>,
    adapt: Adapt,
}

impl LevelSet {
    /// Checks every level that the game can reach.
    pub fn new(
        mode: &Mode,
        setup: &Setup,
        rules: &Arc<Rules>,
        adapt: Adapt,
    ) -> Result<Arc<Self>, SetupError> {
        let levels = match &setup.levels[..] {
            [] => mode.levels.iter().map(|&text| (text.into(), OnceLock::new())).collect(),
            given => given.iter().map(|text| (text.clone(), OnceLock::new())).collect(),
        };
        let set = Self { levels, rules: rules.clone(), adapt };
        if rules.tank_size != 2 * TILE {
            return conflict(format!("tank_size must be {} on a level of tiles", 2 * TILE));
        }
        let (first, last) = (rules.first_level, set.last());
        if first > last {
            return conflict(format!("first_level is {first}, but the last is {last}"));
        }
        for (number, (text, parsed)) in (1..).zip(&set.levels) {
            // The built-in levels are known to be sound, and reading them would slow every start.
            if !mode.levels.contains(&text.as_str()) {
                let stage = set.parse(number, text)?;
                parsed.get_or_init(|| stage);
            }
        }
        Ok(Arc::new(set))
    }

    /// The number of the last level.
    pub fn last(&self) -> u32 {
        self.levels.len() as u32
    }

    /// The level of this number, from 1, as it begins.
    pub fn get(&self, number: u32) -> &Stage {
        let (text, parsed) = &self.levels[number as usize - 1];
        parsed.get_or_init(|| self.parse(number as usize, text).expect("a built-in level is sound"))
    }

    /// The width and the height, in pixels, that hold each level.
    pub fn largest_field(&self) -> Point {
        let sizes = (1..=self.last()).map(|number| self.get(number).terrain.size() * TILE);
        sizes.fold(Point::default(), |a, b| Point::new(a.x.max(b.x), a.y.max(b.y)))
    }

    fn parse(&self, number: usize, text: &str) -> Result<Stage, SetupError> {
        let mut layout =
            Layout::parse(text).map_err(|error| SetupError::Level { number, error })?;
        (self.adapt)(&mut layout, number)?;
        Ok(Stage::new(number as u32, layout, &self.rules))
    }
}
