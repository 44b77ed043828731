//! The editor's map as an [`EditorScreen`].

use super::{
    document::Document,
    tool_state::{Tool, ToolState},
};
use crate::{
    Command, Key,
    context::Context,
    screen::{Button, EditorScreen, Hint},
    text,
};
use coilfire_core::{Point, level::LevelError};
use coilfire_locale::{t, translate};

/// Each button's label, key and command.
pub fn all_buttons() -> [(&'static str, char, Command); 10] {
    [
        (t!("editor-pen"), 'p', Command::Tool(0)),
        (t!("editor-line"), 'l', Command::Tool(1)),
        (t!("editor-fill"), 'f', Command::Tool(2)),
        (t!("editor-mirror"), 'm', Command::Mirror),
        (t!("editor-undo"), 'u', Command::Undo),
        (t!("editor-redo"), 'r', Command::Redo),
        (t!("editor-details"), 'd', Command::Settings),
        (t!("editor-try"), 't', Command::Play),
        (t!("save"), 's', Command::Accept),
        (t!("back"), 'b', Command::Back),
    ]
}

/// None, left-right, top-bottom and both.
pub const MIRRORS: usize = 4;

/// The problem under the cursor, or else the gravest.
fn describe(problems: &[LevelError], cursor: Point) -> Option<String> {
    let problem = problems.iter().find(|own| own.cell == Some(cursor)).or(problems.first())?;
    let (cause, count) = (&problem.cause, problems.len());
    let problem =
        problem.cell.map_or(cause.clone(), |Point { x, y }| t!("editor-problem-at", x, y, cause));
    let problem = if count > 1 { t!("editor-problem-of", problem, count) } else { problem };
    Some(text::printable(&problem, 200))
}

/// A label that does not begin with its key's letter shows it.
fn with_key(label: &str, key: char, context: &Context) -> String {
    let key = key.to_ascii_uppercase();
    if label.starts_with(key) || context.platform.touch {
        label.into()
    } else {
        format!("{key} {label}")
    }
}

pub fn map<'a>(document: &'a Document, tools: &ToolState, context: &Context) -> EditorScreen<'a> {
    let (draft, cursor) = (&document.draft, tools.cursor);
    let problems = document.level.as_ref().err().map_or(&[][..], Vec::as_slice);
    let button = |label: String, command| {
        let chosen = match command {
            Command::Tool(index) => Tool::ALL[index] == tools.tool,
            Command::Brush(index) => index == tools.brush,
            _ => command == Command::Mirror && tools.mirrors > 0,
        };
        Button { chosen, ..Button::new(label, command) }
    };
    let palette = draft.brushes().iter().enumerate();
    let name = draft.title();
    let (brush, mirrors) = (translate(draft.brushes()[tools.brush].name), tools.mirrors);
    let mut status = t!("editor-status", brush, x = cursor.x, y = cursor.y, mirrors);
    if context.platform.touch {
        status = t!("editor-zoom", status);
    }
    let enter = match (tools.anchor, tools.tool) {
        (Some(_), Tool::Line) => t!("hint-end-line"),
        (Some(_), _) => t!("hint-lift-pen"),
        (None, Tool::Pen) => t!("hint-pen-down"),
        (None, _) => t!("hint-paint"),
    };
    // Not in the title, which a phone has no room for.
    if document.is_at_risk(context) {
        status = t!("editor-no-draft", status);
    }
    EditorScreen {
        title: if document.is_saved() { name } else { t!("editor-unsaved", name) },
        status,
        problem: describe(problems, cursor),
        size: draft.size,
        cells: &draft.cells,
        brushes: draft.brushes(),
        cursor,
        centre: tools.centre,
        pending: tools.pending_line(),
        faults: problems.iter().filter_map(|problem| problem.cell).collect(),
        buttons: all_buttons()
            .map(|(label, key, command)| button(with_key(label, key, context), command))
            .into(),
        palette: palette
            .map(|(index, brush)| button(translate(brush.name).to_owned(), Command::Brush(index)))
            .collect(),
        hints: vec![
            Hint::new([Key::Space], t!("hint-paint")),
            Hint::new([Key::Enter], enter),
            Hint::new(["X"], t!("hint-erase")),
            Hint::new([Key::Tab], t!("hint-brush")),
            Hint::new([t!("hint-first-letter")], t!("hint-button")),
        ],
    }
}
