use crate::sandbox::{Outcome, Sandbox, run};

fn with_rules(text: impl AsRef<[u8]>) -> Outcome {
    Sandbox::with_file("mine.toml", text).run("sim snake --rules mine.toml", "")
}

/// `text`, filled up with spaces to a size in bytes.
fn padded(text: &str, bytes: usize) -> String {
    text.to_owned() + &" ".repeat(bytes - text.len())
}

#[test]
fn an_unknown_game_or_mode_is_named_with_the_known_ones() {
    for command in ["play", "sim", "rules"] {
        run(&format!("{command} pong"), "").fails(2, &["game", "pong", "snake, sprint, tanks"]);
        run(&format!("{command} sprint --mode duel"), "").fails(2, &["mode", "duel", "uncapped"]);
    }
}

#[test]
fn a_bad_set_names_the_key_and_what_would_be_right() {
    for (args, words) in [
        ("snake --set widht=9", &["widht", "width, height"][..]),
        ("snake --set width", &["KEY=VALUE"]),
        ("snake --set width=0", &["width", "2 to 256"]),
        ("snake --set speed=0", &["speed", "from 1 to"]),
        ("snake --set speed=", &["speed", "whole number"]),
        ("snake --set speed=1.5", &["speed", "1.5", "whole number"]),
        ("snake --set speed=99999999999999999999", &["speed", "from 1 to"]),
        ("snake --set poison=yes", &["poison", "yes", "true or false"]),
        ("snake --set width=3", &["width 3", "too small", "at least 4"]),
        ("sprint --set width=20", &["width 20", "too small", "at least 21"]),
        ("tanks --set enemies=200", &["enemies", "200", "at most"]),
        ("tanks --set start=[1]", &["start", "[x, y]"]),
    ] {
        for command in ["sim", "play"] {
            assert_eq!(run(&format!("{command} {args}"), "").fails(2, words).out, "");
        }
    }
}

#[test]
fn a_bad_rules_file_is_named_with_its_line() {
    for (line, words) in [
        ("width 30", &["TOML", "width = 30"]),
        ("height = 21", &["TOML", "duplicate"]),
        ("widht = 30", &["widht", "width, height"]),
        ("speed = 0", &["speed", "from 1 to"]),
        ("speed = \"fast\"", &["fast", "whole number"]),
        ("[snake]", &["snake", "width, height"]),
    ] {
        with_rules(format!("# Mine\nheight = 20\n{line}\n"))
            .fails(1, words)
            .fails(1, &["mine.toml, line 3"]);
    }
}

#[test]
fn rules_in_a_file_that_do_not_fit_together_name_the_file() {
    with_rules("width = 3").fails(1, &["mine.toml", "too small"]);
}

#[test]
fn a_rules_file_that_is_missing_a_folder_or_binary_is_named() {
    run("sim snake --rules gone.toml", "").fails(1, &["cannot read gone.toml"]);
    run("sim snake --rules .", "").fails(1, &["cannot read ."]);
    with_rules([0, 159, 146, 150]).fails(1, &["mine.toml, line 1"]);
}

#[test]
fn a_rules_file_holds_up_to_64_kib() {
    assert_eq!(with_rules(padded("width = 30", 65_536)).last_state()["width"], 30);
    with_rules(padded("width = 30", 65_537)).fails(1, &["mine.toml", "65536 bytes"]);
}

#[test]
fn a_bad_sim_line_is_named_after_the_states_before_it() {
    for (line, words) in [
        ("up", &["not valid JSON", "[{\"move\""][..]),
        (r#"[{"move": "up"}"#, &["not valid JSON"]),
        (r#"{"move": "up"}"#, &["array"]),
        (r#"["up"]"#, &["object"]),
        (r#"[{"jump": true}]"#, &["jump", "move, fire, super"]),
        (r#"[{"move": "north"}]"#, &["north", "up, right, down, left"]),
        (r#"[{"move": "up-left"}]"#, &["up-left", "up, right, down, left"]),
        (r#"[{"fire": 1}]"#, &["fire", "true or false"]),
        ("[{}, {}]", &["too many players", "has 1"]),
    ] {
        let outcome = run("sim snake", format!("[]\n\n{line}\n[]\n")).fails(1, words);
        assert_eq!(outcome.fails(1, &["line 3"]).out.lines().count(), 2);
    }
}

#[test]
fn a_sim_line_holds_up_to_4096_bytes_before_its_ending() {
    for ending in ["", "\n", "\r\n"] {
        assert_eq!(run("sim snake", padded("[]", 4096) + ending).states().len(), 2);
        run("sim snake", padded("[]", 4097) + ending).fails(1, &["line 1", "4096 bytes"]);
    }
}

#[test]
fn deep_nesting_is_an_error_and_no_crash() {
    let nest = |depth| "[".repeat(depth) + &"]".repeat(depth);
    run("sim snake", nest(2000)).fails(1, &["line 1"]);
    with_rules(format!("width = {}", nest(30_000))).fails(1, &["mine.toml, line 1"]);
    run(&format!("sim snake --set width={}", nest(10_000)), "").fails(2, &["width"]);
}

#[test]
fn control_characters_in_an_error_are_spelled_out() {
    for args in ["sim snake --set \x1b[2J", "sim snake --rules \x1b[2J", "sim \x1b[2J", "\x1b[2J"] {
        let error = run(args, "").err;
        assert!(error.starts_with("error") && !error.contains('\x1b'), "{error:?}");
    }
}
