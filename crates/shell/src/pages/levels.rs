//! Picking a level by its picture: those of a game's campaigns, and the player's own.

use super::{
    Outcome, Page, Shared, Transition, cycled, deletion::DeletionPage, editor::EditorPage,
    game::GamePage,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    play::new_view,
    screen::{Button, GALLERY_COLUMNS, GALLERY_TILES, Gallery, Hint, Thumbnail},
    store::{LevelFile, Progress},
    text,
};
use coilfire_core::{Setup, level::LevelText};
use coilfire_games::{Course, Entry, Mode};
use coilfire_scene::{Sketch, clock};
use coilfire_session::Session;

#[derive(Clone)]
enum Source {
    /// A campaign's level, from 1.
    BuiltIn(&'static Mode, u32),
    Own(LevelFile),
}

/// One page of thumbnails.
struct Sheet {
    title: String,
    sources: Vec<Source>,
}

struct Tile {
    title: String,
    caption: String,
    sketch: Option<Sketch>,
    /// The game to play, or why there is none.
    setup: Result<Setup, String>,
}

pub struct LevelsPage {
    game: &'static Entry,
    sheets: Vec<Sheet>,
    sheet: usize,
    tiles: Vec<Tile>,
    focus: usize,
}

fn sheets_of(title: &str, sources: Vec<Source>) -> Vec<Sheet> {
    if sources.len() <= GALLERY_TILES {
        return vec![Sheet { title: title.into(), sources }];
    }
    let chunks = sources.chunks(GALLERY_TILES);
    let count = chunks.len();
    let sheet = |(number, chunk): (_, &[_])| Sheet {
        title: format!("{title}, {number} of {count}"),
        sources: chunk.into(),
    };
    (1..).zip(chunks).map(sheet).collect()
}

fn sketch(setup: &Setup, context: &Context) -> Option<Sketch> {
    let session = Session::new(context.catalogue, setup.clone(), &[]).ok()?;
    Some(new_view(&session).of(session.game()).sketch())
}

fn built_in_tile(mode: &Mode, level: u32, progress: &Progress, context: &Context) -> Tile {
    let text = LevelText::parse(mode.levels[level as usize - 1]);
    let title = format!("{level}. {}", text.map(|text| text.name).unwrap_or_default());
    let setup = mode.with_first_level(mode.setup(), level);
    let sketch = sketch(&setup, context);
    let (caption, setup) = match progress.best(level) {
        Some(best) => (format!("★ {} · {}", best.score, clock(best.time)), Ok(setup)),
        None if progress.has_reached(level) => ("Not cleared yet".into(), Ok(setup)),
        None => ("Locked".into(), Err(format!("Clear level {} to open this one", level - 1))),
    };
    Tile { title, caption, sketch, setup }
}

fn own_tile(file: &LevelFile, context: &Context) -> Tile {
    let name = file.short_name();
    let level = file.read().and_then(|text| {
        let level = context.catalogue.read_level(&text.unwrap_or_default());
        level.map_err(|problems| problems[0].to_string())
    });
    match level {
        Ok(level) => {
            let title = if level.name().is_empty() { &name } else { level.name() };
            let (title, setup) = (text::printable(title, usize::MAX), level.setup(None));
            Tile { title, caption: name, sketch: sketch(&setup, context), setup: Ok(setup) }
        }
        Err(fault) => {
            let setup = Err(format!("{name}, {fault}"));
            Tile { title: name, caption: "It has a fault".into(), sketch: None, setup }
        }
    }
}

impl LevelsPage {
    /// It opens at the level to go on with, if `mode` is a campaign.
    pub fn new(game: &'static Entry, mode: &Mode, context: &Context) -> Self {
        let mut levels = Self { game, sheets: Vec::new(), sheet: 0, tiles: Vec::new(), focus: 0 };
        levels.find_levels(context);
        let next = context.io.flush().next_level(mode);
        let is_next = |source: &Source| matches!(*source, Source::BuiltIn(own, level) if own.id == mode.id && level == next);
        let mut sheets = levels.sheets.iter().enumerate();
        let place =
            sheets.find_map(|(sheet, own)| Some((sheet, own.sources.iter().position(is_next)?)));
        let (sheet, focus) = place.unwrap_or_default();
        levels.show(sheet, focus, context);
        levels
    }

    fn find_levels(&mut self, context: &Context) {
        let campaigns = self.game.modes.iter().filter(|mode| mode.course == Course::Campaign);
        let built_in = campaigns.flat_map(|mode| {
            sheets_of(
                mode.title,
                (1..=mode.levels.len() as u32).map(|level| Source::BuiltIn(mode, level)).collect(),
            )
        });
        // A file too faulty to say its game is shown under all of them.
        let is_for_another_game = |file: &LevelFile| {
            let text = file.read().ok().flatten().unwrap_or_default();
            let game = LevelText::parse(&text).map(|level| level.game.text.to_lowercase());
            game.is_ok_and(|game| game != self.game.id && context.catalogue.find(&game).is_ok())
        };
        let own =
            context.io.flush().own_levels().into_iter().filter(|file| !is_for_another_game(file));
        self.sheets =
            built_in.chain(sheets_of("Your levels", own.map(Source::Own).collect())).collect();
    }

