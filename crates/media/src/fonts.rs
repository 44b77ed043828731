//! Text in Inter, and letters of the IBM PC.

use crate::{
    fallback::{self, WIDE_ASCENT},
    raster::{PixelRect, Raster},
    typeface::{Glyph, Typeface},
};
use ab_glyph_rasterizer::{Rasterizer, point};
use coilfire_core::{Point, Rect};

const INTER: [&[u8]; 2] =
    [include_bytes!("../fonts/Inter-Medium.otf"), include_bytes!("../fonts/Inter-ExtraBold.otf")];

/// The height of Inter's capitals, as a share of its size.
pub const CAP_HEIGHT: f32 = 0.727;

pub struct Fonts {
    faces: [Typeface; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        Self { faces: INTER.map(|file| Typeface::new(file).expect("an embedded font")) }
    }
}

impl Fonts {
    pub fn width(&self, text: &str, size: f32, bold: bool) -> f32 {
        self.faces[usize::from(bold)].layout(text, size).1
    }

    /// One line of text in white.
    pub fn line(&self, text: &str, size: f32, bold: bool) -> Raster {
        let face = &self.faces[usize::from(bold)];
        let (glyphs, width) = face.layout(text, size);
        let ascent = size.ceil() as i32 + 1;
        let height = (size * 1.3).ceil() as i32 + 2;
        let bounds = PixelRect::new(-1, -ascent, width.ceil() as i32 + 2, height);
        let mut rasterizer = Rasterizer::new(bounds.width() as usize, height as usize);
        for &(glyph, x) in &glyphs {
            if let Glyph::Own(glyph) = glyph {
                face.draw(glyph, size, point(x + 1.0, ascent as f32), &mut rasterizer);
            }
        }
        let mut pixels = vec![0; (bounds.width() * height) as usize];
        rasterizer.for_each_pixel(|i, coverage| pixels[i] = white((coverage * 255.0 + 0.5) as u8));
        let side = size.round().max(1.0);
        let top = ascent - (side * WIDE_ASCENT).round() as i32;
        for (glyph, x) in glyphs {
            if let Glyph::Wide(letter) = glyph {
                let square = Rect::square(Point::new(x.round() as i32 + 1, top), side as i32);
                stamp(letter, bold, square, &mut pixels, bounds.width());
            }
        }
        Raster::new(bounds, &pixels)
    }
}

/// Adds a wide letter to rows of `width` pixels.
fn stamp(letter: char, bold: bool, square: Rect, pixels: &mut [u32], width: i32) {
    let Some(font) = fallback::font_for(letter) else { return };
    let inside = Rect::new(0, 0, width, pixels.len() as i32 / width);
    for (at, coverage) in square.points().zip(font.draw(letter, square.w as u32, bold)) {
        if inside.contains(at) {
            let pixel = &mut pixels[(at.y * width + at.x) as usize];
            *pixel = white(coverage).max(*pixel);
        }
    }
}

fn white(coverage: u8) -> u32 {
    u32::from_be_bytes([coverage; 4])
}

/// A letter of the PC's 9×14 font in white, stretched over a cell. Each of its dots covers an exact
/// area, so that it stays crisp and even at any size.
pub fn letter(glyph: char, width: i32, height: i32) -> Raster {
    const DOTS: (i32, i32) = (9, 14);
    if width > 0 && fallback::font_for(glyph).is_some() {
        let letters_across = if fallback::is_half_width(glyph) { 2 } else { 1 };
        let side = (width * letters_across).min(height);
        let corner = Point::new((width - side / letters_across) / 2, (height - side) / 2);
        let square = Rect::square(corner, side);
        let mut pixels = vec![0; (width * height) as usize];
        stamp(glyph, true, square, &mut pixels, width);
        return Raster::new(PixelRect::new(0, 0, width, height), &pixels);
    }
    let index = ibm437::char_offset_impl(glyph) as i32;
    let columns = ibm437::CHARS_PER_ROW as i32;
    let (left, top) = (index % columns * DOTS.0, index / columns * DOTS.1);
    let lit = |x: i32, y: i32| {
        let bit = (top + y) * columns * DOTS.0 + left + x;
        i32::from(ibm437::IBM437_9X14_REGULAR_DATA[bit as usize / 8] >> (7 - bit % 8) & 1)
    };
    // The dots that a pixel overlaps on one axis, and by how much, in units of 1 / (dots × pixels).
    let overlaps = |pixel: i32, pixels: i32, dots: i32| {
        let (from, to) = (pixel * dots, (pixel + 1) * dots);
        (from / pixels..=(to - 1) / pixels)
            .map(move |dot| (dot, to.min((dot + 1) * pixels) - from.max(dot * pixels)))
    };
    let mut pixels = Vec::new();
    for Point { x, y } in Rect::new(0, 0, width, height).points() {
        let mut area = 0;
        for (row, h) in overlaps(y, height, DOTS.1) {
            for (column, w) in overlaps(x, width, DOTS.0) {
                area += lit(column, row) * w * h;
            }
        }
        pixels.push(white((area * 255 / (DOTS.0 * DOTS.1)) as u8));
    }
    Raster::new(PixelRect::new(0, 0, width, height), &pixels)
}
