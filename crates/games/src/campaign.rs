//! What a campaign adds to its levels: medal times, and an ending.

use coilfire_locale::t;
use std::time::Duration;

/// A level's prize for speed. A better one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The least first.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Its name for people.
    pub fn label(self) -> &'static str {
        [t!("medal-bronze"), t!("medal-silver"), t!("medal-gold")][self as usize]
    }

    /// Its time, in percent of gold's.
    fn percent(self) -> u64 {
        [180, 130, 100][self as usize]
    }
}

/// A campaign's medal times and ending.
#[derive(Debug)]
pub struct Campaign {
    /// A line for each level, in tenths of a second. `cargo xtask medals` writes it.
    pub(crate) gold_times: &'static str,
    /// The headline of its ending.
    pub ending: &'static str,
    /// A few sentences under that.
    pub story: &'static str,
}

impl Campaign {
    /// The time that earns a medal on a level, from 1. It is a whole number of tenths.
    pub fn time_for(&self, medal: Medal, level: u32) -> Option<Duration> {
        let gold: u64 =
            self.gold_times.lines().nth(level.checked_sub(1)? as usize)?.parse().ok()?;
        Some(Duration::from_millis(gold * medal.percent() / 100 * 100))
    }

    /// The best medal that a time earns. Only the tenths that the clock shows count.
    pub fn medal_for(&self, time: Duration, level: u32) -> Option<Medal> {
        let meets = |limit: Duration| time.as_millis() / 100 <= limit.as_millis() / 100;
        Medal::ALL.into_iter().rfind(|&medal| self.time_for(medal, level).is_some_and(meets))
    }
}

#[test]
fn a_time_that_shows_as_the_limit_earns_the_medal() {
    let campaign = Campaign { gold_times: "100\n205\n", ending: "", story: "" };
    let medal = |ms| campaign.medal_for(Duration::from_millis(ms), 2);
    let medals = [20_599, 20_600, 26_699, 26_700, 36_999, 37_000].map(medal);
    let [bronze, silver, gold] = Medal::ALL.map(Some);
    assert_eq!(medals, [gold, silver, silver, bronze, bronze, None]);
    assert_eq!(campaign.medal_for(Duration::ZERO, 3), None);
}
