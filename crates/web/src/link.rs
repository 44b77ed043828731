//! A game, a level or a replay in an address's fragment, which no server ever sees.

use crate::files;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use coilfire_core::{Setup, level::MAX_BYTES, rules::Value};
use coilfire_games::{Level, Mode};
use coilfire_shell::{Shared, Shell};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

/// Longer links get cut by mail and chat programs.
pub const MAX_LENGTH: usize = 16_000;
const UNFIT: &str = "These rules do not fit a link";
const DAMAGED: &str = "it is cut short or damaged";

/// The error is what to show in place of the link's button.
pub fn fragment(shared: &Shared) -> Result<String, &'static str> {
    const TOO_LONG: &str = "Too long for a link";
    let fragment = match shared {
        Shared::Setup(setup) => {
            let usual = Mode::of(setup).map_err(|_| UNFIT)?.setup();
            let changed =
                setup.rules.iter().filter(|&(name, value)| usual.rules.get(name) != Some(value));
            if changed.clone().any(|(_, value)| matches!(value, Value::List(_))) {
                return Err(UNFIT);
            }
            let rules: String = changed.map(|(name, value)| format!("&{name}={value}")).collect();
            format!("game={}&mode={}&seed={}{rules}", setup.game, setup.mode, setup.seed)
        }
        Shared::Level(text) => {
            Level::read(text).map_err(|_| "No link while the level has a problem")?;
            // zlib for its checksum, or a changed letter could pass for another level.
            format!("level={}", BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
        }
        Shared::Replay(replay) => {
            format!("replay={}", BASE64.encode(replay.to_bytes().map_err(|_| TOO_LONG)?))
        }
    };
    (fragment.len() <= MAX_LENGTH).then_some(fragment).ok_or(TOO_LONG)
}

pub fn open(fragment: &str, shell: &mut Shell) -> Result<(), String> {
    if fragment.len() > MAX_LENGTH {
        return Err(format!("it is over the limit of {MAX_LENGTH} characters"));
    }
    let decode = |text| BASE64.decode(text).map_err(|_| DAMAGED);
    match fragment.split_once('=') {
        Some(("replay", text)) => files::open_replay(&decode(text)?, shell),
        Some(("level", text)) => {
            let bytes = decompress_to_vec_zlib_with_limit(&decode(text)?, MAX_BYTES);
            files::open_level(
                &bytes.map_err(|_| format!("{DAMAGED}, or over the limit of {MAX_BYTES} bytes"))?,
                shell,
            )
        }
        _ => {
            let (setup, has_seed) = read_setup(fragment)?;
            shell.open_setup(setup, has_seed).map_err(|error| error.to_string())
        }
    }
}

/// `game=snake&mode=duel&seed=7`, and then any rules. Also returns whether it has a seed.
fn read_setup(fragment: &str) -> Result<(Setup, bool), String> {
    const EXPECTED: &str = "expected game=…, level=… or replay=…";
    let pairs: Vec<_> = fragment
        .split('&')
        .map(|pair| pair.split_once('='))
        .collect::<Option<_>>()
        .ok_or(EXPECTED)?;
    let get = |key| pairs.iter().find(|(own, _)| *own == key).map(|&(_, value)| value);
    let game =
        coilfire_games::find(get("game").ok_or(EXPECTED)?).map_err(|error| error.to_string())?;
    let mode = get("mode")
        .map_or(Ok(game.default_mode()), |mode| game.mode(mode))
        .map_err(|error| error.to_string())?;
    let seed =
        get("seed").map(str::parse).transpose().map_err(|_| "its seed is not a whole number")?;
    let mut setup = mode.setup().with_seed(seed.unwrap_or(0));
    for &(name, value) in pairs.iter().filter(|(key, _)| !["game", "mode", "seed"].contains(key)) {
        let typed = value.parse().map(Value::Number).or(value.parse().map(Value::Flag));
        setup = setup.with_rule(name, typed.unwrap_or(Value::Text(value.into())));
    }
    Ok((setup, seed.is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell() -> Shell {
        Shell::new(Default::default()).unwrap()
    }

    fn round_trip(shared: Shared) {
        let mut shell = shell();
        open(&fragment(&shared).unwrap(), &mut shell).unwrap();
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
            Err(UNFIT)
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
            let error = open(link, &mut shell()).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
