//! One pad's device file, from its plugging in to its unplugging.

use super::layout::{Axis, Layout};
use crate::gamepads::{Report, Reporter};
use coilfire_shell::gamepad::{Brand, PadEvent, PadId, RUMBLE_TIME};
use evdev::raw_stream::RawDevice;
use evdev::{EventSummary, FFEffect, FFEffectData, FFEffectKind, FFReplay, SynchronizationCode};
use std::io::{self, ErrorKind};
use std::path::Path;

pub struct Motor(FFEffect);

impl Motor {
    /// It fails for a pad that cannot rumble.
    fn new(device: &mut RawDevice) -> Option<Self> {
        device.supported_ff()?;
        let effect = FFEffectData {
            direction: 0,
            trigger: Default::default(),
            replay: FFReplay { length: RUMBLE_TIME.as_millis() as u16, delay: 0 },
            kind: FFEffectKind::Rumble { strong_magnitude: 0xc000, weak_magnitude: 0x6000 },
        };
        device.upload_ff_effect(effect).ok().map(Self)
    }

    pub fn shake(&mut self) {
        let _ = self.0.play(1);
    }
}

/// Reports that the device is there, unless it is no pad.
pub fn connect(device: &RawDevice, path: &Path, id: PadId, reporter: &Reporter) -> Option<Layout> {
    let brand = Brand::of_vendor(device.input_id().vendor());
    let keys: Vec<_> = device.supported_keys().into_iter().flat_map(|keys| keys.iter()).collect();
    let layout = Layout::new(&keys, axes(device), brand)?;
    // A wireless pad's address or a wired one's port tells two of one model apart.
    let parts = [device.name(), device.unique_name(), device.physical_path(), path.to_str()];
    let name = parts.map(Option::unwrap_or_default).join(" ");
    reporter.event(PadEvent::Connected { id, name, brand });
    Some(layout)
}

/// Reports what the pad does, until it is unplugged.
pub fn read(mut device: RawDevice, mut layout: Layout, id: PadId, reporter: &Reporter) {
    if let Some(motor) = Motor::new(&mut device) {
        reporter.send(Report::Motor(id, motor));
    }
    let mut reported = None;
    let mut report = |layout: &Layout| {
        let state = layout.state();
        if reported.replace(state) != Some(state) {
            reporter.event(PadEvent::Changed(id, state));
        }
    };
    report(&layout);
    while let Ok(events) = next_events(&mut device) {
        for event in events {
            match event {
                EventSummary::Key(_, key, value) => layout.set_key(key, value != 0),
                EventSummary::AbsoluteAxis(_, axis, value) => layout.set_axis(axis, value),
                EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _) => {
                    catch_up(&device, &mut layout);
                    report(&layout);
                    // The rest of these events are older than what has just been read.
                    break;
                }
                EventSummary::Synchronization(..) => report(&layout),
                _ => {}
            }
        }
    }
    reporter.event(PadEvent::Disconnected(id));
}

fn axes(device: &RawDevice) -> Vec<Axis> {
    let axes = device.get_absinfo().into_iter().flatten();
    axes.map(|(code, it)| Axis { code, min: it.minimum(), max: it.maximum(), value: it.value() })
        .collect()
}

/// Blocks until there are some. An error means that the pad is gone.
fn next_events(device: &mut RawDevice) -> io::Result<Vec<EventSummary>> {
    match device.fetch_events().map(|it| it.map(EventSummary::from).collect::<Vec<_>>()) {
        Ok(events) if events.is_empty() => Err(ErrorKind::UnexpectedEof.into()),
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Vec::new()),
        outcome => outcome,
    }
}

/// The kernel has dropped events that we were too slow for, so we ask it how things stand.
fn catch_up(device: &RawDevice, layout: &mut Layout) {
    let down = device.get_key_state().unwrap_or_default();
    for key in device.supported_keys().into_iter().flat_map(|keys| keys.iter()) {
        layout.set_key(key, down.contains(key));
    }
    for axis in axes(device) {
        layout.set_axis(axis.code, axis.value);
    }
}
