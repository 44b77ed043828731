//! What the shell needs of a platform to play online.

use coilfire_locale::t;
use coilfire_net::{Connector, RoomCode, Token, simulation::Line};
use std::rc::Rc;

pub trait Network {
    fn connector(&self) -> Rc<dyn Connector>;

    /// Bytes that nobody can guess.
    fn random(&self) -> [u8; 16];

    /// The player's secret for a room. It outlasts a reload or a crash, and no other copy has it.
    fn token(&self, code: RoomCode) -> Token;

    fn hosting(&self) -> Hosting;

    /// Starts a server in this program, and returns its address.
    fn serve(&self, _reach: Reach) -> Result<String, String> {
        Err(t!("online-this-copy-of-coilfire").into())
    }
}

/// Where this copy's rooms can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// On a server of its own, or on any other.
    Anywhere,
    /// It is a page, and can use only the server at this address, from which it came.
    Origin(String),
    /// It is a page from a host that has no rooms.
    Nowhere,
}

/// Who can connect to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    LocalNetwork,
}

/// A line of a simulation, for tests. Copies with different ids are different players.
pub struct SimulatedNetwork {
    pub line: Rc<Line>,
    pub hosting: Hosting,
    pub id: u8,
}

impl Network for SimulatedNetwork {
    fn connector(&self) -> Rc<dyn Connector> {
        self.line.clone()
    }

    fn random(&self) -> [u8; 16] {
        std::array::from_fn(|index| self.id.wrapping_add(7 * index as u8))
    }

    fn token(&self, _: RoomCode) -> Token {
        Token(self.random())
    }

    fn hosting(&self) -> Hosting {
        self.hosting.clone()
    }

    fn serve(&self, _: Reach) -> Result<String, String> {
        Ok("http://192.168.1.5:7878/".into())
    }
}
