//! The editor's list of what is not on the map: the name, the game, the size and the other keys.

use super::draft::Draft;
use crate::{
    Command,
    menu::cycled,
    screen::{Button, Hint, List, Row},
    text,
};
use coilfire_core::{Point, level::MAX_NAME};
use coilfire_games::GAMES;

pub const NAME_ROW: usize = 0;
const FIXED_ROWS: usize = 4;

pub fn rows(draft: &Draft) -> usize {
    FIXED_ROWS + draft.game.presentation.editing.options.len()
}

pub fn list(draft: &Draft, focus: usize) -> List {
    let fixed = [
        (
            "Name".into(),
            text::printable(draft.header("name"), MAX_NAME),
            "It is shown in the menu and on the board.",
        ),
        (
            "Game".into(),
            draft.game.title.into(),
            "Another game begins with an empty map. Undo brings this one back.",
        ),
        ("Width".into(), draft.size.x.to_string(), "Columns come and go at the right."),
        ("Height".into(), draft.size.y.to_string(), "Rows come and go at the bottom."),
    ];
    let options = draft.game.presentation.editing.options.iter().map(|option| {
        let value = text::printable(draft.header(option.key), 24);
        (
            text::capitalised(&option.key.replace('_', " ")),
            if value.is_empty() { "Default".into() } else { value },
            option.about,
        )
    });
    let entries: Vec<(String, String, &str)> = fixed.into_iter().chain(options).collect();
    let note = entries.get(focus).map_or("", |entry| entry.2).into();
    let back = Button::new("Back", Command::Back).focused_if(focus == entries.len());
    let rows = entries.into_iter().enumerate();
    List {
        title: "Details".into(),
        tab: None,
        columns: &[],
        rows: rows
            .map(|(row, (name, value, _))| Row {
                turns: row != NAME_ROW,
                ..Row::new(row, focus, name, [value])
            })
            .collect(),
        note,
        buttons: vec![back],
        hints: vec![Hint::new(["←", "→", "Enter"], "change")],
    }
}

/// Changes one row's value by a step of -1 or 1.
pub fn turn(draft: &mut Draft, row: usize, step: isize) {
    match row {
        NAME_ROW => {}
        1 => {
            let game = GAMES.iter().position(|game| game.id == draft.game.id).unwrap_or(0);
            if let Ok(mut blank) =
                Draft::parse(GAMES[cycled(game, step, GAMES.len())].presentation.editing.blank)
            {
                blank.set_header("name", draft.header("name"));
                *draft = blank;
            }
        }
        2 => draft.resize(draft.size + Point::new(step as i32, 0)),
        3 => draft.resize(draft.size + Point::new(0, step as i32)),
        _ => {
            let Some(option) = draft.game.presentation.editing.options.get(row - FIXED_ROWS) else {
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
