//! The game's page as a [`Board`].

use super::GamePage;
use crate::{
    Key,
    context::Context,
    pages::help,
    play::{INPUT_LOCKOUT, Phase},
    screen::{Board, Button, Hint, Overlay},
    selection::player_label,
    store::game_id,
    text::capitalised,
};
use coilfire_core::controls::Steering;
use coilfire_scene::FrameParams;

impl GamePage {
    pub(super) fn board(&self, context: &Context) -> Board<'_> {
        let (play, platform) = (&self.play, context.platform);
        let (game, players) = (play.session.entry, play.session.players());
        let mut key_names: Vec<String> =
            players.iter().map(|player| player_label(player).into()).collect();
        for (person, (&seat, set)) in play.people.iter().zip(play.key_sets()).enumerate() {
            let touches = platform.touch && platform.serves(game, person);
            let keys = context.settings.keymap.steering_name(game, set);
            key_names[seat] = if touches { "Touch".into() } else { keys };
        }
        let intent = |seat| {
            play.devices.intent(seat, context.clock.now()).filter(|_| play.phase == Phase::Running)
        };
        let params = FrameParams {
            intents: (0..players.len()).map(intent).collect(),
            key_names,
            best: self.autosave.score_to_beat,
            ..context.frame_params(game, play.since_tick)
        };
        let buttons = Button::row(&self.dialog(), Some(self.focus));
        let overlay = match play.phase {
            _ if play.paused => Some(Overlay::Paused { headline: "PAUSED", buttons }),
            Phase::Waiting if !play.people.is_empty() => Some(self.waiting(context)),
            Phase::Ended => Some(self.result(buttons, context)),
            _ => None,
        };
        let has_stick =
            platform.touch && game.controls.steering == Steering::Held && !play.people.is_empty();
        Board { title: game.title, view: play.board(), params, overlay, has_stick, badge: None }
    }

    fn waiting(&self, context: &Context) -> Overlay {
        let (game, people) = (self.play.session.entry, &self.play.people);
        let (touch, verb) = (context.platform.touch, game.controls.verb);
        let prompt = match game.controls.steering {
            Steering::Tapped if touch && people.len() == 1 => format!("Swipe to {verb} and start"),
            Steering::Tapped if touch => "Swipe, each on your own side".into(),
            Steering::Tapped => format!("{} or press Space to start", capitalised(verb)),
            Steering::Held if touch => "Touch to start".into(),
            Steering::Held => "Press Space to start".into(),
        };
        let mut hints = help::hint_lines(context, game, people);
        if touch {
            hints.clear();
        } else if self.launch.is_trial {
            hints[0].push(Hint::new([Key::Escape], "editor"));
        } else if let [only] = &mut hints[..] {
            only.push(help::pause_hint(context));
        }
        Overlay::Waiting { headline: self.play.board().headline(), prompt, hints }
    }

    fn result(&self, buttons: Vec<Button>, context: &Context) -> Overlay {
        let mut verdict = self.play.verdict();
        verdict.figures.push(("Seed", self.log().setup.seed.to_string()));
        let name = &context.settings.name;
        let honour = match self.autosave.place() {
            Some(1) => Some(format!("A new record for {name}!")),
            Some(place) => Some(format!("Number {place} in the high scores, for {name}")),
            None if context.io.has_failed(&game_id(self.log())) => {
                Some("This game is not saved yet".into())
            }
            None => None,
        };
        let prompt = if context.platform.touch { "" } else { "PRESS F2 TO RESTART" };
        let shown = self.play.since_tick.div_duration_f32(INPUT_LOCKOUT).min(1.0);
        Overlay::Result { verdict, honour, prompt, buttons, shown }
    }
}
