use super::{Picture, Process, Sandbox, wait_until};
use anyhow::{Result, bail};
use std::time::{Duration, Instant};
use std::{ops::RangeInclusive, process::Command};
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::{connection::Connection, rust_connection::RustConnection};

/// Well away from the numbers that desktops use.
const DISPLAYS: RangeInclusive<u32> = 81..=89;

/// An X display with no screen and no window manager.
pub struct Xvfb<'a> {
    pub sandbox: &'a Sandbox,
    /// The value for `DISPLAY`.
    pub name: String,
    pub connection: RustConnection,
    _server: Process,
}

impl<'a> Xvfb<'a> {
    pub const SIZE: (u32, u32) = (1920, 1440);

    pub fn start(sandbox: &'a Sandbox) -> Result<Self> {
        let (width, height) = Self::SIZE;
        let mut last_error = String::new();
        for name in DISPLAYS.map(|number| format!(":{number}")) {
            let args =
                format!("{name} -displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
            let mut server = Process::spawn(&mut sandbox.command("Xvfb", &args))?;
            // It prints its number when it is ready, and ends if the number is taken.
            wait_until("Xvfb", || Ok(server.has_exited()? || server.stdout()?.ends_with(b"\n")))?;
            if !server.has_exited()? {
                let (connection, _) = RustConnection::connect(Some(&name))?;
                return Ok(Self { sandbox, name, connection, _server: server });
            }
            last_error = server.stderr()?;
        }
        bail!("Xvfb starts on none of the displays {DISPLAYS:?}: {last_error}")
    }

    pub fn command(&self, program: &str, args: &str) -> Command {
        let mut command = self.sandbox.command(program, args);
        command.env("DISPLAY", &self.name);
        command
    }

    pub fn coilfire(&self, args: &str) -> Command {
        let mut command = self.sandbox.coilfire(args);
        command.arg("--window").env("DISPLAY", &self.name);
        command
    }

    pub fn start_window_manager(&self) -> Result<Process> {
        let ready = self.sandbox.home().join("managed");
        let openbox = Process::spawn(self.command("openbox", "--startup").arg("touch managed"))?;
        wait_until("Openbox", || Ok(ready.exists()))?;
        Ok(openbox)
    }

    pub fn xdotool(&self, args: &str) -> Result<String> {
        Process::run(&mut self.command("xdotool", args))
    }

    /// From starting a program until it draws in `area` of an empty screen.
    pub fn time_to_first_frame(&self, command: &mut Command, area: [u32; 4]) -> Result<Duration> {
        wait_until("an empty screen", || Ok(self.picture(area)?.is_black()))?;
        let start = Instant::now();
        let mut program = Process::spawn(command)?;
        program.wait_until("the first frame", |_| Ok(!self.picture(area)?.is_black()))?;
        Ok(start.elapsed())
    }

    pub fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    /// What the screen shows in `[x, y, width, height]`.
    pub fn picture(&self, [x, y, width, height]: [u32; 4]) -> Result<Picture> {
        let (x, y, w, h) = (x.try_into()?, y.try_into()?, width.try_into()?, height.try_into()?);
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, w, h, !0);
        let bytes = image?.reply()?.data;
        let pixels = bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]));
        Ok(Picture { width, height, pixels: pixels.collect() })
    }
}
