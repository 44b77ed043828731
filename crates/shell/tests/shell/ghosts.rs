//! Racing the best earlier run.

use crate::{
    driver::{Driver, P, ambush, setup},
    home::Home,
    machine::Machine,
    medals::clear_after_circles,
};
use coilfire_scene::Vec2;
use coilfire_shell::Key;

fn gap(driver: &Driver) -> Option<String> {
    driver.board().status.badge.map(|badge| badge.text)
}

fn eat_one(driver: &mut Driver) -> &mut Driver {
    let score = driver.game().score(0);
    while driver.game().score(0) == score {
        driver.steer_well();
    }
    driver
}

#[test]
fn the_ghost_is_where_the_best_run_was_at_each_tick() {
    let (machine, mut heads) = (Machine::new(), Vec::new());
    let mut best = machine.launch(setup("snake", "classic"), 1);
    assert_eq!(best.tap(Key::Space).board().params.ghost, None);
    while best.game().score(0) < 30 {
        heads.push(Vec2::from(best.head()));
        best.steer_well();
    }
    best.until_stopped();
    machine.launch(setup("snake", "classic"), 2).eat_and_crash();

    let mut driver = machine.launch(setup("snake", "classic"), 3);
    assert_eq!(driver.board().status.note, format!("Ghost {}", best.game().score(0)));
    driver.tap(Key::Space);
    for pair in heads.windows(2).take(10) {
        // Each tick begins the glide from the cell before.
        assert_eq!(driver.play_ticks(1).board().params.ghost.unwrap().parts[0], pair[0]);
    }
}

#[test]
fn another_board_has_no_ghost() {
    let (machine, board) = (Machine::new(), setup("snake", "classic"));
    machine.launch(board.clone(), 1).eat_and_crash();
    for other in [board.clone().with_seed(8), board.with_rule("speed", 9), setup("snake", "lives")]
    {
        assert_eq!(machine.launch(other, 2).tap(Key::Space).board().params.ghost, None);
    }
}

#[test]
fn each_apple_shows_the_lead_or_the_lag_and_the_fastest_clear_outlasts_the_recent_games() {
    let home = Home::default();
    let mut driver = home.launch(None);
    clear_after_circles(driver.click("Mazes").click("Play"), 3);
    assert_eq!(gap(driver.tap(Key::F(2))), None);
    assert_eq!(gap(eat_one(&mut driver)).unwrap(), "2.0 s ahead");
    clear_after_circles(&mut driver, 0);
    assert!(home.archive().trophies().contains("exorcist"));

    home.0.files().retain(|name, _| !name.starts_with("recent/"));
    let mut driver = home.launch(None);
    driver.click("Levels").tap(Key::Left).tap(Key::Enter);
    for key in [Key::Down, Key::Left, Key::Up, Key::Right].repeat(3) {
        let ticks = driver.ticks();
        driver.tap(key).until(|driver| driver.ticks() > ticks);
    }
    assert_eq!(gap(eat_one(&mut driver)).unwrap(), "2.0 s behind");
}

#[test]
fn a_kill_is_timed_too_and_the_setting_turns_it_all_off() {
    let mut driver = Driver::running(ambush());
    driver.press(Key::Ctrl).press(Key::Down).until_stopped().wait_ms(500);
    assert!(driver.game().score(0) > 0);
    driver.release(Key::Ctrl).release(Key::Down).tap(Key::F(2)).tap(Key::Space);
    driver.press(Key::Ctrl).press(Key::Down).until(|driver| driver.game().score(0) > 0);
    assert_eq!(gap(&driver).unwrap(), "Level with the ghost");
    assert!(driver.board().params.ghost.is_some());
    driver.tap(P).click("Settings").click("Ghost").click("Back").resume();
    assert_eq!((gap(&driver), driver.board().params.ghost), (None, None));
}

#[test]
fn a_run_that_is_not_as_recorded_is_no_ghost() {
    let (home, mut forged) = (Home::default(), crate::home::snake_game(2));
    forged.outcome.scores[0] = 9990;
    home.archive().retire(&forged);
    let mut driver = home.launch(setup("snake", "classic"));
    assert_eq!(driver.tap(Key::Space).board().params.ghost, None);
}
