//! How lines of text are spaced and drawn.

use crate::driver::Buffer;
use coilfire_locale::{Language, is_wide};
use coilfire_media::{FallbackFont, Renderer, set_fallback_font};
use coilfire_scene::{Color, Label, Scene, vec2};
use std::{collections::BTreeSet, ops::Range};

const SIZE: (u32, u32) = (900, 160);

/// The columns that have ink, and how much of it there is, in pixels.
fn ink(text: &'static str) -> (Range<usize>, u32) {
    let mut scene = Scene::new(vec2(SIZE.0 as f32, SIZE.1 as f32), Color::BLACK);
    scene.add(Label::new(text, vec2(50.0, 80.0), 100.0, Color::WHITE));
    let (mut renderer, mut buffer) = (Renderer::default(), Buffer::new(SIZE));
    renderer.prepare(&scene, SIZE.0, SIZE.1);
    renderer.draw(&mut buffer.canvas(0));
    let inked = buffer.pixels.iter().enumerate().filter(|(_, pixel)| **pixel != 0);
    let columns: Vec<_> = inked.map(|(index, _)| index % SIZE.0 as usize).collect();
    let span = *columns.iter().min().unwrap()..columns.iter().max().unwrap() + 1;
    (span, buffer.pixels.iter().map(|pixel| pixel & 0xff).sum::<u32>() / 255)
}

#[test]
fn letters_that_lean_together_are_set_closer() {
    assert!(ink("AVAVAV").0.end + 15 < ink("AAAVVV").0.end);
}

#[test]
fn digits_are_equally_wide_in_a_number_and_not_in_a_sentence() {
    assert_eq!(ink("1110").0.end, ink("8880").0.end);
    assert!(ink("x1110").0.end + 15 < ink("x8880").0.end);
}

#[test]
fn a_letter_that_overhangs_the_line_does_not_smear_across_it() {
    assert!(ink("ĵ          ").0.end < 90);
    assert!(ink("          ĵ").0.start > 250);
}

#[test]
fn a_hole_in_a_letter_stays_empty() {
    let (span, amount) = ink("O");
    assert!((1200..2400).contains(&amount), "{amount} pixels over {span:?}");
}

#[test]
fn a_character_that_the_font_lacks_shows_as_a_question_mark() {
    assert_eq!(ink("蛇"), ink("?"));
}

#[test]
fn every_letter_of_every_language_is_in_the_font_or_is_wide() {
    let sources: String = Language::all().map(Language::source).collect();
    let letters: BTreeSet<_> =
        sources.chars().filter(|&it| !it.is_ascii() && !is_wide(it)).collect();
    for letter in letters {
        assert_ne!(ink(letter.to_string().leak()), ink("?"), "{letter}");
    }
}

#[test]
fn the_font_has_the_letters_of_vietnamese_romanian_and_azerbaijani_names() {
    for letter in "ỄễƯươỹȘțƏə".chars() {
        assert_ne!(ink(letter.to_string().leak()), ink("?"), "{letter}");
    }
}

#[test]
fn a_wide_letter_comes_from_the_fallback_font_and_is_as_wide_as_its_size() {
    struct Square;
    impl FallbackFont for Square {
        fn has(&self, letter: char) -> bool {
            letter == '蛇'
        }

        fn draw(&self, _: char, side: u32, _: bool) -> Vec<u8> {
            vec![255; (side * side) as usize]
        }
    }
    set_fallback_font(Square);
    assert_eq!(ink("蛇蛇"), (50..250, 2 * 100 * 100));
    assert_eq!(ink("戦"), ink("?"));
}

#[test]
fn half_width_katakana_comes_from_the_fallback_font_and_is_half_as_wide() {
    struct LeftHalf;
    impl FallbackFont for LeftHalf {
        fn has(&self, _: char) -> bool {
            true
        }

        fn draw(&self, _: char, side: u32, _: bool) -> Vec<u8> {
            (0..side * side).map(|pixel| if pixel % side < side / 2 { 255 } else { 0 }).collect()
        }
    }
    set_fallback_font(LeftHalf);
    assert_eq!(ink("ﾍﾋﾞ"), (50..200, 3 * 50 * 100));
}
