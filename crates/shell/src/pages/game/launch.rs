//! How a game comes onto the board.

use super::{GamePage, Question};
use crate::{
    Loader,
    autosave::Autosave,
    context::Context,
    play::{Phase, Play},
    store::{is_trivial, takes_over},
    text,
};
use coilfire_core::{MAX_SEATS, Setup, SetupError};
use coilfire_games::{Course, Skill};
use coilfire_replay::{About, Replay};
use coilfire_session::{Player, Session};

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: u32 = 1_000_000;

type Opened = Result<GamePage, SetupError>;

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
    pub fn open(self, setup: Setup, players: &[Player], context: &mut Context) -> Opened {
        let mut page = GamePage::new(self.start(setup, players, context)?, self, context);
        page.look_for_save(context);
        Ok(page)
    }

    fn start(
        self,
        mut setup: Setup,
        players: &[Player],
        context: &mut Context,
    ) -> Result<Play, SetupError> {
        let (game, mode) = context.catalogue.resolve(&setup)?;
        setup.seed = match mode.course {
            _ if self.keep_seed => setup.seed,
            Course::Daily => text::daily_seed(context.clock.system.unix_time()),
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

pub fn mark_as_practice(about: &mut About, context: &mut Context) {
    mark_as_new(about, context);
    about.practice = true;
    about.names.clear();
    // The first seat is the player's now, whoever had it.
    if let Some(first) = about.bots.first_mut() {
        *first = None;
    }
}

fn mark_as_new(about: &mut About, context: &mut Context) {
    about.started = context.clock.system.unix_time();
    about.tag = context.seeds.next_u32() as u16;
}

impl GamePage {
    /// A mode's own levels are played by the menu's players; any other against the computer.
    pub fn for_level(mut setup: Setup, is_trial: bool, context: &mut Context) -> Opened {
        let (_, mode) = context.catalogue.resolve(&setup)?;
        let is_built_in = mode.levels == setup.levels;
        let mut players = vec![Player::Person];
        players.resize(MAX_SEATS, Player::Computer(Skill::Normal));
        if is_built_in {
            context.selection.select(mode);
            players = context.selection.current().players.clone();
            setup = mode.with_players(setup, players.len());
        }
        Launch { keep_seed: false, follows_settings: is_built_in, is_trial }
            .open(setup, &players, context)
    }

    /// Paused at the end of an unfinished game.
    pub fn resume(loader: Loader, context: &mut Context) -> Self {
        if loader.session.log().about.practice {
            context.announce("Practice: this game sets no high score");
        }
        Self::new(Play::resume(loader, context.platform.keyboard), Launch::default(), context)
    }

    /// A new game asks before it takes the place of a save that is worth keeping.
    fn look_for_save(&mut self, context: &Context) {
        if self.autosave.is_kept
            && let Some(save) = context.io.flush().save_header(self.play.session.mode)
            && takes_over(self.log(), &save, context.catalogue)
            && !is_trivial(save.outcome.ticks)
        {
            self.question = Question::Due { score: save.score() };
        }
    }

    fn new(play: Play, launch: Launch, context: &mut Context) -> Self {
        if !launch.is_trial {
            context.selection.select(play.session.mode);
        }
        let autosave = Autosave::new(&play, launch.is_trial, None, context);
        Self { play, launch, autosave, question: Question::Settled, focus: 0 }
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
        *self = Self { play, launch: self.launch, autosave, question: Question::Settled, focus: 0 };
        Ok(())
    }
}
