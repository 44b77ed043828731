//! The level editor.

mod details;
mod draft;
mod hand;
mod work;

use super::{Next, Page, list_key, name::Field};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    desk::Desk,
    menu::cycled,
    screen::{Button, Easel, Hint, Prompt},
    store::LevelFile,
    text,
};
use coilfire_core::{Direction, Point, level::MAX_NAME};
use coilfire_games::Entry;
use hand::{Hand, Tool};
use work::Work;

const TOOLS: [(&str, Tool); 3] = [("Pen", Tool::Pen), ("Line", Tool::Line), ("Fill", Tool::Fill)];
/// Each button's key is the first letter of its label.
const ACTIONS: [(&str, Command); 7] = [
    ("Mirror", Command::Mirror),
    ("Undo", Command::Undo),
    ("Redo", Command::Redo),
    ("Details", Command::Settings),
    ("Try", Command::Play),
    ("Save", Command::Accept),
    ("Back", Command::Back),
];
const MIRRORS: [&str; 4] =
    ["", ", mirrored left-right", ", mirrored top-bottom", ", mirrored both ways"];
const LEAVING: [(&str, Command); 3] =
    [("Save", Command::Accept), ("Discard", Command::Reset), ("Keep editing", Command::Back)];

/// What the editor is showing. The numbers are the focus.
enum Showing {
    Map,
    Details(usize),
    Name(Field),
    Leaving(usize),
}

pub struct Editor {
    work: Work,
    hand: Hand,
    showing: Showing,
    /// The pointer, and not a key, has the hand down.
    by_pointer: bool,
}

impl Editor {
    /// A file that does not exist yet begins as a new level of `game`.
    pub fn open(file: LevelFile, game: &Entry, desk: &mut Desk) -> Result<Self, String> {
        let text = file.read()?.filter(|text| !text.trim().is_empty());
        Work::new(text.as_deref().unwrap_or(game.presentation.editing.blank), Some(file), desk)
            .map(Self::on)
    }

    /// A level that gets its file when it is saved.
    pub fn unsaved(text: &str, desk: &mut Desk) -> Result<Self, String> {
        Work::new(text, None, desk).map(Self::on)
    }

    fn on(work: Work) -> Self {
        let middle = Point::new(work.draft.size.x / 2, work.draft.size.y / 2);
        let hand = Hand { cursor: middle, centre: middle, brush: 1, ..Hand::default() };
        Self { work, hand, showing: Showing::Map, by_pointer: false }
    }

