//! Where a key goes, on each screen.

use super::Shell;
use crate::{
    Action, Command, Key, KeyEvent, Stroke, keymap::Role, menu::cycled, play::Play, sounds,
};
use coilfire_scene::Controls;
use std::time::Duration;

fn navigates(key: Key) -> bool {
    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Tab)
}

impl Shell {
    pub fn key(&mut self, event: KeyEvent, now: Duration) {
        // Ticks that were due before the key are played without it.
        self.advance(now);
        if event.stroke != Stroke::Release && self.attract.stir() {
            return;
        }
        let on_board = self.active_play().filter(|_| self.dialog().is_empty());
        let role = self
            .desk
            .settings
            .keymap
            .role(event, &on_board.map(Play::key_sets).unwrap_or_default());
        let (on_board, pressed) = (on_board.is_some(), event.stroke == Stroke::Press);
        let typing = self.pages.last().is_some_and(|page| page.takes_letters());
        match role {
            Some(Role::Mute) if pressed && !typing => {
                self.muted = !self.muted;
                self.desk.announce(if self.muted { "Sound off" } else { "Sound on" });
            }
            _ if !self.pages.is_empty() => self.page_key(event),
            _ if self.is_trying_level() && pressed && event.meaning == Key::Escape => {
                self.leave_board()
            }
            _ if self.ignores_keys() => {}
            Some(Role::Grid) if pressed => {
                self.desk.settings.grid ^=
                    self.play.as_ref().is_some_and(|play| play.entry.presentation.has_grid);
            }
            _ if on_board => self.board_key(event, role, now),
            // A steering key that is still down must not wander over a dialog's buttons.
            _ if self.play.is_some() && !pressed => {}
            _ if pressed || (event.stroke == Stroke::Repeat && navigates(event.meaning)) => {
                self.screen_key(event.meaning, role);
            }
            _ => {}
        }
        // A key that starts a board has made its first tick due.
        self.advance(now);
    }

    /// The controls of the board, and how many people share them, while it takes play.
    pub fn live_controls(&self) -> Option<(Controls, usize)> {
        let play = self.active_play().filter(|_| self.dialog().is_empty())?;
        Some((play.controls(), play.people().len()))
    }

    /// An action that came from no key, such as a swipe. `person` counts from 0.
    pub fn act(&mut self, person: usize, action: Action, stroke: Stroke, now: Duration) {
        self.advance(now);
        if self.live_controls().is_some()
            && !self.ignores_keys()
            && let Some(play) = &mut self.play
        {
            // A pad tells held things apart by their keys, so each action needs one of its own.
            let stand_in =
                Key::F(if let Action::Steer(way) = action { 100 + way as u8 } else { 99 });
            let set = play.key_sets().get(person).copied();
            play.key(KeyEvent::new(stand_in, stroke), set.map(|set| (set, action)), now);
        }
        self.advance(now);
    }

    fn page_key(&mut self, event: KeyEvent) {
        let page = self.pages.last_mut().filter(|_| event.stroke != Stroke::Release);
        if let Some(command) = page.and_then(|page| page.key(event, &mut self.desk)) {
            self.run(command);
        }
    }

    fn board_key(&mut self, event: KeyEvent, role: Option<Role>, now: Duration) {
        let pauses = role == Some(Role::Pause) || event.meaning == Key::Escape;
        if pauses && event.stroke == Stroke::Press {
            self.pause();
        } else if (event.meaning, event.stroke, role) == (Key::F(1), Stroke::Press, None) {
            self.pause();
            self.run(Command::Help);
        } else if let Some(play) = &mut self.play {
            let bound =
                if let Some(Role::Play(set, action)) = role { Some((set, action)) } else { None };
            play.key(event, bound, now);
        }
    }

    fn screen_key(&mut self, key: Key, role: Option<Role>) {
        let dialog = self.dialog();
        let command = match key {
            _ if navigates(key) => return self.navigate(key),
            Key::F(1) => Command::Help,
            Key::Enter | Key::Space if dialog.is_empty() => self.menu.command(),
            Key::Char('q') if dialog.is_empty() => Command::Quit,
            _ if dialog.is_empty() => return,
            Key::F(2) => Command::Restart,
            Key::Enter => dialog[self.focus].1,
            // Space also fires, so it must not dismiss a result.
            Key::Space if self.paused => dialog[self.focus].1,
            _ if self.paused && (key == Key::Escape || role == Some(Role::Pause)) => {
                Command::Resume
            }
            Key::Escape => Command::Menu,
            _ => return,
        };
        self.run(command);
    }

    fn navigate(&mut self, key: Key) {
        self.desk.cues.push(sounds::MOVE.cue());
        let step = if matches!(key, Key::Up | Key::Left) { -1 } else { 1 };
        match self.dialog().len() {
            0 => self.menu.navigate(key),
            buttons => self.focus = cycled(self.focus, step, buttons),
        }
    }
}
