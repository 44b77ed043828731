//! The daily board's tables, official try, streak, calendar and sharing.

use crate::{
    driver::{Driver, P, setup},
    machine::Machine,
};
use coilfire_games::Mode;
use coilfire_shell::{
    Day, Key, MemorySharing, Screen,
    store::{Store, Table},
};
use std::{
    rc::Rc,
    sync::{Arc, atomic::Ordering::Relaxed},
};

/// Noon on Monday 28 December 2026.
const MONDAY: u64 = 1_798_459_200;

fn daily() -> &'static Mode {
    coilfire_games::find("snake").unwrap().mode("daily").unwrap()
}

fn turn_to(machine: &Machine, day: u64) -> Day {
    machine.unix_time.store(MONDAY + day * 86_400, Relaxed);
    Day::at(MONDAY + day * 86_400)
}

/// At the menu's Today, so many days after that Monday.
fn on_day(machine: &Arc<Machine>, day: u64) -> Driver {
    turn_to(machine, day);
    let mut driver = machine.launch(None, day);
    driver.click("Today");
    driver
}

fn streak(driver: &Driver) -> String {
    driver.menu_screen().today.unwrap().streak
}

fn week(driver: &Driver) -> Vec<Option<u32>> {
    driver.menu_screen().today.unwrap().week.into_iter().map(|(_, score)| score).collect()
}

/// Each day's scores, the latest day first.
fn tables(machine: &Machine) -> Vec<(Option<String>, Vec<u32>)> {
    let archive = machine.home.archive();
    let tables = Table::all(Default::default()).filter(|table| table.mode.id == "daily");
    let tables = tables.flat_map(|table| archive.scores_by_day(&table, |_| true));
    tables
        .map(|(it, records)| {
            (it.day.map(|day| day.to_string()), records.iter().map(|it| it.score).collect())
        })
        .collect()
}

#[test]
fn after_ten_better_days_a_result_still_tops_its_own() {
    let machine = Machine::new();
    for day in 0..10 {
        on_day(&machine, day).click("Play").score_and_crash(30);
    }
    let mut driver = on_day(&machine, 10);
    assert_eq!(driver.click("Play").board().params.best, None);
    assert_eq!(driver.eat_and_crash().honour().unwrap(), "The day's best, for PLAYER!");
    assert_eq!(tables(&machine).len(), 11);
    assert_eq!(streak(driver.click("Menu")), "Streak: 11 days");
    assert!(machine.home.archive().trophies().contains("full-week"));
}

#[test]
fn the_first_try_stays_official_even_if_it_is_given_up_with_nothing() {
    let machine = Machine::new();
    let mut driver = on_day(&machine, 0);
    assert_eq!(week(&driver), [None; 7]);
    // A look at the board is no try.
    driver.click("Play").tap(P).click("Restart").tap(P).click("Menu").click("Play");
    assert_eq!(driver.board().status.note, "Official try");
    assert!(driver.tap(Key::Space).tap(P).tap(Key::F(2)).offers("Keep it"));
    assert_eq!(driver.click("Restart").board().status.note, "Extra try");
    assert_eq!(week(driver.score_and_crash(30).click("Menu"))[6], Some(0));
    assert!(on_day(&machine, 0).click("Play").board().status.note.starts_with("Extra try · Ghost"));
}

#[test]
fn an_official_try_is_still_that_when_it_is_continued_the_next_day() {
    let machine = Machine::new();
    on_day(&machine, 0).click("Play").tap(Key::Space).tap(P);
    let mut driver = on_day(&machine, 1);
    assert_eq!(
        driver.menu_screen().about,
        "You can continue the daily of 2026-12-28, at 0 points."
    );
    let score = driver.click("Continue").eat_and_crash().game().score(0);
    assert_eq!(week(driver.click("Menu"))[5..], [Some(score), None]);
}

#[test]
fn of_two_copies_the_first_to_save_has_the_official_try() {
    let machine = Machine::new();
    turn_to(&machine, 0);
    let [mut one, mut other] = [1, 2].map(|entropy| machine.launch(None, entropy));
    other.click("Today").click("Play");
    let score = one.click("Today").click("Play").eat_and_crash().game().score(0);
    let notes = other.score_and_crash(50).verdict().unwrap().notes;
    assert_eq!(notes, ["The day's first try is the official one."]);
    assert_eq!(week(other.click("Menu"))[6], Some(score));
}

#[test]
fn a_streak_lasts_through_today_and_neither_the_calendar_nor_the_clock_mends_it() {
    let machine = Machine::new();
    for day in [0, 1, 2] {
        on_day(&machine, day).click("Play").eat_and_crash();
    }
    assert_eq!(streak(&on_day(&machine, 1)), "Streak: 2 days");
    assert_eq!(streak(&on_day(&machine, 3)), "Streak: 3 days");
    let mut driver = on_day(&machine, 4);
    driver.click("Calendar").tap(Key::Right).tap(Key::Left).tap(Key::Enter);
    assert_eq!(driver.board().status.note, "Outside the streak");
    driver.eat_and_crash().click("Play again").eat_and_crash();
    assert_eq!(streak(driver.click("Menu")), "No streak yet");
    let (day, scores) = &tables(&machine)[0];
    assert_eq!((day.as_deref(), scores.len()), (Some("2026-12-31"), 2));

    let Screen::Calendar(calendar) = driver.click("Calendar").tap(Key::Left).shell.screen() else {
        panic!("no calendar is showing")
    };
    let marks = calendar.days[26..].iter().map(|day| (day.is_official, day.score.is_some()));
    let official = (true, true);
    assert_eq!(
        marks.collect::<Vec<_>>(),
        [(false, false), official, official, official, (false, true)]
    );
}

