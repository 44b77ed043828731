//! The shell's network in a window or a terminal. Nothing starts until the player goes online.

use super::{
    serve::{self, STOP_CHECK},
    socket::Sockets,
    tokens::Tokens,
};
use crate::{bots::Stop, failure};
use anyhow::Result;
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_net::{Connector, RoomCode, Token};
use coilfire_server::{Config, Server};
use coilfire_shell::{Hosting, Network, Reach};
use std::{
    cell::{OnceCell, RefCell},
    net::{Ipv4Addr, SocketAddr},
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

const USUAL_PORT: u16 = 7878;
/// The player's own connection has closed by then.
const CLOSING_TIME: Duration = Duration::from_millis(300);

pub struct OsNetwork {
    pub catalogue: Catalogue,
    sockets: Rc<Sockets>,
    tokens: Tokens,
    /// They serve on after the player has left, for the others.
    servers: RefCell<Vec<Server>>,
    stop: OnceCell<Stop>,
}

impl OsNetwork {
    /// Copies with different names never get each other's seats.
    pub fn new(catalogue: Catalogue, name: Option<&str>) -> Rc<Self> {
        Rc::new(Self {
            catalogue,
            sockets: Rc::default(),
            tokens: Tokens::new(name.unwrap_or_default()),
            servers: RefCell::default(),
            stop: OnceCell::new(),
        })
    }

    /// Starts a server, and returns its address.
    pub fn serve_on(&self, listen: SocketAddr) -> Result<String> {
        let server = serve::start(Config::new(self.catalogue, listen, serve::own_page()))?;
        self.stop.set(Stop::on_signals()?).ok();
        let url = serve::url(server.address());
        self.servers.borrow_mut().push(server);
        Ok(url)
    }

    /// Waits until the others have left this program's servers, or a signal comes.
    pub fn linger(&self, longest: Duration) {
        let Some(stop) = self.stop.get() else { return };
        let connections = || self.servers.borrow().iter().map(Server::connections).sum::<u64>();
        let began = Instant::now();
        let mut has_said = longest < Duration::MAX;
        while connections() > 0 && !stop.is_requested() && began.elapsed() < longest {
            if began.elapsed() > CLOSING_TIME && !std::mem::replace(&mut has_said, true) {
                failure::say("Serving until the others have left. Ctrl+C ends their game now.");
            }
            thread::sleep(STOP_CHECK);
        }
    }
}

impl Network for OsNetwork {
    fn connector(&self) -> Rc<dyn Connector> {
        self.sockets.clone()
    }

    fn random(&self) -> [u8; 16] {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has random numbers");
        bytes
    }

    fn token(&self, code: RoomCode) -> Token {
        self.tokens.get(code, Token(self.random()))
    }

    fn hosting(&self) -> Hosting {
        Hosting::Anywhere
    }

    fn serve(&self, reach: Reach) -> Result<String, String> {
        let ip = match reach {
            Reach::ThisComputer => Ipv4Addr::LOCALHOST,
            // Only that network's address, so that no other that the computer is on can connect.
            Reach::LocalNetwork => {
                serve::local_network_address().ok_or(t!("online-this-computer-is-on"))?
            }
        };
        let running = self.servers.borrow().iter().map(Server::address).find(|it| it.ip() == ip);
        match running {
            Some(address) => Ok(serve::url(address)),
            None => {
                let url = self
                    .serve_on((ip, USUAL_PORT).into())
                    .or_else(|_| self.serve_on((ip, 0).into()));
                url.map_err(|error| coilfire_shell::text::capitalised(&format!("{error:#}")))
            }
        }
    }
}
