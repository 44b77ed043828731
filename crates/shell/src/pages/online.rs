//! The ways into a room: hosting one, or joining one.

use super::{
    BACK, Outcome, Page, Transition, list_key,
    name::{NamePage, TextField},
    room::{RoomPage, choice::menu_setup},
};
use crate::{
    Command, Hosting, KeyEvent, Network, Reach, Screen,
    context::Context,
    screen::{Button, Hint, List, Prompt, Row},
};
use coilfire_net::{Invitation, Link, RoomCode, protocol::Role};
use coilfire_session::Player;
use std::{error::Error, rc::Rc};

const MAX_LINK_LENGTH: usize = 240;
pub const NEEDS_SERVER: &str = "Online play needs Coilfire's own server, and this page comes from a \
    plain web host. Run \"coilfire serve\", or host from the program's menu, and open the address \
    that it gives.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Host(Reach),
    HostAtOrigin,
    HostOnServer,
    Join,
    Name,
}

impl Way {
    fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Host(Reach::LocalNetwork) => {
                ("Host on this network", "Friends on your Wi-Fi join by a link or a QR code.")
            }
            Self::Host(Reach::ThisComputer) => {
                ("Host on this computer", "Only windows and browsers on this computer can join.")
            }
            Self::HostAtOrigin => ("Host a room", "Friends join by a link or a QR code."),
            Self::HostOnServer => {
                ("Host on a server", "Over the internet, on a server that you can all reach.")
            }
            Self::Join => ("Join a room", "With the link that its host has sent."),
            Self::Name => ("Name", "The others see this name."),
        }
    }
}

pub struct OnlinePage {
    network: Rc<dyn Network>,
    ways: &'static [Way],
    focus: usize,
    /// The address or the link that the focused way has asked for.
    field: Option<TextField>,
    /// What was last typed for each way.
    answers: Vec<String>,
}

impl OnlinePage {
    pub fn new(network: Rc<dyn Network>) -> Self {
        use {Reach::*, Way::*};
        let ways: &[Way] = match network.hosting() {
            // Joining is first, so that a double Enter opens no port.
            Hosting::Anywhere => {
                &[Join, Host(LocalNetwork), Host(ThisComputer), HostOnServer, Name]
            }
            Hosting::Origin(_) => &[HostAtOrigin, Join, Name],
            Hosting::Nowhere => &[],
        };
        Self { network, ways, focus: 0, field: None, answers: vec![String::new(); ways.len()] }
    }

    fn origin(&self) -> Option<String> {
        let Hosting::Origin(address) = self.network.hosting() else { return None };
        Some(address)
    }

    fn host(&self, address: &str, context: &mut Context) -> Outcome {
        let link = Link::new(address, RoomCode::from_random(self.network.random()));
        let setup = Some((menu_setup(context), false));
        enter(Invitation { setup, ..invitation(link.map_err(sentence)?, context) }, context)
    }

    fn join(&self, typed: &str, context: &mut Context) -> Outcome {
        let link = match self.origin() {
            // A page cannot reach another server, and this one may go by several names.
            Some(origin) => {
                let code = typed.rsplit("#room=").next().unwrap_or_default();
                code.parse().and_then(|code| Link::new(&origin, code))
            }
            None => typed.parse(),
        };
        enter(invitation(link.map_err(sentence)?, context), context)
    }
}

fn sentence(error: impl Error) -> String {
    crate::text::capitalised(&error.to_string())
}

/// To play in a room, or else to watch.
pub fn invitation(link: Link, context: &Context) -> Invitation {
    let name = context.settings.name.clone();
    Invitation { link, name, role: Role::PlayOrWatch, player: Player::Person, setup: None }
}

fn enter(invitation: Invitation, context: &mut Context) -> Outcome {
    Transition::push(RoomPage::new(invitation, context)?)
}

impl Page for OnlinePage {
    fn title(&self) -> String {
        "Online".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        if self.ways.is_empty() {
            let (title, note) = ("Online".into(), NEEDS_SERVER.into());
            let buttons = Button::row(&BACK, Some(0));
            return Screen::Prompt(Prompt { title, note, field: None, buttons });
        }
        if let Some(field) = &self.field {
            return match self.ways[self.focus] {
                Way::HostOnServer => {
                    field.ask("The server's address", "Such as https://example.org")
                }
                _ if self.origin().is_some() => {
                    field.ask("Join a room", "Type its code, or paste its link.")
                }
                _ => field.ask("Join a room", "Type or paste its link."),
            };
        }
        let rows = self.ways.iter().enumerate().map(|(index, &way)| {
            let values = (way == Way::Name).then(|| context.settings.name.clone());
            Row::new(index, self.focus, way.label_and_about().0, values.into_iter().collect())
        });
        let note = self.ways.get(self.focus).map_or("", |way| way.label_and_about().1);
        let list = List::of_values("Online", rows.collect(), self.focus, note);
        Screen::List(List { hints: vec![Hint::new(["Enter"], "choose")], ..list })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match &mut self.field {
            Some(field) => field.key(event),
            None => list_key(event, &mut self.focus, self.ways.len(), &BACK, context),
        }
    }

    fn text(&mut self, letter: char) {
        if let Some(field) = &mut self.field {
            field.type_letter(letter);
        }
    }

    fn takes_letters(&self) -> bool {
        self.field.is_some()
    }

    fn shortcut(&mut self, letter: char, _: &mut Context) -> Option<Command> {
        (letter == 'v' && self.field.is_some() && self.origin().is_none()).then_some(Command::Paste)
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match (command, &mut self.field) {
            (Command::Paste, Some(field)) => {
                field.paste(context)?;
            }
            (Command::Accept, Some(field)) => {
                let typed = field.text().unwrap_or_default();
                let next = match self.ways[self.focus] {
                    Way::Join => self.join(&typed, context)?,
                    _ => self.host(&typed, context)?,
                };
                self.answers[self.focus] = typed;
                self.field = None;
                return Ok(next);
            }
            (Command::Back, Some(_)) => self.field = None,
            (Command::Row(row), None) => {
                self.focus = row;
                match self.ways[row] {
                    Way::Host(reach) => return self.host(&self.network.serve(reach)?, context),
                    Way::HostAtOrigin => {
                        return self.host(&self.origin().unwrap_or_default(), context);
                    }
                    Way::Name => return Transition::push(NamePage::new(&context.settings)),
                    Way::HostOnServer | Way::Join => {
                        self.field = Some(TextField::new(&self.answers[row], MAX_LINK_LENGTH));
                    }
                }
            }
            _ => return Transition::pop_on_back(command),
        }
        Ok(Transition::Stay)
    }
}
