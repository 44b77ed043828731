//! The gamepads' page in Settings, and their table in its file.

use crate::{
    driver::{Driver, firing_range, setup},
    home::Home,
};
use coilfire_shell::{Platform, gamepad::PadButton::*};

const FILE: &str = "settings.toml";
const USUAL: [&str; 7] = ["A / RT", "X / LT", "Start", "Select", "A", "40%", "On"];

fn open(home: &Home) -> Driver {
    let mut driver = home.launch(None);
    driver.shell.set_platform(Platform { gamepads: true, ..Platform::default() });
    driver.plug_in(0).click("Settings").click("Gamepad");
    driver
}

fn values(driver: &Driver) -> Vec<String> {
    driver.list().rows.iter().map(|row| row.values[0].clone()).collect()
}

#[test]
fn a_button_is_bound_kept_and_used_and_no_role_is_left_without_one() {
    let home = Home::with(FILE, "# mine\nvolume = 30\n[keys.snake_1]\nup = \"T\"\n");
    let mut driver = open(&home);
    assert_eq!(values(&driver), USUAL);
    // Fire takes Start. Then the D-pad keeps the old button, and B is bound and does not go back.
    driver.pad(0, &[South, Start, Down, South, Down, South, East]);
    assert_eq!(values(&driver)[..3], ["Start", "B", "A / RT"]);
    driver.shell.close();
    assert!(home.read(FILE).starts_with(b"# mine\nvolume = 30\n"));

    let mut driver = home.launch(firing_range());
    assert_eq!(driver.problems(), [""; 0]);
    driver.plug_in(0).pad(0, &[South, Start]).play_ticks(1);
    assert!(driver.sounds().contains(&"shot"));
    assert!(driver.pad(0, &[RightTrigger]).is_paused());
    assert_eq!(values(open(&home).choose(0, "Reset these", Up)), USUAL);
}

#[test]
fn the_dead_zone_rumble_and_the_button_that_chooses_take_effect() {
    let home = Home::with(FILE, "[gamepad]\ndead_zone = 80\nrumble = false\nswap_confirm = true");
    let mut driver = home.launch(setup("snake", "classic"));
    assert!(driver.plug_in(0).push_stick(0, 0.0, 0.75).is_waiting());
    assert!(driver.pad(0, &[East]).shell.is_playing());
    assert_eq!(driver.until_stopped().shell.take_rumbles(), [0; 0]);
    assert!(driver.wait_ms(600).pad(0, &[South]).is_at_menu());
}

#[test]
fn a_wrong_value_is_reported_and_keeps_its_default() {
    let lines =
        ["dead_zone = 300", "fire = []", "fire = 'Up'", "rumble = 1", "jump = 'A'", "pause = 'a'"];
    for line in lines {
        let home = Home::with(FILE, format!("[gamepad]\n{line}"));
        assert_eq!(home.launch(None).problems().len(), 1, "{line}");
        assert_eq!(values(&open(&home)), USUAL, "{line}");
    }
}

#[test]
fn a_front_end_without_gamepads_has_no_page_for_them() {
    assert!(!Driver::menu().click("Settings").offers("Gamepad"));
}
