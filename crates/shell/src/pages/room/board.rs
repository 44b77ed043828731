//! A room's match as a [`Board`].

use super::{
    RoomPage, Stage,
    lobby::{holder, names},
};
use crate::{
    Command, Key,
    context::Context,
    gamepad::{
        PadRole,
        hints::{play_hints, role_hint},
    },
    pages::help,
    play::{self, INPUT_LOCKOUT},
    screen::{Badge, Board, Button, Hint, Overlay, Status},
};
use coilfire_locale::{t, translate};
use coilfire_net::{COUNTDOWN, Health, Lobby, Presence};
use coilfire_scene::{FrameParams, PredictedView};
use coilfire_session::Session;
use std::time::Duration;

/// The countdown is 3, 2, 1.
const COUNTS: u32 = 3;
/// For so long, a player who has missed the countdown is told which piece to steer.
const REMINDER_TIME: Duration = Duration::from_secs(4);

impl RoomPage {
    /// The number on show, once the last round's end has had its time.
    pub(super) fn count(&self) -> Option<u32> {
        let left = self.client.countdown().filter(|&left| left <= COUNTDOWN)?;
        Some((left.div_duration_f32(COUNTDOWN / COUNTS).ceil() as u32).clamp(1, COUNTS))
    }

    /// The buttons of the dialog over the board, if there is one.
    pub(super) fn dialog(&self) -> Vec<(&'static str, Command)> {
        let is_host = self.client.is_host();
        let mut buttons = Vec::new();
        match self.stage() {
            Stage::Match if self.has_menu => {
                buttons.push((t!("resume"), Command::Resume));
                buttons.push((t!("copy-link"), Command::Copy));
                buttons.extend(is_host.then_some((t!("online-end-match"), Command::Discard)));
            }
            Stage::Result => {
                let has_say = is_host || self.client.seat().is_some();
                buttons.extend(has_say.then_some((t!("online-rematch"), Command::Restart)));
                buttons.push((t!("online-lobby"), Command::Resume));
            }
            _ => return buttons,
        }
        buttons.push((t!("online-leave"), Command::Menu));
        buttons
    }

