//! The trophies, the lifetime figures, and a graph of each mode's recent runs.

use super::{BACK, Outcome, Page, Transition, cycled, list_key};
use crate::{
    Command, KeyEvent, Screen, awards,
    context::Context,
    screen::{Button, Hint, List, Row},
    store::{History, Totals},
    text,
};
use coilfire_games::{Course, Trophy};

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
    let time = format!("{} h {} min", all.seconds / 3600, all.seconds / 60 % 60);
    let mut rows =
        vec![("Games played".into(), all.games.to_string()), ("Time played".into(), time)];
    for (game, rewards) in games.iter().filter_map(|game| Some((game, game.rewards?))) {
        rows.push((rewards.targets.into(), history.totals(game.id).targets.to_string()));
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
            rows.push((format!("{}: days played", mode.title), days.0.len().to_string()));
            rows.push((
                format!("{}: longest streak", mode.title),
                text::count(days.longest_streak(), "day"),
            ));
        }
    }
    let [bronze, silver, gold] = medals;
    rows.push(("Levels cleared".into(), format!("{cleared} of {levels}")));
    rows.push(("Gold, silver, bronze".into(), format!("{gold}, {silver}, {bronze}")));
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
                let title = format!("{}: {}", game.title, mode.title);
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
                    let trophy = Some((it.about, context.trophies.contains(it.id)));
                    Row { trophy, ..row(index, it.title, Vec::new()) }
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
        "Trophies".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let earned = context.trophies.len();
        let (tab, note, chart) = match &self.tabs[self.tab] {
            Tab::Trophies(all) => {
                let note = awards::next_unlock(earned + 1).map_or(
                    "Every skin and theme is yours, in Settings.".into(),
                    |(look, needs)| format!("{} more for {look}.", needs - earned),
                );
                (format!("{earned} of {} earned", all.len()), note, Vec::new())
            }
            Tab::Figures(_) => ("Lifetime figures".into(), String::new(), Vec::new()),
            Tab::Graph { title, scores } => {
                let mean =
                    scores.iter().map(|&it| u64::from(it)).sum::<u64>() / scores.len() as u64;
                let games = text::count(scores.len(), "recent game");
                (
                    title.clone(),
                    format!("{games}, the latest at the right. Average: {mean}."),
                    scores.clone(),
                )
            }
        };
        let rows = self.rows(context);
        Screen::List(List {
            title: "Trophies".into(),
            tab: Some(tab),
            columns: &[],
            buttons: Button::row(&BACK, self.focus.checked_sub(rows.len())),
            rows,
            chart,
            note,
            hints: vec![Hint::new(["←", "→"], "figures and graphs")],
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let rows = self.rows(context).len();
        list_key(event, &mut self.focus, rows, &BACK, context)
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
