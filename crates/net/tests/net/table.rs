//! One room with its clients, each on a line of its own.

use coilfire_core::Setup;
use coilfire_games::{Catalogue, Skill};
use coilfire_net::{
    Client, ClientEvent, Invitation, Lobby, Token,
    protocol::{Request, Role},
    simulation::{Conditions, Line, Simulation},
};
use coilfire_replay::Replay;
use coilfire_session::Player;
use std::{rc::Rc, time::Duration};

pub const LINK: &str = "http://example.org/#room=0123456789";
pub const FRAME: Duration = Duration::from_millis(16);
pub const NEAR: Conditions = Conditions { round_trip_ms: 40, jitter_ms: 5, loss_percent: 0 };

pub fn setup(game: &str, mode: &str) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup()
}

/// Two tanks that come to no harm.
pub fn endless() -> Setup {
    setup("tanks", "coop").with_rule("enemy_fire_odds", 0).with_rule("player_damage", 0)
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub struct Peer {
    pub client: Client,
    pub line: Rc<Line>,
    pub invitation: Invitation,
    pub ended: Vec<Replay>,
    pub notices: Vec<String>,
}

pub struct Table {
    pub network: Simulation,
    pub peers: Vec<Peer>,
    instances: u32,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        Self {
            network: Simulation::new(Catalogue::default(), seed),
            peers: Vec::new(),
            instances: 0,
        }
    }

    /// A lobby with a host and so many others.
    pub fn of(setup: Setup, others: usize) -> Self {
        let mut table = Self::new(1);
        table.add(Some(setup), Role::Play, NEAR);
        for _ in 0..others {
            table.add(None, Role::PlayOrWatch, NEAR);
        }
        table
    }

    /// A match that is a few seconds old.
    pub fn playing(setup: Setup, others: usize) -> Self {
        let mut table = Self::of(setup, others);
        table.ask(0, Request::Start);
        table.wait(seconds(4));
        table
    }

    /// Adds a client, and waits until it is in or refused. Returns its index.
    pub fn add(&mut self, setup: Option<Setup>, role: Role, conditions: Conditions) -> usize {
        let index = self.peers.len();
        let invitation = Invitation {
            link: LINK.parse().unwrap(),
            name: format!("P{index}"),
            role,
            player: Player::Computer(Skill::Easy),
            setup: setup.map(|setup| (setup, false)),
        };
        let line = self.network.line(conditions);
        let client = self.client(index, &line, &invitation);
        self.peers.push(Peer { client, line, invitation, ended: Vec::new(), notices: Vec::new() });
        self.until(|table| table[index].lobby().is_some() || table[index].failure().is_some());
        index
    }

    fn client(&mut self, index: usize, line: &Rc<Line>, invitation: &Invitation) -> Client {
        self.instances += 1;
        let token = Token([index as u8; 16]);
        Client::new(Catalogue::default(), line.clone(), invitation.clone(), token, self.instances)
            .unwrap()
    }

    /// Starts a client again with nothing but its token. Returns the old one.
    pub fn reload(&mut self, index: usize) -> Client {
        let Peer { line, invitation, .. } = &self.peers[index];
        let invitation = Invitation { setup: None, role: Role::PlayOrWatch, ..invitation.clone() };
        let client = self.client(index, &line.clone(), &invitation);
        std::mem::replace(&mut self.peers[index].client, client)
    }

    pub fn frame(&mut self) {
        self.network.advance(FRAME);
        for peer in &mut self.peers {
            peer.client.update(self.network.now(), &mut (), || true);
            for event in peer.client.take_events() {
                match event {
                    ClientEvent::Notice(notice) => peer.notices.push(notice),
                    ClientEvent::MatchEnded(game) => peer.ended.push(*game),
                }
            }
        }
    }

    pub fn wait(&mut self, length: Duration) {
        for _ in 0..length.as_millis() / FRAME.as_millis() {
            self.frame();
        }
    }

    /// Returns how long it took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> Duration {
        let began = self.network.now();
        while !done(self) {
            let failures: Vec<_> = self.peers.iter().map(|peer| peer.client.failure()).collect();
            assert!(self.network.now() < began + seconds(900), "it never happened: {failures:?}");
            self.frame();
        }
        self.network.now() - began
    }

    /// Sends a request, and waits for what comes of it.
    pub fn ask(&mut self, index: usize, request: Request) {
        self.peers[index].client.send(&request);
        self.wait(Duration::from_millis(300));
    }

    pub fn lobby(&self) -> Lobby {
        self.network.room().unwrap().lobby().clone()
    }

    pub fn room_log(&self) -> Replay {
        self.network.room().unwrap().session().recording()
    }

    /// The confirmed ticks of a client.
    pub fn ticks(&self, index: usize) -> u64 {
        self[index].session().map_or(0, |session| session.game().ticks())
    }
}

impl std::ops::Index<usize> for Table {
    type Output = Client;

    fn index(&self, index: usize) -> &Client {
        &self.peers[index].client
    }
}
