//! Sprites, text and text-mode letters as pixels, each made once for its size and then kept.

use crate::{
    canvas::packed,
    fonts::{self, Fonts},
    raster::{PixelRect, Raster},
    svg,
};
use coilfire_scene::Art;
use foldhash::HashMap;
use resvg::usvg;
use std::{borrow::Cow, rc::Rc};

/// Sprites turn in steps of this share of a circle.
const ANGLES: f32 = 32.0;
/// Past this many pixels in the cache, whatever the last frames did not use is dropped.
const PIXEL_BUDGET: usize = 1 << 20;
/// A sprite is never made larger, whatever a rule asks for.
const LARGEST_SIDE: f32 = 2048.0;

/// What a raster is a picture of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Sprite { art: *const Art, side: u32, angle: u8 },
    Text { text: Cow<'static, str>, quarter_pixels: u32, bold: bool },
    Letter { glyph: char, width: i32, height: i32 },
}

/// A raster, with a number that no other has had.
#[derive(Clone, Debug)]
pub struct Cached {
    pub id: u64,
    pub raster: Rc<Raster>,
}

#[derive(Default)]
pub struct Rasters {
    pub fonts: Fonts,
    trees: HashMap<*const Art, Option<usvg::Tree>>,
    /// Each raster, and the frame that last used it.
    cache: HashMap<Subject, (Cached, u64)>,
    made: u64,
    frame: u64,
    pixels_since_sweep: usize,
}

impl Rasters {
    /// Anchored at its centre.
    pub fn sprite(&mut self, art: &'static Art, side: f32, turns: f32) -> Cached {
        let side = side.round().clamp(1.0, LARGEST_SIDE) as u32;
        let angle = (turns * ANGLES).round().rem_euclid(ANGLES) as u8;
        self.get(Subject::Sprite { art, side, angle }, |rasters| {
            let tree = rasters.trees.entry(art).or_insert_with(|| svg::parse(art));
            let pixmap =
                tree.as_ref().and_then(|tree| svg::draw(tree, side, f32::from(angle) / ANGLES));
            pixmap.map_or_else(Raster::default, |pixmap| {
                let (side, pixels) = (pixmap.width() as i32, pixmap.pixels().iter());
                let pixels = pixels.map(|p| packed(p.red(), p.green(), p.blue(), p.alpha()));
                Raster::new(
                    PixelRect::new(-side / 2, -side / 2, side, side),
                    &pixels.collect::<Vec<_>>(),
                )
            })
        })
    }

    /// Anchored at the left end of its baseline, and as wide as the text.
    pub fn text(&mut self, text: Cow<'static, str>, size: f32, bold: bool) -> Cached {
        // To the font scaler, a size of 0 means unscaled: letters thousands of pixels high.
        let quarter_pixels = (size.clamp(0.25, LARGEST_SIDE) * 4.0).round() as u32;
        self.get(Subject::Text { text: text.clone(), quarter_pixels, bold }, |rasters| {
            rasters.fonts.line(&text, quarter_pixels as f32 / 4.0, bold)
        })
    }

    /// Anchored at its cell's top-left corner.
    pub fn letter(&mut self, glyph: char, width: i32, height: i32) -> Cached {
        self.get(Subject::Letter { glyph, width, height }, |_| fonts::letter(glyph, width, height))
    }

    pub fn end_frame(&mut self) {
        if self.pixels_since_sweep > PIXEL_BUDGET {
            self.cache.retain(|_, (_, used)| *used + 2 > self.frame);
            self.pixels_since_sweep = 0;
        }
        self.frame += 1;
    }

    fn get(&mut self, subject: Subject, make: impl FnOnce(&mut Self) -> Raster) -> Cached {
        if let Some((cached, used)) = self.cache.get_mut(&subject) {
            *used = self.frame;
            return cached.clone();
        }
        self.made += 1;
        let cached = Cached { id: self.made, raster: Rc::new(make(self)) };
        self.pixels_since_sweep += cached.raster.pixels.len();
        self.cache.insert(subject, (cached.clone(), self.frame));
        cached
    }
}