    pub(super) fn board<'a>(
        &self,
        lobby: &Lobby,
        session: &Session,
        view: &'a PredictedView,
        context: &Context,
    ) -> Board<'a> {
        let (game, seats) = (session.entry, 0..lobby.seats.len());
        let intent = |seat| self.player.devices.intent(seat, context.clock.now());
        let is_live = self.is_live();
        let name = |seat| match self.stage() {
            Stage::Match if self.own_seat() == Some(seat) => t!("you").into(),
            Stage::Match => holder(lobby, seat),
            _ => super::recorded_name(&session.log().about, seat),
        };
        let params = FrameParams {
            intents: seats.clone().map(|seat| intent(seat).filter(|_| is_live)).collect(),
            key_names: seats.map(name).collect(),
            own_seats: self.own_seat().into_iter().collect(),
            ..context.frame_params(game, view.since_tick)
        };
        let dialog = self.dialog();
        let buttons = Button::row(&dialog, Some(self.button.min(dialog.len().saturating_sub(1))));
        let overlay = match self.stage() {
            Stage::Result => Some(self.result(lobby, view, buttons, context)),
            _ if self.has_menu => {
                Some(Overlay::Paused { headline: t!("online-still-playing"), buttons })
            }
            _ => self.count().map(|count| self.countdown(count, session, view, context)),
        };
        let has_stick = context.platform.has_stick(session.controls()) && self.own_seat().is_some();
        // The countdown stands in the badge's place.
        let has_badge = !matches!(overlay, Some(Overlay::Result { .. } | Overlay::Waiting { .. }));
        let badge = self.badge(lobby, session, context).filter(|_| has_badge);
        let status = Status { badge, ..Status::default() };
        Board {
            title: translate(game.title),
            view: view.board(),
            params,
            overlay,
            has_stick,
            status,
        }
    }

    fn countdown(
        &self,
        count: u32,
        session: &Session,
        view: &PredictedView,
        context: &Context,
    ) -> Overlay {
        let game = session.entry;
        let mut hints = Vec::new();
        let prompt = match self.own_seat() {
            Some(seat) => {
                if let Some(brand) = context.gamepads.brand_in_use() {
                    let settings = &context.settings.gamepad;
                    hints = vec![play_hints(session.controls(), brand, settings)];
                    hints[0].push(role_hint(PadRole::Pause, t!("hint-menu"), brand, settings));
                } else if !context.platform.touch {
                    hints = help::hint_lines(context, game, session.mode, &[seat]);
                    hints[0].push(Hint::new([Key::Escape], t!("hint-menu")));
                }
                t!(
                    "online-you-are-go-in",
                    name = translate(game.presentation.player_name(seat)),
                    count
                )
            }
            None => t!("online-it-starts-in", count),
        };
        Overlay::Waiting { headline: view.board().headline(), prompt, hints }
    }

    fn result(
        &self,
        lobby: &Lobby,
        view: &PredictedView,
        buttons: Vec<Button>,
        context: &Context,
    ) -> Overlay {
        let verdict = view.board().verdict();
        let is_ready = self.client.me().is_some_and(|me| me.is_ready);
        let (ready, unready) =
            (names(lobby.members.iter().filter(|it| it.is_ready)), names(lobby.unready()));
        let lost = names(lobby.unready().filter(|member| member.presence == Presence::Lost));
        let winner = view.board().game.winner().filter(|_| lobby.seats.len() > 1);
        let honour = match self.client.session() {
            _ if self.client.health() == Health::Reconnecting => {
                Some(t!("online-reconnecting").into())
            }
            _ if is_ready && unready.is_empty() => Some(t!("online-waiting-for-host").into()),
            _ if is_ready && !lost.is_empty() => Some(t!("online-no-connection-waiting-up", lost)),
            _ if is_ready => Some(t!("online-waiting-for", unready)),
            _ if !ready.is_empty() => Some(t!("online-ready-for-rematch", ready)),
            Some(session) if verdict.good_news => winner.and_then(|seat| {
                let name = session
                    .log()
                    .about
                    .names
                    .get(seat)?
                    .as_ref()
                    .map(|_| super::recorded_name(&session.log().about, seat))?;
                Some(t!("online-well-played", name))
            }),
            _ => None,
        };
        let can_ask =
            buttons[0].command == Command::Restart && !is_ready && !context.platform.touch;
        let prompt = if can_ask { t!("online-press-enter-for-rematch") } else { "" };
        let shown = view.since_tick.div_duration_f32(INPUT_LOCKOUT).min(1.0);
        let has_won = verdict.good_news && winner.is_none_or(|seat| self.own_seat() == Some(seat));
        let confetti = play::confetti(view.since_tick, context).filter(|_| has_won);
        Overlay::Result { verdict, honour, medal: None, confetti, prompt, buttons, shown }
    }

    fn badge(&self, lobby: &Lobby, session: &Session, context: &Context) -> Option<Badge> {
        let warning = |text| Some(Badge { text, is_highlighted: true });
        let remark = |text| Some(Badge { text, is_highlighted: false });
        let players = (0..lobby.seats.len()).filter_map(|seat| lobby.occupant(seat));
        let absent = names(players.filter(|member| member.presence != Presence::Here));
        let is_new = self.joined_at.is_some_and(|at| context.clock.now() < at + REMINDER_TIME);
        let is_watching = self.client.seat().is_none();
        match (self.client.health(), self.own_seat()) {
            (Health::Reconnecting, _) => warning(t!("online-reconnecting").into()),
            _ if lobby.start_ms.is_none() => warning(t!("online-waiting-for-others-to").into()),
            _ if self.client.is_loading() => remark(t!("online-catching-up").into()),
            (_, Some(seat)) if is_new => warning(t!(
                "online-you-are",
                name = translate(session.entry.presentation.player_name(seat))
            )),
            (Health::Poor, _) => warning(t!(
                "online-poor-connection-ms",
                milliseconds = self.client.stats().round_trip.as_millis()
            )),
            _ if is_watching && absent.is_empty() => remark(t!("online-watching").into()),
            _ if is_watching => remark(t!("online-watching-away", absent)),
            _ if !absent.is_empty() => remark(t!("online-away", absent)),
            _ => None,
        }
    }
}
