//! The start menu: a row each of games, modes, seats and buttons.

use super::{
    Outcome, Page, Transition, arrow_step,
    attract::Attract,
    cycled,
    editor::{EditorPage, questions},
    game::GamePage,
    help::HelpPage,
    levels::LevelsPage,
    online::OnlinePage,
    scores::ScoresPage,
    settings::SettingsPage,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    demo::Demo,
    input::Role,
    screen::{Board, Button, Card, Hint, MARK, Menu, Overlay},
    selection::{Choice, Selection, people, player_label},
    sounds,
    store::DraftFile,
};
use coilfire_games::{Entry, Mode};
use coilfire_scene::{BoardView, FrameParams};
use std::time::Duration;

const BUTTONS: [(&str, Command); 9] = [
    ("Continue", Command::Continue),
    ("Play", Command::Play),
    ("Online", Command::Online),
    ("Levels", Command::Levels),
    ("Editor", Command::Editor),
    ("Scores", Command::Scores),
    ("Settings", Command::Settings),
    ("Help", Command::Help),
    ("Quit", Command::Quit),
];
const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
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
    /// The modes that have a game in progress.
    saves: Vec<&'static Mode>,
    drafts: Vec<DraftFile>,
    next_refresh: Duration,
}

/// Points the way to something unfinished.
fn marked(label: &str, is_marked: bool) -> String {
    if is_marked { format!("{label} {MARK}") } else { label.into() }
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

fn frame<'a>(demo: &'a Demo, context: &Context) -> (BoardView<'a>, FrameParams) {
    (demo.play.board(), context.frame_params(demo.play.session.entry, demo.since_tick()))
}

impl MenuPage {
    pub fn new(context: &Context) -> Self {
        let mut page = Self::default();
        page.refresh(context);
        page
    }

    /// Looks at the files, which another copy of the game may have changed.
    fn refresh(&mut self, context: &Context) {
        let archive = context.io.flush();
        let modes = context.catalogue.games().iter().flat_map(|game| game.modes);
        self.saves = modes.filter(|mode| archive.save_header(mode).is_some()).collect();
        self.drafts = archive.drafts();
        self.next_refresh = context.clock.now() + REFRESH_INTERVAL;
    }

    fn has_save(&self, mode: &Mode) -> bool {
        self.saves.iter().any(|own| (own.game, own.id) == (mode.game, mode.id))
    }

    fn has_drafts(&self, game: &Entry) -> bool {
        self.drafts.iter().any(|draft| draft.is_for(game.id))
    }

    /// The latest draft of a level that has no file.
    fn unsaved_level(&self, game: &Entry) -> Option<&DraftFile> {
        self.drafts.iter().find(|draft| draft.is_for(game.id) && draft.origin.is_none())
    }

    fn buttons(&self, context: &Context) -> Vec<(&'static str, Command)> {
        let choice = context.selection.current();
        let is_offered = |&(_, command): &(_, _)| match command {
            Command::Continue => self.has_save(choice.mode),
            Command::Levels | Command::Editor => choice.game.presentation.editing.is_some(),
            Command::Online => context.network.is_some(),
            Command::Quit => !context.platform.endless,
            _ => true,
        };
        BUTTONS.into_iter().filter(is_offered).collect()
    }

    /// What Enter does. On a game or a mode it plays or continues, so one press reaches a board.
    fn command(&self, context: &Context) -> Command {
        let buttons = self.buttons(context);
        match self.row {
            Row::Games | Row::Modes => buttons[0].1,
            Row::Seats => Command::Seat(self.column),
            Row::Buttons => buttons[self.column.min(buttons.len() - 1)].1,
        }
    }

    /// Returns the command, where a step along the row picks something.
    fn step_along(&mut self, step: isize, context: &Context) -> Option<Command> {
        let Selection { index: game, choices, .. } = &context.selection;
        let Choice { game: Entry { modes, .. }, mode, .. } = choices[*game];
        let mode = modes.iter().position(|own| own.id == mode.id)?;
        let columns = match self.row {
            Row::Games => return Some(Command::PickGame(cycled(*game, step, choices.len()))),
            Row::Modes => return Some(Command::PickMode(cycled(mode, step, modes.len()))),
            Row::Seats => choices[*game].seats_on_show(),
            Row::Buttons => self.buttons(context).len(),
        };
        self.column = cycled(self.column, step, columns);
        None
    }

