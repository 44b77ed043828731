use super::*;
use crate::{
    Level,
    tanks::{Kind, levels},
};
#[cfg(feature = "view")]
use {crate::tanks::TANKS, coilfire_core::Rng, std::collections::HashSet};

#[track_caller]
fn assert_fault(text: &str, line: usize, column: usize, cause: &str) {
    let fault = &Level::read(text).unwrap_err()[0];
    assert!((fault.line, fault.column) == (line, column) && fault.cause.contains(cause), "{fault}");
}

#[test]
#[cfg(feature = "view")]
fn every_built_in_level_is_sound_and_has_its_own_name() {
    let mut names = HashSet::new();
    for (texts, mode) in [(levels::CAMPAIGN, "campaign"), (levels::ARENAS, "versus")] {
        for text in texts
            .iter()
            .chain((mode == "campaign").then_some(&TANKS.presentation.editing.unwrap().blank))
        {
            let level = Level::read(text).unwrap_or_else(|faults| panic!("{faults:?} in {text}"));
            assert_eq!(level.setup(None).mode, mode);
            assert_eq!(start(level.setup(None)).rules().field(), Rect::new(0, 0, 800, 600));
            assert!(names.insert(level.name().to_owned()));
        }
    }
}

#[test]
fn every_twelfth_of_the_36_stages_has_a_boss() {
    let has_boss = |&level: &i32| {
        let game = start(Setup::new("tanks", "campaign").with_rule("first_level", level));
        game.enemies().iter().any(|tank| tank.kind == Some(Kind::Boss))
    };
    assert_eq!(levels::CAMPAIGN.len(), 36);
    assert_eq!((1..=36).filter(has_boss).collect::<Vec<_>>(), [12, 24, 36]);
}

#[test]
fn a_fault_in_the_map_has_its_line_column_and_cause() {
    assert_fault(&level("1 ...?"), 4, 4, "unknown character '?'");
    assert_fault(&level("."), 3, 1, "no start");
    assert_fault(&level("1...1"), 3, 5, "player 1 is on the map already");
    assert_fault(&level("..1 ...@"), 3, 3, "steel (@) is in the way");
    assert_fault(&level("1 .B"), 4, 2, "player 1 is in the way");
    assert_fault(&level("1................K"), 3, 18, "an enemy (K) needs 4 by 4 free tiles");
    assert_fault(&level("1....@W.@ .....@..@ .....@@@@"), 3, 7, "neither reach nor shoot");
    assert_fault(&level("1").replace('W', "."), 3, 1, "nobody to fight");
    assert_fault("game: tanks\n\n1..W.\n.....", 3, 1, "10 to 100 tiles");
    let wide = format!("game: tanks\n\n{}", format!("{}\n", ".".repeat(101)).repeat(10));
    assert_fault(&wide, 3, 101, "10 to 100 tiles");
}

#[test]
fn a_header_has_at_most_64_keys() {
    let keys: String = (0..64).map(|number| format!("key{number}: 1\n")).collect();
    assert_fault(&format!("game: tanks\n{keys}\n1"), 65, 1, "at most 64 keys");
}

#[test]
fn a_fault_in_the_header_has_its_line_column_and_cause() {
    let with = |header: &str| level("1").replace("tanks", &format!("tanks\n{header}"));
    assert_fault(&with("apples: 3"), 2, 1, "unknown key");
    assert_fault(&with("reserves: 21"), 2, 11, "0 to 20");
    assert_fault(&with("power_ups: shield, laser"), 2, 12, "unknown power-up \"laser\"");
}

#[test]
fn all_problems_are_listed_with_their_cells() {
    let faults = Level::read(&level("1?..!..W@")).unwrap_err();
    let columns: Vec<_> = faults.iter().map(|fault| fault.cell.unwrap().x).collect();
    assert_eq!(columns[..3], [1, 4, 7]);
}

#[test]
fn an_untidy_file_plays_as_the_clean_one() {
    let clean = levels::CAMPAIGN[3];
    let untidy =
        format!("\u{feff}\n{}", clean.replace("reserves:", "RESERVES :  ").replace('\n', " \r\n"));
    let json = |text: &str| start(Level::read(text).unwrap().setup(None)).to_json();
    assert_eq!(json(untidy.trim_end()), json(clean));
}

#[test]
#[cfg(feature = "view")]
fn any_scribble_with_the_editors_brushes_is_refused_or_plays() {
    let (brushes, mut rng, mut played) =
        (TANKS.presentation.editing.unwrap().brushes, Rng::new(1), 0);
    for _ in 0..600 {
        let mut text = level(". . ..1").into_bytes();
        for _ in 0..rng.below(12) {
            let at = "game: tanks\n\n".len() + (rng.below(12) * 21 + rng.below(20)) as usize;
            text[at] = brushes[rng.below(brushes.len() as u32) as usize].glyph as u8;
        }
        let Ok(level) = Level::read(str::from_utf8(&text).unwrap()) else { continue };
        for mode in TANKS.modes {
            hold(&mut start(level.setup(Some(mode))), SUPER_FIRE.with_fire(true), 40);
        }
        played += 1;
    }
    assert!(played > 100, "{played}");
}
