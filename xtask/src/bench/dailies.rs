//! What three years of daily games cost: time at the start, and room in a browser.

use super::figure::{Figure, sample};
use crate::{
    cargo,
    rig::{Sandbox, Terminal},
};
use anyhow::{Context, Result};
use coilfire_games::{Catalogue, Skill};
use coilfire_session::{Player, Session};
use coilfire_shell::{
    Day,
    store::{Archive, MemoryStore},
};
use std::{
    fs,
    path::Path,
    sync::Arc,
    time::{Duration, SystemTime},
};

const DAYS: u64 = 3 * 365;
const TRIES_A_DAY: u64 = 3;
const LAUNCHES: usize = 31;
/// What browsers give one site, in characters of names and values.
const BROWSER_QUOTA: f64 = 5.2;

/// Returns the mean score. The last day is today.
fn play_years(archive: &Archive) -> Result<f64> {
    let daily = coilfire_games::find("snake")?.mode("daily")?;
    let (now, mut points) = (SystemTime::UNIX_EPOCH.elapsed()?.as_secs(), 0.0);
    for (index, ago) in (0..DAYS * TRIES_A_DAY).rev().map(|index| (index, index / TRIES_A_DAY)) {
        let started = now - ago * 86_400;
        let setup = daily.setup().with_seed(Day::at(started).seed());
        let mut session = Session::new(Catalogue::default(), setup, &[Player::Person])?;
        let mut bot = session.entry.bot(Skill::Normal, 0, index);
        while session.poll() {
            session.set_input(0, bot.input(session.game()));
            session.tick(&mut ());
        }
        let about = session.about_mut();
        about.name = "PLAYER".into();
        about.started = started;
        about.tag = index as u16;
        points += f64::from(session.game().score(0));
        archive.retire(&session.recording());
    }
    Ok(points / (DAYS * TRIES_A_DAY) as f64)
}

fn write_files(store: &MemoryStore, folder: &Path) -> Result<()> {
    for (name, bytes) in store.files().iter() {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// The menu opens at Today, which reads the most.
fn launch_time(sandbox: &Sandbox) -> Result<Duration> {
    fs::create_dir_all(sandbox.home().join("coilfire"))?;
    fs::write(sandbox.home().join("coilfire/last.toml"), "game = 'snake'\nmode = 'daily'\n")?;
    Ok(sample(LAUNCHES, |_| Ok(Terminal::open(sandbox, "")?.first_frame))?[0])
}

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let store = Arc::new(MemoryStore::default());
    let mean_score = play_years(&Archive::new(store.clone(), Catalogue::default()))?;
    let size = |(name, bytes): (&String, &Vec<u8>)| {
        "coilfire/".len() + name.len() + bytes.len().div_ceil(3) * 4
    };
    let characters = store.files().iter().map(size).sum::<usize>() as f64 / 1e6;

    let before = launch_time(sandbox)?;
    write_files(&store, &sandbox.home().join("coilfire"))?;
    let added = launch_time(sandbox)?.saturating_sub(before);
    // For the page's benchmark.
    let copy = cargo::workspace().join("target/dailies");
    fs::remove_dir_all(&copy).ok();
    write_files(&store, &copy)?;
    Ok(vec![
        Figure::millis("Added to the start by three years of dailies, three tries a day", added)
            .at_most(10.0),
        Figure::new("Their room in a browser", characters, "million characters")
            .at_most(BROWSER_QUOTA),
        Figure::new("Their mean score", mean_score, "points"),
    ])
}
