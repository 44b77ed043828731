//! Picking a level by its picture: those of a game's campaigns, and the player's own.

mod tile;

use super::{
    Outcome, Page, Shared, Transition, cycled, dialog::Dialog, editor::EditorPage, game::GamePage,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    screen::{Button, GALLERY_COLUMNS, GALLERY_TILES, Gallery, Hint, Thumbnail},
    store::{DraftFile, LevelFile, Progress},
    text,
};
use coilfire_core::level::LevelText;
use coilfire_games::{Course, Entry, Mode};
use coilfire_locale::{t, translate};
use std::collections::BTreeSet;
use tile::{Tile, built_in_tile, draft_tile, own_tile};

fn answers() -> [(&'static str, Command); 2] {
    [(t!("levels-keep"), Command::Back), (t!("delete"), Command::Confirm)]
}

#[derive(Clone)]
enum Source {
    /// A campaign's level, from 1.
    BuiltIn(&'static Mode, u32),
    Own(LevelFile),
    Draft(DraftFile),
}

impl Source {
    fn file(&self) -> Option<&LevelFile> {
        match self {
            Self::Own(file) | Self::Draft(DraftFile { file, .. }) => Some(file),
            Self::BuiltIn(..) => None,
        }
    }
}

/// One page of thumbnails.
struct Sheet {
    title: String,
    sources: Vec<Source>,
}

impl Sheet {
    fn is_of(&self, mode: &Mode) -> bool {
        matches!(self.sources.first(), Some(Source::BuiltIn(own, _)) if own.id == mode.id)
    }
}

pub struct LevelsPage {
    game: &'static Entry,
    sheets: Vec<Sheet>,
    /// The first of the sheets with the player's own levels, which come last.
    own_sheet: usize,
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
        title: t!("levels-of", title, number, count),
        sources: chunk.into(),
    };
    (1..).zip(chunks).map(sheet).collect()
}

impl LevelsPage {
    /// It opens at the level to go on with, if `mode` is a campaign, and else at the player's own.
    pub fn new(game: &'static Entry, mode: &Mode, context: &Context) -> Self {
        let mut levels =
            Self { game, sheets: Vec::new(), own_sheet: 0, sheet: 0, tiles: Vec::new(), focus: 0 };
        levels.find_levels(context);
        let campaign = levels.sheets.iter().position(|sheet| sheet.is_of(mode));
        let next = context.io.flush().next_level(mode) as usize - 1;
        let other = if levels.own_files().next().is_some() { levels.own_sheet } else { 0 };
        levels.show(
            campaign.unwrap_or(other) + next / GALLERY_TILES,
            next % GALLERY_TILES,
            context,
        );
        levels
    }

    fn find_levels(&mut self, context: &Context) {
        self.sheets.clear();
        for mode in self.game.modes.iter().filter(|mode| mode.course == Course::Campaign) {
            let levels = (1..=mode.levels.len() as u32).map(|level| Source::BuiltIn(mode, level));
            self.sheets.extend(sheets_of(translate(mode.title), levels.collect()));
        }
        // A file too faulty to say its game is shown under all of them.
        let is_for_another_game = |file: &LevelFile| {
            let text = file.read().ok().flatten().unwrap_or_default();
            let game = LevelText::parse(&text).map(|level| level.game.text.to_lowercase());
            game.is_ok_and(|game| game != self.game.id && context.catalogue.find(&game).is_ok())
        };
        let mut files = context.io.flush().own_levels();
        files.retain(|file| !is_for_another_game(file));
        let mut drafts = context.io.flush().drafts();
        drafts.retain(|draft| draft.is_for(self.game.id));
        let own = drafts.into_iter().map(Source::Draft).chain(files.into_iter().map(Source::Own));
        self.own_sheet = self.sheets.len();
        self.sheets.extend(sheets_of(t!("levels-your-levels"), own.collect()));
    }

    fn own_files(&self) -> impl Iterator<Item = &LevelFile> {
        self.sheets.iter().flat_map(|sheet| &sheet.sources).filter_map(Source::file)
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
            Source::Draft(draft) => draft_tile(draft, context),
        });
        self.tiles = tiles.collect();
        self.sheet = sheet;
        self.focus = focus.min(self.tiles.len().saturating_sub(1));
    }

    /// The chosen level's file, if it is the player's.
    fn own_file(&self) -> Option<&LevelFile> {
        self.sheets[self.sheet].sources.get(self.focus)?.file()
    }

    /// Removes the chosen file, unless it has changed since it was shown.
    fn delete(&self, context: &Context) -> Result<(), &'static str> {
        let (file, archive) =
            (self.own_file().ok_or(t!("levels-that-level-is-gone"))?, context.io.flush());
        let _guard = archive.store.lock();
        match file.read() {
            Ok(None) => {}
            now if now.clone().ok().flatten() == self.tiles[self.focus].text => {
                archive.remove(&file.name)
            }
            _ => return Err(t!("levels-that-level-has-just")),
        }
        Ok(())
    }

    fn edit(&self, context: &mut Context) -> Result<EditorPage, String> {
        match &self.sheets[self.sheet].sources[self.focus] {
            Source::Own(file) => EditorPage::open(file.clone(), self.game, context)
                .map_err(|fault| format!("{}, {fault}", file.short_name())),
            Source::Draft(draft) => EditorPage::resume(draft, self.game, context),
            Source::BuiltIn(mode, level) => {
                EditorPage::unsaved(mode.levels[*level as usize - 1], context)
            }
        }
    }
}

