//! Time trials, their medals, and a campaign's ending.

use crate::{
    campaigns::{clear_level, mazes},
    driver::{Driver, P},
    home::Home,
};
use coilfire_games::{Campaign, Medal, Mode, Skill};
use coilfire_replay::Replay;
use coilfire_session::Session;
use coilfire_shell::{Key, Player, Screen, screen::Overlay};
use std::{fs, path::Path, time::Duration};

const R: Key = Key::Char('r');

/// Goes round in so many small circles, each of which takes 4 ticks, and then clears the level.
pub fn clear_after_circles(driver: &mut Driver, circles: usize) -> &mut Driver {
    for key in [Key::Down, Key::Left, Key::Up, Key::Right].repeat(circles) {
        let ticks = driver.ticks();
        driver.tap(key).until(|driver| driver.ticks() > ticks);
    }
    clear_level(driver);
    driver.wait_ms(500)
}

fn medal(driver: &Driver) -> Option<Medal> {
    let Some(Overlay::Result { medal, .. }) = driver.board().overlay else { panic!("no result") };
    medal
}

fn figure(driver: &Driver, name: &str) -> Option<String> {
    driver.verdict()?.figures.into_iter().find(|figure| figure.0 == name).map(|figure| figure.1)
}

#[test]
fn from_the_menu_a_level_is_always_the_same_board_with_a_clock() {
    let board = |entropy, by_gallery| {
        let mut driver = Driver::launch(None, |options| options.entropy = entropy);
        driver.click("Mazes").click(if by_gallery { "Levels" } else { "Play" });
        let hash = if by_gallery { driver.tap(Key::Enter) } else { &mut driver }.game().hash();
        assert_eq!(driver.tap(Key::Space).play_ticks(2).board().status.clock.unwrap(), "0:00.5");
        assert_eq!(driver.tap(R).game().hash(), hash);
        hash
    };
    assert_eq!(board(1, false), board(2, true));
}

#[test]
fn each_quicker_clear_earns_the_next_medal_and_shows_its_gap() {
    let home = Home::default();
    let mut driver = home.launch(None);
    driver.click("Mazes").click("Play");
    assert_eq!(medal(clear_after_circles(&mut driver, 30)), None);
    assert!(figure(&driver, "To best").is_none() && figure(&driver, "For bronze").is_some());
    for (circles, earned, next) in [
        (11, Medal::Bronze, "For silver"),
        (5, Medal::Silver, "For gold"),
        (0, Medal::Gold, "Gold time"),
    ] {
        assert_eq!(medal(clear_after_circles(driver.tap(R), circles)), Some(earned));
        assert!(
            figure(&driver, "To best").unwrap().starts_with('-') && figure(&driver, next).is_some()
        );
        assert_eq!(driver.honour().unwrap(), "A new best time!");
    }
    clear_after_circles(driver.click("Retry"), 30);
    assert!(figure(&driver, "To best").unwrap().starts_with('+') && driver.honour().is_none());
    assert_eq!(home.archive().progress(mazes()).medal(mazes(), 1), Some(Medal::Gold));
    assert_eq!(driver.click("Menu").menu_screen().games[0].record, "1 of 32 cleared, 1 gold");
}

#[test]
fn a_retry_in_the_instant_of_a_clear_keeps_its_medal_and_trophy() {
    let home = Home::default();
    let mut driver = home.launch(None);
    clear_level(driver.click("Mazes").click("Play"));
    assert_eq!(driver.tap(R).ticks(), 0);
    assert_eq!(home.archive().progress(mazes()).medal(mazes(), 1), Some(Medal::Gold));
    assert!(home.archive().trophies().contains("first-gold"));
}

#[test]
fn one_key_retries_at_any_moment_with_no_question() {
    let mut driver = Driver::menu();
    driver.click("Campaign").click("Tank War").click("Play");
    let moments: [fn(&mut Driver) -> &mut Driver; 3] =
        [|it| it.play_ticks(210), |it| it.tap(P), |it| it.press(Key::Ctrl).until_stopped()];
    for (moment, key) in moments.into_iter().zip([R, R, Key::F(2)]) {
        assert!(moment(driver.tap(Key::Space)).tap(key).is_waiting());
        assert_eq!(driver.ticks(), 0);
    }
}

