//! The high scores, a table a tab, and the recent games.

use super::{Outcome, Page, Purpose, Transition, back_button, cycled, list_key};
use crate::{
    Command, Day, KeyEvent, Screen,
    context::Context,
    screen::{Button, Hint, List, Row},
    store::{Record, Table},
};
use coilfire_locale::t;

pub struct ScoresPage {
    /// The tables that have a score or were asked for, and then the recent games.
    tabs: Vec<(Option<Table>, Vec<Record>)>,
    tab: usize,
    focus: usize,
}

impl ScoresPage {
    /// It opens at `chosen`. Of other days' tables it has the last week's.
    pub fn new(chosen: Table, context: &Context) -> Self {
        let (archive, week_ago) = (context.io.flush(), context.today().plus(-7));
        let asked_for = |table: &Table| table.prefix() == chosen.prefix();
        let is_wanted =
            |day: Option<Day>| day.is_none_or(|day| day > week_ago) || day == chosen.day;
        let mut tabs = Vec::new();
        for table in Table::all(context.catalogue) {
            let mut tables = archive.scores_by_day(&table, is_wanted);
            if table.id() == chosen.id() && !tables.iter().any(|(table, _)| asked_for(table)) {
                tables.insert(0, (chosen, Vec::new()));
            }
            tabs.extend(tables.into_iter().map(|(table, records)| (Some(table), records)));
        }
        tabs.push((None, archive.recent()));
        let tab =
            tabs.iter().position(|(table, _)| table.as_ref().is_some_and(asked_for)).unwrap_or(0);
        Self { tabs, tab, focus: 0 }
    }
}

impl Page for ScoresPage {
    fn title(&self) -> String {
        t!("scores").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let (table, records) = &self.tabs[self.tab];
        let rows = records.iter().enumerate().map(|(index, record)| {
            let Record { game, name, score, finished, .. } = record;
            let label = if table.is_some() { &format!("{:>2}.  {name}", index + 1) } else { game };
            let score = if *finished { score.to_string() } else { t!("scores-left", score) };
            let date = context.clock.system.local_date(record.started);
            let values = vec![score, date, record.seed.to_string()];
            Row::new(index, self.focus, label, values)
        });
        let watch = (!records.is_empty()).then(|| Hint::new(["Enter"], t!("hint-watch")));
        let hints = [Hint::new(["←", "→"], t!("hint-other-tables"))].into_iter().chain(watch);
        Screen::List(List {
            title: t!("scores").into(),
            tab: Some(table.map_or(t!("scores-recent-games").into(), |table| table.title())),
            columns: if table.is_some() {
                vec![t!("name"), t!("score"), t!("scores-date"), t!("seed")]
            } else {
                vec![t!("game"), t!("score"), t!("scores-date"), t!("seed")]
            },
            rows: rows.collect(),
            chart: Vec::new(),
            note: if records.is_empty() { t!("scores-nothing-here-yet-go") } else { "" }.into(),
            buttons: Button::row(&back_button(), self.focus.checked_sub(records.len())),
            hints: hints.collect(),
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, self.tabs[self.tab].1.len(), &back_button(), context)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => {
                self.tab = cycled(self.tab, step, self.tabs.len());
                self.focus = 0;
            }
            Command::Row(row) => {
                self.focus = row;
                let file = &self.tabs[self.tab].1[row].file;
                let replay =
                    context.io.flush().load(file).ok_or(t!("scores-this-replay-is-gone"))?;
                return Ok(Transition::Load(replay.into(), Purpose::Watch));
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
