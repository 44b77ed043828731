//! Pads on Linux, straight from `/dev/input`, so that no build needs libudev's headers.

mod device;
mod layout;

pub use device::Motor;

use super::Reporter;
use coilfire_shell::gamepad::{PadEvent, PadId};
use evdev::raw_stream::RawDevice;
use nix::errno::Errno;
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::{ffi::OsStr, fs, io::ErrorKind, path::Path, thread, time::Duration};

const FOLDER: &str = "/dev/input";
/// A new device belongs to root until udev has given it to the person at the screen.
const UDEV_DELAY: Duration = Duration::from_secs(2);

/// Each device that is or was being read, by its number, with its thread.
type Readers = BTreeMap<u32, thread::JoinHandle<()>>;

pub(super) fn watch(reporter: Reporter) {
    // The watch comes before the first look, so that no pad can slip in between them.
    let changes = Inotify::init(InitFlags::IN_CLOEXEC).and_then(|inotify| {
        inotify.add_watch(FOLDER, AddWatchFlags::IN_CREATE | AddWatchFlags::IN_ATTRIB)?;
        Ok(inotify)
    });
    let mut finder = Finder { reporter, readers: Readers::new(), next_id: 0 };
    // In order, so that the pads have the same numbers at every start.
    let entries = fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let numbers: BTreeSet<_> = entries.filter_map(|it| device_number(&it.file_name())).collect();
    for number in numbers {
        finder.look_at(number);
    }
    let Ok(changes) = changes else { return };
    loop {
        match changes.read_events() {
            Ok(events) => {
                for number in events.into_iter().filter_map(|event| device_number(&event.name?)) {
                    finder.look_at(number);
                }
            }
            Err(Errno::EINTR) => {}
            Err(_) => return,
        }
    }
}

fn device_number(name: &OsStr) -> Option<u32> {
    name.to_str()?.strip_prefix("event")?.parse().ok()
}

struct Finder {
    reporter: Reporter,
    readers: Readers,
    next_id: PadId,
}

impl Finder {
    /// Starts to read this device, if it is a pad that is not being read.
    fn look_at(&mut self, number: u32) {
        self.readers.retain(|_, reader| !reader.is_finished());
        let Entry::Vacant(place) = self.readers.entry(number) else { return };
        let name = format!("event{number}");
        let path = Path::new(FOLDER).join(&name);
        // Asking sysfs spares us opening a keyboard, and tells of a pad that we may not open.
        let keys = Path::new("/sys/class/input").join(name).join("device/capabilities/key");
        let is_pad = fs::read_to_string(keys).ok().map(|keys| layout::lists_a_pad(&keys));
        if is_pad == Some(false) {
            return;
        }
        let (reporter, id) = (self.reporter.clone(), self.next_id);
        self.next_id = id.wrapping_add(1);
        match RawDevice::open(&path) {
            Ok(pad) => {
                let Some(layout) = device::connect(&pad, &path, id, &reporter) else { return };
                let read = move || device::read(pad, layout, id, &reporter);
                match thread::Builder::new().name("gamepad".into()).spawn(read) {
                    Ok(reader) => _ = place.insert(reader),
                    Err(_) => self.reporter.event(PadEvent::Disconnected(id)),
                }
            }
            Err(error) if error.kind() == ErrorKind::PermissionDenied && is_pad.is_some() => {
                let _ = thread::Builder::new().spawn(move || report_if_forbidden(&path, &reporter));
            }
            Err(_) => {}
        }
    }
}

fn report_if_forbidden(path: &Path, reporter: &Reporter) {
    thread::sleep(UDEV_DELAY);
    if fs::File::open(path).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied) {
        reporter.event(PadEvent::Forbidden(path.display().to_string()));
    }
}
