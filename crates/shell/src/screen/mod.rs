//! Screens as plain data, which each front end lays out in its own idiom.

mod board;
mod command;

pub use crate::invite::Invite;
pub use board::{Badge, Board, Overlay, Status};
use coilfire_core::{Point, Rect};
pub use coilfire_games::Medal;
use coilfire_locale::{t, translate};
use coilfire_scene::{BoardView, Brush, FrameParams, Item, Sketch};
pub use command::Command;

/// It follows the label of a button that leads to a save or a draft.
pub const MARK: char = '•';

pub fn weekdays() -> [&'static str; 7] {
    [
        t!("date-mo"),
        t!("date-tu"),
        t!("date-we"),
        t!("date-th"),
        t!("date-fr"),
        t!("date-sa"),
        t!("date-su"),
    ]
}

pub const GALLERY_COLUMNS: usize = 4;
pub const GALLERY_TILES: usize = 2 * GALLERY_COLUMNS;

/// [`Command::Seek`] counts this many steps from a replay's start to its end.
pub const SEEK_STEPS: u16 = 1000;

// There is one at a time, on the stack.
#[allow(clippy::large_enum_variant)]
pub enum Screen<'a> {
    Menu(Menu<'a>),
    Help(Help),
    List(List),
    Lobby(LobbyScreen<'a>),
    Prompt(Prompt),
    Gallery(Gallery<'a>),
    Calendar(Calendar),
    Ending(Ending),
    Editor(EditorScreen<'a>),
    Board(Board<'a>),
}

impl Screen<'_> {
    pub fn buttons(&self) -> Vec<&Button> {
        match self {
            Self::Menu(Menu { groups, games, modes, seats, buttons, links, .. }) => {
                let cards = games.iter().map(|card| &card.button);
                cards.chain(modes).chain(seats).chain(buttons).chain(links).chain(groups).collect()
            }
            Self::Help(help) => vec![&help.back],
            Self::List(list) | Self::Lobby(LobbyScreen { list, .. }) => {
                list.rows.iter().map(|row| &row.button).chain(&list.buttons).collect()
            }
            Self::Prompt(prompt) => prompt.buttons.iter().collect(),
            Self::Gallery(gallery) => {
                gallery.thumbnails.iter().map(|tile| &tile.button).chain(&gallery.buttons).collect()
            }
            Self::Calendar(calendar) => {
                calendar.days.iter().map(|day| &day.button).chain(&calendar.buttons).collect()
            }
            Self::Ending(ending) => ending.buttons.iter().collect(),
            Self::Editor(editor) => editor.buttons.iter().chain(&editor.palette).collect(),
            Self::Board(board) => match &board.overlay {
                Some(
                    Overlay::Paused { buttons, .. }
                    | Overlay::Result { buttons, .. }
                    | Overlay::Watching { buttons, .. },
                ) => buttons.iter().collect(),
                Some(Overlay::Waiting { .. } | Overlay::Demo { .. }) | None => Vec::new(),
            },
        }
    }

    /// Whether a pointer can give this command. A click may come from a frame that is out of date.
    pub(crate) fn offers(&self, command: Command) -> bool {
        let overlay = if let Self::Board(board) = self { Some(&board.overlay) } else { None };
        match (command, overlay) {
            (Command::Start, Some(Some(Overlay::Waiting { .. })))
            | (Command::Pause, Some(None | Some(Overlay::Waiting { .. })))
            | (Command::Seek(..=SEEK_STEPS), Some(Some(Overlay::Watching { .. }))) => true,
            (Command::Restart, Some(None)) => {
                matches!(self, Self::Board(board) if board.status.can_retry)
            }
            (Command::Skip, _) => matches!(self, Self::Board(board) if board.status.can_skip),
            (Command::Turn(_), _) => matches!(
                self,
                Self::List(_)
                    | Self::Lobby(_)
                    | Self::Gallery(_)
                    | Self::Help(_)
                    | Self::Calendar(_)
            ),
            (Command::Cell(_), _) => matches!(self, Self::Editor(_)),
            _ => self.buttons().iter().any(|button| button.command == command),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub command: Command,
    /// The keyboard is on it.
    pub focused: bool,
    /// It is the present choice of its row.
    pub chosen: bool,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), command, focused: false, chosen: false }
    }

    /// Its label without any [`MARK`].
    pub fn name(&self) -> &str {
        self.label.trim_end_matches([MARK, ' '])
    }

    pub(crate) fn focused_if(self, focused: bool) -> Self {
        Self { focused, ..self }
    }

    pub(crate) fn row(buttons: &[(&str, Command)], focus: Option<usize>) -> Vec<Self> {
        let button =
            |(index, &(label, command))| Self::new(label, command).focused_if(focus == Some(index));
        buttons.iter().enumerate().map(button).collect()
    }
}

/// Keys, and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub keys: Vec<String>,
    pub does: String,
}

impl Hint {
    pub(crate) fn new<K: ToString>(keys: impl IntoIterator<Item = K>, does: &str) -> Self {
        let keys = keys.into_iter().map(|key| translate(&key.to_string()).to_owned());
        Self { keys: keys.collect(), does: does.into() }
    }
}

pub struct Menu<'a> {
    pub groups: Vec<Button>,
    pub games: Vec<Card<'a>>,
    /// It stands beside the games, and there are then no `modes`.
    pub today: Option<Today>,
    pub modes: Vec<Button>,
    /// What the mode is, or what Continue continues.
    pub about: String,
    pub seats: Vec<Button>,
    /// What to do with the chosen mode.
    pub buttons: Vec<Button>,
    /// The pages that are the same for every mode.
    pub links: Vec<Button>,
    pub hints: Vec<Hint>,
}

