//! The layout for thumbs, on screens as a phone's browser leaves them.

use crate::driver::{Driver, short_game};
use coilfire_games::GAMES;
use coilfire_media::Painter;
use coilfire_scene::{Area, vec2};
use coilfire_shell::{Command, Key, Screen, Shell};

const SCREENS: [(u32, u32); 11] = [
    (360, 540),
    (375, 553),
    (412, 839),
    (820, 1180),
    (640, 300),
    (740, 300),
    (844, 390),
    (800, 780),
    (960, 668),
    (1024, 768),
    (1180, 820),
];
const THUMB: f32 = 40.0;

fn overlap(a: Area, b: Area) -> bool {
    a.right().min(b.right()) - a.x.max(b.x) > 0.5 && a.bottom().min(b.bottom()) - a.y.max(b.y) > 0.5
}

fn assert_fits_thumbs(shell: &Shell) {
    let screen = shell.screen();
    for (width, height) in SCREENS {
        let mut painter = Painter::default();
        painter.compact = Some(1.0);
        painter.prepare(shell, width, height);
        let (frame, corner) = (Area::of(vec2(width as f32, height as f32)), 50.0 * painter.scale());
        let mut taken =
            vec![("the page's button", Area::new(frame.w - corner, 0.0, corner, corner))];
        for button in screen.buttons() {
            let fault = format!("{} in {} at {width}x{height}", button.label, shell.title());
            let Some(place) = painter.button_bounds(button.command) else {
                assert!(matches!(screen, Screen::List(_)), "{fault} is missing");
                continue;
            };
            assert!(place.w.min(place.h).round() >= THUMB, "{fault} is only {place:?}");
            let ends = [place.corner(), place.corner() + place.size()];
            assert!(ends.into_iter().all(|end| frame.contains(end)), "{fault} is cut off");
            for &(other, area) in &taken {
                assert!(!overlap(place, area), "{fault} overlaps {other}");
            }
            taken.push((&button.label, place));
        }
    }
}

#[test]
fn the_menu_fits_for_every_mode_with_a_game_to_continue() {
    for mode in GAMES.iter().flat_map(|entry| entry.modes) {
        let mut driver = Driver::new(Some(mode.setup()));
        driver.tap(Key::Space);
        driver.click(Command::Pause);
        assert_fits_thumbs(&driver.shell);
        driver.click(Command::Menu);
        assert!(driver.shell.screen().buttons().iter().any(|button| button.label == "Continue"));
        assert_fits_thumbs(&driver.shell);
    }
}

#[test]
fn every_page_fits() {
    use Command::*;
    let paths: [&[_]; 8] = [
        &[Levels],
        &[Editor],
        &[Editor, Settings],
        &[Scores],
        &[Trophies],
        &[Help],
        &[Settings, Row(0)],
        &[Settings, Row(9)],
    ];
    for (game, path) in (0..GAMES.len()).flat_map(|game| paths.map(|path| (game, path))) {
        let mut driver = Driver::new(None);
        for _ in 0..game {
            driver.tap(Key::Right);
        }
        for &command in path {
            assert!(driver.shell.screen().buttons().iter().any(|button| button.command == command));
            driver.click(command);
            assert_fits_thumbs(&driver.shell);
        }
    }
}

#[test]
fn the_result_and_the_viewer_fit() {
    for entry in GAMES {
        let mut driver = Driver::new(Some(short_game(entry)));
        driver.play_out(|_| {});
        assert_fits_thumbs(&driver.shell);
        driver.click(Command::Watch);
        assert!(driver.shell.title().starts_with("Replay"));
        assert_fits_thumbs(&driver.shell);
    }
}
