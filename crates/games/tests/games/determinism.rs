use crate::{Masher, modes, scene, seeded, show, step};
use coilfire_core::Setup;
use proptest::{prelude::*, sample::select};

/// The hash after each tick of the input script with this seed.
fn hashes(setup: &Setup, script: u64, ticks: u32) -> Vec<u64> {
    let (mut game, mut keys) = (coilfire_games::start(setup).unwrap(), Masher::new(script));
    let tick = |_| {
        game.tick(&keys.hungry_inputs(&*game));
        game.hash()
    };
    (0..ticks).map(tick).collect()
}

/// A change here means that games played before it no longer play the same.
#[test]
fn a_fixed_script_ends_on_the_pinned_hash_in_every_mode() {
    let ends = modes().into_iter().map(|mode| {
        // With this seed Sprint lasts long enough for its two modes to part.
        let hash = hashes(&mode.setup().with_seed(2), 1, 3000)[2999];
        format!("{} {} {hash:016x}", mode.game, mode.id)
    });
    let pinned = [
        "snake classic 4ac2dde983161dbf",
        "snake lives a026863b34b0d87a",
        "snake duel aaa3f929aa5f78dd",
        "snake endless 012dd30b7992e389",
        "snake mazes d391db58783b61f1",
        "snake party de7ee32503b2523d",
        "snake daily 76a1f39686f81853",
        "snake brawl d7825d77e77b5f16",
        "sprint classic 839b1e340a78f0de",
        "sprint uncapped 838e8785c5281b4b",
        "tanks classic 5c5b50162f664a13",
        "tanks campaign 90e25c73519bb6d6",
        "tanks coop 0f10567e92024228",
        "tanks versus e4b853e79de88911",
        "tanks ricochet ae9e70b4a9ae5b98",
        "tanks survival 31e01126467cfea1",
        "tanks daily 31e01126467cfea1",
    ];
    assert_eq!(ends.collect::<Vec<_>>(), pinned);
}

#[test]
fn another_seed_gives_another_board() {
    for mode in modes() {
        let [one, two] = [1, 2].map(|seed| {
            let json = coilfire_games::start(&mode.setup().with_seed(seed)).unwrap().to_json();
            let mut state: serde_json::Value = serde_json::from_str(&json).unwrap();
            state["hash"].take();
            state
        });
        assert_ne!(one, two);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_same_setup_seed_and_inputs_give_the_same_hashes(
        mode in select(modes()), seed: u64, script: u64,
    ) {
        let spelt_out = mode.setup().with_seed(seed);
        let bare = Setup::new(mode.game, mode.id).with_seed(seed);
        prop_assert_eq!(hashes(&spelt_out, script, 300), hashes(&bare, script, 300));
    }

    #[test]
    fn picking_sounds_and_drawing_leave_the_hashes_alone(
        mode in select(modes()), seed: u64, script: u64,
    ) {
        let setup = mode.setup().with_seed(seed);
        let (mut view, mut keys) = (show(&setup), Masher::new(script));
        for hash in hashes(&setup, script, 150) {
            let inputs = keys.hungry_inputs(view.game());
            step(&mut view, &inputs);
            scene(&view);
            prop_assert_eq!(view.game().hash(), hash);
        }
    }
}
