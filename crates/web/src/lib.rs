//! The arcade as WebAssembly. The scripts in `page/` pass events in, and pixels and sounds out.
//!
//! Times are `performance.now()`, and places are pixels of the canvas.

mod clock;
mod files;
mod gamepads;
mod keys;
mod language;
mod network;
mod picture;
mod sharing;
mod sound;
mod storage;
#[cfg(feature = "test-exports")]
mod test_exports;
mod touch;

use clock::{BrowserClock, time};
use coilfire_core::controls::Steering;
use coilfire_locale::translate;
use coilfire_scene::vec2;
use coilfire_shell::{
    Command, Event, Key, KeyEvent, Options, Platform, Screen, Shell, Stroke, SystemClock, text,
};
use picture::Picture;
use std::{rc::Rc, sync::Arc};
use touch::Fingers;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Arcade {
    shell: Shell,
    picture: Picture,
    fingers: Fingers,
    sounds: sound::Sounds,
    mac: bool,
}

#[wasm_bindgen]
impl Arcade {
    /// On a `handheld`, fingers are the main pointer.
    #[wasm_bindgen(constructor)]
    pub fn new(
        entropy: u32,
        handheld: bool,
        mac: bool,
        locales: Vec<String>,
    ) -> Result<Self, JsError> {
        coilfire_media::set_fallback_font(language::BrowserFonts);
        let options = Options {
            entropy: entropy.into(),
            locales,
            clock: Some(Arc::new(BrowserClock)),
            now: BrowserClock.elapsed(),
            store: Some(Arc::new(storage::Browser)),
            network: Some(Rc::new(network::BrowserNetwork)),
            sharing: Some(Rc::new(sharing::BrowserSharing)),
            ..Options::default()
        };
        let mut arcade = Self {
            shell: Shell::new(options)?,
            picture: Picture::default(),
            fingers: Fingers::default(),
            sounds: Default::default(),
            mac,
        };
        arcade.picture.handheld = handheld;
        arcade.set_touch(handheld);
        Ok(arcade)
    }

    fn send(&mut self, event: Event, now: f64) {
        self.shell.handle(event, time(now));
    }

    /// Says whether the player last used a finger.
    pub fn set_touch(&mut self, touch: bool) {
        self.shell.set_platform(Platform {
            touch,
            endless: true,
            gamepads: true,
            mac: self.mac,
            ..Platform::default()
        });
    }

    /// Returns whether it is a key that the arcade has any use for.
    pub fn key(&mut self, code: &str, key: &str, down: bool, repeat: bool, now: f64) -> bool {
        let Some(event) = keys::translate(code, key, down, repeat) else { return false };
        self.send(Event::Key(event), now);
        true
    }

    /// A key was pressed with Ctrl or Command. Returns whether the arcade took it.
    pub fn shortcut(&mut self, code: &str, key: &str, now: f64) -> bool {
        let event = keys::translate(code, key, true, false);
        // Only the browser can read the clipboard, and it then sends the text.
        let event = event.filter(|event| event.shortcut_letter() != Some('v'));
        event.is_some_and(|event| self.shell.shortcut(event, time(now)))
    }

    pub fn is_typing(&self) -> bool {
        self.shell.is_typing()
    }

    pub fn type_text(&mut self, text: &str, now: f64) {
        self.shell.type_text(text, time(now));
    }

    /// An input method has this much of a word.
    pub fn compose(&mut self, unfinished: &str) {
        self.shell.compose(unfinished);
    }

    /// The browser allows no sound until the player taps.
    pub fn ask_for_tap(&mut self) {
        if !self.shell.is_muted() && self.shell.notice().is_none() {
            self.shell.announce(coilfire_locale::t!("tap-for-sound"));
        }
    }

    /// The mouse has moved, with its button up or down.
    pub fn hover(&mut self, x: f32, y: f32, pressed: bool, now: f64) {
        self.wake(now);
        if let Some(command) = self.picture.command_at(Some(vec2(x, y))).filter(|_| pressed) {
            self.send(Event::Drag(command), now);
        }
    }

    pub fn click(&mut self, x: f32, y: f32, now: f64) {
        if let Some(command) = self.picture.command_at(Some(vec2(x, y))) {
            self.shell.click(command, vec2(x, y) * self.picture.density.recip(), time(now));
        }
    }

    pub fn pointer_up(&mut self, now: f64) {
        self.send(Event::PointerUp, now);
    }

    pub fn scroll(&mut self, down: bool, now: f64) {
        self.send(Event::Scroll { down }, now);
    }

    pub fn pause(&mut self, now: f64) {
        self.send(Event::Click(Command::Pause), now);
    }

