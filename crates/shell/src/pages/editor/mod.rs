//! The level editor.

mod backup;
mod details;
mod document;
pub mod draft;
mod preview;
pub mod questions;
mod screen;
mod tool_state;

pub use preview::preview;

use super::{
    Outcome, Page, Shared, Transition, back_button, cycled, game::GamePage, list_key,
    name::TextField,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    store::{DraftFile, LevelFile},
};
use coilfire_core::{Direction, Point, level::MAX_NAME};
use coilfire_games::Entry;
use coilfire_locale::t;
use document::{Document, SaveError, SaveMode};
use draft::editing_of;
use std::time::Duration;
use tool_state::{Tool, ToolState};

const ARROWS: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
const BACKUP_INTERVAL: Duration = Duration::from_secs(1);

/// What the editor is showing. The number is the focus.
enum Mode {
    Map,
    Details(usize),
    Name(TextField),
}

pub struct EditorPage {
    document: Document,
    tools: ToolState,
    mode: Mode,
    /// The pointer, and not a key, has the pen down.
    by_pointer: bool,
    /// The save that a dialog is asking about was begun on the way out.
    leaves_after_saving: bool,
    /// The way that the Game row was turned, while a dialog asks about it.
    game_step: isize,
    next_backup: Duration,
}

impl EditorPage {
    /// A file that does not exist yet begins as a new level of `game`.
    pub fn open(file: LevelFile, game: &Entry, context: &mut Context) -> Result<Self, String> {
        Document::open(file, game, context).map(Self::new)
    }

    pub fn resume(draft: &DraftFile, game: &Entry, context: &Context) -> Result<Self, String> {
        Document::resume(draft, game, context).map(Self::new)
    }

    pub fn blank(game: &Entry, context: &Context) -> Result<Self, String> {
        Self::unsaved(editing_of(game)?.blank, context)
    }

    /// A level that gets its file when it is saved.
    pub fn unsaved(text: &str, context: &Context) -> Result<Self, String> {
        Document::new(text, context).map(Self::new)
    }

    /// None for a text that the editor could not have made.
    pub fn unfinished(text: &str, context: &Context) -> Option<Self> {
        let page = Self::unsaved(text, context).ok()?;
        let draft = &page.document.draft;
        draft.points().all(|at| draft.brush_at(at).is_some()).then_some(page)
    }

    fn new(document: Document) -> Self {
        let middle = Point::new(document.draft.size.x / 2, document.draft.size.y / 2);
        let tools = ToolState { cursor: middle, centre: middle, brush: 1, ..ToolState::default() };
        Self {
            document,
            tools,
            mode: Mode::Map,
            by_pointer: false,
            leaves_after_saving: false,
            game_step: 1,
            next_backup: Duration::ZERO,
        }
    }

    fn map_key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let (tools, draft) = (&mut self.tools, &mut self.document.draft);
        let arrow = ARROWS.iter().position(|&key| key == event.meaning);
        let (brush, brushes) = (tools.brush, draft.brushes().len());
        match event.command_key() {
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
                let button = screen::all_buttons().into_iter().find(|&(_, key, _)| key == letter);
                return button.map(|(.., command)| command);
            }
            _ => {}
        }
        self.after_drawing(context);
        None
    }

    fn after_drawing(&mut self, context: &Context) {
        match self.tools.anchor {
            Some(_) if self.by_pointer => self.document.check(context),
            // Keys may keep the pen down for minutes.
            Some(_) => {
                self.document.check(context);
                self.document.write_backup(context);
            }
            None => self.document.end_step(context),
        }
    }

    fn save(&mut self, mode: SaveMode, context: &mut Context) -> Outcome {
        match self.document.save(mode, context) {
            Ok(()) if self.leaves_after_saving => Ok(Transition::Pop),
            Ok(()) => Ok(Transition::Stay),
            Err(SaveError::Changed) => Transition::push(questions::file_changed()),
            Err(SaveError::ReadOnly) => Transition::push(questions::read_only()),
            Err(SaveError::Failed(message)) => Err(message.into()),
        }
    }

    fn turn_detail(&mut self, row: usize, step: isize, context: &Context) -> Outcome {
        self.mode = Mode::Details(row);
        if row == details::GAME_ROW && !details::is_blank(&self.document.draft, context.catalogue) {
            self.game_step = step;
            return Transition::push(questions::changing_game());
        }
        details::turn(&mut self.document.draft, row, step, context.catalogue);
        Ok(Transition::Stay)
    }

    fn run_on_map(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let (Command::Cell(at), true) = (command, self.tools.is_drawing_line()) {
            self.tools.move_to(at, &mut self.document.draft);
            self.tools.lift(&mut self.document.draft);
            self.document.end_step(context);
            return Ok(Transition::Stay);
        }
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
            Command::Mirror => self.tools.mirrors = cycled(self.tools.mirrors, 1, screen::MIRRORS),
            Command::Undo => self.document.undo(context),
            Command::Redo => self.document.redo(context),
            Command::Settings => self.mode = Mode::Details(0),
            Command::Accept | Command::Confirm => {
                self.leaves_after_saving = command == Command::Confirm;
                return self.save(SaveMode::InPlace, context);
            }
            Command::SaveCopy => return self.save(SaveMode::Copy, context),
            Command::Overwrite => return self.save(SaveMode::Overwrite, context),
            Command::Play => {
                let level =
                    self.document.level.as_ref().map_err(|_| t!("editor-mend-problem-first"))?;
                return Transition::push(GamePage::for_level(level.setup(None), true, context)?);
            }
            Command::Discard => {
                self.document.discard(context);
                return Ok(Transition::Pop);
            }
            Command::Back if self.document.is_saved() => return Ok(Transition::Pop),
            Command::Back => return Transition::push(questions::leaving()),
            _ => {}
        }
        Ok(Transition::Stay)
    }
}

