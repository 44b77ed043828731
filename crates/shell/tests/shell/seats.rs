//! People and computer players in the seats, and what the menu does when left alone.

use crate::{driver::*, home::Home};
use coilfire_core::{Direction, Game, Input};
use coilfire_session::{Forfeit, InputSource};
use coilfire_shell::{Event, Key, Platform, Player, Screen};
use std::{sync::Arc, task::Poll, time::Duration};

fn preview_ticks(driver: &Driver) -> Vec<u64> {
    let Screen::Menu(menu) = driver.shell.screen() else { panic!("the menu is not showing") };
    menu.games.iter().map(|card| card.preview.as_ref().unwrap().0.game.ticks()).collect()
}

fn leave_alone(driver: &mut Driver, seconds: u64) {
    (0..seconds * 10).for_each(|_| _ = driver.frame(Duration::from_millis(100)));
}

#[test]
fn a_seat_goes_from_a_person_through_each_skill_and_back() {
    let mut driver = Driver::menu();
    driver.click("Duel");
    for who in ["Person", "Easy", "Normal", "Hard", "Expert", "Person"] {
        driver.click(&format!("Blue: {who}"));
    }
    assert!(driver.offers("Green: Person") && driver.offers("Blue: Easy"));
}

#[test]
fn one_person_against_the_computer_may_use_either_set_of_keys() {
    let mut driver = Driver::menu();
    driver.click("Duel").click("Green: Person").click("Play").tap(Key::Up);
    assert_eq!(driver.snakes().snakes()[1].heading, Direction::Up);
    assert_eq!(driver.board().params.key_names, ["Easy", "Arrows"]);
}

#[test]
fn a_game_of_computers_alone_starts_itself_and_leaves_no_score() {
    let home = Home::default();
    let mut driver = home.launch(None);
    driver.click("You play").click("Play").until(|driver| driver.verdict().is_some());
    assert!(driver.game().score(0) > 0);
    assert_eq!(home.scores(), [0; 0]);
}

#[test]
fn a_continued_game_keeps_its_computer_player() {
    let home = Home::default();
    let mut driver = home.launch(None);
    driver
        .click("Duel")
        .click("Blue: Person")
        .click("Play")
        .tap(Key::Space)
        .play_ticks(3)
        .shell
        .close();
    assert_eq!(home.launch(None).click("Continue").board().params.key_names, ["Arrows", "Easy"]);
}

/// Is asked so many times in vain, and then gives up.
struct Ditherer(u32);

impl InputSource for Ditherer {
    fn poll(&mut self, _: &dyn Game) -> Poll<Result<Input, Forfeit>> {
        self.0 -= 1;
        if self.0 > 0 { Poll::Pending } else { Poll::Ready(Err("it \x1b[2Jgave up".into())) }
    }
}

#[test]
fn the_game_waits_for_a_program_and_names_its_forfeit() {
    let seats = vec![Player::Person, Player::External(Arc::new(|_| Box::new(Ditherer(900))))];
    let mut driver =
        Driver::launch(Some(setup("snake", "duel")), |options| options.players = seats);
    assert_eq!(driver.tap(Key::Space).wait_ms(500).ticks(), 0);
    let verdict = driver.until_stopped().verdict().unwrap();
    assert_eq!(
        (&*verdict.title, &*verdict.reason),
        ("FORFEIT", "Player 1's program: it [2Jgave up")
    );
}

#[test]
fn every_preview_plays_until_the_focus_is_lost() {
    let mut driver = Driver::menu();
    let before = preview_ticks(&driver);
    let after = preview_ticks(driver.wait_ms(500));
    assert!(before.iter().zip(&after).all(|(before, after)| before < after));
    assert_eq!(driver.lose_focus().shell.next_wake(), None);
    assert_eq!(preview_ticks(driver.wait_ms(500)), after);
    driver.shell.handle(Event::Wake, driver.now);
    assert_ne!(preview_ticks(driver.wait_ms(500)), after);
}

#[test]
fn a_menu_left_alone_shows_a_silent_demo_that_any_key_only_ends() {
    let mut driver = Driver::menu();
    leave_alone(&mut driver, 35);
    assert!(driver.board().view.game.ticks() > 0 && driver.sounds().is_empty());
    assert!(driver.tap(Key::Enter).is_at_menu());
}

#[test]
fn after_the_demos_the_menu_stands_still() {
    let mut driver = Driver::menu();
    leave_alone(&mut driver, 125);
    assert!(driver.is_at_menu());
    assert_eq!(driver.shell.next_wake(), None);
}

#[test]
fn reduced_motion_stills_the_menu() {
    let driver = Home::with("settings.toml", "reduced_motion = true").launch(None);
    assert_eq!(driver.shell.next_wake(), None);
}

#[test]
fn a_key_of_the_third_snake_is_traded_and_the_trade_is_named() {
    let mut driver = Driver::menu();
    driver.click("Settings").click("Keys").click("Up").tap(Key::Char('i'));
    assert_eq!(driver.list().rows[0].values, ["I"]);
    assert_eq!(driver.shell.notice(), Some("I was \"Snake 3: up\", which now has Up"));
}

#[test]
fn practice_leaves_the_save_of_a_real_game_alone() {
    let home = Home::default();
    let mut driver = home.launch(setup("snake", "classic"));
    driver.tap(Key::Space).play_ticks(4).tap(P).click("Menu");
    driver.shell.watch(crate::home::snake_game(1)).unwrap();
    driver.click("Play on from here").tap(Key::Space).until_stopped().wait_ms(600).click("Menu");
    assert_eq!(driver.click("Continue").ticks(), 5);
    assert_eq!(home.launch(None).click("Continue").ticks(), 5);
}

#[test]
fn by_touch_the_second_tank_is_the_computers_and_a_person_there_needs_a_keyboard() {
    let mut driver = Driver::menu();
    assert!(driver.click("Tank War").click("Co-op").offers("Blue: Person"));
    driver.shell.set_platform(Platform { touch: true, ..Platform::default() });
    driver.click("Blue: Normal").click("Blue: Hard");
    assert!(driver.click("Blue: Expert").offers("Blue: Keyboard"));
    assert!(driver.click("Snake").click("Duel").offers("Blue: Person"));
}
