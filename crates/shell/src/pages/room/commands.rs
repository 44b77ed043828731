//! What keys and buttons do in a room.

use super::{RoomPage, Stage, after_failure, lobby, while_joining};
use crate::{
    Command, Device, Key, KeyEvent, Stroke,
    context::Context,
    input::{Press, Role, key_sets},
    pages::{Outcome, Page, Transition, arrow_step, cycled, list_key},
    sounds,
};
use coilfire_locale::t;
use coilfire_net::protocol::Request;

impl RoomPage {
    pub(super) fn command_for(
        &mut self,
        event: KeyEvent,
        context: &mut Context,
    ) -> Option<Command> {
        match (self.stage(), &mut self.naming) {
            (Stage::Lobby, Some(field)) => field.key(event),
            (Stage::Lobby, None) => self.lobby_key(event, context),
            (Stage::Match, _) if !self.has_menu => self.match_key(event, context),
            (Stage::Joining, _) => self.dialog_key(event, &while_joining(), context),
            (Stage::Failed, _) => self.dialog_key(event, &after_failure(), context),
            (Stage::Match | Stage::Result, _) => self.dialog_key(event, &self.dialog(), context),
        }
    }

    fn lobby_key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let (rows, buttons) = (lobby::rows(&self.client).len(), lobby::buttons(&self.client));
        let mut focus = self.lobby_focus();
        let mut command = list_key(event, &mut focus, rows, &buttons, context);
        if let Some(Command::Turn(step)) =
            command.take_if(|it| focus >= rows && matches!(it, Command::Turn(_)))
        {
            focus = rows + cycled(focus - rows, step, buttons.len());
            context.cues.push(sounds::MOVE.cue());
        }
        self.row = (focus < rows).then_some(focus);
        self.button = focus.saturating_sub(rows);
        command
    }

    fn match_key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let session = self.client.session()?;
        let (game, controls) = (session.entry, session.controls());
        let is_press = event.stroke == Stroke::Press;
        let role = context.settings.keymap.role(event, Some((game, key_sets(controls, 1))));
        match role {
            Some(Role::Toggle(game, option)) if is_press => context.settings.toggle(game, option),
            _ if is_press && (role == Some(Role::Pause) || event.meaning == Key::Escape) => {
                return Some(Command::Pause);
            }
            Some(Role::Play(_, set, action)) => {
                let (device, key) = (Device::Keys(set.id), Some(event.position));
                self.press(Press { device, key, action, stroke: event.stroke }, context);
            }
            _ => {}
        }
        None
    }

    fn dialog_key(
        &mut self,
        event: KeyEvent,
        buttons: &[(&str, Command)],
        context: &mut Context,
    ) -> Option<Command> {
        if event.stroke != Stroke::Press || self.ignores_input() {
            return None;
        }
        if let Some(step) = arrow_step(event.meaning) {
            self.button = cycled(self.button, step, buttons.len());
            context.cues.push(sounds::MOVE.cue());
        }
        let offered = |command| buttons.iter().map(|button| button.1).find(|&own| own == command);
        match event.meaning {
            Key::F(2) => offered(Command::Restart),
            // Space also fires, so it must not dismiss a result.
            Key::Space if self.stage() == Stage::Result => None,
            Key::Enter | Key::Space => Some(buttons[self.button.min(buttons.len() - 1)].1),
            Key::Escape => offered(Command::Resume).or(Some(Command::Menu)),
            _ => None,
        }
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let Some(field) = self.naming.take() {
            if let (Command::Accept, Some(name)) = (command, field.text()) {
                self.client.send(&Request::Rename(name.clone()));
                context.settings.name = name;
            }
            return Ok(Transition::Stay);
        }
        let me = self.client.me();
        let (is_ready, wants_seat) = me.map_or((false, false), |me| (me.is_ready, me.wants_seat));
        match command {
            Command::Row(row) => {
                let was_chosen = self.row.replace(row) == Some(row);
                // As with a game in the menu, the first tap only chooses.
                if was_chosen || !context.platform.touch {
                    self.change_row(None, context)?;
                }
            }
            Command::Turn(step) => self.change_row(Some(step), context)?,
            Command::Play => self.client.send(&Request::Start),
            Command::Name => self.ask_name(),
            Command::Ready => self.client.send(&Request::Ready(!is_ready)),
            Command::Watch => self.client.send(&Request::WantSeat(!wants_seat)),
            Command::Copy => context.share_text(t!("link"), &self.invite.link),
            Command::Restart if self.client.seat().is_none() => self.client.send(&Request::Start),
            Command::Restart => self.client.send(&Request::Ready(true)),
            Command::Discard => self.client.send(&Request::Stop),
            Command::Pause | Command::Resume => {
                self.has_menu = command == Command::Pause;
                self.shows_result = false;
                self.button = 0;
                self.player.release_keys();
            }
            Command::Continue => {
                self.close(context);
                *self = Self::new(self.invitation.clone(), context)?;
            }
            Command::Menu | Command::Back => {
                self.close(context);
                return Ok(Transition::Pop);
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }
}
