//! WebSockets that never block the game: each is a task on one background thread.

use bytes::Bytes;
use coilfire_net::{Connector, Socket, SocketEvent, limits::MAX_MESSAGE_BYTES};
use futures_util::{SinkExt, StreamExt};
use std::{
    cell::OnceCell,
    io, thread,
    time::{Duration, Instant},
};
use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc,
    time::timeout,
};
use tokio_tungstenite::tungstenite::{Error, Message, protocol::WebSocketConfig};

/// In messages. A server that sends more is not read, and one that reads less loses the rest.
const QUEUE_LENGTH: usize = 256;
const BUFFER_BYTES: usize = 4096;
const WRITE_TIME: Duration = Duration::from_secs(10);
/// How long the last messages have to leave when the program ends.
const GOODBYE_TIME: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Sockets(OnceCell<io::Result<Runtime>>);

struct TaskSocket {
    outgoing: mpsc::Sender<Bytes>,
    incoming: mpsc::Receiver<(SocketEvent, Instant)>,
}

impl Connector for Sockets {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let (outgoing, to_send) = mpsc::channel(QUEUE_LENGTH);
        let (events, incoming) = mpsc::channel(QUEUE_LENGTH);
        let url = url.to_owned();
        match self
            .0
            .get_or_init(|| Builder::new_multi_thread().worker_threads(1).enable_all().build())
        {
            Ok(runtime) => drop(runtime.spawn(async move {
                let cause =
                    run(url, to_send, &events).await.map_or_else(describe, |()| CLOSED.into());
                events.send((SocketEvent::Closed(cause), Instant::now())).await.ok();
            })),
            Err(error) => {
                drop(events.try_send((SocketEvent::Closed(error.to_string()), Instant::now())))
            }
        }
        Box::new(TaskSocket { outgoing, incoming })
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        let Some(Ok(runtime)) = self.0.take() else { return };
        let began = Instant::now();
        while runtime.metrics().num_alive_tasks() > 0 && began.elapsed() < GOODBYE_TIME {
            thread::sleep(Duration::from_millis(2));
        }
        // A name that is still being looked up must not keep the program.
        runtime.shutdown_background();
    }
}

impl Socket for TaskSocket {
    fn send(&mut self, message: Bytes) {
        self.outgoing.try_send(message).ok();
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        Some(match self.incoming.try_recv().ok()? {
            (SocketEvent::Message(bytes, _), arrived) => {
                SocketEvent::Message(bytes, arrived.elapsed())
            }
            (event, _) => event,
        })
    }
}

const CLOSED: &str = "it closed the connection";

fn describe(error: Error) -> String {
    match error {
        Error::Io(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
            "nothing is listening there (connection refused)".into()
        }
        Error::Io(error) => error.to_string(),
        Error::Http(response) => {
            format!("it answers {}, and not as a Coilfire server does", response.status())
        }
        Error::Capacity(_) => {
            format!("it sent a message over the limit of {MAX_MESSAGE_BYTES} bytes")
        }
        other => other.to_string(),
    }
}

async fn run(
    url: String,
    mut to_send: mpsc::Receiver<Bytes>,
    events: &mpsc::Sender<(SocketEvent, Instant)>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(4 * MAX_MESSAGE_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let no_delay = true;
    let (mut socket, _) = tokio::select! {
        opened = tokio_tungstenite::connect_async_with_config(url, Some(config), no_delay) => opened?,
        () = events.closed() => return Ok(()),
    };
    events.send((SocketEvent::Opened, Instant::now())).await.ok();
    loop {
        tokio::select! {
            biased;
            message = to_send.recv() => {
                let is_last = message.is_none();
                let sending = socket.send(message.map_or(Message::Close(None), Message::Binary));
                timeout(WRITE_TIME, sending).await.map_err(io::Error::from)??;
                if is_last {
                    // To close with bytes unread would reset the connection, and lose what was sent.
                    timeout(GOODBYE_TIME, async { while let Some(Ok(_)) = socket.next().await {} }).await.ok();
                    return Ok(());
                }
            }
            message = socket.next() => match message.transpose()? {
                Some(Message::Close(_)) | None => return Ok(()),
                Some(message @ (Message::Binary(_) | Message::Text(_))) => {
                    let event = SocketEvent::Message(message.into_data(), Duration::ZERO);
                    events.send((event, Instant::now())).await.ok();
                }
                // WebSocket's own keep-alive frames, which the library answers.
                Some(_) => {}
            }
        }
    }
}
