//! The days of the daily board, which go by UTC.

use coilfire_locale::t;
use std::{fmt, str::FromStr};
use time::{Date, Duration, Month};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The day of a time in seconds since 1970.
    pub fn at(seconds: u64) -> Self {
        Self(crate::text::utc(seconds).date())
    }

    /// The day whose board has this seed, if the seed is a date.
    pub fn of_seed(seed: u64) -> Option<Self> {
        let year = i32::try_from(seed / 10_000).ok().filter(|&year| year >= 1970)?;
        let month = Month::try_from((seed / 100 % 100) as u8).ok()?;
        Date::from_calendar_date(year, month, (seed % 100) as u8).ok().map(Self)
    }

    /// The seed that everyone shares on it: `YYYYMMDD`.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u64 * 10_000 + month as u64 * 100 + u64::from(day)
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(Duration::days(days)))
    }

    /// Its day of the month, from 1.
    pub fn number(self) -> usize {
        self.0.day().into()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The days of its month.
    pub fn month(self) -> Vec<Self> {
        let first = self.plus(1 - self.number() as i64);
        (0..self.0.month().length(self.0.year())).map(|days| first.plus(days.into())).collect()
    }

    /// Such as `December 2026`.
    pub fn month_title(self) -> String {
        t!("date-month-and-year", month = self.month_name(), year = self.0.year())
    }

    /// Such as `Thursday 24 December`.
    pub fn title(self) -> String {
        let weekday = t!("date-weekday", weekday = self.weekday() + 1);
        t!("date-day", weekday, day = self.0.day(), month = self.month_name())
    }

    fn month_name(self) -> String {
        t!("date-month", month = self.0.month() as u8)
    }
}

/// As `2026-12-31`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.replace('-', "").parse().ok().and_then(Self::of_seed).ok_or(())
    }
}

#[test]
fn only_a_real_date_is_a_day() {
    let day = Day::of_seed(20280229).unwrap();
    assert_eq!((day.plus(1).seed(), day.month().len()), (20280301, 29));
    assert_eq!(day.to_string().parse(), Ok(day));
    assert_eq!([7, 20270229, 20261301, 19691231, u64::MAX].map(Day::of_seed), [None; 5]);
}
