use crate::{
    replays::recorded,
    sandbox::{Sandbox, idle},
};
use std::{fs, io::Cursor};

fn export(sandbox: &Sandbox, name: &str, flags: &str) -> Vec<u8> {
    sandbox.run(&format!("replay game.replay --export {name} {flags}"), "").text();
    fs::read(sandbox.path(name)).unwrap()
}

/// Its size, and three bytes a pixel.
fn png(bytes: &[u8]) -> ((u32, u32), Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().size(), pixels)
}

/// Its time in hundredths of a second, and the picture that it ends on.
fn gif(bytes: &[u8]) -> (u16, Vec<u8>) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let (width, palette) =
        (usize::from(decoder.width()), decoder.global_palette().unwrap().to_vec());
    let (mut time, mut picture) = (0, vec![[0; 3]; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none());
        time += frame.delay;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let start = width * y + usize::from(frame.left);
            for (pixel, &index) in picture[start..].iter_mut().zip(row) {
                if Some(index) != frame.transparent {
                    *pixel = palette.as_chunks().0[usize::from(index)];
                }
            }
        }
    }
    (time, picture.concat())
}

/// The share of their bytes in which two pictures clearly differ.
fn difference(one: &[u8], other: &[u8]) -> f64 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 40).count() as f64 / one.len() as f64
}

#[test]
fn a_png_shows_its_tick_at_its_width_and_the_last_tick_unless_told() {
    let sandbox = recorded("tanks", &idle(30));
    let [early, late, last] =
        ["--tick 0", "--tick 30", ""].map(|flags| png(&export(&sandbox, "a.png", flags)));
    assert!(early.0 == (800, 600) && early != late && late == last);
    assert_eq!(png(&export(&sandbox, "b.PNG", "--width 320")).0, (320, 240));
}

#[test]
fn a_gif_runs_in_real_time_and_ends_on_the_picture_of_its_last_tick() {
    let sandbox = recorded("tanks", &idle(60));
    let (time, end) = gif(&export(&sandbox, "a.gif", "--from 10 --to 50 --width 320"));
    assert_eq!(time, 5 * 41);
    let still = |tick| png(&export(&sandbox, "a.png", &format!("--tick {tick} --width 320"))).1;
    let [right, wrong] = [50, 10].map(|tick| difference(&end, &still(tick)));
    assert!(right * 10.0 < wrong, "{right} from its last tick, and {wrong} from its first");
}

#[test]
fn every_game_makes_a_gif_even_of_no_ticks() {
    for game in coilfire_games::GAMES {
        let (time, picture) = gif(&export(&recorded(game.id, ""), "a.gif", "--width 160"));
        assert!(time > 0 && picture.iter().any(|&byte| byte > 128), "{}", game.id);
    }
}

#[test]
fn a_wrong_request_says_what_would_be_right_and_leaves_the_old_file() {
    let sandbox = recorded("tanks --set tick_ms=1000 --set enemy_fire_odds=0", &idle(400));
    fs::write(sandbox.path("a.gif"), "old").unwrap();
    for (flags, status, advice) in [
        ("--export a.gif", 2, "at most 5 minutes; choose a part, such as --from 0 --to 30"),
        ("--export a.gif --to 401", 2, "ticks 0 to 400"),
        ("--export a.png --tick 401", 2, "ticks 0 to 400"),
        ("--export a.gif --from 9 --to 8", 2, "later than --to"),
        ("--export a.gif --tick 1", 2, "a GIF takes --from and --to"),
        ("--export a.png --to 1", 2, "a PNG takes --tick"),
        ("--export a.gif --width 9999", 2, "160..=1920"),
        ("--export a.jpg", 2, ".gif or .png"),
        ("--tick 1", 2, "--export"),
        ("--verify --tick 1", 2, "--verify"),
        ("--export nowhere/a.png", 1, "cannot write nowhere/a.png"),
    ] {
        sandbox.run(&format!("replay game.replay {flags}"), "").fails(status, &[advice]);
    }
    assert_eq!(fs::read(sandbox.path("a.gif")).unwrap(), b"old");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}
