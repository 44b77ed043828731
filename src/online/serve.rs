//! `coilfire serve`, and the server that a host runs beside its game.

use super::ServeArgs;
use crate::{bots::Stop, failure, output};
use anyhow::{Context, Result};
use coilfire_games::Catalogue;
use coilfire_server::{Config, Page, Server};
use if_addrs::{IfAddr, Interface};
use std::{
    env,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    thread,
    time::Duration,
};

pub const STOP_CHECK: Duration = Duration::from_millis(50);
/// From the program's folder: as the packages lay it out, and as Cargo and `cargo xtask web` do.
const PAGE_FOLDERS: [&str; 2] = ["../share/coilfire/page", "../page"];

pub fn serve(args: &ServeArgs, catalogue: Catalogue) -> Result<()> {
    let stop = Stop::on_signals()?;
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let page = match &args.page {
        Some(folder) => Some(Page::read(folder).with_context(|| {
            format!("{} is not a page from `cargo xtask web`", folder.display())
        })?),
        None => own_page(),
    };
    let has_page = page.is_some();
    raise_file_limit();
    let server =
        start(Config { proxies: args.proxy.clone(), ..Config::new(catalogue, args.listen, page) })?;
    writeln!(output::open(), "{}", url(server.address()))?;
    if !has_page {
        failure::warn(
            "there is no page, so browsers cannot play; build one with `cargo xtask web`",
        );
    }
    tracing::info!(address = %server.address(), "listening");
    while !stop.is_requested() {
        thread::sleep(STOP_CHECK);
    }
    tracing::info!(connections = server.connections(), "stopping");
    Ok(())
}

pub fn start(config: Config) -> Result<Server> {
    let listen = config.listen;
    Server::start(config).with_context(|| format!("cannot listen on {listen}"))
}

/// The page that came with this program.
pub fn own_page() -> Option<Page> {
    let program = env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    PAGE_FOLDERS.iter().find_map(|folder| Page::read(&program.parent()?.join(folder)).ok())
}

/// This machine's address on the local network. No host is contacted to learn it.
pub fn local_network_address() -> Option<Ipv4Addr> {
    let address = |interface: Interface| match interface.addr {
        IfAddr::V4(own) if interface.is_oper_up() && !own.is_loopback() => Some(own.ip),
        _ => None,
    };
    // A home network's range first. Containers and VPNs mostly use the others.
    let rank = |ip: &Ipv4Addr| {
        (!ip.is_private(), [192, 10].iter().position(|&it| it == ip.octets()[0]).unwrap_or(2))
    };
    if_addrs::get_if_addrs().ok()?.into_iter().filter_map(address).min_by_key(rank)
}

/// The address by which others reach a server that listens here.
pub fn url(mut listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() {
        let loopback: IpAddr = if listening.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        };
        listening.set_ip(local_network_address().map_or(loopback, IpAddr::from));
    }
    format!("http://{listening}/")
}

/// The usual limit is 1,024 files, and each connection is one.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        setrlimit(Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}
