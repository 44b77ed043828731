//! A game on the board, with its pause and result dialogs.

mod board;
mod launch;
mod result;
mod seats;
mod stakes;

pub use launch::{Launch, mark_as_practice};

use super::{
    LiveGame, Outcome, Page, Purpose, Shared, Transition, arrow_step, challenge::SendPage, cycled,
    daily_share, dialog::Dialog, ending::EndingPage, help::HelpPage, name::NamePage,
    settings::SettingsPage,
};
use crate::{
    Command, Day, Device, Key, KeyEvent, Screen, Stroke,
    autosave::Autosave,
    context::Context,
    input::{Press, Role},
    play::{Phase, Play},
    sounds,
};
use coilfire_core::controls::Action;
use coilfire_core::{Game, SetupError};
use coilfire_locale::{t, translate};
use coilfire_replay::Replay;
use coilfire_session::Player;
use stakes::{DailyTry, Stakes};
use std::time::Duration;

fn replace_answers() -> [(&'static str, Command); 3] {
    [
        (t!("play-continue-it"), Command::Continue),
        (t!("play-new-game"), Command::Confirm),
        (t!("cancel"), Command::Back),
    ]
}

fn restart_answers() -> [(&'static str, Command); 2] {
    [(t!("play-keep-it"), Command::Back), (t!("restart"), Command::Discard)]
}

/// Whether a new game may take the place of its mode's save.
enum Question {
    Due {
        score: u32,
    },
    /// If the dialog is gone and it is still this, the player has cancelled.
    Asked,
    Settled,
}

pub struct GamePage {
    play: Play,
    launch: Launch,
    autosave: Autosave,
    stakes: Stakes,
    /// The top of its table when it began.
    score_before: Option<u32>,
    /// The challenge that it answers.
    rival: Option<Replay>,
    question: Question,
    /// The focused button of the dialog.
    focus: usize,
}

fn given_up_note(score: u32) -> String {
    t!("play-it-would-end-with", score)
}

impl GamePage {
    /// The buttons of the dialog over the board, if there is one.
    fn dialog(&self) -> Vec<(&'static str, Command)> {
        use Command::*;
        let mut buttons = match self.play.phase {
            _ if self.play.paused => vec![(t!("resume"), Resume), (t!("restart"), Restart)],
            Phase::Ended => vec![(t!("play-again"), Restart)],
            _ => return Vec::new(),
        };
        if self.launch.is_test {
            buttons.push((t!("editor"), Menu));
        } else if self.play.paused {
            buttons.extend([(t!("settings"), Settings), (t!("help"), Help), (t!("menu"), Menu)]);
        } else {
            return self.result_buttons();
        }
        buttons
    }

    /// Whether it is the same board again and again, so that one key retries it at any moment.
    fn is_race(&self) -> bool {
        self.stakes.trial.is_some() || self.log().about.rival.is_some()
    }

    /// What Restart must first tell the player, if it would cost them something.
    fn restart_warning(&self) -> Option<String> {
        let note = given_up_note(self.play.result().score);
        let is_under_way = self.play.phase != Phase::Ended && self.play.session.game().ticks() > 0;
        if self.stakes.daily == Some(DailyTry::Official) && is_under_way {
            return Some(t!("play-it-is-today-official", note));
        }
        (self.autosave.is_worth_keeping(&self.play) && !self.is_race()).then_some(note)
    }

    fn pause(&mut self, context: &mut Context) {
        self.play.release_keys();
        self.play.paused = true;
        self.focus = 0;
        self.autosave.save(&mut self.play, context);
    }

    fn dialog_key(&mut self, key: Key, pauses: bool, context: &mut Context) -> Option<Command> {
        let dialog = self.dialog();
        if let Some(step) = arrow_step(key) {
            self.focus = cycled(self.focus, step, dialog.len());
            context.cues.push(sounds::MOVE.cue());
        }
        match key {
            Key::F(1) => Some(Command::Help),
            Key::F(2) => Some(Command::Restart),
            Key::Enter => Some(dialog[self.focus].1),
            // Space also fires, so it must not dismiss a result.
            Key::Space if self.play.paused => Some(dialog[self.focus].1),
            _ if pauses && self.play.paused => Some(Command::Resume),
            Key::Escape => Some(Command::Menu),
            _ => None,
        }
    }
}

impl Page for GamePage {
    fn title(&self) -> String {
        let game = translate(self.play.session.entry.title);
        match self.play.phase {
            _ if self.play.paused => t!("play-title-paused", game),
            Phase::Waiting => t!("play-title-ready", game),
            Phase::Running | Phase::RoundOver => game.into(),
            Phase::Ended => t!("play-title-over", game),
        }
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let mut board = self.board(context);
        self.show_pads(&mut board, context);
        Screen::Board(board)
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let KeyEvent { position, meaning: key, stroke } = event;
        let (pressed, is_live) = (stroke == Stroke::Press, self.play.is_live());
        let sets = if is_live { self.play.key_sets() } else { &[] };
        let role = context.settings.keymap.role(event, Some((self.play.session.entry, sets)));
        let pauses = role == Some(Role::Pause) || key == Key::Escape;
        if pressed && key == Key::Escape && self.launch.is_test {
            return Some(Command::Leave);
        }
        let retries = key == Key::F(2) || role.is_none() && event.shortcut_letter() == Some('r');
        if pressed && retries && self.is_race() {
            return Some(Command::Restart);
        }
        match role {
            _ if self.play.ignores_input() => {}
            Some(Role::Toggle(game, option)) if pressed => context.settings.toggle(game, option),
            // Only presses, so that a steering key that is still down does not wander over it.
            _ if pressed && !is_live => return self.dialog_key(key, pauses, context),
            _ if pressed && (pauses || key == Key::F(1)) => {
                self.pause(context);
                return (key == Key::F(1)).then_some(Command::Help);
            }
            _ if pressed && key == Key::Space && self.play.phase == Phase::Waiting => {
                self.play.start()
            }
            _ if pressed && key == Key::Space && self.play.can_skip() => self.play.skip(),
            Some(Role::Play(_, set, action)) => {
                let device = self.device_of(set, context)?;
                self.press(Press { device, key: Some(position), action, stroke }, context);
            }
            _ => {}
        }
        None
    }

    /// Ctrl fires, and may still be down.
    fn shortcut(&mut self, letter: char, _: &mut Context) -> Option<Command> {
        (letter == 'r' && self.is_race() && self.play.phase == Phase::Ended)
            .then_some(Command::Restart)
    }

    fn press(&mut self, press: Press, context: &mut Context) {
        // A thumb that rests on a button should not have to leave it.
        if let (Device::Touch(_), Action::Fire, Stroke::Press) =
            (press.device, press.action, press.stroke)
            && self.play.can_skip()
        {
            self.play.skip();
        }
        self.play.press(press, context.clock.now());
    }

    fn seats_on_offer(&self, _: &Context) -> usize {
        self.seats_for_pads()
    }

    fn follow_seats(
        &mut self,
        in_menu: &[Player],
        context: &mut Context,
    ) -> Result<(), SetupError> {
        self.seat_pads(in_menu, context)
    }

    fn click(&mut self, command: Command, _: &mut Context) -> Option<Command> {
        (!self.play.ignores_input()).then_some(command)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let session = &self.play.session;
        let mode = session.mode;
        match command {
            Command::Start => self.play.start(),
            Command::Pause => self.pause(context),
            Command::Resume => {
                self.play.unpause();
                self.focus = 0;
            }
            Command::Skip => self.play.skip(),
            Command::Restart if self.restart_warning().is_some() => {
                let (title, question) = (t!("restart"), t!("play-give-up-this-game"));
                let note = self.restart_warning().unwrap_or_default();
                return Transition::push(Dialog {
                    title,
                    question,
                    note,
                    answers: restart_answers().into(),
                    focus: 0,
                });
            }
            Command::Restart | Command::Discard => self.restart(context)?,
            Command::Next => match mode.campaign.filter(|_| self.ends_campaign()) {
                Some(campaign) => {
                    return Transition::switch(EndingPage::new(mode, campaign, context));
                }
                None => self.next_level(context)?,
            },
            Command::Share => {
                return daily_share::begin(mode, Day::at(self.log().about.started), context);
            }
            Command::Challenge => {
                let page = SendPage::new(session.recording(), session, self.play.result(), true);
                return Transition::push(page);
            }
            Command::Confirm => self.question = Question::Settled,
            Command::Continue => return Transition::continue_save(mode, context),
            Command::Watch => {
                return Ok(Transition::Load(session.recording().into(), Purpose::Watch));
            }
            Command::Settings => return Transition::push(SettingsPage::new(context)),
            Command::Name => return Transition::push(NamePage::new(&context.settings)),
            Command::Help => return Transition::push(HelpPage::of_game(session)),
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
        self.play.advance(passed, context.clock.now(), context.clock.budget(), &mut context.cues);
        self.autosave.update(&mut self.play, context);
        self.award_trophies(context);
    }

    fn poll(&mut self, _: &mut Context) -> Transition {
        match self.question {
            Question::Due { score } => {
                self.question = Question::Asked;
                let (title, question) = (t!("play-new-game"), t!("play-replace-your-saved-game"));
                let note = given_up_note(score);
                Transition::Push(Box::new(Dialog {
                    title,
                    question,
                    note,
                    answers: replace_answers().into(),
                    focus: 0,
                }))
            }
            Question::Asked => Transition::Pop,
            Question::Settled => Transition::Stay,
        }
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating() || self.play.ghost.as_ref().is_some_and(|it| it.is_loading())
    }

    fn focus_lost(&mut self, context: &mut Context) {
        if self.play.phase == Phase::Running && !self.play.paused {
            self.pause(context);
        }
        self.play.release_keys();
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self.play.session.game())
    }

    fn live_game(&self) -> Option<LiveGame> {
        self.play.is_live().then(|| LiveGame {
            entry: self.play.session.entry,
            controls: self.play.session.controls(),
            people: self.play.people.len(),
            is_running: self.play.phase == Phase::Running,
            until_next_tick: self.play.until_next_tick(),
        })
    }

    fn awaits_answer(&self) -> bool {
        self.rival.is_some() && self.play.session.game().ticks() == 0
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
        self.autosave.note_run(&self.play, context);
    }
}
