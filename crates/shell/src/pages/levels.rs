//! Picking a level by its picture: those of a game's campaigns, and the player's own.

use super::{Next, Page, deletion::Deletion, editor::Editor};
use crate::{
    Command, Key, KeyEvent, Screen, Shared, Stroke,
    desk::Desk,
    menu::cycled,
    screen::{Button, GALLERY_COLUMNS, GALLERY_TILES, Gallery, Hint, Thumbnail},
    store::{LevelFile, Progress},
    text,
};
use coilfire_core::{Setup, level::LevelText};
use coilfire_games::{Course, Entry, Level, Mode};
use coilfire_scene::{Sketch, clock};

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

pub struct Levels {
    game: &'static Entry,
    sheets: Vec<Sheet>,
    sheet: usize,
    tiles: Vec<Tile>,
    focus: usize,
}

fn sheets_of(title: &str, sources: impl Iterator<Item = Source>) -> Vec<Sheet> {
    let mut sheets = vec![Sheet { title: title.into(), sources: Vec::new() }];
    for source in sources {
        match sheets.last_mut().filter(|sheet| sheet.sources.len() < GALLERY_TILES) {
            Some(sheet) => sheet.sources.push(source),
            None => sheets.push(Sheet { title: title.into(), sources: vec![source] }),
        }
    }
    let count = sheets.len();
    for (number, sheet) in (1..).zip(&mut sheets).filter(|_| count > 1) {
        sheet.title += &format!(", {number} of {count}");
    }
    sheets
}

impl Levels {
    /// It opens at the level to go on with, if `mode` is a campaign.
    pub fn new(game: &'static Entry, mode: &Mode, desk: &Desk) -> Self {
        let mut levels = Self { game, sheets: Vec::new(), sheet: 0, tiles: Vec::new(), focus: 0 };
        levels.find_levels(desk);
        let next = desk.keeper.settled().progress(mode).next_level(mode.levels.len());
        let is_next = |source: &Source| matches!(*source, Source::BuiltIn(own, level) if own.id == mode.id && level == next);
        let mut sheets = levels.sheets.iter().enumerate();
        let place =
            sheets.find_map(|(sheet, own)| Some((sheet, own.sources.iter().position(is_next)?)));
        let (sheet, focus) = place.unwrap_or_default();
        levels.show(sheet, focus, desk);
        levels
    }

    fn find_levels(&mut self, desk: &Desk) {
        let campaigns = self.game.modes.iter().filter(|mode| mode.course == Course::Campaign);
        let built_in = campaigns.flat_map(|mode| {
            sheets_of(
                mode.title,
                (1..=mode.levels.len() as u32).map(|level| Source::BuiltIn(mode, level)),
            )
        });
        // A file too faulty to say its game is shown under all of them.
        let is_for_another_game = |file: &LevelFile| {
            let text = file.read().ok().flatten().unwrap_or_default();
            let game = LevelText::parse(&text).map(|level| level.game.text.to_lowercase());
            game.is_ok_and(|game| game != self.game.id && coilfire_games::find(&game).is_ok())
        };
        let own = desk
            .keeper
            .settled()
            .own_levels()
            .into_iter()
            .filter(|file| !is_for_another_game(file));
        self.sheets = built_in.chain(sheets_of("Your levels", own.map(Source::Own))).collect();
    }

    fn show(&mut self, sheet: usize, focus: usize, desk: &Desk) {
        let sources = &self.sheets[sheet].sources;
        let progress = match sources.first() {
            Some(Source::BuiltIn(mode, _)) => desk.keeper.settled().progress(mode),
            _ => Progress::default(),
        };
        let tiles = sources.iter().map(|source| match source {
            Source::BuiltIn(mode, level) => self.built_in_tile(mode, *level, &progress),
            Source::Own(file) => self.own_tile(file),
        });
        self.tiles = tiles.collect();
        (self.sheet, self.focus) = (sheet, focus.min(self.tiles.len().saturating_sub(1)));
    }

    fn sketch(&self, setup: &Setup) -> Option<Sketch> {
        (self.game.presentation.show)(setup).ok().map(|view| view.sketch())
    }

