//! Who came where in one game.

use coilfire_core::{Playable, Standing, Status};

/// Each seat's place, from 1. Equals share the better place, and all who forfeited share the last.
pub fn places(game: &dyn Playable, has_forfeited: &[bool]) -> Vec<usize> {
    let seats = has_forfeited.len();
    let standings: Vec<_> = (0..seats).map(|seat| game.standing(seat)).collect();
    let firsts = match game.winner() {
        _ if !game.has_rivals() => vec![true; seats],
        Some(winner) => (0..seats).map(|seat| seat == winner).collect(),
        None if game.status() == Status::Playing => vec![false; seats],
        None => those_who_drew(&standings),
    };
    let merit = |seat: usize| match firsts[seat] {
        true => (true, Standing::default()),
        false => (false, standings[seat]),
    };
    rank(&(0..seats).map(|seat| (!has_forfeited[seat]).then(|| merit(seat))).collect::<Vec<_>>())
}

/// The rules have called it a draw, so the lesser figures of a standing must not pick a winner.
fn those_who_drew(standings: &[Standing]) -> Vec<bool> {
    let best = standings.iter().map(|standing| standing[0]).max();
    let level: Vec<_> = standings.iter().map(|standing| Some(standing[0]) == best).collect();
    if level.iter().filter(|&&it| it).count() > 1 { level } else { vec![true; standings.len()] }
}

/// Places by merit, the greatest first. None stands for a forfeit.
pub fn rank<T: Ord>(merits: &[Option<T>]) -> Vec<usize> {
    let place = |own: &Option<T>| match own {
        Some(_) => 1 + merits.iter().filter(|&other| other > own).count(),
        None => merits.len(),
    };
    merits.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_the_better_place_and_forfeits_the_last() {
        assert_eq!(rank(&[Some(1), None, Some(5), Some(5), None]), [3, 5, 1, 1, 5]);
        assert_eq!(rank::<u32>(&[None, None]), [2, 2]);
    }

    #[test]
    fn a_draw_is_between_those_who_are_level_on_the_first_figure() {
        assert_eq!(those_who_drew(&[[4, 0, 9], [1, 1, 1], [4, 1, 0]]), [true, false, true]);
        assert_eq!(those_who_drew(&[[4, 0, 0], [1, 0, 0]]), [true, true]);
    }
}
