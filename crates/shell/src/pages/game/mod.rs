//! A game on the board, with its pause and result dialogs.

mod board;
mod launch;

pub use launch::Launch;

use super::{
    Outcome, Page, Shared, Transition, arrow_step, cycled, help::HelpPage, name::NamePage,
    settings::SettingsPage, viewer::ViewerPage,
};
use crate::{
    Command, Device, Key, KeyEvent, ReplayPlayer, Screen, Stroke,
    autosave::Autosave,
    context::Context,
    input::{Press, Role},
    play::{Phase, Play},
    sounds,
};
use coilfire_core::Game;
use std::time::Duration;

pub struct GamePage {
    play: Play,
    launch: Launch,
    autosave: Autosave,
    paused: bool,
    /// The focused button of the dialog.
    focus: usize,
}

impl GamePage {
    /// The buttons of the dialog over the board, if there is one.
    fn dialog(&self) -> Vec<(&'static str, Command)> {
        use Command::*;
        let mut buttons = match self.play.phase {
            _ if self.paused => vec![("Resume", Resume), ("Restart", Restart)],
            Phase::Ended => vec![("Play again", Restart)],
            _ => return Vec::new(),
        };
        if self.launch.is_trial {
            buttons.push(("Editor", Menu));
        } else if self.paused {
            buttons.extend([("Settings", Settings), ("Help", Help), ("Menu", Menu)]);
        } else {
            buttons.extend([("Menu", Menu), ("Watch", Watch)]);
            buttons.extend(self.autosave.place.map(|_| ("Name", Name)));
        }
        buttons
    }

    fn pause(&mut self, context: &mut Context) {
        self.play.release_keys();
        self.paused = true;
        self.focus = 0;
        self.autosave.save(&mut self.play, context);
    }

    fn board_key(
        &mut self,
        event: KeyEvent,
        role: Option<Role>,
        context: &mut Context,
    ) -> Option<Command> {
        let KeyEvent { position, meaning, stroke } = event;
        let pressed = stroke == Stroke::Press;
        if pressed && (role == Some(Role::Pause) || meaning == Key::Escape) {
            self.pause(context);
        } else if pressed && meaning == Key::F(1) {
            self.pause(context);
            return Some(Command::Help);
        } else if pressed && meaning == Key::Space && self.play.phase == Phase::Waiting {
            self.play.start();
        } else if let Some(Role::Play(_, set, action)) = role {
            self.press(
                Press { device: Device::Keys(set.id), key: Some(position), action, stroke },
                context,
            );
        }
        None
    }

    fn dialog_key(
        &mut self,
        key: Key,
        role: Option<Role>,
        context: &mut Context,
    ) -> Option<Command> {
        let dialog = self.dialog();
        if let Some(step) = arrow_step(key) {
            self.focus = cycled(self.focus, step, dialog.len());
            context.cues.push(sounds::MOVE.cue());
            return None;
        }
        match key {
            Key::F(1) => Some(Command::Help),
            Key::F(2) => Some(Command::Restart),
            Key::Enter => Some(dialog[self.focus].1),
            // Space also fires, so it must not dismiss a result.
            Key::Space if self.paused => Some(dialog[self.focus].1),
            _ if self.paused && (key == Key::Escape || role == Some(Role::Pause)) => {
                Some(Command::Resume)
            }
            Key::Escape => Some(Command::Menu),
            _ => None,
        }
    }
}

impl Page for GamePage {
    fn title(&self) -> String {
        let state = match self.play.phase {
            _ if self.paused => " (paused)",
            Phase::Waiting => " (ready)",
            Phase::Running | Phase::RoundOver => "",
            Phase::Ended => " (game over)",
        };
        format!("{}{state}", self.play.session.entry.title)
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        Screen::Board(self.board(context))
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let pressed = event.stroke == Stroke::Press;
        let is_live = self.live_play().is_some();
        let sets = if is_live { self.play.key_sets() } else { &[] };
        match context.settings.keymap.role(event, Some((self.play.session.entry, sets))) {
            _ if self.launch.is_trial && pressed && event.meaning == Key::Escape => {
                return Some(Command::Leave);
            }
            _ if self.play.ignores_input() => {}
            Some(Role::Toggle(game, option)) if pressed => context.settings.toggle(game, option),
            role if is_live => return self.board_key(event, role, context),
            // A steering key that is still down must not wander over a dialog's buttons.
            role if pressed => return self.dialog_key(event.meaning, role, context),
            _ => {}
        }
        None
    }

    fn press(&mut self, press: Press, context: &mut Context) {
        if self.live_play().is_some_and(|play| !play.ignores_input()) {
            self.play.press(press, context.clock.now());
        }
    }

    fn click(&mut self, command: Command, _: &mut Context) -> Option<Command> {
        (!self.play.ignores_input()).then_some(command)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let session = &self.play.session;
        match command {
            Command::Start => self.play.start(),
            Command::Pause => self.pause(context),
            Command::Resume => {
                self.paused = false;
                self.focus = 0;
            }
            Command::Restart => self.restart(context)?,
            Command::Watch => {
                let player = ReplayPlayer::new(context.catalogue, session.recording());
                let player =
                    player.map_err(|error| format!("This game cannot be shown: {error}"))?;
                return Transition::push(ViewerPage::new(player));
            }
            Command::Settings => return Transition::push(SettingsPage::new(context.catalogue)),
            Command::Name => return Transition::push(NamePage::new(&context.settings)),
            Command::Help => {
                return Transition::push(HelpPage::new(
                    session.entry,
                    session.mode,
                    session.players(),
                ));
            }
            Command::Menu | Command::Leave => {
                self.close(context);
                return Ok(Transition::Pop);
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        self.play.set_keyboard(context.platform.keyboard);
        if !self.paused {
            self.play.advance(passed, context.clock.now(), &mut context.cues);
        }
        self.autosave.update(&mut self.play, context);
    }

    fn is_animating(&self) -> bool {
        !self.paused && self.play.is_animating()
    }

    fn focus_lost(&mut self, context: &mut Context) {
        if self.play.phase == Phase::Running && !self.paused {
            self.pause(context);
        }
        self.play.release_keys();
    }

    fn live_play(&self) -> Option<&Play> {
        (!self.paused && self.play.phase != Phase::Ended).then_some(&self.play)
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self.play.session.game())
    }

    fn shareable(&self) -> Vec<Shared> {
        let session = &self.play.session;
        let setup = &session.log().setup;
        let replay =
            (self.play.phase != Phase::Waiting).then(|| Shared::Replay(session.recording().into()));
        let board = match &setup.levels[..] {
            [own] if setup.levels != session.mode.levels => Shared::Level(own.clone()),
            _ => Shared::Setup(setup.clone()),
        };
        replay.into_iter().chain([board]).collect()
    }

    fn close(&mut self, context: &mut Context) {
        self.autosave.save(&mut self.play, context);
    }
}
