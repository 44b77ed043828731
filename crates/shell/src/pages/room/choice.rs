//! What a host can choose to play.

use crate::{context::Context, pages::cycled, text};
use coilfire_core::{Setup, level::LevelText};
use coilfire_games::{Course, Entry, Mode};
use coilfire_locale::{t, translate};
use coilfire_session::Session;

/// A row of the lobby with which the host changes the setup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Game,
    Mode,
    Players,
    Level,
}

/// A mode as this player has come to it, with the speed of Settings.
fn mode_setup(
    game: &'static Entry,
    mode: &'static Mode,
    players: usize,
    context: &Context,
) -> Setup {
    let players = players.clamp(*mode.seats.start(), *mode.seats.end());
    let setup = mode.with_players(mode.setup(), players);
    let setup = mode.with_first_level(setup, context.io.flush().next_level(mode));
    context.settings.table(game, mode).apply(setup)
}

/// A game's first mode for two, if it has one.
fn game_setup(game: &'static Entry, context: &Context) -> Setup {
    let mode = game.modes.iter().find(|mode| mode.seats.contains(&2));
    mode_setup(game, mode.unwrap_or(game.default_mode()), 2, context)
}

/// What a new room plays: the menu's choice, unless that has no seat for a friend.
pub fn menu_setup(context: &Context) -> Setup {
    let choice = context.selection.current();
    if *choice.mode.seats.end() == 1 {
        return game_setup(choice.game, context);
    }
    mode_setup(choice.game, choice.mode, choice.players.len().max(2), context)
}

/// The setups of a game's modes, and then those of the player's own levels.
fn mode_setups(game: &'static Entry, context: &Context) -> Vec<Setup> {
    let files = context.io.flush().own_levels();
    let texts = files.iter().filter_map(|file| file.read().ok()?);
    let levels = texts.filter_map(|text| context.catalogue.read_level(&text).ok());
    let own = levels.filter(|level| level.game().id == game.id).map(|level| level.setup(None));
    let mut setups: Vec<_> = game.modes.iter().map(|it| mode_setup(game, it, 2, context)).collect();
    for setup in own {
        if !setups.iter().any(|known| is_same_board(known, &setup)) {
            setups.push(setup);
        }
    }
    setups
}

fn is_same_board(one: &Setup, other: &Setup) -> bool {
    one.mode == other.mode && one.levels == other.levels
}

/// The text of the level that a session plays, if it is none of its mode's.
fn own_level(session: &Session) -> Option<&String> {
    let levels = &session.log().setup.levels;
    levels.first().filter(|_| *levels != session.mode.levels)
}

/// Whether every match has the same seed, and which.
pub fn with_daily_seed(setup: Setup, context: &Context) -> (Setup, bool) {
    if context.catalogue.resolve(&setup).is_ok_and(|(_, mode)| mode.course == Course::Daily) {
        return (setup.with_seed(text::daily_seed(context.clock.system.unix_time())), true);
    }
    (setup, false)
}

impl Dial {
    pub fn all(session: &Session) -> Vec<Self> {
        let (mode, is_built_in) = (session.mode, own_level(session).is_none());
        let mut dials = vec![Self::Game, Self::Mode];
        dials.extend(
            (is_built_in && mode.seats.start() < mode.seats.end()).then_some(Self::Players),
        );
        dials.extend((is_built_in && mode.course == Course::Campaign).then_some(Self::Level));
        dials
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Game => t!("game"),
            Self::Mode => t!("online-mode"),
            Self::Players => t!("online-players"),
            Self::Level => t!("level"),
        }
    }

    pub fn value(self, session: &Session, level: u32) -> String {
        match (self, own_level(session)) {
            (Self::Game, _) => translate(session.entry.title).into(),
            (Self::Mode, None) => translate(session.mode.title).into(),
            (Self::Mode, Some(own)) => {
                let name = LevelText::parse(own).map(|level| level.name).unwrap_or_default();
                if name.is_empty() {
                    t!("online-own-level").into()
                } else {
                    text::printable(&name, 18)
                }
            }
            (Self::Players, _) => session.game().players().to_string(),
            (Self::Level, _) => level.to_string(),
        }
    }

    pub fn about(self, session: &Session) -> &'static str {
        match self {
            Self::Level => t!("online-any-level-can-be"),
            _ if own_level(session).is_some() => t!("online-level-of-host-own"),
            _ => translate(session.mode.about),
        }
    }

    /// The session's setup at a campaign's `level`, with this dial turned by `step`.
    pub fn turned(self, step: isize, session: &Session, level: u32, context: &Context) -> Setup {
        let (game, mode, setup) = (session.entry, session.mode, &session.log().setup);
        match self {
            Self::Game => {
                let games = context.catalogue.games();
                let index = games.iter().position(|own| own.id == game.id).unwrap_or(0);
                game_setup(games[cycled(index, step, games.len())], context)
            }
            Self::Mode => {
                let mut setups = mode_setups(game, context);
                let index = setups.iter().position(|own| is_same_board(own, setup)).unwrap_or(0);
                setups.swap_remove(cycled(index, step, setups.len()))
            }
            Self::Players => {
                let (fewest, count) = (*mode.seats.start(), mode.seats.clone().count());
                let index = session.game().players().saturating_sub(fewest);
                let setup = mode.with_first_level(setup.clone(), level);
                mode.with_players(setup, fewest + cycled(index, step, count))
            }
            Self::Level => {
                let index = cycled((level as usize).saturating_sub(1), step, mode.levels.len());
                mode.with_first_level(setup.clone(), index as u32 + 1)
            }
        }
    }
}