impl Page for LevelsPage {
    fn title(&self) -> String {
        t!("levels").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let thumbnails = self.tiles.iter().enumerate().map(|(index, tile)| Thumbnail {
            button: Button::new(&tile.title, Command::Row(index)).focused_if(index == self.focus),
            caption: &tile.caption,
            medal: tile.medal,
            sketch: tile.sketch.as_ref(),
            open: tile.setup.is_ok() || tile.is_unfinished,
        });
        let folder = || context.io.flush().store.place("levels");
        let note = match self.tiles.get(self.focus) {
            Some(tile) if self.own_file().is_some() => {
                tile.setup.as_ref().err().cloned().unwrap_or_default()
            }
            Some(_) => String::new(),
            None if context.platform.endless => t!("levels-make-one-with-new").into(),
            None => t!("levels-make-one-or-put", folder = folder()),
        };
        let mut buttons = vec![
            Button::new(t!("back"), Command::Back).focused_if(self.tiles.is_empty()),
            Button::new(t!("levels-new"), Command::Editor),
        ];
        buttons.extend(
            (!self.tiles.is_empty()).then(|| Button::new(t!("levels-edit"), Command::Edit)),
        );
        buttons.extend(self.own_file().map(|_| Button::new(t!("delete"), Command::Delete)));
        let mut hints = vec![
            Hint::new([Key::Tab], t!("hint-more")),
            Hint::new(["N"], t!("hint-new")),
            Hint::new(["E"], t!("hint-edit")),
        ];
        hints.extend(self.own_file().map(|_| Hint::new(["D"], t!("hint-delete"))));
        if self.sheet < self.own_sheet {
            buttons.push(Button::new(t!("levels-yours"), Command::Levels));
            hints.push(Hint::new(["Y"], t!("hint-yours")));
        }
        Screen::Gallery(Gallery {
            tab: &self.sheets[self.sheet].title,
            thumbnails: thumbnails.collect(),
            note: text::printable(&note, 200),
            details: self.tiles.get(self.focus).map_or("", |tile| &tile.details),
            buttons,
            hints,
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let (column, last) = (self.focus % GALLERY_COLUMNS, self.tiles.len().saturating_sub(1));
        let turned = |step| cycled(self.sheet, step, self.sheets.len());
        match event.command_key() {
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
            Key::Char('y') => return Some(Command::Levels),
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
            Command::Row(tile) if self.tiles[tile].is_unfinished => {
                return Transition::push(self.edit(context)?);
            }
            Command::Row(tile) => {
                let setup = self.tiles[tile].setup.clone()?;
                return Transition::switch(GamePage::for_level(setup, false, context)?);
            }
            Command::Levels => self.show(self.own_sheet, 0, context),
            Command::Editor => return Transition::push(EditorPage::blank(self.game, context)?),
            Command::Edit => return Transition::push(self.edit(context)?),
            Command::Delete if self.own_file().is_some() => {
                let (title, question) = (t!("delete"), t!("levels-delete-this-level"));
                let note = t!("levels-will-be-gone-for", title = self.tiles[self.focus].title);
                return Transition::push(Dialog {
                    title,
                    question,
                    note,
                    answers: answers().into(),
                    focus: 0,
                });
            }
            Command::Confirm => {
                self.delete(context).unwrap_or_else(|refusal| context.announce(refusal));
                self.uncovered(context);
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn shareable(&self) -> Vec<Shared> {
        let text = self.own_file().and_then(|file| file.read().ok()?);
        text.map(Shared::Level).into_iter().collect()
    }

    /// It turns to a level that has just been made.
    fn uncovered(&mut self, context: &mut Context) {
        let known: BTreeSet<_> = self.own_files().map(|file| file.name.clone()).collect();
        self.find_levels(context);
        let new = self.own_files().position(|file| !known.contains(&file.name));
        match new {
            Some(new) => {
                self.show(self.own_sheet + new / GALLERY_TILES, new % GALLERY_TILES, context)
            }
            None => self.show(self.sheet.min(self.sheets.len() - 1), self.focus, context),
        }
    }
}
