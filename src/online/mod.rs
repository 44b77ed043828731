//! `coilfire host` and `coilfire join`, and what the menu needs to go online.

mod args;
mod headless;
mod network;
mod serve;
mod socket;
mod tokens;

pub use args::{HostArgs, JoinArgs, ServeArgs};
pub use network::OsNetwork;
pub use serve::serve;

use crate::{
    arcade,
    bots::Venue,
    cli::FrontEnd,
    failure::{self, usage},
};
use anyhow::{Result, anyhow};
use args::ClientArgs;
use coilfire_core::Direction;
use coilfire_games::{Catalogue, Course, Skill};
use coilfire_net::{Invitation, Link, RoomCode, protocol::Role};
use coilfire_session::Player;
use coilfire_shell::{Network, Options};
use std::{
    rc::Rc,
    sync::{Arc, Mutex},
};

pub fn host(args: &HostArgs, front_end: &FrontEnd, catalogue: Catalogue) -> Result<()> {
    args.setup.check_record(args.client.record.as_deref())?;
    let session = args.setup.start(catalogue)?;
    let network = OsNetwork::new(catalogue, args.client.name.as_deref());
    let address = match &args.server {
        Some(address) => address.clone(),
        None => network.serve_on(args.listen)?,
    };
    let link = Link::new(&address, RoomCode::from_random(network.random()));
    let link = link.map_err(|error| usage(format!("--server: {error}")))?;
    let keeps_seed = args.setup.seed.is_some() || session.mode.course == Course::Daily;
    let invitation = Invitation {
        link,
        name: String::new(),
        role: Role::Play,
        player: Player::Person,
        setup: Some((session.log().setup.clone(), keeps_seed)),
    };
    enter(invitation, session.entry.moves, &args.client, front_end, network)
}

pub fn join(args: &JoinArgs, front_end: &FrontEnd, catalogue: Catalogue) -> Result<()> {
    let role = match args.client.headless {
        _ if args.watch => Role::Watch,
        // A script would otherwise wait for a seat without end.
        true => Role::Play,
        false => Role::PlayOrWatch,
    };
    let link = args.link.clone();
    let invitation =
        Invitation { link, name: String::new(), role, player: Player::Person, setup: None };
    let network = OsNetwork::new(catalogue, args.client.name.as_deref());
    enter(invitation, &Direction::ALL, &args.client, front_end, network)
}

/// `moves` are those that a program may answer with.
fn enter(
    mut invitation: Invitation,
    moves: &'static [Direction],
    args: &ClientArgs,
    front_end: &FrontEnd,
    network: Rc<OsNetwork>,
) -> Result<()> {
    let front_end = args.front_end.or(front_end);
    let forfeit = Arc::new(Mutex::new(None));
    invitation.name = args.name.clone().unwrap_or_default();
    if let Some(bot) = &args.bot {
        invitation.player = bot.player(moves, args.limits, Venue::Screen(forfeit.clone()));
    } else if args.headless {
        invitation.player = Player::Computer(Skill::Normal);
    }
    let recorder = args.record.clone().map(arcade::recorder).transpose()?;
    let outcome = if args.headless {
        headless::run(invitation, recorder, &network)
    } else {
        let options = Options { catalogue: network.catalogue, recorder, ..Options::default() };
        arcade::run_online(&front_end, options, network, |shell| {
            shell.enter_room(invitation).map_err(|cause| anyhow!(cause))
        })
    };
    if let Some(forfeit) = forfeit.lock().ok().and_then(|mut last| last.take()) {
        failure::warn(&forfeit);
    }
    outcome
}
