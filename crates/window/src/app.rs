//! The event loop: input goes to the shell, and frames are drawn when they are due.

use crate::{
    UserEvent, gamepads::Gamepads, keys, modifiers::Modifiers, presenter::Presenter, wheel::Wheel,
};
use anyhow::Result;
use coilfire_media::Painter;
use coilfire_scene::{Vec2, vec2};
use coilfire_shell::{Command, Event, Shell, Stroke, text};
use coilfire_speaker::Speaker;
use std::time::{Duration, Instant};
use winit::event::{self, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{CursorIcon, WindowId};
use winit::{application::ApplicationHandler, keyboard::NamedKey};

pub struct App<'a> {
    shell: &'a mut Shell,
    painter: Painter,
    speaker: Speaker,
    gamepads: Gamepads,
    presenter: Option<Presenter>,
    launched: Instant,
    frame_time: Duration,
    /// When to draw next. With none, only input wakes the program.
    frame_due: Option<Duration>,
    modifiers: Modifiers,
    is_typing: bool,
    wheel: Wheel,
    /// The left mouse button is down.
    dragging: bool,
    /// In points.
    pointer: Vec2,
    title: String,
    /// The pointer's shape; none while it is hidden.
    cursor: Option<CursorIcon>,
    failure: Option<anyhow::Error>,
}

impl<'a> App<'a> {
    pub fn new(shell: &'a mut Shell) -> Self {
        Self {
            title: shell.title(),
            shell,
            painter: Painter::default(),
            speaker: Speaker::default(),
            gamepads: Gamepads::default(),
            presenter: None,
            launched: Instant::now(),
            frame_time: Duration::ZERO,
            frame_due: None,
            modifiers: Modifiers { held: Default::default(), system: std::env::consts::OS },
            is_typing: false,
            wheel: Wheel::default(),
            dragging: false,
            pointer: Vec2::default(),
            cursor: Some(CursorIcon::Default),
            failure: None,
        }
    }

