//! How a game comes onto the board.

use super::GamePage;
use crate::{
    autosave::Autosave,
    context::Context,
    play::{Phase, Play},
    text,
};
use coilfire_core::{MAX_SEATS, Setup, SetupError};
use coilfire_games::{Course, Skill};
use coilfire_replay::{About, Replay, VerifyError};
use coilfire_session::{Player, Session};

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: u32 = 1_000_000;

/// How a game was begun, which its restarts follow.
#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub keep_seed: bool,
    /// Whether the game's option in Settings, such as a speed, applies.
    pub follows_settings: bool,
    /// A level from the editor, which waits below. Such a game is not kept.
    pub is_trial: bool,
}

impl Launch {
    fn start(
        self,
        mut setup: Setup,
        players: &[Player],
        context: &mut Context,
    ) -> Result<Play, SetupError> {
        let (game, mode) = context.catalogue.resolve(&setup)?;
        setup.seed = match mode.course {
            _ if self.keep_seed => setup.seed,
            Course::Daily => text::daily_seed(context.clock.unix_time()),
            _ => context.seeds.below(SEEDS).into(),
        };
        if self.follows_settings {
            setup = context.settings.table(game, mode).apply(setup);
        }
        let mut session = Session::new(context.catalogue, setup, players)?;
        mark_as_new(session.about_mut(), context);
        Ok(Play::new(session, context.platform.keyboard))
    }
}

fn mark_as_new(about: &mut About, context: &mut Context) {
    about.started = context.clock.unix_time();
    about.tag = context.seeds.next_u32() as u16;
}

impl GamePage {
    pub fn new(
        setup: Setup,
        players: &[Player],
        launch: Launch,
        context: &mut Context,
    ) -> Result<Self, SetupError> {
        Ok(Self::with_play(launch.start(setup, players, context)?, launch, context))
    }

    /// A mode's own levels are played by the menu's players; any other against the computer.
    pub fn for_level(
        mut setup: Setup,
        is_trial: bool,
        context: &mut Context,
    ) -> Result<Self, SetupError> {
        let (_, mode) = context.catalogue.resolve(&setup)?;
        let is_built_in = mode.levels == setup.levels;
        let mut players = vec![Player::Person];
        players.resize(MAX_SEATS, Player::Computer(Skill::Normal));
        if is_built_in {
            context.selection.select(mode);
            players = context.selection.current().players.clone();
            setup = mode.with_players(setup, players.len());
        }
        let launch = Launch { keep_seed: false, follows_settings: is_built_in, is_trial };
        Self::new(setup, &players, launch, context)
    }

    /// Paused at the end of an unfinished game.
    pub fn resume(replay: Replay, context: &mut Context) -> Result<Self, VerifyError> {
        let session = Session::from_replay(context.catalogue, replay)?;
        let play = Play::resume(session, context.platform.keyboard)?;
        Ok(Self { paused: true, ..Self::with_play(play, Launch::default(), context) })
    }

    /// The same, as a new game that sets no high score.
    pub fn practice(mut replay: Replay, context: &mut Context) -> Result<Self, VerifyError> {
        mark_as_new(&mut replay.about, context);
        replay.about.practice = true;
        // The first seat is the player's now, whoever had it.
        if let Some(first) = replay.about.bots.first_mut() {
            *first = None;
        }
        let page = Self::resume(replay, context)?;
        context.announce("Practice: this game sets no high score");
        Ok(page)
    }

    fn with_play(play: Play, launch: Launch, context: &mut Context) -> Self {
        if !launch.is_trial {
            context.selection.select(play.session.mode);
        }
        let autosave = Autosave::new(&play, launch.is_trial, None, context);
        Self { play, launch, autosave, paused: false, focus: 0 }
    }

    pub fn log(&self) -> &Replay {
        self.play.session.log()
    }

    /// In a campaign, it is the level that starts again.
    pub(super) fn restart(&mut self, context: &mut Context) -> Result<(), SetupError> {
        let mut setup = self.log().setup.clone();
        if let Some(cleared) = self.play.cleared.last()
            && (cleared.level as usize) < setup.levels.len()
        {
            setup = self.play.session.mode.with_first_level(setup, cleared.level + 1);
        }
        if self.play.phase != Phase::Ended {
            self.autosave.retire(&mut self.play, context);
        }
        let play = self.launch.start(setup, self.play.session.players(), context)?;
        let autosave = Autosave::new(&play, self.launch.is_trial, Some(&self.autosave), context);
        *self = Self { play, launch: self.launch, autosave, paused: false, focus: 0 };
        Ok(())
    }
}
