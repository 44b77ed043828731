//! The level editor.

mod details;
mod document;
mod draft;
mod screen;
mod tool_state;

use super::{
    BACK, Outcome, Page, Shared, Transition, cycled, game::GamePage, list_key, name::TextField,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    screen::{Button, Prompt},
    store::LevelFile,
    text,
};
use coilfire_core::{Direction, Point, level::MAX_NAME};
use coilfire_games::Entry;
use document::Document;
use draft::editing_of;
use tool_state::{Tool, ToolState};

const LEAVING: [(&str, Command); 3] =
    [("Save", Command::Accept), ("Discard", Command::Reset), ("Keep editing", Command::Back)];

/// What the editor is showing. The numbers are the focus.
enum Mode {
    Map,
    Details(usize),
    Name(TextField),
    Leaving(usize),
}

pub struct EditorPage {
    document: Document,
    tools: ToolState,
    mode: Mode,
    /// The pointer, and not a key, has the pen down.
    by_pointer: bool,
}

impl EditorPage {
    /// A file that does not exist yet begins as a new level of `game`.
    pub fn open(file: LevelFile, game: &Entry, context: &mut Context) -> Result<Self, String> {
        let text = file.read()?.filter(|text| !text.trim().is_empty());
        let text = match &text {
            Some(text) => text,
            None => editing_of(game)?.blank,
        };
        Document::new(text, Some(file), context).map(Self::new)
    }

    pub fn blank(game: &Entry, context: &mut Context) -> Result<Self, String> {
        Self::unsaved(editing_of(game)?.blank, context)
    }

    /// A level that gets its file when it is saved.
    pub fn unsaved(text: &str, context: &mut Context) -> Result<Self, String> {
        Document::new(text, None, context).map(Self::new)
    }

    fn new(document: Document) -> Self {
        let middle = Point::new(document.draft.size.x / 2, document.draft.size.y / 2);
        let tools = ToolState { cursor: middle, centre: middle, brush: 1, ..ToolState::default() };
        Self { document, tools, mode: Mode::Map, by_pointer: false }
    }

    fn map_key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let (tools, draft) = (&mut self.tools, &mut self.document.draft);
        let arrow = [Key::Up, Key::Right, Key::Down, Key::Left]
            .iter()
            .position(|&key| key == event.meaning);
        let (brush, brushes) = (tools.brush, draft.brushes().len());
        match event.meaning {
            _ if arrow.is_some() => {
                tools.move_to(tools.cursor + Direction::STRAIGHT[arrow?].step(), draft);
                tools.centre = tools.cursor;
            }
            Key::Char('u' | 'z') => return Some(Command::Undo),
            Key::Char('r' | 'y') => return Some(Command::Redo),
            _ if event.stroke != Stroke::Press => {}
            Key::Space | Key::Enter if tools.anchor.is_some() => tools.lift(draft),
            key @ (Key::Space | Key::Enter) => {
                tools.press(draft);
                if key == Key::Space && tools.tool == Tool::Pen {
                    tools.lift(draft);
                }
            }
            Key::Char('x') | Key::Backspace => {
                tools.paint(draft, [tools.cursor], draft.brushes()[0])
            }
            Key::Escape if tools.anchor.is_some() => tools.anchor = None,
            Key::Escape => return Some(Command::Back),
            Key::Tab | Key::Char(']') => return Some(Command::Brush(cycled(brush, 1, brushes))),
            Key::Char('[') => return Some(Command::Brush(cycled(brush, -1, brushes))),
            Key::Char(digit @ '1'..='9') => {
                return Some(Command::Brush((digit as usize - '1' as usize).min(brushes - 1)));
            }
            Key::Char(letter) => {
                let button = screen::BUTTONS.iter().find(|&&(_, key, _)| key == letter);
                return button.map(|&(.., command)| command);
            }
            _ => {}
        }
        self.after_drawing(context);
        None
    }

    fn after_drawing(&mut self, context: &Context) {
        match self.tools.anchor {
            Some(_) => self.document.check(context),
            None => self.document.end_step(context),
        }
    }

    fn save(&mut self, context: &mut Context) -> bool {
        let outcome = self.document.save(context);
        context.announce(
            outcome.as_ref().map_or_else(String::clone, |place| format!("Saved as {place}")),
        );
        outcome.is_ok()
    }

    fn run_on_map(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.tools.anchor = None;
        self.document.end_step(context);
        match command {
            Command::Cell(at) => {
                self.by_pointer = true;
                self.tools.move_to(at, &mut self.document.draft);
                self.tools.press(&mut self.document.draft);
                self.after_drawing(context);
            }
            Command::Brush(brush) => self.tools.brush = brush,
            Command::Tool(tool) => self.tools.tool = Tool::ALL[tool],
            Command::Mirror => {
                self.tools.mirrors = cycled(self.tools.mirrors, 1, screen::MIRRORS.len())
            }
            Command::Undo => self.document.undo(context),
            Command::Redo => self.document.redo(context),
            Command::Settings => self.mode = Mode::Details(0),
            Command::Accept => drop(self.save(context)),
            Command::Play => match &self.document.level {
                Ok(level) => {
                    return Transition::push(GamePage::for_level(
                        level.setup(None),
                        true,
                        context,
                    )?);
                }
                Err(_) => context.announce("Mend the problem first"),
            },
            Command::Back if self.document.is_saved() => return Ok(Transition::Pop),
            Command::Back => self.mode = Mode::Leaving(0),
            _ => {}
        }
        Ok(Transition::Stay)
    }
}

