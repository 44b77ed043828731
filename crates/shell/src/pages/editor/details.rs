//! The editor's list of what is not on the map: the name, the game, the size and the other keys.

use super::draft::Draft;
use crate::{
    pages::cycled,
    screen::{List, Row},
    text,
};
use coilfire_core::{Point, level::MAX_NAME};
use coilfire_games::Catalogue;

pub const NAME_ROW: usize = 0;
const FIXED_ROWS: usize = 4;

pub fn rows(draft: &Draft) -> usize {
    FIXED_ROWS + draft.editing.options.len()
}

pub fn list(draft: &Draft, focus: usize) -> List {
    let name = text::printable(draft.header("name"), MAX_NAME);
    let mut entries = vec![
        ("Name", name, "It is shown in the menu and on the board."),
        (
            "Game",
            draft.game.title.into(),
            "Another game begins with an empty map. Undo brings this one back.",
        ),
        ("Width", draft.size.x.to_string(), "Columns come and go at the right."),
        ("Height", draft.size.y.to_string(), "Rows come and go at the bottom."),
    ];
    for option in draft.editing.options {
        let value = text::printable(draft.header(option.key), 24);
        entries.push((
            option.label,
            if value.is_empty() { "Default".into() } else { value },
            option.about,
        ));
    }
    let note = entries.get(focus).map_or("", |entry| entry.2);
    let rows = entries.into_iter().enumerate().map(|(row, (label, value, _))| Row {
        turns: row != NAME_ROW,
        ..Row::new(row, focus, label, [value])
    });
    List::of_values("Details", rows.collect(), focus, note)
}

/// Changes one row's value by a step of -1 or 1.
pub fn turn(draft: &mut Draft, row: usize, step: isize, catalogue: Catalogue) {
    match row {
        NAME_ROW => {}
        1 => {
            let games: Vec<_> = catalogue
                .games()
                .iter()
                .filter(|game| game.presentation.editing.is_some())
                .collect();
            let now = games.iter().position(|game| game.id == draft.game.id).unwrap_or(0);
            if let Some(editing) = games[cycled(now, step, games.len())].presentation.editing
                && let Ok(mut blank) = Draft::parse(editing.blank, catalogue)
            {
                blank.set_header("name", draft.header("name"));
                *draft = blank;
            }
        }
        2 => draft.resize(draft.size + Point::new(step as i32, 0)),
        3 => draft.resize(draft.size + Point::new(0, step as i32)),
        _ => {
            let Some(option) = draft.editing.options.get(row - FIXED_ROWS) else {
                return;
            };
            let now = option
                .choices
                .iter()
                .position(|choice| choice.eq_ignore_ascii_case(draft.header(option.key)));
            draft.set_header(
                option.key,
                option.choices[now.map_or(0, |now| cycled(now, step, option.choices.len()))],
            );
        }
    }
}
