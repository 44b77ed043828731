//! The arcade's own trophies, and what all trophies unlock.

use coilfire_games::{Catalogue, Trophy};
use coilfire_locale::{t, translate};

const fn trophy(id: &'static str, title: &'static str, about: &'static str) -> Trophy {
    Trophy { id, title, about }
}

pub static FIRST_GOLD: Trophy = trophy("first-gold", "First gold", "Earn a gold medal.");
pub static GOLD_RUSH: Trophy = trophy("gold-rush", "Gold rush", "Earn ten golds in one campaign.");
pub static FULL_CABINET: Trophy =
    trophy("full-cabinet", "Full cabinet", "Earn a medal on a whole campaign.");
pub static HAT_TRICK: Trophy =
    trophy("hat-trick", "Hat trick", "Play the daily three days in a row.");
pub static FULL_WEEK: Trophy =
    trophy("full-week", "Full week", "Play the daily seven days in a row.");
pub static EXORCIST: Trophy = trophy("exorcist", "Exorcist", "Beat your own ghost.");
pub static LAST_WORD: Trophy = trophy("last-word", "The last word", "Win a challenge.");

pub fn all_trophies(catalogue: Catalogue) -> Vec<&'static Trophy> {
    let rewards = catalogue.games().iter().filter_map(|game| game.rewards);
    let own =
        [&FIRST_GOLD, &GOLD_RUSH, &FULL_CABINET, &HAT_TRICK, &FULL_WEEK, &EXORCIST, &LAST_WORD];
    rewards.flat_map(|rewards| (rewards.trophies)()).chain(own).collect()
}

/// A look that so many trophies unlock.
#[derive(Debug, PartialEq, Eq)]
pub struct Look {
    pub id: &'static str,
    pub label: &'static str,
    pub trophies: usize,
}

/// In the order of `FrameParams::skin`.
pub static SKINS: &[Look] = &[
    Look { id: "classic", label: "Classic", trophies: 0 },
    Look { id: "ember", label: "Ember", trophies: 3 },
    Look { id: "frost", label: "Frost", trophies: 10 },
    Look { id: "pearl", label: "Pearl", trophies: 18 },
];

pub static THEMES: &[Look] = &[
    Look { id: "color", label: "Colour", trophies: 0 },
    Look { id: "lcd", label: "Green LCD", trophies: 6 },
];

/// The first look that takes this many trophies or more, as `the Ember skin`, and what it takes.
pub fn next_unlock(trophies: usize) -> Option<(String, usize)> {
    let looks = SKINS.iter().map(|it| (it, true)).chain(THEMES.iter().map(|it| (it, false)));
    let (look, is_skin) = looks
        .filter(|(look, _)| look.trophies >= trophies)
        .min_by_key(|(look, _)| look.trophies)?;
    let name = translate(look.label);
    let title = if is_skin { t!("trophies-skin", name) } else { t!("trophies-theme", name) };
    Some((title, look.trophies))
}
