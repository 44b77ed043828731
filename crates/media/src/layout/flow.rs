//! Ways to cut an area into parts.

use coilfire_scene::{Area, vec2};

pub const GAP: f32 = 8.0;

/// Cuts a strip, and a gap, off the top of `area`.
pub fn take_top(area: &mut Area, height: f32) -> Area {
    let strip = Area { h: height, ..*area };
    area.y += height + GAP;
    area.h -= height + GAP;
    strip
}

/// Cuts a strip, and a gap, off the bottom of `area`.
pub fn take_bottom(area: &mut Area, height: f32) -> Area {
    area.h -= height + GAP;
    Area { y: area.bottom() + GAP, h: height, ..*area }
}

/// The strip across `area` whose middle is `y` below its top.
pub fn row_at(area: Area, y: f32, height: f32) -> Area {
    Area { y: area.y + y - height / 2.0, h: height, ..area }
}

/// `area` less `margin` at the left and at the right.
pub fn inset_x(area: Area, margin: f32) -> Area {
    Area { x: area.x + margin, w: area.w - 2.0 * margin, ..area }
}

/// Side-by-side parts in the proportions of `weights`, with `gap` between them.
pub fn columns(area: Area, gap: f32, weights: &[f32]) -> Vec<Area> {
    let unit = (area.w - gap * (weights.len() as f32 - 1.0)) / weights.iter().sum::<f32>();
    let mut x = area.x;
    let column = |weight: &f32| {
        let column = Area { x, w: unit * weight, ..area };
        x = column.right() + gap;
        column
    };
    weights.iter().map(column).collect()
}

/// The left and the right part of a landscape page.
pub fn halves(page: Area) -> [Area; 2] {
    let halves = columns(page, 2.0 * GAP, &[1.12, 1.0]);
    [halves[0], halves[1]]
}

/// Equal cells in reading order, with `gap` between them.
pub fn grid(area: Area, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Area> {
    let step = vec2((area.w + gap) / columns as f32, (area.h + gap) / rows as f32);
    (0..columns * rows).map(move |index| {
        let offset = vec2(step.x * (index % columns) as f32, step.y * (index / columns) as f32);
        Area { w: step.x - gap, h: step.y - gap, ..area.moved(offset) }
    })
}