#[test]
fn the_menu_turns_to_the_new_days_board_at_midnight() {
    let machine = Machine::new();
    let mut driver = on_day(&machine, 0);
    let day = turn_to(&machine, 1);
    let menu = driver.wait_ms(1000).menu_screen();
    let board = coilfire_games::start(&daily().setup().with_seed(day.seed())).unwrap();
    assert_eq!(menu.games[0].preview.as_ref().unwrap().0.game.hash(), board.hash());
    assert_eq!(menu.today.unwrap().date, "Tuesday 29 December");
}

#[test]
fn scores_from_one_shared_table_count_for_their_days_and_none_is_lost() {
    let (old, machine) = (Machine::new(), Machine::new());
    for (day, score) in [(0, 10), (1, 10), (1, 40)] {
        turn_to(&old, day);
        old.unix_time.fetch_add(score.into(), Relaxed);
        old.launch(None, 1).click("Today").click("Play").score_and_crash(score);
    }
    old.launch(setup("snake", "daily"), 1).eat_and_crash();
    for (name, bytes) in old.home.0.files().iter().filter(|(name, _)| name.starts_with("scores/")) {
        let file = name.rsplit('/').next().unwrap();
        let file = if name.contains("/days/") { file.split_once('.').unwrap().1 } else { file };
        machine.write(&format!("scores/snake-daily/{file}"), bytes).unwrap();
    }
    assert_eq!(tables(&machine), tables(&old));
    assert_eq!(tables(&machine).last().unwrap().0, None);
    assert_eq!(week(&on_day(&machine, 1)), week(&on_day(&old, 1)));

    let mut driver = on_day(&machine, 2);
    driver.click("Play").score_and_crash(60);
    for _ in 0..11 {
        driver.click("Play again").score_and_crash(60);
    }
    assert_eq!((tables(&machine)[0].1.len(), &tables(&machine)[1..]), (10, &tables(&old)[..]));
}

#[test]
fn share_gives_the_official_try_in_a_few_lines_whose_link_opens_that_board() {
    let (machine, sharing) = (Machine::new(), Rc::<MemorySharing>::default());
    turn_to(&machine, 0);
    let mut driver = machine.launch_sharing(&sharing);
    assert!(!driver.click("Today").offers("Share"));
    driver.click("Play").score_and_crash(30).click("Share");
    let text = sharing.text.take().unwrap();
    let [title, figures, picture @ .., way_in] = &text.lines().collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert_eq!(*title, "Coilfire Snake Daily 2026-12-28");
    let (score, time) = (driver.game().score(0), coilfire_scene::clock(driver.game().time()));
    assert_eq!(*figures, format!("{score} points in {time}. Streak: 1 day"));
    assert_eq!(picture.iter().map(|row| row.chars().count()).collect::<Vec<_>>(), [10; 3]);
    assert_eq!(*way_in, "coilfire play snake --mode daily --seed 20261228");

    driver.click("Play again").score_and_crash(80).click("Menu");
    machine.home.write("settings.toml", "page_address = ' https://example.org/play/#old '");
    machine.launch_sharing(&sharing).click("Share");
    let later = sharing.text.take().unwrap();
    assert_eq!(
        later,
        text.replace(way_in, "https://example.org/play/#game=snake&mode=daily&seed=20261228")
    );
    let mut friend = Driver::menu();
    friend.shell.open_link(&later).unwrap();
    assert_eq!(friend.game().hash(), on_day(&machine, 0).click("Play").game().hash());
}

#[test]
fn a_new_game_asks_before_it_ends_the_official_try_however_short() {
    let machine = Machine::new();
    let mut driver = on_day(&machine, 0);
    driver.click("Play").tap(Key::Space).tap(P).click("Menu");
    assert_eq!(driver.menu_screen().today.unwrap().result, "0 points so far");
    assert!(driver.click("Play").offers("Continue it"));
}

#[test]
fn enter_plays_todays_board_though_yesterdays_is_saved() {
    let machine = Machine::new();
    on_day(&machine, 0).click("Play").tap(Key::Space).tap(P);
    assert_eq!(
        on_day(&machine, 1).click("Continue").board().status.note,
        "Official try of 2026-12-28"
    );
    on_day(&machine, 1).tap(Key::Enter).eat_and_crash();
    let driver = on_day(&machine, 1);
    assert!(week(&driver)[6].is_some());
    assert_eq!(driver.menu_screen().about, "The next board comes in 12 h 0 min.");
}
