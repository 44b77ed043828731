//! The loop: wait for a key or a tick, then send what changed.

use crate::{
    input::{Event, Events},
    layout::{self, Frame},
    output::Output,
    style::Style,
    tty::{self, Tty},
};
use anyhow::Result;
use coilfire_shell::{Key, Keyboard, Platform, Shell};
use coilfire_speaker::Speaker;
use ratatui::layout::Size;
use std::{
    env,
    time::{Duration, Instant},
};

/// No larger part of a terminal is used. It bounds the memory and the time for a frame.
const LARGEST: Size = Size::new(500, 200);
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

impl<'a> App<'a> {
    pub fn new(shell: &'a mut Shell) -> Result<Self> {
        shell.set_platform(Platform { keyboard: Keyboard::PressesOnly, ..Platform::default() });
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
            self.speaker.follow(self.shell);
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

    fn handle(&mut self, event: Event) -> Result<()> {
        let now = self.now();
        match event {
            Event::Key(key) if key.meaning == Key::F(12) && env::var_os(PANIC_DRILL).is_some() => {
                panic!("{PANIC_DRILL} is set");
            }
            Event::Key(key) if self.frame.fits => self.shell.key(key, now),
            Event::Click(at) => {
                if let Some(command) = self.frame.command_at(at) {
                    self.shell.click(command, now);
                }
            }
            Event::Keyboard(keyboard) => {
                self.shell.set_platform(Platform { keyboard, ..Platform::default() })
            }
            Event::Drag(at) => {
                self.frame.command_at(at).into_iter().for_each(|command| self.shell.drag(command))
            }
            Event::Unclick => self.shell.release_pointer(),
            Event::Scroll { down } => self.shell.scroll(down),
            Event::FocusLost => self.shell.focus_lost(now),
            Event::Suspend => {
                self.shell.focus_lost(now);
                self.tty.suspend()?;
                self.output.forget();
            }
            Event::Redraw => self.output.forget(),
            Event::Key(_) | Event::Quit => {}
        }
        Ok(())
    }

    fn draw(&mut self) -> std::io::Result<()> {
        // A serial line may not know its size.
        let known = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let known = known.or_else(|_| crossterm::terminal::size()).ok();
        let (width, height) =
            known.filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24));
        let size = Size::new(width.min(LARGEST.width), height.min(LARGEST.height));
        self.frame = layout::compose(self.shell, size, self.output.style);
        if !self.frame.fits {
            self.shell.focus_lost(self.now());
        }
        tty::send(self.output.update(&self.frame.buffer).as_bytes())
    }
}
