//! Sprites, text and text-mode letters as pixels, each made once for its size and then kept.

use crate::{
    canvas::packed,
    fonts::{self, Fonts},
    raster::{PixelRect, Raster},
    svg,
};
use coilfire_scene::Art;
use foldhash::HashMap;
use resvg::{tiny_skia::PremultipliedColorU8, usvg};
use std::{borrow::Cow, rc::Rc};

/// Sprites turn in steps of this share of a circle.
const ANGLES: f32 = 32.0;
/// Past this many pixels in the cache, whatever the last frames did not use is dropped.
const PIXEL_BUDGET: usize = 1 << 20;
/// A sprite is never made larger, whatever a rule asks for.
const MAX_SIDE: f32 = 2048.0;

/// What a raster is a picture of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Key {
    Sprite { art: *const Art, side: u32, angle: u8 },
    Text { text: Cow<'static, str>, quarter_pixels: u32, bold: bool },
    Letter { glyph: char, width: i32, height: i32 },
}

/// A raster, with a number that no other has had.
#[derive(Clone, Debug)]
pub struct CachedRaster {
    pub id: u64,
    pub raster: Rc<Raster>,
}

#[derive(Default)]
pub struct RasterCache {
    pub fonts: Fonts,
    trees: HashMap<*const Art, Option<usvg::Tree>>,
    /// Each raster, and the frame that last used it.
    entries: HashMap<Key, (CachedRaster, u64)>,
    last_id: u64,
    frame: u64,
    pixels_since_sweep: usize,
}

impl RasterCache {
    /// Anchored at its centre.
    pub fn sprite(&mut self, art: &'static Art, side: f32, turns: f32) -> CachedRaster {
        let side = side.round().clamp(1.0, MAX_SIDE) as u32;
        let angle = (turns * ANGLES).round().rem_euclid(ANGLES) as u8;
        self.get_or_make(Key::Sprite { art, side, angle }, |cache| {
            let tree = cache.trees.entry(art).or_insert_with(|| svg::parse(art));
            let pixmap =
                tree.as_ref().and_then(|tree| svg::draw(tree, side, f32::from(angle) / ANGLES));
            let Some(pixmap) = pixmap else { return Raster::default() };
            let pack = |p: &PremultipliedColorU8| packed(p.red(), p.green(), p.blue(), p.alpha());
            let pixels: Vec<_> = pixmap.pixels().iter().map(pack).collect();
            let side = pixmap.width() as i32;
            Raster::new(PixelRect::new(-side / 2, -side / 2, side, side), &pixels)
        })
    }

    /// Anchored at the left end of its baseline, and as wide as the text.
    pub fn text(&mut self, text: Cow<'static, str>, size: f32, bold: bool) -> CachedRaster {
        // To the font scaler, a size of 0 means unscaled: letters thousands of pixels high.
        let quarter_pixels = (size.clamp(0.25, MAX_SIDE) * 4.0).round() as u32;
        self.get_or_make(Key::Text { text: text.clone(), quarter_pixels, bold }, |cache| {
            cache.fonts.line(&text, quarter_pixels as f32 / 4.0, bold)
        })
    }

    /// Anchored at its cell's top-left corner.
    pub fn letter(&mut self, glyph: char, width: i32, height: i32) -> CachedRaster {
        self.get_or_make(Key::Letter { glyph, width, height }, |_| {
            fonts::letter(glyph, width, height)
        })
    }

    pub fn end_frame(&mut self) {
        if self.pixels_since_sweep > PIXEL_BUDGET {
            self.entries.retain(|_, (_, used)| *used + 2 > self.frame);
            self.pixels_since_sweep = 0;
        }
        self.frame += 1;
    }

    fn get_or_make(&mut self, key: Key, make: impl FnOnce(&mut Self) -> Raster) -> CachedRaster {
        if let Some((cached, used)) = self.entries.get_mut(&key) {
            *used = self.frame;
            return cached.clone();
        }
        self.last_id += 1;
        let cached = CachedRaster { id: self.last_id, raster: Rc::new(make(self)) };
        self.pixels_since_sweep += cached.raster.pixels.len();
        self.entries.insert(key, (cached.clone(), self.frame));
        cached
    }
}
