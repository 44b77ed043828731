//! The date, and work that takes longer than a frame.

use crate::{
    driver::{Driver, P, firing_range, setup},
    home::{Home, snake_game},
    machine::Machine,
};
use coilfire_shell::{Key, Screen, screen::Overlay};
use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

/// 23:30 UTC on 1 March 2026.
const LATE: u64 = 1_772_407_800;

fn seed(driver: &Driver) -> u64 {
    let Some(coilfire_shell::Shared::Setup(setup)) = driver.shell.shareable().pop() else {
        panic!("no board is showing")
    };
    setup.seed
}

/// A machine that plays about twelve ticks a frame, with a save of 1,000.
fn slow_machine() -> Arc<Machine> {
    let machine = Machine::new();
    machine.launch(firing_range(), 1).tap(Key::Space).play_ticks(999).tap(P);
    machine.ms_per_look.store(1, Relaxed);
    machine
}

fn progress(driver: &Driver) -> String {
    let Screen::Prompt(prompt) = driver.shell.screen() else { panic!("nothing is loading") };
    prompt.note
}

#[test]
fn a_menu_left_open_overnight_deals_the_new_days_board() {
    let machine = Machine::new();
    machine.unix_time.store(LATE, Relaxed);
    let mut driver = machine.launch(None, 1);
    assert_eq!(seed(driver.click("Today").click("Play")), 20_260_301);
    machine.unix_time.store(LATE + 3600, Relaxed);
    assert_eq!(seed(driver.tap(P).click("Menu").click("Play")), 20_260_302);
}

#[test]
fn scores_show_the_local_date() {
    let (machine, mut game) = (Machine::new(), snake_game(1));
    game.about.started = LATE;
    machine.home.archive().retire(&game);
    for (offset, date) in [(0, "2026-03-01"), (3600, "2026-03-02")] {
        machine.utc_offset.store(offset, Relaxed);
        assert_eq!(machine.launch(None, 1).click("Scores").list().rows[0].values[1], date);
    }
}

#[test]
fn a_slow_continue_shows_its_progress_and_can_be_cancelled() {
    let machine = slow_machine();
    let files = machine.home.0.files().clone();
    let mut driver = machine.launch(None, 1);
    let first = progress(driver.click("Continue"));
    assert!(first.ends_with("of 1000") && first != progress(driver.wait_ms(9)), "{first}");
    assert!(driver.tap(Key::Escape).is_at_menu());
    assert_eq!(*machine.home.0.files(), files);
    assert_eq!(driver.click("Continue").wait_ms(100).ticks(), 1000);
}

#[test]
fn a_slow_seek_takes_several_frames_and_arrives() {
    let machine = slow_machine();
    let mut driver = machine.launch(None, 1);
    driver.shell.watch(machine.home.saves().remove(0)).unwrap();
    let status = |driver: &Driver| match driver.board().overlay {
        Some(Overlay::Watching { status, .. }) => status,
        _ => panic!("the viewer is not showing"),
    };
    assert!(status(driver.wait_ms(100).tap(Key::Space).tap(Key::Char('5'))).contains("Seeking"));
    assert!(status(driver.wait_ms(50)).ends_with("1×  tick 500"));
}

#[test]
fn a_frame_plays_only_the_ticks_that_it_has_time_for() {
    let machine = Machine::new();
    let fast = setup("snake", "endless").with_rule("width", 256).with_rule("speed", 1000);
    let mut driver = machine.launch(fast.with_rule("top_speed", 1000), 1);
    machine.ms_per_look.store(1, Relaxed);
    let ticks = driver.tap(Key::Space).frame(Duration::from_millis(100)).ticks();
    assert!((10..20).contains(&ticks), "{ticks}");
}

#[test]
fn lists_do_not_unpack_a_games_inputs() {
    // Inputs that do not match the header are found only by unpacking them.
    let mut game = snake_game(1);
    game.inputs.truncate(1);
    let bytes = game.to_bytes().unwrap();
    let home = Home::with("scores/snake-classic/long.replay", &bytes);
    home.write("saves/snake-classic.replay", &bytes);
    home.write("recent/long.replay", &bytes);
    let mut driver = home.launch(None);
    assert!(driver.offers("Continue"));
    assert_eq!(driver.click("Scores").list().rows.len(), 1);
    assert_eq!(driver.problems(), [""; 0]);
}
