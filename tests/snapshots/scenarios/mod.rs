//! The ways to every screen. Each is played once in each form.

mod bots;
mod gamepads;
mod modes;

pub use bots::*;
pub use gamepads::*;
pub use modes::*;

use crate::{
    album::{Displays, Form},
    driver::{Driver, Seat},
};
use coilfire_core::Setup;
use coilfire_games::{GAMES, Skill};
use coilfire_net::protocol::Request;
use coilfire_shell::Key;
use std::time::Duration;

const PERSON: Seat = None;
const COMPUTER: Seat = Some(Skill::Hard);
/// A score that no round reaches.
const ROUND_END: u32 = u32::MAX;
const KEY_TABS: usize = 10;

fn setup(game: &str, mode: &str) -> Setup {
    coilfire_games::find(game).unwrap().mode(mode).unwrap().setup().with_seed(7)
}

pub fn menu(driver: &mut Driver) {
    driver.snap_everywhere("snake").snap_on(Displays::TooSmall, "too-small");
    driver.wait_ms(1500).click("Snake Sprint").snap("sprint");
    driver.click("Tank War").snap("tanks");
    driver.click("Campaign").tap(Key::Down).snap("free-seat");
    driver.click("Snake").click("Party").snap_everywhere("four-seats");
    driver.tap(Key::Char('m')).snap("notice");
    driver.announce(&"A notice can be longer than the screen is wide. ".repeat(4));
    driver.snap("long-notice");
    driver.reset(&[]).wait_ms(33_000).snap("demo");
    driver.launch(setup("snake", "classic"), &[]).tap(Key::Space).wait_ms(300);
    driver.tap(Key::Escape).click("Menu").tap(Key::Up).tap(Key::Up).snap("continue");
    driver.click("Continue").snap("resumed");
    driver.launch(setup("snake", "classic"), &[]).steer_to_score(200).tap(Key::Escape);
    driver.click("Restart").snap("ask-restart").click("Keep it").click("Menu");
    driver.click("Play").snap("ask-replace").click("Cancel");
    for mode in &GAMES[0].modes[1..] {
        driver
            .click(if mode.id == "daily" { "Today" } else { mode.title })
            .click("Play")
            .tap(Key::Space)
            .tap(Key::Escape)
            .click("Menu");
    }
    driver.snap("all-saved");
}

pub fn help(driver: &mut Driver) {
    for game in GAMES {
        driver.reset(&[]).choose_game(game.title).click("Help");
        driver.snap(&format!("{}-1", game.id));
    }
    driver.snap_on(Displays::Unusual, "tanks-1");
    driver.reset(&[]).click("Mazes").click("Help").snap("mazes");
    driver.reset(&[]).click("Tank War").click("Campaign").click("Help");
    for page in 1..=5 {
        driver.snap(&format!("campaign-{page}")).tap(Key::Right);
    }
    driver.reset(&[]).click("Duel").click("Help").snap("snake-for-two");
    driver.reset(&[]).click("Tank War").click("Co-op").click("Help").snap("tanks-for-two");
}

pub fn settings(driver: &mut Driver) {
    driver.click("Settings").snap_everywhere("first-row").tap(Key::Down).snap("volume");
    driver.click("Name").snap("name").type_text("ada l").snap("name-typed").click("Done");
    driver.click("Keys");
    for tab in 1..=KEY_TABS {
        driver.snap(&format!("keys-{tab}")).tap(Key::Right);
    }
    driver.tap(Key::Enter).snap("keys-listening").tap(Key::Char('p')).snap("keys-swapped");
    driver.settle().tap(Key::Enter).tap(Key::Tab).snap("keys-refused").tap(Key::Escape);
    driver.click("Reset all keys").snap("keys-reset");
}

pub fn scores(driver: &mut Driver) {
    driver.click("Scores").snap("empty");
    driver.launch(setup("snake", "classic"), &[]);
    driver.steer_to_score(40).play_to_result().snap_everywhere("record");
    for score in [10, 20, 10, 30, 10, 20, 10, 10] {
        driver.click("Play again").steer_to_score(score).play_to_result();
    }
    driver.snap("placed").click("Play again").tap(Key::Space).wait_ms(300).snap("score-to-beat");
    driver.tap(Key::Escape).click("Restart").tap(Key::Escape).click("Menu");
    driver.click("Scores").snap("filled").tap(Key::Up).snap("filled-end");
    driver.tap(Key::Left).snap("recent");
}

