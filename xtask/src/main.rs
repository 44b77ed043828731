//! `cargo xtask`: the jobs that need more than `cargo test`.

mod bench;
mod cargo;
mod e2e;
mod medals;
mod package;
mod rig;
mod screenshots;
mod web;
mod wine;

use anyhow::Result;
use clap::{Args, Parser};
use std::path::{self, PathBuf};

/// Coilfire's end-to-end runs, measurements and screenshots.
#[derive(Parser)]
enum Task {
    /// Drive the real program on displays and sound servers of its own (Linux)
    E2e(Selection),
    /// Build for Windows with mingw, and play that program under Wine (Debian)
    Wine(Selection),
    /// Measure speed and memory, and print each figure beside its target (Linux)
    Bench(Selection),
    /// Measure Coilfire beside Debian's nsnake, gnome-nibbles and btanks (Linux)
    Peers(BinaryArgs),
    /// Make the archive and the .deb with the page in them (Debian or Ubuntu, with dpkg-dev)
    Package {
        #[arg(default_value_os_t = package::default_folder())]
        folder: PathBuf,
        #[command(flatten)]
        program: BinaryArgs,
    },
    /// The bare relay that `bench online` compares the server with
    #[command(hide = true)]
    Relay,
    /// Print the licences of the fonts and crates in this system's program
    Licences,
    /// Set the gold time of every level, and write the replay that earns it
    Medals,
    /// Draw the pictures in docs/images
    Screenshots,
    /// Build the page as a folder of static files
    Web {
        /// [default: target/page, or with --test-exports, target/test-page]
        folder: Option<PathBuf>,
        /// Add the exports that the browser tests need
        #[arg(long)]
        test_exports: bool,
    },
    /// Serve the page's folder on loopback
    Serve {
        #[arg(default_value_os_t = web::default_folder(false))]
        folder: PathBuf,
        /// 0 picks a free one
        #[arg(long, default_value_t = 8000)]
        port: u16,
    },
}

#[derive(Args)]
struct Selection {
    /// Run only what has this in its name
    #[arg(default_value = "", hide_default_value = true)]
    name: String,
    #[command(flatten)]
    program: BinaryArgs,
}

#[derive(Args)]
struct BinaryArgs {
    /// The program to run, in place of a fresh build
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl BinaryArgs {
    fn binary(&self) -> Result<PathBuf> {
        match &self.binary {
            Some(binary) => Ok(path::absolute(binary)?),
            None => cargo::build_dist("coilfire"),
        }
    }
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::E2e(selection) => e2e::run(&selection),
        Task::Wine(selection) => wine::run(&selection),
        // Some figures are measured in this process, so it must be optimised too.
        Task::Bench(_) if cfg!(debug_assertions) => cargo::rerun_in_dist(),
        Task::Bench(selection) => bench::run(&selection),
        Task::Peers(program) => bench::peers::run(&program.binary()?),
        Task::Package { folder, program } => package::build(&program.binary()?, &folder),
        Task::Relay => bench::online::relay::run(),
        Task::Licences => package::licences::report().map(|text| print!("{text}")),
        Task::Web { folder, test_exports } => {
            let folder = folder.unwrap_or_else(|| web::default_folder(test_exports));
            web::build(&folder, test_exports).map(|()| println!("{}", folder.display()))
        }
        Task::Serve { folder, port } => web::serve::run(&folder, port),
        Task::Medals => medals::write_all(),
        Task::Screenshots => screenshots::write_all(),
    }
}
