//! `coilfire manuals`: man pages and shell completions, from the same text as `--help`.

use crate::cli::Cli;
use anyhow::{Context, Result};
use clap_complete::{
    Generator,
    aot::{Bash, Fish, Zsh},
};
use coilfire_games::Catalogue;
use std::{fs, io, path::Path};

/// Where each shell looks, below a folder such as `/usr/share`.
const COMPLETIONS: [(&str, &str, &dyn Generator); 3] = [
    ("bash-completion/completions", "coilfire", &Bash),
    ("zsh/site-functions", "_coilfire", &Zsh),
    ("fish/vendor_completions.d", "coilfire.fish", &Fish),
];

pub fn run(share: &Path, catalogue: Catalogue) -> Result<()> {
    write_all(share, catalogue).with_context(|| format!("cannot write into {}", share.display()))
}

fn write_all(share: &Path, catalogue: Catalogue) -> io::Result<()> {
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    clap_mangen::generate_to(Cli::command_for(catalogue), folder("man/man1")?)?;
    let mut command = Cli::command_for(catalogue).bin_name("coilfire");
    command.build();
    for (place, name, shell) in COMPLETIONS {
        let mut script = Vec::new();
        shell.generate(&command, &mut script);
        fs::write(folder(place)?.join(name), script)?;
    }
    Ok(())
}
