//! Starts the shell on the player's files, and shows it in a window or the terminal.

use crate::{
    cli::FrontEnd,
    clock::OsClock,
    disk::{self, Disk},
    failure,
    online::OsNetwork,
    replay,
};
use anyhow::{Result, bail};
use coilfire_shell::{Options, Recorder, Shell, store::Store};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    rc::Rc,
    sync::Arc,
    time::Duration,
};

/// Writes each game to `path` as it is saved, so that the file holds the last one played.
pub fn recorder(path: PathBuf) -> Result<Recorder> {
    disk::check_writable(&path)?;
    Ok(Arc::new(move |game| replay::write(&path, game).map_err(|error| format!("{error:#}"))))
}

/// `prepare` opens whatever should be showing at the start.
pub fn run(
    front_end: &FrontEnd,
    options: Options,
    prepare: impl FnOnce(&mut Shell) -> Result<()>,
) -> Result<()> {
    let network = OsNetwork::new(options.catalogue, None);
    run_online(front_end, options, network, prepare)
}

/// The same, with a network that may be serving already.
pub fn run_online(
    front_end: &FrontEnd,
    options: Options,
    network: Rc<OsNetwork>,
    prepare: impl FnOnce(&mut Shell) -> Result<()>,
) -> Result<()> {
    let show = match (front_end.terminal, front_end.window) {
        (true, true) => return Err(failure::usage("choose either --terminal or --window")),
        (true, _) => coilfire_terminal::run,
        (_, true) => coilfire_window::run,
        _ if coilfire_window::has_display() => coilfire_window::run,
        _ if coilfire_terminal::has_terminal() => coilfire_terminal::run,
        _ => bail!(
            "no display and no terminal to play in; to run a game from a script, use `coilfire sim`"
        ),
    };
    let store = Disk::of_player().inspect_err(|error| failure::warn(&error.to_string())).ok();
    let mut shell = Shell::new(Options {
        // The standard library seeds each `RandomState` from the operating system.
        entropy: RandomState::new().hash_one(()),
        clock: Some(Arc::new(OsClock::default())),
        muted: front_end.mute,
        store: store.map(|disk| Arc::new(disk) as Arc<dyn Store>),
        background_writes: true,
        network: Some(network.clone()),
        ..options
    })?;
    let outcome = prepare(&mut shell).and_then(|()| show(&mut shell));
    shell.close().iter().for_each(|problem| failure::warn(problem));
    network.linger(Duration::MAX);
    outcome
}
