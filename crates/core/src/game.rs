use crate::Input;
use serde::{Deserialize, Serialize};
use std::{any::Any, time::Duration};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes more ticks.
    Playing,
    /// It was lost, or it was a contest and is decided: see [`Game::winner`].
    Over,
    /// Its goal was reached.
    Won,
}

/// A game in progress, whichever it is.
pub trait Game: Any + Send + Sync {
    /// Plays one tick, with one input a player. A missing input is "no key".
    /// A finished game stays as it is.
    fn tick(&mut self, inputs: &[Input]);

    /// How much game time the next tick takes.
    fn tick_length(&self) -> Duration;

    /// How many ticks have been played.
    fn ticks(&self) -> u64;

    /// The game time of all ticks played.
    fn time(&self) -> Duration;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// How many players there are.
    fn players(&self) -> usize;

    /// A player's score; 0 for a player who does not exist.
    fn score(&self, player: usize) -> u32;

    /// Who won a finished game; none for a loss or a draw.
    fn winner(&self) -> Option<usize>;

    /// A hash of the state, the same on every platform.
    fn hash(&self) -> u64;

    /// The state as one line of JSON, as `coilfire sim` prints it.
    fn to_json(&self) -> String;

    /// A copy with other random numbers, to look ahead in without seeing the future.
    fn fork(&self, seed: u64) -> Box<dyn Game>;
}

impl dyn Game {
    /// The game as its own type, to read its state.
    pub fn downcast_ref<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }

    /// A JSON object of the fields that every game has, and then those of `own`. Implement
    /// [`Game::to_json`] as `<dyn Game>::json_with(self, &own)`.
    ///
    /// The names `tick`, `time_ms`, `status`, `winner`, `hash` and `you` are taken.
    ///
    /// # Panics
    /// If `own` does not serialize as a JSON object.
    pub fn json_with(&self, own: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct State<'a, T> {
            tick: u64,
            time_ms: u64,
            status: Status,
            #[serde(skip_serializing_if = "Option::is_none")]
            winner: Option<Option<usize>>,
            hash: String,
            #[serde(flatten)]
            own: &'a T,
        }
        let state = State {
            tick: self.ticks(),
            time_ms: self.time().as_millis() as u64,
            status: self.status(),
            winner: (self.players() > 1).then(|| self.winner()),
            hash: format!("{:016x}", self.hash()),
            own,
        };
        serde_json::to_string(&state).expect("a state is a struct of plain data")
    }
}
