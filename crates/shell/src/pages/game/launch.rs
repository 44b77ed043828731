//! How a game comes onto the board.

use super::{GamePage, Question, stakes::Stakes};
use crate::{
    Loader,
    autosave::Autosave,
    context::Context,
    ghost::GhostRun,
    play::{Phase, Play},
    run_result::RunResult,
    store::{Table, game_id, is_trivial, own_day, rank, takes_over},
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
    pub is_test: bool,
}

impl Launch {
    pub fn open(self, setup: Setup, players: &[Player], context: &mut Context) -> Opened {
        let play = self.start(setup, players, context)?;
        let mut page = GamePage::new(play, self, None, None, context);
        page.look_for_save(context);
        Ok(page)
    }

    pub(super) fn start(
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
    about.clear_remarks();
    about.challenge = false;
    about.rival = None;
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
    pub fn for_level(setup: Setup, is_test: bool, context: &mut Context) -> Opened {
        let (_, mode) = context.catalogue.resolve(&setup)?;
        let keep_seed = mode.time_trial_level(&setup).is_some();
        Self::for_menu(setup, Launch { keep_seed, is_test, ..Launch::default() }, context)
    }

    /// The board of this very seed.
    pub fn for_board(setup: Setup, context: &mut Context) -> Opened {
        Self::for_menu(setup, Launch { keep_seed: true, ..Launch::default() }, context)
    }

    fn for_menu(mut setup: Setup, launch: Launch, context: &mut Context) -> Opened {
        let (_, mode) = context.catalogue.resolve(&setup)?;
        let is_built_in = mode.levels == setup.levels;
        let mut players = vec![Player::Person];
        players.resize(MAX_SEATS, Player::Computer(Skill::Normal));
        if is_built_in {
            context.selection.select(mode);
            players = context.selection.current().players.clone();
            setup = mode.with_players(setup, players.len());
        }
        Launch { follows_settings: is_built_in, ..launch }.open(setup, &players, context)
    }

    /// The board of `rival`, to be played against it.
    pub fn for_challenge(
        rival: &Replay,
        result: RunResult,
        players: &[Player],
        context: &mut Context,
    ) -> Opened {
        let launch = Launch { keep_seed: true, ..Launch::default() };
        let mut play = launch.start(rival.setup.clone(), players, context)?;
        play.session.about_mut().rival = Some(result.as_rival(&rival.about.name));
        let mut page = Self::new(play, launch, Some(rival.clone()), None, context);
        page.look_for_save(context);
        Ok(page)
    }

    /// Waiting at the end of an unfinished game. Its restarts are as if it had never been left.
    pub fn resume(loader: Loader, context: &mut Context) -> Self {
        let play = Play::resume(loader, context.platform.keyboard);
        let (log, mode) = (play.session.log(), play.session.mode);
        let table = Table::of_fair_game(log, context.catalogue);
        let is_out_of_date =
            table.is_ok_and(|it| it.day.is_some()) && own_day(log, context.catalogue).is_none();
        let is_answer = log.about.rival.is_some();
        let launch = Launch {
            keep_seed: is_answer || is_out_of_date || mode.time_trial_level(&log.setup).is_some(),
            follows_settings: table.is_ok() && !is_answer,
            is_test: false,
        };
        let rival = is_answer.then(|| context.io.flush().load_rival(mode)).flatten();
        let rival = rival.filter(|rival| rival.setup == log.setup);
        Self::new(play, launch, rival, None, context)
    }

    /// A new game asks before it takes the place of a save that is worth keeping.
    fn look_for_save(&mut self, context: &Context) {
        if self.autosave.is_kept
            && let Some(save) = context.io.flush().save_header(self.play.session.mode)
            && takes_over(self.log(), &save, context.catalogue)
            && (!is_trivial(save.outcome.ticks) || is_official(&save, context))
        {
            self.question = Question::Due { score: save.score() };
        }
    }

    /// `before` is the game that this one restarts or follows.
    pub(super) fn new(
        mut play: Play,
        launch: Launch,
        rival: Option<Replay>,
        before: Option<&Self>,
        context: &mut Context,
    ) -> Self {
        if !launch.is_test {
            context.selection.select(play.session.mode);
        }
        let mut autosave =
            Autosave::new(&play, launch.is_test, before.map(|it| &it.autosave), context);
        autosave.unsaved_rival.clone_from(&rival);
        // A fresh seed has not been played before.
        let is_known = launch.keep_seed
            || play.session.mode.course == Course::Daily
            || play.session.game().ticks() > 0;
        if play.people == [0] && play.session.players().len() == 1 && is_known {
            let run = rival.clone().or_else(|| best_run(&play, before, context));
            play.ghost = run.and_then(|run| GhostRun::new(context.catalogue, run));
        }
        let (stakes, score_before) = (Stakes::new(&play, before, context), autosave.score_to_beat);
        Self {
            play,
            launch,
            autosave,
            stakes,
            score_before,
            rival,
            question: Question::Settled,
            focus: 0,
        }
    }

    pub fn log(&self) -> &Replay {
        self.play.session.log()
    }

    /// In a run through a campaign, it is the level that starts again.
    pub(super) fn restart(&mut self, context: &mut Context) -> Result<(), SetupError> {
        let mut setup = self.log().setup.clone();
        match self.play.cleared.last() {
            Some(_) if self.stakes.trial.is_some() => {
                self.play.play_out();
                self.autosave.update(&mut self.play, context);
                self.award_trophies(context);
            }
            Some(cleared) if (cleared.level as usize) < setup.levels.len() => {
                setup = self.play.session.mode.with_first_level(setup, cleared.level + 1);
            }
            _ => {}
        }
        if self.play.phase != Phase::Ended {
            self.autosave.retire(&mut self.play, context);
        }
        self.begin(setup, self.launch, context)
    }

    /// Goes on to the time trial of the next level.
    pub(super) fn next_level(&mut self, context: &mut Context) -> Result<(), SetupError> {
        let session = &self.play.session;
        let setup = session.mode.time_trial(session.mode.first_level(&self.log().setup) + 1);
        let launch = Launch { keep_seed: true, follows_settings: true, is_test: false };
        self.begin(session.mode.with_players(setup, session.players().len()), launch, context)
    }

    fn begin(
        &mut self,
        setup: Setup,
        launch: Launch,
        context: &mut Context,
    ) -> Result<(), SetupError> {
        let mut play = launch.start(setup, self.play.session.players(), context)?;
        play.session.about_mut().rival.clone_from(&self.log().about.rival);
        *self = Self::new(play, launch, self.rival.clone(), Some(self), context);
        Ok(())
    }
}

/// Whether `save` is the official try of today's daily.
fn is_official(save: &Replay, context: &Context) -> bool {
    let today = own_day(save, context.catalogue).filter(|&(_, day)| day == context.today());
    let official = today.and_then(|(mode, day)| context.io.flush().official_header(mode, day));
    official.is_some_and(|official| game_id(&official) == game_id(save))
}

/// The run to race on the board of `play`.
fn best_run(play: &Play, before: Option<&GamePage>, context: &Context) -> Option<Replay> {
    let (log, mode) = (play.session.log(), play.session.mode);
    // Reading the files would wait for the last game's write.
    let Some(GamePage { play: before, .. }) = before.filter(|it| it.log().setup == log.setup)
    else {
        return context.io.flush().best_run(log, mode);
    };
    let last = Some(before.session.recording()).filter(|it| !it.about.practice && it.score() > 0);
    let runs = last.into_iter().chain(before.ghost.as_ref().map(|ghost| ghost.run().clone()));
    runs.max_by_key(|run| rank(run, mode))
}
