use super::{Picture, Process, QUIET_TANKS, Xvfb, wait_for, wait_until};
use anyhow::{Context, Result};
use std::process::Command;
use std::time::{Duration, Instant};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

/// A picture that stays the same for this long has stopped moving.
const STILL_TIME: Duration = Duration::from_millis(300);

/// A program's window, with the keyboard's focus. Keys go by xdotool's names or by X keycodes.
pub struct Window<'a> {
    pub display: &'a Xvfb<'a>,
    pub process: Process,
    pub id: u32,
}

impl<'a> Window<'a> {
    /// Starts Coilfire with these arguments.
    pub fn open(display: &'a Xvfb, args: &str) -> Result<Self> {
        Self::spawn(display, &mut display.coilfire(args), "Coilfire")
    }

    /// Opens `QUIET_TANKS`, and starts the battle.
    pub fn play_quiet_tanks(display: &'a Xvfb) -> Result<Self> {
        let mut window = Self::open(display, QUIET_TANKS)?;
        window.press_for("space", "Tank War")?;
        Ok(window)
    }

    /// Starts a program that opens a window of this class.
    pub fn spawn(display: &'a Xvfb, command: &mut Command, class: &str) -> Result<Self> {
        let mut process = Process::spawn(command)?;
        let id = wait_for("the window", || {
            process.expect_running()?;
            let found = display.xdotool(&format!("search --onlyvisible --class {class}"));
            Ok(found.ok().and_then(|id| id.parse().ok()))
        })?;
        let window = Self { display, process, id };
        // Out of the way, so that no button lights up under it.
        display.xdotool(&format!("mousemove {} {}", Xvfb::SIZE.0, Xvfb::SIZE.1))?;
        wait_until("the first frame", || Ok(!window.picture()?.is_black()))?;
        window.focus()?;
        Ok(window)
    }

    pub fn focus(&self) -> Result<()> {
        self.display.xdotool(&format!("windowfocus --sync {}", self.id)).map(drop)
    }

    /// Presses and releases each of `keys` in turn.
    pub fn press(&self, keys: &str) -> Result<()> {
        self.display.xdotool(&format!("key {keys}")).map(drop)
    }

    /// From the menu, whose last row ends with Settings, Help and Quit.
    pub fn open_settings(&mut self) -> Result<()> {
        self.press_for("Up Up Left Left Left Return", "Settings")
    }

    /// From Settings, types `keys` as the player's name, and waits until `name` is stored.
    pub fn type_name(&mut self, keys: &str, name: &str) -> Result<()> {
        self.press_for("Return", "Name")?;
        self.press(keys)?;
        self.press_for("Return", "Settings")?;
        let file = self.display.sandbox.home().join("coilfire/settings.toml");
        let read = || std::fs::read_to_string(&file).unwrap_or_default();
        let stored = wait_until(name, || Ok(read().contains(&format!("name = \"{name}\""))));
        stored.with_context(|| format!("{:?}", read().lines().find(|it| it.starts_with("name"))))
    }

    pub fn click(&self, x: u32, y: u32) -> Result<()> {
        self.display.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id)).map(drop)
    }

    /// Asks the window manager to close it, as a task bar does. Openbox now and then misses a typed Alt+F4.
    pub fn close(&self) -> Result<()> {
        let connection = &self.display.connection;
        let close = connection.intern_atom(false, b"_NET_CLOSE_WINDOW")?.reply()?.atom;
        let request = ClientMessageEvent::new(32, self.id, close, [0u32; 5]);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(connection.send_event(false, self.display.root(), to_manager, request)?.check()?)
    }

    /// Waits until the title names this state, such as `Snake (paused)`; the menu's is empty.
    pub fn expect_title(&mut self, state: &str) -> Result<()> {
        self.wait_for_title(state, |_| Ok(()))
    }

    pub fn press_for(&mut self, keys: &str, state: &str) -> Result<()> {
        self.press(keys)?;
        self.expect_title(state).with_context(|| format!("after pressing {keys}"))
    }

    /// Presses `key` again and again, for a screen that ignores keys at first.
    pub fn press_until(&mut self, key: &str, state: &str) -> Result<()> {
        self.wait_for_title(state, |window| window.press(key))
    }

    fn wait_for_title(&mut self, state: &str, on_poll: impl Fn(&Self) -> Result<()>) -> Result<()> {
        let wanted =
            if state.is_empty() { "Coilfire".into() } else { format!("{state} - Coilfire") };
        let mut title = String::new();
        let outcome = wait_until(&format!("the title {wanted:?}"), || {
            self.process.expect_running()?;
            on_poll(self)?;
            title = self.display.xdotool(&format!("getwindowname {}", self.id))?;
            Ok(title == wanted)
        });
        outcome.with_context(|| format!("the title is {title:?}"))
    }

    /// Its `[x, y, width, height]` on the screen.
    pub fn area(&self) -> Result<[u32; 4]> {
        let connection = &self.display.connection;
        let size = connection.get_geometry(self.id)?.reply()?;
        let corner = connection.translate_coordinates(self.id, size.root, 0, 0)?.reply()?;
        let (x, y) = (corner.dst_x.try_into()?, corner.dst_y.try_into()?);
        Ok([x, y, size.width.into(), size.height.into()])
    }

    pub fn picture(&self) -> Result<Picture> {
        self.display.picture(self.area()?)
    }

    /// Waits until `area` of the screen has stopped changing, and returns it.
    pub fn still_picture(&self, area: [u32; 4]) -> Result<Picture> {
        let mut last = self.display.picture(area)?;
        let mut since = Instant::now();
        wait_until("a still picture", || {
            let picture = self.display.picture(area)?;
            if picture != last {
                last = picture;
                since = Instant::now();
            }
            Ok(since.elapsed() >= STILL_TIME)
        })?;
        Ok(last)
    }

    pub fn expect_motion(&self) -> Result<()> {
        let before = self.picture()?;
        wait_until("the picture to move", || Ok(self.picture()? != before))
    }
}
