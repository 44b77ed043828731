//! Sprites, text and text-mode letters as pixels, each made once for its size and then kept.

use crate::{PixelRect, canvas::packed, fonts::Fonts};
use coilfire_scene::Art;
use foldhash::HashMap;
use resvg::{tiny_skia, usvg};
use std::{borrow::Cow, rc::Rc};

/// Sprites turn in steps of this share of a circle.
const ANGLES: f32 = 32.0;
/// Past this many pixels in the cache, whatever the last frames did not use is dropped.
const PIXEL_BUDGET: usize = 1 << 20;
/// A sprite is never made larger, whatever a rule asks for.
const LARGEST_SIDE: f32 = 2048.0;

/// Packed and premultiplied pixels, without the clear ones at the ends of each row.
#[derive(Debug, Default)]
pub struct Raster {
    /// Where it lies, relative to its anchor.
    pub bounds: PixelRect,
    /// For each row: its first column, and where its pixels end.
    rows: Vec<(i32, usize)>,
    pixels: Vec<u32>,
}

impl Raster {
    pub fn new(mut bounds: PixelRect, all: &[u32]) -> Self {
        let (mut rows, mut pixels) = (Vec::new(), Vec::new());
        for row in all.chunks(bounds.width().max(1) as usize) {
            let start = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            if pixels.is_empty() && end == 0 {
                bounds.top += 1;
            } else {
                pixels.extend(&row[start..end]);
                rows.push((start as i32, pixels.len()));
            }
        }
        rows.truncate(
            rows.iter().position(|&(_, end)| end == pixels.len()).map_or(0, |last| last + 1),
        );
        bounds.bottom = bounds.top + rows.len() as i32;
        Self { bounds, rows, pixels }
    }

    /// A row's first column and its pixels.
    pub fn row(&self, y: i32) -> (i32, &[u32]) {
        let begin = if y == 0 { 0 } else { self.rows[y as usize - 1].1 };
        let (column, end) = self.rows[y as usize];
        (column, &self.pixels[begin..end])
    }
}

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
            let tree = rasters.trees.entry(art).or_insert_with(|| parse(art));
            let pixmap = tree.as_ref().and_then(|tree| draw(tree, side, f32::from(angle) / ANGLES));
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
        self.get(Subject::Letter { glyph, width, height }, |_| {
            crate::fonts::letter(glyph, width, height)
        })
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

pub fn parse(art: &Art) -> Option<usvg::Tree> {
    let options = usvg::Options { style_sheet: Some(art.style.into()), ..Default::default() };
    let tree = usvg::Tree::from_str(art.svg, &options, &Default::default());
    debug_assert!(tree.is_ok(), "faulty SVG: {}", art.svg);
    tree.ok()
}

/// The picture at `side` pixels, on a square that is large enough to hold it when turned.
pub fn draw(tree: &usvg::Tree, side: u32, turns: f32) -> Option<tiny_skia::Pixmap> {
    let room = if (turns * 4.0).fract() == 0.0 { side } else { side + side / 8 * 2 };
    let mut pixmap = tiny_skia::Pixmap::new(room, room)?;
    let (scale, margin) = (side as f32 / tree.size().width(), (room - side) as f32 / 2.0);
    let transform = tiny_skia::Transform::from_scale(scale, scale)
        .post_translate(margin, margin)
        .post_rotate_at(turns * 360.0, room as f32 / 2.0, room as f32 / 2.0);
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}
