//! The page's words, and the wide letters that the browser's fonts draw.

use coilfire_media::{FallbackFont, WIDE_ASCENT};
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./letters.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawLetter)]
    fn draw_letter(letter: char, side: u32, baseline: f32, bold: bool) -> Vec<u8>;
}

pub struct BrowserFonts;

impl FallbackFont for BrowserFonts {
    /// A page cannot ask. For a letter that it lacks, the browser draws a box.
    fn has(&self, _letter: char) -> bool {
        true
    }

    fn draw(&self, letter: char, side: u32, bold: bool) -> Vec<u8> {
        draw_letter(letter, side, side as f32 * WIDE_ASCENT, bold)
    }
}

/// The tag of the language in use.
#[wasm_bindgen]
pub fn language() -> String {
    coilfire_locale::language().tag().into()
}

/// A message, with each argument's name followed by its value.
#[wasm_bindgen]
pub fn message(id: &str, names_and_values: Vec<String>) -> String {
    let pairs = names_and_values.as_chunks().0.iter();
    let arguments: Vec<_> = pairs.map(|[name, value]| (&**name, value as &dyn Display)).collect();
    coilfire_locale::format(id, &arguments)
}
