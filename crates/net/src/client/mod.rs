//! One member of a room: it keeps the confirmed game, predicts from it, and gets back in by itself.
//!
//! Every `now` is the time since some fixed instant.

mod autopilot;
mod clock;
mod connection;
mod predictor;
mod replica;
mod replies;
mod status;

pub use connection::{Connector, Socket, SocketEvent};
pub use status::{Health, Stats};

use crate::{
    Link, Lobby, MemberId, Seat, Token,
    game::write_log,
    protocol::{Hello, Request, Role, Snapshot, VERSION},
};
use autopilot::{Autopilot, Piloted};
use clock::LeadClock;
use coilfire_core::{Input, Observer, Playable, Setup};
use coilfire_games::Catalogue;
use coilfire_locale::{t, translate};
use coilfire_replay::{Replay, pack_input};
use coilfire_session::{Player, Session};
use connection::Connection;
use replica::Replica;
use std::{rc::Rc, time::Duration};

/// The person at a client. As an [`Observer`] it sees the confirmed ticks. `()` is nobody.
pub trait User: Observer {
    /// A match, or a setup that waits for one, is about to be played from its start.
    fn begin(&mut self, _session: &Session) {}

    /// The input for `tick`, which fell `age` ago. `game` is behind that tick while it is held.
    fn input(
        &mut self,
        _game: &dyn Playable,
        _seat: usize,
        _tick: u64,
        _age: Duration,
    ) -> Option<Input> {
        None
    }

    /// A tick has been predicted, perhaps not for the first time.
    fn show(&mut self, _prediction: Prediction) {}

    /// The room has stopped at this game, so whatever was predicted beyond it is void.
    fn rewind(&mut self, _confirmed: &dyn Playable) {}
}

impl User for () {}

/// A predicted tick. It never has a death or a result.
#[derive(Clone, Copy)]
pub struct Prediction<'a> {
    pub before: &'a dyn Playable,
    pub after: &'a dyn Playable,
    pub confirmed: &'a dyn Playable,
    /// The time since it fell.
    pub age: Duration,
}

/// Which room to enter, and as whom.
#[derive(Clone)]
pub struct Invitation {
    pub link: Link,
    pub name: String,
    pub role: Role,
    /// Who plays the seat.
    pub player: Player,
    /// To open the room: its setup, and whether every match has that seed.
    pub setup: Option<(Setup, bool)>,
}

pub enum ClientEvent {
    /// For a person.
    Notice(String),
    /// A match has ended or was stopped. With its replay.
    MatchEnded(Box<Replay>),
}

pub struct Client {
    catalogue: Catalogue,
    link: Link,
    id: MemberId,
    /// Its `room` is the new room's, until there is a replica.
    hello: Hello,
    player: Player,
    autopilot: Option<Autopilot>,
    connection: Connection,
    clock: LeadClock,
    replica: Option<Replica>,
    /// Whether the present socket has brought a snapshot.
    is_current: bool,
    is_away: bool,
    /// The match's time, by the lead clock. None while there is nothing to go by.
    time: Option<Duration>,
    mismatches: u32,
    stats: Stats,
    events: Vec<ClientEvent>,
    failure: Option<String>,
}

/// A setup as a replay with no inputs, and its number of players.
fn write_setup(setup: Setup, catalogue: Catalogue) -> Result<(Vec<u8>, usize), String> {
    let session = Session::new(catalogue, setup, &[]).map_err(|error| error.to_string())?;
    let game = write_log(session.log());
    let game = game.map_err(|cause| t!("online-this-game-cannot-be", cause))?;
    Ok((game, session.game().players()))
}

impl Client {
    /// `instance` is any random number.
    pub fn new(
        catalogue: Catalogue,
        connector: Rc<dyn Connector>,
        invitation: Invitation,
        token: Token,
        instance: u32,
    ) -> Result<Self, String> {
        let Invitation { link, name, role, player, setup } = invitation;
        let mut room = None;
        if let Some((setup, keeps_seed)) = setup {
            let (game, players) = write_setup(setup, catalogue)?;
            let lobby = Lobby { seats: vec![Seat::Open; players], keeps_seed, ..Lobby::default() };
            room = Some(Snapshot { lobby, game });
        }
        Ok(Self {
            catalogue,
            connection: Connection::new(connector, link.socket_url()),
            link,
            id: token.id(),
            hello: Hello { version: VERSION, token, instance, attempt: 0, name, role, room },
            player,
            autopilot: None,
            clock: LeadClock::default(),
            replica: None,
            is_current: false,
            is_away: false,
            time: None,
            mismatches: 0,
            stats: Stats::default(),
            events: Vec::new(),
            failure: None,
        })
    }

    /// Reads what has come, plays what is due, and sends. Call it for every frame.
    pub fn update(&mut self, now: Duration, user: &mut impl User, has_time: impl Fn() -> bool) {
        if self.failure.is_none()
            && let Err(reason) = self.try_update(now, user, &has_time)
        {
            self.leave();
            self.failure = Some(reason);
        }
    }

