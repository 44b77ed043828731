//! Challenges: sending a result to be beaten, and taking one up.

use super::{
    Outcome, Page, Purpose, Shared, Transition, cycled,
    game::GamePage,
    list_key,
    name::{AddressPage, NamePage, TextField},
};
use crate::{
    Command, KeyEvent, Loader, Screen,
    context::Context,
    link,
    run_result::{RunResult, clean_name},
    screen::{Button, Prompt},
    store::Table,
    text,
};
use coilfire_locale::t;
use coilfire_replay::Replay;
use coilfire_session::{Player, Session};
use std::cmp::Ordering;

/// Such as `Snake: Mazes, level 3`.
fn board_title(session: &Session) -> String {
    let (game, mode, setup) = (session.entry, session.mode, &session.log().setup);
    let title = Table { game, mode, choice: None, day: None }.for_seed(setup.seed).title();
    mode.time_trial_level(setup).map_or(title.clone(), |level| t!("challenge-level", title, level))
}

/// Such as `Beat ZOE's 490`, or for an answer, `MAX's 520 beats ZOE's 490`.
fn headline(game: &Replay, result: RunResult) -> String {
    let own = t!("challenge-result", name = clean_name(&game.about.name), result);
    let Some(rival) = &game.about.rival else { return t!("challenge-beat", own) };
    let theirs = RunResult::of_rival(rival);
    let other = t!("challenge-result", name = clean_name(&rival.name), result = theirs);
    match result.against(theirs) {
        Ordering::Greater => t!("challenge-beats", own, other),
        Ordering::Equal => t!("challenge-ties-with", own, other),
        Ordering::Less => t!("challenge-beats-label", other, own),
    }
}

pub struct SendPage {
    game: Replay,
    result: RunResult,
    board: String,
    /// It was just played, so it goes by the name in Settings.
    is_own: bool,
    focus: usize,
}

impl SendPage {
    pub fn new(game: Replay, session: &Session, result: RunResult, is_own: bool) -> Self {
        let mut game = game.shortened(session.mode);
        game.about.challenge = true;
        Self { game, result, board: board_title(session), is_own, focus: 0 }
    }

    fn link(&self, context: &Context) -> Result<String, &'static str> {
        let address = context.page_address().ok_or(t!("challenge-for-link-set-address"))?;
        let fragment = link::fragment(&Shared::Replay(self.game.clone().into()), context.catalogue);
        Ok(format!("{address}#{}", fragment.map_err(|_| t!("challenge-it-is-too-long"))?))
    }

    fn buttons(&self, context: &Context) -> Vec<(&'static str, Command)> {
        let has_address = context.page_address().is_some();
        let copy = if context.platform.touch { t!("challenge-send-link") } else { t!("copy-link") };
        let buttons = [
            (self.link(context).is_ok(), copy, Command::Copy),
            (true, t!("challenge-save-file"), Command::SaveFile),
            (!has_address, t!("challenge-address"), Command::Settings),
            (self.is_own, t!("name"), Command::Name),
            (true, t!("back"), Command::Back),
        ];
        buttons.into_iter().filter(|it| it.0).map(|(_, label, command)| (label, command)).collect()
    }
}

