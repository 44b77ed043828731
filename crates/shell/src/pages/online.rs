//! The ways into a room: hosting one, or joining one.

use super::{
    Outcome, Page, Transition, back_button, list_key,
    name::{NamePage, TextField},
    room::{RoomPage, choice::menu_setup},
};
use crate::{
    Command, Hosting, KeyEvent, Network, Reach, Screen,
    context::Context,
    screen::{Button, Hint, List, Prompt, Row},
};
use coilfire_locale::t;
use coilfire_net::{Invitation, Link, RoomCode, protocol::Role};
use coilfire_session::Player;
use std::{error::Error, rc::Rc};

const MAX_LINK_LENGTH: usize = 240;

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
                (t!("online-host-on-this-network"), t!("online-friends-on-your-wi"))
            }
            Self::Host(Reach::ThisComputer) => {
                (t!("online-host-on-this-computer"), t!("online-only-windows-and-browsers"))
            }
            Self::HostAtOrigin => (t!("online-host-room"), t!("online-friends-join-by-link")),
            Self::HostOnServer => {
                (t!("online-host-on-server"), t!("online-over-internet-on-server"))
            }
            Self::Join => (t!("online-join-room"), t!("online-with-link-that-its")),
            Self::Name => (t!("name"), t!("online-others-see-this-name")),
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
        t!("online").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        if self.ways.is_empty() {
            let (title, note) =
                (t!("online").into(), t!("online-online-play-needs-coilfire").into());
            let buttons = Button::row(&back_button(), Some(0));
            return Screen::Prompt(Prompt { title, note, field: None, buttons });
        }
        if let Some(field) = &self.field {
            return match self.ways[self.focus] {
                Way::HostOnServer => {
                    field.ask(t!("online-server-address"), t!("online-such-as-https-example"))
                }
                _ if self.origin().is_some() => {
                    field.ask(t!("online-join-room"), t!("online-type-its-code-or"))
                }
                _ => field.ask(t!("online-join-room"), t!("online-type-or-paste-its")),
            };
        }
        let rows = self.ways.iter().enumerate().map(|(index, &way)| {
            let values = (way == Way::Name).then(|| context.settings.name.clone());
            Row::new(index, self.focus, way.label_and_about().0, values.into_iter().collect())
        });
        let note = self.ways.get(self.focus).map_or("", |way| way.label_and_about().1);
        let list = List::of_values(t!("online"), rows.collect(), self.focus, note);
        Screen::List(List { hints: vec![Hint::new(["Enter"], t!("hint-choose"))], ..list })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        match &mut self.field {
            Some(field) => field.key(event),
            None => list_key(event, &mut self.focus, self.ways.len(), &back_button(), context),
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
