//! The editor's unsaved work.
//!
//! A draft is a plain level file. Its name says the rest, so that a list of drafts reads no file:
//! `GAME.NUMBER.txt`, or `GAME.NUMBER.PLACE.VERSION.txt` with the two hashes of its [`Origin`].

use super::{Archive, LevelFile};
use coilfire_core::{StateHasher, level::LevelText};

const FOLDER: &str = "drafts";

fn hash(text: &str) -> String {
    let mut hasher = StateHasher::default();
    hasher.bytes(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// The file that a draft was begun from, as hashes of its place and of the text that it had.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    place: String,
    version: String,
}

impl Origin {
    pub fn new(file: &LevelFile, text: &str) -> Self {
        Self { place: hash(&file.place()), version: hash(text) }
    }
}

#[derive(Clone)]
pub struct DraftFile {
    pub file: LevelFile,
    pub origin: Option<Origin>,
    /// None if its text does not say.
    game: Option<String>,
    /// A later draft has a higher one.
    number: u32,
    /// The hash of its level's place. Version 0.1 named a draft by this alone.
    place: Option<String>,
}

impl DraftFile {
    fn new(file: LevelFile) -> Self {
        let stem = file.name.trim_start_matches(FOLDER).trim_start_matches('/');
        let parts: Vec<_> = stem.trim_end_matches(".txt").split('.').collect();
        let (game, number, origin) = match parts[..] {
            [game, number] => (game, number, None),
            [game, number, place, version] => {
                (game, number, Some(Origin { place: place.into(), version: version.into() }))
            }
            _ => {
                let text = file.read().ok().flatten().unwrap_or_default();
                let game = LevelText::parse(&text).ok().map(|level| level.game.text.to_lowercase());
                let place = Some(parts[0].into());
                return Self { file, origin: None, game, number: 0, place };
            }
        };
        let (game, number) = (Some(game.into()), number.parse().unwrap_or(0));
        let place = origin.as_ref().map(|origin| origin.place.clone());
        Self { file, origin, game, number, place }
    }

    /// One that is too faulty to say its game is for all of them.
    pub fn is_for(&self, game: &str) -> bool {
        self.game.as_ref().is_none_or(|own| own == game)
    }

    /// Whether it was begun from any version of `file`.
    pub fn is_of(&self, file: &LevelFile) -> bool {
        self.place == Some(hash(&file.place()))
    }
}

/// The file that one editor keeps its work in. Use it only under the store's lock.
///
/// Another copy of the game may take the file away, and a third may then use its name. So it is
/// replaced or removed only while it holds what was last put there.
#[derive(Default)]
pub struct DraftSlot {
    /// The file, and its text.
    held: Option<(LevelFile, String)>,
    /// The game and origin in its name. None for a file that another editor may still be using.
    label: Option<(&'static str, Option<Origin>)>,
}

impl DraftSlot {
    /// The first write moves the work to a file of its own.
    pub fn taking_over(file: LevelFile, text: String) -> Self {
        Self { held: Some((file, text)), label: None }
    }

    fn intact(&self) -> Option<&(LevelFile, String)> {
        self.held.as_ref().filter(|(file, text)| file.holds(text))
    }

    /// Returns whether `text` is in the store.
    pub fn write(
        &mut self,
        archive: &Archive,
        game: &'static str,
        origin: Option<&Origin>,
        text: &str,
    ) -> bool {
        let label = Some((game, origin.cloned()));
        let own = self.intact().filter(|_| self.label == label).cloned();
        let file = match &own {
            Some((_, written)) if written == text => return true,
            Some((file, _)) => Some(file.clone()),
            None => archive.new_draft_file(game, origin),
        };
        let Some(file) = file.filter(|file| archive.write(&file.name, text.as_bytes())) else {
            return false;
        };
        if own.is_none() && self.held.as_ref().is_some_and(|(old, _)| old.name != file.name) {
            self.clear(archive);
        }
        *self = Self { held: Some((file, text.into())), label };
        true
    }

    pub fn clear(&mut self, archive: &Archive) {
        if let Some((file, _)) = self.intact() {
            archive.remove(&file.name);
        }
        *self = Self::default();
    }
}

impl Archive {
    /// The latest first.
    pub fn drafts(&self) -> Vec<DraftFile> {
        let mut drafts: Vec<_> = self.level_files(FOLDER, ".txt").map(DraftFile::new).collect();
        drafts.sort_by_key(|draft| std::cmp::Reverse(draft.number));
        drafts
    }

    /// None if the store cannot tell whether a name is free.
    fn new_draft_file(&self, game: &str, origin: Option<&Origin>) -> Option<LevelFile> {
        let number = self.drafts().first().map_or(0, |latest| latest.number).wrapping_add(1);
        let origin = origin.map_or(String::new(), |own| format!(".{}.{}", own.place, own.version));
        let name = format!("{FOLDER}/{game}.{number}{origin}.txt");
        let is_free = self.read(&name, 0)?.is_none();
        is_free.then(|| LevelFile { store: self.store.clone(), name })
    }
}