impl Page for SendPage {
    fn title(&self) -> String {
        t!("challenge").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let note = t!("challenge-your-friend-plays-same", board = self.board);
        Screen::Prompt(Prompt {
            title: headline(&self.game, self.result),
            note: self.link(context).map_or_else(|why| format!("{note} {why}"), |_| note.clone()),
            field: None,
            buttons: Button::row(&self.buttons(context), Some(self.focus)),
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        let buttons = self.buttons(context);
        list_key(event, &mut self.focus, 0, &buttons, context)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        let headline = headline(&self.game, self.result);
        match command {
            Command::Turn(step) => {
                self.focus = cycled(self.focus, step, self.buttons(context).len())
            }
            Command::Copy => {
                let text = format!(
                    "{}\n{}",
                    t!("challenge-in", headline, board = self.board),
                    self.link(context)?
                );
                context.share_text(t!("link"), &text);
            }
            Command::SaveFile => {
                let Replay { setup, about, .. } = &self.game;
                let words = format!("{} {} {} {}", about.name, self.result, setup.game, setup.mode);
                let name = format!("{}-{:04x}.replay", text::file_stem(&words), about.tag);
                context.announce(context.sharing.send_file(&name, &self.game.to_bytes()?));
            }
            Command::Settings => return Transition::push(AddressPage::new(&context.settings)),
            Command::Name => return Transition::push(NamePage::new(&context.settings)),
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn uncovered(&mut self, context: &mut Context) {
        if self.is_own {
            self.game.about.name.clone_from(&context.settings.name);
        }
        self.focus = 0;
    }
}

fn answers() -> [(&'static str, Command); 3] {
    [
        (t!("play"), Command::Play),
        (t!("watch"), Command::Watch),
        (t!("challenge-not-now"), Command::Back),
    ]
}

/// A challenge that has come, and has been found to be as recorded.
pub struct InvitationPage {
    game: Replay,
    result: RunResult,
    players: Vec<Player>,
    board: String,
    focus: usize,
}

impl InvitationPage {
    pub fn new(loader: &Loader) -> Self {
        let session = &loader.session;
        let mut players = session.players().to_vec();
        if !players.iter().any(Player::is_person) {
            players[0] = Player::Person;
        }
        let game = session.log().clone().spelled_out(session.mode);
        Self { game, result: loader.result(), players, board: board_title(session), focus: 0 }
    }
}

impl Page for InvitationPage {
    fn title(&self) -> String {
        t!("challenge").into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let name = clean_name(&self.game.about.name);
        let note = match self.players.len() {
            1 => t!("challenge-against-ghost", board = self.board, name),
            _ => t!("challenge-against-score", board = self.board, name),
        };
        Screen::Prompt(Prompt {
            title: headline(&self.game, self.result),
            note,
            field: None,
            buttons: Button::row(&answers(), Some(self.focus)),
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut self.focus, 0, &answers(), context)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Turn(step) => self.focus = cycled(self.focus, step, answers().len()),
            Command::Watch => {
                return Ok(Transition::Load(self.game.clone().into(), Purpose::Watch));
            }
            Command::Play => {
                let page =
                    GamePage::for_challenge(&self.game, self.result, &self.players, context)?;
                return Transition::switch(page);
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn awaits_answer(&self) -> bool {
        true
    }
}

/// Asks for a link, where no browser is there to open it.
pub struct OpenPage(TextField);

impl OpenPage {
    pub fn new() -> Self {
        // With room for the words that come with a link.
        Self(TextField::new("", link::MAX_LENGTH + 1000))
    }
}

impl Page for OpenPage {
    fn title(&self) -> String {
        t!("challenge").into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let note = t!("challenge-paste-its-link-here");
        let buttons = [
            (t!("open"), Command::Accept),
            (t!("paste"), Command::Paste),
            (t!("cancel"), Command::Back),
        ];
        self.0.ask_with(t!("challenge-answer-challenge"), note, &buttons)
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        self.0.key(event)
    }

    fn text(&mut self, letter: char) {
        self.0.type_letter(letter);
    }

    fn shortcut(&mut self, letter: char, _: &mut Context) -> Option<Command> {
        (letter == 'v').then_some(Command::Paste)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        if command == Command::Paste || command == Command::Accept && self.0.text().is_none() {
            self.0.paste(context)?;
        }
        if command == Command::Back {
            return Ok(Transition::Pop);
        }
        let typed = std::mem::replace(self, Self::new()).0.text();
        Ok(Transition::OpenLink(typed.unwrap_or_default()))
    }

    fn takes_letters(&self) -> bool {
        true
    }
}
