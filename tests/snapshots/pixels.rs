//! A screen in pixels: their hash, and where the buttons are.

use crate::album::{Picture, Target, saves_screens};
use coilfire_media::{Canvas, FallbackFont, Painter, SystemFonts, set_fallback_font};
use coilfire_shell::Shell;
use std::{fs::File, io::BufWriter, path::Path};

pub struct Image {
    pixels: Vec<u32>,
    width: u32,
    height: u32,
}

impl Image {
    /// FNV-1a, a pixel at a time.
    fn hash(&self) -> u64 {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for &pixel in &self.pixels {
            hash = (hash ^ u64::from(pixel & 0xff_ffff)).wrapping_mul(0x0100_0000_01b3);
        }
        hash
    }

    pub fn save(&self, path: &Path) {
        let mut rgb = Vec::new();
        for pixel in &self.pixels {
            rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        let file = BufWriter::new(File::create(path).unwrap());
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
    }
}

/// Every wide letter is a square, so the layout is checked on a machine that has no font of them.
struct Squares;

impl FallbackFont for Squares {
    fn has(&self, _letter: char) -> bool {
        true
    }

    fn draw(&self, _letter: char, side: u32, _bold: bool) -> Vec<u8> {
        vec![128; (side * side) as usize]
    }
}

pub fn use_wide_letters() {
    if saves_screens() {
        set_fallback_font(SystemFonts::default())
    } else {
        set_fallback_font(Squares)
    }
}

pub fn capture(
    painter: &mut Painter,
    shell: &Shell,
    width: u32,
    height: u32,
    targets: &[Target],
) -> (String, Picture) {
    let mut image = Image { pixels: vec![0; (width * height) as usize], width, height };
    painter.prepare(shell, width, height);
    painter.draw(&mut Canvas { pixels: &mut image.pixels, width, height, age: 0 });
    let mut text = format!("pixels {:016x}\n", image.hash());
    for (label, command) in targets {
        if let Some(area) = painter.button_bounds(*command) {
            text +=
                &format!("{label}: {:.0}x{:.0} at {:.0},{:.0}\n", area.w, area.h, area.x, area.y);
        }
    }
    (text, Picture::Pixels(image))
}
