//! The editor's list of what is not on the map: the name, the game, the size and the other keys.

use super::draft::Draft;
use crate::{
    pages::cycled,
    screen::{List, Row},
    text,
};
use coilfire_core::Point;
use coilfire_games::Catalogue;
use coilfire_locale::{t, translate};
use coilfire_scene::{Editing, LevelOption};

pub const NAME_ROW: usize = 0;
pub const GAME_ROW: usize = 1;
const FIXED_ROWS: usize = 4;

pub fn rows(draft: &Draft) -> usize {
    FIXED_ROWS + draft.editing.options.len()
}

pub fn list(draft: &Draft, focus: usize) -> List {
    let about_game = t!("editor-another-game-begins-with");
    let mut entries = vec![
        (t!("name"), draft.title(), t!("editor-it-is-shown-in")),
        (t!("game"), translate(draft.game.title).into(), about_game),
        (t!("editor-width"), draft.size.x.to_string(), t!("editor-columns-come-and-go")),
        (t!("editor-height"), draft.size.y.to_string(), t!("editor-rows-come-and-go")),
    ];
    for option in draft.editing.options {
        let value = text::printable(draft.header(option.key), 24);
        let value = if value.is_empty() { t!("editor-default").into() } else { value };
        entries.push((translate(option.label), value, translate(option.about)));
    }
    let note = entries.get(focus).map_or("", |entry| entry.2);
    let rows = entries.into_iter().enumerate().map(|(row, (label, value, _))| Row {
        turns: row != NAME_ROW,
        ..Row::new(row, focus, label, vec![value])
    });
    List::of_values(t!("editor-details"), rows.collect(), focus, note)
}

/// A new level of a game, with the name of `draft`.
fn blank(editing: &Editing, draft: &Draft, catalogue: Catalogue) -> Option<Draft> {
    let mut blank = Draft::parse(editing.blank, catalogue).ok()?;
    blank.set_header("name", draft.header("name"));
    Some(blank)
}

/// Whether a change of game would lose nothing.
pub fn is_blank(draft: &Draft, catalogue: Catalogue) -> bool {
    blank(draft.editing, draft, catalogue).as_ref() == Some(draft)
}

/// Changes one row's value by a step of -1 or 1.
pub fn turn(draft: &mut Draft, row: usize, step: isize, catalogue: Catalogue) {
    match row {
        NAME_ROW => {}
        GAME_ROW => {
            let mut games = catalogue.games().to_vec();
            games.retain(|game| game.presentation.editing.is_some());
            let now = games.iter().position(|game| game.id == draft.game.id).unwrap_or(0);
            if let Some(editing) = games[cycled(now, step, games.len())].presentation.editing
                && let Some(blank) = blank(editing, draft, catalogue)
            {
                *draft = blank;
            }
        }
        2 => draft.resize(draft.size + Point::new(step as i32, 0)),
        3 => draft.resize(draft.size + Point::new(0, step as i32)),
        _ => {
            let options = draft.editing.options;
            let Some(&LevelOption { key, choices, .. }) = options.get(row - FIXED_ROWS) else {
                return;
            };
            let now = choices.iter().position(|own| own.eq_ignore_ascii_case(draft.header(key)));
            draft.set_header(key, choices[now.map_or(0, |now| cycled(now, step, choices.len()))]);
        }
    }
}
