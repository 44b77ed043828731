use crate::{
    Network, Platform, clock::Clock, selection::Selection, settings::Settings, store::IoWorker,
    text,
};
use coilfire_core::Rng;
use coilfire_games::{Catalogue, Entry};
use coilfire_replay::Replay;
use coilfire_scene::{Cue, FrameParams};
use std::{collections::VecDeque, fmt::Display, rc::Rc, sync::Arc, time::Duration};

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
    pub clock: Clock,
    pub settings: Settings,
    pub selection: Selection,
    pub io: IoWorker,
    pub recorder: Option<Recorder>,
    pub network: Option<Rc<dyn Network>>,
    pub seeds: Rng,
    pub muted: bool,
    pub cues: Vec<Cue>,
    /// A short message, and when it goes.
    pub notice: Option<(String, Duration)>,
    /// Problems with files, which take turns as the notice.
    pub problems: VecDeque<String>,
}

impl Context {
    /// A message may quote a file, so it is made printable.
    pub fn announce(&mut self, message: impl Display) {
        let text = text::printable(&message.to_string(), MAX_NOTICE_LENGTH);
        let until = self.clock.now() + NOTICE_TIME.max(READING_TIME * text.len().min(140) as u32);
        self.notice = Some((text, until));
    }

    pub fn update_notice(&mut self) {
        let now = self.clock.now();
        self.notice.take_if(|(_, until)| *until <= now);
        self.problems.extend(self.io.take_problems());
        if self.notice.is_none()
            && let Some(problem) = self.problems.pop_front()
        {
            self.announce(problem);
        }
    }

    /// Hands a game to the recorder, if there is one.
    pub fn record(&mut self, game: &Replay) {
        if let Some(recorder) = self.recorder.clone() {
            let game = game.clone();
            self.io.write("record", "The recording", move |archive| {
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
