//! A thousand matches, with everything that can go wrong on the way.

use crate::table::{Table, seconds, setup};
use coilfire_core::{Rng, Setup};
use coilfire_games::GAMES;
use coilfire_net::{
    Health,
    protocol::{Request, Role},
    simulation::Conditions,
};
use std::time::Duration;

const MATCHES_PER_TEST: u64 = 250;
/// For so many frames, about one in `FAULT_ODDS` has a fault.
const FRAMES: u32 = 600;
const FAULT_ODDS: u32 = 150;

/// Every mode in turn, and as often one that ends by itself within the faults' time.
fn setup_for(seed: u64) -> Setup {
    let modes: Vec<_> = GAMES.iter().flat_map(|game| game.modes).collect();
    match seed % 4 {
        0 => setup("snake", "duel")
            .with_rule("speed", 30)
            .with_rule("lives", 2)
            .with_rule("level_seconds", 2),
        1 => setup("tanks", "coop").with_rule("enemy_fire_odds", 2).with_rule("player_hp", 20),
        _ => modes[(seed / 4) as usize % modes.len()].setup(),
    }
}

fn conditions(rng: &mut Rng) -> Conditions {
    Conditions {
        round_trip_ms: rng.below(250),
        jitter_ms: rng.below(40),
        loss_percent: rng.below(3),
    }
}

/// Whether the match came to its own end, and whether the server was restarted.
fn play(seed: u64) -> [bool; 2] {
    let mut rng = Rng::new(seed);
    let mut table = Table::new(seed);
    table.add(Some(setup_for(seed)), Role::Play, conditions(&mut rng));
    for _ in 0..=rng.below(3) {
        table.add(None, Role::PlayOrWatch, conditions(&mut rng));
    }
    let everyone = 0..table.peers.len();
    table.peers[0].client.send(&Request::Start);
    table.until(|table| everyone.clone().all(|index| table[index].is_in_match()));

    let mut has_restarted = false;
    for _ in 0..FRAMES {
        table.frame();
        let victim = rng.below(everyone.len() as u32) as usize;
        let length = Duration::from_millis(rng.below(3000).into());
        match rng.below(4 * FAULT_ODDS) {
            0 => table.peers[victim].line.stall(length),
            1 => table.peers[victim].line.drop_out(length),
            2 => {
                table.network.restart_server(length / 2);
                has_restarted = true;
            }
            // Somebody must be left who knows the room.
            3 if victim > 0 => drop(table.reload(victim)),
            _ => {}
        }
    }
    settle(&mut table);
    let has_ended = !table.lobby().is_playing;
    while table.lobby().is_playing {
        for peer in &mut table.peers {
            peer.client.send(&Request::Stop);
        }
        table.wait(seconds(1));
    }
    settle(&mut table);
    table.until(|table| everyone.clone().all(|index| !table[index].is_in_match()));

    let log = table.room_log();
    for index in everyone {
        assert_eq!(table[index].session().unwrap().recording(), log, "seed {seed}, client {index}");
        let notices = &table.peers[index].notices;
        assert!(!notices.iter().any(|notice| notice.contains("hash")), "seed {seed}: {notices:?}");
    }
    [has_ended, has_restarted]
}

/// Waits until all are in the room. One that was put out tries again, as its player would.
fn settle(table: &mut Table) {
    let is_in = |table: &Table, index: usize| table[index].health() != Health::Reconnecting;
    for _ in 0..60 {
        table.wait(Duration::from_millis(500));
        let everyone = 0..table.peers.len();
        let refused: Vec<_> =
            everyone.clone().filter(|&index| table[index].failure().is_some()).collect();
        for &index in &refused {
            let cause = table[index].failure().unwrap();
            // It came with no log while the server was away, or was itself away for the restoring.
            let causes = ["cannot reach", "no such room", "contradicts"];
            assert!(causes.iter().any(|known| cause.contains(known)), "{cause}");
            table.reload(index);
        }
        if refused.is_empty()
            && table.network.room().is_some()
            && everyone.into_iter().all(|index| is_in(table, index))
        {
            return;
        }
    }
    panic!("the room never settled");
}

fn play_share(share: u64) {
    let outcomes: Vec<_> =
        (0..MATCHES_PER_TEST).map(|n| play(share * MATCHES_PER_TEST + n)).collect();
    for kind in 0..2 {
        let count = outcomes.iter().filter(|outcome| outcome[kind]).count();
        assert!(count > 25, "too few matches of kind {kind} to tell: {count}");
    }
}

#[test]
fn every_client_ends_on_the_servers_hash_1() {
    play_share(0);
}

#[test]
fn every_client_ends_on_the_servers_hash_2() {
    play_share(1);
}

#[test]
fn every_client_ends_on_the_servers_hash_3() {
    play_share(2);
}

#[test]
fn every_client_ends_on_the_servers_hash_4() {
    play_share(3);
}
