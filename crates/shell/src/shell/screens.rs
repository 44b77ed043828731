//! The shell's state as a [`Screen`].

use super::Shell;
use crate::{
    Screen, Seating,
    keymap::Role,
    pages::help,
    play::{DEAF, Phase, Play},
    screen::{Board, Button, Hint, Overlay},
};
use coilfire_scene::{Controls, Moment};

impl Shell {
    /// What to show now.
    pub fn screen(&self) -> Screen<'_> {
        if let Some(page) = self.pages.last() {
            page.screen(&self.desk)
        } else if let Some(play) = &self.play {
            Screen::Board(self.board(play))
        } else if let Some((game, demo)) = self.attract.demo() {
            let (headline, prompt) = (
                format!("Demo: {}", game.title),
                if self.desk.platform.touch { "Touch to play" } else { "Press any key" }.into(),
            );
            let overlay = Some(Overlay::Demo { headline, prompt });
            Screen::Board(Board {
                title: game.title,
                view: demo.view(),
                moment: self.desk.moment(demo.since_tick()),
                overlay,
                has_stick: false,
            })
        } else {
            let does = if self.is_muted() { "sound is off" } else { "sound is on" };
            let mute_hint = Hint::new(self.desk.settings.keymap.keys(Role::Mute), does);
            Screen::Menu(self.menu.screen(&self.desk, mute_hint))
        }
    }

    /// Where the player is, for a title bar.
    pub fn title(&self) -> String {
        if let Some(page) = self.pages.last() {
            return format!("{} - Coilfire", page.title());
        }
        let Some(play) = &self.play else { return "Coilfire".into() };
        let state = match play.phase {
            _ if self.paused => " (paused)",
            Phase::Waiting => " (ready)",
            Phase::Running | Phase::RoundOver => "",
            Phase::Ended => " (game over)",
        };
        format!("{}{state} - Coilfire", play.entry.title)
    }

    fn board<'a>(&self, play: &'a Play) -> Board<'a> {
        let keymap = &self.desk.settings.keymap;
        let mut key_names: Vec<_> = play.seating.iter().map(Seating::title).collect();
        for (person, (seat, set)) in play.people().into_iter().zip(play.key_sets()).enumerate() {
            let touches = self.desk.platform.touch && self.desk.platform.serves(play.mode, person);
            key_names[seat] = if touches { "Touch".into() } else { keymap.steering_name(set) };
        }
        let moment = Moment {
            intents: play.intents(self.desk.clock.now()),
            key_names,
            best: self.ledger.score_to_beat(),
            ..self.desk.moment(play.since_tick)
        };
        let drives = play.controls() == Controls::Driving && !play.people().is_empty();
        Board {
            title: play.entry.title,
            view: &*play.view,
            moment,
            overlay: self.overlay(play),
            has_stick: drives && self.desk.platform.touch,
        }
    }

    fn overlay(&self, play: &Play) -> Option<Overlay> {
        let buttons = Button::row(self.dialog(), Some(self.focus));
        Some(match play.phase {
            _ if self.paused => Overlay::Paused { buttons },
            Phase::Running | Phase::RoundOver => return None,
            Phase::Waiting if play.people().is_empty() => return None,
            Phase::Waiting if self.desk.platform.touch => {
                let prompt = match (play.controls(), play.people().len()) {
                    (Controls::Turning, 1) => "Swipe to steer and start",
                    (Controls::Turning, _) => "Swipe, each on your own side",
                    (Controls::Driving, _) => "Touch to start",
                };
                Overlay::Waiting {
                    headline: play.view.headline(),
                    prompt: prompt.into(),
                    hints: Vec::new(),
                }
            }
            Phase::Waiting => {
                let prompt = match play.controls() {
                    Controls::Turning => "Steer or press Space to start",
                    Controls::Driving => "Press Space to start",
                };
                let mut hints =
                    help::waiting_hints(&self.desk, &play.entry.presentation, &play.people());
                if self.is_trying_level() {
                    hints[0].retain(|hint| hint.does != "pause");
                    hints[0].push(Hint::new([crate::Key::Escape], "editor"));
                }
                Overlay::Waiting { headline: play.view.headline(), prompt: prompt.into(), hints }
            }
            Phase::Ended => {
                let mut verdict = play.verdict();
                verdict.figures.push(("Seed", play.replay.setup.seed.to_string()));
                let honour =
                    self.ledger.place.map(|place| match (place, &self.desk.settings.name) {
                        (1, name) => format!("A new record for {name}!"),
                        (place, name) => format!("Number {place} in the high scores, for {name}"),
                    });
                let shown = play.since_tick.div_duration_f32(DEAF).min(1.0);
                Overlay::Result {
                    verdict,
                    honour,
                    prompt: if self.desk.platform.touch { "" } else { "PRESS F2 TO RESTART" },
                    buttons,
                    shown,
                }
            }
        })
    }
}
