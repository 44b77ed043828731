//! Online play through the browser's own `WebSocket`.

use crate::clock::time;
use bytes::Bytes;
use coilfire_net::{Connector, RoomCode, Socket, SocketEvent, Token};
use coilfire_shell::{Hosting, Network};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = roomsAddress)]
    fn rooms_address() -> Option<String>;
    #[wasm_bindgen(js_name = randomBytes)]
    fn random_bytes() -> Vec<u8>;
    #[wasm_bindgen(js_name = roomToken)]
    fn room_token(code: &str) -> Vec<u8>;

    type QueuedSocket;
    #[wasm_bindgen(constructor)]
    fn new(url: &str) -> QueuedSocket;
    #[wasm_bindgen(method)]
    fn send(this: &QueuedSocket, message: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &QueuedSocket);
    #[wasm_bindgen(method)]
    fn poll(this: &QueuedSocket) -> Option<Arrival>;

    type Arrival;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Arrival) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn cause(this: &Arrival) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn age(this: &Arrival) -> f64;
}

pub struct BrowserNetwork;

struct BrowserSocket(QueuedSocket);

impl Network for BrowserNetwork {
    fn connector(&self) -> Rc<dyn Connector> {
        Rc::new(Self)
    }

    fn random(&self) -> [u8; 16] {
        random_bytes().try_into().expect("the script makes 16")
    }

    fn token(&self, code: RoomCode) -> Token {
        Token(room_token(&code.to_string()).try_into().unwrap_or_else(|_| self.random()))
    }

    fn hosting(&self) -> Hosting {
        rooms_address().map_or(Hosting::Nowhere, Hosting::Origin)
    }
}

impl Connector for BrowserNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(BrowserSocket(QueuedSocket::new(url)))
    }
}

impl Socket for BrowserSocket {
    fn send(&mut self, message: Bytes) {
        self.0.send(&message);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let arrival = self.0.poll()?;
        Some(match (arrival.bytes(), arrival.cause()) {
            (Some(bytes), _) => SocketEvent::Message(bytes.into(), time(arrival.age())),
            (None, Some(cause)) => SocketEvent::Closed(cause),
            (None, None) => SocketEvent::Opened,
        })
    }
}

impl Drop for BrowserSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
