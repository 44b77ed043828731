//! An online room: its lobby, its matches and their results.

mod board;
pub mod choice;
mod commands;
mod lobby;
mod player;

use super::{LiveGame, Outcome, Page, name::TextField};
use crate::{
    Command, KeyEvent, Screen,
    context::Context,
    input::Press,
    play::{END_ANIMATION, INPUT_LOCKOUT},
    screen::{Button, Invite, Prompt},
    settings::MAX_NAME_LENGTH,
    sounds,
    store::game_id,
    text,
};
use coilfire_core::{Game, Status};
use coilfire_games::Skill;
use coilfire_locale::{t, translate};
use coilfire_net::{Client, ClientEvent, Invitation, Link, protocol::Request};
use coilfire_replay::{About, Replay};
use player::LocalPlayer;
use std::time::Duration;

/// News from the server is looked for this often in a match.
const POLL_INTERVAL: Duration = Duration::from_millis(16);
fn after_failure() -> [(&'static str, Command); 2] {
    [(t!("online-try-again"), Command::Continue), (t!("back"), Command::Menu)]
}

fn while_joining() -> [(&'static str, Command); 1] {
    [(t!("cancel"), Command::Menu)]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Joining,
    Failed,
    Lobby,
    Match,
    Result,
}

pub struct RoomPage {
    invitation: Invitation,
    invite: Invite,
    client: Client,
    player: LocalPlayer,
    /// The stage and the countdown's number at the last frame, to notice when they change.
    last_stage: Stage,
    last_count: Option<u32>,
    shows_result: bool,
    /// When this copy came into a match that was already running.
    joined_at: Option<Duration>,
    /// The dialog that Esc opens in a match.
    has_menu: bool,
    has_focus: bool,
    naming: Option<TextField>,
    /// The focused row of the lobby. With none, `button` has the focus.
    row: Option<usize>,
    button: usize,
}

/// Who had a seat of a recorded online game.
pub fn recorded_name(about: &About, seat: usize) -> String {
    let person = about.names.get(seat).and_then(Option::as_deref);
    let computer = || Some(Skill::named(about.bots.get(seat)?.as_deref()?)?.label());
    text::printable(person.or_else(computer).unwrap_or_default(), MAX_NAME_LENGTH)
}

impl RoomPage {
    pub fn new(invitation: Invitation, context: &mut Context) -> Result<Self, String> {
        let network = context.network.clone().ok_or(t!("online-this-copy-of-coilfire-cannot"))?;
        let (token, instance) = (network.token(invitation.link.code), context.seeds.next_u32());
        let client = Client::new(
            context.catalogue,
            network.connector(),
            invitation.clone(),
            token,
            instance,
        );
        Ok(Self {
            invite: Invite::new(&invitation.link),
            invitation,
            client: client?,
            player: LocalPlayer::default(),
            last_stage: Stage::Joining,
            last_count: None,
            shows_result: false,
            joined_at: None,
            has_menu: false,
            has_focus: true,
            naming: None,
            row: None,
            button: 0,
        })
    }

    fn stage(&self) -> Stage {
        match self.client.lobby() {
            _ if self.client.failure().is_some() => Stage::Failed,
            None => Stage::Joining,
            Some(_) if self.client.is_in_match() => Stage::Match,
            Some(_) if self.shows_result => Stage::Result,
            Some(_) => Stage::Lobby,
        }
    }

    /// The seat that this person steers.
    fn own_seat(&self) -> Option<usize> {
        self.client.seat().filter(|_| self.invitation.player.is_person())
    }

    fn is_live(&self) -> bool {
        self.stage() == Stage::Match && !self.has_menu
    }

    fn since_tick(&self) -> Duration {
        self.player.view.as_ref().map_or(Duration::ZERO, |view| view.since_tick)
    }

    /// The player is still steering when a match ends.
    fn ignores_input(&self) -> bool {
        self.stage() == Stage::Result && self.since_tick() < INPUT_LOCKOUT
    }

    /// Files a match among the recent games. It sets no record.
    fn keep(&self, mut game: Replay, context: &mut Context) {
        if game.inputs.ticks() == 0 {
            return;
        }
        game.about.practice = true;
        game.about.name = self.client.me().map_or(&self.invitation.name, |me| &me.name).clone();
        context.record(&game);
        context
            .io
            .write(game_id(&game), t!("file-online-game"), move |archive| archive.retire(&game));
    }

    fn take_events(&mut self, context: &mut Context) {
        for event in self.client.take_events() {
            match event {
                ClientEvent::Notice(notice) => {
                    context.announce(text::capitalised(translate(&notice)))
                }
                ClientEvent::MatchEnded(game) => {
                    self.shows_result = game.outcome.status != Status::Playing;
                    if !self.shows_result {
                        context.announce(t!("online-match-was-ended-early"));
                    }
                    self.keep(*game, context);
                }
            }
        }
        if std::mem::take(&mut self.player.has_begun) {
            self.shows_result &= self.game().is_some_and(|game| game.status() != Status::Playing);
        }
    }

    fn follow_stage(&mut self, context: &mut Context) {
        let stage = self.stage();
        if std::mem::replace(&mut self.last_stage, stage) != stage {
            self.has_menu = false;
            self.naming = None;
            self.row = None;
            self.button = 0;
            self.joined_at = self.client.countdown().is_none().then(|| context.clock.now());
        }
        let count = self.count();
        if std::mem::replace(&mut self.last_count, count) != count && stage == Stage::Match {
            context.cues.push(if count.is_some() { &sounds::COUNT } else { &sounds::GO }.cue());
            if count.is_none() {
                self.player.devices.forget_shots();
            }
        }
        // Nobody else can fill a seat that a player has left.
        let is_due =
            |lobby: &coilfire_net::Lobby| lobby.has_open_seat() && lobby.unready().next().is_none();
        let is_ready = self.client.me().is_some_and(|me| me.is_ready);
        if stage == Stage::Result
            && self.client.is_host()
            && is_ready
            && self.client.lobby().is_some_and(is_due)
        {
            self.shows_result = false;
            self.client.send(&Request::Start);
        }
    }
}

impl Page for RoomPage {
    fn title(&self) -> String {
        let game = self.client.session().map_or("", |session| translate(session.entry.title));
        match self.stage() {
            Stage::Joining | Stage::Failed => t!("online").into(),
            Stage::Lobby => t!("online-room").into(),
            Stage::Match => t!("online-online", game),
            Stage::Result => t!("play-title-over", game),
        }
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let prompt = |title: &str, note, buttons| {
            let buttons = Button::row(buttons, Some(self.button));
            Screen::Prompt(Prompt { title: title.into(), note, field: None, buttons })
        };
        let client = &self.client;
        if let Some(cause) = client.failure() {
            let title = if client.lobby().is_some() {
                t!("online-out-of-room")
            } else {
                t!("online-cannot-join")
            };
            return prompt(
                title,
                t!("sentence", text = text::capitalised(translate(cause))),
                &after_failure(),
            );
        }
        let (Some(lobby), Some(session), Some(view)) =
            (client.lobby(), client.session(), &self.player.view)
        else {
            return prompt(
                t!("online-connecting"),
                client.link().server().into(),
                &while_joining(),
            );
        };
        match (self.stage(), &self.naming) {
            (Stage::Lobby, Some(field)) => field.prompt(t!("settings-your-name")),
            (Stage::Lobby, None) => Screen::Lobby(self.lobby_screen(lobby, context)),
            _ => Screen::Board(self.board(lobby, session, view, context)),
        }
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        self.command_for(event, context)
    }

    fn text(&mut self, letter: char) {
        if let Some(field) = &mut self.naming {
            letter.to_uppercase().for_each(|capital| field.type_letter(capital));
        }
    }

    fn takes_letters(&self) -> bool {
        self.naming.is_some()
    }

    fn press(&mut self, press: Press, _: &mut Context) {
        self.has_focus = true;
        if let Some(session) = self.client.session().filter(|_| self.is_live()) {
            self.player.press(press, session.controls(), self.client.countdown().is_some());
        }
    }

    fn click(&mut self, command: Command, _: &mut Context) -> Option<Command> {
        (!self.ignores_input() && command != Command::Start).then_some(command)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.obey(command, context)
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        let now = context.clock.now();
        self.player.now = now;
        if let Some(view) = &mut self.player.view {
            view.since_tick += passed;
        }
        if let Some(session) = self.client.session() {
            let (controls, seat) = (session.controls(), self.own_seat());
            self.player.take_seat(controls, seat, context.platform.keyboard);
        }
        let was_loading = self.client.is_loading();
        self.client.set_away(self.has_menu || !self.has_focus);
        self.client.update(now, &mut self.player, context.clock.budget());
        let (is_counting, is_new) = (self.count().is_some(), self.player.has_begun);
        if let (Some(view), Some(session)) = (&mut self.player.view, self.client.session()) {
            if is_counting {
                view.start_round(session.game());
            }
            context.cues.extend(view.cues.drain(..).filter(|_| !was_loading && !is_new));
        }
        self.take_events(context);
        self.follow_stage(context);
    }

    fn is_animating(&self) -> bool {
        match self.stage() {
            Stage::Match => true,
            Stage::Result => self.since_tick() < END_ANIMATION,
            _ => false,
        }
    }

    fn is_moving(&self, _: &Context) -> bool {
        self.stage() != Stage::Failed
    }

    fn focus_lost(&mut self, _: &mut Context) {
        self.has_focus = false;
        self.player.release_keys();
    }

    fn wake(&mut self) -> bool {
        self.has_focus = true;
        false
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self.player.view.as_ref()?.board().game)
    }

    fn live_game(&self) -> Option<LiveGame> {
        let until_tick = self.client.until_next_tick().unwrap_or(POLL_INTERVAL);
        let session = self.client.session().filter(|_| self.is_live())?;
        Some(LiveGame {
            entry: session.entry,
            controls: session.controls(),
            people: self.own_seat().iter().len(),
            is_running: true,
            until_next_tick: Some(until_tick.min(POLL_INTERVAL)),
        })
    }

    fn room(&self) -> Option<&Link> {
        Some(self.client.link())
    }

    fn close(&mut self, context: &mut Context) {
        if let Some(game) = self.client.unfinished_match() {
            self.keep(game, context);
        }
        self.client.leave();
    }
}