pub fn levels(driver: &mut Driver) {
    driver.launch(setup("snake", "mazes"), &[]).steer_to_score(ROUND_END).wait_ms(600);
    driver.tap(Key::Escape).click("Menu").click("Levels").snap_everywhere("mazes");
    driver.tap(Key::Right).snap("locked");
    driver.reset(&[]).click("Tank War").click("Levels").snap("stages");
    driver.reset(&[]).click("Snake Sprint").click("Levels").snap("none");
    let level = "game: snake\nname: Yard\n\n..........\n...>...#..\n..........\n";
    driver.reset(&[("levels/yard.txt", level), ("levels/broken.txt", "game: snake\n\n?\n")]);
    driver.click("Levels").snap("own");
    driver.click("Yard").click("Delete").snap("delete");
    let (draft, half) =
        (level.replace("..\n.", "#.\n."), "game: tanks\nname: Half\n\n#@~.\n.W..\n....\n");
    driver.reset(&[("drafts/snake.1.txt", &draft), ("levels/half.txt", half)]).snap("marked");
    driver.click("Editor").snap_everywhere("unsaved-level").click("Cancel");
    driver.click("Levels").snap_everywhere("draft").click("Back");
    driver.click("Tank War").click("Levels").snap_everywhere("unfinished");
}

pub fn editor(driver: &mut Driver) {
    for game in GAMES {
        driver.reset(&[]).choose_game(game.title).click("Editor").snap(game.id);
        driver.click("Details").snap(&format!("{}-details", game.id)).click("Back");
    }
    driver.snap_on(Displays::Unusual, "tanks");
    driver.reset(&[]).click("Editor").click("Mirror").click("Line").tap(Key::Up).tap(Key::Enter);
    driver.tap(Key::Right).tap(Key::Right).tap(Key::Up).snap("line").tap(Key::Enter);
    driver.click("Details").click("Name").type_text("My yard").snap("name");
    driver.click("Done").click("Game").snap("changing-game").click("Keep it");
    driver.click("Back").click("Back").snap("leaving").click("Keep editing");
    driver.click("Try").snap("trying").tap(Key::Space).tap(Key::Char('p')).snap("trying-paused");
    driver.click("Resume").play_to_result().snap("trying-result").click("Editor");
    // A portal with one end.
    driver.reset(&[]).click("Editor").tap(Key::Char('7')).tap(Key::Space);
    driver.tap(Key::Left).snap("problem").click("Try").snap("problem-notice");
}

pub fn high_contrast(driver: &mut Driver) {
    let settings = [("settings.toml", "version = 1\nhigh_contrast = true\ngrid = true\n")];
    driver.reset(&settings).snap("menu").click("Settings").snap("settings");
    for game in GAMES {
        driver.reset(&settings).choose_game(game.title).click("Play").snap(game.id);
    }
    driver.tap(Key::Space).wait_ms(300).tap(Key::Escape).snap("paused");
}

pub fn viewer(driver: &mut Driver) {
    driver.launch(setup("snake", "classic"), &[]).steer_to_score(30).play_to_result();
    driver.click("Watch").wait_ms(1560).snap_everywhere("playing");
    driver.click("Pause").snap("paused");
    driver.click("Play").tap(Key::Char('9')).wait_ms(5000).snap("ended");
    driver.launch(setup("tanks", "versus"), &[PERSON, COMPUTER]).play_to_result();
    driver.click("Watch").tap(Key::Char('5')).click("Faster").wait_ms(330).snap("tanks");
    driver.click("Play on from here").snap("practice");
}

pub fn online(driver: &mut Driver) {
    driver.click("Online").snap("ways").click("Join a room");
    driver.type_text("http://192.168.1.5:7878/#room=0123456789").snap("link").tap(Key::Enter);
    driver.snap("connecting").wait_ms(500).snap("no-room").click("Back");
    driver.reset(&[]).click("Party").host_room();
    driver.wait_ms(500).invite("ZOE").invite("WWWWWWWWWWWW");
    driver.friends[0].send(&Request::Ready(true));
    driver.wait_ms(2500).snap_everywhere("party");
    driver.tap(Key::Up).tap(Key::Up).tap(Key::Up).tap(Key::Up).tap(Key::Up).tap(Key::Up);
    driver.tap(Key::Left).wait_ms(200).snap("mode");
    driver.reset(&[]);
    driver.friends.clear();
    driver.network.restart_server(Duration::ZERO);
    driver.host_room().wait_ms(500).invite("ZOE").invite("MAX").snap("duel");
    driver.click("Start").wait_ms(500).snap("countdown").wait_ms(2500).snap("playing");
    driver.tap(Key::Escape).wait_ms(100).snap("menu").click("Resume");
    driver.network.restart_server(Duration::from_secs(1));
    driver.wait_ms(500).snap("reconnecting");
    driver.until(Driver::shows_result).wait_ms(2500).snap("result");
    driver.click("Rematch").wait_ms(200).snap("rematch");
}

