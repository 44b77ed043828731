//! The level editor: its map, its brushes and its buttons.

use super::{
    flow::{GAP, grid, row_at, take_bottom, take_top},
    form::{Form, MARGIN},
    ui::{Ui, bold},
    viewport::Viewport,
};
use coilfire_core::{Point, Rect};
use coilfire_scene::{Align, Area, Color, Label, Scene, Shape, Vec2, palette::*, vec2};
use coilfire_shell::{Command, screen::EditorScreen};

const BORDER: f32 = 3.0;
/// The least side of a brush's button on a touch screen.
const SWATCH: f32 = 40.0;

pub fn draw(ui: &mut Ui, editor: &EditorScreen, viewport: &mut Viewport) {
    let page = Area::of(ui.scene.size).grown(-MARGIN);
    let mut tools = match ui.form {
        Form::Window => Area::around(page.centre(), vec2(page.w.min(900.0), page.h)),
        Form::Portrait => page,
        Form::Landscape => Area { x: page.right() - 8.0 * SWATCH, w: 8.0 * SWATCH, ..page },
    };
    if ui.is_touch() {
        let (text, color) =
            editor.problem.as_ref().map_or((&editor.status, GOLD), |text| (text, RED));
        ui.paragraph(&mut ui.take_top_line(&mut tools), text, 0, color);
        ui.footer(&mut tools, &editor.buttons, &editor.hints);
        let columns = (tools.w / SWATCH) as usize;
        let height = tools.w / columns as f32 * editor.palette.len().div_ceil(columns) as f32;
        draw_palette(ui, editor, take_bottom(&mut tools, height), columns);
    } else {
        ui.button_row(take_top(&mut tools, 34.0), &editor.buttons);
        let count = editor.palette.len();
        let side = (tools.w / count as f32).min(46.0);
        let centre = vec2(page.centre().x, page.bottom() - 78.0);
        let strip = Area::around(centre, vec2(side * count as f32, side));
        let hovered = draw_palette(ui, editor, strip, count);
        draw_status(ui, editor, hovered, row_at(tools, tools.h - 42.0, 0.0));
    }
    let map = match ui.form {
        Form::Window => Area { y: page.y + 44.0, h: page.h - 152.0, ..page },
        Form::Portrait => tools,
        Form::Landscape => Area { w: page.w - tools.w - 2.0 * GAP, ..page },
    };
    draw_map(ui, editor, map.grown(BORDER), viewport);
}

/// The title or the problem, the status or the `hovered` brush, and the hints under them.
fn draw_status(ui: &mut Ui, editor: &EditorScreen, hovered: Option<&str>, line: Area) {
    let (text, color) = editor.problem.as_ref().map_or((&editor.title, TEXT), |text| (text, RED));
    ui.text_in(bold(text, 14.0, color), Area { w: line.w - 250.0, ..line });
    let status = bold(hovered.unwrap_or(&editor.status), 14.0, GOLD).aligned(Align::Right);
    ui.text_in(status, Area { x: line.right() - 240.0, w: 240.0, ..line });
    ui.hints(&editor.hints, line.centre() + vec2(-ui.hints_width(&editor.hints) / 2.0, 31.0));
}

/// Returns the name of the brush under the pointer, unless that is the chosen one.
fn draw_palette<'a>(
    ui: &mut Ui,
    editor: &'a EditorScreen,
    area: Area,
    columns: usize,
) -> Option<&'a str> {
    let cells = grid(area, columns, editor.palette.len().div_ceil(columns.max(1)), 0.0);
    let mut hovered = None;
    for ((button, brush), cell) in editor.palette.iter().zip(editor.brushes).zip(cells) {
        // The first brush is the floor.
        (editor.brushes[0].paint)(&mut ui.scene, cell.grown(-6.0));
        (brush.paint)(&mut ui.scene, cell.grown(-6.0));
        let (line, color) = if button.chosen { (3.0, GOLD) } else { (1.0, EDGE) };
        ui.scene.outline(cell.grown(-2.0), 6.0, line, color);
        if ui.clickable(cell, button.command) && !button.chosen {
            hovered = Some(button.label.as_str());
        }
    }
    hovered
}

/// The part of the map that the viewport shows, in a scene of its own so that the rest is cut off.
fn draw_map(ui: &mut Ui, editor: &EditorScreen, window: Area, viewport: &mut Viewport) {
    let map = viewport.place(editor.size.into(), window, BORDER);
    let side = map.w / editor.size.x as f32;
    let square = |at: Point, span: i32| {
        Area::of(Vec2::splat(side * span as f32)).moved(map.corner() + Vec2::from(at) * side)
    };
    let mut scene = Scene::new(window.size(), Color::CLEAR);
    draw_cells(&mut scene, editor, map, square);
    for at in Rect::new(0, 0, editor.size.x, editor.size.y).points() {
        let cell = square(at, 1).moved(window.corner());
        if window.contains(cell.centre()) && ui.clickable(cell, Command::Cell(at)) {
            scene.fill(square(at, editor.brush().span), 0.0, Color::WHITE.faded(0.25));
        }
    }
    scene.outline(square(editor.cursor, editor.brush().span).grown(2.0), 3.0, 2.0, GOLD);
    ui.scene.add(Shape::Inset(window, scene));
}

fn draw_cells(
    scene: &mut Scene,
    editor: &EditorScreen,
    map: Area,
    square: impl Fn(Point, i32) -> Area,
) {
    let side = map.w / editor.size.x as f32;
    let floor = &editor.brushes[0];
    scene.fill(map.grown(BORDER), 4.0, EDGE);
    (floor.paint)(scene, map);
    let grid_color = Color::WHITE.faded(0.06);
    for x in 1..editor.size.x {
        scene.fill(Area { x: map.x + side * x as f32, w: 1.0, ..map }, 0.0, grid_color);
    }
    for y in 1..editor.size.y {
        scene.fill(Area { y: map.y + side * y as f32, h: 1.0, ..map }, 0.0, grid_color);
    }
    let unknown = bold("?", side * 0.8, TEXT).centred();
    // What spans several cells goes over its neighbours.
    let mut cells: Vec<_> = editor.painted().collect();
    cells.sort_by_key(|(_, brush)| brush.is_some_and(|brush| brush.span > 1));
    for (at, brush) in cells {
        match brush {
            Some(brush) if brush.glyph == floor.glyph => {}
            Some(brush) => (brush.paint)(scene, square(at, brush.span)),
            None => scene.add(Label { at: square(at, 1).centre(), ..unknown.clone() }),
        }
    }
    for &at in &editor.pending {
        (editor.brush().paint)(scene, square(at, editor.brush().span));
    }
    for &at in &editor.faults {
        scene.disc(square(at, 1).centre(), side * 0.8, RED.faded(0.35));
        scene.ring(square(at, 1).centre(), side * 0.8, 2.0, RED);
    }
}
