//! What the menu does while nobody touches it: previews, then a demo, then nothing.

use crate::{context::Context, demo::Demo};
use std::time::Duration;

const DEMO_AFTER: Duration = Duration::from_secs(30);
/// For each game in turn. When all have had theirs, the menu comes back and stands still.
const DEMO_LENGTH: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Attract {
    /// How long the menu has been left alone.
    idle: Duration,
    /// Nobody is looking, so nothing is worth drawing.
    pub is_asleep: bool,
    pub demo: Option<Demo>,
}

impl Attract {
    pub fn sleep(&mut self) {
        *self = Self { is_asleep: true, ..Self::default() };
    }

    pub fn advance(&mut self, passed: Duration, context: &mut Context) {
        let catalogue = context.catalogue;
        self.idle += passed;
        if let Some(showing) = self.idle.checked_sub(DEMO_AFTER) {
            let turn = (showing.as_secs() / DEMO_LENGTH.as_secs()) as usize;
            match (catalogue.games().get(turn), &mut self.demo) {
                (None, _) => self.sleep(),
                (Some(due), Some(demo)) if due.id == demo.play.session.entry.id => {
                    demo.advance(passed, catalogue)
                }
                (Some(due), _) => {
                    self.demo =
                        Demo::new(catalogue, due.default_mode(), context.clock.system.unix_time())
                }
            }
        }
        if self.demo.is_none() {
            let group = context.selection.current().group;
            for choice in context.selection.choices.iter_mut().filter(|it| it.group == group) {
                if let Some(Some(preview)) = choice.preview.get_mut() {
                    preview.advance(passed, catalogue);
                }
            }
        }
    }
}
