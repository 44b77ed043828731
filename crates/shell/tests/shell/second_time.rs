//! Double clicks, keys that are still held, and choices that must outlast a launch.

use crate::{
    driver::{Driver, P, firing_range, setup},
    home::Home,
};
use coilfire_core::controls::Action;
use coilfire_games::Skill;
use coilfire_scene::vec2;
use coilfire_shell::{Command, Device, Event, Key, Player, Stroke};

fn against_computer(setup: coilfire_core::Setup, seats: usize) -> Driver {
    let mut players = vec![Player::Computer(Skill::Hard); seats];
    players[0] = Player::Person;
    Driver::launch(Some(setup), |options| options.players = players)
}

#[test]
fn a_double_click_stays_on_its_screen() {
    let mut driver = Driver::menu();
    let mut click = |label, x, wait| {
        let command = driver.wait_ms(wait).button(label).command;
        driver.shell.click(command, vec2(x, 100.0), driver.now);
        driver.shell.wants_high_contrast()
    };
    click("Settings", 100.0, 0);
    assert!(!click("High contrast", 105.0, 150));
    assert!(click("High contrast", 300.0, 0), "a click elsewhere is meant");
    assert!(!click("High contrast", 300.0, 100), "on one screen every click counts");
    click("Back", 100.0, 0);
    click("Settings", 100.0, 400);
    assert!(click("High contrast", 100.0, 400));

    let mut driver = Driver::menu();
    for command in [Command::Play, Command::Start] {
        driver.shell.click(command, vec2(0.0, 0.0), driver.now);
    }
    assert!(driver.is_waiting());
}

#[test]
fn fire_that_is_held_into_the_next_round_fires() {
    let key = Event::Key(coilfire_shell::KeyEvent::new(Key::Ctrl, Stroke::Press));
    for hold in [key, Event::Action(Device::Touch(0), Action::Fire, Stroke::Press)] {
        let mut driver = against_computer(setup("tanks", "versus"), 2);
        driver.tap(Key::Space);
        driver.shell.handle(hold, driver.now);
        driver.until(Driver::is_waiting);
        assert!(driver.board().view.headline().starts_with("Blue won the round. "));
        assert!(driver.tap(Key::Space).tank().reload > 0);
    }
}

#[test]
fn a_key_that_is_let_go_during_a_pause_is_up() {
    let mut driver = Driver::running(firing_range());
    let parked = driver.press(Key::Left).play_ticks(2).tap(P).release(Key::Left).tank().at;
    assert_eq!(driver.resume().play_ticks(5).tank().at, parked);
}

#[test]
fn the_last_person_out_can_skip_the_rest_of_the_round() {
    let mut driver = against_computer(setup("snake", "party"), 4);
    driver.tap(Key::Space).until(|driver| driver.board().status.can_skip);
    assert!(driver.tap(Key::Up).wait_ms(200).board().status.can_skip);
    driver.sounds();
    assert!(!driver.tap(Key::Space).shell.is_playing() && driver.sounds().is_empty());
    let ticks = driver.until(Driver::is_waiting).ticks();
    assert_eq!(driver.tap(Key::Space).wait_ms(10).ticks(), ticks + 1);
}

#[test]
fn a_result_shows_largest_what_decided_it() {
    for (mode, seats, loser) in [("duel", 2, "Out"), ("party", 4, "0 won")] {
        let mut driver = against_computer(setup("snake", mode), seats);
        while driver.verdict().is_none() {
            driver.tap(Key::Up).until_stopped().wait_ms(500);
        }
        let verdict = driver.verdict().unwrap();
        assert_eq!(verdict.figures[0], ("Green", loser.into()));
        assert!(verdict.notes[0].starts_with("Points: Green "));
    }
}

#[test]
fn the_speed_setting_applies_to_the_game_after_a_continued_one() {
    let home = Home::default();
    home.launch(None).click("Play").tap(Key::Space).tap(P);
    let mut driver = home.launch(None);
    assert_eq!(
        driver
            .click("Settings")
            .click("Snake speed")
            .click("Back")
            .click("Continue")
            .snakes()
            .speed(),
        8
    );
    assert_eq!(driver.tap(P).click("Restart").snakes().speed(), 12);
}

#[test]
fn seats_and_mute_are_remembered_but_a_flag_is_not() {
    let home = Home::default();
    Driver::launch(None, |options| {
        options.store = Some(home.0.clone());
        options.muted = true;
    })
    .click("Duel")
    .click("Blue: Person")
    .click("Party")
    .shell
    .close();
    let mut driver = home.launch(None);
    assert!(!driver.shell.is_muted() && driver.click("Duel").offers("Blue: Easy"));
    driver.tap(Key::Char('m'));
    assert!(home.launch(None).shell.is_muted());

    let nonsense = "game = 'snake'\nmode = 'duel'\nmuted = 3\n[seats]\nsnake-duel = ['hard', 1]";
    assert!(Home::with("last.toml", nonsense).launch(None).offers("Blue: Person"));
}
