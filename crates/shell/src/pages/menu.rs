//! The start menu: a row each of games, modes, seats and buttons.

use super::{
    Outcome, Page, Transition, arrow_step, attract::Attract, cycled, editor::EditorPage,
    game::GamePage, help::HelpPage, levels::LevelsPage, scores::ScoresPage, settings::SettingsPage,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    input::Role,
    screen::{Board, Button, Card, Hint, Menu, Overlay},
    selection::{Choice, people, player_label},
    sounds,
};
use std::time::Duration;

const BUTTONS: [(&str, Command); 8] = [
    ("Continue", Command::Continue),
    ("Play", Command::Play),
    ("Levels", Command::Levels),
    ("Editor", Command::Editor),
    ("Scores", Command::Scores),
    ("Settings", Command::Settings),
    ("Help", Command::Help),
    ("Quit", Command::Quit),
];
const ROWS: [Row; 4] = [Row::Games, Row::Modes, Row::Seats, Row::Buttons];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Row {
    #[default]
    Games,
    Modes,
    Seats,
    Buttons,
}

#[derive(Default)]
pub struct MenuPage {
    row: Row,
    /// The focused seat or button.
    column: usize,
    attract: Attract,
}

fn buttons(context: &Context) -> Vec<(&'static str, Command)> {
    let choice = context.selection.current();
    let is_offered = |&(_, command): &(_, _)| match command {
        Command::Continue => context.save_of(choice.mode).is_some(),
        Command::Levels | Command::Editor => choice.game.presentation.editing.is_some(),
        Command::Quit => !context.platform.endless,
        _ => true,
    };
    BUTTONS.into_iter().filter(is_offered).collect()
}

fn seat_label(seat: usize, context: &Context) -> String {
    let Choice { game, mode, players, .. } = context.selection.current();
    let name = if *mode.seats.end() > 1 { game.presentation.player_name(seat) } else { "Player" };
    let who = match people(players).iter().position(|&own| own == seat) {
        Some(person) if !context.platform.serves(game, person) => "Keyboard",
        _ => players.get(seat).map_or("Nobody", player_label),
    };
    format!("{name}: {who}")
}

/// A save that does not play out as recorded is set aside.
fn continue_save(context: &mut Context) -> Transition {
    let Some(save) = context.save_of(context.selection.current().mode).cloned() else {
        return Transition::Stay;
    };
    match GamePage::resume(save.clone(), context) {
        Ok(game) => Transition::Switch(Box::new(game)),
        Err(error) => {
            context.saves.retain(|other| *other != save);
            context.io.later(move |archive| archive.set_save_aside(&save, error));
            Transition::Stay
        }
    }
}

impl MenuPage {
    /// What Enter does. On a game or a mode it plays or continues, so one press reaches a board.
    fn command(&self, context: &Context) -> Command {
        let buttons = buttons(context);
        match self.row {
            Row::Games | Row::Modes => buttons[0].1,
            Row::Seats => Command::Seat(self.column),
            Row::Buttons => buttons[self.column.min(buttons.len() - 1)].1,
        }
    }

    /// Returns the command, where a step along the row picks something.
    fn step_along(&mut self, step: isize, context: &Context) -> Option<Command> {
        let (selection, choice) = (&context.selection, context.selection.current());
        let modes = choice.game.modes;
        let columns = match self.row {
            Row::Games => {
                return Some(Command::PickGame(cycled(
                    selection.index,
                    step,
                    selection.choices.len(),
                )));
            }
            Row::Modes => {
                let mode = modes.iter().position(|mode| mode.id == choice.mode.id)?;
                return Some(Command::PickMode(cycled(mode, step, modes.len())));
            }
            Row::Seats => choice.seats_on_show(),
            Row::Buttons => buttons(context).len(),
        };
        self.column = cycled(self.column, step, columns);
        None
    }

