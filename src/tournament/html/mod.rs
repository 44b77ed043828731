//! A tournament's results, as one page that needs no script and no other file.

mod chart;
mod tables;

use super::results::Results;
use coilfire_games::{Entry, Mode};

const STYLE: &str = include_str!("style.css");
/// Even if some text were not escaped, it could run and fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// A longer list of games is folded away.
const MAX_OPEN_GAMES: usize = 60;

pub fn report(results: &Results, entry: &Entry, mode: &Mode) -> String {
    let title = escape(&format!("{}: {}", entry.title, mode.title));
    let (summary, seed) = (escape(&results.summary().join(" ")), results.seed);
    let (headline, chart) = (escape(&headline(results)), chart::ratings(results));
    let [standings, placings, cross_table, causes, games] =
        [tables::standings, tables::placings, tables::cross_table, tables::causes, tables::games]
            .map(|table| table(results));
    let (count, open) = (results.games.len(), results.games.len() <= MAX_OPEN_GAMES);
    let open = if open { " open" } else { "" };
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title} tournament</title>
<style>
{STYLE}</style>
</head>
<body>
<header>
<p class="kicker">Coilfire tournament</p>
<h1>{title}</h1>
<p class="headline">{headline}</p>
<p>{summary} The seed was <code>{seed}</code>.</p>
</header>
<main>
<section>
<h2>Ratings</h2>
<p>A dot is a rating, and its bar is the 95% interval. The mean is 1500. A bot that is 200 points
ahead wins about three games in four.</p>
{chart}
</section>
<section>
<h2>Standings</h2>
<p>A win is first place alone, and a draw is first place shared.</p>
{standings}
</section>
{placings}
<section>
<h2>Cross-table</h2>
<p>How often the bot of each row came ahead of, level with and behind the bot of each column.</p>
{cross_table}
</section>
<section>
<h2>Why they lost</h2>
<p>In a game of several rounds, the cause is that of the last.</p>
{causes}
</section>
<section>
<h2>Games</h2>
<p>Watch one with <code>coilfire replay games/0001.replay</code>.</p>
<details{open}><summary>All {count} games</summary>
{games}
</details>
</section>
</main>
</body>
</html>
"#
    )
}

fn headline(results: &Results) -> String {
    let [first, second] = [0, 1].map(|rank| &results.standings[rank]);
    if first.rating == second.rating {
        format!("{} and {} are level at the top.", first.name, second.name)
    } else if first.low > second.high {
        format!("{} comes first, well clear of {}.", first.name, second.name)
    } else {
        format!("{} comes first, but its interval overlaps that of {}.", first.name, second.name)
    }
}

/// Text as it must be written in an element or in a quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