/// A game in the menu.
pub struct Card<'a> {
    pub button: Button,
    pub tagline: String,
    /// The player's best or progress, if there is any.
    pub record: String,
    pub preview: Option<(BoardView<'a>, FrameParams)>,
}

/// The daily board's news.
#[derive(Clone)]
pub struct Today {
    pub date: String,
    pub result: String,
    pub streak: String,
    /// The last seven days: each one's short name, and the score of its official try.
    pub week: Vec<(&'static str, Option<u32>)>,
}

/// One month of daily boards.
pub struct Calendar {
    pub month: String,
    /// The column of the first day, from 0 for Monday.
    pub first_column: usize,
    pub days: Vec<CalendarDay>,
    pub note: String,
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
}

pub struct CalendarDay {
    pub button: Button,
    /// Its best score, if it was played.
    pub score: Option<u32>,
    /// It was played on the day itself.
    pub is_official: bool,
    /// It has come.
    pub is_open: bool,
}

/// The end of a campaign.
pub struct Ending {
    pub title: &'static str,
    pub story: &'static str,
    pub medals: [(Medal, usize); 3],
    pub note: String,
    /// From 0 to 1, while confetti falls.
    pub confetti: Option<f32>,
    pub buttons: Vec<Button>,
}

pub struct Help {
    pub title: String,
    pub goal: String,
    pub mode: String,
    pub keys: Vec<Hint>,
    /// Each with what it does in this game.
    pub items: Vec<(&'static Item, String)>,
    /// Which page of items this is, if there are others to [`Turn`](Command::Turn) to.
    pub page: Option<String>,
    pub back: Button,
}

/// Rows to choose from, such as scores or settings.
pub struct List {
    pub title: String,
    /// The name of the tab on show, if there are others to [`Turn`](Command::Turn) to.
    pub tab: Option<String>,
    /// The columns' headings, if they have any.
    pub columns: Vec<&'static str>,
    pub rows: Vec<Row>,
    /// Values to draw as bars in place of any rows, the latest last.
    pub chart: Vec<u32>,
    pub note: String,
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
}

impl List {
    /// Rows of values to change, and a Back button.
    pub(crate) fn of_values(title: &str, rows: Vec<Row>, focus: usize, note: &str) -> Self {
        Self {
            title: title.into(),
            tab: None,
            columns: Vec::new(),
            buttons: vec![Button::new(t!("back"), Command::Back).focused_if(focus == rows.len())],
            rows,
            chart: Vec::new(),
            note: note.into(),
            hints: vec![Hint::new(["←", "→", "Enter"], t!("hint-change"))],
        }
    }

