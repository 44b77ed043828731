//! What the menu shows of the player's files.

use crate::{
    Day,
    context::Context,
    run_result::clean_name,
    screen::{Today, weekdays},
    selection::{Choice, Group},
    store::{Archive, DraftFile, game_id},
};
use coilfire_games::{Entry, Mode};
use coilfire_locale::t;
use coilfire_replay::Replay;

#[derive(Default)]
pub struct Overview {
    /// The games in progress, without their inputs.
    pub saves: Vec<Replay>,
    pub drafts: Vec<DraftFile>,
    /// Whether a daily board still waits for its official try.
    pub is_daily_open: bool,
    /// For each game of the present group: its best score, or its progress.
    pub records: Vec<String>,
    /// Only while that group is on show.
    pub today: Option<Today>,
}

impl Overview {
    pub fn read(context: &Context) -> Self {
        let (archive, selection, day) = (context.io.flush(), &context.selection, context.today());
        let modes = context.catalogue.games().iter().flat_map(|game| game.modes);
        let mut dailies = selection.choices.iter().filter(|choice| choice.group == Group::Today);
        let current = selection.current();
        Self {
            saves: modes.filter_map(|mode| archive.save_header(mode)).collect(),
            drafts: archive.drafts(),
            is_daily_open: dailies
                .any(|choice| archive.official_header(choice.mode, day).is_none()),
            records: selection.in_group().map(|(_, choice)| record(choice, context)).collect(),
            today: (current.group == Group::Today).then(|| today(current.mode, day, archive)),
        }
    }

    pub fn save_of(&self, mode: &Mode) -> Option<&Replay> {
        self.saves.iter().find(|save| save.setup.game == mode.game && save.setup.mode == mode.id)
    }

    pub fn has_drafts(&self, game: &Entry) -> bool {
        self.drafts.iter().any(|draft| draft.is_for(game.id))
    }

    /// The latest draft of a level that has no file.
    pub fn unsaved_level(&self, game: &Entry) -> Option<&DraftFile> {
        self.drafts.iter().find(|draft| draft.is_for(game.id) && draft.origin.is_none())
    }

    /// Whether today's official try is on show.
    pub fn can_share(&self) -> bool {
        self.today.as_ref().is_some_and(|today| matches!(today.week.last(), Some((_, Some(_)))))
    }

    /// Once today's board is played, when the next one comes.
    pub fn about_next_board(&self, context: &Context) -> Option<String> {
        const DAY: u64 = 24 * 60;
        let minutes = DAY - context.clock.system.unix_time() / 60 % DAY;
        let (hours, minutes) = (minutes / 60, minutes % 60);
        self.can_share().then(|| t!("menu-next-board-comes-in", hours, minutes))
    }

    /// What Continue would open, in a sentence.
    pub fn about_save(&self, mode: &Mode, context: &Context) -> Option<String> {
        let save = self.save_of(mode)?;
        let table = context
            .settings
            .table(context.selection.current().game, context.selection.current().mode);
        let day = table.for_seed(save.setup.seed).day;
        let points = t!("count-points", count = save.score());
        Some(match (&save.about.rival, mode.time_trial_level(&save.setup), day) {
            (Some(rival), ..) => {
                t!("menu-continue-challenge", name = clean_name(&rival.name), points)
            }
            (_, Some(level), _) => t!("menu-continue-level", level, points),
            (.., Some(day)) => t!("menu-continue-daily", day, points),
            _ => t!(
                "menu-continue-game",
                date = context.clock.system.local_date(save.about.started),
                points
            ),
        })
    }
}

fn record(&Choice { group, game, mode, .. }: &Choice, context: &Context) -> String {
    let archive = context.io.flush();
    match group {
        Group::Today => String::new(),
        Group::Campaign => {
            let progress = archive.progress(mode);
            let [.., golds] = progress.medals(mode);
            t!(
                "menu-of-cleared-gold",
                cleared = progress.count(mode),
                levels = mode.levels.len(),
                golds
            )
        }
        Group::Alone | Group::Together => {
            let best = archive.top_score(&context.settings.table(game, mode));
            best.map_or(String::new(), |best| t!("menu-best", best))
        }
    }
}

fn today(mode: &Mode, day: Day, archive: &Archive) -> Today {
    let score = |day| archive.official_header(mode, day).map(|game| game.score());
    let week: Vec<_> =
        (-6..=0).map(|ago| day.plus(ago)).map(|it| (weekdays()[it.weekday()], score(it))).collect();
    let id = |game: Option<Replay>| game.as_ref().map(game_id);
    let is_open = id(archive.save_header(mode)) == id(archive.official_header(mode, day));
    Today {
        date: day.title(),
        result: match week[6].1.map(|score| t!("count-points", count = score)) {
            Some(points) if is_open => t!("menu-so-far", points),
            Some(points) => points,
            None => t!("menu-not-played-yet").into(),
        },
        streak: match archive.played_days(mode).streak(day) {
            0 => t!("menu-no-streak-yet").into(),
            days => t!("menu-streak", days = t!("count-days", count = days)),
        },
        week,
    }
}
