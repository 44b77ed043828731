//! What the buttons do.

use super::Shell;
use crate::{
    Command, Key, KeyEvent, Screen, Seating, Stroke,
    pages::{
        Next, Page, editor::Editor, help::HelpPage, levels::Levels, name::Name, scores::Scores,
        settings::SettingsPage,
    },
    play::{Phase, Play},
    sounds,
};
use coilfire_games::GAMES;
use std::time::Duration;

impl Shell {
    /// A pointer has pressed the button with this command.
    pub fn click(&mut self, command: Command, now: Duration) {
        self.advance(now);
        if self.attract.stir() || self.ignores_keys() || !self.screen().offers(command) {
            return;
        }
        match command {
            Command::PickGame(game) if GAMES[game].id == self.menu.entry().id => {
                self.menu.pick_game(game);
                self.run(self.menu.command());
            }
            _ => self.run(command),
        }
        self.keep_up();
    }

    /// A pointer that is still pressed has moved onto the place with this command.
    pub fn drag(&mut self, command: Command) {
        if self.screen().offers(command)
            && let Some(page) = self.pages.last_mut()
        {
            page.drag(command, &mut self.desk);
        }
    }

    pub fn release_pointer(&mut self) {
        self.pages.last_mut().into_iter().for_each(|page| page.release_pointer(&mut self.desk));
    }

    /// A wheel has turned by one notch.
    pub fn scroll(&mut self, down: bool) {
        if let Screen::List(list) = self.screen() {
            // Unlike a key, it stops at the ends.
            let focus = list.rows.iter().position(|row| row.button.focused);
            let moves = if down {
                focus.is_some_and(|row| row + 1 < list.rows.len())
            } else {
                focus != Some(0)
            };
            if moves {
                let key = KeyEvent::new(if down { Key::Down } else { Key::Up }, Stroke::Repeat);
                self.key(key, self.desk.clock.now());
            }
        } else if let Some(page) = self.pages.last_mut() {
            page.scroll(down);
        }
    }

    pub(super) fn ignores_keys(&self) -> bool {
        self.active_play().is_some_and(Play::ignores_keys)
    }

    pub(super) fn run(&mut self, command: Command) {
        use Command::*;
        let picks = matches!(
            command,
            PickGame(_)
                | PickMode(_)
                | Seat(_)
                | Turn(_)
                | Speed(_)
                | Seek(_)
                | Cell(_)
                | Brush(_)
                | Undo
                | Redo
        );
        self.desk.cues.push(if picks { &sounds::MOVE } else { &sounds::CHOOSE }.cue());
        match self.pages.last_mut().map(|page| page.run(command, &mut self.desk)) {
            None => self.run_without_page(command),
            Some(Next::Stay) => {}
            Some(Next::Close) => {
                self.pages.pop();
                self.pages.last_mut().into_iter().for_each(|page| page.uncovered(&mut self.desk));
            }
            Some(Next::Play(setup)) => self.play_level(*setup),
            Some(Next::Try(setup)) => self.try_level(*setup),
            Some(Next::Open(page)) => self.pages.push(page),
            Some(Next::Practise(replay)) => self.practise(*replay),
        }
    }

    fn run_without_page(&mut self, command: Command) {
        match command {
            Command::PickGame(game) => self.menu.pick_game(game),
            Command::PickMode(mode) => self.menu.pick_mode(mode),
            Command::Seat(seat) => self.menu.turn_seat(seat),
            Command::Play => self.play_choice(),
            Command::Levels => {
                self.show(Levels::new(self.menu.entry(), self.menu.mode(), &self.desk))
            }
            Command::Editor => {
                match Editor::unsaved(self.menu.entry().presentation.editing.blank, &mut self.desk)
                {
                    Ok(editor) => self.show(editor),
                    Err(fault) => self.desk.announce(fault),
                }
            }
            Command::Continue => self.continue_save(),
            Command::Start => self.play.iter_mut().for_each(Play::start),
            Command::Pause => self.pause(),
            Command::Resume => (self.paused, self.focus) = (false, 0),
            Command::Restart => self.restart(),
            Command::Watch => {
                if let Some(Err(error)) =
                    self.play.as_mut().map(Play::recording).map(|replay| self.watch(replay))
                {
                    self.desk.announce(format!("This game cannot be shown: {error}"));
                }
            }
            Command::Scores => self.show(Scores::new(self.menu.mode(), &self.desk)),
            Command::Settings => self.show(SettingsPage::default()),
            Command::Name => self.show(Name::new(&self.desk.settings)),
            Command::Help => {
                let (entry, mode, people) = match &self.play {
                    Some(play) => (play.entry, play.mode, play.people()),
                    None => {
                        (self.menu.entry(), self.menu.mode(), Seating::people(self.menu.seating()))
                    }
                };
                self.show(HelpPage { entry, mode, people, page: 0 });
            }
            Command::Menu => self.leave_board(),
            Command::Quit => self.done = !self.desk.platform.endless,
            _ => {}
        }
    }

    fn show(&mut self, page: impl Page + 'static) {
        self.pages.push(Box::new(page));
    }

    pub(super) fn pause(&mut self) {
        self.play.iter_mut().for_each(Play::release_keys);
        (self.paused, self.focus) = (true, 0);
        self.save_game();
    }

    /// The buttons of the dialog over the board, if there is one.
    pub(super) fn dialog(&self) -> &'static [(&'static str, Command)] {
        const RESULT: [(&str, Command); 4] = [
            ("Play again", Command::Restart),
            ("Menu", Command::Menu),
            ("Watch", Command::Watch),
            ("Name", Command::Name),
        ];
        match &self.play {
            Some(_) if self.is_trying_level() && self.paused => &[
                ("Resume", Command::Resume),
                ("Restart", Command::Restart),
                ("Editor", Command::Menu),
            ],
            Some(play) if self.is_trying_level() && play.phase == Phase::Ended => {
                &[("Play again", Command::Restart), ("Editor", Command::Menu)]
            }
            Some(_) if self.paused => &[
                ("Resume", Command::Resume),
                ("Restart", Command::Restart),
                ("Settings", Command::Settings),
                ("Help", Command::Help),
                ("Menu", Command::Menu),
            ],
            Some(play) if play.phase == Phase::Ended && self.ledger.place.is_some() => &RESULT,
            Some(play) if play.phase == Phase::Ended => &RESULT[..3],
            _ => &[],
        }
    }
}
