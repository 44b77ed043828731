//! Sound through the system's own API, by way of cpal.

use crate::Feed;
use anyhow::{Context, Result};
use coilfire_media::Mixer;
use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::sync::mpsc;

/// Plays until the feed has no more need of a device.
pub fn play(feed: &Feed) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("no sound device")?;
    let config = device.default_output_config()?.config();
    let (channels, mut mixer) = (usize::from(config.channels), Mixer::new(config.sample_rate));
    let (finished, outcome) = mpsc::sync_channel(1);
    let (feed, failed) = (feed.clone(), finished.clone());

    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if !feed.pull(&mut mixer) {
            finished.try_send(Ok(())).ok();
        }
        for frame in samples.chunks_mut(channels) {
            let mut sides = mixer.next_frame().into_iter();
            frame.fill_with(|| sides.next().unwrap_or(0.0));
        }
    };
    let on_error = move |error: cpal::Error| {
        let passing = [ErrorKind::DeviceChanged, ErrorKind::Xrun, ErrorKind::RealtimeDenied];
        if !passing.contains(&error.kind()) {
            failed.try_send(Err(error)).ok();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(outcome.recv()??)
}
