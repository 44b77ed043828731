use crate::Stroke;
use coilfire_core::Direction;
use std::time::Duration;

/// Two arrows this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(120);
/// A held key has repeated again within this time, on any usual keyboard setting.
const REPEAT_GAP: Duration = Duration::from_millis(100);

/// Eight-way steering for a keyboard that reports no releases.
///
/// A press sets a heading that holds until the next press, so the pause before a key starts to
/// repeat cannot make the tank stutter.
#[derive(Clone, Debug, Default)]
pub struct Latch {
    heading: Option<Direction>,
    /// The latest press, and when it came.
    last: Option<(Direction, Duration)>,
    /// A press that counts from this time on, unless it turns out to be a held key's first repeat.
    doubtful: Option<(Direction, Duration)>,
    /// A heading that no tick has seen. It outlives a quick stop, so that a tap still turns.
    unseen: Option<Direction>,
}

impl Latch {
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
                if now < at + CHORD
                    && !last.is_diagonal()
                    && [2, 6].map(|turn| last.turned(turn)).contains(&way) =>
            {
                self.set(Direction::toward(last.step() + way.step()));
            }
            _ => self.set(Some(way)),
        }
    }

    pub fn stop(&mut self) {
        *self = Self { unseen: self.unseen, ..Self::default() };
    }

    pub fn heading(&self, now: Duration) -> Option<Direction> {
        self.held(now).or(self.unseen)
    }

    pub fn spend_tap(&mut self) {
        self.unseen = None;
    }

    fn set(&mut self, heading: Option<Direction>) {
        (self.heading, self.unseen) = (heading, heading);
    }

    fn held(&self, now: Duration) -> Option<Direction> {
        self.doubtful.filter(|&(_, from)| now >= from).map(|(way, _)| way).or(self.heading)
    }
}