#[test]
fn a_key_that_the_player_has_bound_to_r_keeps_its_job() {
    let home = Home::with("settings.toml", "[keys.snake_2]\nup = 'R'");
    let mut driver = home.launch(None);
    assert_eq!(driver.click("Mazes").click("Play").tap(Key::Space).tap(R).play_ticks(1).ticks(), 2);
    assert_eq!(driver.problems(), [""; 0]);
}

#[test]
fn a_continued_time_trial_is_still_one() {
    let home = Home::default();
    let mut first = home.launch(None);
    let start = first.click("Mazes").click("Play").game().hash();
    first.tap(Key::Space).tap(P);
    let mut driver = home.launch(None);
    assert!(medal(clear_after_circles(driver.click("Continue"), 0)).is_some());
    assert_eq!(driver.tap(R).game().hash(), start);
}

#[test]
fn a_stored_time_keeps_its_place_and_earns_its_medal() {
    let home = Home::with("progress/snake-mazes/01-score-60-ms-5000.cleared", "");
    clear_after_circles(
        home.launch(None).click("Mazes").click("Levels").tap(Key::Left).tap(Key::Enter),
        0,
    );
    let progress = home.archive().progress(mazes());
    assert_eq!(progress.best(1).unwrap().time, Duration::from_secs(5));
    assert_eq!(progress.medal(mazes(), 1), Some(Medal::Gold));
}

#[test]
fn a_partners_work_opens_the_next_level_and_earns_no_medal() {
    let (home, campaign) =
        (Home::default(), coilfire_games::find("tanks").unwrap().mode("campaign").unwrap());
    let mut driver =
        Driver::launch(Some(campaign.time_trial(1).with_rule("players", 2)), |options| {
            options.store = Some(home.0.clone());
            options.players = vec![Player::Person, Player::Computer(Skill::Hard)];
        });
    assert_eq!(medal(driver.tap(Key::Space).until_stopped().wait_ms(500)), None);
    let progress = home.archive().progress(campaign);
    assert!(progress.has_reached(2) && progress.best(1).is_none());
    assert_eq!(driver.click("Next").game().players(), 2);
}

fn campaigns() -> impl Iterator<Item = (&'static Mode, &'static Campaign)> {
    let modes = coilfire_games::GAMES.iter().flat_map(|game| game.modes);
    modes.filter_map(|mode| Some((mode, mode.campaign?)))
}

/// At the start of the game that set a level's gold time.
fn gold_run(mode: &Mode, level: u32) -> Session {
    let name = format!("tests/gold/{}-{}-{level:02}.replay", mode.game, mode.id);
    let bytes = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();
    let replay = Replay::from_bytes(&bytes, Default::default()).unwrap();
    Session::from_replay(Default::default(), replay.spelled_out(mode)).unwrap()
}

#[test]
fn every_gold_has_a_replay_that_earns_it() {
    let mut count = 0;
    for (mode, campaign) in campaigns() {
        for level in 1..=mode.levels.len() as u32 {
            let (mut run, mut cleared) = (gold_run(mode, level), None);
            assert_eq!(run.log().setup, mode.time_trial(level));
            while run.tick_from_log(&mut ()).is_some() {
                cleared = cleared.or(run.game().cleared_level());
            }
            run.log().check(run.game()).unwrap();
            assert_eq!(campaign.medal_for(cleared.unwrap().time, level), Some(Medal::Gold));
            count += 1;
        }
    }
    assert_eq!(count, 68);
}

#[test]
fn each_campaigns_last_level_leads_to_its_ending() {
    for (mode, campaign) in campaigns() {
        let (home, mut run) = (Home::default(), gold_run(mode, mode.levels.len() as u32));
        let last = run.log().inputs.ticks() - 1;
        while run.game().ticks() < last {
            run.tick_from_log(&mut ());
        }
        run.about_mut().bots.clear();
        home.launch(mode.setup()).shell.close();
        home.archive().save(&run.recording());
        let mut driver = home.launch(None);
        driver.click("Continue");
        let key = if mode.game == "snake" { driver.best_key() } else { Key::Space };
        driver.tap(key).wait_ms(500).click("Ending");
        assert!(matches!(driver.shell.screen(), Screen::Ending(it) if it.title == campaign.ending));
        assert!(driver.tap(Key::Enter).is_at_menu());
    }
}