    fn menu<'a>(&self, context: &'a Context) -> Menu<'a> {
        let (selection, choice) = (&context.selection, context.selection.current());
        let focused = self.command(context);
        let button = |row, chosen: bool, label: &str, command| Button {
            focused: chosen && self.row == row,
            chosen,
            ..Button::new(label, command)
        };
        let games = selection.choices.iter().enumerate().map(|(index, own)| Card {
            button: button(
                Row::Games,
                index == selection.index,
                own.game.title,
                Command::PickGame(index),
            ),
            tagline: own.game.presentation.tagline,
            preview: own
                .preview(context.catalogue)
                .map(|demo| (demo.play.board(), context.frame_params(own.game, demo.since_tick()))),
        });
        let modes = choice.game.modes.iter().enumerate().map(|(index, mode)| {
            button(Row::Modes, mode.id == choice.mode.id, mode.title, Command::PickMode(index))
        });
        let seats = (0..choice.seats_on_show()).map(|seat| {
            Button::new(seat_label(seat, context), Command::Seat(seat))
                .focused_if(focused == Command::Seat(seat))
        });
        let buttons = buttons(context).into_iter();
        let buttons = buttons
            .map(|(label, command)| button(Row::Buttons, command == focused, label, command));
        let enter = if self.row == Row::Seats { "person or computer" } else { "go" };
        let sound = if context.is_muted() { "sound is off" } else { "sound is on" };
        let mut hints = vec![
            Hint::new(["Arrows"], "choose"),
            Hint::new(["Enter"], enter),
            Hint::new(context.settings.keymap.keys(Role::Mute), sound),
        ];
        hints.extend(context.platform.full_screen_hint());
        Menu {
            games: games.collect(),
            modes: modes.collect(),
            about_mode: choice.mode.about,
            seats: seats.collect(),
            buttons: buttons.collect(),
            hints,
        }
    }
}

impl Page for MenuPage {
    fn title(&self) -> String {
        String::new()
    }

    fn screen<'a>(&'a self, context: &'a Context) -> Screen<'a> {
        let Some(demo) = &self.attract.demo else { return Screen::Menu(self.menu(context)) };
        let game = demo.play.session.entry;
        let prompt = if context.platform.touch { "Touch to play" } else { "Press any key" }.into();
        let overlay = Overlay::Demo { headline: format!("Demo: {}", game.title), prompt };
        let params = context.frame_params(game, demo.since_tick());
        Screen::Board(Board {
            title: game.title,
            view: demo.play.board(),
            params,
            overlay: Some(overlay),
            has_stick: false,
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match (event.meaning, arrow_step(event.meaning)) {
            (Key::Left | Key::Right, Some(step)) => {
                if let Some(command) = self.step_along(step, context) {
                    return Some(command);
                }
            }
            (_, Some(step)) => {
                self.row = ROWS[cycled(self.row as usize, step, ROWS.len())];
                self.column = 0;
            }
            _ if event.stroke != Stroke::Press => return None,
            (Key::Enter | Key::Space, _) => return Some(self.command(context)),
            (Key::F(1), _) => return Some(Command::Help),
            (Key::Char('q'), _) => return Some(Command::Quit),
            _ => return None,
        }
        context.cues.push(sounds::MOVE.cue());
        None
    }

    /// A click on the game that is chosen plays it.
    fn click(&mut self, command: Command, context: &mut Context) -> Option<Command> {
        if command != Command::PickGame(context.selection.index) {
            return Some(command);
        }
        self.row = Row::Games;
        Some(self.command(context))
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let selection = &mut context.selection;
        let &Choice { game, mode, ref players, .. } = selection.current();
        match command {
            Command::PickGame(index) => {
                self.row = Row::Games;
                selection.index = index;
            }
            Command::PickMode(index) => {
                self.row = Row::Modes;
                selection.select(&game.modes[index]);
            }
            Command::Seat(seat) => {
                self.row = Row::Seats;
                self.column = seat;
                selection.choices[selection.index].cycle_seat(seat);
            }
            Command::Play => {
                // A campaign goes on where the player has come to.
                let setup =
                    mode.with_first_level(mode.setup(), context.io.flush().next_level(mode));
                return Ok(Transition::Switch(Box::new(GamePage::for_level(
                    setup, false, context,
                )?)));
            }
            Command::Continue => return Ok(continue_save(context)),
            Command::Levels => return Transition::push(LevelsPage::new(game, mode, context)),
            Command::Editor => return Transition::push(EditorPage::blank(game, context)?),
            Command::Scores => return Transition::push(ScoresPage::new(game, mode, context)),
            Command::Settings => return Transition::push(SettingsPage::new(context.catalogue)),
            Command::Help => return Transition::push(HelpPage::new(game, mode, players)),
            Command::Quit => return Ok(Transition::Quit),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn focus_lost(&mut self, _: &mut Context) {
        self.attract.sleep();
    }

    fn wake(&mut self) -> bool {
        std::mem::take(&mut self.attract).demo.is_some()
    }

    fn uncovered(&mut self, _: &mut Context) {
        self.wake();
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        if self.is_moving(context) {
            self.attract.advance(passed, context);
        }
    }

    fn is_animating(&self) -> bool {
        self.attract.demo.is_some()
    }

    fn is_moving(&self, context: &Context) -> bool {
        !self.attract.is_asleep && !context.settings.reduced_motion
    }
}