    fn easel(&self) -> Easel<'_> {
        let (draft, hand) = (&self.work.draft, &self.hand);
        let problems = self.work.level.as_ref().err().map_or(&[][..], Vec::as_slice);
        let problem = problems
            .iter()
            .find(|problem| problem.cell == Some(hand.cursor))
            .or(problems.first())
            .map(|problem| {
                let place =
                    problem.cell.map_or(String::new(), |at| format!("At {}, {}: ", at.x, at.y));
                let more = if problems.len() > 1 {
                    format!(" (1 of {})", problems.len())
                } else {
                    String::new()
                };
                text::printable(&format!("{place}{}{more}", problem.cause), 200)
            });
        let choice =
            |label: &str, command, chosen| Button { chosen, ..Button::new(label, command) };
        let tools = TOOLS
            .iter()
            .enumerate()
            .map(|(index, &(label, tool))| choice(label, Command::Tool(index), tool == hand.tool));
        let actions = ACTIONS.iter().map(|&(label, command)| {
            choice(label, command, command == Command::Mirror && hand.mirrors > 0)
        });
        let palette =
            draft.brushes().iter().enumerate().map(|(index, brush)| {
                choice(brush.name, Command::Brush(index), index == hand.brush)
            });
        let (name, unsaved) = (
            text::printable(draft.header("name"), MAX_NAME),
            if self.work.is_saved() { "" } else { " (unsaved)" },
        );
        let holding = match (hand.anchor, hand.tool) {
            (Some(_), Tool::Line) => "end the line",
            (Some(_), _) => "lift the pen",
            (None, Tool::Pen) => "pen down",
            (None, _) => "paint",
        };
        Easel {
            title: format!("{name}{unsaved}"),
            status: format!(
                "{} at {}, {}{}",
                draft.brushes()[hand.brush].name,
                hand.cursor.x,
                hand.cursor.y,
                MIRRORS[hand.mirrors]
            ),
            problem,
            size: draft.size,
            cells: &draft.cells,
            brushes: draft.brushes(),
            cursor: hand.cursor,
            centre: hand.centre,
            pending: hand.pending_line(),
            faults: problems.iter().filter_map(|problem| problem.cell).collect(),
            buttons: tools.chain(actions).collect(),
            palette: palette.collect(),
            hints: vec![
                Hint::new([Key::Space], "paint"),
                Hint::new([Key::Enter], holding),
                Hint::new(["X"], "erase"),
                Hint::new([Key::Tab], "brush"),
                Hint::new(["First letter"], "button"),
            ],
        }
    }

    fn map_key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        let (hand, draft) = (&mut self.hand, &mut self.work.draft);
        let arrow = [Key::Up, Key::Right, Key::Down, Key::Left]
            .iter()
            .position(|&key| key == event.meaning);
        let (brush, brushes) = (hand.brush, draft.brushes().len());
        match event.meaning {
            _ if arrow.is_some() => {
                hand.move_to(hand.cursor + Direction::STRAIGHT[arrow?].step(), draft);
                hand.centre = hand.cursor;
            }
            Key::Char('u' | 'z') => return Some(Command::Undo),
            Key::Char('r' | 'y') => return Some(Command::Redo),
            _ if event.stroke != Stroke::Press => {}
            Key::Space | Key::Enter if hand.anchor.is_some() => hand.lift(draft),
            key @ (Key::Space | Key::Enter) => {
                hand.press(draft);
                if key == Key::Space && hand.tool == Tool::Pen {
                    hand.lift(draft);
                }
            }
            Key::Char('x') | Key::Backspace => hand.paint(draft, [hand.cursor], draft.brushes()[0]),
            Key::Escape if hand.anchor.is_some() => hand.anchor = None,
            Key::Escape => return Some(Command::Back),
            Key::Tab | Key::Char(']') => return Some(Command::Brush(cycled(brush, 1, brushes))),
            Key::Char('[') => return Some(Command::Brush(cycled(brush, -1, brushes))),
            Key::Char(digit @ '1'..='9') => {
                return Some(Command::Brush((digit as usize - '1' as usize).min(brushes - 1)));
            }
            Key::Char(letter) => {
                let buttons = self.easel().buttons;
                return buttons
                    .iter()
                    .find(|button| button.label.to_lowercase().starts_with(letter))
                    .map(|button| button.command);
            }
            _ => {}
        }
        self.after_drawing(desk);
        None
    }

    fn after_drawing(&mut self, desk: &Desk) {
        match self.hand.anchor {
            Some(_) => self.work.check(),
            None => self.work.end_step(desk),
        }
    }

    fn save(&mut self, desk: &mut Desk) -> bool {
        let outcome = self.work.save(desk);
        desk.announce(
            outcome.as_ref().map_or_else(String::clone, |place| format!("Saved as {place}")),
        );
        outcome.is_ok()
    }

    fn run_on_map(&mut self, command: Command, desk: &mut Desk) -> Next {
        self.hand.anchor = None;
        self.work.end_step(desk);
        match command {
            Command::Cell(at) => {
                self.by_pointer = true;
                self.hand.move_to(at, &mut self.work.draft);
                self.hand.press(&mut self.work.draft);
                self.after_drawing(desk);
            }
            Command::Brush(brush) => self.hand.brush = brush,
            Command::Tool(tool) => self.hand.tool = TOOLS[tool].1,
            Command::Mirror => self.hand.mirrors = cycled(self.hand.mirrors, 1, MIRRORS.len()),
            Command::Undo => self.work.undo(desk),
            Command::Redo => self.work.redo(desk),
            Command::Settings => self.showing = Showing::Details(0),
            Command::Accept => drop(self.save(desk)),
            Command::Play => match &self.work.level {
                Ok(level) => return Next::Try(level.setup(None).into()),
                Err(_) => desk.announce("Mend the problem first"),
            },
            Command::Back if self.work.is_saved() => return Next::Close,
            Command::Back => self.showing = Showing::Leaving(0),
            _ => {}
        }
        Next::Stay
    }
}

