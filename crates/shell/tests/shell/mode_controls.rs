//! Modes whose buttons and seats differ from their game's.

use crate::{
    driver::{Driver, setup},
    home::Home,
};
use coilfire_core::{Direction, controls::Action};
use coilfire_games::Skill;
use coilfire_shell::{Device, Event, Key, Keyboard, Platform, Player, Screen, Stroke};

fn against_computer(mode: coilfire_core::Setup) -> Driver {
    Driver::launch(Some(mode.with_seed(1)), |options| {
        options.players = [vec![Player::Person], vec![Player::Computer(Skill::Hard); 7]].concat();
    })
}

/// The cells that the first snake goes in each of the next ticks.
fn speeds(driver: &mut Driver, ticks: usize) -> Vec<u32> {
    let mut speed = || driver.head().steps_to(driver.play_ticks(1).head());
    (0..ticks).map(|_| speed()).collect()
}

#[test]
fn a_boost_is_held_tapped_or_touched_and_the_key_that_starts_does_not_boost() {
    let mut driver = against_computer(setup("snake", "brawl"));
    driver.tap(Key::Space).play_ticks(1);
    assert_eq!(driver.snakes().snakes()[0].size(), 6);
    assert_eq!(speeds(driver.press(Key::Space), 4), [2; 4]);
    assert_eq!(speeds(driver.release(Key::Space), 1), [1]);

    let mut driver = against_computer(setup("snake", "brawl"));
    driver.shell.set_platform(Platform { keyboard: Keyboard::PressesOnly, ..Platform::default() });
    driver.press(Key::Space).play_ticks(1);
    assert_eq!(speeds(driver.press(Key::Char('f')), 3), [2, 2, 1]);

    let mut driver = against_computer(setup("snake", "brawl"));
    driver.shell.set_platform(Platform { touch: true, ..Platform::default() });
    assert!(driver.board().has_stick);
    driver.tap(Key::Space).play_ticks(1);
    driver.shell.handle(Event::Action(Device::Touch(0), Action::Fire, Stroke::Press), driver.now);
    assert_eq!(speeds(&mut driver, 3), [2; 3]);
}

#[test]
fn a_boost_key_does_nothing_in_the_other_modes() {
    let mut driver = Driver::waiting(setup("snake", "classic"));
    assert!(driver.tap(Key::Char('f')).is_waiting());
}

#[test]
fn a_player_who_is_still_boosting_at_a_crash_does_not_skip_the_round() {
    let mut driver = against_computer(setup("snake", "brawl"));
    driver.tap(Key::Space).until(|driver| driver.board().status.can_skip);
    assert!(driver.tap(Key::Space).wait_ms(600).shell.is_playing());
    assert!(!driver.tap(Key::Space).wait_ms(100).shell.is_playing());
}

#[test]
fn the_deciding_shot_is_not_skipped() {
    let mut driver = against_computer(setup("tanks", "ricochet"));
    driver.tap(Key::Space).until(|driver| driver.tank().hp == 0).wait_ms(600);
    assert!(
        !driver.board().status.can_skip && driver.tap(Key::Space).wait_ms(200).shell.is_playing()
    );
}

#[test]
fn four_people_each_drive_their_own_tank_and_lay_their_own_mines() {
    let mut driver = Driver::running(setup("tanks", "ricochet").with_rule("players", 4));
    for key in [Key::Up, Key::Char('a'), Key::Char('5'), Key::Char('n'), Key::Char('y')] {
        driver.press(key);
    }
    let headings: Vec<_> = driver.play_ticks(2).war().tanks().iter().map(|it| it.heading).collect();
    assert_eq!(headings, [Direction::Up, Direction::Left, Direction::Down, Direction::Right]);
    assert!(driver.war().mines().iter().map(|mine| mine.owner).eq([3]));
}

#[test]
fn the_menu_gives_no_seat_to_a_person_who_would_have_no_keys() {
    let mut driver = Driver::menu();
    driver.click("Brawl");
    for name in ["Blue", "Amber", "Pink"] {
        while !driver.offers(&format!("{name}: Person")) {
            let Screen::Menu(menu) = driver.shell.screen() else { panic!("no menu") };
            let label =
                menu.seats.iter().find(|it| it.label.starts_with(name)).unwrap().label.clone();
            driver.click(&label);
        }
    }
    assert!(driver.click("Cyan: Nobody").offers("Cyan: Easy"));
}

#[test]
fn stored_keys_hold_in_brawl_and_a_new_default_key_makes_way_for_them() {
    let keys = b"version = 1\n[keys.snake_1]\nup = [\"F\"]\n[keys.general]\npause = [\"H\"]\n";
    let home = Home::with("settings.toml", keys);
    let mut driver = home.launch(Some(setup("snake", "brawl")));
    assert_eq!(driver.shell.notice(), None);
    driver.tap(Key::Char('f')).play_ticks(1);
    assert_eq!(
        (driver.heading(), driver.snakes().brawl().unwrap().powers[1].boost),
        (Direction::Up, 0)
    );
    driver.tap(Key::Char('b')).play_ticks(1);
    assert_eq!(driver.snakes().brawl().unwrap().powers[1].boost, 1);
    assert!(driver.tap(Key::Char('h')).is_paused());
}

#[test]
fn a_touch_on_the_boost_button_skips_for_a_player_who_is_out() {
    let mut driver = against_computer(setup("snake", "brawl"));
    driver.tap(Key::Space).until(|driver| driver.board().status.can_skip).wait_ms(600);
    driver.shell.handle(Event::Action(Device::Touch(0), Action::Fire, Stroke::Press), driver.now);
    assert!(!driver.wait_ms(100).shell.is_playing());
}

#[test]
fn a_double_tap_that_starts_ricochet_never_fires() {
    let mut driver = against_computer(setup("tanks", "ricochet"));
    let own_shells = |driver: &mut Driver, ticks| {
        driver.play_ticks(ticks).war().missiles().iter().filter(|shell| shell.owner == 0).count()
    };
    driver.tap(Key::Space).wait_ms(150).tap(Key::Space);
    assert_eq!(own_shells(&mut driver, 22), 0);
    assert_eq!(own_shells(driver.tap(Key::Space), 2), 1);
}
