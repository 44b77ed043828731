//! Sends a pad's presses to where they belong: a seat, a game or a menu.

use super::Shell;
use crate::{
    Command, Device, Event, Key, KeyEvent, Screen, Stroke,
    gamepad::{
        KeyboardCursor, PadButton, PadButtons, PadEvent, PadId, PadRole, PadState, ScreenKeyboard,
        hints,
        menus::{self, Meaning},
    },
    pages::{LiveGame, actions::ActionsPage},
    screen::Prompt,
    sounds,
};
use coilfire_core::controls::Action;
use coilfire_locale::t;
use std::time::Duration;

impl Shell {
    pub fn handle_gamepad(&mut self, event: PadEvent, now: Duration) {
        self.advance(now);
        match event {
            PadEvent::Connected { id, name, brand } => self.plug_in(id, name, brand),
            PadEvent::Disconnected(id) => self.unplug(id),
            PadEvent::Changed(id, state) => self.change_pad(id, state, true),
            PadEvent::ChangedElsewhere(id, state) => self.change_pad(id, state, false),
            PadEvent::Forbidden(path) => self.context.announce(t!("pad-forbidden", path)),
        }
        self.advance(now);
    }

    /// The keyboard to draw under a field, while the player uses a pad.
    pub fn screen_keyboard(&self) -> Option<ScreenKeyboard> {
        let brand = self.context.gamepads.brand_in_use()?;
        self.prompt_with_field()?;
        Some(self.keyboard_cursor.screen(
            brand,
            &self.context.settings.gamepad,
            self.top().types_capitals(),
        ))
    }

    fn prompt_with_field(&self) -> Option<Prompt> {
        let Screen::Prompt(prompt) = self.screen() else { return None };
        prompt.field.is_some().then_some(prompt)
    }

    pub(super) fn reword_for_gamepad(&self, screen: &mut Screen) {
        let Some(brand) = self.context.gamepads.brand_in_use() else { return };
        match screen {
            Screen::Prompt(prompt) if prompt.field.is_some() => {
                self.keyboard_cursor.mark_focus(prompt)
            }
            _ => hints::reword(screen, brand, &self.context.settings),
        }
        if let Screen::Menu(menu) = screen
            && let Some(hint) =
                self.context.gamepads.join_hint(self.top().seats_on_offer(&self.context))
        {
            // The line has room for it only in place of the lesser hints.
            menu.hints.truncate(2);
            menu.hints.push(hint);
        }
    }

    fn change_pad(&mut self, id: PadId, state: PadState, has_focus: bool) {
        let Some(pad) = self.context.gamepads.find(id) else { return };
        let eight_ways = self.live_controls().is_some_and(|(it, _)| it.has_diagonals());
        let settings = &self.context.settings.gamepad;
        let dead_zone = f32::from(settings.dead_zone) / 100.0;
        let own = &mut self.context.gamepads.pads[pad];
        let before = own.actions(settings);
        let pressed = own.update(state, dead_zone, eight_ways);
        if !has_focus {
            own.spend(pressed);
        }
        let after = own.actions(settings);
        for &action in before.iter().filter(|action| !after.contains(action)) {
            self.play(pad, action, Stroke::Release);
        }
        for button in pressed.iter().filter(|_| has_focus) {
            self.context.gamepads.last_used = Some(pad);
            // A direction that is held into a game steers it.
            if !self.press_button(pad, button) && button.direction().is_none() {
                self.context.gamepads.pads[pad].spend(PadButtons::of([button]));
            }
        }
    }

