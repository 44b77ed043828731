use coilfire_core::{Direction, Input, MAX_SEATS};

/// The longest game that a replay holds: over five days of Tank War.
pub const MAX_TICKS: u64 = 10_000_000;

const HEADING: u8 = 0x0f;
const FIRE: u8 = 0x10;
const SUPER_FIRE: u8 = 0x20;

/// Ticks in a row with the same inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    keys: [u8; MAX_SEATS],
    /// The ticks from the game's start to this run's end.
    end: u64,
}

/// Every player's input in every tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    players: usize,
    runs: Vec<Run>,
}

/// An input as one byte.
pub fn pack_input(input: &Input) -> u8 {
    let heading = input.heading.map_or(0, |heading| heading as u8 + 1);
    heading | (u8::from(input.fire) * FIRE) | (u8::from(input.super_fire) * SUPER_FIRE)
}

/// Bits that mean nothing are dropped.
pub fn unpack_input(keys: u8) -> Input {
    let index = usize::from(keys & HEADING).checked_sub(1);
    let heading = index.and_then(|index| Direction::ALL.get(index).copied());
    Input::toward(heading).with_fire(keys & FIRE != 0).with_super_fire(keys & SUPER_FIRE != 0)
}

impl Inputs {
    pub(crate) fn new(players: usize) -> Self {
        Self { players, runs: Vec::new() }
    }

    pub fn ticks(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.end)
    }

    /// Adds one tick.
    pub fn push(&mut self, inputs: &[Input]) {
        let keys = std::array::from_fn(|player| inputs.get(player).map_or(0, pack_input));
        let end = self.ticks() + 1;
        match self.runs.last_mut() {
            Some(run) if run.keys == keys => run.end = end,
            _ => self.runs.push(Run { keys, end }),
        }
    }

    /// The inputs of the tick that follows `played` ticks.
    pub fn after(&self, played: u64) -> Option<[Input; MAX_SEATS]> {
        let run = self.runs.get(self.runs.partition_point(|run| run.end <= played))?;
        Some(run.keys.map(unpack_input))
    }

    /// Whether these are `earlier`, or go on from them.
    pub fn starts_with(&self, earlier: &Self) -> bool {
        let Some((last, whole)) = earlier.runs.split_last() else { return true };
        let goes_on = |run: &Run| run.keys == last.keys && run.end >= last.end;
        self.runs.starts_with(whole) && self.runs.get(whole.len()).is_some_and(goes_on)
    }

    /// Keeps only the first `ticks`.
    pub fn truncate(&mut self, ticks: u64) {
        let last = self.runs.partition_point(|run| run.end < ticks);
        self.runs.truncate(if ticks == 0 { 0 } else { last + 1 });
        if let Some(run) = self.runs.last_mut() {
            run.end = run.end.min(ticks);
        }
    }

    /// A byte a player for each run, and each run's length. Like beside like compresses better.
    pub(crate) fn to_columns(&self) -> (Vec<u8>, Vec<u32>) {
        let (mut keys, mut lengths) = (Vec::new(), Vec::new());
        let mut start = 0;
        for run in &self.runs {
            keys.extend(&run.keys[..self.players]);
            lengths.push((run.end - start) as u32);
            start = run.end;
        }
        (keys, lengths)
    }

    pub(crate) fn from_columns(players: usize, keys: &[u8], lengths: &[u32]) -> Option<Self> {
        let is_valid = (1..=MAX_SEATS).contains(&players)
            && keys.len() == lengths.len() * players
            && !lengths.contains(&0)
            && keys.iter().all(|&keys| pack_input(&unpack_input(keys)) == keys);
        if !is_valid {
            return None;
        }
        let mut end = 0;
        let runs = keys.chunks(players).zip(lengths).map(|(keys, &length)| {
            end += u64::from(length);
            Run { keys: std::array::from_fn(|player| keys.get(player).copied().unwrap_or(0)), end }
        });
        Some(Self { players, runs: runs.collect() })
    }
}