impl Page for EditorPage {
    fn title(&self) -> String {
        t!("editor").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        match &self.mode {
            Mode::Map => Screen::Editor(screen::map(&self.document, &self.tools, context)),
            Mode::Details(focus) => Screen::List(details::list(&self.document.draft, *focus)),
            Mode::Name(field) => field.prompt(t!("editor-level-name")),
        }
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match &mut self.mode {
            Mode::Map => self.map_key(event, context),
            Mode::Details(focus) => {
                list_key(event, focus, details::rows(&self.document.draft), &back_button(), context)
            }
            Mode::Name(field) => field.key(event),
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
            (Mode::Details(_), Command::Row(row)) => next = self.turn_detail(row, 1, context),
            (&mut Mode::Details(row), Command::Turn(step)) => {
                next = self.turn_detail(row, step, context)
            }
            (Mode::Details(_), Command::Reset) => {
                details::turn(draft, details::GAME_ROW, self.game_step, context.catalogue)
            }
            (Mode::Name(field), _) => {
                if let (Command::Accept, Some(name)) = (command, field.text()) {
                    draft.set_header("name", &name);
                }
                self.mode = Mode::Details(details::NAME_ROW);
            }
            _ => self.mode = Mode::Map,
        }
        if !matches!(self.mode, Mode::Map) {
            self.document.end_step(context);
        }
        self.tools.fit(&self.document.draft);
        next
    }

    fn shortcut(&mut self, letter: char, context: &mut Context) -> Option<Command> {
        let command = match letter {
            'z' => Command::Undo,
            'y' => Command::Redo,
            's' => Command::Accept,
            _ => return None,
        };
        // Each acts on the map, and a name that is being typed counts.
        if matches!(self.mode, Mode::Name(_)) {
            self.run(Command::Accept, context).ok()?;
        }
        self.mode = Mode::Map;
        Some(command)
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
        // A click that has not moved only begins a line.
        let begins_line =
            self.tools.is_drawing_line() && self.tools.anchor == Some(self.tools.cursor);
        if std::mem::take(&mut self.by_pointer) && !begins_line {
            self.tools.lift(&mut self.document.draft);
            self.document.end_step(context);
        }
    }

    fn scroll(&mut self, down: bool) {
        self.tools.centre.y += if down { 2 } else { -2 };
        self.tools.fit(&self.document.draft);
    }

    /// Another copy of the game may have taken the draft away.
    fn advance(&mut self, _: Duration, context: &mut Context) {
        let (now, document) = (context.clock.now(), &self.document);
        if now >= self.next_backup && !document.is_saved() && !document.is_at_risk(context) {
            self.next_backup = now + BACKUP_INTERVAL;
            document.write_backup(context);
        }
    }

    fn focus_lost(&mut self, context: &mut Context) {
        self.document.write_backup(context);
    }

    fn shareable(&self) -> Vec<Shared> {
        vec![Shared::Level(self.document.draft.text())]
    }

    fn close(&mut self, context: &mut Context) {
        self.document.write_backup(context);
        context.io.flush();
        if !self.document.is_saved() && !self.document.is_at_risk(context) {
            let message = t!("editor-level-is-not-saved");
            context.problems.push_back(message.into());
        }
    }
}