    fn menu<'a>(&self, context: &'a Context) -> Menu<'a> {
        let (selection, choice) = (&context.selection, context.selection.current());
        let focused = self.command(context);
        let button = |row, chosen: bool, label: &str, command| {
            Button { chosen, ..Button::new(label, command) }.focused_if(chosen && self.row == row)
        };
        let games =
            selection.choices.iter().enumerate().map(|(index, own @ Choice { game, .. })| {
                let has_save = self.saves.iter().any(|mode| mode.game == game.id);
                let label = marked(game.title, has_save || self.has_drafts(game));
                let button =
                    button(Row::Games, index == selection.index, &label, Command::PickGame(index));
                let preview = own.preview(context.catalogue).map(|demo| frame(demo, context));
                Card { button, tagline: game.presentation.tagline, preview }
            });
        let modes = choice.game.modes.iter().enumerate().map(|(index, mode)| {
            button(
                Row::Modes,
                mode.id == choice.mode.id,
                &marked(mode.title, self.has_save(mode)),
                Command::PickMode(index),
            )
        });
        let seats = (0..choice.seats_on_show()).map(|seat| {
            let command = Command::Seat(seat);
            Button::new(seat_label(seat, context), command).focused_if(command == focused)
        });
        let has_drafts = self.has_drafts(choice.game);
        let action = |(label, command)| {
            let label = marked(label, command == Command::Levels && has_drafts);
            button(Row::Buttons, command == focused, &label, command)
        };
        let enter = if self.row == Row::Seats { "person or computer" } else { "go" };
        let sound = if context.is_muted() { "sound is off" } else { "sound is on" };
        let mut hints = vec![
            Hint::new(["Arrows"], "choose"),
            Hint::new(["Enter"], enter),
            Hint::new(context.settings.keymap.keys(Role::Mute), sound),
        ];
        if !self.saves.is_empty() || !self.drafts.is_empty() {
            hints.push(Hint::new([MARK], "unfinished"));
        }
        hints.extend(context.platform.full_screen_hint());
        Menu {
            games: games.collect(),
            modes: modes.collect(),
            about_mode: choice.mode.about,
            seats: seats.collect(),
            buttons: self.buttons(context).into_iter().map(action).collect(),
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
        let title = demo.play.session.entry.title;
        let prompt = if context.platform.touch { "Touch to play" } else { "Press any key" }.into();
        let overlay = Some(Overlay::Demo { headline: format!("Demo: {title}"), prompt });
        let (view, params) = frame(demo, context);
        Screen::Board(Board { title, view, params, overlay, has_stick: false, badge: None })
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
                let level = context.io.flush().next_level(mode);
                let setup = mode.with_first_level(mode.setup(), level);
                return Transition::switch(GamePage::for_level(setup, false, context)?);
            }
            Command::Continue => {
                self.refresh(context);
                return Transition::continue_save(mode, context);
            }
            Command::Online => {
                if let Some(network) = context.network.clone() {
                    return Transition::push(OnlinePage::new(network));
                }
            }
            Command::Levels => return Transition::push(LevelsPage::new(game, mode, context)),
            Command::Editor | Command::Edit | Command::Reset => {
                self.refresh(context);
                return match (command, self.unsaved_level(game)) {
                    (Command::Editor, Some(_)) => Transition::push(questions::unsaved_level()),
                    (Command::Edit, Some(draft)) => {
                        Transition::push(EditorPage::resume(draft, game, context)?)
                    }
                    _ => Transition::push(EditorPage::blank(game, context)?),
                };
            }
            Command::Scores => return Transition::push(ScoresPage::new(game, mode, context)),
            Command::Settings => return Transition::push(SettingsPage::new(context.catalogue)),
            Command::Help => {
                return Transition::push(HelpPage::of_mode(game, mode, players, context.catalogue));
            }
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

    fn uncovered(&mut self, context: &mut Context) {
        self.wake();
        self.refresh(context);
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        if context.clock.now() >= self.next_refresh && !context.io.is_busy() && !self.is_animating()
        {
            self.refresh(context);
        }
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
