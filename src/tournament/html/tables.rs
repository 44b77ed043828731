//! The report's tables and lists.

use super::escape;
use crate::tournament::{
    folder::replay_name,
    results::{Game, Results, Standing, Tally},
};
use std::{cmp::Reverse, fmt::Display};

/// A table that scrolls sideways by itself, on a screen that is too narrow for it.
fn table(class: &str, head: &[String], rows: impl Iterator<Item = String>) -> String {
    let head: String =
        head.iter().map(|it| format!(r#"<th scope="col">{}</th>"#, escape(it))).collect();
    let rows: String = rows.map(|row| format!("<tr>{row}</tr>\n")).collect();
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"{class}\">\n\
         <thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>"
    )
}

fn cell(value: impl Display) -> String {
    format!("<td>{}</td>", escape(&value.to_string()))
}

fn row_head(results: &Results, standing: &Standing) -> String {
    let (rank, name) = (results.rank(standing), escape(standing.name));
    format!(r#"<th scope="row"><span class="rank">{rank}</span> {name}</th>"#)
}

pub fn standings(results: &Results) -> String {
    let head =
        ["Bot", "Rating", "95% interval", "Wins", "Draws", "Losses", "Forfeits", "Mean score"];
    let rows = results.standings.iter().map(|standing| {
        let Standing { rating, low, high, tally, forfeits, mean_score, .. } = standing;
        let counts = [tally.wins, tally.draws, tally.losses, *forfeits].map(cell).concat();
        let name = row_head(results, standing);
        format!(
            "{name}<td><b>{rating}</b></td><td>{low} to {high}</td>{counts}<td>{mean_score:.1}</td>"
        )
    });
    table("standings", &head.map(String::from), rows)
}

/// A whole section, since a tournament of duels has none.
pub fn placings(results: &Results) -> String {
    let places = results.schedule.games_per_round();
    if places <= 2 {
        return String::new();
    }
    let mut head = vec!["Bot".into(), "Mean place".into()];
    head.extend((1..=places).map(ordinal));
    let rows = results.standings.iter().map(|standing| {
        let counts: String = standing.places.iter().map(cell).collect();
        format!("{}<td><b>{:.2}</b></td>{counts}", row_head(results, standing), standing.mean_place)
    });
    format!("<section>\n<h2>Placings</h2>\n{}\n</section>", table("placings", &head, rows))
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 10, number / 10) {
        (_, 1) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        _ => "rd",
    };
    format!("{number}{ending}")
}

pub fn cross_table(results: &Results) -> String {
    let names = || results.standings.iter().map(|standing| standing.name);
    let head: Vec<_> = ["Bot"].into_iter().chain(names()).map(String::from).collect();
    let rows = results.standings.iter().map(|standing| {
        let cell = |rival| standing.against.get(rival).map_or("<td>·</td>".into(), tinted);
        row_head(results, standing) + &names().map(cell).collect::<String>()
    });
    table("cross", &head, rows)
}

/// The more one-sided, the stronger its colour.
fn tinted(tally: &Tally) -> String {
    let class = if tally.wins > tally.losses { "ahead" } else { "behind" };
    let lead = tally.wins.abs_diff(tally.losses) as f64 / tally.games() as f64;
    format!(r#"<td class="{class}" style="--lead:{lead:.2}">{tally}</td>"#)
}

pub fn causes(results: &Results) -> String {
    let mut cards = String::new();
    for Standing { name, causes, tally, .. } in &results.standings {
        let mut causes: Vec<_> = causes.iter().collect();
        causes.sort_by_key(|&(_, count)| Reverse(count));
        let item = |&(cause, &count): &(&String, &usize)| {
            let (cause, share) = (escape(cause), 100 * count / tally.losses.max(1));
            format!(r#"<li style="--share:{share}%"><span>{cause}</span> <b>{count}</b></li>"#)
        };
        let list = match causes.iter().map(item).collect::<String>() {
            items if items.is_empty() => "<p>Never lost.</p>".into(),
            items => format!("<ul>{items}</ul>"),
        };
        cards += &format!("<article><h3>{}</h3>{list}</article>\n", escape(name));
    }
    format!("<div class=\"cards\">\n{cards}</div>")
}

pub fn games(results: &Results) -> String {
    let head = ["Replay", "Result", "Ticks", "Seed"].map(String::from);
    let rows = results.games.iter().enumerate().map(|(number, game)| {
        let link = format!(r#"<a href="{}">{:04}</a>"#, replay_name(number), number + 1);
        format!(
            "<td>{link}</td><td>{}</td>{}{}",
            finishers(game),
            cell(game.ticks),
            cell(game.seed)
        )
    });
    table("games", &head, rows)
}

/// A line for each seat, the best first.
fn finishers(game: &Game) -> String {
    let mut seats: Vec<_> = (0..game.names.len()).collect();
    seats.sort_by_key(|&seat| game.places[seat]);
    let line = |&seat: &usize| {
        let (place, name, score) = (game.places[seat], escape(game.names[seat]), game.scores[seat]);
        let cause = game.causes[seat].iter().map(|cause| format!(", {}", escape(cause)));
        let cause: String = cause.collect();
        format!(
            r#"<div><span class="rank">{place}</span> <b>{name}</b> <small>score {score}{cause}</small></div>"#
        )
    };
    seats.iter().map(line).collect()
}
