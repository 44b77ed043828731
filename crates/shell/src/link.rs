//! A game, a level, a replay or a challenge in an address's fragment, which no server ever sees.

use crate::Shared;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use coilfire_core::{Setup, level::MAX_BYTES, rules::Value};
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_net::RoomCode;
use coilfire_replay::Replay;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use std::error::Error;

/// Longer links get cut by mail and chat programs.
pub const MAX_LENGTH: usize = 16_000;
pub(crate) const MAX_ADDRESS_LENGTH: usize = 200;

/// The error is what to show in place of the link's button.
pub fn fragment(shared: &Shared, catalogue: Catalogue) -> Result<String, &'static str> {
    let too_long = t!("link-too-long-for-link");
    let fragment = match shared {
        Shared::Setup(setup) => {
            let usual =
                catalogue.resolve(setup).map_err(|_| t!("link-these-rules-do-not"))?.1.setup();
            let mut rules = String::new();
            for (name, value) in &setup.rules {
                match value {
                    _ if usual.rules.get(name) == Some(value) => {}
                    Value::List(_) => return Err(t!("link-these-rules-do-not")),
                    _ => rules += &format!("&{name}={value}"),
                }
            }
            format!("game={}&mode={}&seed={}{rules}", setup.game, setup.mode, setup.seed)
        }
        Shared::Level(text) => {
            catalogue.read_level(text).map_err(|_| t!("link-no-link-while-level"))?;
            // zlib for its checksum, or a changed letter could pass for another level.
            format!("level={}", BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
        }
        Shared::Replay(replay) => {
            let kind = if replay.about.challenge { "challenge" } else { "replay" };
            format!("{kind}={}", BASE64.encode(replay.to_bytes().map_err(|_| too_long)?))
        }
    };
    if fragment.len() > MAX_LENGTH { Err(too_long) } else { Ok(fragment) }
}

/// What a link holds.
pub(crate) enum Target {
    Room(RoomCode),
    Replay(Box<Replay>),
    Level(Vec<u8>),
    /// With whether the link names its seed.
    Setup(Setup, bool),
}

/// Reads a link, or only its fragment. Words around it are passed over.
pub(crate) fn read(text: &str, catalogue: Catalogue) -> Result<Target, Box<dyn Error>> {
    let fragment = text.rsplit('#').next().and_then(|rest| rest.split_whitespace().next());
    let fragment = fragment.unwrap_or_default();
    if fragment.len() > MAX_LENGTH {
        return Err(t!("link-it-is-over-limit", max_length = MAX_LENGTH).into());
    }
    // Chat programs leave a sentence's last mark on a link.
    let decode = |text: &str| {
        BASE64
            .decode(text.trim_end_matches(['.', ')', '>', '!']))
            .map_err(|_| t!("link-it-is-cut-short"))
    };
    Ok(match fragment.split_once('=') {
        Some(("room", code)) => Target::Room(code.parse()?),
        Some((kind @ ("replay" | "challenge"), text)) => {
            let mut replay = Replay::from_bytes(&decode(text)?, catalogue)?;
            replay.about.challenge = kind == "challenge";
            Target::Replay(replay.into())
        }
        Some(("level", text)) => Target::Level(
            decompress_to_vec_zlib_with_limit(&decode(text)?, MAX_BYTES)
                .map_err(|_| t!("link-damaged-or-large", limit = MAX_BYTES))?,
        ),
        _ => read_setup(fragment, catalogue)?,
    })
}

/// A page's address as a person types it, without any fragment. The error says what is wrong.
pub(crate) fn page_address(typed: &str) -> Result<String, &'static str> {
    let address = typed.trim().split('#').next().unwrap_or_default();
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    let is_plain = |rest: &str| {
        !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control())
    };
    if address.is_empty() || rest.is_some_and(is_plain) && address.len() <= MAX_ADDRESS_LENGTH {
        Ok(address.into())
    } else {
        Err(t!("settings-takes-address-such-as"))
    }
}

/// `game=snake&mode=duel&seed=7`, and then any rules.
fn read_setup(fragment: &str, catalogue: Catalogue) -> Result<Target, Box<dyn Error>> {
    let expected = t!("link-expected-game-level-replay");
    let pairs: Option<Vec<_>> = fragment.split('&').map(|pair| pair.split_once('=')).collect();
    let pairs = pairs.ok_or(expected)?;
    let get = |key| pairs.iter().find(|(own, _)| *own == key).map(|&(_, value)| value);
    let game = catalogue.find(get("game").ok_or(expected)?)?;
    let mode = game.mode(get("mode").unwrap_or(game.default_mode().id))?;
    let seed = get("seed").unwrap_or("0").parse().map_err(|_| t!("link-its-seed-is-not"))?;
    let mut setup = mode.setup().with_seed(seed);
    for &(name, value) in pairs.iter().filter(|(key, _)| !["game", "mode", "seed"].contains(key)) {
        let typed = value.parse().map(Value::Number).or(value.parse().map(Value::Flag));
        setup = setup.with_rule(name, typed.unwrap_or(Value::Text(value.into())));
    }
    Ok(Target::Setup(setup, get("seed").is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shell;

    fn fragment(shared: &Shared) -> Result<String, &'static str> {
        super::fragment(shared, Catalogue::default())
    }

    fn shell() -> Shell {
        Shell::new(Default::default()).unwrap()
    }

    fn round_trip(shared: Shared) {
        let mut shell = shell();
        shell.open_link(&fragment(&shared).unwrap()).unwrap();
        assert_eq!(shell.shareable(), [shared]);
    }

    #[test]
    fn a_game_a_level_and_a_replay_come_back_from_their_links() {
        let game = coilfire_games::find("snake").unwrap();
        let setup = game.mode("duel").unwrap().setup().with_seed(7).with_rule("speed", 12);
        assert_eq!(
            fragment(&Shared::Setup(setup.clone())).unwrap(),
            "game=snake&mode=duel&seed=7&speed=12"
        );
        round_trip(Shared::Setup(setup.clone()));
        round_trip(Shared::Level(game.presentation.editing.unwrap().blank.into()));
        let start = coilfire_games::start(&setup).unwrap();
        round_trip(Shared::Replay(coilfire_replay::Replay::begin(setup, &*start).into()));
    }

    #[test]
    fn no_link_is_made_that_could_not_be_opened() {
        let setup = coilfire_games::find("tanks").unwrap().default_mode().setup();
        assert_eq!(
            fragment(&Shared::Setup(setup.with_rule("walls", Value::List(vec![])))),
            Err(t!("link-these-rules-do-not"))
        );
        assert!(fragment(&Shared::Level("game: snake\n\n....\n....\n".into())).is_err());
    }

    #[test]
    fn a_faulty_link_is_refused_with_its_cause() {
        let long = format!("level={}", "A".repeat(MAX_LENGTH));
        let cases = [
            ("top", "expected game="),
            ("game=chess", "unknown game"),
            ("game=snake&seed=x", "seed"),
            ("game=snake&width=0", "width cannot be 0"),
            ("level=!!", "damaged"),
            ("level=AAAA", "damaged"),
            ("replay=AAAA", "not a Coilfire replay"),
            (&long, "over the limit"),
        ];
        for (link, cause) in cases {
            let error = shell().open_link(link).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
