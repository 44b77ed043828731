//! The screens away from play, by a gamepad alone.

use crate::{driver::Driver, home::snake_game};
use coilfire_shell::{
    Key, Screen,
    gamepad::{Brand, MAX_PADS, PadButton::*, PadButtons, PadEvent, PadState},
};
use std::time::Duration;

fn at_settings() -> Driver {
    let mut driver = Driver::menu();
    driver.plug_in(0).pad(0, &[Up, Up]).choose(0, "Settings", Right);
    driver
}

fn row(driver: &Driver) -> usize {
    driver.list().rows.iter().position(|row| row.button.focused).unwrap()
}

#[test]
fn a_held_direction_repeats_after_a_delay_and_a_pad_at_rest_asks_for_no_frame() {
    let mut driver = at_settings();
    assert_eq!(driver.shell.next_wake(), None);
    driver.hold(0, &[Down]);
    assert_eq!(driver.shell.next_wake(), Some(driver.now + Duration::from_millis(400)));
    assert_eq!(row(driver.wait_ms(399)), 1);
    assert_eq!(row(driver.wait_ms(200)), 4);
    assert_eq!(row(driver.hold(0, &[]).wait_ms(1000)), 4);
    assert_eq!(driver.shell.next_wake(), None);
}

#[test]
fn a_stick_counts_once_beyond_its_dead_zone_however_it_trembles() {
    let mut driver = at_settings();
    assert_eq!(row(driver.push_stick(0, 0.1, 0.35)), 0);
    for y in [0.45, 0.35, 0.45, 0.35, 1.0] {
        assert_eq!(row(driver.push_stick(0, 0.0, y)), 1);
    }
    // On the diagonal it stays with down, and does not turn the volume.
    driver.push_stick(0, -0.7, 0.65).push_stick(0, -0.65, 0.7);
    assert_eq!(driver.list().rows[1].values, ["100%"]);
    assert_eq!(row(driver.push_stick(0, f32::NAN, 0.0).push_stick(0, 0.0, f32::INFINITY)), 2);
}

#[test]
fn a_device_whose_axis_is_stuck_from_the_start_moves_nothing() {
    let mut driver = at_settings();
    driver.report(PadEvent::Connected { id: 1, name: "LEDs".into(), brand: Brand::Xbox });
    assert_eq!(row(driver.push_stick(1, 0.0, 1.0).wait_ms(1000)), 0);
}

#[test]
fn a_double_press_and_a_held_direction_stay_on_their_own_screen() {
    let mut driver = Driver::menu();
    driver.plug_in(0).flick(0, South).wait_ms(150).flick(0, South);
    assert!(driver.is_waiting());
    assert!(driver.wait_ms(400).flick(0, South).shell.is_playing());

    let mut driver = at_settings();
    driver.hold(0, &[Down]).hold(0, &[Down, East]);
    assert_eq!(driver.wait_ms(1000).focused(), "Settings");
}

#[test]
fn presses_meant_for_another_program_do_nothing_even_when_the_focus_comes_back() {
    let mut driver = Driver::menu();
    let state = PadState::new(PadButtons::of([South]), [0.0; 2]);
    driver.plug_in(0).report(PadEvent::ChangedElsewhere(0, state));
    assert!(driver.hold(0, &[South]).is_at_menu());
}

#[test]
fn a_name_is_typed_on_the_screen_whose_keyboard_goes_when_a_key_is_pressed() {
    let mut driver = at_settings();
    driver.pad(0, &[South, South, Down, Right, South, South, West, North, Left, Left, South]);
    assert!(driver.shell.screen_keyboard().is_some());
    assert!(driver.tap(Key::Char('e')).shell.screen_keyboard().is_none());
    assert_eq!(driver.pad(0, &[Start]).list().rows[0].values, ["AO ZE"]);
    // Done and Cancel are the row after the last.
    driver.pad(0, &[South, South, Up, Right, South]);
    assert_eq!(driver.list().rows[0].values, ["AO ZE"]);
}

#[test]
fn a_level_is_made_saved_and_deleted() {
    let painted = |driver: &Driver| {
        let Screen::Editor(editor) = driver.shell.screen() else { panic!("no editor") };
        editor.cells.iter().filter(|&&glyph| glyph == editor.brushes[1].glyph).count()
    };
    let mut driver = Driver::menu();
    driver.plug_in(0).pad(0, &[Down, Down, Down]).choose(0, "Editor", Right);
    let blank = painted(&driver);
    driver.pad(0, &[Up, Up, South, Up, RightTrigger, Left, Left, RightTrigger]);
    assert_eq!(painted(&driver), blank + 4);
    assert_eq!(painted(driver.pad(0, &[West])), blank + 3);
    assert_eq!(painted(driver.pad(0, &[LeftTrigger])), blank + 4);
    assert!(driver.pad(0, &[Start]).is_waiting());
    driver.pad(0, &[Start, North]).choose(0, "Save", Down).pad(0, &[East]);

    driver.choose(0, "Levels", Left);
    driver.pad(0, &[North]).choose(0, "Delete", Down).choose(0, "Delete", Right);
    let Screen::Gallery(gallery) = driver.shell.screen() else { panic!("no levels") };
    assert!(gallery.thumbnails.is_empty());
}

#[test]
fn the_viewer_pauses_steps_and_plays_on() {
    let mut driver = Driver::menu();
    driver.shell.watch(snake_game(5)).unwrap();
    driver.plug_in(0).wait_ms(100).pad(0, &[South]);
    assert!(driver.offers("Play"));
    assert!(driver.hints().contains(&"LB/RB: step".into()));
    driver.pad(0, &[RightBumper, RightBumper, RightBumper, LeftBumper, North]);
    assert!(driver.choose(0, "Play on from here", Down).is_waiting());
    assert!((2..=3).contains(&driver.ticks()));
}

#[test]
fn hints_name_the_buttons_of_what_was_used_last() {
    let mut driver = Driver::menu();
    driver.plug_in(0).plug_in_named(1, "Pad", Brand::PlayStation);
    assert_eq!(driver.hints()[..2], ["Arrows: choose", "Enter: go"]);
    assert_eq!(
        driver.pad(0, &[Right]).hints()[..3],
        ["D-pad: choose", "A: go", "Select: sound is on"]
    );
    assert_eq!(driver.pad(1, &[Right]).hints()[1], "Cross: go");
    assert_eq!(driver.tap(Key::Left).hints()[1], "Enter: go");
}

#[test]
fn a_pad_cannot_be_bound_as_a_key() {
    let mut driver = at_settings();
    driver.choose(0, "Keys", Down).pad(0, &[South, Left]);
    assert_eq!(driver.list().rows[0].values, ["Up"]);
}

#[test]
fn a_pad_too_many_or_one_that_may_not_be_read_stops_nothing() {
    let mut driver = Driver::snake("classic");
    for id in 0..=MAX_PADS as u32 {
        driver.plug_in(id);
    }
    driver.flick(MAX_PADS as u32, Start).unplug(99);
    driver.report(PadEvent::Forbidden("/dev/input/event7".into()));
    assert!(driver.shell.notice().unwrap().contains("/dev/input/event7"));
    assert!(driver.shell.is_playing());
}