    pub fn outcome(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    fn now(&self) -> Duration {
        self.launched.elapsed()
    }

    /// Asks for a frame now, unless one is coming within a frame's time anyway.
    fn want_frame(&mut self) {
        let now = self.now();
        if self.frame_due.is_none_or(|due| due > now + self.frame_time) {
            self.frame_due = Some(now);
        }
    }

    fn send(&mut self, event: Event) {
        self.shell.handle(event, self.now());
    }

    fn pressed_command(&self) -> Option<Command> {
        self.painter.command_under_pointer().filter(|_| self.dragging)
    }

    fn key(&mut self, event: &KeyEvent) {
        let (modifiers, now, key) = (self.modifiers, self.now(), keys::translate(event));
        if event.state.is_pressed() {
            // Windows also reports the keys that an input method has taken.
            if self.shell.is_composing() || event.logical_key == NamedKey::Process {
                return;
            }
            if modifiers.is_shortcut() && key.is_some_and(|key| self.shell.shortcut(key, now)) {
                return;
            }
            if let Some(text) = event.text.as_ref().filter(|_| modifiers.types()) {
                self.shell.type_text(text, now);
            }
        }
        let Some(key) = key else { return };
        match (key.stroke, &self.presenter) {
            (Stroke::Press, Some(presenter))
                if modifiers.toggles_full_screen(key.command_key()) =>
            {
                presenter.toggle_full_screen()
            }
            (Stroke::Press | Stroke::Repeat, _) if modifiers.is_for_the_desktop() => {}
            _ => self.send(Event::Key(key)),
        }
    }

    /// An input method gets the keys only while there is a field, or it would take W, A, S and D.
    fn follow_field(&mut self) {
        let is_typing = self.shell.is_typing();
        if let Some(presenter) = self.presenter.as_ref().filter(|_| is_typing != self.is_typing) {
            presenter.allow_input_method(is_typing);
            self.shell.compose("");
            self.is_typing = is_typing;
        }
    }

    fn draw(&mut self) {
        let Some(presenter) = &mut self.presenter else { return };
        if let Err(error) = presenter.present(self.shell, &mut self.painter) {
            self.failure = Some(error);
        }
        let title = self.shell.title();
        if title != self.title {
            presenter.window.set_title(&title);
            self.title = title;
        }
        let cursor = match self.painter.command_under_pointer() {
            Some(_) => Some(CursorIcon::Pointer),
            None if self.shell.is_playing() => None,
            None => Some(CursorIcon::Default),
        };
        if cursor != self.cursor {
            presenter.window.set_cursor_visible(cursor.is_some());
            presenter.window.set_cursor(cursor.unwrap_or_default());
            self.cursor = cursor;
        }
    }
}

impl ApplicationHandler<UserEvent> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Presenter::open(event_loop, self.shell) {
            Ok(presenter) => {
                self.frame_time = presenter.frame_time();
                self.presenter = Some(presenter);
            }
            Err(error) => self.failure = Some(error),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        let UserEvent::Gamepad(report) = event else { return event_loop.exit() };
        let has_focus = self.presenter.as_ref().is_some_and(|it| it.window.has_focus());
        self.gamepads.receive(report, has_focus, self.shell, self.launched.elapsed());
        self.want_frame();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        use WindowEvent::*;
        let Some(presenter) = &self.presenter else { return };
        match event {
            CloseRequested | Destroyed => return event_loop.exit(),
            RedrawRequested => {
                if !presenter.is_paced_by_compositor() {
                    self.painter.invalidate();
                }
                self.shell.advance(self.now());
                return self.draw();
            }
            Resized(_) | Moved(_) | ScaleFactorChanged { .. } => {
                self.shell.window_size = presenter.size_to_remember().or(self.shell.window_size);
                self.frame_time = presenter.frame_time();
            }
            Focused(false) | Occluded(true) => self.send(Event::FocusLost),
            Focused(true) => self.send(Event::Wake),
            ModifiersChanged(modifiers) => self.modifiers.held = modifiers.state(),
            Ime(event::Ime::Preedit(unfinished, _)) => self.shell.compose(&unfinished),
            Ime(event::Ime::Commit(text)) => self.shell.type_text(&text, self.now()),
            Ime(event::Ime::Disabled) => self.shell.compose(""),
            // Synthetic presses are of keys that were down when the window got the focus.
            KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            CursorMoved { position, .. } => {
                let points = position.to_logical(presenter.window.scale_factor());
                self.pointer = vec2(points.x, points.y);
                if presenter.window.has_focus() {
                    self.send(Event::Wake);
                }
                self.painter.set_pointer(Some(vec2(position.x as f32, position.y as f32)));
                if let Some(command) = self.pressed_command() {
                    self.send(Event::Drag(command));
                }
            }
            DroppedFile(path) => {
                if let Err(cause) = self.shell.open_path(&path) {
                    self.shell.announce(&text::capitalised(&cause));
                }
            }
            CursorLeft { .. } => self.painter.set_pointer(None),
            MouseInput { state, button: MouseButton::Left, .. } => {
                self.dragging = state.is_pressed();
                match self.pressed_command() {
                    Some(command) => self.shell.click(command, self.pointer, self.now()),
                    None => self.send(Event::PointerUp),
                }
            }
            MouseWheel { delta, .. } => {
                let notches = self.wheel.turn(delta, presenter.window.scale_factor());
                (0..notches.abs()).for_each(|_| self.send(Event::Scroll { down: notches < 0 }));
            }
            _ => return,
        }
        self.want_frame();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.now();
        if let Some(due) = self.frame_due.filter(|&due| due <= now) {
            self.shell.advance(now);
            match &self.presenter {
                Some(presenter) if presenter.is_paced_by_compositor() => {
                    presenter.window.request_redraw()
                }
                _ => self.draw(),
            }
            self.follow_field();
            // Counted from when it was due, so that frames stay evenly spaced.
            let next_frame = (due + self.frame_time).max(now);
            let animating = self.shell.is_animating();
            self.frame_due =
                self.shell.next_wake().map(|at| if animating { next_frame } else { at });
        }
        self.speaker.update(self.shell);
        self.gamepads.rumble(self.shell);
        if self.shell.is_done() || self.failure.is_some() {
            event_loop.exit();
        }
        let wake = self.frame_due.map(|due| ControlFlow::WaitUntil(self.launched + due));
        event_loop.set_control_flow(wake.unwrap_or(ControlFlow::Wait));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q, macOS ends the program as soon as this returns.
        self.shell.prepare_to_end();
        // The surface must go before the connection that it draws on.
        self.presenter = None;
    }
}
