//! Clients and servers that do not keep to the protocol.

use crate::table::{Table, endless, seconds, setup};
use bytes::Bytes;
use coilfire_core::{Input, Rng};
use coilfire_net::{
    Seat,
    protocol::{DecodeError, Reply, Request, Round, Snapshot},
};

#[test]
fn a_spectator_steers_nothing() {
    let mut table = Table::playing(endless().with_rule("super_reload_ticks", 1000), 2);
    for index in 0..2 {
        table.peers[index].invitation.player = coilfire_session::Player::Person;
        table.reload(index);
    }
    table.wait(seconds(2));
    let round = Round { revision: table.lobby().revision as u8, number: 0 };
    let super_fires = |table: &mut Table, from: usize| {
        let first = table.room_log().inputs.ticks();
        table.ask(from, Request::Input { round, tick: 0, keys: 0x20 });
        let inputs = table.room_log().inputs;
        let ticks: Vec<[Input; 8]> = (first..).map_while(|tick| inputs.after(tick)).collect();
        [0, 1].map(|seat| ticks.iter().any(|tick| tick[seat].super_fire))
    };
    assert_eq!(super_fires(&mut table, 2), [false, false]);
    assert_eq!(super_fires(&mut table, 1), [false, true]);
}

#[test]
fn not_even_the_host_can_take_a_persons_seat() {
    let mut table = Table::of(setup("snake", "duel"), 1);
    let seats = table.lobby().seats;
    for (index, seat) in [(1, Seat::Open), (1, seats[0]), (200, Seat::Open)] {
        table.ask(0, Request::Assign(index, seat));
    }
    assert_eq!(table.lobby().seats, seats);
}

#[test]
fn another_version_is_told_whatever_follows_its_number() {
    assert_eq!(Request::decode(&[0, 9, 255, 255]), Err(DecodeError::OtherVersion(9)));
    // Postcard also reads a zero that is padded to two bytes.
    assert_eq!(Request::decode(&[128, 0, 9, 255]), Err(DecodeError::OtherVersion(9)));
}

fn mutated(message: &Bytes, rng: &mut Rng) -> Bytes {
    let mut bytes = message.to_vec();
    for _ in 0..rng.below(3) {
        let at = rng.below(bytes.len().min(80) as u32) as usize;
        bytes[at] = rng.next_u32() as u8 >> rng.below(8);
    }
    bytes.into()
}

#[test]
fn a_client_survives_nonsense_and_says_so_in_plain_text() {
    let mut failures = 0;
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let mut table = Table::playing(setup("snake", "duel"), 0);
        let (lobby, game) = (table.lobby(), table.room_log().to_bytes().unwrap());
        let replies = [
            Reply::Refused("\x1b[2J".repeat(200)),
            Reply::Snapshot(Snapshot { lobby: lobby.clone(), game }),
            Reply::Lobby(lobby),
            Reply::Time { sent_ms: rng.next_u32(), room_ms: rng.next_u32() },
            Reply::Input { seat: 1, tick: rng.next_u32(), keys: 255 },
            Reply::Tick { keys: vec![255, 7], hash: None },
        ];
        for _ in 0..2 {
            let reply = &replies[rng.below(replies.len() as u32) as usize];
            table.peers[0].line.inject(mutated(&reply.encode(), &mut rng));
            table.wait(seconds(1) / 4);
        }
        if let Some(cause) = table[0].failure() {
            assert!(cause.len() < 400 && !cause.contains(char::is_control), "{cause:?}");
            failures += 1;
        }
    }
    assert!((50..200).contains(&failures), "{failures}");
}
