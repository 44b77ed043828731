//! Sound through the system's own API, by way of cpal.

use crate::Shared;
use anyhow::{Context, Result};
use coilfire_media::Mixer;
use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::sync::{Arc, mpsc};

/// Plays until the game has no more need of a device.
pub fn play(shared: &Arc<Shared>) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("no sound device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(config.sample_rate);
    let (finished, outcome) = mpsc::sync_channel(1);
    let failed = finished.clone();
    let shared = shared.clone();

    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if !shared.pull(&mut mixer) {
            finished.try_send(Ok(())).ok();
        }
        for frame in samples.chunks_mut(channels) {
            let mut sides = mixer.next_frame().into_iter();
            frame.fill_with(|| sides.next().unwrap_or(0.0));
        }
    };
    let on_error = move |error: cpal::Error| {
        let transient = [ErrorKind::DeviceChanged, ErrorKind::Xrun, ErrorKind::RealtimeDenied];
        if !transient.contains(&error.kind()) {
            failed.try_send(Err(error)).ok();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(outcome.recv()??)
}