pub fn daily(driver: &mut Driver) {
    driver.click("Today").snap_everywhere("unplayed").click("Play").snap("official");
    driver.steer_to_score(60).tap(Key::Escape).click("Restart").snap("ask-restart");
    driver.click("Keep it").click("Resume").play_to_result().snap_everywhere("result");
    driver.click("Share").snap("shared").settle().click("Play again").snap("extra");
    driver.tap(Key::Space).wait_ms(250).tap(Key::Escape).click("Restart");
    driver.tap(Key::Escape).click("Menu").next_day();
    for score in [20, 130, 40] {
        driver.next_day().click("Play").steer_to_score(score).play_to_result().click("Menu");
    }
    driver.settle().snap_everywhere("played").click("Calendar").snap_everywhere("calendar");
    driver.tap(Key::Left).click("Scores").snap("scores").click("Back");
    driver.tap(Key::Up).snap("last-month").tap(Key::Enter).snap("earlier-day");
}

pub fn medals(driver: &mut Driver) {
    driver.click("Mazes").snap("menu").click("Play").snap("first-try");
    // A detour, so that the next try is ahead of this one's ghost.
    for key in [Key::Down, Key::Left, Key::Up, Key::Right].repeat(4) {
        driver.tap(key).wait_ms(250);
    }
    driver.steer_to_score(ROUND_END).wait_ms(900).snap_everywhere("cleared");
    driver
        .tap(Key::Char('r'))
        .snap("retry")
        .steer_to_score(30)
        .wait_ms(100)
        .snap_everywhere("ghost");
    driver.steer_to_score(ROUND_END).wait_ms(2100).settle().snap("best-time");
    driver
        .click("Next")
        .play_to_result()
        .snap("failed")
        .click("Menu")
        .click("Levels")
        .snap("levels");

    let cleared = |level| format!("progress/snake-mazes/{level:02}-score-100-ms-45000.cleared");
    let names: Vec<_> = (1..32).map(cleared).collect();
    driver.reset(&names.iter().map(|name| (&**name, "")).collect::<Vec<_>>());
    driver
        .click("Mazes")
        .click("Levels")
        .tap(Key::Left)
        .tap(Key::Tab)
        .tap(Key::Tab)
        .snap("gallery");
    driver.click("Back").click("Play").steer_to_score(ROUND_END).wait_ms(2100).settle();
    driver.click("Ending").wait_ms(1000).snap_everywhere("ending");

    let campaign = coilfire_games::find("tanks").unwrap().mode("campaign").unwrap();
    for level in [12, 24, 36] {
        driver.launch(campaign.time_trial(level), &[]).snap(&format!("boss-{level}"));
    }
}

pub fn challenges(driver: &mut Driver) {
    driver.launch(setup("snake", "classic"), &[]).steer_to_score(40).play_to_result();
    driver.click("Challenge").click("Name").type_text("zoe").click("Done").snap("send");
    driver.click("Save file").open_saved_file().snap("invitation").click("Play").snap("waiting");
    driver.steer_to_score(60).play_to_result().wait_ms(300).snap("won");
    driver.settle().click("Answer").click("Save file").open_saved_file().snap("answer");
    driver.click("Play").play_to_result().snap("lost");

    for game in ["sprint", "tanks"] {
        driver
            .launch(setup(game, "classic").with_rule("lives", 1), &[])
            .tap(Key::Space)
            .tap(Key::Up);
        driver.play_to_result().click("Challenge").click("Save file").open_saved_file();
        driver.click("Play").tap(Key::Space).hold(Key::Left).hold(Key::Down).wait_ms(500);
        driver.snap(&format!("{game}-ghost"));
    }
    if !matches!(driver.album.form, Form::Phone) {
        driver.reset(&[]).click("Challenge").snap("open").click("Cancel");
        driver.click("Settings").click("Page address").snap("address");
    }
}

pub fn trophies(driver: &mut Driver) {
    driver.launch(setup("snake", "classic"), &[]);
    for score in [30, 180, 60, 10] {
        driver.steer_to_score(score).play_to_result().click("Play again");
    }
    driver
        .tap(Key::Escape)
        .click("Menu")
        .settle()
        .snap("best")
        .click("Trophies")
        .snap_everywhere("list");
    driver.tap(Key::Right).snap("figures").tap(Key::Right).snap_everywhere("graph");

    let rewards = GAMES.iter().filter_map(|game| game.rewards);
    let earned: Vec<_> =
        rewards.flat_map(|it| (it.trophies)()).map(|it| format!("trophies/{}", it.id)).collect();
    for (game, look) in [
        ("Snake", "skin = 'ember'"),
        ("Snake", "skin = 'frost'"),
        ("Snake", "skin = 'pearl'"),
        ("Snake Sprint", "skin = 'ember'"),
        ("Tank War", "skin = 'frost'"),
        ("Snake", "theme = 'lcd'"),
        ("Tank War", "theme = 'lcd'"),
    ] {
        let files = earned.iter().map(|name| (&**name, "")).chain([("settings.toml", look)]);
        let name = coilfire_shell::text::file_stem(&format!("{game} {look}"));
        driver.reset(&files.collect::<Vec<_>>()).choose_game(game).click("Play").snap(&name);
    }
    driver.tap(Key::Escape).click("Menu").snap("lcd-menu");
}
