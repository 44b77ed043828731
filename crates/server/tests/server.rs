//! A real server on loopback, and clients that behave badly.

use coilfire_games::Catalogue;
use coilfire_net::{
    Lobby, Seat, Token,
    limits::MAX_MESSAGE_BYTES,
    protocol::{Hello, Reply, Request, Role, Snapshot, VERSION},
};
use coilfire_server::{Config, Page, Server, limits::*};
use coilfire_session::Session;
use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn config(page: Option<Page>) -> Config {
    Config::new(Catalogue::default(), ([127, 0, 0, 1], 0).into(), page)
}

fn server(page: Option<Page>) -> Server {
    Server::start(config(page)).unwrap()
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn get(server: &Server, path: &str) -> String {
    let (mut stream, mut response) = (connect(server), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

struct Peer(WebSocket<TcpStream>);

impl Peer {
    /// As a proxy would pass it on from `address`.
    fn open(server: &Server, room: usize, address: &str) -> Self {
        let mut request = format!("ws://a/rooms/{room:010}").into_client_request().unwrap();
        request.headers_mut().insert("x-real-ip", address.parse().unwrap());
        Self(tungstenite::client(request, connect(server)).unwrap().0)
    }

    fn send(&mut self, request: &Request) {
        self.0.send(Message::Binary(request.encode())).unwrap();
    }

    fn hello(mut self, token: u8, room: Option<Snapshot>) -> Self {
        let (token, name, role) = (Token([token; 16]), String::new(), Role::PlayOrWatch);
        self.send(&Request::Hello(
            Hello { version: VERSION, token, instance: 0, attempt: 0, name, role, room }.into(),
        ));
        self
    }

    fn read(&mut self) -> Reply {
        Reply::decode(&self.0.read().unwrap().into_data()).unwrap()
    }

    fn is_let_in(&mut self) -> bool {
        matches!(self.read(), Reply::Snapshot(_))
    }

    fn refusal(&mut self) -> String {
        loop {
            if let Reply::Refused(reason) = self.read() {
                return reason;
            }
        }
    }

    fn wait_for_ticks(&mut self, count: usize) {
        for _ in 0..count {
            while !matches!(self.read(), Reply::Tick { .. }) {}
        }
    }
}

/// A new room for Tank War, in which the player comes to no harm.
fn new_room() -> Option<Snapshot> {
    let setup =
        coilfire_games::find("tanks").unwrap().default_mode().setup().with_rule("enemy_damage", 0);
    let game = Session::new(Catalogue::default(), setup, &[]).unwrap().log().to_bytes().unwrap();
    Some(Snapshot { lobby: Lobby { seats: vec![Seat::Open], ..Lobby::default() }, game })
}

#[test]
fn it_serves_the_page_and_nothing_beside_it() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("page");
    fs::create_dir_all(folder.join("v-1")).unwrap();
    fs::write(folder.join("index.html"), r#"<meta name="coilfire-rooms" content="no" />"#).unwrap();
    fs::write(folder.join("v-1/a.wasm"), "module").unwrap();
    fs::write(root.path().join("secret"), "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret", folder.join("link")).unwrap();
    let server = server(Some(Page::read(&folder).unwrap()));

    assert!(get(&server, "/?a").contains(r#"content="yes""#));
    assert!(get(&server, "/v-1/a.wasm").contains("application/wasm"));
    assert!(get(&server, "/health").starts_with("HTTP/1.1 200"));
    assert!(get(&server, "/metrics").contains("\ncoilfire_rooms 0\n"));
    for path in ["/../secret", "/%2e%2e/secret", "/v-1/../../secret", "//secret", "/link"] {
        assert!(get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn without_a_page_a_link_says_how_to_join_and_how_to_build_one() {
    let response = get(&server(None), "/");
    assert!(response.contains("coilfire join") && response.contains("cargo xtask web"));
}

#[test]
fn each_refusal_names_its_cause() {
    let server = server(None);
    let open = || Peer::open(&server, 1, "192.0.2.1");
    assert!(open().hello(1, None).refusal().contains("no such room"));
    let damaged = new_room().map(|room| Snapshot { game: vec![1], ..room });
    assert!(open().hello(1, damaged).refusal().contains("cannot play this game"));
    for (message, cause) in [
        (Message::binary(vec![0, 99]), "another version"),
        (Message::binary(vec![200]), "not in Coilfire's protocol"),
        (Message::text("hello"), "not in Coilfire's protocol"),
        (Message::binary(Request::Start.encode()), "not in Coilfire's protocol"),
    ] {
        let mut peer = open();
        peer.0.send(message).unwrap();
        assert!(peer.refusal().contains(cause), "{cause}");
    }
    // Only a frame's head, which is refused before any of its body is read.
    let mut peer = open();
    let length = (MAX_MESSAGE_BYTES as u64 + 1).to_be_bytes();
    peer.0.get_mut().write_all(&[&[0x82, 0xff], &length[..], &[0; 4]].concat()).unwrap();
    assert!(peer.refusal().contains("over the limit"));
}

#[test]
fn one_address_has_room_for_a_class_and_then_a_limit_of_its_own() {
    let server = server(None);
    let host = |room, address| Peer::open(&server, room, address).hello(1, new_room());
    let mut class: Vec<_> =
        (0..MAX_ROOMS_PER_ADDRESS).map(|room| host(room, "192.0.2.1")).collect();
    assert!(class.iter_mut().all(Peer::is_let_in));
    assert!(host(100, "192.0.2.1").refusal().contains("limit of 64 rooms"));
    assert!(host(100, "192.0.2.2").is_let_in());
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let server = server(None);
    let (mut half_open, mut silent) = (connect(&server), Peer::open(&server, 1, "192.0.2.1"));
    half_open.write_all(b"GET / HT").unwrap();
    half_open.read_to_end(&mut Vec::new()).unwrap();
    assert!(silent.0.read().unwrap().is_close());
}

#[test]
fn a_flood_that_reads_nothing_stops_no_match() {
    let server = server(None);
    let mut player = Peer::open(&server, 1, "192.0.2.1").hello(1, new_room());
    player.send(&Request::Start);
    player.wait_for_ticks(1);
    let mut flood = Peer::open(&server, 1, "192.0.2.2").hello(2, None);
    for _ in 0..2000 {
        flood.send(&Request::Resync);
    }
    player.wait_for_ticks(20);
    let metrics = get(&server, "/metrics");
    let received = metrics.split("\ncoilfire_received_bytes_total ").nth(1).unwrap().lines().next();
    assert!(received.unwrap().parse::<u32>().unwrap() < 2000, "the flood was read: {metrics}");
}

#[test]
fn a_room_that_takes_too_much_time_is_closed() {
    let server = Server::start(Config { room_time: (1e-9, 1e-6), ..config(None) }).unwrap();
    let mut player = Peer::open(&server, 1, "192.0.2.1").hello(1, new_room());
    player.send(&Request::Start);
    assert!(player.refusal().contains("too much of the server's time"));
}
