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
use coilfire_core::{
    Point,
    level::{LevelError, MAX_NAME},
};

/// Each button's label, key and command.
pub const BUTTONS: [(&str, char, Command); 10] = [
    ("Pen", 'p', Command::Tool(0)),
    ("Line", 'l', Command::Tool(1)),
    ("Fill", 'f', Command::Tool(2)),
    ("Mirror", 'm', Command::Mirror),
    ("Undo", 'u', Command::Undo),
    ("Redo", 'r', Command::Redo),
    ("Details", 'd', Command::Settings),
    ("Try", 't', Command::Play),
    ("Save", 's', Command::Accept),
    ("Back", 'b', Command::Back),
];
pub const MIRRORS: [&str; 4] =
    ["", ", mirrored left-right", ", mirrored top-bottom", ", mirrored both ways"];

/// The problem under the cursor, or else the gravest.
fn describe(problems: &[LevelError], cursor: Point) -> Option<String> {
    let problem = problems.iter().find(|own| own.cell == Some(cursor)).or(problems.first())?;
    let place = problem.cell.map_or(String::new(), |at| format!("At {}, {}: ", at.x, at.y));
    let count = problems.len();
    let more = if count > 1 { format!(" (1 of {count})") } else { String::new() };
    Some(text::printable(&format!("{place}{}{more}", problem.cause), 200))
}

pub fn map<'a>(document: &'a Document, tools: &ToolState, context: &Context) -> EditorScreen<'a> {
    let (draft, cursor) = (&document.draft, tools.cursor);
    let problems = document.level.as_ref().err().map_or(&[][..], Vec::as_slice);
    let button = |label, command| {
        let chosen = match command {
            Command::Tool(index) => Tool::ALL[index] == tools.tool,
            Command::Brush(index) => index == tools.brush,
            _ => command == Command::Mirror && tools.mirrors > 0,
        };
        Button { chosen, ..Button::new(label, command) }
    };
    let palette = draft.brushes().iter().enumerate();
    let name = text::printable(draft.header("name"), MAX_NAME);
    let (brush, mirrors) = (draft.brushes()[tools.brush].name, MIRRORS[tools.mirrors]);
    let zoom = if context.platform.touch { ". Two fingers zoom." } else { "" };
    let enter = match (tools.anchor, tools.tool) {
        (Some(_), Tool::Line) => "end the line",
        (Some(_), _) => "lift the pen",
        (None, Tool::Pen) => "pen down",
        (None, _) => "paint",
    };
    // Not in the title, which a phone has no room for.
    let warning = if document.is_at_risk(context) { "No draft! " } else { "" };
    EditorScreen {
        title: if document.is_saved() { name } else { format!("{name} (unsaved)") },
        status: format!("{warning}{brush} at {}, {}{mirrors}{zoom}", cursor.x, cursor.y),
        problem: describe(problems, cursor),
        size: draft.size,
        cells: &draft.cells,
        brushes: draft.brushes(),
        cursor,
        centre: tools.centre,
        pending: tools.pending_line(),
        faults: problems.iter().filter_map(|problem| problem.cell).collect(),
        buttons: BUTTONS.map(|(label, _, command)| button(label, command)).into(),
        palette: palette.map(|(index, brush)| button(brush.name, Command::Brush(index))).collect(),
        hints: vec![
            Hint::new([Key::Space], "paint"),
            Hint::new([Key::Enter], enter),
            Hint::new(["X"], "erase"),
            Hint::new([Key::Tab], "brush"),
            Hint::new(["First letter"], "button"),
        ],
    }
}
