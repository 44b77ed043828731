//! Seats, the host's say, and matches that follow each other.

use crate::table::{NEAR, Table, endless, seconds, setup};
use coilfire_games::Skill;
use coilfire_net::{
    Link, Seat,
    protocol::{Request, Role},
};

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    for text in [
        "http://10.0.0.2:7878/#room=01ABCDEFGH",
        " <http://10.0.0.2:7878/index.html#room=ol-abcd-efgh>.",
        "10.0.0.2:7878#room=01abcdefgh",
    ] {
        let link: Link = text.parse().unwrap();
        assert_eq!(link.to_string(), "http://10.0.0.2:7878/#room=01ABCDEFGH");
        assert_eq!(link.socket_url(), "ws://10.0.0.2:7878/rooms/01ABCDEFGH");
    }
    let link: Link = "https://example.org/arcade/#room=01ABCDEFGH".parse().unwrap();
    assert_eq!(link.socket_url(), "wss://example.org/arcade/rooms/01ABCDEFGH");
    for text in [
        "",
        "01ABCDEFGH",
        "ftp://a/#room=01ABCDEFGH",
        "http://a/#room=01",
        "http://\x1b/#room=01ABCDEFGH",
    ] {
        assert!(text.parse::<Link>().is_err(), "{text:?}");
    }
}

#[test]
fn seats_go_in_order_of_arrival_and_the_rest_watch() {
    let mut table = Table::of(setup("snake", "duel"), 2);
    assert_eq!([0, 1, 2].map(|index| table[index].seat()), [Some(0), Some(1), None]);
    let refused = table.add(None, Role::Play, NEAR);
    assert!(table[refused].failure().unwrap().contains("the room is full"));
    table.ask(1, Request::WantSeat(false));
    assert_eq!([1, 2].map(|index| table[index].seat()), [None, Some(1)]);
}

#[test]
fn a_computer_player_makes_way_for_a_person() {
    let mut table = Table::of(setup("snake", "duel"), 0);
    table.ask(0, Request::Assign(1, Seat::computer(Skill::Hard)));
    assert_eq!(table.lobby().seats[1].skill(), Some(Skill::Hard));
    let friend = table.add(None, Role::Play, NEAR);
    assert_eq!(table[friend].seat(), Some(1));
}

#[test]
fn only_the_host_starts_chooses_and_stops() {
    let mut table = Table::of(endless(), 1);
    table.peers[1].client.choose(setup("snake", "duel"), false).unwrap();
    table.ask(1, Request::Start);
    assert!(!table.lobby().is_playing);
    assert_eq!(table.room_log().setup.game, "tanks");
    table.ask(0, Request::Start);
    table.ask(1, Request::Stop);
    assert!(table.lobby().is_playing);
    assert_eq!(table.peers[1].notices, ["only the host can do that"; 3]);
}

#[test]
fn the_match_goes_on_when_the_host_leaves_and_the_next_in_line_hosts() {
    let mut table = Table::playing(endless(), 1);
    table.peers[0].client.leave();
    let ticks = table.ticks(1);
    table.wait(seconds(2));
    assert!(table[1].is_host() && table.ticks(1) > ticks + 30);
}

#[test]
fn a_rematch_begins_when_all_are_ready_and_each_replay_has_the_names() {
    let mut table = Table::playing(
        setup("snake", "duel").with_rule("lives", 1).with_rule("level_seconds", 3),
        2,
    );
    table.until(|table| table.peers.iter().all(|peer| peer.ended.len() == 1));
    table.ask(0, Request::Ready(true));
    assert!(!table.lobby().is_playing);
    table.ask(1, Request::Ready(true));
    table.until(|table| table.peers.iter().all(|peer| peer.ended.len() == 2));
    let [first, second] = &table.peers[2].ended[..] else { panic!() };
    assert_ne!(first.setup.seed, second.setup.seed);
    assert_eq!(second.about.names, [Some("P0".into()), Some("P1".into())]);
    assert_eq!(*second, table.room_log());
}

#[test]
fn names_are_plain_text_and_differ() {
    let mut table = Table::of(setup("snake", "duel"), 1);
    for index in 0..2 {
        table.ask(index, Request::Rename("\x1b[2J\u{202e}ZOE\nZOE ZOE ZOE".into()));
    }
    let names: Vec<_> = table.lobby().members.into_iter().map(|member| member.name).collect();
    assert_eq!(names, ["[2JZOEZOE ZO", "[2JZOEZOE 2"]);
}

#[test]
fn an_idle_room_closes_and_says_why() {
    let mut table = Table::of(setup("snake", "duel"), 0);
    table.wait(seconds(29 * 60));
    assert_eq!(table[0].failure(), None);
    table.wait(seconds(2 * 60));
    assert!(table[0].failure().unwrap().contains("30 minutes"));
    assert!(table.network.room().is_none());
}
