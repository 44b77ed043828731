//! A session in every mode: restarts, rewinds, recordings and forfeits.

use coilfire_core::{Game, Input};
use coilfire_games::{Catalogue, GAMES, Mode, Skill};
use coilfire_session::{Forfeit, InputSource, Player, Session};
use std::{sync::Arc, task::Poll};

const COMPUTERS: [Player; 4] = [const { Player::Computer(Skill::Easy) }; 4];

fn modes() -> impl Iterator<Item = &'static Mode> {
    GAMES.iter().flat_map(|game| game.modes)
}

fn start(mode: &Mode, seed: u64, players: &[Player]) -> Session {
    Session::new(Catalogue::default(), mode.setup().with_seed(seed), players).unwrap()
}

/// The hash after each of up to so many ticks.
fn play(session: &mut Session, ticks: usize) -> Vec<u64> {
    (0..ticks).map_while(|_| session.tick(&mut ()).map(|_| session.game().hash())).collect()
}

#[test]
fn a_restart_gives_the_game_and_the_recording_of_a_new_session() {
    for mode in modes() {
        let (mut used, mut fresh) = (start(mode, 1, &[]), start(mode, 2, &COMPUTERS));
        play(&mut used, 50);
        used.restart(2, &COMPUTERS);
        assert_eq!(play(&mut used, 100), play(&mut fresh, 100), "{}", mode.id);
        assert_eq!(used.recording(), fresh.recording());
    }
}

#[test]
fn after_a_rewind_the_log_is_played_again_and_then_the_seats_go_on() {
    for mode in modes() {
        let expected = play(&mut start(mode, 3, &COMPUTERS), 60);
        let mut session = start(mode, 3, &COMPUTERS);
        let mut hashes = play(&mut session, 10);
        let (snapshot, recording) = (session.game().snapshot(), session.recording());
        play(&mut session, 12);
        session.restore(&*snapshot);
        assert_eq!(session.recording(), recording);
        hashes.extend(play(&mut session, 50));
        assert_eq!(hashes, expected, "{}", mode.id);
        assert!(Session::verify(Catalogue::default(), session.recording()).is_ok());
    }
}

#[test]
fn a_session_without_a_log_plays_the_same_and_keeps_no_inputs() {
    let mode = GAMES[0].default_mode();
    let mut session = start(mode, 4, &COMPUTERS);
    session.keeps_log = false;
    assert_eq!(play(&mut session, 40), play(&mut start(mode, 4, &COMPUTERS), 40));
    assert_eq!(session.log().inputs.ticks(), 0);
}

/// Answers once, on being asked twice, and then gives up.
struct Quitter(u32);

impl InputSource for Quitter {
    fn poll(&mut self, _: &dyn Game) -> Poll<Result<Input, Forfeit>> {
        self.0 += 1;
        match self.0 {
            1 => Poll::Pending,
            2 => Poll::Ready(Ok(Input::NONE)),
            _ => Poll::Ready(Err("enough".into())),
        }
    }
}

#[test]
fn a_tick_waits_for_every_seat_and_two_can_forfeit_together() {
    let quitter = Player::External(Arc::new(|_| Box::new(Quitter(0))));
    let mut session = start(GAMES[0].mode("duel").unwrap(), 1, &[quitter.clone(), quitter]);
    let played = [(); 4].map(|()| session.tick(&mut ()).is_some());
    assert_eq!(played, [false, true, false, false]);
    assert_eq!([0, 1].map(|seat| session.forfeit(seat).unwrap().to_string()), ["enough"; 2]);
}
