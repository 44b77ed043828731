//! The wait while a replay is played through. A short one is never seen.

use super::{
    Outcome, Page, Purpose, Transition, challenge::InvitationPage, daily_share, game::GamePage,
    list_key, viewer::ViewerPage,
};
use crate::{
    Command, KeyEvent, Loader, Screen,
    context::Context,
    screen::{Button, Prompt},
};
use coilfire_locale::t;
use coilfire_replay::VerifyError;

fn cancel_button() -> [(&'static str, Command); 1] {
    [(t!("cancel"), Command::Back)]
}

pub struct LoadingPage {
    /// None once it has been handed on.
    pub loader: Option<Loader>,
    pub purpose: Purpose,
}

impl LoadingPage {
    fn open(&self, loader: Loader, context: &mut Context) -> Transition {
        match self.purpose {
            Purpose::Watch => Transition::Replace(Box::new(ViewerPage::new(loader.into()))),
            Purpose::Challenge => Transition::Replace(Box::new(InvitationPage::new(&loader))),
            Purpose::Continue | Purpose::Practise => {
                Transition::Switch(Box::new(GamePage::resume(loader, context)))
            }
            Purpose::Share => {
                daily_share::send(&loader, context);
                Transition::Pop
            }
        }
    }

    fn refuse(&self, loader: Loader, error: VerifyError, context: &mut Context) {
        if self.purpose == Purpose::Continue {
            let save = loader.session.log().clone();
            context.io.later(move |archive| archive.set_save_aside(&save, error));
        } else {
            context.announce(t!("viewer-this-replay-cannot-be", error));
        }
    }
}

impl Page for LoadingPage {
    fn title(&self) -> String {
        t!("viewer-loading").into()
    }

    fn screen(&self, _: &Context) -> Screen<'_> {
        let note = self.loader.as_ref().map_or(String::new(), |Loader { session, .. }| {
            let (tick, last) = (session.game().ticks(), session.log().inputs.ticks());
            t!("viewer-done-tick-of", percent = 100 * tick / last.max(1), tick, last)
        });
        let buttons = Button::row(&cancel_button(), Some(0));
        Screen::Prompt(Prompt {
            title: t!("viewer-loading-game").into(),
            note,
            field: None,
            buttons,
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut 0, 0, &cancel_button(), context)
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        Transition::pop_on_back(command)
    }

    fn poll(&mut self, context: &mut Context) -> Transition {
        let Some(mut loader) = self.loader.take() else { return Transition::Pop };
        match loader.advance(context.clock.budget()) {
            Ok(false) => self.loader = Some(loader),
            Ok(true) => return self.open(loader, context),
            Err(error) => {
                self.refuse(loader, error, context);
                return Transition::Pop;
            }
        }
        Transition::Stay
    }

    fn awaits_answer(&self) -> bool {
        self.purpose == Purpose::Challenge
    }

    fn is_animating(&self) -> bool {
        true
    }
}