    fn show(&mut self, sheet: usize, focus: usize, context: &Context) {
        let sources = &self.sheets[sheet].sources;
        let progress = match sources.first() {
            Some(Source::BuiltIn(mode, _)) => context.io.flush().progress(mode),
            _ => Progress::default(),
        };
        let tiles = sources.iter().map(|source| match source {
            Source::BuiltIn(mode, level) => built_in_tile(mode, *level, &progress, context),
            Source::Own(file) => own_tile(file, context),
        });
        self.tiles = tiles.collect();
        self.sheet = sheet;
        self.focus = focus.min(self.tiles.len().saturating_sub(1));
    }

    /// The chosen level's file, if it is the player's.
    fn own_file(&self) -> Option<&LevelFile> {
        match self.sheets[self.sheet].sources.get(self.focus)? {
            Source::Own(file) => Some(file),
            Source::BuiltIn(..) => None,
        }
    }

    fn edit(&self, context: &mut Context) -> Result<EditorPage, String> {
        match &self.sheets[self.sheet].sources[self.focus] {
            Source::Own(file) => EditorPage::open(file.clone(), self.game, context)
                .map_err(|fault| format!("{}, {fault}", file.short_name())),
            Source::BuiltIn(mode, level) => {
                EditorPage::unsaved(mode.levels[*level as usize - 1], context)
            }
        }
    }
}

impl Page for LevelsPage {
    fn title(&self) -> String {
        "Levels".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let thumbnails = self.tiles.iter().enumerate().map(|(index, tile)| Thumbnail {
            button: Button::new(&tile.title, Command::Row(index)).focused_if(index == self.focus),
            caption: &tile.caption,
            sketch: tile.sketch.as_ref(),
            open: tile.setup.is_ok(),
        });
        let note = match self.tiles.get(self.focus) {
            Some(tile) => tile.setup.as_ref().err().cloned().unwrap_or_default(),
            None => format!(
                "Make one, or put a level file in {}",
                context.io.flush().store.place("levels")
            ),
        };
        let mut buttons = vec![
            Button::new("Back", Command::Back).focused_if(self.tiles.is_empty()),
            Button::new("New", Command::Editor),
        ];
        buttons.extend((!self.tiles.is_empty()).then(|| Button::new("Edit", Command::Edit)));
        buttons.extend(self.own_file().map(|_| Button::new("Delete", Command::Delete)));
        let mut hints =
            vec![Hint::new([Key::Tab], "more"), Hint::new(["N"], "new"), Hint::new(["E"], "edit")];
        hints.extend(self.own_file().map(|_| Hint::new(["D"], "delete")));
        Screen::Gallery(Gallery {
            tab: &self.sheets[self.sheet].title,
            thumbnails: thumbnails.collect(),
            note: text::printable(&note, 200),
            buttons,
            hints,
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let (column, last) = (self.focus % GALLERY_COLUMNS, self.tiles.len().saturating_sub(1));
        let turned = |step| cycled(self.sheet, step, self.sheets.len());
        match event.meaning {
            Key::Left if column == 0 => {
                self.show(turned(-1), self.focus + GALLERY_COLUMNS - 1, context)
            }
            Key::Right if column == GALLERY_COLUMNS - 1 || self.focus == last => {
                self.show(turned(1), self.focus - column, context)
            }
            Key::Left => self.focus -= 1,
            Key::Right => self.focus += 1,
            Key::Up | Key::Down => {
                self.focus = ((self.focus + GALLERY_COLUMNS) % GALLERY_TILES).min(last)
            }
            _ if event.stroke != Stroke::Press => {}
            Key::Tab => return Some(Command::Turn(1)),
            Key::Char('n') => return Some(Command::Editor),
            Key::Escape => return Some(Command::Back),
            Key::Enter | Key::Space if self.tiles.is_empty() => return Some(Command::Back),
            Key::Enter | Key::Space => return Some(Command::Row(self.focus)),
            Key::Char('d') => return Some(Command::Delete),
            Key::Char('e') if !self.tiles.is_empty() => return Some(Command::Edit),
            _ => {}
        }
        None
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => {
                self.show(cycled(self.sheet, step, self.sheets.len()), 0, context)
            }
            // As with the menu's games, the first click only chooses.
            Command::Row(tile) if tile != self.focus => self.focus = tile,
            Command::Row(tile) => {
                if let Ok(setup) = &self.tiles[tile].setup {
                    let game = GamePage::for_level(setup.clone(), false, context)?;
                    return Ok(Transition::Switch(Box::new(game)));
                }
            }
            Command::Editor => return Transition::push(EditorPage::blank(self.game, context)?),
            Command::Edit => return Transition::push(self.edit(context)?),
            Command::Delete => {
                if let Some(file) = self.own_file() {
                    return Transition::push(DeletionPage::new(
                        file,
                        &self.tiles[self.focus].title,
                    ));
                }
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn shareable(&self) -> Vec<Shared> {
        let text = self.own_file().and_then(|file| file.read().ok()?);
        text.map(Shared::Level).into_iter().collect()
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.find_levels(context);
        self.show(self.sheet.min(self.sheets.len() - 1), self.focus, context);
    }
}
