//! A room between its matches.

use super::{
    RoomPage,
    choice::{Dial, with_daily_seed},
};
use crate::{
    Command,
    context::Context,
    pages::{cycled, name::TextField},
    screen::{Button, Hint, List, LobbyScreen, Row},
    settings::MAX_NAME_LENGTH,
};
use coilfire_games::Skill;
use coilfire_locale::{t, translate};
use coilfire_net::{Client, Health, Lobby, Member, Presence, Seat, protocol::Request};

const MAX_SPECTATORS_NAMED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LobbyRow {
    Dial(Dial),
    Seat(usize),
}

pub fn rows(client: &Client) -> Vec<LobbyRow> {
    let Some(session) = client.session() else { return Vec::new() };
    let mut dials = Dial::all(session);
    dials.retain(|&dial| client.is_host() || dial != Dial::Players);
    let seats = (0..session.game().players()).map(LobbyRow::Seat);
    dials.into_iter().map(LobbyRow::Dial).chain(seats).collect()
}

/// There are always four, so that a second press finds the same button when a seat comes or goes.
pub fn buttons(client: &Client) -> [(&'static str, Command); 4] {
    let is_ready = client.me().is_some_and(|me| me.is_ready);
    let wants_seat = client.me().is_some_and(|me| me.wants_seat);
    let first = match client.seat() {
        _ if client.is_host() => (t!("online-start"), Command::Play),
        Some(_) => {
            (if is_ready { t!("online-not-ready") } else { t!("online-ready") }, Command::Ready)
        }
        None => (t!("name"), Command::Name),
    };
    let seating = match client.seat() {
        Some(_) => t!("watch"),
        None if wants_seat => t!("online-only-watch"),
        None => t!("online-take-seat"),
    };
    [
        first,
        (t!("copy-link"), Command::Copy),
        (seating, Command::Watch),
        (t!("online-leave"), Command::Back),
    ]
}

/// Who has a seat, in a word.
pub fn holder(lobby: &Lobby, seat: usize) -> String {
    match (lobby.occupant(seat), lobby.seats[seat]) {
        (Some(member), _) => member.name.clone(),
        (None, Seat::Open) => t!("online-seat-open").into(),
        (None, other) => {
            other.skill().map_or(t!("online-left"), |skill| translate(skill.label())).into()
        }
    }
}

pub fn names<'a>(members: impl Iterator<Item = &'a Member>) -> String {
    let names: Vec<_> = members.map(|member| member.name.as_str()).collect();
    match names.split_at_checked(MAX_SPECTATORS_NAMED) {
        Some((first, rest @ [_, ..])) => {
            t!("online-and-more", first = first.join(", "), rest = rest.len())
        }
        _ => names.join(", "),
    }
}

fn standing(lobby: &Lobby, member: &Member) -> String {
    let state = match member.presence {
        Presence::Lost => return t!("online-no-connection").into(),
        _ if lobby.is_host(member.id) => t!("online-host"),
        _ if member.is_ready => t!("online-ready-caps"),
        _ => t!("online-not-ready-word"),
    };
    t!("online-ms", state, milliseconds = member.ping_ms)
}

