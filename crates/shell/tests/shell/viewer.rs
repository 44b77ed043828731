use crate::{
    driver::{Driver, P, firing_range, setup},
    home::{Home, snake_game},
};
use coilfire_replay::{Remark, Replay};
use coilfire_session::Session;
use coilfire_shell::{Key, ReplayPlayer, screen::Overlay};

/// A minute of Tank War.
fn battle() -> Replay {
    let home = Home::default();
    home.launch(firing_range()).tap(Key::Space).press(Key::Left).play_ticks(1199).tap(P);
    home.saves().remove(0)
}

fn watching(home: &Home, replay: Replay) -> Driver {
    let mut driver = home.launch(None);
    driver.shell.watch(replay).unwrap();
    driver
}

fn tick(driver: &Driver) -> u64 {
    driver.board().view.game.ticks()
}

#[test]
fn a_seek_either_way_gives_the_state_that_playing_gives() {
    let mut player = ReplayPlayer::new(Default::default(), battle()).unwrap();
    let mut session = Session::from_replay(Default::default(), battle()).unwrap();
    let mut states = vec![session.game().to_json()];
    while session.tick_from_log(&mut ()).is_some() {
        states.push(session.game().to_json());
    }
    for tick in [0, 1200, 1199, 256, 255, 257, 900, 1, 1024, 99_999] {
        player.seek(tick);
        assert_eq!(player.board().game.to_json(), states[tick.min(1200) as usize]);
    }
}

#[test]
fn it_plays_from_a_quarter_of_the_speed_to_sixteen_times() {
    for (key, presses, ticks) in [(Key::Up, 0, 20), (Key::Down, 9, 5), (Key::Up, 9, 320)] {
        let mut driver = watching(&Home::default(), battle());
        let start = tick(driver.wait_ms(1));
        for _ in 0..presses {
            driver.tap(key);
        }
        assert_eq!(tick(driver.wait_ms(1000)) - start, ticks);
    }
}

/// A new X11 window says that it has no focus before it gets it.
#[test]
fn it_plays_without_the_focus() {
    assert!(tick(watching(&Home::default(), battle()).lose_focus().wait_ms(500)) >= 10);
}

#[test]
fn it_pauses_steps_and_seeks_both_ways() {
    let mut driver = watching(&Home::default(), battle());
    driver.tap(Key::Space);
    for (key, reached) in [("5", 600), (".", 601), (",", 600), ("Right", 700), ("Left", 600)] {
        assert_eq!(tick(driver.tap(Key::named(key).unwrap()).wait_ms(200)), reached, "{key}");
    }
    assert_eq!(tick(driver.tap(Key::Char('0')).tap(Key::Left).tap(Key::Char(','))), 0);
}

#[test]
fn at_its_end_it_comes_to_rest_and_play_starts_it_again() {
    let mut driver = watching(&Home::default(), snake_game(1));
    driver.until(|driver| driver.shell.next_wake().is_none());
    assert_eq!(tick(&driver), snake_game(1).outcome.ticks);
    assert!(!driver.offers("Play on from here"));
    assert!(tick(driver.click("Play")) <= 1 && driver.shell.is_animating());
}

#[test]
fn playing_on_waits_at_that_tick_and_sets_no_high_score() {
    let home = Home::default();
    let mut driver = watching(&home, snake_game(3));
    let hash = driver.tap(Key::Char('8')).tap(Key::Char(',')).board().view.game.hash();
    assert!(driver.click("Play on from here").is_waiting());
    assert_eq!(driver.game().hash(), hash);
    assert!(driver.tap(Key::Space).until_stopped().game().score(0) > 0);
    assert_eq!((driver.honour(), home.scores()), (None, vec![]));
    let kept = home.archive().load(&home.archive().recent()[0].file).unwrap();
    assert!(Session::verify(Default::default(), kept).is_ok());
}

#[test]
fn it_opens_from_the_result_and_from_the_scores_and_goes_back_there() {
    let mut driver = Home::default().launch(setup("snake", "classic"));
    let last = driver.eat_and_crash().game().hash();
    let ends_alike = |driver: &Driver| driver.board().view.game.hash() == last;
    assert!(tick(driver.click("Watch")) <= 1);
    assert!(driver.until(ends_alike).tap(Key::Escape).verdict().is_some());
    driver.click("Menu").click("Scores").tap(Key::Enter).until(ends_alike).tap(Key::Escape);
    assert_eq!(driver.list().rows.len(), 1);
}

fn captions(driver: &Driver) -> Vec<String> {
    match driver.board().overlay {
        Some(Overlay::Watching { captions, .. }) => captions,
        _ => panic!("this is not the viewer"),
    }
}

fn remark(tick: u64, seat: usize, text: &str) -> Remark {
    Remark { tick, seat, text: text.into() }
}

#[test]
fn a_note_shows_from_its_tick_for_a_moment_and_a_forfeit_for_good() {
    let mut replay = battle();
    replay.about.names = vec![Some("a\u{1b}da".into())];
    replay.about.notes = vec![remark(600, 0, "le\u{202e}ft\n"), remark(600, 99, "nobody's")];
    replay.about.forfeits = vec![remark(960, 0, "exited")];
    replay.about.ruling = Some("Stopped".into());
    let mut driver = watching(&Home::default(), replay);
    driver.tap(Key::Space);
    for (key, line) in [
        ('5', "ada: left"),
        (',', "ada"),
        ('.', "ada: left"),
        ('.', "ada: left (tick 600)"),
        ('6', "ada"),
        ('9', "ada forfeited at tick 960: exited"),
    ] {
        assert_eq!(captions(driver.tap(Key::Char(key)).wait_ms(200)), [line, ""], "{key}");
    }
    assert_eq!(captions(driver.tap(Key::Right).tap(Key::Right).wait_ms(200))[1], "Stopped");
}

#[test]
fn practice_keeps_nothing_that_the_bots_said() {
    let (home, mut replay) = (Home::default(), battle());
    replay.about.notes = vec![remark(1, 0, "left")];
    replay.about.forfeits = vec![remark(2, 0, "exited")];
    let mut driver = watching(&home, replay);
    driver.tap(Key::Char('5')).click("Play on from here").tap(Key::Space).play_ticks(5).tap(P);
    let about = home.saves().remove(0).about;
    assert_eq!((about.notes, about.forfeits), (vec![], vec![]));
}
