//! Every screen, at any size and under the pointer.

use crate::driver::{Buffer, Driver, UNDRAWN, short_game};
use coilfire_games::GAMES;
use coilfire_media::Painter;
use coilfire_scene::vec2;
use coilfire_shell::{Command, Key, Screen, Shell, screen::Overlay};

fn for_each_screen(mut check: impl FnMut(&Shell)) {
    let mut menu = Driver::new(None);
    for entry in GAMES {
        check(&menu.shell);
        menu.tap(Key::Right);
        let mut driver = Driver::new(Some(short_game(entry)));
        check(&driver.shell);
        // Running, paused, help, and paused under a notice.
        for keys in
            [&[Key::Space][..], &[Key::Escape], &[Key::F(1)], &[Key::Escape, Key::Char('m')]]
        {
            for &key in keys {
                driver.tap(key);
            }
            check(&driver.shell);
        }
        driver.play_out(|_| {});
        check(&driver.shell);
    }
}

fn commands_on_offer(shell: &Shell) -> Vec<Command> {
    match shell.screen() {
        Screen::Board(board) if matches!(board.overlay, Some(Overlay::Waiting { .. })) => {
            vec![Command::Start]
        }
        Screen::Help(help) if help.page.is_some() => {
            vec![help.back.command, Command::Turn(-1), Command::Turn(1)]
        }
        screen => screen.buttons().iter().map(|button| button.command).collect(),
    }
}

fn command_at(painter: &mut Painter, x: u32, y: u32) -> Option<Command> {
    painter.set_pointer(Some(vec2(x as f32, y as f32)));
    painter.command_under_pointer()
}

#[test]
fn every_screen_fills_a_frame_of_any_size() {
    for size in [(1, 1), (2, 777), (1001, 3), (33, 31), (799, 601), (3840, 2160)] {
        let mut painter = Painter::default();
        for_each_screen(|shell| {
            let Buffer { pixels, .. } = Buffer::of(&mut painter, shell, size);
            assert!(!pixels.contains(&UNDRAWN), "{} at {size:?}", shell.title());
            assert!(size.0.min(size.1) < 30 || pixels.iter().any(|&pixel| pixel != pixels[0]));
        });
    }
}

#[test]
fn a_tiny_frame_shows_the_same_notice_for_every_screen_and_has_no_buttons() {
    let mut painter = Painter::default();
    let notice = Buffer::of(&mut painter, &Driver::new(None).shell, (150, 100));
    for_each_screen(|shell| {
        assert!(Buffer::of(&mut painter, shell, (150, 100)) == notice);
        assert!(
            commands_on_offer(shell)
                .iter()
                .all(|&command| painter.button_bounds(command).is_none())
        );
    });
}

#[test]
fn boards_of_the_smallest_and_largest_shapes_draw() {
    let mut painter = Painter::default();
    for game in ["snake", "sprint"] {
        for (width, height) in [(4, 2), (256, 2), (4, 256), (256, 256)] {
            let setup = coilfire_games::find(game).unwrap().default_mode().setup();
            let setup = setup.with_rule("width", width).with_rule("height", height);
            let driver = Driver::new(Some(setup.with_rule("start_length", 3)));
            assert!(!Buffer::of(&mut painter, &driver.shell, (800, 600)).pixels.contains(&UNDRAWN));
        }
    }
}

#[test]
fn every_button_lies_inside_the_frame_and_is_found_by_the_pointer() {
    for (width, height) in [(800, 600), (321, 243), (1920, 1080), (500, 1100)] {
        let mut painter = Painter::default();
        for_each_screen(|shell| {
            let place = format!("{} at {width}x{height}", shell.title());
            painter.prepare(shell, width, height);
            let mut found = Vec::new();
            for y in (0..height).step_by(5) {
                found.extend((0..width).step_by(5).filter_map(|x| command_at(&mut painter, x, y)));
            }
            let offered = commands_on_offer(shell);
            assert!(offered.iter().all(|command| found.contains(command)), "{place}");
            assert!(found.iter().all(|command| offered.contains(command)), "{place}");

            let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height)]);
            for (x, y) in top_and_bottom.chain((0..height).flat_map(|y| [(0, y), (width, y)])) {
                assert_eq!(command_at(&mut painter, x, y), None, "cut off at {x},{y}: {place}");
            }
        });
    }
}

#[test]
fn a_button_lights_up_under_the_pointer() {
    let (driver, mut painter) = (Driver::new(None), Painter::default());
    Buffer::of(&mut painter, &driver.shell, (800, 600));
    let mut places = (0..600).flat_map(|y| (0..800).map(move |x| (x, y)));
    assert!(places.any(|(x, y)| command_at(&mut painter, x, y) == Some(Command::Quit)));
    assert!(painter.prepare(&driver.shell, 800, 600));
}

#[test]
fn the_icon_is_a_picture_of_the_size_asked_for() {
    let bytes = coilfire_media::icon_rgba(64).unwrap();
    assert_eq!(bytes.len(), 64 * 64 * 4);
    assert!(bytes.chunks(4).any(|pixel| pixel[3] == 255));
}
