//! `check`, `--level` and `--players`.

use crate::sandbox::*;
use coilfire_games::GAMES;
use serde_json::json;

const TWO_BARS: &str = "game: snake\nname: Two bars\n\n................\n...#........#...\n...#........#...\n................\n...>............\n";

#[test]
fn a_level_gives_the_board_its_size_walls_and_start() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS);
    assert!(sandbox.run("check bars.txt", "").text().starts_with("ok: \"Two bars\", 16 by 5"));
    let state = sandbox.run("sim snake --level bars.txt", "").last_state();
    assert_eq!([&state["width"], &state["height"]], [16, 5]);
    assert_eq!(state["walls"], json!([[3, 1], [12, 1], [3, 2], [12, 2]]));
    assert_eq!(state["snakes"][0]["body"], json!([[3, 4], [2, 4], [1, 4]]));
}

#[test]
fn a_replay_needs_its_level_file_no_more() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS);
    let last =
        sandbox.run("sim snake --level bars.txt --record game.replay", idle(20)).last_state();
    std::fs::remove_file(sandbox.path("bars.txt")).unwrap();
    assert_eq!(sandbox.run("replay game.replay --verify", "").last_state(), last);
}

#[test]
fn every_games_level_reads_the_same_however_it_was_saved() {
    for game in GAMES {
        let clean = game.presentation.editing.unwrap().blank;
        let played = |bytes: &[u8]| {
            Sandbox::with_file("level", bytes)
                .run(&format!("sim {} --level level", game.id), idle(5))
                .text()
        };
        let crlf = clean.replace('\n', "\r\n");
        let variants: [Vec<u8>; _] = [
            crlf.clone().into(),
            format!("\u{feff}{clean}").into(),
            format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            clean.replace("game:", "GAME  :  ").replace("name:", " Name:").into(),
            clean.replace('\n', " \t\n").into(),
            format!("\n\n{}\n\n", clean.replace("\n\n", "\n\n\n\n")).into(),
            clean.trim_end().into(),
        ];
        let expected = played(clean.as_bytes());
        variants.iter().for_each(|variant| assert_eq!(played(variant), expected, "{}", game.id));
    }
}

#[test]
fn a_fault_is_named_with_its_file_line_and_column() {
    let wide = format!("game: snake\n\n{}", ".".repeat(257));
    let cases = [
        (
            TWO_BARS.replace("...>............", "...>...."),
            "line 8, column 9: this row has 8 cells",
        ),
        (TWO_BARS.replacen('#', "§", 1), "line 5, column 4: unknown"),
        (TWO_BARS.replace("name:", "nmae:"), "line 2, column 1: unknown key"),
        (TWO_BARS.replace("snake", "pong"), "line 1, column 7: unknown game"),
        (TWO_BARS.replace('>', "."), "no start"),
        (TWO_BARS.replace("...>", ">..."), "line 8, column 1"),
        (TWO_BARS.replace("game: snake\n", ""), "game: snake"),
        ("game: snake\n".into(), "line 2, column 1: the map is missing"),
        (wide, "line 3, column 257: the map is 257 cells wide"),
        (".".repeat(300_000), "over the limit"),
    ];
    for (text, cause) in cases {
        let sandbox = Sandbox::with_file("bad.txt", text);
        for command in ["check bad.txt", "sim snake --level bad.txt"] {
            sandbox.run(command, "").fails(1, &["bad.txt, line ", cause]);
        }
    }
}

#[test]
fn a_level_of_another_game_or_none_at_all_is_refused() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS);
    sandbox
        .run("sim tanks --level bars.txt", "")
        .fails(1, &["bars.txt", "for snake, not for tanks"]);
    sandbox.run("check missing.txt", "").fails(1, &["cannot read missing.txt"]);
}

#[test]
fn a_levels_name_reaches_the_terminal_as_text() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS.replace("Two", "\x1b[2J\x07Two"));
    assert!(sandbox.run("check bars.txt", "").text().starts_with("ok: \"[2JTwo bars\""));
}

#[test]
fn players_picks_among_a_modes_seats_and_points_to_other_modes() {
    let state = run("sim snake --mode party --players 3", "").last_state();
    assert_eq!(state["snakes"].as_array().unwrap().len(), 3);
    run("sim tanks --players 1", "").text();
    run("sim snake --players 2", "").fails(2, &["takes 1", "--mode duel or party"]);
}

#[test]
fn an_unedited_rules_file_leaves_a_level_as_it_is() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS);
    std::fs::write(sandbox.path("mine.toml"), sandbox.run("rules snake", "").text()).unwrap();
    let [plain, with_rules] = ["", " --rules mine.toml"]
        .map(|more| sandbox.run(&format!("sim snake --level bars.txt{more}"), "").text());
    assert_eq!(plain, with_rules);
}

#[test]
fn a_recording_never_replaces_its_own_level() {
    let sandbox = Sandbox::with_file("bars.txt", TWO_BARS);
    sandbox
        .run("sim snake --level bars.txt --record ./bars.txt", "")
        .fails(2, &["would overwrite bars.txt"]);
    assert_eq!(std::fs::read_to_string(sandbox.path("bars.txt")).unwrap(), TWO_BARS);
}

#[test]
fn values_that_do_not_fit_together_name_all_their_sources() {
    let sandbox = Sandbox::with_file("mine.toml", "");
    sandbox
        .run("sim snake --rules mine.toml --set width=2", "")
        .fails(1, &["mine.toml with --set: "]);
}
