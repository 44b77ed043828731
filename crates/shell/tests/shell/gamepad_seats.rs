//! Several people, with gamepads and a keyboard.

use crate::{
    driver::{Driver, setup},
    home::Home,
};
use coilfire_core::Direction;
use coilfire_shell::{
    Key,
    gamepad::{Brand, PadButton::*},
};

fn join(driver: &mut Driver, pads: std::ops::Range<u32>) {
    for id in pads {
        driver.plug_in(id).pad(id, &[LeftStick]);
    }
}

/// Who has each seat in the menu.
fn seats(driver: &Driver) -> Vec<String> {
    let seats = driver.menu_screen().seats;
    seats.iter().map(|seat| seat.label.split_once(": ").unwrap().1.into()).collect()
}

fn names(driver: &Driver) -> Vec<String> {
    driver.board().params.key_names
}

fn headings(driver: &Driver) -> Vec<Direction> {
    driver.snakes().snakes().iter().map(|snake| snake.heading).collect()
}

fn duel_of_pads() -> Driver {
    let mut driver = Driver::waiting(setup("snake", "duel"));
    driver.plug_in_named(0, "Red", Brand::Xbox).plug_in_named(1, "Blue", Brand::Xbox);
    driver.pad(0, &[South]).pad(1, &[South]).pad(0, &[South]);
    driver
}

#[test]
fn eight_pads_take_the_seats_of_a_brawl_and_each_steers_its_own_snake() {
    let mut driver = Driver::menu();
    join(driver.click("Together").click("Brawl"), 0..9);
    assert_eq!(seats(&driver), (1..=8).map(|it| format!("Pad {it}")).collect::<Vec<_>>());
    driver.pad(0, &[Start, South]);
    for pad in 0..9 {
        let before = headings(&driver);
        let is_upright = before.get(pad).is_some_and(|way| way.step().x == 0);
        driver.flick(pad as u32, if is_upright { Left } else { Up }).play_ticks(1);
        let turned: Vec<_> =
            (0..8).filter(|&seat| headings(&driver)[seat] != before[seat]).collect();
        assert_eq!(turned, if pad < 8 { vec![pad] } else { vec![] });
    }
}

#[test]
fn a_party_keeps_its_seats_from_mode_to_mode_but_not_until_the_next_start() {
    let home = Home::default();
    let mut driver = home.launch(None);
    join(driver.click("Together").click("Brawl"), 0..6);
    // A seventh person, on the keyboard. It also has the seats remembered.
    let empty = driver.menu_screen().seats[6].label.clone();
    assert_eq!(seats(driver.click(&empty))[5..], ["Pad 6", "Keyboard", "Nobody"]);
    assert_eq!(seats(driver.click("Duel")), ["Pad 1", "Pad 2"]);
    assert_eq!(seats(driver.unplug(0)), ["Keyboard", "Pad 2"]);
    assert_eq!(seats(driver.pad(4, &[South])), ["Pad 5", "Pad 2"]);
    driver.shell.close();

    let mut driver = home.launch(None);
    driver.click("Together").click("Brawl");
    assert_eq!(seats(&driver)[3..7], ["Person", "Normal", "Normal", "Normal"]);
}

#[test]
fn a_pad_takes_the_computers_seat_on_a_new_board_and_gives_it_back() {
    let mut driver = Driver::menu();
    join(driver.click("Together").click("Brawl"), 0..1);
    let alone = names(driver.pad(0, &[Start]));
    assert!(driver.plug_in(1).hints().contains(&"Pad 2: press to join".into()));
    // Neither picking it up nor a double press starts the game.
    driver.push_stick(1, 0.0, 1.0).flick(1, South).wait_ms(100).flick(1, South);
    assert!(driver.is_waiting());
    assert_eq!(names(&driver)[..2], ["Pad 1", "Pad 2"]);
    assert_eq!(driver.shell.take_rumbles(), [1]);
    assert_eq!(names(driver.pad(1, &[East]))[1..], alone[1..]);
}

