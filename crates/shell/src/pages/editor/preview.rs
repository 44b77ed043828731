//! A level's name and picture, for one that cannot be played yet.

use super::draft::Draft;
use coilfire_core::{Point, Rect};
use coilfire_games::Catalogue;
use coilfire_scene::Sketch;

/// None for a text that the editor cannot open.
pub fn preview(text: &str, catalogue: Catalogue) -> Option<(String, Sketch)> {
    let draft = Draft::parse(text, catalogue).ok()?;
    let floor = draft.brushes()[0].token.paper;
    let box_at = |at: Point| {
        let brush = draft.brush_at(at).filter(|brush| brush.glyph != draft.empty_glyph())?;
        let color = if brush.token.paper == floor { brush.token.ink } else { brush.token.paper };
        Some((Rect::square(at, brush.span), color))
    };
    let boxes = draft.points().filter_map(box_at).collect();
    Some((draft.header("name").into(), Sketch { size: draft.size, floor, boxes }))
}
