use super::Stroke;
use coilfire_core::Direction;
use std::time::Duration;

/// Two arrows this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(120);
/// A held key has repeated again within this time, on any usual keyboard setting.
const REPEAT_GAP: Duration = Duration::from_millis(100);

/// Held steering for a keyboard that reports no releases.
///
/// A press sets a heading that holds until the next press, so the pause before a key starts to
/// repeat cannot make a piece stutter.
#[derive(Clone, Debug, Default)]
pub struct Latch {
    diagonals: bool,
    heading: Option<Direction>,
    /// The latest press, and when it came.
    last: Option<(Direction, Duration)>,
    /// A press that counts from this time on, unless it turns out to be a held key's first repeat.
    doubtful: Option<(Direction, Duration)>,
    /// A heading that no tick has seen. It outlives a quick stop, so that a tap still turns.
    unseen: Option<Direction>,
}

impl Latch {
    pub fn new(diagonals: bool) -> Self {
        Self { diagonals, ..Self::default() }
    }

    pub fn steer(&mut self, way: Direction, stroke: Stroke, now: Duration) {
        self.heading = self.held(now);
        self.doubtful = None;
        if stroke == Stroke::Repeat {
            self.heading.get_or_insert(way);
            return;
        }
        let diagonal = self.heading.is_some_and(|heading| heading.is_diagonal() && heading != way);
        match self.last.replace((way, now)) {
            // Of two held keys only the later repeats, which must not end their diagonal.
            Some((last, _)) if last == way && diagonal => {
                self.doubtful = Some((way, now + REPEAT_GAP))
            }
            Some((last, at))
                if self.diagonals
                    && now < at + CHORD
                    && !last.is_diagonal()
                    && [2, 6].map(|turn| last.turned(turn)).contains(&way) =>
            {
                self.set(Direction::toward(last.step() + way.step()));
            }
            _ => self.set(Some(way)),
        }
    }

    pub fn stop(&mut self) {
        *self = Self { unseen: self.unseen, ..Self::new(self.diagonals) };
    }

    pub fn heading(&self, now: Duration) -> Option<Direction> {
        self.held(now).or(self.unseen)
    }

    pub fn spend_tap(&mut self) {
        self.unseen = None;
    }

    fn set(&mut self, heading: Option<Direction>) {
        self.heading = heading;
        self.unseen = heading;
    }

    fn held(&self, now: Duration) -> Option<Direction> {
        self.doubtful.filter(|&(_, from)| now >= from).map(|(way, _)| way).or(self.heading)
    }
}
