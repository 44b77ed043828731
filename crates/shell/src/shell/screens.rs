//! The shell's state as a [`Screen`].

use super::Shell;
use crate::{
    Screen, help,
    keymap::Role,
    play::{DEAF, Phase, Play},
    screen::{Board, Button, Hint, Overlay},
};
use coilfire_scene::{Controls, Moment};

impl Shell {
    /// What to show now.
    pub fn screen(&self) -> Screen<'_> {
        if self.helping {
            let (entry, mode) = (self.menu.entry(), self.menu.mode());
            Screen::Help(help::screen(entry, mode, &self.keymap, self.platform))
        } else if let Some(play) = &self.play {
            Screen::Board(self.board(play))
        } else {
            let does = if self.muted { "sound is off" } else { "sound is on" };
            let mute_hint = Hint::new(self.keymap.keys(Role::Mute), does);
            Screen::Menu(self.menu.screen(self.platform, mute_hint))
        }
    }

    /// Where the player is, for a title bar.
    pub fn title(&self) -> String {
        let Some(play) = &self.play else {
            return if self.helping { "Help - Coilfire" } else { "Coilfire" }.into();
        };
        let state = match play.phase {
            _ if self.paused => " (paused)",
            Phase::Waiting => " (ready)",
            Phase::Running | Phase::RoundOver => "",
            Phase::Ended => " (game over)",
        };
        format!("{}{state} - Coilfire", play.entry.title)
    }

    fn board<'a>(&self, play: &'a Play) -> Board<'a> {
        let players = 0..play.view.game().players();
        let moment = Moment {
            since_tick: play.since_tick,
            intents: play.intents(self.clock.now()),
            key_names: players.map(|p| self.keymap.steering_name(play.controls(), p)).collect(),
            grid: self.grid,
        };
        Board { title: play.entry.title, view: &*play.view, moment, overlay: self.overlay(play) }
    }

    fn overlay(&self, play: &Play) -> Option<Overlay> {
        let buttons = self.dialog().iter().enumerate().map(|(index, &(label, command))| Button {
            focused: index == self.focus,
            ..Button::new(label, command)
        });
        Some(match play.phase {
            _ if self.paused => Overlay::Paused { buttons: buttons.collect() },
            Phase::Running | Phase::RoundOver => return None,
            Phase::Waiting => {
                let prompt = match play.controls() {
                    Controls::Turning => "Steer or press Space to start",
                    Controls::Driving => "Press Space to start",
                };
                let players = play.view.game().players();
                let mut hints = help::play_hints(
                    &self.keymap,
                    play.keyboard,
                    &play.entry.presentation,
                    players,
                );
                hints.push(help::pause_hint(&self.keymap));
                Overlay::Waiting { headline: play.view.headline(), prompt: prompt.into(), hints }
            }
            Phase::Ended => Overlay::Result {
                verdict: play.view.verdict(),
                prompt: "PRESS F2 TO RESTART",
                buttons: buttons.collect(),
                shown: play.since_tick.div_duration_f32(DEAF).min(1.0),
            },
        })
    }
}
