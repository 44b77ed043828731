//! The online commands' flags. The doc comments here are the text of `--help`.

use crate::{
    bots::{BotName, TimeLimits},
    cli::{FrontEnd, SetupArgs},
};
use clap::Args;
use coilfire_net::{Link, limits::MAX_NAME_LENGTH};
use coilfire_replay::printable;
use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

#[derive(Debug, Args)]
#[command(after_help = "\
It prints its address, and then logs to standard error until Ctrl+C or SIGTERM.

Examples:
  coilfire serve                          for this computer, or behind a proxy
  coilfire serve --listen 0.0.0.0:7878    for the local network")]
pub struct ServeArgs {
    /// Where to listen. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7878", value_parser = parse_address)]
    pub listen: SocketAddr,
    /// The folder of the page for browsers; the one that came with the program unless given
    #[arg(long, value_name = "FOLDER")]
    pub page: Option<PathBuf>,
    /// The address of a proxy on another machine, whose X-Real-IP header names the client. Repeatable
    #[arg(long, value_name = "ADDRESS")]
    pub proxy: Vec<IpAddr>,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  coilfire host snake --mode duel --listen 0.0.0.0:7878    for the local network
  coilfire host tanks --mode coop --server https://example.org
  coilfire host snake --mode party --players 3 --headless --bot hard")]
pub struct HostArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    /// The server to open the room on. Without it, this program also serves
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// Where it then listens
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:0", value_parser = parse_address)]
    #[arg(conflicts_with = "server")]
    pub listen: SocketAddr,
    #[command(flatten)]
    pub client: ClientArgs,
}

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  coilfire join 'http://192.168.1.5:7878/#room=7K2M9QX4TB' --name ZOE
  coilfire join \"$link\" --headless --bot 'cmd:python3 bot.py'")]
pub struct JoinArgs {
    /// The link that the host has sent
    pub link: Link,
    /// Watch, and take no seat
    #[arg(long, conflicts_with = "bot")]
    pub watch: bool,
    #[command(flatten)]
    pub client: ClientArgs,
}

#[derive(Debug, Args)]
pub struct ClientArgs {
    /// The name that the others see, of up to 12 characters; that of Settings unless given
    #[arg(long, value_parser = parse_name)]
    pub name: Option<String>,
    /// Give your seat to easy, normal, hard, expert or cmd:COMMAND
    #[arg(long)]
    pub bot: Option<BotName>,
    #[command(flatten)]
    pub limits: TimeLimits,
    /// Also write the last match to this replay file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play one match with no display, and print the link and the result as JSON Lines
    #[arg(long, conflicts_with_all = ["terminal", "window"])]
    pub headless: bool,
    #[command(flatten)]
    pub front_end: FrontEnd,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("write an address and a port, such as 127.0.0.1:7878 or 0.0.0.0:7878")
}

fn parse_name(text: &str) -> Result<String, String> {
    let name = printable(text, usize::MAX);
    match name.chars().count() {
        1..=MAX_NAME_LENGTH => Ok(name),
        _ => Err(format!("a name has 1 to {MAX_NAME_LENGTH} characters")),
    }
}
