use super::rgb;
use color_quant::NeuQuant;
use std::collections::BTreeMap;

/// The index of a pixel that stays as it was.
pub const TRANSPARENT: u8 = 0;
const COLORS: usize = 255;
/// The quantiser learns poorly from fewer pixels.
const MIN_SAMPLES: usize = 200_000;

/// How many pixels of each colour were seen.
#[derive(Default)]
pub struct Histogram(BTreeMap<u32, usize>);

impl Histogram {
    pub fn count(&mut self, pixels: &[u32]) {
        for run in pixels.chunk_by(u32::eq) {
            *self.0.entry(run[0]).or_default() += run.len();
        }
    }
}

/// One set of colours for a whole animation, so that what stands still never flickers.
pub struct Palette {
    quantiser: NeuQuant,
    /// The index of every 24-bit colour, or `TRANSPARENT` until it is first asked for.
    known: Vec<u8>,
}

impl Palette {
    pub fn new(histogram: &Histogram) -> Self {
        // By the root of its count, or the ground would leave no colours for a small apple.
        let weighted = histogram.0.iter().map(|(&color, count)| vec![opaque(color); count.isqrt()]);
        let samples = weighted.collect::<Vec<_>>().concat();
        let samples = samples.repeat(MIN_SAMPLES.div_ceil(samples.len().max(1)));
        let quantiser = NeuQuant::new(1, COLORS, samples.as_flattened());
        Self { quantiser, known: vec![TRANSPARENT; 1 << 24] }
    }

    /// Three bytes for each index.
    pub fn table(&self) -> Vec<u8> {
        [vec![0; 3], self.quantiser.color_map_rgb()].concat()
    }

    pub fn index_of(&mut self, pixel: u32) -> u8 {
        let index = &mut self.known[pixel as usize & 0xff_ffff];
        if *index == TRANSPARENT {
            *index = 1 + self.quantiser.index_of(&opaque(pixel)) as u8;
        }
        *index
    }
}

fn opaque(pixel: u32) -> [u8; 4] {
    let [red, green, blue] = rgb(pixel);
    [red, green, blue, u8::MAX]
}
