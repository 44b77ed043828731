//! A GIF in which each frame holds only the pixels that changed.

use super::{
    camera::Camera,
    palette::{Histogram, Palette, TRANSPARENT},
};
use crate::failure::usage;
use anyhow::Result;
use coilfire_media::PixelRect;
use coilfire_shell::ReplayPlayer;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::{ProgressBar, ProgressStyle};
use std::{ops::RangeInclusive, time::Duration};

/// A frame's time, in the format's hundredths of a second.
const DELAY: u16 = 5;
const FRAME: Duration = Duration::from_millis(10 * DELAY as u64);
const MAX_MINUTES: usize = 5;
const MAX_FRAMES: usize = MAX_MINUTES * 6000 / DELAY as usize;
/// The palette is chosen from about this many frames.
const SAMPLED_FRAMES: usize = 40;

pub fn gif_of(
    player: &mut ReplayPlayer,
    ticks: RangeInclusive<u64>,
    camera: &mut Camera,
) -> Result<Vec<u8>> {
    let frames = for_each_frame(player, &ticks, |_, _| Ok(()))?;
    let style = ProgressStyle::with_template("Exporting {wide_bar} {percent}%, {eta} left")?;
    let progress = ProgressBar::new(frames as u64).with_style(style);

    let mut histogram = Histogram::default();
    for_each_frame(player, &ticks, |player, number| {
        if number.is_multiple_of(frames.div_ceil(SAMPLED_FRAMES)) {
            camera.render(player);
            histogram.count(&camera.pixels);
        }
        Ok(())
    })?;
    let mut palette = Palette::new(&histogram);
    camera.invalidate();

    let mut encoder = Encoder::new(Vec::new(), camera.width, camera.height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![TRANSPARENT; camera.pixels.len()];
    // A frame is held back until the next change says how long it lasts.
    let mut held: Option<Frame> = None;
    for_each_frame(player, &ticks, |player, _| {
        let damage = camera.render(player);
        if let Some(next) = changes(camera, &damage, &mut palette, &mut shown) {
            held.replace(next).map(|frame| encoder.write_frame(&frame)).transpose()?;
        }
        if let Some(frame) = &mut held {
            frame.delay += DELAY;
        }
        progress.inc(1);
        Ok(())
    })?;
    held.map(|frame| encoder.write_frame(&frame)).transpose()?;
    progress.finish_and_clear();
    Ok(encoder.into_inner()?)
}

/// Stops the player at each frame, with its number, and returns how many there were.
fn for_each_frame(
    player: &mut ReplayPlayer,
    ticks: &RangeInclusive<u64>,
    mut each: impl FnMut(&ReplayPlayer, usize) -> Result<()>,
) -> Result<usize> {
    player.seek(*ticks.start());
    for number in 0.. {
        each(player, number)?;
        let arrived = player.tick() == *ticks.end();
        // A game's end is shown until its last sparks are out.
        let settled = if player.is_at_end() {
            player.is_finished()
        } else {
            player.since_tick >= player.session.game().tick_length()
        };
        if arrived && settled {
            return Ok(number + 1);
        } else if !arrived && number >= MAX_FRAMES {
            break;
        }
        player.advance(FRAME, *ticks.end(), || true);
    }
    Err(usage(format!(
        "a GIF lasts at most {MAX_MINUTES} minutes; choose a part, such as --from {} --to {}",
        ticks.start(),
        player.tick()
    )))
}

/// The frame that turns `shown` into the camera's picture; none if they are the same.
fn changes(
    camera: &Camera,
    damage: &[PixelRect],
    palette: &mut Palette,
    shown: &mut [u8],
) -> Option<Frame<'static>> {
    let bounds = damage.iter().copied().reduce(|all, rect| PixelRect {
        left: all.left.min(rect.left),
        top: all.top.min(rect.top),
        right: all.right.max(rect.right),
        bottom: all.bottom.max(rect.bottom),
    })?;
    let mut buffer = vec![TRANSPARENT; (bounds.width() * bounds.height()) as usize];
    for rect in damage {
        for y in rect.top..rect.bottom {
            let start = (y * i32::from(camera.width) + rect.left) as usize;
            let row = camera.pixels[start..][..rect.width() as usize].iter();
            let into = ((y - bounds.top) * bounds.width() + rect.left - bounds.left) as usize;
            for ((&pixel, old), new) in row.zip(&mut shown[start..]).zip(&mut buffer[into..]) {
                let index = palette.index_of(pixel);
                if index != *old {
                    *old = index;
                    *new = index;
                }
            }
        }
    }
    buffer.iter().any(|&index| index != TRANSPARENT).then(|| Frame {
        left: bounds.left as u16,
        top: bounds.top as u16,
        width: bounds.width() as u16,
        height: bounds.height() as u16,
        transparent: Some(TRANSPARENT),
        dispose: DisposalMethod::Keep,
        buffer: buffer.into(),
        ..Frame::default()
    })
}
