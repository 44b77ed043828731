//! The lines under a replay's board: who has each seat, what bots say, and who has forfeited.

use crate::text::printable;
use coilfire_locale::{columns, t, translate};
use coilfire_replay::{MAX_REMARK_LENGTH, Remark};
use coilfire_session::Session;
use std::time::Duration;

/// The longest name of a bot.
pub const MAX_BOT_NAME_LENGTH: usize = 32;
/// One tick is too short to read a note in.
const NOTE_TIME: Duration = Duration::from_secs(2);
/// Silent seats share a line of about this many characters.
const LINE_LENGTH: usize = 76;

/// A replay has the same number of lines at every tick, so that its board stays put.
pub struct Captions {
    /// The names of the seats that never have a remark.
    roster: Vec<String>,
    /// Each other seat, with its name.
    speakers: Vec<(usize, String)>,
}

impl Captions {
    pub fn new(session: &Session) -> Self {
        let about = &session.log().about;
        let (mut roster, mut speakers) = (Vec::<String>::new(), Vec::new());
        for seat in 0..session.players().len() {
            let name = about.names.get(seat).and_then(Option::as_deref);
            let piece = translate(session.entry.presentation.player_name(seat));
            let label = match name.map(|name| printable(name, MAX_BOT_NAME_LENGTH)) {
                Some(name) if session.players().len() == 1 => name,
                Some(name) => format!("{name} ({piece})"),
                None => piece.into(),
            };
            if about.notes.iter().chain(&about.forfeits).any(|remark| remark.seat == seat) {
                speakers.push((seat, label));
            } else if name.is_some() {
                match roster.last_mut() {
                    Some(line) if columns(line) + columns(&label) < LINE_LENGTH => {
                        line.extend([" · ", &label])
                    }
                    _ => roster.push(label),
                }
            }
        }
        Self { roster, speakers }
    }

    /// At the session's present tick. A line may be empty.
    pub fn lines(&self, session: &Session) -> Vec<String> {
        let mut lines = self.roster.clone();
        for (seat, label) in &self.speakers {
            lines.push(remark_of(session, *seat, label).unwrap_or_else(|| label.clone()));
        }
        if let Some(ruling) = &session.log().about.ruling {
            let is_at_end = session.game().ticks() == session.log().inputs.ticks();
            lines.push(printable(if is_at_end { ruling } else { "" }, MAX_REMARK_LENGTH));
        }
        lines
    }
}

fn remark_of(session: &Session, seat: usize, name: &str) -> Option<String> {
    let (about, now) = (&session.log().about, session.game().ticks());
    let text = |remark: &Remark| printable(&remark.text, MAX_REMARK_LENGTH);
    if let Some(forfeit) = about.forfeits.iter().find(|it| it.seat == seat && it.tick <= now) {
        return Some(t!("viewer-forfeited", name, tick = forfeit.tick, cause = text(forfeit)));
    }
    let oldest =
        now.saturating_sub(NOTE_TIME.div_duration_f32(session.game().tick_length()) as u64);
    let so_far = &about.notes[..about.notes.partition_point(|note| note.tick <= now)];
    let mut recent = so_far.iter().rev().take_while(|note| note.tick >= oldest);
    let note = recent.find(|note| note.seat == seat)?;
    let (tick, note) = (note.tick, t!("labelled", label = name, text = text(note)));
    Some(if tick == now { note } else { t!("viewer-earlier-note", note, tick) })
}
