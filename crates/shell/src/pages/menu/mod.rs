//! The start menu: a row each of groups, games, modes, seats, buttons and other pages.

mod attract;
mod overview;
mod screen;

use super::{
    Outcome, Page, Transition, arrow_step,
    calendar::CalendarPage,
    challenge::OpenPage,
    cycled, daily_share,
    editor::{EditorPage, questions},
    game::GamePage,
    help::HelpPage,
    levels::LevelsPage,
    online::OnlinePage,
    scores::ScoresPage,
    settings::SettingsPage,
    trophies::TrophiesPage,
};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    context::Context,
    selection::{Choice, Group},
    sounds,
};
use attract::Attract;
use coilfire_locale::t;
use coilfire_replay::Replay;
use overview::Overview;
use std::time::Duration;

fn all_buttons() -> [(&'static str, Command); 9] {
    [
        (t!("menu-continue"), Command::Continue),
        (t!("play"), Command::Play),
        (t!("calendar"), Command::Calendar),
        (t!("share"), Command::Share),
        (t!("levels"), Command::Levels),
        (t!("editor"), Command::Editor),
        (t!("menu-marathon"), Command::Marathon),
        (t!("online"), Command::Online),
        (t!("challenge"), Command::Challenge),
    ]
}

fn all_links() -> [(&'static str, Command); 5] {
    [
        (t!("scores"), Command::Scores),
        (t!("trophies"), Command::Trophies),
        (t!("settings"), Command::Settings),
        (t!("help"), Command::Help),
        (t!("menu-quit"), Command::Quit),
    ]
}

const REFRESH_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Row {
    Groups,
    #[default]
    Games,
    Modes,
    Seats,
    Buttons,
    Links,
}

#[derive(Default)]
pub struct MenuPage {
    row: Row,
    /// The focused seat or button.
    column: usize,
    attract: Attract,
    overview: Overview,
    next_refresh: Duration,
}

impl MenuPage {
    pub fn new(context: &mut Context) -> Self {
        let mut page = Self::default();
        page.refresh(context);
        page
    }

    /// Looks at the date, and at the files, which another copy of the game may have changed.
    fn refresh(&mut self, context: &mut Context) {
        context.selection.turn_to(context.today());
        self.overview = Overview::read(context);
        self.next_refresh = context.clock.now() + REFRESH_INTERVAL;
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let mut rows =
            vec![Row::Groups, Row::Games, Row::Modes, Row::Seats, Row::Buttons, Row::Links];
        // A game has one daily mode.
        rows.retain(|&row| row != Row::Modes || context.selection.current().group != Group::Today);
        rows
    }

    fn buttons(&self, row: Row, context: &Context) -> Vec<(&'static str, Command)> {
        let &Choice { group, game, mode, .. } = context.selection.current();
        let has_seats = *mode.seats.end() > 1 && group != Group::Campaign;
        let has_levels = game.presentation.editing.is_some() && !has_seats;
        let is_offered = |&&(_, command): &&(_, _)| match command {
            Command::Continue => self.overview.save_of(mode).is_some(),
            Command::Calendar => group == Group::Today,
            Command::Share => self.overview.can_share(),
            Command::Levels => has_levels && matches!(group, Group::Alone | Group::Campaign),
            Command::Editor => has_levels && group == Group::Alone,
            Command::Marathon => group == Group::Campaign,
            Command::Online => has_seats && context.network.is_some(),
            // A browser opens links by itself.
            Command::Challenge => group == Group::Together && !context.platform.endless,
            Command::Quit => !context.platform.endless,
            _ => true,
        };
        let all: &[_] = if row == Row::Links { &all_links() } else { &all_buttons() };
        let mut buttons: Vec<_> = all.iter().filter(is_offered).copied().collect();
        // Enter plays the daily board that is on show, and not another day's save.
        let is_of_today = |save: &Replay| save.setup.seed == context.today().seed();
        if row != Row::Links
            && group == Group::Today
            && self.overview.save_of(mode).is_some_and(|save| !is_of_today(save))
        {
            buttons.swap(0, 1);
        }
        buttons
    }

    /// What Enter does. Above the seats it plays or continues, so one press reaches a board.
    fn command(&self, context: &Context) -> Command {
        let buttons = self.buttons(self.row, context);
        match self.row {
            Row::Groups | Row::Games | Row::Modes => buttons[0].1,
            Row::Seats => Command::Seat(self.column),
            Row::Buttons | Row::Links => buttons[self.column.min(buttons.len() - 1)].1,
        }
    }

    /// Returns the command, where a step along the row picks something.
    fn step_along(&mut self, step: isize, context: &Context) -> Option<Command> {
        let (selection, choice) = (&context.selection, context.selection.current());
        let next = |are_chosen: Vec<bool>| {
            Some(cycled(are_chosen.iter().position(|&it| it)?, step, are_chosen.len()))
        };
        let columns = match self.row {
            Row::Groups => {
                return next(Group::ALL.map(|it| it == choice.group).into())
                    .map(Command::PickGroup);
            }
            Row::Games => {
                let games = selection.in_group().map(|(index, _)| index == selection.index);
                return next(games.collect()).map(Command::PickGame);
            }
            Row::Modes => {
                let modes = choice.group.modes(choice.game).map(|mode| mode.id == choice.mode.id);
                return next(modes.collect()).map(Command::PickMode);
            }
            Row::Seats => choice.seats_on_show(),
            Row::Buttons | Row::Links => self.buttons(self.row, context).len(),
        };
        self.column = cycled(self.column, step, columns);
        None
    }

    /// Carries out a command that changes what is chosen.
    fn pick(&mut self, command: Command, context: &mut Context) {
        let selection = &mut context.selection;
        let &Choice { group, game, mode, .. } = selection.current();
        match command {
            Command::PickGroup(index) => {
                self.row = Row::Groups;
                selection.select_group(Group::ALL[index]);
            }
            Command::PickGame(place) => {
                self.row = Row::Games;
                let index = selection.in_group().nth(place).map(|(index, _)| index);
                selection.index = index.unwrap_or(selection.index);
            }
            Command::PickMode(index) => {
                self.row = Row::Modes;
                selection.select(group.modes(game).nth(index).unwrap_or(mode));
            }
            Command::Seat(seat) => {
                self.row = Row::Seats;
                self.column = seat;
                let pad = selection.pad_in(seat);
                selection.cycle_seat(seat);
                // A lone pad goes with whichever seat a person has.
                if let Some(person) = pad.filter(|_| selection.has_party()) {
                    context.gamepads.remove_seat(person);
                    selection.set_pads(context.gamepads.seated.len());
                }
                return;
            }
            _ => return,
        }
        self.refresh(context);
    }
}

impl Page for MenuPage {
    fn title(&self) -> String {
        String::new()
    }

    fn screen<'a>(&'a self, context: &'a Context) -> Screen<'a> {
        match &self.attract.demo {
            Some(demo) => screen::of_demo(demo, context),
            None => Screen::Menu(self.menu(context)),
        }
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match (event.command_key(), arrow_step(event.meaning)) {
            (Key::Left | Key::Right, Some(step)) => {
                if let Some(command) = self.step_along(step, context) {
                    return Some(command);
                }
            }
            (_, Some(step)) => {
                let rows = self.rows(context);
                let row = rows.iter().position(|&row| row == self.row).unwrap_or(0);
                self.row = rows[cycled(row, step, rows.len())];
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
        let selection = &context.selection;
        let place = selection.in_group().position(|(index, _)| index == selection.index);
        if Some(command) != place.map(Command::PickGame) {
            return Some(command);
        }
        self.row = Row::Games;
        Some(self.command(context))
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.pick(command, context);
        let &Choice { game, mode, ref players, .. } = context.selection.current();
        let table = context.settings.table(game, mode).for_seed(context.today().seed());
        match command {
            Command::Play if mode.campaign.is_some() => {
                let setup = mode.time_trial(context.io.flush().next_level(mode));
                Transition::switch(GamePage::for_level(setup, false, context)?)
            }
            Command::Play | Command::Marathon => {
                Transition::switch(GamePage::for_level(mode.setup(), false, context)?)
            }
            Command::Continue => {
                self.refresh(context);
                Transition::continue_save(mode, context)
            }
            Command::Calendar => Transition::push(CalendarPage::new(table, context)),
            Command::Share => daily_share::begin(mode, context.today(), context),
            Command::Online => match context.network.clone() {
                Some(network) => Transition::push(OnlinePage::new(network)),
                None => Ok(Transition::Stay),
            },
            Command::Challenge => Transition::push(OpenPage::new()),
            Command::Levels => Transition::push(LevelsPage::new(game, mode, context)),
            Command::Editor | Command::Edit | Command::Reset => {
                self.refresh(context);
                match (command, self.overview.unsaved_level(game)) {
                    (Command::Editor, Some(_)) => Transition::push(questions::unsaved_level()),
                    (Command::Edit, Some(draft)) => {
                        Transition::push(EditorPage::resume(draft, game, context)?)
                    }
                    _ => Transition::push(EditorPage::blank(game, context)?),
                }
            }
            Command::Scores => Transition::push(ScoresPage::new(table, context)),
            Command::Trophies => Transition::push(TrophiesPage::new(context)),
            Command::Settings => Transition::push(SettingsPage::new(context)),
            Command::Help => {
                Transition::push(HelpPage::of_mode(game, mode, players, context.catalogue))
            }
            Command::Quit => Ok(Transition::Quit),
            _ => Ok(Transition::Stay),
        }
    }

    fn seats_on_offer(&self, context: &Context) -> usize {
        *context.selection.current().mode.seats.end()
    }

    fn focus_lost(&mut self, _: &mut Context) {
        self.attract.sleep();
    }

    fn wake(&mut self) -> bool {
        std::mem::take(&mut self.attract).demo.is_some()
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.wake();
        context.load_trophies();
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
