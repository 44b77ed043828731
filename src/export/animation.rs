//! A GIF in which each frame holds only the pixels that changed.

use super::{
    camera::Camera,
    palette::{CLEAR, Census, Palette},
};
use crate::failure::usage;
use anyhow::Result;
use coilfire_media::PixelRect;
use coilfire_shell::Reel;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::{ProgressBar, ProgressStyle};
use std::{ops::RangeInclusive, time::Duration};

/// A frame's time, in the format's hundredths of a second.
const DELAY: u16 = 5;
const FRAME: Duration = Duration::from_millis(10 * DELAY as u64);
const MOST_MINUTES: usize = 5;
const MOST_FRAMES: usize = MOST_MINUTES * 6000 / DELAY as usize;
/// The palette is chosen from about this many frames.
const SAMPLED_FRAMES: usize = 40;

pub fn gif_of(reel: &mut Reel, ticks: RangeInclusive<u64>, camera: &mut Camera) -> Result<Vec<u8>> {
    let frames = film(reel, &ticks, |_, _| Ok(()))?;
    let style = ProgressStyle::with_template("Exporting {wide_bar} {percent}%, {eta} left")?;
    let progress = ProgressBar::new(frames as u64).with_style(style);

    let mut census = Census::default();
    film(reel, &ticks, |reel, number| {
        if number.is_multiple_of(frames.div_ceil(SAMPLED_FRAMES)) {
            camera.shoot(reel);
            census.count(&camera.pixels);
        }
        Ok(())
    })?;
    let mut palette = Palette::new(&census);
    camera.forget();

    let mut encoder = Encoder::new(Vec::new(), camera.width, camera.height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![CLEAR; camera.pixels.len()];
    // A frame is held back until the next change says how long it lasts.
    let mut held: Option<Frame> = None;
    film(reel, &ticks, |reel, _| {
        let damage = camera.shoot(reel);
        if let Some(next) = changes(camera, &damage, &mut palette, &mut shown) {
            held.replace(next).map(|frame| encoder.write_frame(&frame)).transpose()?;
        }
        held.iter_mut().for_each(|frame| frame.delay += DELAY);
        progress.inc(1);
        Ok(())
    })?;
    held.map(|frame| encoder.write_frame(&frame)).transpose()?;
    progress.finish_and_clear();
    Ok(encoder.into_inner()?)
}

/// Stops the reel at each frame, with its number, and returns how many there were.
fn film(
    reel: &mut Reel,
    ticks: &RangeInclusive<u64>,
    mut each: impl FnMut(&Reel, usize) -> Result<()>,
) -> Result<usize> {
    reel.seek(*ticks.start());
    for number in 0.. {
        each(reel, number)?;
        let arrived = reel.tick() == *ticks.end();
        // A game's end is shown until its last sparks are out.
        let settled = match reel.is_at_end() {
            true => reel.is_spent(),
            false => reel.since_tick >= reel.view.game().tick_length(),
        };
        if arrived && settled {
            return Ok(number + 1);
        } else if !arrived && number >= MOST_FRAMES {
            break;
        }
        reel.roll(FRAME, *ticks.end(), &mut Vec::new());
    }
    Err(usage(format!(
        "a GIF lasts at most {MOST_MINUTES} minutes; choose a part, such as --from {} --to {}",
        ticks.start(),
        reel.tick()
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
    let mut buffer = vec![CLEAR; (bounds.width() * bounds.height()) as usize];
    for rect in damage {
        for y in rect.top..rect.bottom {
            let start = (y * i32::from(camera.width) + rect.left) as usize;
            let row = camera.pixels[start..][..rect.width() as usize].iter();
            let into = ((y - bounds.top) * bounds.width() + rect.left - bounds.left) as usize;
            for ((&pixel, old), new) in row.zip(&mut shown[start..]).zip(&mut buffer[into..]) {
                let index = palette.index_of(pixel);
                if index != *old {
                    (*old, *new) = (index, index);
                }
            }
        }
    }
    buffer.iter().any(|&index| index != CLEAR).then(|| Frame {
        left: bounds.left as u16,
        top: bounds.top as u16,
        width: bounds.width() as u16,
        height: bounds.height() as u16,
        transparent: Some(CLEAR),
        dispose: DisposalMethod::Keep,
        buffer: buffer.into(),
        ..Frame::default()
    })
}
