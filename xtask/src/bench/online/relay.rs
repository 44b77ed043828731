//! The least that a server could do with the same messages: no game, no lobby and no limits.

use super::load::{SEATS, TICK};
use anyhow::Result;
use coilfire_net::protocol::{Reply, Request};
use futures_util::{SinkExt, StreamExt};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    sync::mpsc::{self, UnboundedSender},
    time::interval,
};
use tokio_tungstenite::tungstenite::{Message, handshake::server, protocol::WebSocketConfig};

type Room = Arc<Mutex<Vec<UnboundedSender<Message>>>>;
type Rooms = Arc<Mutex<HashMap<String, Room>>>;

pub fn run() -> Result<()> {
    Runtime::new()?.block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        println!("http://{}/", listener.local_addr()?);
        let rooms = Rooms::default();
        loop {
            tokio::spawn(relay(listener.accept().await?.0, rooms.clone()));
        }
    })
}

fn broadcast(room: &Room, reply: &Reply) {
    let message = Message::Binary(reply.encode());
    for member in room.lock().unwrap().iter() {
        member.send(message.clone()).ok();
    }
}

async fn send_ticks(room: Room) {
    let mut timer = interval(TICK);
    for tick in 0_u64.. {
        timer.tick().await;
        let hash = tick.is_multiple_of(8).then_some(u64::MAX);
        broadcast(&room, &Reply::Tick { keys: vec![0; SEATS], hash });
    }
}

#[allow(clippy::result_large_err, reason = "the library chooses the callback's error")]
async fn relay(stream: TcpStream, rooms: Rooms) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut room = Room::default();
    let find_room = |request: &server::Request, response| {
        room = rooms.lock().unwrap().entry(request.uri().path().into()).or_default().clone();
        Ok(response)
    };
    let config = Some(WebSocketConfig::default().read_buffer_size(512));
    let mut socket =
        tokio_tungstenite::accept_hdr_async_with_config(stream, find_room, config).await?;
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    room.lock().unwrap().push(outbox);
    if room.lock().unwrap().len() == SEATS {
        tokio::spawn(send_ticks(room.clone()));
    }
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => {
                socket.feed(message).await?;
                while let Ok(message) = outgoing.try_recv() {
                    socket.feed(message).await?;
                }
                socket.flush().await?;
            }
            Some(message) = socket.next() => match Request::decode(&message?.into_data())? {
                Request::Input { tick, keys, .. } => broadcast(&room, &Reply::Input { seat: 0, tick, keys }),
                Request::Ping { sent_ms, .. } => {
                    socket.send(Message::Binary(Reply::Time { sent_ms, room_ms: sent_ms }.encode())).await?;
                }
                _ => {}
            },
        }
    }
}
