//! `coilfire scores`.

use crate::{clock::OsClock, disk::Disk, failure, output};
use anyhow::Result;
use coilfire_games::{Catalogue, Course};
use coilfire_locale::{columns, padded};
use coilfire_shell::{
    SystemClock,
    store::{Archive, Record, Table},
    text,
};
use serde_json::json;
use std::{io::Write, sync::Arc};

/// Wide letters can make a name longer.
const NAME_WIDTH: usize = 12;

pub fn run(as_json: bool, catalogue: Catalogue) -> Result<()> {
    let archive = Archive::new(Arc::new(Disk::of_player()?), catalogue);
    let tables = Table::all(catalogue).flat_map(|table| archive.scores_by_day(&table, |_| true));
    let tables: Vec<_> = tables.collect();
    archive.take_problems().iter().for_each(|problem| failure::warn(problem));
    let mut output = output::open();
    if as_json {
        let tables: Vec<_> =
            tables.iter().map(|(table, records)| table_json(table, records, &archive)).collect();
        return Ok(writeln!(output, "{}", json!({ "tables": tables }))?);
    }
    if tables.is_empty() {
        writeln!(output, "No scores yet.")?;
    }
    for (table, records) in &tables {
        writeln!(output, "{}", table.title())?;
        let width = records.iter().map(|it| columns(&it.name)).fold(NAME_WIDTH, usize::max);
        for (place, Record { name, score, seed, started, file, .. }) in (1..).zip(records) {
            let date = OsClock::default().local_date(*started);
            let file = text::printable(&archive.store.place(file), usize::MAX);
            let name = padded(name, width);
            writeln!(output, "{place:>3}. {name} {score:>7}  {date}  seed {seed:<6}  {file}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn table_json(table: &Table, records: &[Record], archive: &Archive) -> serde_json::Value {
    let scores = records.iter().map(|record| {
        let Record { name, score, seed, .. } = record;
        let (date, replay) = (text::date(record.started), archive.store.place(&record.file));
        json!({ "name": name, "score": score, "date": date, "seed": seed, "replay": replay })
    });
    let (speed, scores) = (table.choice.map(|choice| choice.id), scores.collect::<Vec<_>>());
    let mode = table.mode;
    let mut json = json!({ "game": mode.game, "mode": mode.id, "speed": speed, "scores": scores });
    if mode.course == Course::Daily {
        json["day"] = json!(table.day.map(|day| day.to_string()));
    }
    json
}