    fn built_in_tile(&self, mode: &Mode, level: u32, progress: &Progress) -> Tile {
        let name = LevelText::parse(mode.levels[level as usize - 1])
            .map(|level| level.name)
            .unwrap_or_default();
        let setup = mode.setup().with_rule("first_level", level as i32);
        let (sketch, reached) = (self.sketch(&setup), progress.has_reached(level));
        let caption = match progress.best(level) {
            Some(best) => format!("★ {} · {}", best.score, clock(best.time)),
            None => if reached { "Not cleared yet" } else { "Locked" }.into(),
        };
        let setup = if reached {
            Ok(setup)
        } else {
            Err(format!("Clear level {} to open this one", level - 1))
        };
        Tile { title: format!("{level}. {name}"), caption, sketch, setup }
    }

    fn own_tile(&self, file: &LevelFile) -> Tile {
        let level = file.read().and_then(|text| {
            Level::read(&text.unwrap_or_default()).map_err(|problems| problems[0].to_string())
        });
        let name = level.as_ref().map_or("", Level::name);
        let title =
            if name.is_empty() { file.short_name() } else { text::printable(name, usize::MAX) };
        let caption = if level.is_ok() { file.short_name() } else { "It has a fault".into() };
        let setup = level
            .map(|level| level.setup(None))
            .map_err(|fault| format!("{}, {fault}", file.short_name()));
        Tile {
            title,
            caption,
            sketch: setup.as_ref().ok().and_then(|setup| self.sketch(setup)),
            setup,
        }
    }

    /// The chosen level's file, if it is the player's.
    fn own_file(&self) -> Option<&LevelFile> {
        match self.sheets[self.sheet].sources.get(self.focus)? {
            Source::Own(file) => Some(file),
            Source::BuiltIn(..) => None,
        }
    }

    fn edit(&self, desk: &mut Desk) -> Result<Editor, String> {
        match &self.sheets[self.sheet].sources[self.focus] {
            Source::Own(file) => Editor::open(file.clone(), self.game, desk)
                .map_err(|fault| format!("{}, {fault}", file.short_name())),
            Source::BuiltIn(mode, level) => Editor::unsaved(mode.levels[*level as usize - 1], desk),
        }
    }
}

impl Page for Levels {
    fn title(&self) -> String {
        "Levels".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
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
                desk.keeper.settled().store.place("levels")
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

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        let (column, last) = (self.focus % GALLERY_COLUMNS, self.tiles.len().saturating_sub(1));
        let turned = |step| cycled(self.sheet, step, self.sheets.len());
        match event.meaning {
            Key::Left if column == 0 => {
                self.show(turned(-1), self.focus + GALLERY_COLUMNS - 1, desk)
            }
            Key::Right if column == GALLERY_COLUMNS - 1 || self.focus == last => {
                self.show(turned(1), self.focus - column, desk)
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

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        let opened = match command {
            Command::Turn(step) => {
                self.show(cycled(self.sheet, step, self.sheets.len()), 0, desk);
                return Next::Stay;
            }
            Command::Row(tile) => {
                // As with the menu's games, the first click only chooses.
                if std::mem::replace(&mut self.focus, tile) != tile {
                    return Next::Stay;
                }
                return self.tiles[tile]
                    .setup
                    .clone()
                    .map_or(Next::Stay, |setup| Next::Play(setup.into()));
            }
            Command::Editor => Editor::unsaved(self.game.presentation.editing.blank, desk),
            Command::Edit => self.edit(desk),
            Command::Delete => {
                let question =
                    self.own_file().map(|file| Deletion::new(file, &self.tiles[self.focus].title));
                return question.map_or(Next::Stay, |question| Next::Open(Box::new(question)));
            }
            _ => return Next::closing_on(command),
        };
        opened.map_or_else(
            |fault| {
                desk.announce(fault);
                Next::Stay
            },
            |editor| Next::Open(Box::new(editor)),
        )
    }

    fn shareable(&self) -> Option<Shared> {
        self.own_file()?.read().ok()?.map(Shared::Level)
    }

    fn uncovered(&mut self, desk: &mut Desk) {
        self.find_levels(desk);
        self.show(self.sheet.min(self.sheets.len() - 1), self.focus, desk);
    }
}
