use coilfire_shell::{Key, Stroke};
use std::time::{Duration, Instant};

/// No finger presses one key twice in this time, but a held key repeats within it.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(95);
/// Keys closer than this came in one read, so their gap says nothing.
const SAME_READ: Duration = Duration::from_millis(4);

/// Tells a held key's repeats from presses, where the terminal sends both alike.
#[derive(Debug, Default)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Repeats(Option<(Key, Instant, Stroke)>);

#[cfg_attr(windows, allow(dead_code))]
impl Repeats {
    pub fn stroke(&mut self, key: Key, now: Instant) -> Stroke {
        let stroke = match self.0 {
            Some((last, at, stroke)) if last == key && now - at < SAME_READ => stroke,
            Some((last, at, _)) if last == key && now - at < MAX_REPEAT_GAP => Stroke::Repeat,
            _ => Stroke::Press,
        };
        self.0 = Some((key, now, stroke));
        stroke
    }
}
