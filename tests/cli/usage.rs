use crate::sandbox::run;

#[test]
fn version_prints_the_name_and_the_version() {
    assert_eq!(run("--version", "").text(), format!("coilfire {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn each_help_lists_its_flags_and_gives_examples() {
    let setup = "snake sprint tanks duel --mode --seed --rules --set";
    for (command, words) in [
        ("", "play sim rules --window --mute --version"),
        ("play", &format!("{setup} --window --mute")),
        ("sim", &format!("{setup} 4096")),
        ("arena", &format!("{setup} --bot --games --max-ticks --jobs --move-ms --json --record")),
        ("tournament", &format!("{setup} --bot --games --stall-ticks --jobs --json --out 100,000")),
        ("rules", "snake sprint tanks --mode --json"),
    ] {
        let help = run(&format!("{command} --help"), "").text();
        for word in words.split(' ').chain(["Examples:"]) {
            assert!(help.contains(word), "{word} is not in:\n{help}");
        }
    }
}

#[test]
fn an_unknown_command_or_flag_or_a_missing_game_is_bad_usage() {
    run("dance", "").fails(2, &["dance", "--help"]);
    run("sim snake --sed 3", "").fails(2, &["--sed", "--seed"]);
    run("sim", "").fails(2, &["GAME"]);
}

#[test]
fn a_seed_is_any_whole_number_of_64_bits() {
    assert_eq!(run(&format!("sim snake --seed {}", u64::MAX), "").states().len(), 1);
    for seed in ["abc", "-1", "18446744073709551616"] {
        run(&format!("sim snake --seed={seed}"), "").fails(2, &["--seed", seed]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_with_no_display_says_what_to_do_in_one_line() {
    for args in ["--window", "--window --mute", "play tanks --window", "--window play snake"] {
        let outcome = run(args, "").fails(1, &["no display", "DISPLAY"]);
        assert_eq!((outcome.err.lines().count(), &*outcome.out), (1, ""));
    }
}
