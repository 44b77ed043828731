//! Pixels and samples, made with no window and no speaker.

mod driver;
mod mixing;
mod phones;
mod redrawing;
mod screens;
mod shapes;
mod text;
