//! The window, and getting pixels into it. A GPU presenter would replace only this file.

use crate::retained::Retained;
use anyhow::{Result, anyhow};
use coilfire_media::{Canvas, Painter, PixelRect};
use coilfire_shell::Shell;
use std::{num::NonZeroU32, rc::Rc, time::Duration};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Icon, Window};
use winit::{
    dpi::{LogicalPosition, LogicalSize},
    event_loop::ActiveEventLoop,
};

const ICON_SIDE: u32 = 64;
/// A board of 800 by 600, and the strip under it.
const USUAL_SIZE: (u32, u32) = (800, 648);

pub struct Presenter {
    pub window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    retained: Option<Retained>,
}

fn cannot_draw(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

impl Presenter {
    pub fn open(event_loop: &ActiveEventLoop, shell: &Shell) -> Result<Self> {
        let (width, height) = shell.window_size.unwrap_or(USUAL_SIZE);
        let rgba = coilfire_media::icon_rgba(ICON_SIDE);
        let icon = rgba.and_then(|rgba| Icon::from_rgba(rgba, ICON_SIDE, ICON_SIDE).ok());
        let attributes = Window::default_attributes()
            .with_title(shell.title())
            .with_window_icon(icon)
            .with_inner_size(LogicalSize::new(width, height))
            .with_min_inner_size(LogicalSize::new(320, 240));
        // The name by which a desktop finds the icon and groups windows, on X11 too.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "coilfire", "coilfire",
        );
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = softbuffer::Context::new(window.clone()).map_err(cannot_draw)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(cannot_draw)?;
        Ok(Self { window, surface, retained: cfg!(target_os = "macos").then(Retained::default) })
    }

    pub fn toggle_full_screen(&self) {
        let windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn allow_input_method(&self, is_allowed: bool) {
        self.window.set_ime_allowed(is_allowed);
        // Its list of words goes under the field, which is in the middle.
        let size = self.window.inner_size().to_logical::<f32>(self.window.scale_factor());
        let field = LogicalPosition::new(size.width / 3.0, size.height / 2.0);
        self.window.set_ime_cursor_area(field, LogicalSize::new(size.width / 3.0, 32.0));
    }

    /// The size to open with next time; none while it is the desktop that sets it.
    pub fn size_to_remember(&self) -> Option<(u32, u32)> {
        let size = self.window.inner_size().to_logical::<u32>(self.window.scale_factor());
        let own = self.window.fullscreen().is_none() && !self.window.is_maximized();
        (own && size.width > 0).then(|| size.into())
    }

    /// Wayland says when to draw, and never loses a window's pixels. Elsewhere we set the pace.
    pub fn is_paced_by_compositor(&self) -> bool {
        let handle = self.window.window_handle().map(|handle| handle.as_raw());
        matches!(handle, Ok(RawWindowHandle::Wayland(_)))
    }

    /// The time from one frame to the next on the window's monitor.
    pub fn frame_time(&self) -> Duration {
        let rate = self.window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        let millihertz = rate.filter(|rate| (24_000..=500_000).contains(rate)).unwrap_or(60_000);
        Duration::from_secs(1000) / millihertz
    }

    /// Shows the shell's screen, unless the window shows it already.
    pub fn present(&mut self, shell: &Shell, painter: &mut Painter) -> Result<()> {
        let (width, height) = self.window.inner_size().into();
        let (Some(columns), Some(rows)) = (NonZeroU32::new(width), NonZeroU32::new(height)) else {
            return Ok(());
        };
        if !painter.prepare(shell, width, height) {
            return Ok(());
        }
        self.surface.resize(columns, rows).map_err(cannot_draw)?;
        let mut buffer = self.surface.buffer_mut().map_err(cannot_draw)?;
        let age = buffer.age();
        let mut canvas = Canvas { pixels: &mut buffer, width, height, age };
        let changed = match &mut self.retained {
            Some(retained) => retained.draw(painter, &mut canvas),
            None => painter.draw(&mut canvas),
        };
        let damage: Vec<_> = changed.into_iter().filter_map(damage).collect();
        self.window.pre_present_notify();
        buffer.present_with_damage(&damage).map_err(cannot_draw)
    }
}

fn damage(rect: PixelRect) -> Option<softbuffer::Rect> {
    let width = NonZeroU32::new(rect.width() as u32)?;
    let height = NonZeroU32::new(rect.height() as u32)?;
    Some(softbuffer::Rect { x: rect.left as u32, y: rect.top as u32, width, height })
}
