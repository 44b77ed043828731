//! The high scores, a table a tab, and the recent games.

use super::{Next, Page, list_key, watch::Watch};
use crate::{
    Command, KeyEvent, Reel, Screen,
    desk::Desk,
    menu::cycled,
    screen::{Button, Hint, List, Row},
    store::{Record, Table},
    text,
};
use coilfire_games::Mode;

pub struct Scores {
    /// The tables that have a score or were asked for, and then the recent games.
    tabs: Vec<(Option<Table>, Vec<Record>)>,
    tab: usize,
    focus: usize,
}

impl Scores {
    pub fn new(mode: &Mode, desk: &Desk) -> Self {
        let archive = desk.keeper.settled();
        let asked_for = |table: &Table| {
            std::ptr::eq(table.mode, mode)
                && table.pace.is_none_or(|pace| pace == desk.settings.pace)
        };
        let tables = Table::all().map(|table| (table, archive.scores(&table)));
        let tables = tables.filter(|(table, records)| !records.is_empty() || asked_for(table));
        let mut tabs: Vec<_> = tables.map(|(table, records)| (Some(table), records)).collect();
        tabs.push((None, archive.recent()));
        let tab =
            tabs.iter().position(|(table, _)| table.as_ref().is_some_and(asked_for)).unwrap_or(0);
        Self { tabs, tab, focus: 0 }
    }
}

impl Page for Scores {
    fn title(&self) -> String {
        "Scores".into()
    }

    fn screen(&self, _: &Desk) -> Screen<'_> {
        let (table, records) = &self.tabs[self.tab];
        let rows = records.iter().enumerate().map(|(index, record)| {
            let (first, score) = match table {
                Some(_) => {
                    (format!("{:>2}.  {}", index + 1, record.name), record.score.to_string())
                }
                None if record.finished => (record.game.clone(), record.score.to_string()),
                None => (record.game.clone(), format!("{} (left)", record.score)),
            };
            Row::new(
                index,
                self.focus,
                first,
                [score, text::date(record.started), record.seed.to_string()],
            )
        });
        Screen::List(List {
            title: "Scores".into(),
            tab: Some(table.map_or("Recent games".into(), |table| table.title())),
            columns: if table.is_some() {
                &["Name", "Score", "Date", "Seed"]
            } else {
                &["Game", "Score", "Date", "Seed"]
            },
            rows: rows.collect(),
            note: if records.is_empty() { "Nothing here yet. Go and play!" } else { "" }.into(),
            buttons: vec![
                Button::new("Back", Command::Back).focused_if(self.focus == records.len()),
            ],
            hints: vec![Hint::new(["←", "→"], "other tables"), Hint::new(["Enter"], "watch")],
        })
    }

    fn key(&mut self, event: KeyEvent, desk: &mut Desk) -> Option<Command> {
        list_key(event, &mut self.focus, self.tabs[self.tab].1.len(), &[Command::Back], desk)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) -> Next {
        match command {
            Command::Turn(step) => {
                (self.tab, self.focus) = (cycled(self.tab, step, self.tabs.len()), 0)
            }
            Command::Row(row) => {
                self.focus = row;
                match desk.keeper.settled().load(&self.tabs[self.tab].1[row].file).map(Reel::new) {
                    Some(Ok(reel)) => return Next::Open(Box::new(Watch::new(reel))),
                    Some(Err(error)) => {
                        // The error quotes the file.
                        let cause = text::printable(&error.to_string(), 200);
                        desk.announce(format!("This replay cannot be shown: {cause}"))
                    }
                    None => desk.announce("This replay is gone"),
                }
            }
            _ => {}
        }
        Next::closing_on(command)
    }
}
