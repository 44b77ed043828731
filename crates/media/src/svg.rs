//! SVG art as pixels.

use coilfire_scene::Art;
use resvg::{tiny_skia, usvg};

pub static ICON: Art = Art::new(include_str!("art/icon.svg"));

/// The arcade's icon as RGBA bytes, `side` pixels square.
pub fn icon_rgba(side: u32) -> Option<Vec<u8>> {
    Some(draw(&parse(&ICON)?, side, 0.0)?.take_demultiplied())
}

pub fn parse(art: &Art) -> Option<usvg::Tree> {
    let options = usvg::Options { style_sheet: Some(art.style.into()), ..Default::default() };
    let tree = usvg::Tree::from_str(art.svg, &options, &Default::default());
    debug_assert!(tree.is_ok(), "faulty SVG: {}", art.svg);
    tree.ok()
}

/// The picture at `side` pixels, on a square that is large enough to hold it when turned.
pub fn draw(tree: &usvg::Tree, side: u32, turns: f32) -> Option<tiny_skia::Pixmap> {
    let padded = if (turns * 4.0).fract() == 0.0 { side } else { side + side / 8 * 2 };
    let mut pixmap = tiny_skia::Pixmap::new(padded, padded)?;
    let scale = side as f32 / tree.size().width();
    let margin = (padded - side) as f32 / 2.0;
    let transform = tiny_skia::Transform::from_scale(scale, scale)
        .post_translate(margin, margin)
        .post_rotate_at(turns * 360.0, padded as f32 / 2.0, padded as f32 / 2.0);
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}