    /// Whether there is a screen to go back from, short of leaving the page.
    pub fn can_go_back(&self) -> bool {
        !matches!(self.shell.screen(), Screen::Menu(_))
    }

    /// A phone's Back. It is Esc, but that would only resume a paused game.
    pub fn go_back(&mut self, now: f64) {
        if self.shell.screen().buttons().iter().any(|button| button.command == Command::Menu) {
            self.send(Event::Click(Command::Menu), now);
        } else {
            self.send(Event::Key(KeyEvent::new(Key::Escape, Stroke::Press)), now);
        }
    }

    /// The page is hidden or has lost the focus, and may never come back. The pause saves the game.
    pub fn leave(&mut self, now: f64) {
        self.send(Event::FocusLost, now);
        self.send(Event::PointerUp, now);
        self.fingers = Fingers::default();
    }

    pub fn wake(&mut self, now: f64) {
        self.send(Event::Wake, now);
    }

    /// Plays what is due and draws it. Returns the parts that changed, as x, y, width and height.
    /// `density` is the pixels to a point.
    pub fn frame(&mut self, now: f64, width: u32, height: u32, density: f32) -> Vec<i32> {
        let (old_width, old_height) = self.picture.size;
        let has_turned = old_width > 0 && (old_width > old_height) != (width > height);
        if has_turned && self.picture.handheld {
            self.leave(now);
            self.wake(now);
        }
        self.shell.advance(time(now));
        self.sounds.follow(&mut self.shell);
        self.picture.draw(&self.shell, width, height, density)
    }

    /// Where the RGBA pixels are in the module's memory.
    pub fn pixels(&self) -> *const u32 {
        self.picture.rgba.as_ptr()
    }

    /// When the next frame is needed: 0 for at once, none if only input can change anything.
    pub fn next_frame(&self) -> Option<f64> {
        if self.shell.is_animating() {
            return Some(0.0);
        }
        Some(self.shell.next_wake()?.as_secs_f64() * 1000.0)
    }

    /// The points to a unit of the layout for thumbs; none in the window's layout.
    pub fn compact_unit(&self) -> Option<f32> {
        let painter = &self.picture.painter;
        painter.compact.map(|density| painter.scale() / density)
    }

    pub fn title(&self) -> String {
        self.shell.title()
    }

    /// What the page should offer beside the canvas: `stick` and its buttons, `buttons` alone,
    /// `swipes`, or with no play, `none`.
    pub fn controls(&self) -> String {
        match self.shell.live_controls() {
            Some((controls, 1..)) if controls.steering == Steering::Held => "stick".into(),
            Some((controls, 1..)) if !controls.buttons.is_empty() => "buttons".into(),
            Some(_) => "swipes".into(),
            None => "none".into(),
        }
    }

    /// What the game calls the buttons beside the stick.
    pub fn trigger_labels(&self) -> Vec<String> {
        let buttons = self.shell.live_controls().map_or(&[][..], |(controls, _)| controls.buttons);
        buttons.iter().map(|button| text::capitalised(translate(button.short_label))).collect()
    }

    /// The code of the online room that the player is in.
    pub fn room(&self) -> Option<String> {
        self.shell.room().map(|link| link.code.to_string())
    }

    pub fn awaits_answer(&self) -> bool {
        self.shell.awaits_answer()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.shell.has_unsaved_work()
    }

    pub fn is_playing(&self) -> bool {
        self.shell.is_playing()
    }

    pub fn is_over_button(&self) -> bool {
        self.picture.painter.command_under_pointer().is_some()
    }

    /// The question that is waiting for a line of text, if there is one, and the present answer.
    pub fn question(&self) -> Option<Vec<String>> {
        let Screen::Prompt(prompt) = self.shell.screen() else { return None };
        Some(vec![format!("{}. {}", prompt.title, prompt.note), prompt.field?])
    }

    pub fn notice(&self) -> Option<String> {
        self.shell.notice().map(str::to_owned)
    }

    pub fn announce(&mut self, message: &str) {
        self.shell.announce(message);
    }

    /// Opens what an address has after its `#`.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), JsError> {
        self.shell.open_link(fragment).map_err(|cause| JsError::new(&cause.to_string()))
    }

    /// Opens a replay, a challenge or a level.
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.shell.open_file(bytes).map_err(|cause| JsError::new(&cause.to_string()))
    }

    /// What is on show, as links and files.
    pub fn offers(&mut self) -> Vec<files::Offer> {
        self.shell.shareable().iter().map(files::Offer::of).collect()
    }
}

/// The largest file that can be opened.
#[wasm_bindgen]
pub fn max_file_bytes() -> usize {
    coilfire_replay::MAX_FILE_BYTES
}
