use crate::{
    Day, Network, Platform, Sharing,
    awards::{self, Look, SKINS, THEMES},
    clock::Clock,
    gamepad::Gamepads,
    selection::Selection,
    settings::Settings,
    sounds,
    store::IoWorker,
    text,
};
use coilfire_core::Rng;
use coilfire_games::{Catalogue, Entry, Trophy};
use coilfire_locale::{columns, t, translate};
use coilfire_replay::Replay;
use coilfire_scene::{Cue, FrameParams};
use std::{
    collections::{BTreeSet, VecDeque},
    fmt::Display,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

const MAX_NOTICE_LENGTH: usize = 400;
const NOTICE_TIME: Duration = Duration::from_millis(1500);
/// For each character, so that a long message can be read.
const READING_TIME: Duration = Duration::from_millis(70);

/// Takes the game on the board each time that it is saved, and says why if it cannot.
pub type Recorder = Arc<dyn Fn(&Replay) -> Result<(), String> + Send + Sync>;

/// What all pages share.
pub struct Context {
    pub catalogue: Catalogue,
    pub platform: Platform,
    pub gamepads: Gamepads,
    pub clock: Clock,
    pub settings: Settings,
    pub selection: Selection,
    pub io: IoWorker,
    pub recorder: Option<Recorder>,
    pub network: Option<Rc<dyn Network>>,
    pub sharing: Rc<dyn Sharing>,
    /// The ids of the trophies that the player has.
    pub trophies: BTreeSet<String>,
    pub seeds: Rng,
    pub muted: bool,
    pub cues: Vec<Cue>,
    /// A short message, and when it goes.
    pub notice: Option<(String, Duration)>,
    /// Problems with files, which take turns as the notice.
    pub problems: VecDeque<String>,
    /// Good news, which takes its turn after them.
    pub news: VecDeque<String>,
}

impl Context {
    /// A message may quote a file, so it is made printable.
    pub fn announce(&mut self, message: impl Display) {
        let text = text::printable(&message.to_string(), MAX_NOTICE_LENGTH);
        let until =
            self.clock.now() + NOTICE_TIME.max(READING_TIME * columns(&text).min(140) as u32);
        self.notice = Some((text, until));
    }

    pub fn update_notice(&mut self, holds_news: bool) {
        let now = self.clock.now();
        self.notice.take_if(|(_, until)| *until <= now);
        self.problems.extend(self.io.take_problems());
        let next_news = || if holds_news { None } else { self.news.pop_front() };
        if self.notice.is_none()
            && let Some(message) = self.problems.pop_front().or_else(next_news)
        {
            self.announce(message);
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.clock.system.unix_time())
    }

    /// Gives the player a trophy, unless they have it.
    pub fn award(&mut self, trophy: &'static Trophy) {
        if self.trophies.contains(trophy.id) {
            return;
        }
        self.trophies.insert(trophy.id.into());
        self.io.write(trophy.id, t!("file-trophy"), |archive| archive.note_trophy(trophy));
        self.news.push_back(t!("trophies-trophy", title = translate(trophy.title)));
        self.cues.push(sounds::TROPHY.cue());
        let count = self.trophies.len();
        if let Some((look, _)) = awards::next_unlock(count).filter(|&(_, needs)| needs == count) {
            self.news.push_back(t!("trophies-settings-now-has", look));
        }
    }

    /// Adds the trophies that another copy of the game has awarded.
    pub fn load_trophies(&mut self) {
        let stored = self.io.flush().trophies();
        let known = awards::all_trophies(self.catalogue).into_iter().map(|trophy| trophy.id);
        self.trophies.extend(known.filter(|&id| stored.contains(id)).map(String::from));
    }

    /// The index of a look if it is unlocked, and else of the usual one.
    pub fn unlocked(&self, looks: &[Look], index: usize) -> usize {
        if looks[index].trophies <= self.trophies.len() { index } else { 0 }
    }

    pub fn skin(&self) -> usize {
        self.unlocked(SKINS, self.settings.skin)
    }

    pub fn theme(&self) -> usize {
        self.unlocked(THEMES, self.settings.theme)
    }

    /// What a link begins with: a page's own address, or the one in Settings.
    pub fn page_address(&self) -> Option<String> {
        let setting = Some(self.settings.page_address.clone()).filter(|it| !it.is_empty());
        self.sharing.own_address().or(setting)
    }

    pub fn share_text(&mut self, what: &str, text: &str) {
        if let Some(message) = self.sharing.send_text(what, text) {
            self.announce(message);
        }
    }

    /// Hands a game to the recorder, if there is one.
    pub fn record(&mut self, game: &Replay) {
        if let Some(recorder) = self.recorder.clone() {
            let game = game.clone();
            self.io.write("record", t!("file-recording"), move |archive| {
                recorder(&game).map_err(|cause| archive.report("record", cause)).is_ok()
            });
        }
    }

    pub fn is_muted(&self) -> bool {
        self.muted || self.settings.volume == 0
    }

    /// An instant of a game, drawn as the settings ask.
    pub fn frame_params(&self, game: &Entry, since_tick: Duration) -> FrameParams {
        let options = game.view_options.iter().filter(|option| self.settings.shows(game, option));
        FrameParams {
            since_tick,
            options: options.map(|option| option.id).collect(),
            reduced_motion: self.settings.reduced_motion,
            ..FrameParams::default()
        }
    }
}
