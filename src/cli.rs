//! The commands and flags. The doc comments here are the text of `--help`.

use crate::seeds::Seed;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use coilfire_games::Catalogue;
use std::path::PathBuf;

/// An arcade of Snake, Snake Sprint and Tank War. With no command it opens the menu.
#[derive(Debug, Parser)]
#[command(
    version,
    after_help = "\
Examples:
  coilfire                            the menu
  coilfire --terminal                 the menu, in this terminal
  coilfire play tanks                 straight to Tank War
  coilfire play snake --mode duel     two players on one keyboard
  coilfire host snake --mode duel     a room to invite a friend to
  coilfire rules snake > mine.toml    a rules file to edit
  echo '[{\"move\": \"down\"}]' | coilfire sim snake --seed 7"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub front_end: FrontEnd,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game, without going through the menu
    #[command(after_help = "\
Examples:
  coilfire play sprint --mode uncapped
  coilfire play snake --seed 7 --set speed=12 --set width=32
  coilfire play snake --mode duel --bot 1=normal
  coilfire play tanks --rules mine.toml --mute")]
    Play {
        #[command(flatten)]
        setup: SetupArgs,
        #[command(flatten)]
        front_end: FrontEnd,
        #[command(flatten)]
        bots: crate::bots::SeatArgs,
        /// Also write the last game played to this replay file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Open a challenge, a board, a level or a replay that was sent as a link or a file
    #[command(after_help = "\
Examples:
  coilfire open zoe-490-snake-classic-1f2e.replay
  coilfire open 'https://example.org/#game=snake&mode=daily&seed=20261224'")]
    Open {
        /// A link, in quotes, or a file. Nothing is fetched: the link holds all
        #[arg(value_name = "LINK|FILE")]
        target: PathBuf,
        #[command(flatten)]
        front_end: FrontEnd,
    },
    /// Open an online room, which friends join by its link
    Host(crate::online::HostArgs),
    /// Join an online room
    Join(crate::online::JoinArgs),
    /// Run a server for online rooms, with the page for browsers
    Serve(crate::online::ServeArgs),
    /// Run a game with no display: JSON Lines of input in, JSON Lines of state out
    #[command(after_help = "\
It prints the state at tick 0, and then one state for each line that it reads. A line is an array
with one object a player, of at most 4096 bytes. The seed is 1 unless given, or in daily the date.

Examples:
  echo '[{\"move\": \"down\"}]' | coilfire sim snake --seed 7
  yes '[]' | coilfire sim snake --mode duel --bot 1=hard
  yes '[{\"move\": \"up-left\", \"fire\": true, \"super\": false}]' | coilfire sim tanks | tail -n 1")]
    Sim {
        #[command(flatten)]
        setup: SetupArgs,
        #[command(flatten)]
        bots: crate::bots::SeatArgs,
        /// Write the game to this replay file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Let computer players, built in or your own, play many games, and compare them
    Arena(crate::arena::ArenaArgs),
    /// Rank bots: every pairing plays, for ratings, a cross-table and a report
    Tournament(crate::tournament::TournamentArgs),
    /// Print a game's rules as commented TOML, to read or to edit for --rules
    #[command(after_help = "\
Examples:
  coilfire rules tanks
  coilfire rules snake --mode lives > mine.toml
  coilfire rules snake --mode duel --json")]
    Rules {
        #[command(flatten)]
        choice: GameChoice,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Watch a recorded game, check it, or turn it into states or a picture
    #[command(after_help = "\
Examples:
  coilfire replay game.replay
  coilfire replay game.replay --verify
  coilfire replay game.replay --states | tail -n 3
  coilfire replay game.replay --inputs | coilfire sim snake --seed 7
  coilfire replay game.replay --export best.gif --from 200 --to 400 --width 480
  coilfire replay game.replay --export moment.png --tick 250")]
    Replay(ReplayArgs),
    /// Draw a level in the editor
    #[command(after_help = "\
Examples:
  coilfire edit mine.txt
  coilfire edit fortress.txt --game tanks --terminal")]
    Edit {
        /// The level's file. It is made when you first save
        file: PathBuf,
        /// The game of a new level
        #[arg(long, default_value = coilfire_games::GAMES[0].id)]
        game: String,
        #[command(flatten)]
        front_end: FrontEnd,
    },
    /// Check a level file, and name each fault's line and column
    #[command(after_help = "\
Examples:
  coilfire check mine.txt && coilfire play snake --level mine.txt")]
    Check {
        /// The level's file
        file: PathBuf,
    },
    /// Print the high scores
    #[command(after_help = "\
Examples:
  coilfire scores
  coilfire scores --json")]
    Scores {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write the man pages, and completions for bash, zsh and fish
    #[command(after_help = "\
Examples:
  coilfire manuals ~/.local/share")]
    Manuals {
        /// Each file goes where it is looked for below this folder
        folder: PathBuf,
    },
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A file from --record, or one that `coilfire scores` names
    pub file: PathBuf,
    /// Play it through, and print its final state if that is the recorded one
    #[arg(long, group = "task")]
    pub verify: bool,
    /// Print every state, as `sim` does
    #[arg(long, group = "task")]
    pub states: bool,
    /// Print every tick's inputs, as `sim` reads them. With --states, add them to each state
    #[arg(long, conflicts_with_all = ["verify", "header", "export"])]
    pub inputs: bool,
    /// Print its setup, its players' names, notes and forfeits, and its outcome, as JSON
    #[arg(long, group = "task")]
    pub header: bool,
    /// Write an animation of up to 5 minutes (OUT.gif) or one picture (OUT.png)
    #[arg(long, group = "task", value_name = "OUT")]
    pub export: Option<PathBuf>,
    #[command(flatten)]
    pub framing: Framing,
    #[command(flatten)]
    pub front_end: FrontEnd,
}

#[derive(Debug, Args)]
#[group(multiple = true, requires = "export", conflicts_with_all = ["verify", "states", "inputs", "header"])]
pub struct Framing {
    /// The tick that a PNG shows; the last unless given
    #[arg(long, value_name = "N")]
    pub tick: Option<u64>,
    /// The tick at which a GIF starts; 0 unless given
    #[arg(long, value_name = "N")]
    pub from: Option<u64>,
    /// The tick at which a GIF ends; the last unless given
    #[arg(long, value_name = "N")]
    pub to: Option<u64>,
    /// The width in pixels, from 160 to 1920; 800 unless given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(160..=1920))]
    pub width: Option<u16>,
}

#[derive(Debug, Args)]
pub struct FrontEnd {
    /// Play in this terminal, which is also the default where there is no display
    #[arg(long, conflicts_with = "window")]
    pub terminal: bool,
    /// Play in a window
    #[arg(long)]
    pub window: bool,
    /// Start with the sound off; M turns it on
    #[arg(long)]
    pub mute: bool,
}

impl FrontEnd {
    /// These flags together with those that stood before the command.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            terminal: self.terminal || other.terminal,
            window: self.window || other.window,
            mute: self.mute || other.mute,
        }
    }
}

#[derive(Debug, Args)]
pub struct GameChoice {
    pub game: String,
    #[arg(long)]
    pub mode: Option<String>,
}

#[derive(Debug, Args)]
pub struct SetupArgs {
    #[command(flatten)]
    pub choice: GameChoice,
    /// Decides every random number, so the same seed gives the same board. A number, or random
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// How many play, in a mode that offers a choice
    #[arg(long, value_name = "N")]
    pub players: Option<u8>,
    /// A level file to play in place of the mode's own board
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// A TOML file of rule values, like the one that `coilfire rules` prints
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// One rule value, which wins over --rules. Repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

impl Cli {
    pub fn parse_for(catalogue: Catalogue) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::command_for(catalogue).try_get_matches()?)
    }

    /// With these games and their modes in the help of each [`GameChoice`].
    pub fn command_for(catalogue: Catalogue) -> clap::Command {
        let ids: Vec<_> = catalogue.games().iter().map(|game| game.id).collect();
        let games = format!("One of: {}", ids.join(", "));
        let mut modes = "The game's mode; the first is the default".to_owned();
        for game in catalogue.games() {
            let ids: Vec<_> = game.modes.iter().map(|mode| mode.id).collect();
            modes += &format!("\n{}: {}", game.id, ids.join(", "));
        }
        Self::command().mut_subcommands(|command| {
            command.mut_args(|arg| match arg.get_id().as_str() {
                "game" if arg.is_positional() => arg.help(&games),
                "mode" => arg.help(&modes),
                _ => arg,
            })
        })
    }
}
