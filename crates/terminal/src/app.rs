//! The loop: wait for a key or a tick, then send what changed.

use crate::input::{Event, Events};
use crate::layout::{self, Frame};
use crate::tty::{self, Tty};
use crate::{output::Output, style::Style};
use anyhow::Result;
use coilfire_scene::{Vec2, vec2};
use coilfire_shell::{Event as ShellEvent, Key, KeyEvent, Keyboard, Platform, Shell};
use coilfire_speaker::Speaker;
use ratatui::layout::Size;
use std::env;
use std::time::{Duration, Instant};

/// No larger part of a terminal is used. It bounds the memory and the time for a frame.
const MAX_WIDTH: u16 = 500;
const MAX_HEIGHT: u16 = 200;
/// About how many points a character takes.
const CELL: Vec2 = vec2(8.0, 16.0);
/// With this variable set, F12 panics, so that a test can see the terminal restored.
const PANIC_DRILL: &str = "COILFIRE_PANIC_DRILL";

pub struct App<'a> {
    shell: &'a mut Shell,
    launched: Instant,
    events: Events,
    output: Output,
    speaker: Speaker,
    frame: Frame,
    tty: Tty,
}

fn platform(keyboard: Keyboard) -> Platform {
    Platform { keyboard, mac: cfg!(target_os = "macos"), ..Platform::default() }
}

impl<'a> App<'a> {
    pub fn new(shell: &'a mut Shell) -> Result<Self> {
        shell.set_platform(platform(Keyboard::PressesOnly));
        Ok(Self {
            shell,
            launched: Instant::now(),
            // Signals are caught before the terminal changes, so that none can leave it changed.
            events: Events::listen()?,
            output: Output::new(Style::from_environment()),
            speaker: Speaker::default(),
            frame: Frame::default(),
            tty: Tty::take()?,
        })
    }

    pub fn run(mut self) -> Result<()> {
        while !self.shell.is_done() {
            self.shell.advance(self.now());
            self.speaker.update(self.shell);
            if self.draw().is_err() {
                // The terminal was closed, and there is nobody left to tell.
                break;
            }
            let wake = self.shell.next_wake().map(|wake| self.launched + wake);
            for event in self.events.wait(wake) {
                if event == Event::Quit {
                    return Ok(());
                }
                self.handle(event)?;
            }
        }
        Ok(())
    }

    fn now(&self) -> Duration {
        self.launched.elapsed()
    }

    fn send(&mut self, event: impl Into<Option<ShellEvent>>) {
        if let Some(event) = event.into() {
            self.shell.handle(event, self.now());
        }
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Key(key) if key.meaning == Key::F(12) && env::var_os(PANIC_DRILL).is_some() => {
                panic!("{PANIC_DRILL} is set");
            }
            Event::Key(key) if self.frame.fits => self.send(ShellEvent::Key(key)),
            Event::Text(letter) if self.frame.fits => self.send(ShellEvent::Text(letter)),
            Event::Shortcut(key) => self.shortcut(key)?,
            Event::Click(at) => {
                if let Some(command) = self.frame.command_at(at) {
                    let points = vec2(f32::from(at.x) * CELL.x, f32::from(at.y) * CELL.y);
                    self.shell.click(command, points, self.now());
                }
            }
            Event::Drag(at) => self.send(self.frame.command_at(at).map(ShellEvent::Drag)),
            Event::PointerUp => self.send(ShellEvent::PointerUp),
            Event::Scroll { down } => self.send(ShellEvent::Scroll { down }),
            Event::FocusLost => self.send(ShellEvent::FocusLost),
            Event::Suspend => {
                self.send(ShellEvent::FocusLost);
                self.tty.suspend()?;
                self.output.invalidate();
            }
            Event::Keyboard(keyboard) => self.shell.set_platform(platform(keyboard)),
            Event::Redraw => self.output.invalidate(),
            Event::Key(_) | Event::Text(_) | Event::Quit => {}
        }
        Ok(())
    }

    fn shortcut(&mut self, key: KeyEvent) -> Result<()> {
        if self.frame.fits && self.shell.shortcut(key, self.now()) {
            return Ok(());
        }
        // Ctrl fires, so in a game the keys beside it must still work.
        let suspends = cfg!(unix) && key.shortcut_letter() == Some('z');
        self.handle(if suspends { Event::Suspend } else { Event::Key(key) })
    }

    fn draw(&mut self) -> std::io::Result<()> {
        // A serial line may not know its size.
        let known = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let size = match known.or_else(|_| crossterm::terminal::size()) {
            Ok((width @ 1.., height @ 1..)) => {
                Size::new(width.min(MAX_WIDTH), height.min(MAX_HEIGHT))
            }
            _ => Size::new(80, 24),
        };
        self.frame = layout::compose(self.shell, size, self.output.style);
        if !self.frame.fits {
            self.send(ShellEvent::FocusLost);
        }
        self.tty.set_typing(self.shell.is_typing())?;
        tty::send(self.output.update(&self.frame.buffer).as_bytes())
    }
}
