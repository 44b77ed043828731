//! A tournament's results, as tables for a terminal.

use super::{
    folder::REPORT,
    results::{Results, Standing},
};
use coilfire_shell::text::printable;

/// A wider cross-table would wrap.
const MAX_CROSS_TABLE_BOTS: usize = 12;
const MAX_PATH_LENGTH: usize = 1000;

pub fn report(results: &Results) -> String {
    let mut text = standings(results) + "\n";
    if results.standings.len() <= MAX_CROSS_TABLE_BOTS {
        text += "How often each row came ahead of, level with and behind each column:\n";
        text += &cross_table(results);
    } else {
        text += "The cross-table is too wide for here. --json and --out have it.\n";
    }
    let Results { game, mode, seed, .. } = results;
    text += &format!("\n{game} {mode}, {}\n", results.summary().join("\n"));
    text += &format!("The seed was {seed}.\n");
    if let Some(folder) = results.out {
        let path = printable(&folder.join(REPORT).display().to_string(), MAX_PATH_LENGTH);
        text += &format!("The report is {path}\n");
    }
    text
}

fn standings(results: &Results) -> String {
    let has_placings = results.schedule.games_per_round() > 2;
    let has_scores = !results.schedule.has_rivals;
    let mut head = vec!["", "bot", "rating", "95% interval", "wins", "draws", "losses", "forfeits"];
    head.extend(has_placings.then_some("mean place"));
    head.extend(has_scores.then_some("mean score"));
    let mut rows = vec![head.into_iter().map(String::from).collect()];
    for standing in &results.standings {
        let Standing { name, rating, low, high, tally, forfeits, .. } = standing;
        let mut row = vec![results.rank(standing).to_string(), name.to_string()];
        row.extend([rating.to_string(), format!("{low} to {high}")]);
        row.extend([tally.wins, tally.draws, tally.losses, *forfeits].map(|it| it.to_string()));
        row.extend(has_placings.then(|| format!("{:.2}", standing.mean_place)));
        row.extend(has_scores.then(|| format!("{:.1}", standing.mean_score)));
        rows.push(row);
    }
    aligned(&rows, 1)
}

fn cross_table(results: &Results) -> String {
    let names = || results.standings.iter().map(|standing| standing.name);
    let mut rows = vec![[""].into_iter().chain(names()).map(String::from).collect()];
    for standing in &results.standings {
        let cell = |rival| standing.against.get(rival).map_or(".".into(), ToString::to_string);
        rows.push([standing.name.into()].into_iter().chain(names().map(cell)).collect());
    }
    aligned(&rows, 0)
}

/// The column of names is flush left, and the others flush right.
fn aligned(rows: &[Vec<String>], names: usize) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let mut text = String::new();
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let width = width(column).unwrap_or(0);
            if column == names { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        text += &(cells.collect::<Vec<_>>().join("  ") + "\n");
    }
    text
}
