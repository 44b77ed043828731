//! Starts the shell on the player's files, and shows it in a window or the terminal.

use crate::{
    cli::FrontEnd,
    clock::OsClock,
    disk::{self, Disk},
    failure,
    online::OsNetwork,
    replay,
    sharing::OsSharing,
};
use anyhow::{Result, anyhow, bail};
use coilfire_shell::{Options, Recorder, Shell, store::Store};
use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

/// Writes each game to `path` as it is saved, so that the file holds the last one played.
pub fn recorder(path: PathBuf) -> Result<Recorder> {
    disk::check_writable(&path)?;
    Ok(Arc::new(move |game| replay::write(&path, game).map_err(|error| format!("{error:#}"))))
}

/// Opens a link, or else the file of that name.
pub fn open(target: &Path, shell: &mut Shell) -> Result<()> {
    let is_link = |text: &&str| (text.contains('#') || text.contains('=')) && !target.exists();
    match target.to_str().filter(is_link) {
        Some(link) => {
            shell.open_link(link).map_err(|cause| anyhow!("cannot open this link: {cause}"))
        }
        None => shell.open_path(target).map_err(|cause| anyhow!(cause)),
    }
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
    let is_in_terminal = match (front_end.terminal, front_end.window) {
        (true, true) => return Err(failure::usage("choose either --terminal or --window")),
        (true, _) => true,
        (_, true) => false,
        _ if coilfire_window::has_display() => false,
        _ if coilfire_terminal::has_terminal() => true,
        _ => bail!(
            "no display and no terminal to play in; to run a game from a script, use `coilfire sim`"
        ),
    };
    let show = if is_in_terminal { coilfire_terminal::run } else { coilfire_window::run };
    let disk = Disk::of_player().inspect_err(|error| failure::warn(&error.to_string())).ok();
    let store = disk.map(|disk| Arc::new(disk) as Arc<dyn Store>);
    let mut shell = Shell::new(Options {
        // The standard library seeds each `RandomState` from the operating system.
        entropy: RandomState::new().hash_one(()),
        clock: Some(Arc::new(OsClock::default())),
        muted: front_end.mute,
        locales: sys_locale::get_locales().collect(),
        sharing: Some(Rc::new(OsSharing::new(store.clone(), is_in_terminal))),
        store,
        background_writes: true,
        network: Some(network.clone()),
        ..options
    })?;
    let outcome = prepare(&mut shell).and_then(|()| show(&mut shell));
    shell.close().iter().for_each(|problem| failure::warn(problem));
    network.linger(Duration::MAX);
    outcome
}