#[test]
fn beside_a_pad_the_keyboard_has_the_first_keys_and_no_others() {
    let mut driver = Driver::waiting(setup("snake", "duel"));
    assert_eq!(names(driver.plug_in(0).pad(0, &[South])), ["Pad 1", "Arrows"]);
    let before = headings(driver.tap(Key::Space));
    assert_eq!(headings(driver.tap(Key::Char('w')).play_ticks(1)), before);
    driver.tap(Key::Up).flick(0, Down).play_ticks(1);
    assert_eq!(headings(&driver), [Direction::Down, Direction::Up]);
}

#[test]
fn a_pad_takes_nobodys_keys_in_the_middle_of_a_round() {
    let mut driver = Driver::snake("duel");
    let before = headings(&driver);
    driver.plug_in(0).pad(0, &[South, Up]).play_ticks(1);
    assert_eq!((headings(&driver), names(&driver)), (before, vec!["Arrows".into(), "WASD".into()]));
}

#[test]
fn pads_that_come_back_in_another_order_get_their_own_seats() {
    let mut driver = duel_of_pads();
    assert!(driver.unplug(0).is_paused());
    assert_eq!(driver.shell.notice(), Some("Pad 1 is unplugged. Plug it in again to play on."));
    driver.unplug(1).plug_in_named(7, "Blue", Brand::Xbox).plug_in_named(8, "Red", Brand::Xbox);
    assert_eq!(driver.shell.notice(), Some("Pad 1 is back."));
    driver.pad(7, &[South, South]).flick(7, Up).flick(8, Down).play_ticks(1);
    assert_eq!(headings(&driver), [Direction::Down, Direction::Up]);
}

#[test]
fn the_keyboard_or_a_spare_pad_stands_in_for_one_that_is_gone() {
    let mut driver = duel_of_pads();
    assert_eq!(names(driver.plug_in(2).unplug(0).tap(Key::Escape)), ["Arrows", "Pad 2"]);
    assert_eq!(names(driver.pad(2, &[South])), ["Pad 3", "Pad 2"]);
}

#[test]
fn only_the_pad_of_the_snake_that_crashes_shakes() {
    let mut driver = duel_of_pads();
    driver.shell.take_rumbles();
    for way in [Up, Right, Down, Left].into_iter().cycle().take(40) {
        if driver.shell.is_playing() {
            driver.flick(0, way).flick(1, Up).wait_ms(250);
        }
    }
    assert_eq!(driver.shell.take_rumbles(), [1]);
}

#[test]
fn identical_pads_come_back_by_their_ports() {
    let mut driver = Driver::waiting(setup("snake", "duel"));
    let plug = |driver: &mut Driver, id, port| {
        driver.plug_in_named(id, &format!("Pad usb-{port}"), Brand::Xbox);
    };
    (0..2).for_each(|id| plug(&mut driver, id, id));
    plug(driver.pad(0, &[South]).pad(1, &[South]).pad(0, &[South]).unplug(0).unplug(1), 7, 1);
    assert_eq!(driver.shell.notice(), Some("Pad 2 is back."));
}

#[test]
fn the_others_keep_their_colours_when_one_leaves_and_comes_back() {
    let mut driver = Driver::menu();
    join(driver.click("Together").click("Party"), 0..3);
    assert_eq!(seats(driver.pad(1, &[East]))[..3], ["Pad 1", "Keyboard", "Pad 3"]);
    assert_eq!(seats(driver.pad(1, &[South]))[..3], ["Pad 1", "Pad 2", "Pad 3"]);
    assert_eq!(seats(driver.pad(0, &[East]).pad(1, &[East]))[0], "Pad 3");
}

#[test]
fn a_pad_that_finds_a_mode_full_starts_nothing_and_has_a_seat_in_a_larger_one() {
    let mut driver = Driver::menu();
    join(driver.click("Together").click("Duel"), 0..2);
    driver.plug_in(2).pad(2, &[South]);
    let notice = "This mode has only 2 seats. Pad 3 plays in a larger one.";
    assert_eq!(driver.shell.notice(), Some(notice));
    assert_eq!(seats(driver.click("Party"))[..3], ["Pad 1", "Pad 2", "Pad 3"]);
}
