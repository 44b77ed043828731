//! Actions as numbers, made from the controls that a game declares.

use crate::{shown, value_error};
use coilfire_core::controls::{Controls, Steering};
use coilfire_core::{Direction, Input};
use coilfire_games::learning::Learnable;
use pyo3::{exceptions::PyTypeError, prelude::*};

/// A heading and two buttons.
const MAX_PARTS: usize = 3;
/// Nine headings, and each button up or down.
pub const MAX_MASK: usize = 9 + 2 * 2;

/// An action is a heading's number, and then 0 or 1 for each button.
pub struct ActionSpace {
    /// Where keys are held, the first is "none".
    headings: Vec<Option<Direction>>,
    steering: Steering,
    /// How many values each part of an action has.
    pub sizes: Vec<usize>,
}

impl ActionSpace {
    pub fn new(controls: &Controls) -> Self {
        let rest = (controls.steering == Steering::Held).then_some(None);
        let moves = controls.directions.iter().copied().map(Some);
        let headings: Vec<_> = rest.into_iter().chain(moves).collect();
        let sizes = [headings.len()].into_iter().chain(controls.buttons.iter().map(|_| 2));
        Self { sizes: sizes.collect(), headings, steering: controls.steering }
    }

    pub fn mask_length(&self) -> usize {
        self.sizes.iter().sum()
    }

    #[inline]
    fn contains(&self, action: &[i64]) -> bool {
        action.iter().zip(&self.sizes).all(|(&part, &size)| (part as u64) < size as u64)
    }

    /// `action` must be one that it [`contains`](Self::contains).
    #[inline]
    fn input(&self, action: &[i64]) -> Input {
        let is_down = |button| action.get(button) == Some(&1);
        Input::toward(self.headings[action[0] as usize])
            .with_fire(is_down(1))
            .with_super_fire(is_down(2))
    }

    /// The inputs of many actions, which lie end to end. An error is the index of a wrong one.
    pub fn inputs(&self, actions: &[i64]) -> Result<Vec<Input>, usize> {
        // With the number of parts known, the compiler unrolls the loops over them.
        match self.sizes.len() {
            1 => self.inputs_of::<1>(actions),
            2 => self.inputs_of::<2>(actions),
            _ => self.inputs_of::<MAX_PARTS>(actions),
        }
    }

    fn inputs_of<const PARTS: usize>(&self, actions: &[i64]) -> Result<Vec<Input>, usize> {
        let actions = actions.as_chunks::<PARTS>().0;
        match actions.iter().position(|action| !self.contains(action)) {
            Some(index) => Err(index),
            None => Ok(actions.iter().map(|action| self.input(action)).collect()),
        }
    }

    /// What an action is, for an error's message.
    pub fn expected(&self) -> String {
        let last = self.headings.len() - 1;
        match self.sizes.len() {
            1 => format!("an action is an int from 0 to {last}"),
            2 => format!("an action is two ints: 0 to {last}, and 0 or 1"),
            _ => format!("an action is three ints: 0 to {last}, 0 or 1, and 0 or 1"),
        }
    }

    pub fn parse(&self, action: &Bound<PyAny>) -> PyResult<Input> {
        let message = || format!("{}, not {}", self.expected(), shown(action));
        let number = |part: &Bound<PyAny>| {
            part.extract::<i64>().map_err(|_| PyTypeError::new_err(message()))
        };
        let mut parts = [0; MAX_PARTS];
        let parts = &mut parts[..self.sizes.len()];
        if let [only] = parts {
            *only = number(action)?;
        } else if action.len().map_err(|_| PyTypeError::new_err(message()))? != parts.len() {
            return Err(value_error(message()));
        } else {
            for (index, part) in parts.iter_mut().enumerate() {
                let item = action.get_item(index).map_err(|_| PyTypeError::new_err(message()))?;
                *part = number(&item)?;
            }
        }
        if self.contains(parts) { Ok(self.input(parts)) } else { Err(value_error(message())) }
    }

    /// For each value of each part, 1 unless the rules would ignore it.
    #[inline]
    pub fn write_mask(&self, game: &dyn Learnable, seat: usize, mask: &mut [i8]) {
        let (headings, buttons) = mask.split_at_mut(self.headings.len());
        match (self.steering, game.heading(seat), headings.first_chunk_mut()) {
            (Steering::Tapped, Some(heading), Some(four)) => {
                *four = [1; 4];
                four[heading.opposite() as usize / 2] = 0;
            }
            _ => headings.fill(1),
        }
        if !buttons.is_empty() {
            for (pair, is_usable) in buttons.chunks_mut(2).zip(game.usable_buttons(seat)) {
                pair.copy_from_slice(&[1, is_usable.into()]);
            }
        }
    }
}
