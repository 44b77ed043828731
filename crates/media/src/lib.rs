//! Screens to pixels, and sound cues to samples. It touches no device.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod canvas;
mod fonts;
mod layout;
mod mixer;
mod painter;
mod raster;
mod renderer;
mod stamp;
mod synth;
mod typeface;

pub use canvas::{Canvas, PixelRect};
pub use mixer::Mixer;
pub use painter::{Painter, icon_rgba};
pub use renderer::Renderer;
