//! The end of a campaign.

use super::{Outcome, Page, Transition, list_key};
use crate::{
    Command, KeyEvent, Screen,
    context::Context,
    play::{self, END_ANIMATION},
    screen::{Button, Ending},
    sounds,
    store::Progress,
};
use coilfire_games::{Campaign, Medal, Mode};
use coilfire_locale::{t, translate};
use coilfire_scene::clock;
use std::time::Duration;

fn all_buttons() -> [(&'static str, Command); 1] {
    [(t!("menu"), Command::Back)]
}

/// How many times the confetti falls.
const SHOWERS: u32 = 3;

pub struct EndingPage {
    mode: &'static Mode,
    campaign: &'static Campaign,
    progress: Progress,
    age: Duration,
}

impl EndingPage {
    pub fn new(mode: &'static Mode, campaign: &'static Campaign, context: &mut Context) -> Self {
        context.cues.push(sounds::FANFARE.cue());
        Self { mode, campaign, progress: context.io.flush().progress(mode), age: Duration::ZERO }
    }
}

impl Page for EndingPage {
    fn title(&self) -> String {
        t!("ending-end").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let (levels, counts) = (self.mode.levels.len(), self.progress.medals(self.mode));
        let bests: Vec<_> =
            (1..=levels as u32).filter_map(|level| self.progress.best(level)).collect();
        let total = clock(bests.iter().map(|best| best.time).sum());
        let note = match levels - counts[Medal::Gold as usize] {
            0 => t!("ending-every-gold-is-yours", total),
            left if bests.len() == levels => {
                t!("ending-your-best-times-add", total, left)
            }
            left => t!("ending-golds-to-go", left),
        };
        let in_shower =
            Duration::from_millis((self.age.as_millis() % END_ANIMATION.as_millis()) as u64);
        Screen::Ending(Ending {
            title: translate(self.campaign.ending),
            story: translate(self.campaign.story),
            medals: [2, 1, 0].map(|index| (Medal::ALL[index], counts[index])),
            note,
            confetti: play::confetti(in_shower, context).filter(|_| self.is_animating()),
            buttons: Button::row(&all_buttons(), Some(0)),
        })
    }

    fn key(&mut self, event: KeyEvent, context: &mut Context) -> Option<Command> {
        list_key(event, &mut 0, 0, &all_buttons(), context)
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        Transition::pop_on_back(command)
    }

    fn advance(&mut self, passed: Duration, _: &mut Context) {
        self.age += passed;
    }

    fn is_animating(&self) -> bool {
        self.age < END_ANIMATION * SHOWERS
    }
}
