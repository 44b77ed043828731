//! The menu's page as a [`Screen`].

use super::{MenuPage, Row};
use crate::{
    Command, Screen,
    context::Context,
    demo::Demo,
    gamepad::Gamepads,
    input::Role,
    screen::{Board, Button, Card, Hint, MARK, Menu, Overlay},
    selection::{Choice, Group, people, player_label},
};
use coilfire_locale::{t, translate};
use coilfire_scene::{BoardView, FrameParams};
use coilfire_session::Player;

/// Points the way to something unfinished.
fn marked(label: &str, is_marked: bool) -> String {
    if is_marked { format!("{label} {MARK}") } else { label.into() }
}

fn seat_label(seat: usize, context: &Context) -> String {
    let Choice { game, mode, players, .. } = context.selection.current();
    match &players[0] {
        _ if *mode.seats.end() > 1 => {}
        Player::Person => return t!("menu-you-play").into(),
        computer => return t!("menu-computer-plays", player = player_label(computer)),
    }
    if let Some(pad) = context.selection.pad_in(seat).and_then(|it| context.gamepads.pad_of(it)) {
        let pad = Gamepads::label(pad);
        return t!("pad-seat", seat = translate(game.presentation.player_name(seat)), pad);
    }
    let has_pads = !context.gamepads.seated.is_empty();
    let who = match people(players).iter().position(|&own| own == seat) {
        Some(person) if has_pads || !context.platform.serves(game.controls_in(mode), person) => {
            t!("menu-keyboard")
        }
        _ => players.get(seat).map_or(t!("menu-nobody"), player_label),
    };
    format!("{}: {who}", translate(game.presentation.player_name(seat)))
}

fn frame<'a>(demo: &'a Demo, context: &Context) -> (BoardView<'a>, FrameParams) {
    (demo.play.board(), context.frame_params(demo.play.session.entry, demo.since_tick()))
}

pub fn of_demo<'a>(demo: &'a Demo, context: &Context) -> Screen<'a> {
    let title = translate(demo.play.session.entry.title);
    let prompt =
        if context.platform.touch { t!("menu-touch-to-play") } else { t!("menu-press-any-key") }
            .into();
    let overlay = Some(Overlay::Demo { headline: t!("menu-demo", title), prompt });
    let (view, params) = frame(demo, context);
    Screen::Board(Board {
        title,
        view,
        params,
        overlay,
        has_stick: false,
        status: Default::default(),
    })
}

impl MenuPage {
    fn button(&self, row: Row, chosen: bool, label: String, command: Command) -> Button {
        Button { chosen, ..Button::new(label, command) }.focused_if(chosen && self.row == row)
    }

    fn has_save(&self, choice: &Choice) -> bool {
        choice.group.modes(choice.game).any(|mode| self.overview.save_of(mode).is_some())
    }

    fn groups(&self, context: &Context) -> Vec<Button> {
        let selection = &context.selection;
        let tab = |(index, group): (usize, Group)| {
            let is_marked =
                selection.choices.iter().any(|own| own.group == group && self.has_save(own))
                    || group == Group::Today && self.overview.is_daily_open;
            let label = marked(group.label(), is_marked);
            self.button(
                Row::Groups,
                group == selection.current().group,
                label,
                Command::PickGroup(index),
            )
        };
        Group::ALL.into_iter().enumerate().map(tab).collect()
    }

    fn cards<'a>(&self, context: &'a Context) -> Vec<Card<'a>> {
        let selection = &context.selection;
        let card = |(place, (index, choice)): (usize, (usize, &'a Choice))| {
            let game = choice.game;
            let has_drafts = choice.group == Group::Alone && self.overview.has_drafts(game);
            let label = marked(translate(game.title), self.has_save(choice) || has_drafts);
            let titles: Vec<_> =
                choice.group.modes(game).map(|mode| translate(mode.title)).collect();
            Card {
                button: self.button(
                    Row::Games,
                    index == selection.index,
                    label,
                    Command::PickGame(place),
                ),
                tagline: if choice.mode.id == game.default_mode().id {
                    translate(game.presentation.tagline).into()
                } else {
                    titles.join(", ")
                },
                record: self.overview.records.get(place).cloned().unwrap_or_default(),
                preview: choice
                    .preview(context.catalogue, context.today())
                    .map(|it| frame(it, context)),
            }
        };
        selection.in_group().enumerate().map(card).collect()
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let enter =
            if self.row == Row::Seats { t!("hint-person-or-computer") } else { t!("hint-enter") };
        let sound =
            if context.is_muted() { t!("hint-sound-is-off") } else { t!("hint-sound-is-on") };
        let mut hints = vec![
            Hint::new([t!("hint-arrows")], t!("hint-choose")),
            Hint::new(["Enter"], enter),
            Hint::new(context.settings.keymap.keys(Role::Mute), sound),
        ];
        let overview = &self.overview;
        if !overview.saves.is_empty() || !overview.drafts.is_empty() || overview.is_daily_open {
            hints.push(Hint::new([MARK], t!("hint-waits-for-you")));
        }
        hints.extend(context.platform.full_screen_hint());
        hints
    }

    pub(super) fn menu<'a>(&self, context: &'a Context) -> Menu<'a> {
        let (choice, focused) = (context.selection.current(), self.command(context));
        let modes = choice.group.modes(choice.game).enumerate().map(|(index, mode)| {
            let label = marked(translate(mode.title), self.overview.save_of(mode).is_some());
            self.button(Row::Modes, mode.id == choice.mode.id, label, Command::PickMode(index))
        });
        let seats = (0..choice.seats_on_show()).map(|seat| {
            let command = Command::Seat(seat);
            Button::new(seat_label(seat, context), command).focused_if(command == focused)
        });
        let buttons = |row| {
            let has_drafts = self.overview.has_drafts(choice.game);
            let button = |(label, command)| {
                let label = marked(label, command == Command::Levels && has_drafts);
                self.button(row, command == focused, label, command)
            };
            self.buttons(row, context).into_iter().map(button).collect()
        };
        Menu {
            groups: self.groups(context),
            games: self.cards(context),
            today: self.overview.today.clone(),
            modes: modes.filter(|_| self.rows(context).contains(&Row::Modes)).collect(),
            about: self
                .overview
                .about_save(choice.mode, context)
                .or_else(|| self.overview.about_next_board(context))
                .unwrap_or(translate(choice.mode.about).into()),
            seats: seats.collect(),
            buttons: buttons(Row::Buttons),
            links: buttons(Row::Links),
            hints: self.hints(context),
        }
    }
}
