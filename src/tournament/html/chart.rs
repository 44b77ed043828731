//! The ratings and their intervals, as SVG. It is laid out in percentages of its width, and not
//! scaled, so that its text is as large on a phone.

use super::escape;
use crate::tournament::results::{Results, Standing};

const ROW: usize = 46;
const AXIS: usize = 26;
/// The percentage of the width that is left at each side, for the axis's outer numbers.
const MARGIN: f64 = 6.0;
/// As many numbers as a phone has room for.
const MAX_STEPS: i32 = 7;

pub fn ratings(results: &Results) -> String {
    let standings = &results.standings;
    let lowest = standings.iter().map(|it| it.low).min().unwrap_or(0);
    let highest = standings.iter().map(|it| it.high).max().unwrap_or(0);
    let marks = axis_marks(lowest, highest);
    let (from, to) = (marks[0], marks[marks.len() - 1]);
    let share = |rating: i32| f64::from(rating - from) / f64::from(to - from);
    let x = |rating: i32| format!("{:.2}%", MARGIN + (100.0 - 2.0 * MARGIN) * share(rating));

    let bottom = AXIS + ROW * standings.len();
    let mut svg = format!(
        r#"<svg class="chart" width="100%" height="{}" role="img" aria-label="Ratings with their 95% intervals">"#,
        bottom + AXIS
    );
    for mark in marks {
        let x = x(mark);
        svg += &format!(r#"<line class="grid" x1="{x}" x2="{x}" y1="20" y2="{}"/>"#, bottom + 4);
        for y in [12, bottom + 20] {
            svg += &format!(r#"<text class="mark" x="{x}" y="{y}">{mark}</text>"#);
        }
    }
    for (row, standing) in standings.iter().enumerate() {
        let &Standing { name, rating, low, high, .. } = standing;
        let (name, text_y, y) = (escape(name), AXIS + ROW * row + 16, AXIS + ROW * row + 31);
        let class = if results.rank(standing) == 1 { "bot first" } else { "bot" };
        // A name runs from its dot toward the middle, where it has room. A long one needs all of it.
        let is_long = standing.name.chars().count() > 14;
        let (anchor, edge) = if share(rating) < 0.5 { ("start", "0") } else { ("end", "100%") };
        let text_x = if is_long { edge.into() } else { x(rating) };
        let [left, middle, right] = [low, rating, high].map(x);
        svg += &format!(
            r#"
<g class="{class}"><title>{name}: {rating}, from {low} to {high}</title>
<line x1="{left}" x2="{right}" y1="{y}" y2="{y}"/><circle cx="{middle}" cy="{y}" r="7"/>
<text x="{text_x}" y="{text_y}" text-anchor="{anchor}">{name} <tspan>{rating}</tspan></text></g>"#
        );
    }
    svg + "</svg>"
}

/// Round numbers, two or more, from at most `lowest` to at least `highest`.
fn axis_marks(lowest: i32, highest: i32) -> Vec<i32> {
    let mut steps = [1, 2, 5, 10, 20, 50, 100, 200, 250, 500, 1000, 2000, 5000].into_iter();
    let ends = |step: i32| (lowest.div_euclid(step), highest.div_euclid(step) + 1);
    let step = steps.find(|&step| ends(step).1 - ends(step).0 <= MAX_STEPS).unwrap_or(10_000);
    let (first, last) = ends(step);
    (first..=last).map(|index| index * step).collect()
}
