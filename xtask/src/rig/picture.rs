use anyhow::{Context, Result};
use coilfire_scene::Color;
use std::{fs::File, io::BufReader, path::Path};

/// Pixels as `0x00RRGGBB`, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn black(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![0; width as usize * height as usize] }
    }

    pub fn is_black(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == 0)
    }

    pub fn count(&self, color: Color) -> usize {
        let wanted = u32::from_be_bytes([0, color.r, color.g, color.b]);
        self.pixels.iter().filter(|&&pixel| pixel == wanted).count()
    }

    /// Reads an 8-bit RGB or RGBA file.
    pub fn load(path: &Path) -> Result<Self> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let png::OutputInfo { width, height, color_type, .. } = reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(color_type.samples());
        let pixels = pixels.map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]])).collect();
        Ok(Self { width, height, pixels })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        // Flat art packs better unfiltered.
        encoder.set_filter(png::Filter::NoFilter);
        let rgb = self.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb.collect::<Vec<_>>())?;
        Ok(writer.finish()?)
    }
}
