/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    #[doc(hidden)]
    pub r: u8,
    #[doc(hidden)]
    pub g: u8,
    #[doc(hidden)]
    pub b: u8,
    #[doc(hidden)]
    pub a: u8,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    #[doc(hidden)]
    pub const CLEAR: Self = Self { a: 0, ..Self::BLACK };

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// This colour with its alpha multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// Darker if it is dark, and brighter if not: the high-contrast palette.
    #[doc(hidden)]
    pub fn heightened(self) -> Self {
        let [r, g, b] = [self.r, self.g, self.b].map(f32::from);
        let brightest = r.max(g).max(b);
        let factor = if 0.3 * r + 0.6 * g + 0.1 * b < 72.0 {
            0.25
        } else {
            (brightest + 510.0) / 3.0 / brightest
        };
        let [r, g, b] = [r, g, b].map(|channel| (channel * factor) as u8);
        Self { r, g, b, a: self.a }
    }

    /// As a green liquid-crystal display shows it: the brighter it is, the darker its ink.
    #[doc(hidden)]
    pub fn on_lcd(self) -> Self {
        let brightness = 0.3 * self.r as f32 + 0.6 * self.g as f32 + 0.1 * self.b as f32;
        let ink = ((brightness - 16.0) / 176.0).clamp(0.0, 1.0);
        Self::hex(0xb4c878).mixed(Self::hex(0x14301a), ink)
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| (from as f32 + (to as f32 - from as f32) * share + 0.5) as u8;
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}

/// The colours that all screens share: four backgrounds from dark to light, two inks and five
/// accents. Their shades may change.
pub mod palette {
    use super::Color;

    pub const NIGHT: Color = Color::hex(0x10141c);
    pub const PANEL: Color = Color::hex(0x1c2330);
    pub const RAISED: Color = Color::hex(0x2b3649);
    pub const EDGE: Color = Color::hex(0x3c4b66);
    pub const TEXT: Color = Color::hex(0xeef2f8);
    pub const MUTED: Color = Color::hex(0x9aa7bd);
    pub const GOLD: Color = Color::hex(0xffc247);
    pub const RED: Color = Color::hex(0xf5524d);
    pub const GREEN: Color = Color::hex(0x4ecb6b);
    pub const BLUE: Color = Color::hex(0x4da3ff);
    pub const VIOLET: Color = Color::hex(0xb57bff);
}