    /// Returns whether the button went to a game, where it counts for as long as it is held.
    fn press_button(&mut self, pad: usize, button: PadButton) -> bool {
        if self.top_mut().0.wake() {
            return false;
        }
        let (screen, now) = (self.identity(), self.context.clock.now());
        let is_direction = button.direction().is_some();
        let own = &mut self.context.gamepads.pads[pad];
        let is_left_over = !is_direction && own.is_left_over(button, screen.clone(), now);
        // In play every press counts, even straight after the one that started the game.
        let is_play = self.is_playing() && self.action_of(button).is_some();
        if is_left_over && !is_play || self.change_seats(pad, button) {
            return false;
        }
        if let Some(game) = self.top().live_game() {
            return self.press_on_board(pad, button, game);
        }
        let (page, context) = self.top_mut();
        if !page.take_button(button, context) {
            if is_direction {
                context.gamepads.pads[pad].start_repeat(button, screen, now);
            }
            self.press_in_menu(button, Stroke::Press);
        }
        false
    }

    fn action_of(&self, button: PadButton) -> Option<Action> {
        let role = self.context.settings.gamepad.role(button);
        button.direction().map(Action::Steer).or(role.and_then(PadRole::action))
    }

    fn press_on_board(&mut self, pad: usize, button: PadButton, game: LiveGame) -> bool {
        let settings = &self.context.settings.gamepad;
        let (role, confirms) = (settings.role(button), button == settings.confirm());
        let goes_back = button == settings.back() && !game.is_running;
        let is_waiting = !game.is_running && self.screen().offers(Command::Start);
        if confirms && is_waiting {
            self.dispatch(Event::Click(Command::Start));
        } else if confirms && self.screen().offers(Command::Skip) {
            self.dispatch(Event::Click(Command::Skip));
        } else if role == Some(PadRole::Pause) || goes_back && is_waiting {
            self.key(KeyEvent::new(Key::Escape, Stroke::Press));
        } else if role == Some(PadRole::Retry) {
            self.key(KeyEvent::new(Key::F(2), Stroke::Press));
        } else if let Some(action) = self.action_of(button) {
            self.play(pad, action, Stroke::Press);
            return true;
        }
        false
    }

    /// One person alone may use any pad.
    fn play(&mut self, pad: usize, action: Action, stroke: Stroke) {
        let Some((_, people)) = self.live_controls() else { return };
        let person = if people == 1 { Some(0) } else { self.context.gamepads.person(pad) };
        if let Some(person) = person.filter(|&person| person < people) {
            self.dispatch(Event::Action(Device::Person(person), action, stroke));
        }
    }

    fn press_in_menu(&mut self, button: PadButton, stroke: Stroke) {
        if let Some(prompt) = self.prompt_with_field() {
            self.context.cues.push(sounds::MOVE.cue());
            let settings = &self.context.settings.gamepad;
            if let Some(event) = self.keyboard_cursor.press(button, &prompt, settings) {
                self.dispatch(event);
            }
            return;
        }
        self.keyboard_cursor = KeyboardCursor::default();
        let screen = self.top().screen(&self.context);
        match menus::meaning(button, &screen, &self.context.settings) {
            Some(Meaning::Key(key)) => self.key(KeyEvent::new(key, stroke)),
            Some(Meaning::Click(command)) => self.dispatch(Event::Click(command)),
            Some(Meaning::Actions) => {
                let page = ActionsPage::new(self.top().title(), menus::actions(&screen));
                self.stack.push(Box::new(page));
            }
            None => {}
        }
    }

    /// A game gets again what is held down, since a new round begins with no input. A menu gets
    /// the repeats that are due.
    pub(super) fn repeat_pads(&mut self, now: Duration) {
        for pad in 0..self.context.gamepads.pads.len() {
            let own = &self.context.gamepads.pads[pad];
            let is_due = own.next_repeat().is_some_and(|due| due <= now);
            if self.is_playing() {
                for action in own.actions(&self.context.settings.gamepad) {
                    self.play(pad, action, Stroke::Repeat);
                }
            }
            if is_due {
                let screen = self.identity();
                if let Some(button) = self.context.gamepads.pads[pad].take_repeat(&screen, now) {
                    self.press_in_menu(button, Stroke::Repeat);
                }
            }
        }
    }
}
