//! `coilfire replay --export`: a replay as a picture or an animation.

mod animation;
mod camera;
mod palette;

use crate::{cli::Framing, disk, failure::usage};
use anyhow::{Context, Result};
use camera::Camera;
use coilfire_media::{SystemFonts, set_fallback_font};
use coilfire_shell::ReplayPlayer;
use std::path::Path;

const DEFAULT_WIDTH: u16 = 800;

pub fn run(mut player: ReplayPlayer, out: &Path, framing: &Framing) -> Result<()> {
    let &Framing { tick, from, to, width } = framing;
    let last = player.last_tick();
    for (flag, tick) in [("tick", tick), ("from", from), ("to", to)] {
        if let Some(tick) = tick.filter(|&tick| tick > last) {
            return Err(usage(format!("--{flag} {tick}: this replay has the ticks 0 to {last}")));
        }
    }
    let ticks = from.unwrap_or(0)..=to.unwrap_or(last);
    disk::check_writable(out)?;
    set_fallback_font(SystemFonts::default());
    let mut camera = Camera::new(&player, width.unwrap_or(DEFAULT_WIDTH));
    // Made in memory, so that an interruption leaves nothing behind.
    let bytes = match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") if from.or(to).is_some() => {
            Err(usage("--from and --to are for a GIF; a PNG takes --tick"))
        }
        Some("png") => {
            player.seek(tick.unwrap_or(last));
            camera.render(&player);
            png_of(&camera)
        }
        Some("gif") if tick.is_some() => {
            Err(usage("--tick is for a PNG; a GIF takes --from and --to"))
        }
        Some("gif") if ticks.is_empty() => Err(usage("--from must not be later than --to")),
        Some("gif") => animation::gif_of(&mut player, ticks, &mut camera),
        _ => Err(usage(format!("--export {}: the name must end in .gif or .png", out.display()))),
    }?;
    disk::write_atomically(out, &bytes).with_context(|| format!("cannot write {}", out.display()))
}

fn png_of(camera: &Camera) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, camera.width.into(), camera.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&camera.pixels.iter().copied().flat_map(rgb).collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(bytes)
}

fn rgb(pixel: u32) -> [u8; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}
