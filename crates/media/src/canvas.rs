//! Blending into a frame of pixels, which are as the screen takes them: `0x00RRGGBB` for a window,
//! and `0xffBBGGRR` in a browser, where reordering them afterwards would take a quarter of a frame.

use crate::raster::{PixelRect, Raster};
use coilfire_scene::Color;

const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A frame to draw into, row by row.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub width: u32,
    pub height: u32,
    /// How many frames ago these pixels were drawn; 0 if they are new or unknown.
    pub age: u8,
}

/// The channels in the frame's order, with alpha in the top byte.
pub fn packed(r: u8, g: u8, b: u8, alpha: u8) -> u32 {
    u32::from_be_bytes(if IN_BROWSER { [alpha, b, g, r] } else { [alpha, r, g, b] })
}

/// A packed colour, with the channels multiplied by alpha.
pub fn premultiplied(color: Color) -> u32 {
    scaled(packed(color.r, color.g, color.b, 255), color.a.into())
}

#[inline]
fn opaque(pixel: u32) -> u32 {
    if IN_BROWSER { pixel | 0xff00_0000 } else { pixel & 0x00ff_ffff }
}

/// All four channels times `alpha / 255`, two at a time.
#[inline]
fn scaled(pixel: u32, alpha: u32) -> u32 {
    let factor = alpha.wrapping_add(alpha >> 7);
    let red_blue = ((pixel & 0x00ff_00ff).wrapping_mul(factor) >> 8) & 0x00ff_00ff;
    red_blue | (((pixel >> 8) & 0x00ff_00ff).wrapping_mul(factor) & 0xff00_ff00)
}

#[inline]
fn blend(dst: &mut u32, src: u32) {
    *dst = opaque(src.wrapping_add(scaled(*dst, !src >> 24)));
}

fn blend_span(span: &mut [u32], src: u32) {
    match src >> 24 {
        0 => {}
        255 => span.fill(opaque(src)),
        _ => span.iter_mut().for_each(|pixel| blend(pixel, src)),
    }
}

impl Canvas<'_> {
    /// The part of row `y` from `left` to `right` that lies in `clip`, and where it starts.
    fn span(&mut self, y: i32, left: i32, right: i32, clip: PixelRect) -> (i32, &mut [u32]) {
        let left = left.clamp(clip.left, clip.right);
        let right = right.clamp(left, clip.right);
        let row = y as usize * self.width as usize;
        (left, &mut self.pixels[row + left as usize..row + right as usize])
    }

    pub(crate) fn fill(&mut self, clip: PixelRect, color: u32) {
        for y in clip.top..clip.bottom {
            blend_span(self.span(y, clip.left, clip.right, clip).1, color);
        }
    }

    /// Gives each pixel the shade for its brightness.
    pub(crate) fn recolor(&mut self, clip: PixelRect, shades: &[u32; 256]) {
        for y in clip.top..clip.bottom {
            for pixel in self.span(y, clip.left, clip.right, clip).1 {
                let [_, first, green, last] = pixel.to_be_bytes().map(usize::from);
                let (red, blue) = if IN_BROWSER { (last, first) } else { (first, last) };
                *pixel = opaque(shades[(77 * red + 153 * green + 26 * blue) >> 8]);
            }
        }
    }

    /// A rounded box, or its outline if `line` is above 0. Only the curves are worked out pixel by
    /// pixel; the rest of each row is one span.
    pub(crate) fn rounded(
        &mut self,
        rect: PixelRect,
        radius: f32,
        line: f32,
        color: u32,
        clip: PixelRect,
    ) {
        let coverage = |distance: f32| {
            let inside = |radius: f32| (radius + 0.5 - distance).clamp(0.0, 1.0);
            let hole = if line > 0.0 { inside(radius - line) } else { 0.0 };
            scaled(color, ((inside(radius) - hole) * 255.0 + 0.5) as u32)
        };
        // How far a pixel lies beyond the straight part, which ends `radius` short of each edge.
        let beyond = |at: i32, low: i32, high: i32| {
            let at = at as f32 + 0.5;
            (low as f32 + radius - at).max(at - high as f32 + radius).max(0.0)
        };
        for y in clip.top..clip.bottom {
            let dy = beyond(y, rect.top, rect.bottom);
            let inset = |reach: f32| radius - (reach.max(0.0).powi(2) - dy * dy).max(0.0).sqrt();
            let outer = inset(radius + 0.5).max(0.0) as i32;
            let inner = inset(radius - line - 0.5).ceil() as i32;
            let (left, right) = (rect.left + inner, (rect.right - inner).max(rect.left + inner));
            blend_span(self.span(y, left, right, clip).1, coverage(dy));
            for (from, to) in [(rect.left + outer, left), (right, rect.right - outer)] {
                let (first, span) = self.span(y, from, to, clip);
                for (x, pixel) in (first..).zip(span) {
                    let dx = beyond(x, rect.left, rect.right);
                    blend(pixel, coverage((dx * dx + dy * dy).sqrt()));
                }
            }
        }
    }

    /// A raster with its top-left corner at `rect`'s, each pixel passed through `paint`.
    pub(crate) fn blit(&mut self, raster: &Raster, rect: PixelRect, paint: Paint, clip: PixelRect) {
        for y in clip.top..clip.bottom {
            let (start, source) = raster.row(y - rect.top);
            let left = rect.left + start;
            let (first, span) = self.span(y, left, left + source.len() as i32, clip);
            let source = source.get((first - left) as usize..).unwrap_or_default();
            let pairs = span.iter_mut().zip(source);
            match paint {
                Paint::Image(255) => pairs.for_each(|(dst, &src)| blend(dst, src)),
                Paint::Image(alpha) => {
                    pairs.for_each(|(dst, &src)| blend(dst, scaled(src, alpha.into())))
                }
                Paint::Solid(color) => {
                    pairs.for_each(|(dst, &src)| blend(dst, scaled(color, src >> 24)))
                }
            }
        }
    }
}

/// The colours that a raster is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    /// Its own, at this opacity.
    Image(u8),
    /// One premultiplied colour, in the raster's shape.
    Solid(u32),
}