impl Page for EditorPage {
    fn title(&self) -> String {
        "Editor".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        match &self.mode {
            Mode::Map => {
                Screen::Editor(screen::map(&self.document, &self.tools, context.platform.touch))
            }
            Mode::Details(focus) => Screen::List(details::list(&self.document.draft, *focus)),
            Mode::Name(field) => field.prompt("The level's name"),
            Mode::Leaving(focus) => Screen::Prompt(Prompt {
                title: "Save this level?".into(),
                note: "It has changes that are not saved.".into(),
                field: None,
                buttons: Button::row(&LEAVING, Some(*focus)),
            }),
        }
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match &mut self.mode {
            Mode::Map => self.map_key(event, context),
            Mode::Details(focus) => {
                list_key(event, focus, details::rows(&self.document.draft), &BACK, context)
            }
            Mode::Name(field) => field.key(event),
            Mode::Leaving(focus) => list_key(event, focus, 0, &LEAVING, context),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let draft = &mut self.document.draft;
        let mut next = Ok(Transition::Stay);
        match (&mut self.mode, command) {
            (Mode::Map, _) => next = self.run_on_map(command, context),
            (Mode::Details(_), Command::Row(details::NAME_ROW)) => {
                self.mode = Mode::Name(TextField::new(draft.header("name"), MAX_NAME))
            }
            (Mode::Details(focus), Command::Row(row)) => {
                *focus = row;
                details::turn(draft, row, 1, context.catalogue);
            }
            (Mode::Details(focus), Command::Turn(step)) => {
                details::turn(draft, *focus, step, context.catalogue)
            }
            (Mode::Name(field), _) => {
                if let (Command::Accept, Some(name)) = (command, field.text()) {
                    draft.set_header("name", &text::capitalised(&name.to_lowercase()));
                }
                self.mode = Mode::Details(details::NAME_ROW);
            }
            (Mode::Leaving(focus), Command::Turn(step)) => {
                *focus = cycled(*focus, step, LEAVING.len())
            }
            (Mode::Leaving(_), Command::Reset) => {
                self.document.discard(context);
                next = Ok(Transition::Pop);
            }
            (Mode::Leaving(_), Command::Accept) => {
                next = if self.save(context) { Ok(Transition::Pop) } else { Ok(Transition::Stay) }
            }
            _ => self.mode = Mode::Map,
        }
        if !matches!(self.mode, Mode::Map) {
            self.document.end_step(context);
        }
        self.tools.fit(&self.document.draft);
        next
    }

    fn text(&mut self, letter: char) {
        if let Mode::Name(field) = &mut self.mode {
            field.type_letter(letter);
        }
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn drag(&mut self, over: Command, context: &mut Context) {
        if self.by_pointer
            && let Command::Cell(at) = over
        {
            self.tools.move_to(at, &mut self.document.draft);
            self.after_drawing(context);
        }
    }

    fn pointer_up(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.by_pointer) {
            self.tools.lift(&mut self.document.draft);
            self.document.end_step(context);
        }
    }

    fn scroll(&mut self, down: bool) {
        self.tools.centre.y += if down { 2 } else { -2 };
        self.tools.fit(&self.document.draft);
    }

    fn shareable(&self) -> Vec<Shared> {
        vec![Shared::Level(self.document.draft.text())]
    }

    fn close(&mut self, context: &mut Context) {
        self.document.write_backup(context);
        if !self.document.is_saved() {
            let message = "The level is not saved. Your work comes back when you edit it again.";
            context.problems.push_back(message.into());
        }
    }
}
