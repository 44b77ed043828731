//! A replay comes back as it was written, or is refused with the reason.

use coilfire_core::{Direction, Input, Rng, Status};
use coilfire_replay::{MAX_FILE_BYTES, MAX_TICKS, ReadError, Replay, VerifyError};
use coilfire_session::Session;

/// Random keys, for `ticks` or until the game ends.
fn recorded(game: &str, mode: &str, ticks: u64) -> Replay {
    let entry = coilfire_games::find(game).unwrap();
    let setup = entry.mode(mode).unwrap().setup().with_seed(7);
    let (mut game, mut rng) = (coilfire_games::start(&setup).unwrap(), Rng::new(1));
    let mut replay = Replay::begin(setup, &*game);
    while game.ticks() < ticks && game.status() == Status::Playing {
        let mut random = |_| {
            let heading = entry.moves.get(rng.below(10) as usize).copied();
            Input::toward(heading).with_fire(rng.odds(1, 2)).with_super_fire(rng.odds(1, 9))
        };
        let inputs: Vec<_> = (0..game.players()).map(&mut random).collect();
        game.tick(&inputs);
        replay.inputs.push(&inputs);
    }
    replay.seal(&*game);
    replay
}

fn tanks() -> Replay {
    recorded("tanks", "classic", 200)
}

fn reread(replay: &Replay) -> Result<Replay, ReadError> {
    Replay::from_bytes(&replay.to_bytes().unwrap(), Default::default())
}

fn verify(replay: &Replay) -> Result<Session, VerifyError> {
    Session::verify(Default::default(), replay.clone())
}

fn with_checksum(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

#[test]
fn every_mode_comes_back_as_it_was_and_plays_to_its_hash() {
    for mode in coilfire_games::GAMES.iter().flat_map(|game| game.modes) {
        for ticks in [0, 1, 300] {
            let replay = recorded(mode.game, mode.id, ticks);
            assert_eq!(reread(&replay).as_ref(), Ok(&replay));
            assert_eq!(
                format!("{:016x}", verify(&replay).unwrap().game().hash()),
                replay.outcome.hash
            );
        }
    }
}

#[test]
fn a_replay_cut_at_any_byte_is_refused() {
    let bytes = tanks().to_bytes().unwrap();
    assert_eq!(Replay::from_bytes(&[], Default::default()), Err(ReadError::Empty));
    for length in 1..bytes.len() {
        assert_eq!(
            Replay::from_bytes(&bytes[..length], Default::default()),
            Err(ReadError::Damaged),
            "at {length}"
        );
    }
}

#[test]
fn a_replay_changed_in_any_bit_is_refused_and_never_taken_for_a_newer_one() {
    let whole = tanks().to_bytes().unwrap();
    for bit in 0..whole.len() * 8 {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let reason = if bit < 64 { ReadError::NotAReplay } else { ReadError::Damaged };
        assert_eq!(Replay::from_bytes(&bytes, Default::default()), Err(reason), "at bit {bit}");
    }
}

#[test]
fn a_later_format_or_later_rules_or_an_unknown_mode_is_a_newer_version() {
    let whole = tanks().to_bytes().unwrap();
    let later = [9, 11].map(|version_byte| {
        let mut content = whole[..whole.len() - 4].to_vec();
        content[version_byte] += 1;
        Replay::from_bytes(&with_checksum(&content), Default::default())
    });
    let [mut mode, mut rule] = [tanks(), tanks()];
    mode.setup.mode = "moon".into();
    rule.setup = rule.setup.with_rule("gravity", 9);
    for result in later.into_iter().chain([reread(&mode), reread(&rule)]) {
        assert!(matches!(result, Err(ReadError::Newer(_))), "{result:?}");
    }
}

#[test]
fn a_claim_beyond_a_limit_is_refused_with_that_limit() {
    let mut long = tanks();
    long.outcome.ticks = MAX_TICKS + 1;
    assert_eq!(reread(&long), Err(ReadError::TooLarge { limit: MAX_TICKS, unit: "ticks" }));

    let mut wide = recorded("snake", "classic", 3);
    wide.setup = wide.setup.with_rule("width", 1_000_000);
    assert!(reread(&wide).unwrap_err().to_string().contains("from 2 to 256"));

    let mut mapped = recorded("sprint", "classic", 3);
    mapped.setup.levels[0] = format!("game: sprint\n\n{}", ".".repeat(257));
    assert!(verify(&mapped).err().unwrap().to_string().contains("the most is 256"));

    let heavy = [b"COILFIRE".to_vec(), vec![0; MAX_FILE_BYTES]].concat();
    assert!(matches!(
        Replay::from_bytes(&heavy, Default::default()),
        Err(ReadError::TooLarge { unit: "bytes", .. })
    ));
}

#[test]
fn too_many_runs_of_keys_are_refused_by_their_count_alone() {
    let mut body = postcard::to_allocvec(&("", &[0u8; 0][..], MAX_TICKS + 1)).unwrap();
    body = miniz_oxide::deflate::compress_to_vec(&body, 1);
    let file = with_checksum(&[b"COILFIRE\x01\0\x01\0", &body[..]].concat());
    let too_long = ReadError::TooLarge { limit: MAX_TICKS, unit: "ticks" };
    assert_eq!(Replay::from_bytes(&file, Default::default()), Err(too_long));
}

#[test]
fn a_forged_score_seed_or_ending_does_not_verify() {
    let forgeries: [fn(&mut Replay); _] = [
        |replay| replay.outcome.scores[0] += 1,
        |replay| replay.setup.seed += 1,
        |replay| replay.outcome.status = Status::Won,
    ];
    for forge in forgeries {
        let mut replay = tanks();
        forge(&mut replay);
        assert!(matches!(verify(&reread(&replay).unwrap()), Err(VerifyError::Differs { .. })));
    }
}

#[test]
fn inputs_that_do_not_add_up_to_the_claimed_ticks_are_refused() {
    let mut replay = tanks();
    replay.inputs.push(&[Input::toward(Direction::Up)]);
    assert!(matches!(reread(&replay), Err(ReadError::Faulty(_))));
}

#[test]
fn inputs_cut_to_any_tick_are_those_of_the_shorter_game() {
    let whole = recorded("snake", "lives", 60);
    for ticks in 0..=whole.inputs.ticks() {
        let mut inputs = whole.inputs.clone();
        inputs.truncate(ticks);
        assert_eq!(inputs, recorded("snake", "lives", ticks).inputs);
    }
}