    /// The rows to show where only so many fit: those around the focus.
    pub fn visible_rows(&self, fitting: usize) -> &[Row] {
        let focus = self.rows.iter().position(|row| row.button.focused).unwrap_or(self.rows.len());
        let first = focus.saturating_sub(fitting / 2).min(self.rows.len().saturating_sub(fitting));
        &self.rows[first..self.rows.len().min(first + fitting)]
    }
}

/// An online room between its matches.
pub struct LobbyScreen<'a> {
    pub list: List,
    pub invite: &'a Invite,
}

pub struct Row {
    /// Its label is the first column.
    pub button: Button,
    pub values: Vec<String>,
    /// Its value can be [turned](Command::Turn) while it has the focus.
    pub turns: bool,
    /// If it is a trophy: its feat, and whether it is earned.
    pub trophy: Option<(&'static str, bool)>,
}

impl Row {
    pub(crate) fn new(index: usize, focus: usize, label: &str, values: Vec<String>) -> Self {
        let button = Button::new(label, Command::Row(index)).focused_if(index == focus);
        Self { button, values, turns: false, trophy: None }
    }
}

/// One page of levels to pick from.
pub struct Gallery<'a> {
    pub tab: &'a str,
    /// At most [`GALLERY_TILES`], in rows of [`GALLERY_COLUMNS`].
    pub thumbnails: Vec<Thumbnail<'a>>,
    /// What is wrong with the focused level, or how to get a first one.
    pub note: String,
    /// Its medal times or what unlocks it, for where there is room.
    pub details: &'a str,
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
}

impl Gallery<'_> {
    /// What to say under the levels.
    pub fn footnote(&self) -> &str {
        if self.note.is_empty() { self.details } else { &self.note }
    }
}

pub struct Thumbnail<'a> {
    pub button: Button,
    pub caption: &'a str,
    pub medal: Option<Medal>,
    pub sketch: Option<&'a Sketch>,
    /// Whether it can be played.
    pub open: bool,
}

/// The level editor's map and tools.
pub struct EditorScreen<'a> {
    pub title: String,
    pub status: String,
    pub problem: Option<String>,
    pub size: Point,
    /// The map's characters, in reading order. Some may be no brush's.
    pub cells: &'a [char],
    pub brushes: &'static [Brush],
    pub cursor: Point,
    /// The cell to keep in sight where the map does not fit.
    pub centre: Point,
    /// The cells of a line that is being drawn.
    pub pending: Vec<Point>,
    /// The cells that have a problem.
    pub faults: Vec<Point>,
    pub buttons: Vec<Button>,
    /// One button a brush.
    pub palette: Vec<Button>,
    pub hints: Vec<Hint>,
}

impl EditorScreen<'_> {
    /// Every cell, with the brush of its character.
    pub fn painted(&self) -> impl Iterator<Item = (Point, Option<&'static Brush>)> {
        let brush = |&glyph| self.brushes.iter().find(|brush| brush.glyph == glyph);
        Rect::new(0, 0, self.size.x, self.size.y).points().zip(self.cells.iter().map(brush))
    }

    pub fn brush(&self) -> &'static Brush {
        &self.brushes[self.palette.iter().position(|button| button.chosen).unwrap_or(0)]
    }
}

/// A question, with or without a line to type in.
pub struct Prompt {
    pub title: String,
    pub note: String,
    pub field: Option<String>,
    pub buttons: Vec<Button>,
}
