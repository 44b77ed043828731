//! Text in Inter, and letters of the IBM PC.

use crate::{PixelRect, raster::Raster};
use swash::{
    FontRef, GlyphId,
    scale::{Render, ScaleContext, Source},
    shape::ShapeContext,
    zeno::Vector,
};

const INTER: [&[u8]; 2] =
    [include_bytes!("../fonts/Inter-Medium.otf"), include_bytes!("../fonts/Inter-ExtraBold.otf")];

/// The height of Inter's capitals, as a share of its size.
pub const CAP_HEIGHT: f32 = 0.727;

pub struct Fonts {
    faces: [FontRef<'static>; 2],
    shaping: ShapeContext,
    scaling: ScaleContext,
}

impl Default for Fonts {
    fn default() -> Self {
        let faces = INTER.map(|bytes| FontRef::from_index(bytes, 0).expect("an embedded font"));
        Self { faces, shaping: ShapeContext::new(), scaling: ScaleContext::new() }
    }
}

impl Fonts {
    pub fn width(&mut self, text: &str, size: f32, bold: bool) -> f32 {
        self.shape(text, size, bold).1
    }

    /// Each glyph with its distance from the left, and the width of them all.
    fn shape(&mut self, text: &str, size: f32, bold: bool) -> (Vec<(GlyphId, f32)>, f32) {
        // Digits of equal width keep a counter from jittering, but look gappy in a sentence.
        let tabular = u16::from(text.chars().all(|c| c.is_ascii_digit()));
        let builder = self.shaping.builder(self.faces[usize::from(bold)]);
        let mut shaper = builder.size(size).features(&[("tnum", tabular)]).build();
        shaper.add_str(text);
        let (mut glyphs, mut pen) = (Vec::new(), 0.0);
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                glyphs.push((glyph.id, pen + glyph.x));
                pen += glyph.advance;
            }
        });
        (glyphs, pen)
    }

    /// One line of text in white.
    pub fn line(&mut self, text: &str, size: f32, bold: bool) -> Raster {
        let (glyphs, width) = self.shape(text, size, bold);
        let (ascent, height) = (size.ceil() as i32 + 1, (size * 1.3).ceil() as i32 + 2);
        let bounds = PixelRect::new(-1, -ascent, width.ceil() as i32 + 2, height);
        let mut pixels = vec![0; (bounds.width() * height) as usize];
        let mut scaler = self.scaling.builder(self.faces[usize::from(bold)]).size(size).build();
        for (glyph, x) in glyphs {
            let mut render = Render::new(&[Source::Outline]);
            let Some(image) = render.offset(Vector::new(x.fract(), 0.0)).render(&mut scaler, glyph)
            else {
                continue;
            };
            let (left, top) = (x as i32 + image.placement.left + 1, ascent - image.placement.top);
            for (y, row) in (top..).zip(image.data.chunks(image.placement.width.max(1) as usize)) {
                for (x, &coverage) in (left..).zip(row) {
                    if (0..bounds.width()).contains(&x) && (0..height).contains(&y) {
                        let pixel = &mut pixels[(y * bounds.width() + x) as usize];
                        *pixel = white(coverage).max(*pixel);
                    }
                }
            }
        }
        Raster::new(bounds, &pixels)
    }
}

fn white(coverage: u8) -> u32 {
    u32::from_be_bytes([coverage; 4])
}

/// A letter of the PC's 9×14 font in white, stretched over a cell. Each of its dots covers an exact
/// area, so that it stays crisp and even at any size.
pub fn letter(glyph: char, width: i32, height: i32) -> Raster {
    const DOTS: (i32, i32) = (9, 14);
    let (index, columns) = (ibm437::char_offset_impl(glyph) as i32, ibm437::CHARS_PER_ROW as i32);
    let lit = |x: i32, y: i32| {
        let bit = (index / columns * DOTS.1 + y) * columns * DOTS.0 + index % columns * DOTS.0 + x;
        i32::from(ibm437::IBM437_9X14_REGULAR_DATA[bit as usize / 8] >> (7 - bit % 8) & 1)
    };
    // The dots that a pixel overlaps on one axis, and by how much, in units of 1 / (dots × pixels).
    let overlaps = |pixel: i32, pixels: i32, dots: i32| {
        let (from, to) = (pixel * dots, (pixel + 1) * dots);
        (from / pixels..=(to - 1) / pixels)
            .map(move |dot| (dot, to.min((dot + 1) * pixels) - from.max(dot * pixels)))
    };
    let mut pixels = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let area: i32 = overlaps(y, height, DOTS.1)
            .flat_map(|(row, h)| {
                overlaps(x, width, DOTS.0).map(move |(column, w)| lit(column, row) * w * h)
            })
            .sum();
        pixels.push(white((area * 255 / (DOTS.0 * DOTS.1)) as u8));
    }
    Raster::new(PixelRect::new(0, 0, width, height), &pixels)
}