impl RoomPage {
    pub(super) fn lobby_screen(&self, lobby: &Lobby, context: &Context) -> LobbyScreen<'_> {
        let (rows, focus) = (rows(&self.client), self.lobby_focus());
        let list = List {
            chart: Vec::new(),
            title: t!("online-room").into(),
            tab: None,
            columns: Vec::new(),
            note: self.lobby_note(lobby, rows.get(focus), context),
            buttons: Button::row(&buttons(&self.client), focus.checked_sub(rows.len())),
            rows: rows
                .iter()
                .enumerate()
                .map(|(index, &row)| self.row(lobby, row, index))
                .collect(),
            hints: vec![Hint::new([t!("hint-arrows")], t!("hint-choose"))],
        };
        LobbyScreen { list, invite: &self.invite }
    }

    /// Among the rows and then the buttons. It is kept from the buttons, since the rows change.
    pub(super) fn lobby_focus(&self) -> usize {
        let (rows, buttons) = (rows(&self.client).len(), buttons(&self.client).len());
        match self.row {
            Some(row) => row.min(rows.saturating_sub(1)),
            None => rows + self.button.min(buttons - 1),
        }
    }

    fn row(&self, lobby: &Lobby, row: LobbyRow, index: usize) -> Row {
        let Some(session) = self.client.session() else { unreachable!("a lobby has its game") };
        let mut turns = self.client.is_host();
        let (label, value) = match row {
            LobbyRow::Dial(dial) => {
                (dial.label().into(), dial.value(session, self.client.next_level()))
            }
            LobbyRow::Seat(seat) => {
                let piece = translate(session.entry.presentation.player_name(seat));
                match (lobby.occupant(seat), lobby.seats[seat].skill()) {
                    (Some(member), _) => {
                        turns = false;
                        let who = if self.client.seat() == Some(seat) { t!("you") } else { piece };
                        (format!("{who}: {}", member.name), standing(lobby, member))
                    }
                    (None, Some(skill)) => {
                        (t!("online-computer", piece), translate(skill.label()).into())
                    }
                    (None, None) => (piece.into(), t!("online-open-seat").into()),
                }
            }
        };
        Row { turns, ..Row::new(index, self.lobby_focus(), &label, vec![value]) }
    }

    fn lobby_note(&self, lobby: &Lobby, row: Option<&LobbyRow>, context: &Context) -> String {
        let client = &self.client;
        let others = names(lobby.spectators().filter(|&member| client.me() != Some(member)));
        match row {
            _ if client.health() == Health::Reconnecting => t!("online-reconnecting").into(),
            Some(LobbyRow::Dial(dial)) => client.session().map_or("", |it| dial.about(it)).into(),
            Some(&LobbyRow::Seat(seat)) if client.seat() == Some(seat) => {
                t!("online-choose-this-row-to").into()
            }
            _ if others.is_empty() => self.next_step(lobby, context),
            _ => t!("online-watching-label", advice = self.next_step(lobby, context), others),
        }
    }

    /// What the room is waiting for.
    fn next_step(&self, lobby: &Lobby, context: &Context) -> String {
        let (Some(host), Some(me)) = (lobby.members.first(), self.client.me()) else {
            return String::new();
        };
        let name = &host.name;
        if self.client.is_host() {
            let advice = match (lobby.has_open_seat(), context.platform.touch) {
                (true, true) => t!("online-send-link-tap-game"),
                (true, false) => t!("online-send-link-at-start"),
                (false, _) => t!("online-start-when-you-like"),
            };
            return advice.into();
        }
        match self.client.seat() {
            _ if host.presence == Presence::Lost => {
                t!("online-has-no-connection-after", name)
            }
            None if me.wants_seat => t!("online-no-seat-is-free", name),
            None => t!("online-you-are-watching-starts", name),
            Some(_) if host.is_ready && !me.is_ready => t!("online-is-waiting-for-rematch", name),
            Some(_) => t!("online-starts-match", name),
        }
    }

    pub(super) fn ask_name(&mut self) {
        self.naming = self.client.me().map(|me| TextField::new(&me.name, MAX_NAME_LENGTH));
    }

    /// Acts on the focused row. `step` is that of an arrow, if it was one.
    pub(super) fn change_row(
        &mut self,
        step: Option<isize>,
        context: &Context,
    ) -> Result<(), String> {
        let client = &mut self.client;
        let Some((lobby, session)) = client.lobby().zip(client.session()) else { return Ok(()) };
        match self.row.and_then(|row| rows(client).get(row).copied()) {
            Some(LobbyRow::Seat(seat)) if client.seat() == Some(seat) && step.is_none() => {
                self.ask_name();
            }
            Some(LobbyRow::Seat(seat)) if lobby.occupant(seat).is_some() => {}
            Some(_) if !client.is_host() => return Err(t!("online-only-host-can-change").into()),
            Some(LobbyRow::Seat(seat)) => {
                let computers = Skill::ALL.iter().map(|&skill| Seat::computer(skill));
                let choices: Vec<_> = [Seat::Open].into_iter().chain(computers).collect();
                let index = choices.iter().position(|&own| own == lobby.seats[seat]).unwrap_or(0);
                let next = choices[cycled(index, step.unwrap_or(1), choices.len())];
                client.send(&Request::Assign(seat as u8, next));
            }
            Some(LobbyRow::Dial(dial)) => {
                let setup = dial.turned(step.unwrap_or(1), session, client.next_level(), context);
                let (setup, keeps_seed) = with_daily_seed(setup, context);
                client.choose(setup, keeps_seed)?;
            }
            None => {}
        }
        Ok(())
    }
}
