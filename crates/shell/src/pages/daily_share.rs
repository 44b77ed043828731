//! A day's official try as a few lines to paste.

use super::{Outcome, Purpose, Transition};
use crate::{Day, Loader, Shared, context::Context, link, store::Table};
use coilfire_games::Mode;
use coilfire_locale::{t, translate};
use coilfire_scene::clock;

const PICTURE_ROWS: u64 = 3;

/// The try is first played through, for its time and its picture.
pub fn begin(mode: &Mode, day: Day, context: &Context) -> Outcome {
    let game = context.io.flush().official(mode, day).ok_or(t!("calendar-that-day-has-no"))?;
    Ok(Transition::Load(game.into(), Purpose::Share))
}

pub fn send(Loader { session, scores, .. }: &Loader, context: &mut Context) {
    let (mode, game, seed) = (session.mode, session.game(), session.log().setup.seed);
    let Some(Table { day: Some(day), choice, .. }) = Table::of(session.log(), context.catalogue)
    else {
        return context.announce(t!("calendar-that-game-is-no"));
    };
    let choice = choice.filter(|choice| choice.value.is_some());
    let choice =
        choice.map_or(String::new(), |choice| format!(", {}", translate(choice.table_label)));
    let streak = t!("count-days", count = context.io.flush().played_days(mode).streak(day));
    let board = link::fragment(&Shared::Setup(mode.setup().with_seed(seed)), context.catalogue);
    let way_in = match context.page_address().zip(board.ok()) {
        Some((address, board)) => format!("{address}#{board}"),
        None => format!("coilfire play {} --mode {} --seed {seed}", mode.game, mode.id),
    };
    let lines = [
        format!("Coilfire {} {} {day}", translate(session.entry.title), translate(mode.title)),
        t!(
            "calendar-points-in-streak",
            score = game.score(0),
            time = clock(game.time()),
            choice,
            streak
        ),
        picture(scores),
        way_in,
    ];
    context.share_text(t!("calendar-your-result"), &lines.join("\n"));
}

/// A bar for each part of the game, as high as the points that were made in it.
fn picture(scores: &[u32]) -> String {
    let before = [0].iter().chain(scores);
    let gains: Vec<_> =
        scores.iter().zip(before).map(|(to, &from)| to.saturating_sub(from)).collect();
    let most = gains.iter().copied().max().unwrap_or(0).max(1);
    let row = |height: u64| -> String {
        let is_filled =
            |gain: u32| (u64::from(gain) * PICTURE_ROWS).div_ceil(most.into()) >= height;
        gains.iter().map(|&gain| if is_filled(gain) { '🟩' } else { '⬛' }).collect()
    };
    (1..=PICTURE_ROWS).rev().map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_picture_shows_when_the_points_were_made() {
    assert_eq!(picture(&[10, 10, 70, 100]), "⬛⬛🟩⬛\n⬛⬛🟩🟩\n🟩⬛🟩🟩");
}
