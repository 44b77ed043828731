//! Level files as people write them: with notes, and with their own spacing.

use coilfire_games::Level;

const MAP: &str = "######\n#..>.#\n#....#\n######\n";

fn state(text: &str) -> String {
    let level = Level::read(text).unwrap_or_else(|faults| panic!("{faults:?} in {text}"));
    coilfire_games::start(&level.setup(None)).unwrap().to_json()
}

#[track_caller]
fn assert_one_fault(text: &str, line: usize, cause: &str) {
    let faults = Level::read(text).unwrap_err();
    assert!(faults.len() == 1 && faults[0].line == line, "{faults:?}");
    assert!(faults[0].cause.contains(cause), "{faults:?}");
}

#[test]
fn a_note_anywhere_outside_the_map_changes_nothing() {
    let clean = state(&format!("game: snake\nwrap: both\n\n{MAP}"));
    for note in [
        "# easy one",
        "# easy",
        "#easy",
        "// 12",
        "# apples: 5",
        "Poison garden",
        "My maze\n-------\nby Ann",
        "=======",
        "### Level 1 ###",
        "author: Ann\nauthor: Bo",
        "title: Two bars",
        "version: 2",
        "Made at 10:30, see https://example.org",
        "迷路",
    ] {
        for text in [
            format!("{note}\ngame: snake\nwrap: both\n\n{MAP}"),
            format!("game: snake\n{note}\nwrap: both\n{MAP}"),
            format!("game: snake\nwrap: both\n{note}\n{MAP}"),
            format!("game: snake\n\n{MAP}{note}\nwrap: both"),
            format!("{MAP}\n{note}\nwrap: both\ngame: snake"),
        ] {
            assert_eq!(state(&text), clean, "{text}");
        }
    }
}

#[test]
fn a_mistyped_key_is_not_taken_for_a_note() {
    for (line, cause) in [
        ("aples: 2", "the nearest is apples"),
        ("warp: both", "the nearest is wrap"),
        ("lives: 3", "choose from"),
        ("apples = 2", "`apples: 2`"),
        ("wrap both", "`wrap: both`"),
    ] {
        assert_one_fault(&format!("game: snake\n{line}\n\n{MAP}"), 2, cause);
    }
    assert_one_fault(&format!("game: snake\nwrap: both\n{MAP}wrap: none"), 7, "twice");
}

#[test]
fn a_row_is_not_taken_for_a_note() {
    let with = |old, new| format!("game: snake\n\n{}", MAP.replacen(old, new, 1));
    assert_one_fault(&with("######", "###### top wall"), 3, "cannot share a line");
    assert_one_fault(&with("#....#", "# a note\n#....#"), 5, "splits the map");
    assert_one_fault(&with("######", "###x##"), 3, "unknown cell");
    assert_eq!(Level::read(&with("######", "##ab##")).unwrap_err().len(), 2);
}

#[test]
fn spaces_and_tabs_are_read_where_they_can_mean_only_one_thing() {
    let level = |map: &str| format!("game: snake\n\n{map}");
    let parted = |gap: &str| {
        let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
        MAP.lines().map(|row| cells(row) + "\n").collect::<String>()
    };
    for map in [MAP.replace('.', " "), parted(" "), parted("\t"), parted("\t").replace('.', "")] {
        assert_eq!(state(&level(&map)), state(&level(MAP)), "{map}");
    }
    for map in ["#   >\n   #\n#    #", "#  > #\n      \n#    #", &parted(" ").replace('.', " ")] {
        assert_one_fault(&level(map), 3, "write . for floor");
    }
}

#[test]
fn a_row_in_other_characters_or_with_a_note_is_named_as_such() {
    for (map, line, cause) in [
        ("██████\n...>..\n......\n██████", 3, "'█' is no cell"),
        ("...>..\n......\n******", 5, "'*' is no cell"),
        ("......\n...>..  // the start\n......", 4, "a note cannot share a line"),
    ] {
        let fault = coilfire_games::Level::read(&format!("game: snake\n\n{map}\n")).unwrap_err()[0]
            .to_string();
        assert!(fault.starts_with(&format!("line {line},")) && fault.contains(cause), "{fault}");
    }
}