    fn try_update(
        &mut self,
        now: Duration,
        user: &mut impl User,
        has_time: &impl Fn() -> bool,
    ) -> Result<(), String> {
        while let Some(event) = self.connection.poll() {
            match event {
                SocketEvent::Message(bytes, age) => {
                    self.receive(&bytes, now.saturating_sub(age), user)?
                }
                SocketEvent::Opened => self.say_hello(),
                SocketEvent::Closed(_) => {}
            }
            self.catch_up(user, has_time)?;
            if !has_time() {
                break;
            }
        }
        self.catch_up(user, has_time)?;
        self.connection.maintain(now, self.clock.round_trip).map_err(|cause| {
            let (server, cause) = (self.link.server(), translate(&cause));
            match self.replica {
                Some(_) => t!("online-lost-server", server, cause),
                None => t!("online-no-server", server, cause),
            }
        })?;
        if self.connection.is_open() && self.clock.take_ping(now) {
            let round_trip_ms = self.clock.round_trip.as_millis().min(9999) as u16;
            self.send(&Request::Ping { sent_ms: now.as_millis() as u32, round_trip_ms });
            self.connection.expect_answer(now);
        }
        self.predict(now, user);
        match self.autopilot.as_mut().and_then(|pilot| pilot.forfeit.take()) {
            Some(cause) => Err(t!("online-your-program-forfeited", cause)),
            None => Ok(()),
        }
    }

    fn say_hello(&mut self) {
        self.hello.attempt += 1;
        if let Some(replica) = &self.replica {
            self.stats.reconnects += 1;
            self.hello.room = replica.snapshot();
            if let Some(member) = replica.lobby.member(self.id) {
                self.hello.name.clone_from(&member.name);
                self.hello.role = if member.wants_seat { Role::PlayOrWatch } else { Role::Watch };
            }
        }
        self.is_current = false;
        self.clock.reset();
        self.connection.send(&Request::Hello(self.hello.clone().into()));
        if self.is_away {
            self.send(&Request::Away(true));
        }
    }

    fn predict(&mut self, now: Duration, user: &mut impl User) {
        let room_time_ms = self.clock.room_time_ms(now);
        self.time = None;
        let Some(Replica { lobby, confirmed, predictor, is_faulty, .. }) = &mut self.replica else {
            return;
        };
        let (Some(room_time_ms), Some(start_ms)) = (room_time_ms, lobby.start_ms) else { return };
        if !self.is_current || !lobby.is_playing || *is_faulty || confirmed.backlog() > 0 {
            return;
        }
        let time = Duration::from_secs_f64((room_time_ms - f64::from(start_ms)).max(0.0) / 1000.0);
        self.time = Some(time);
        let Some(seat) = lobby.seat_of(self.id).filter(|_| !confirmed.is_over()) else { return };
        let session = &confirmed.session;
        if self.autopilot.is_none() {
            let mut source = self.player.start(session.entry, seat, session.log().setup.seed);
            if let Some(source) = &mut source {
                source.introduce(session.mode, &session.log().setup);
            }
            self.autopilot = source.map(|it| Autopilot::new(it, session.controls().steering));
        }
        let inputs = match &mut self.autopilot {
            Some(pilot) => predictor.update(confirmed, seat, time, &mut Piloted(pilot, user)),
            None => predictor.update(confirmed, seat, time, user),
        };
        for (tick, input) in inputs {
            self.stats.inputs += 1;
            let (round, keys) = (confirmed.round(lobby), pack_input(&input));
            self.connection.send(&Request::Input { round, tick: tick as u32, keys });
        }
        // A program is asked early, so that it thinks while the tick is on show.
        if let (Player::External(_), Some(pilot)) = (&self.player, &mut self.autopilot)
            && let Some(game) = predictor.awaiting_input()
        {
            pilot.think(game);
        }
    }

    /// It is lost if there is no connection, so a screen shows the lobby, not what was asked.
    pub fn send(&mut self, request: &Request) {
        self.connection.send(request);
    }

    /// As the host, picks what is played next.
    pub fn choose(&mut self, setup: Setup, keeps_seed: bool) -> Result<(), String> {
        let (game, _) = write_setup(setup, self.catalogue)?;
        self.send(&Request::Choose { game, keeps_seed });
        Ok(())
    }

    /// While a person is away, a computer player covers.
    pub fn set_away(&mut self, is_away: bool) {
        if self.player.is_person() && std::mem::replace(&mut self.is_away, is_away) != is_away {
            self.send(&Request::Away(is_away));
        }
    }

    /// Gives up the place in the room. A client that is only dropped keeps it for a minute.
    pub fn leave(&mut self) {
        self.send(&Request::Leave);
        self.connection.close();
        self.autopilot = None;
        self.failure = Some(t!("online-you-have-left-room").into());
    }
}
