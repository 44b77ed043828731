//! One level's name, picture and game.

use crate::{
    context::Context,
    loader::new_view,
    pages::editor::preview,
    store::{DraftFile, LevelFile, Progress},
    text,
};
use coilfire_core::{Setup, level::LevelText};
use coilfire_games::{Medal, Mode};
use coilfire_locale::{t, translate};
use coilfire_scene::{Sketch, stopwatch};
use coilfire_session::Session;

pub struct Tile {
    pub title: String,
    pub caption: String,
    pub medal: Option<Medal>,
    /// Its medal times, or what unlocks it.
    pub details: String,
    pub sketch: Option<Sketch>,
    /// The game to play, or why there is none.
    pub setup: Result<Setup, String>,
    /// It opens in the editor.
    pub is_unfinished: bool,
    /// The text that it shows, if it is of a file that can be read.
    pub text: Option<String>,
}

fn sketch(setup: &Setup, context: &Context) -> Option<Sketch> {
    let session = Session::new(context.catalogue, setup.clone(), &[]).ok()?;
    Some(new_view(&session).of(session.game()).sketch())
}

pub fn built_in_tile(mode: &Mode, level: u32, progress: &Progress, context: &Context) -> Tile {
    let text = LevelText::parse(mode.levels[level as usize - 1]);
    let title = format!("{level}. {}", translate(&text.map(|text| text.name).unwrap_or_default()));
    let setup = mode.time_trial(level);
    let medal = progress.medal(mode, level);
    let sketch = sketch(&setup, context);
    let (caption, setup) = match progress.best(level) {
        Some(best) => (
            format!(
                "{} {}",
                medal.map_or(t!("levels-cleared"), Medal::label),
                stopwatch(best.time)
            ),
            Ok(setup),
        ),
        None if progress.has_cleared(level) => (t!("levels-cleared-by-two").into(), Ok(setup)),
        None if progress.has_reached(level) => (t!("levels-not-cleared-yet").into(), Ok(setup)),
        None => {
            (t!("levels-locked").into(), Err(t!("levels-clear-level-to-open", level = level - 1)))
        }
    };
    let target = |medal: Medal| {
        Some(format!("{} {}", medal.label(), stopwatch(mode.campaign?.time_for(medal, level)?)))
    };
    let mut details: Vec<_> = Medal::ALL.into_iter().rev().filter_map(target).collect();
    details
        .extend(progress.best(level).map(|best| t!("levels-your-best-score", score = best.score)));
    let details = setup.as_ref().map_or_else(String::clone, |_| details.join(" · "));
    Tile { title, caption, medal, details, sketch, setup, is_unfinished: false, text: None }
}

fn title(name: &str, file: &LevelFile) -> String {
    if name.is_empty() { file.short_name() } else { text::printable(name, usize::MAX) }
}

/// A level that is not played, for the reason in `note`.
fn unfinished_tile(
    file: &LevelFile,
    text: Option<String>,
    caption: &str,
    note: String,
    context: &Context,
) -> Tile {
    let (name, sketch) = text.as_ref().and_then(|text| preview(text, context.catalogue)).unzip();
    Tile {
        title: title(&name.unwrap_or_default(), file),
        caption: if sketch.is_some() { caption } else { t!("levels-it-has-fault") }.into(),
        is_unfinished: sketch.is_some(),
        medal: None,
        details: String::new(),
        sketch,
        setup: Err(note),
        text,
    }
}

pub fn own_tile(file: &LevelFile, context: &Context) -> Tile {
    let read = file.read();
    let level = read.clone().and_then(|text| {
        let level = context.catalogue.read_level(&text.unwrap_or_default());
        level.map_err(|problems| problems[0].to_string())
    });
    let (caption, text) = (file.short_name(), read.ok().flatten());
    match level {
        Ok(level) => {
            let (title, setup) = (title(level.name(), file), level.setup(None));
            let sketch = sketch(&setup, context);
            let (setup, details) = (Ok(setup), String::new());
            Tile { title, caption, medal: None, details, sketch, setup, is_unfinished: false, text }
        }
        Err(fault) => unfinished_tile(
            file,
            text,
            t!("levels-unfinished"),
            format!("{caption}, {fault}"),
            context,
        ),
    }
}

pub fn draft_tile(DraftFile { file, .. }: &DraftFile, context: &Context) -> Tile {
    let note = t!("levels-this-work-was-never").into();
    unfinished_tile(file, file.read().ok().flatten(), t!("levels-unsaved-draft"), note, context)
}
