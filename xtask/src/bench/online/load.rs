//! Rooms of four snakes that each go round a small square, with a real client's messages.

use anyhow::{Context, Result, bail, ensure};
use coilfire_core::{Flow, Input, Setup};
use coilfire_games::Catalogue;
use coilfire_net::{
    Lobby, Seat, Token,
    protocol::{Hello, Reply, Request, Role, Round, Snapshot, VERSION},
};
use coilfire_replay::pack_input;
use coilfire_session::Session;
use futures_util::{SinkExt, StreamExt};
use std::{
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};
use tokio::{
    net::TcpStream,
    runtime::Builder,
    sync::oneshot,
    task::JoinSet,
    time::{interval, sleep},
};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

pub const SEATS: usize = 4;
pub const TICK: Duration = Duration::from_millis(125);
const TICKS_PER_TURN: u64 = 3;
/// An input is sent this many ticks early, so that a busy load generator crashes no snake.
const LEAD: u64 = 8;
const TICKS: u64 = 600;
const PING_INTERVAL: Duration = Duration::from_millis(400);
/// Rooms open this far apart, which also spreads their ticks.
const SPACING: Duration = Duration::from_millis(3);
const SETTLING: Duration = Duration::from_secs(5);

struct Script {
    room: Snapshot,
    /// By tick and seat.
    inputs: Vec<[Input; SEATS]>,
}

/// The inputs, if no snake crashes by them.
fn circles(setup: Setup) -> Option<Vec<[Input; SEATS]>> {
    let mut game = Catalogue::default().start(&setup).ok()?;
    let mut play = |tick: u64| {
        let turns = tick >= LEAD && tick.is_multiple_of(TICKS_PER_TURN);
        let turn =
            |seat| Input::toward(game.heading(seat).filter(|_| turns).map(|way| way.turned(2)));
        let inputs = std::array::from_fn(turn);
        (game.step(&inputs) == Flow::Continue && !game.was_decisive()).then_some(inputs)
    };
    (0..TICKS).map(&mut play).collect()
}

fn script() -> Result<Script> {
    // The duel's board is open, so no wall is in a square's way.
    let party = coilfire_games::find("snake")?.mode("duel")?.setup().with_rule("players", 4);
    let party = party.with_rule("speed", 8).with_rule("width", 40).with_rule("height", 30);
    let with_seed = |seed| Some((seed, circles(party.clone().with_seed(seed))?));
    let (seed, inputs) = (1..1000).find_map(with_seed).context("every board has a crash")?;
    let game = Session::new(Catalogue::default(), party.with_seed(seed), &[])?.log().to_bytes()?;
    let lobby = Lobby { seats: vec![Seat::Open; SEATS], keeps_seed: true, ..Lobby::default() };
    Ok(Script { room: Snapshot { lobby, game }, inputs })
}

pub struct Load(oneshot::Sender<()>, JoinHandle<Result<()>>);

impl Load {
    /// Returns once every room is playing.
    pub fn start(address: &str, rooms: usize) -> Result<Self> {
        let (address, script) = (address.to_owned(), Arc::new(script()?));
        let ((stop, stopped), (ready, is_ready)) = (oneshot::channel(), mpsc::channel());
        let run = async move {
            let mut players = JoinSet::new();
            for room in 0..rooms {
                for token in 0..SEATS as u8 {
                    players.spawn(play(address.clone(), room, token, script.clone()));
                }
                sleep(SPACING).await;
            }
            sleep(SETTLING).await;
            ready.send(())?;
            tokio::select! {
                _ = stopped => Ok(()),
                Some(ended) = players.join_next() => ended?,
            }
        };
        let thread =
            thread::spawn(|| Builder::new_current_thread().enable_all().build()?.block_on(run));
        is_ready.recv()?;
        Ok(Self(stop, thread))
    }

    /// Fails if any player has dropped out.
    pub fn finish(self) -> Result<()> {
        self.0.send(()).ok();
        self.1.join().ok().context("the load panicked")?
    }
}

async fn play(address: String, room: usize, token: u8, script: Arc<Script>) -> Result<()> {
    let stream =
        TcpStream::connect(&address).await.context("cannot connect; try `ulimit -n 20000`")?;
    stream.set_nodelay(true)?;
    let (url, config) = (
        format!("ws://{address}/rooms/{room:010}"),
        WebSocketConfig::default().read_buffer_size(512),
    );
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?;
    let (token, name, room) = (Token([token; 16]), String::new(), Some(script.room.clone()));
    let hello =
        Hello { version: VERSION, token, instance: 0, attempt: 0, name, role: Role::Play, room };
    for request in [Request::Hello(hello.into()), Request::Ready(true)] {
        socket.send(Message::Binary(request.encode())).await?;
    }
    let (mut pings, mut seat, mut ticks) = (interval(PING_INTERVAL), 0, 0);
    loop {
        let request = tokio::select! {
            _ = pings.tick() => Request::Ping { sent_ms: 100_000, round_trip_ms: 40 },
            message = socket.next() => match Reply::decode(&message.context("the server hung up")??.into_data())? {
                Reply::Refused(reason) => bail!("refused: {reason}"),
                Reply::Snapshot(Snapshot { lobby, .. }) => {
                    seat = lobby.seat_of(token.id()).context("no seat")?;
                    continue;
                }
                Reply::Tick { .. } => {
                    let tick = ticks + LEAD;
                    ticks += 1;
                    ensure!(tick < TICKS, "the script has run out");
                    let input = script.inputs[tick as usize][seat];
                    if input == Input::NONE {
                        continue;
                    }
                    let round = Round { revision: 1, number: 0 };
                    Request::Input { round, tick: tick as u32, keys: pack_input(&input) }
                }
                _ => continue,
            },
        };
        socket.send(Message::Binary(request.encode())).await?;
    }
}
