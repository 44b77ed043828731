//! The daily boards of earlier days, a month at a time.

use super::{Outcome, Page, Transition, game::GamePage, scores::ScoresPage};
use crate::{
    Command, Day, Key, KeyEvent, Screen, Stroke,
    context::Context,
    screen::{Button, Calendar, CalendarDay, Hint},
    sounds,
    store::Table,
};
use coilfire_locale::t;
use std::collections::{BTreeMap, BTreeSet};

fn all_buttons() -> [(&'static str, Command); 3] {
    [(t!("back"), Command::Back), (t!("play"), Command::Play), (t!("scores"), Command::Scores)]
}

pub struct CalendarPage {
    table: Table,
    day: Day,
    /// Of the month on show.
    best_scores: BTreeMap<Day, u32>,
    official: BTreeSet<Day>,
}

impl CalendarPage {
    pub fn new(table: Table, context: &Context) -> Self {
        let official = context.io.flush().played_days(table.mode).0;
        let mut page = Self { table, day: context.today(), best_scores: BTreeMap::new(), official };
        page.read_month(context);
        page
    }

    fn read_month(&mut self, context: &Context) {
        let month = self.day.month();
        let is_in_month = |day: Option<Day>| day.is_some_and(|day| month.contains(&day));
        let tables = context.io.flush().scores_by_day(&self.table, is_in_month).into_iter();
        let best =
            |(table, records): (Table, Vec<_>)| Some((table.day?, records.into_iter().next()?));
        self.best_scores =
            tables.filter_map(best).map(|(day, record)| (day, record.score)).collect();
    }

    /// No day is open before it has come.
    fn go_to(&mut self, day: Day, context: &Context) {
        let day = day.min(context.today()).max(Day::at(0));
        if !std::mem::replace(&mut self.day, day).month().contains(&day) {
            self.read_month(context);
        }
    }
}

impl Page for CalendarPage {
    fn title(&self) -> String {
        t!("calendar").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let (month, today) = (self.day.month(), context.today());
        let days = month.iter().enumerate().map(|(index, day)| CalendarDay {
            button: Button::new(day.number().to_string(), Command::Row(index))
                .focused_if(*day == self.day),
            score: self.best_scores.get(day).copied(),
            is_official: self.official.contains(day),
            is_open: *day <= today,
        });
        let note = match self.day {
            day if self.official.contains(&day) => t!("calendar-played-on-day"),
            day if day == today => t!("calendar-today-first-try-is"),
            _ => t!("calendar-earlier-day-does-not"),
        };
        Screen::Calendar(Calendar {
            month: self.day.month_title(),
            first_column: month[0].weekday(),
            days: days.collect(),
            note: t!("calendar-note", day = self.day.title(), note),
            buttons: Button::row(&all_buttons(), None),
            hints: vec![
                Hint::new([Key::Enter], t!("hint-play")),
                Hint::new(["S"], t!("hint-scores")),
            ],
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let step = match event.meaning {
            Key::Left => -1,
            Key::Right => 1,
            Key::Up => -7,
            Key::Down => 7,
            _ if event.stroke != Stroke::Press => return None,
            Key::Enter | Key::Space => return Some(Command::Play),
            Key::Char('s') => return Some(Command::Scores),
            Key::Escape => return Some(Command::Back),
            _ => return None,
        };
        self.go_to(self.day.plus(step), context);
        context.cues.push(sounds::MOVE.cue());
        None
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let month = self.day.month();
        match command {
            Command::Turn(..0) => self.go_to(month[0].plus(-1), context),
            Command::Turn(_) => self.go_to(month[0].plus(month.len() as i64), context),
            // As with the levels, the first click only chooses.
            Command::Row(index) if month[index] != self.day => self.go_to(month[index], context),
            Command::Row(_) | Command::Play => {
                let setup = self.table.mode.setup().with_seed(self.day.seed());
                return Transition::switch(GamePage::for_board(setup, context)?);
            }
            Command::Scores => {
                return Transition::push(ScoresPage::new(
                    self.table.for_seed(self.day.seed()),
                    context,
                ));
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }
}
