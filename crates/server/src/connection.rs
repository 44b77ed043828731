//! One client's socket. Whatever it does wrong slows or ends only itself.

use crate::{
    State,
    bucket::Bucket,
    limits::*,
    rooms::{Event, Inbox},
};
use bytes::Bytes;
use coilfire_net::{
    ConnectionId, RoomCode,
    limits::MAX_MESSAGE_BYTES,
    protocol::{DecodeError, Reply, Request},
};
use futures_util::{FutureExt, SinkExt, StreamExt};
use std::{
    net::IpAddr,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        protocol::{Role, WebSocketConfig},
    },
};

type Socket = WebSocketStream<TcpStream>;

/// Most messages are a few bytes, and there are thousands of sockets.
const BUFFER_BYTES: usize = 512;
const GOODBYE_TIME: Duration = Duration::from_secs(1);

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends, if there is anything to tell its client.
type Refusal = Option<String>;

/// `code` is an error if the client is to be refused. `address` is none for this machine.
pub async fn serve(
    stream: TcpStream,
    already_read: Vec<u8>,
    code: Result<RoomCode, String>,
    address: Option<IpAddr>,
    state: &Arc<State>,
) {
    let _counted = state.metrics.connections.hold();
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(4 * MAX_MESSAGE_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let mut socket =
        Socket::from_partially_read(stream, already_read, Role::Server, Some(config)).await;
    let refusal = enter(&mut socket, code, address, state).await.err().flatten();
    let goodbye = async {
        if let Some(reason) = refusal {
            state.metrics.refusals.add(1);
            tracing::debug!(?address, reason, "refused");
            socket.send(Message::Binary(Reply::Refused(reason).encode())).await?;
        }
        socket.close(None).await?;
        // To close with bytes unread would reset the connection, and might lose the reason.
        while socket.next().await.transpose()?.is_some() {}
        Ok::<_, Error>(())
    };
    timeout(GOODBYE_TIME, goodbye).await.ok();
}

async fn enter(
    socket: &mut Socket,
    code: Result<RoomCode, String>,
    address: Option<IpAddr>,
    state: &Arc<State>,
) -> Result<(), Refusal> {
    let code = code?;
    let first = timeout(GREETING_TIME, socket.next()).await.map_err(|_| None)?;
    let (Some(Request::Hello(hello)), _) = read(first, state)? else {
        return Err(Some(DecodeError::Malformed.to_string()));
    };
    let room = state.rooms.find_or_open(code, hello.room.as_ref(), address, state)?;
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let (outbox, outgoing) = mpsc::channel(MAX_BACKLOG);
    room.send(Event::Connected(id, outbox)).await.map_err(|_| None)?;
    room.send(Event::Request(id, Request::Hello(hello))).await.map_err(|_| None)?;
    let outcome = relay(socket, id, &room, outgoing, state).await;
    room.send(Event::Disconnected(id)).await.ok();
    outcome
}

/// The request in a message, if it is more than a ping, and as how many messages it counts.
fn read(
    message: Option<Result<Message, Error>>,
    state: &State,
) -> Result<(Option<Request>, f64), Refusal> {
    let bytes = match message {
        Some(Ok(Message::Binary(bytes))) => bytes,
        Some(Ok(Message::Text(_))) => return Err(Some(DecodeError::Malformed.to_string())),
        Some(Err(Error::Capacity(_))) => return Err(Some(DecodeError::TooLarge.to_string())),
        Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(None),
        // WebSocket's own keep-alive frames, which the library answers.
        Some(Ok(_)) => return Ok((None, 1.0)),
    };
    state.metrics.received_bytes.add(bytes.len());
    let request = Request::decode(&bytes).map_err(|error| error.to_string())?;
    let cost = match request {
        Request::Input { .. } | Request::Ping { .. } => 1.0,
        _ if request.is_heavy() => HEAVY_MESSAGE_COST,
        _ => LOBBY_MESSAGE_COST,
    };
    Ok((Some(request), cost + bytes.len() as f64 / BYTES_PER_MESSAGE))
}

/// The room ends a connection that has gone silent, by dropping its outbox.
async fn relay(
    socket: &mut Socket,
    id: ConnectionId,
    room: &Inbox,
    mut outgoing: mpsc::Receiver<Bytes>,
    state: &State,
) -> Result<(), Refusal> {
    let mut allowance = Bucket::new(MESSAGES, Instant::now());
    // A client that sends too much is simply not read for a while.
    let mut pause = pin!(sleep(Duration::ZERO));
    let mut is_paused = false;
    loop {
        tokio::select! {
            biased;
            first = outgoing.recv() => {
                let Some(first) = first else { return Ok(()) };
                let mut writing = pin!(write(socket, first, &mut outgoing, state));
                // It seldom has to wait, and a timer costs more than the write.
                let written = match writing.as_mut().now_or_never() {
                    Some(written) => written,
                    None => timeout(WRITE_TIME, writing).await.map_err(|_| None)?,
                };
                written.map_err(|_| None)?;
            }
            () = &mut pause, if is_paused => is_paused = false,
            message = socket.next(), if !is_paused => {
                let (request, cost) = read(message, state)?;
                let now = Instant::now();
                if let Some(debt) = allowance.spend(cost, now) {
                    pause.as_mut().reset(now + debt);
                    is_paused = true;
                }
                if let Some(request) = request {
                    // If the room has closed, its reason is still in the outbox.
                    room.send(Event::Request(id, request)).await.ok();
                }
            }
        }
    }
}

/// Writes a message, and any that wait behind it, in one go.
async fn write(
    socket: &mut Socket,
    first: Bytes,
    rest: &mut mpsc::Receiver<Bytes>,
    state: &State,
) -> Result<(), Error> {
    let mut next = Some(first);
    while let Some(message) = next {
        state.metrics.sent_bytes.add(message.len());
        socket.feed(Message::Binary(message)).await?;
        next = rest.try_recv().ok();
    }
    socket.flush().await
}
