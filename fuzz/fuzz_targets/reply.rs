//! A client in a match follows any messages from its server, or gives up. Nothing panics.
#![no_main]

mod online;

use coilfire_games::Skill;
use coilfire_net::{
    Client, Invitation, Token,
    protocol::{Reply, Request, Role},
    simulation::Simulation,
};
use coilfire_session::Player;
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    Reply::decode(data).ok();
    let Some((&kind, rest)) = data.split_first() else { return };
    let network = Simulation::new(Default::default(), 1);
    let line = network.line(Default::default());
    let invitation = Invitation {
        link: "http://a/#room=0000000000".parse().unwrap(),
        name: String::new(),
        role: Role::Play,
        player: Player::Computer(Skill::Easy),
        setup: Some((online::setup(kind), true)),
    };
    let mut client =
        Client::new(Default::default(), line.clone(), invitation, Token([0; 16]), 0).unwrap();
    let wait = |client: &mut Client, frames| {
        for _ in 0..frames {
            network.advance(Duration::from_millis(100));
            client.update(network.now(), &mut (), || true);
            client.take_events();
            let _ = (client.health(), client.countdown(), client.until_next_tick(), client.seat());
        }
    };
    wait(&mut client, 3);
    client.send(&Request::Start);
    wait(&mut client, 26);
    for (head, message) in online::messages(rest) {
        line.inject(message.to_vec().into());
        wait(&mut client, head >> 6);
    }
    wait(&mut client, 2);
});
