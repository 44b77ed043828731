//! An analogue stick as a D-pad.
//!
//! Every threshold has hysteresis: it takes more to enter a direction than to stay in it. So a
//! thumb that rests on a border does not flicker between its two sides.

use super::{
    PadButton::{Down, Left, Right, Up},
    PadButtons,
};

/// A pushed stick lets go at this share of the dead zone.
const RELEASE: f32 = 0.75;
/// With four ways, an axis must be this many times the other to take over from it.
const TAKE_OVER: f32 = 1.25;
/// With eight, an axis counts from this share of the other: 27° to enter, and 18° to stay.
const ENTER_DIAGONAL: f32 = 0.5;
const STAY_DIAGONAL: f32 = 0.33;

/// The directions that a stick at `[x, y]` holds, when it held `before`.
pub fn directions(
    [x, y]: [f32; 2],
    before: PadButtons,
    dead_zone: f32,
    eight_ways: bool,
) -> PadButtons {
    let least = if before.is_empty() { dead_zone } else { dead_zone * RELEASE };
    if x * x + y * y <= least * least {
        return PadButtons::default();
    }
    let across = if x < 0.0 { Left } else { Right };
    let upright = if y < 0.0 { Up } else { Down };
    let (x, y) = (x.abs(), y.abs());
    if eight_ways {
        let share = |way| if before.has(way) { STAY_DIAGONAL } else { ENTER_DIAGONAL };
        let ways = [(across, x > y * share(across)), (upright, y > x * share(upright))];
        return PadButtons::of(ways.into_iter().filter(|it| it.1).map(|it| it.0));
    }
    let weight = |way| if before.has(way) { TAKE_OVER } else { 1.0 };
    PadButtons::of([if x * weight(across) >= y * weight(upright) { across } else { upright }])
}