impl Page for Editor {
    fn title(&self) -> String {
        "Editor".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
        match &self.showing {
            Showing::Map => {
                let mut easel = self.easel();
                if desk.platform.touch {
                    easel.status += ". Two fingers zoom.";
                }
                Screen::Editor(easel)
            }
            Showing::Details(focus) => Screen::List(details::list(&self.work.draft, *focus)),
            Showing::Name(field) => field.prompt("The level's name"),
            Showing::Leaving(focus) => Screen::Prompt(Prompt {
                title: "Save this level?".into(),
                note: "It has changes that are not saved.".into(),
                field: None,
                buttons: Button::row(&LEAVING, Some(*focus)),
            }),
        }
    }

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        match &mut self.showing {
            Showing::Map => self.map_key(event, desk),
            Showing::Details(focus) => {
                list_key(event, focus, details::rows(&self.work.draft), &[Command::Back], desk)
            }
            Showing::Name(field) => field.key(event),
            Showing::Leaving(focus) => {
                list_key(event, focus, 0, &LEAVING.map(|(_, command)| command), desk)
            }
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        let draft = &mut self.work.draft;
        let mut next = Next::Stay;
        match (&mut self.showing, command) {
            (Showing::Map, _) => next = self.run_on_map(command, desk),
            (Showing::Details(_), Command::Row(details::NAME_ROW)) => {
                self.showing = Showing::Name(Field::new(draft.header("name"), MAX_NAME))
            }
            (Showing::Details(focus), Command::Row(row)) => {
                *focus = row;
                details::turn(draft, row, 1);
            }
            (Showing::Details(focus), Command::Turn(step)) => details::turn(draft, *focus, step),
            (Showing::Name(field), _) => {
                if let (Command::Accept, Some(name)) = (command, field.text()) {
                    draft.set_header("name", &text::capitalised(&name.to_lowercase()));
                }
                self.showing = Showing::Details(details::NAME_ROW);
            }
            (Showing::Leaving(focus), Command::Turn(step)) => {
                *focus = cycled(*focus, step, LEAVING.len())
            }
            (Showing::Leaving(_), Command::Reset) => {
                self.work.discard(desk);
                next = Next::Close;
            }
            (Showing::Leaving(_), Command::Accept) => {
                next = if self.save(desk) { Next::Close } else { Next::Stay }
            }
            _ => self.showing = Showing::Map,
        }
        if !matches!(self.showing, Showing::Map) {
            self.work.end_step(desk);
        }
        self.hand.fit(&self.work.draft);
        next
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn drag(&mut self, over: Command, desk: &mut Desk) {
        if let (Command::Cell(at), true) = (over, self.by_pointer) {
            self.hand.move_to(at, &mut self.work.draft);
            self.after_drawing(desk);
        }
    }

    fn release_pointer(&mut self, desk: &mut Desk) {
        if std::mem::take(&mut self.by_pointer) {
            self.hand.lift(&mut self.work.draft);
            self.work.end_step(desk);
        }
    }

    fn scroll(&mut self, down: bool) {
        self.hand.centre.y += if down { 2 } else { -2 };
        self.hand.fit(&self.work.draft);
    }

    fn shareable(&self) -> Option<crate::Shared> {
        Some(crate::Shared::Level(self.work.draft.text()))
    }

    fn closing(&mut self, desk: &mut Desk) -> Option<String> {
        self.work.keep_spare(desk);
        (!self.work.is_saved())
            .then(|| "The level is not saved. Your work comes back when you edit it again.".into())
    }
}
