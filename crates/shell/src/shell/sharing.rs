//! Games, levels and replays that come from outside or go there, as links and files.

use super::Shell;
use crate::{
    Event, Hosting, Loader, Shared,
    link::{self, Target},
    pages::{
        Purpose,
        editor::EditorPage,
        game::{GamePage, Launch},
        loading::LoadingPage,
        online::invitation,
        room::RoomPage,
    },
    selection::default_players,
    store::LevelFile,
    text,
};
use coilfire_core::{Setup, SetupError};
use coilfire_games::{Entry, Level};
use coilfire_locale::t;
use coilfire_net::{Invitation, Link, RoomCode};
use coilfire_replay::{MAX_FILE_BYTES, ReadError, Replay, VerifyError};
use std::{error::Error, path::Path};

impl Shell {
    /// Opens a link, or what it has after its `#`.
    pub fn open_link(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        match link::read(text, self.context.catalogue)? {
            Target::Room(code) if !text.contains('#') => Ok(self.join_at_origin(code)?),
            Target::Room(_) => {
                Ok(self.enter_room(invitation(text.trim().parse()?, &self.context))?)
            }
            Target::Replay(replay) => Ok(self.watch(*replay)?),
            Target::Level(bytes) => Ok(self.open_level_text(&text::decode(&bytes)?)?),
            Target::Setup(setup, has_seed) => Ok(self.open_setup(setup, has_seed)?),
        }
    }

    /// [`open_file`](Self::open_file) for a file that the player has named. The error names it too.
    pub fn open_path(&mut self, path: &Path) -> Result<(), String> {
        let bytes = self.context.sharing.read_file(path, MAX_FILE_BYTES);
        let opened = bytes.map_err(Into::into).and_then(|bytes| self.open_file(&bytes));
        opened.map_err(|cause| t!("link-cannot-open", path = path.display(), cause))
    }

    /// Opens a replay, a challenge or a level.
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), Box<dyn Error>> {
        match Replay::from_bytes(bytes, self.context.catalogue) {
            Err(ReadError::NotAReplay) if text::decode(bytes).is_err() && bytes.contains(&0) => {
                Err(t!("link-it-is-no-replay").into())
            }
            Err(ReadError::NotAReplay) => text::decode(bytes)
                .map_err(|fault| fault.to_string())
                .and_then(|level| self.open_level_text(&level))
                .map_err(|fault| t!("link-it-is-no-replay-and", fault).into()),
            replay => Ok(self.watch(replay?)?),
        }
    }

    /// The most particular first: a finished game is a replay, and then a board to play.
    pub fn shareable(&self) -> Vec<Shared> {
        self.top().shareable()
    }

    /// Opens the viewer on a replay, or offers the challenge that it is. A fault that takes longer
    /// than a frame to find is announced.
    pub fn watch(&mut self, replay: Replay) -> Result<(), VerifyError> {
        let purpose = if replay.about.challenge { Purpose::Challenge } else { Purpose::Watch };
        let mut loader = Loader::new(self.context.catalogue, replay)?;
        loader.advance(self.context.clock.budget())?;
        self.open_loaded(loader, purpose);
        Ok(())
    }

    /// Opens the viewer, once the loader has reached its end.
    pub fn open_viewer(&mut self, loader: Loader) {
        self.open_loaded(loader, Purpose::Watch);
    }

    fn open_loaded(&mut self, loader: Loader, purpose: Purpose) {
        self.handle(Event::FocusLost, self.context.clock.now());
        self.stack.push(Box::new(LoadingPage { loader: Some(loader), purpose }));
        self.poll();
    }

    /// Opens the editor on a file. If there is none yet, it begins as a level of `game`.
    pub fn edit(&mut self, file: LevelFile, game: &Entry) -> Result<(), String> {
        let editor = EditorPage::open(file, game, &mut self.context)?;
        self.handle(Event::FocusLost, self.context.clock.now());
        self.stack.push(Box::new(editor));
        Ok(())
    }

    /// Puts a game on the board. What was there is saved.
    pub fn open_setup(&mut self, setup: Setup, keep_seed: bool) -> Result<(), SetupError> {
        let catalogue = self.context.catalogue;
        let (entry, mode) = catalogue.resolve(&setup)?;
        let count = catalogue.start(&setup)?.players();
        let players = default_players(entry, mode, count, self.context.platform);
        let launch = Launch { keep_seed, ..Launch::default() };
        self.close_pages();
        let game = launch.open(setup, &players, &mut self.context)?;
        self.switch_to(Box::new(game));
        Ok(())
    }

    /// Plays a level. It also joins the player's own, unless it is among them.
    pub fn open_level(&mut self, level: &Level) {
        self.close_pages();
        let setup = level.setup(None);
        let (title, text) = (level.name().to_owned(), setup.levels[0].clone());
        let key = format!("level {text}");
        self.context
            .io
            .write(key, t!("file-level"), move |archive| archive.add_level(&title, &text));
        match GamePage::for_level(setup, false, &mut self.context) {
            Ok(game) => self.switch_to(Box::new(game)),
            Err(error) => self.context.announce(error),
        }
    }

    /// Plays a level's text, or opens it in the editor if it is unfinished.
    pub fn open_level_text(&mut self, text: &str) -> Result<(), String> {
        match self.context.catalogue.read_level(text) {
            Ok(level) => self.open_level(&level),
            Err(problems) => {
                let editor = EditorPage::unfinished(text, &self.context);
                self.switch_to(Box::new(editor.ok_or_else(|| problems[0].to_string())?));
            }
        }
        Ok(())
    }

    /// Enters an online room. With no name in the invitation, the player has that of Settings.
    pub fn enter_room(&mut self, mut invitation: Invitation) -> Result<(), String> {
        if invitation.name.is_empty() {
            invitation.name.clone_from(&self.context.settings.name);
        }
        self.close_pages();
        let room = RoomPage::new(invitation, &mut self.context)?;
        self.switch_to(Box::new(room));
        Ok(())
    }

    /// Enters a room on the server that this page came from, unless the player is in it.
    pub fn join_at_origin(&mut self, code: RoomCode) -> Result<(), String> {
        let hosting = self.context.network.as_ref().map(|network| network.hosting());
        let Some(Hosting::Origin(address)) = hosting else {
            return Err(t!("online-online-play-needs-coilfire").into());
        };
        let link = Link::new(&address, code).map_err(|error| error.to_string())?;
        if self.room() == Some(&link) {
            Ok(())
        } else {
            self.enter_room(invitation(link, &self.context))
        }
    }

    /// Shows a short message over any screen.
    pub fn announce(&mut self, message: &str) {
        self.context.announce(message);
    }
}
