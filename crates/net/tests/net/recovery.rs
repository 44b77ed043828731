//! Getting back in, and bringing a room back.

use crate::table::{NEAR, Table, endless, seconds, setup};
use coilfire_core::Input;
use coilfire_net::{
    Health, Presence,
    protocol::{Reply, Request, Role, Snapshot},
    simulation::Conditions,
};
use std::time::Duration;

/// Whether the first seat did anything in the room's last two seconds.
fn first_seat_is_active(table: &Table) -> bool {
    let inputs = table.room_log().inputs;
    (inputs.ticks() - 40..inputs.ticks()).any(|tick| inputs.after(tick).unwrap()[0] != Input::NONE)
}

#[test]
fn a_computer_player_covers_for_a_minute_and_the_token_gets_the_seat_back() {
    let mut table = Table::playing(endless(), 1);
    table.peers[0].line.drop_out(seconds(70));
    table.wait(seconds(55));
    assert_eq!(table.lobby().members[0].presence, Presence::Lost);
    assert_eq!(table[0].health(), Health::Reconnecting);
    assert!(first_seat_is_active(&table));
    table.wait(seconds(15));
    assert!(!first_seat_is_active(&table));
    assert!(table[0].failure().unwrap().contains("lost the server"));

    let stranger = table.add(None, Role::PlayOrWatch, NEAR);
    table.wait(seconds(1));
    table.reload(0);
    table.wait(seconds(3));
    assert_eq!([table[0].seat(), table[stranger].seat()], [Some(0), None]);
    assert!(first_seat_is_active(&table));
}

#[test]
fn a_second_copy_with_the_token_takes_the_seat_and_the_first_is_told() {
    let mut table = Table::playing(endless(), 1);
    let mut first = table.reload(1);
    table.wait(seconds(1));
    first.update(table.network.now(), &mut (), || true);
    assert!(first.failure().unwrap().contains("somewhere else"));
    table.wait(seconds(1));
    assert_eq!((table[1].seat(), table[1].health()), (Some(1), Health::Good));
}

#[test]
fn a_new_server_goes_on_from_the_longest_log() {
    let mut table = Table::playing(endless(), 1);
    table.peers[0].line.stall(Duration::from_millis(600));
    table.wait(Duration::from_millis(500));
    let longest = table[1].session().unwrap().recording();
    assert!(longest.inputs.ticks() > table.ticks(0));
    table.network.restart_server(Duration::ZERO);
    table.peers[1].line.drop_out(seconds(2));
    table.wait(seconds(6));
    assert!(table.room_log().inputs.starts_with(&longest.inputs));
    for index in 0..2 {
        assert_eq!((table[index].seat(), table[index].health()), (Some(index), Health::Good));
        assert!(table.ticks(index) > longest.inputs.ticks());
    }
}

#[test]
fn a_lobby_outlives_its_server_too() {
    let mut table = Table::of(endless(), 1);
    table.wait(seconds(1));
    table.network.restart_server(seconds(1));
    table.wait(seconds(3));
    assert!(table[0].is_host() && table[1].seat() == Some(1));
    table.ask(0, Request::Start);
    assert!(table[1].is_in_match());
}

#[test]
fn a_log_that_contradicts_a_clients_own_is_refused() {
    let mut table = Table::playing(endless(), 1);
    let mut log = table.room_log();
    let ticks = log.inputs.ticks();
    log.inputs.truncate(5);
    for _ in 5..ticks {
        log.inputs.push(&[Input::NONE.with_super_fire(true); 2]);
    }
    let forged = Snapshot { lobby: table.lobby(), game: log.to_bytes().unwrap() };
    table.peers[1].line.inject(Reply::Snapshot(forged).encode());
    table.wait(seconds(1));
    assert!(table[1].failure().unwrap().contains("contradicts"));
}

#[test]
fn a_hash_that_does_not_match_is_reported_and_repaired() {
    let mut table = Table::playing(endless(), 1);
    table.peers[1].line.inject(Reply::Tick { keys: vec![0x21, 0x21], hash: None }.encode());
    let took = table.until(|table| !table.peers[1].notices.is_empty());
    assert!(took < Duration::from_millis(1200) && table.peers[1].notices[0].contains("hash"));
    table.wait(seconds(2));
    table.ask(0, Request::Stop);
    assert_eq!(table.peers[1].ended, [table.room_log()]);
}

#[test]
fn a_server_that_is_silent_or_lacks_the_room_is_named_within_five_seconds() {
    let mut table = Table::new(1);
    table.add(None, Role::Play, NEAR);
    assert!(table[0].failure().unwrap().contains("no such room"));
    table.peers[0].line.drop_out(seconds(60));
    table.reload(0);
    assert!(table.until(|table| table[0].failure().is_some()) < seconds(5));
    assert!(table[0].failure().unwrap().contains("it does not answer"));
}

#[test]
fn a_bots_inputs_are_in_time_again_after_a_lost_packet() {
    let roomy = setup("snake", "duel").with_rule("width", 80).with_rule("height", 80);
    let mut table = Table::of(roomy.with_rule("lives", 99).with_rule("goal_score", 0), 0);
    let lossy = Conditions { round_trip_ms: 80, jitter_ms: 0, loss_percent: 2 };
    let guest = table.add(None, Role::Play, lossy);
    table.ask(0, Request::Start);
    table.wait(seconds(120));
    let stats = table[guest].stats();
    assert!(stats.inputs > 20 && stats.late_inputs < stats.inputs / 5, "{stats:?}");
}
