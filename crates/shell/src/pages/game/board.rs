//! The game's page as a [`Board`].

use super::{GamePage, stakes::DailyTry};
use crate::{
    Day, Key, KeyEvent, Stroke,
    context::Context,
    pages::help,
    play::Phase,
    run_result::{RunResult, clean_name},
    screen::{Badge, Board, Button, Hint, Overlay, Status},
    selection::player_label,
    store::Table,
    text::capitalised,
};
use coilfire_core::controls::Steering;
use coilfire_locale::{t, translate};
use coilfire_scene::{FrameParams, stopwatch};

impl GamePage {
    pub(super) fn board(&self, context: &Context) -> Board<'_> {
        let (play, platform) = (&self.play, context.platform);
        let (game, players) = (play.session.entry, play.session.players());
        let controls = play.session.controls();
        let mut key_names: Vec<String> =
            players.iter().map(|player| player_label(player).into()).collect();
        for (person, (&seat, set)) in play.people.iter().zip(play.key_sets()).enumerate() {
            let touches = platform.touch && platform.serves(controls, person);
            let keys = context.settings.keymap.steering_name(game, set);
            key_names[seat] = if touches { t!("play-touch").into() } else { keys };
        }
        let intent = |seat| {
            play.devices.intent(seat, context.clock.now()).filter(|_| play.phase == Phase::Running)
        };
        let ghost =
            play.ghost.as_ref().filter(|_| context.settings.ghost && play.phase != Phase::Ended);
        let params = FrameParams {
            intents: (0..players.len()).map(intent).collect(),
            key_names,
            own_seats: play.people.clone(),
            best: self.autosave.score_to_beat,
            ghost: ghost.and_then(|it| it.shape()),
            skin: if players.len() == 1 { context.skin() } else { 0 },
            ..context.frame_params(game, play.since_tick)
        };
        let buttons = Button::row(&self.dialog(), Some(self.focus));
        let overlay = match play.phase {
            _ if play.paused => Some(Overlay::Paused { headline: t!("play-paused"), buttons }),
            Phase::Waiting if !play.people.is_empty() => Some(self.waiting(context)),
            Phase::Ended => Some(self.result(buttons, context)),
            _ => None,
        };
        let has_stick = platform.has_stick(controls) && !play.people.is_empty();
        let status = self.status(context);
        Board {
            title: translate(game.title),
            view: play.board(),
            params,
            overlay,
            has_stick,
            status,
        }
    }

    fn waiting(&self, context: &Context) -> Overlay {
        let (game, people) = (self.play.session.entry, &self.play.people);
        let (touch, verb) = (context.platform.touch, translate(game.controls.verb));
        let prompt = match game.controls.steering {
            Steering::Tapped if touch && people.len() == 1 => t!("play-swipe-to-and-start", verb),
            Steering::Tapped if touch => t!("play-swipe-each-on-your").into(),
            Steering::Tapped => t!("play-steer-to-start", verb = capitalised(verb)),
            Steering::Held if touch => t!("play-touch-to-start").into(),
            Steering::Held => t!("play-press-space-to-start").into(),
        };
        let mut hints = help::hint_lines(context, game, self.play.session.mode, people);
        if touch {
            hints.clear();
        } else if self.launch.is_test {
            hints[0].push(Hint::new([Key::Escape], t!("hint-editor")));
        } else if let [only] = &mut hints[..]
            && (people.len() <= 2 || self.play.session.controls().buttons.is_empty())
        {
            only.push(help::pause_hint(context));
            only.extend(self.retry_hint(context));
        }
        let headline = if self.play.is_resumed {
            t!("play-ready-to-go-on").into()
        } else {
            self.play.board().headline()
        };
        Overlay::Waiting { headline, prompt, hints }
    }

    fn status(&self, context: &Context) -> Status {
        let play = &self.play;
        let ghost = play.ghost.as_ref().filter(|_| context.settings.ghost);
        let mut notes: Vec<_> = self.uncounted_note().into_iter().collect();
        let day = Day::at(self.log().about.started);
        notes.extend(self.stakes.daily.map(|daily| match daily {
            DailyTry::Official if day != context.today() => t!("play-official-try-of", day),
            DailyTry::Official => t!("play-official-try").into(),
            DailyTry::Extra => t!("play-extra-try").into(),
            DailyTry::OutOfDate => t!("play-outside-streak").into(),
        }));
        match &self.log().about.rival {
            Some(it) => notes.push(t!(
                "play-beat",
                name = clean_name(&it.name),
                result = RunResult::of_rival(it)
            )),
            None => {
                // A speed changes what the medal times ask.
                let table = Table::of_fair_game(self.log(), context.catalogue).ok();
                let choice = table.and_then(|it| it.choice).filter(|it| it.value.is_some());
                notes.extend(
                    choice.zip(self.target()).map(|(it, _)| capitalised(translate(it.table_label))),
                );
                notes.extend(
                    self.target().map(|(it, time)| format!("{} {}", it.label(), stopwatch(time))),
                );
                notes
                    .extend(ghost.and_then(|ghost| Some(t!("play-ghost", result = ghost.result?))));
            }
        }
        let can_skip = play.can_skip() && !play.paused;
        let skip = if context.platform.touch { t!("play-out-touch") } else { t!("play-out-space") };
        let skip = Badge { text: skip.into(), is_highlighted: true };
        let mut hints = vec![help::pause_hint(context)];
        hints.extend(self.retry_hint(context));
        Status {
            note: notes.join(" · "),
            clock: self
                .stakes
                .trial
                .map(|_| stopwatch(play.result().time.unwrap_or(play.session.game().time()))),
            badge: if can_skip { Some(skip) } else { ghost.and_then(|ghost| ghost.gap.clone()) },
            hints: if context.platform.touch || self.launch.is_test { Vec::new() } else { hints },
            can_skip,
            can_retry: self.is_race(),
        }
    }

    /// R, unless that is a key of the game's.
    fn retry_hint(&self, context: &Context) -> Option<Hint> {
        let (r, playing) = (Key::Char('r'), (self.play.session.entry, self.play.key_sets()));
        let role = context.settings.keymap.role(KeyEvent::new(r, Stroke::Press), Some(playing));
        self.is_race()
            .then(|| Hint::new([if role.is_none() { r } else { Key::F(2) }], t!("hint-retry")))
    }

    pub(super) fn uncounted_note(&self) -> Option<String> {
        let why = self.stakes.uncounted.filter(|_| !self.launch.is_test)?;
        Some(t!("play-no-record", why))
    }
}
