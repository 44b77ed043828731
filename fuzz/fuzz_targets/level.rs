//! Any bytes are either refused or play as a level, and the editor writes back what it read.
#![no_main]

use coilfire_core::{Input, Playable};
use coilfire_games::{Catalogue, Level};
use coilfire_shell::{Draft, text};

const TICKS_PLAYED: usize = 8;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(text) = text::decode(data) else { return };
    let game = play(&text);
    let Ok(draft) = Draft::parse(&text, Catalogue::default()) else {
        return assert_eq!(game, None, "it plays, but the editor refuses it");
    };
    let written = draft.text();
    let again = Draft::parse(&written, Catalogue::default()).unwrap();
    assert_eq!((again.text(), again.cells), (written.clone(), draft.cells));
    if game.is_some() {
        assert_eq!(play(&written), game);
    }
});

/// The state after a few ticks, if the level is sound.
fn play(text: &str) -> Option<String> {
    let level = Level::read(text).ok()?;
    let mut game: Box<dyn Playable> = Catalogue::default().start(&level.setup(None)).unwrap();
    for _ in 0..TICKS_PLAYED {
        game.tick(&[Input::NONE.with_fire(true)]);
    }
    Some(game.to_json())
}
