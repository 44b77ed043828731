use crate::{
    driver::{Driver, setup},
    home::Home,
};
use coilfire_core::Direction;
use coilfire_shell::{Key, store::Table};

const FILE: &str = "settings.toml";
const EDITED: &str = "# mine\nname = \"Zoë\"\nvolume = 30 # quiet\nsnake_speed = \"fast\"\n\
    high_contrast = true\nreduced_motion = true\ngrid = false\n[keys.snake_1]\nup = \"T\"\n";

fn values(driver: &Driver) -> Vec<String> {
    driver.list().rows.iter().map(|row| row.values[0].clone()).collect()
}

fn text(home: &Home) -> String {
    String::from_utf8(home.read(FILE)).unwrap()
}

#[test]
fn the_file_reads_the_same_however_an_editor_saves_it() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{EDITED}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let spelled = [
        EDITED.into(),
        format!("\u{feff}{EDITED}"),
        EDITED.replace('\n', "\r\n"),
        EDITED.replace('\n', "\r"),
        EDITED.replace('\n', " \t\n\n  "),
        EDITED.replace(' ', "\u{a0}"),
        EDITED.trim_end().replace("volume", "Volume").replace("fast", "FAST"),
    ];
    let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in spelled.map(String::into_bytes).into_iter().chain(encoded) {
        let mut driver = Home::with(FILE, &bytes).launch(None);
        assert_eq!(
            values(driver.click("Settings"))[..6],
            ["Zoë", "30%", "Fast", "On", "On", "Off"]
        );
        assert_eq!(values(driver.click("Keys"))[0], "T");
        assert_eq!(driver.problems(), [""; 0]);
    }
}

#[test]
fn an_empty_name_is_the_usual_one() {
    assert_eq!(values(Home::with(FILE, "name = ' '").launch(None).click("Settings"))[0], "PLAYER");
}

#[test]
fn the_settings_reach_the_game() {
    let mut driver = Home::with(FILE, EDITED).launch(setup("snake", "classic"));
    let params = driver.board().params;
    assert!(params.reduced_motion && !params.is_on("grid") && driver.shell.wants_high_contrast());
    assert_eq!(driver.tap(Key::Char('t')).heading(), Direction::Up);
}

#[test]
fn a_change_on_the_screen_rewrites_only_its_own_value() {
    let home = Home::with(FILE, EDITED);
    home.launch(None).click("Settings").tap(Key::Down).tap(Key::Right);
    assert_eq!(text(&home), EDITED.replace("30", "40"));
}

#[test]
fn two_copies_keep_each_others_changes() {
    let home = Home::with(FILE, "grid = true\nhigh_contrast = false\n");
    let [mut one, mut other] = [home.launch(None), home.launch(None)];
    one.click("Settings").click("Grid");
    other.click("Settings").click("High contrast");
    assert_eq!(text(&home), "grid = false\nhigh_contrast = true\n");
}

#[test]
fn the_volume_stops_at_its_ends() {
    for (volume, key, shown) in [(95, Key::Right, "100%"), (5, Key::Left, "0%")] {
        let mut driver = Home::with(FILE, format!("volume = {volume}")).launch(None);
        assert_eq!(values(driver.click("Settings").tap(Key::Down).tap(key).tap(key))[1], shown);
    }
}

#[test]
fn a_wrong_value_is_named_with_its_line_and_the_right_ones_are_kept() {
    for (right, wrong, cause) in [
        ("30", "300", "line 3: volume takes a whole number from 0 to 100"),
        ("grid", "gird", "line 7: gird is no setting"),
        ("\"T\"", "\"W\"", r#"W cannot be both "Snake 1: up" and "Snake 2: up""#),
    ] {
        let home = Home::with(FILE, EDITED.replace(right, wrong));
        let problems = home.launch(None).problems();
        assert!(problems[0].contains(cause), "{problems:?}");
        assert_eq!(values(home.launch(None).click("Settings"))[0], "Zoë");
    }
}

#[test]
fn a_key_is_changed_on_the_screen_and_a_clash_is_a_swap_where_that_can_be() {
    let home = Home::default();
    let mut driver = home.launch(None);
    driver.click("Settings").click("Keys").tap(Key::Enter).tap(Key::Char('m'));
    assert!(driver.list().note.contains("General: mute") && !driver.shell.is_muted());
    assert_eq!(values(driver.tap(Key::Char('s')))[0], "S");
    assert_eq!(values(driver.tap(Key::Right)), ["W", "A", "Up", "D", "F"]);
    let mut driver = home.launch(None);
    assert_eq!(values(driver.click("Settings").click("Keys"))[0], "S");
    assert_eq!(values(driver.click("Reset all keys").tap(Key::Enter))[0], "S");
    assert_eq!(values(driver.click("Reset all keys").click("Reset"))[0], "Up");
}

#[test]
fn each_speed_is_its_own_and_has_its_own_table() {
    let speeds = ["slow", "normal", "fast"].map(|pace| {
        let home = Home::with(FILE, format!("snake_speed = {pace:?}"));
        let speed = home.launch(None).click("Play").eat_and_crash().snakes().rules().speed;
        let mut scored =
            Table::all(Default::default()).filter(|table| !home.archive().scores(table).is_empty());
        assert_eq!(scored.next().unwrap().title(), format!("Snake: Classic, {pace} speed"));
        assert!(scored.next().is_none());
        speed
    });
    assert!(speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
}

#[test]
fn the_last_game_mode_and_window_size_are_remembered() {
    let home = Home::default();
    let mut first = home.launch(setup("sprint", "uncapped"));
    first.shell.window_size = Some((1000, 700));
    first.shell.close();
    let second = home.launch(None);
    assert!(second.button("Snake Sprint").chosen && second.button("Uncapped").chosen);
    assert_eq!(second.shell.window_size, Some((1000, 700)));
}

#[test]
fn a_faulty_file_is_named_and_left_as_it_is() {
    for faulty in [EDITED.replace("30", "300"), EDITED.replace("= 30", "30"), "\x1b[2J\0 = ".into()]
    {
        let home = Home::with(FILE, &faulty);
        let problems = home.launch(None).problems();
        assert!(matches!(&problems[..], [only] if only.contains(FILE) && only.contains("line")));
        assert!(!problems[0].contains(char::is_control));
        assert_eq!(
            (text(&home), home.0.files().keys().any(|name| name.contains("damaged"))),
            (faulty, false)
        );
    }
}

#[test]
fn a_change_waits_until_a_file_that_is_no_toml_has_been_mended() {
    let home = Home::with(FILE, "volume 30");
    let mut driver = home.launch(None);
    driver.click("Settings").click("Grid").wait_ms(3000);
    assert_eq!(text(&home), "volume 30");
    home.write(FILE, "volume = 30\n");
    driver.wait_ms(2000);
    assert_eq!(text(&home), "volume = 30\ngrid = false\n");
}
