//! Emulated gamepads, which need no `/dev/uinput`.
//!
//! umockdev shows a program another `/dev/input`, and answers its ioctls there. Each device's events
//! come through a pseudo-terminal of ours, which ends for its reader as an unplugged device does.

use super::{Process, Sandbox, Window, Xvfb};
use anyhow::{Context, Result};
use portable_pty::{PtyPair, PtySize, native_pty_system};
use std::{fs, io::Write, path::PathBuf, thread, time::Duration};

const PORTS: usize = 4;
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
/// Longer than a double press.
const THINKING_TIME: Duration = Duration::from_millis(450);

pub struct Umockdev<'a> {
    sandbox: &'a Sandbox,
    root: PathBuf,
    _server: Process,
}

/// A wired Xbox pad, which is unplugged when this is dropped.
pub struct Gamepad {
    node: PathBuf,
    events: Box<dyn Write + Send>,
    _terminal: PtyPair,
}

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| format!("{byte:02X}")).collect()
}

/// What such a pad answers, in the format of `umockdev-record --ioctl`. Older versions
/// answer only a request of the very length that is given here.
fn ioctls() -> String {
    let bitmap = |length: u16, set: &[u16]| {
        let byte =
            |at: u16| set.iter().filter(|&bit| bit / 8 == at).map(|bit| 1 << (bit % 8)).sum();
        format!("{length} {}", hex((0..length).map(byte)))
    };
    let axis =
        |min: i32, max: i32| hex([0, min, max, 0, 0, 0].into_iter().flat_map(i32::to_le_bytes));
    let lines = [
        format!("EVIOCGBIT(0) {}", bitmap(4, &[0, EV_KEY, EV_ABS])),
        format!("EVIOCGBIT(1) {}", bitmap(96, &[0x130, 0x131, 0x133, 0x134, 0x13a, 0x13b])),
        format!("EVIOCGBIT(3) {}", bitmap(8, &[0, 1])),
        format!("EVIOCGPROP(0) {}", bitmap(4, &[])),
        "EVIOCGID 0 03005E048E021001".into(),
        "EVIOCGVERSION 0 01000100".into(),
        format!("EVIOCGABS(0) 0 {}", axis(-32768, 32767)),
        format!("EVIOCGABS(1) 0 {}", axis(-32768, 32767)),
    ];
    lines.join("\n") + "\n"
}

impl<'a> Umockdev<'a> {
    /// With nothing plugged in.
    pub fn start(sandbox: &'a Sandbox) -> Result<Self> {
        let mut command = sandbox.command("umockdev-run", "--device pads.umockdev");
        let mut devices = String::new();
        for name in (0..PORTS).map(|port| format!("input/event{port}")) {
            devices += &format!(
                "P: /devices/{name}\nN: {name}\nE: DEVNAME=/dev/{name}\nE: SUBSYSTEM=input\n\n"
            );
            command.args(["--ioctl", &format!("/dev/{name}=pad.ioctl")]);
        }
        fs::write(sandbox.home().join("pads.umockdev"), devices)?;
        fs::write(sandbox.home().join("pad.ioctl"), ioctls())?;
        // It serves for as long as this runs, and this runs for as long as it does.
        let wait = "echo $UMOCKDEV_DIR; exec tail --pid=$PPID --follow /dev/null";
        command.args(["--", "sh", "-c", wait]).env("TMPDIR", sandbox.home());
        let mut server = Process::spawn(&mut command)?;
        server.wait_until("umockdev", |server| Ok(server.stdout()?.ends_with(b"\n")))?;
        let root = PathBuf::from(String::from_utf8(server.stdout()?)?.trim_end());
        let this = Self { sandbox, root, _server: server };
        (0..PORTS).try_for_each(|port| fs::remove_file(this.node(port)))?;
        Ok(this)
    }

    fn node(&self, port: usize) -> PathBuf {
        self.root.join(format!("dev/input/event{port}"))
    }

    pub fn plug_in(&self, port: usize) -> Result<Gamepad> {
        let terminal = native_pty_system().openpty(PtySize::default())?;
        #[cfg(unix)]
        let path = terminal.master.tty_name();
        #[cfg(not(unix))]
        let path: Option<PathBuf> = None;
        let (path, node) = (path.context("the pseudo-terminal has no name")?, self.node(port));
        Process::run(self.sandbox.command("stty", "raw -echo --file").arg(&path))?;
        Process::run(self.sandbox.command("ln", "--symbolic").args([&path, &node]))?;
        Ok(Gamepad { node, events: terminal.master.take_writer()?, _terminal: terminal })
    }

    /// Starts Coilfire with these arguments, where it sees these pads.
    pub fn open_window<'x>(&self, display: &'x Xvfb, args: &str) -> Result<Window<'x>> {
        let mut command = display.coilfire(args);
        command.env("LD_PRELOAD", "libumockdev-preload.so.0").env("UMOCKDEV_DIR", &self.root);
        Window::spawn(display, &mut command, "Coilfire")
    }
}

impl Gamepad {
    pub const A: u16 = 0x130;
    pub const START: u16 = 0x13b;

    /// Writes each as the kernel's `input_event`, with no time, and ends the report.
    fn report(&mut self, events: &[(u16, u16, i32)]) -> Result<()> {
        let encode = |&(kind, code, value): &(u16, u16, i32)| {
            let time = [0; 2 * size_of::<usize>()];
            [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        };
        let bytes: Vec<_> = events.iter().chain([&(0, 0, 0)]).flat_map(encode).collect();
        Ok(self.events.write_all(&bytes)?)
    }

    /// Like a person, it first takes a look at the screen.
    pub fn press(&mut self, button: u16) -> Result<()> {
        thread::sleep(THINKING_TIME);
        self.report(&[(EV_KEY, button, 1)])?;
        self.report(&[(EV_KEY, button, 0)])
    }

    pub fn press_for(&mut self, button: u16, window: &mut Window, state: &str) -> Result<()> {
        self.press(button)?;
        window.expect_title(state).with_context(|| format!("after pressing {button:#x}"))
    }

    /// Each axis is -1, 0 or 1.
    pub fn push_stick(&mut self, [x, y]: [i32; 2]) -> Result<()> {
        self.report(&[(EV_ABS, 0, x * 32767), (EV_ABS, 1, y * 32767)])
    }
}

impl Drop for Gamepad {
    fn drop(&mut self) {
        fs::remove_file(&self.node).ok();
    }
}
