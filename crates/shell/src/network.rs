//! What the shell needs of a platform to play online.

use coilfire_net::{Connector, RoomCode, Token};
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
        Err("This copy of Coilfire cannot be a server".into())
    }

    /// Puts a link where the player can paste it from, and returns what to say.
    fn copy(&self, link: &str) -> String;

    /// The clipboard's text, on a platform that does not type it in by itself.
    fn paste(&self) -> Option<String> {
        None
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
