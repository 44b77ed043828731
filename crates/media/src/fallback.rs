//! Where the wide letters of Chinese, Japanese and Korean come from. Inter has none, and a font
//! of them is many times the size of the whole arcade.

use coilfire_locale::is_wide;
use std::{cell::RefCell, rc::Rc};

/// The top of a wide letter's square, as a share of its size above the baseline.
pub const WIDE_ASCENT: f32 = 0.88;

/// Draws wide letters, each of which is as wide as its size.
pub trait FallbackFont {
    fn has(&self, letter: char) -> bool;

    /// How much of each pixel the letter covers, in a square of `side` pixels that it just fills.
    fn draw(&self, letter: char, side: u32, bold: bool) -> Vec<u8>;
}

thread_local! {
    static FONT: RefCell<Option<Rc<dyn FallbackFont>>> = RefCell::default();
}

/// For all that this thread draws from now on. Without one, a wide letter shows as `?`.
pub fn set_fallback_font(font: impl FallbackFont + 'static) {
    FONT.set(Some(Rc::new(font)));
}

/// Japanese has narrow forms too, such as `ｱ`. They fill the left half of their square.
pub(crate) fn is_half_width(letter: char) -> bool {
    ('\u{ff61}'..='\u{ff9f}').contains(&letter)
}

/// The font that draws this letter in place of Inter, if any.
pub(crate) fn font_for(letter: char) -> Option<Rc<dyn FallbackFont>> {
    if !is_wide(letter) && !is_half_width(letter) {
        return None;
    }
    FONT.with_borrow(Clone::clone).filter(|font| font.has(letter))
}

/// Whether each of its wide letters can be drawn.
pub fn can_draw(text: &str) -> bool {
    text.chars().all(|letter| !is_wide(letter) || font_for(letter).is_some())
}
