//! The trophies, the lifetime figures, and a graph of each mode's recent runs.

use super::{Outcome, Page, Transition, back_button, cycled, list_key};
use crate::{
    Command, KeyEvent, Screen, awards,
    context::Context,
    screen::{Button, Hint, List, Row},
    store::{History, Totals},
};
use coilfire_games::{Course, Trophy};
use coilfire_locale::{t, translate};

const MAX_BARS: usize = 20;

enum Tab {
    Trophies(Vec<&'static Trophy>),
    Figures(Vec<(String, String)>),
    Graph { title: String, scores: Vec<u32> },
}

pub struct TrophiesPage {
    tabs: Vec<Tab>,
    tab: usize,
    focus: usize,
}

fn figures(history: &History, context: &Context) -> Vec<(String, String)> {
    let (archive, games) = (context.io.flush(), context.catalogue.games());
    let all =
        games.iter().map(|game| history.totals(game.id)).fold(Totals::default(), Totals::plus);
    let time = t!("trophies-h-min", hours = all.seconds / 3600, minutes = all.seconds / 60 % 60);
    let mut rows = vec![
        (t!("trophies-games-played").into(), all.games.to_string()),
        (t!("trophies-time-played").into(), time),
    ];
    for (game, rewards) in games.iter().filter_map(|game| Some((game, game.rewards?))) {
        rows.push((translate(rewards.targets).into(), history.totals(game.id).targets.to_string()));
    }
    let (mut cleared, mut levels, mut medals) = (0, 0, [0; 3]);
    for mode in games.iter().flat_map(|game| game.modes) {
        if mode.course == Course::Campaign {
            let progress = archive.progress(mode);
            cleared += progress.count(mode);
            levels += mode.levels.len();
            medals.iter_mut().zip(progress.medals(mode)).for_each(|(sum, count)| *sum += count);
        } else if mode.course == Course::Daily {
            let days = archive.played_days(mode);
            rows.push((
                t!("trophies-days-played", title = translate(mode.title)),
                days.0.len().to_string(),
            ));
            rows.push((
                t!("trophies-longest-streak", title = translate(mode.title)),
                t!("count-days", count = days.longest_streak()),
            ));
        }
    }
    let [bronze, silver, gold] = medals;
    rows.push((
        t!("trophies-levels-cleared").into(),
        t!("help-of", page = cleared, pages = levels),
    ));
    rows.push((t!("trophies-gold-silver-bronze").into(), format!("{gold}, {silver}, {bronze}")));
    rows
}

impl TrophiesPage {
    pub fn new(context: &mut Context) -> Self {
        context.load_trophies();
        let history = context.io.flush().history().unwrap_or_default();
        let mut trophies = awards::all_trophies(context.catalogue);
        trophies.sort_by_key(|trophy| !context.trophies.contains(trophy.id));
        let mut tabs = vec![Tab::Trophies(trophies), Tab::Figures(figures(&history, context))];
        for game in context.catalogue.games() {
            for mode in game.modes {
                let runs =
                    history.runs.iter().filter(|run| run.game == game.id && run.mode == mode.id);
                let mut scores: Vec<_> = runs.filter_map(|run| run.score).collect();
                scores.drain(..scores.len().saturating_sub(MAX_BARS));
                let title =
                    t!("labelled", label = translate(game.title), text = translate(mode.title));
                tabs.extend((!scores.is_empty()).then_some(Tab::Graph { title, scores }));
            }
        }
        Self { tabs, tab: 0, focus: 0 }
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let row = |index, label: &str, values| Row::new(index, self.focus, label, values);
        match &self.tabs[self.tab] {
            Tab::Trophies(trophies) => {
                let rows = trophies.iter().enumerate().map(|(index, it)| {
                    let trophy = Some((translate(it.about), context.trophies.contains(it.id)));
                    Row { trophy, ..row(index, translate(it.title), Vec::new()) }
                });
                rows.collect()
            }
            Tab::Figures(figures) => {
                let rows = figures.iter().enumerate();
                rows.map(|(index, (name, value))| row(index, name, vec![value.clone()])).collect()
            }
            Tab::Graph { .. } => Vec::new(),
        }
    }
}

impl Page for TrophiesPage {
    fn title(&self) -> String {
        t!("trophies").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let earned = context.trophies.len();
        let (tab, note, chart) = match &self.tabs[self.tab] {
            Tab::Trophies(all) => {
                let note = awards::next_unlock(earned + 1)
                    .map_or(t!("trophies-every-skin-and-theme").into(), |(look, needs)| {
                        t!("trophies-more-for", earned = needs - earned, look)
                    });
                (t!("trophies-of-earned", earned, all = all.len()), note, Vec::new())
            }
            Tab::Figures(_) => (t!("trophies-lifetime-figures").into(), String::new(), Vec::new()),
            Tab::Graph { title, scores } => {
                let mean =
                    scores.iter().map(|&it| u64::from(it)).sum::<u64>() / scores.len() as u64;
                (title.clone(), t!("trophies-graph", count = scores.len(), mean), scores.clone())
            }
        };
        let rows = self.rows(context);
        Screen::List(List {
            title: t!("trophies").into(),
            tab: Some(tab),
            columns: Vec::new(),
            buttons: Button::row(&back_button(), self.focus.checked_sub(rows.len())),
            rows,
            chart,
            note,
            hints: vec![Hint::new(["←", "→"], t!("hint-figures-and-graphs"))],
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let rows = self.rows(context).len();
        list_key(event, &mut self.focus, rows, &back_button(), context)
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => {
                self.tab = cycled(self.tab, step, self.tabs.len());
                self.focus = 0;
            }
            Command::Row(row) => self.focus = row,
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
