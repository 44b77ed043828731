//! Screens to pixels, and sound cues to samples. It touches no device.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod cache;
mod canvas;
mod display_list;
mod fallback;
mod fonts;
mod layout;
mod mixer;
mod painter;
mod raster;
mod renderer;
mod svg;
mod synth;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;
mod typeface;

pub use canvas::Canvas;
pub use display_list::DisplayItem;
pub use fallback::{FallbackFont, WIDE_ASCENT, can_draw, set_fallback_font};
pub use fonts::Fonts;
pub use mixer::Mixer;
pub use painter::Painter;
pub use raster::PixelRect;
pub use renderer::Renderer;
pub use svg::icon_rgba;
#[cfg(not(target_arch = "wasm32"))]
pub use system_fonts::SystemFonts;
