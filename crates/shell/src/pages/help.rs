//! What the shell says about keys: on the Help screen, and on a waiting board.

use super::{Outcome, Page, Transition, arrow_step, cycled};
use crate::{
    Command, Key, KeyEvent, Keyboard, Screen, Stroke,
    context::Context,
    gamepad::{Brand, PadRole, PadSettings, hints},
    input::{Role, has_action, key_sets},
    screen::{Button, Help, Hint},
    selection::people,
};
use coilfire_core::{
    Playable,
    controls::{Action, KeySet, Steering},
};
use coilfire_games::{Catalogue, Entry, Mode};
use coilfire_locale::{t, translate};
use coilfire_scene::Item;
use coilfire_session::{Player, Session};
use std::{iter, slice};

const ITEMS_PER_PAGE: usize = 5;

/// Whether a press holds a heading until the next, since the keyboard reports no releases.
fn is_latched(context: &Context, game: &Entry) -> bool {
    context.platform.keyboard == Keyboard::PressesOnly && game.controls.steering == Steering::Held
}

/// What the keys of `sets` do, each action's keys together.
fn set_hints(
    context: &Context,
    game: &'static Entry,
    mode: &Mode,
    sets: &'static [KeySet],
) -> Vec<Hint> {
    let keymap = &context.settings.keymap;
    let presses_only = context.platform.keyboard == Keyboard::PressesOnly;
    let verb =
        if is_latched(context, game) { t!("hint-go") } else { translate(game.controls.verb) };
    let mut hints = vec![Hint::new(sets.iter().map(|set| keymap.steering_name(game, set)), verb)];
    for action in [Action::Stop, Action::Fire, Action::AutoFire, Action::SuperFire] {
        let button = game.controls_in(mode).button(action);
        let keys = sets
            .iter()
            .filter(|set| has_action(set, action))
            .flat_map(|set| keymap.keys(Role::Play(game, set, action)));
        if presses_only {
            hints.push(Hint::new(
                keys.filter(|&&key| key != Key::Ctrl),
                translate(button.short_label),
            ));
        } else if matches!(action, Action::Fire | Action::SuperFire) {
            // On a Mac, to steer with Ctrl down would switch desktops.
            let hides_ctrl = context.platform.mac && keys.clone().any(|&key| key != Key::Ctrl);
            let keys = keys.filter(|&&key| key != Key::Ctrl || !hides_ctrl);
            hints.push(Hint::new(keys, translate(button.label)));
        }
    }
    hints.retain(|hint| !hint.keys.is_empty());
    hints
}

/// All of one person's keys, and the name of that person's seat.
pub fn seat_hint(
    context: &Context,
    game: &'static Entry,
    set: &'static KeySet,
    name: &str,
) -> Hint {
    let keymap = &context.settings.keymap;
    let buttons = [Action::Fire, Action::SuperFire].into_iter().filter(|&it| has_action(set, it));
    let buttons = buttons.filter_map(|it| keymap.keys(Role::Play(game, set, it)).first());
    let steering = iter::once(keymap.steering_name(game, set));
    let keys: Vec<_> = steering.chain(buttons.map(Key::label)).collect();
    Hint::new([keys.join(" ")], name)
}

/// The keys of the people in these seats. Each of two has a line, unless they only steer.
pub fn hint_lines(
    context: &Context,
    game: &'static Entry,
    mode: &Mode,
    people: &[usize],
) -> Vec<Vec<Hint>> {
    let sets = key_sets(game.controls_in(mode), people.len());
    let together = set_hints(context, game, mode, sets);
    if people.len() < 2 || sets.is_empty() {
        return vec![together];
    }
    let named =
        sets.iter().zip(people.iter().map(|&seat| translate(game.presentation.player_name(seat))));
    if together.len() == 1 || people.len() > 2 {
        return vec![named.map(|(set, name)| seat_hint(context, game, set, name)).collect()];
    }
    let line = |(set, name)| {
        let name = Hint { keys: Vec::new(), does: format!("{name}:") };
        [vec![name], set_hints(context, game, mode, slice::from_ref(set))].concat()
    };
    named.map(line).collect()
}

pub fn pause_hint(context: &Context) -> Hint {
    Hint::new(
        context.settings.keymap.keys(Role::Pause).iter().chain([&Key::Escape]),
        t!("hint-pause"),
    )
}

pub struct HelpPage {
    game: &'static Entry,
    mode: &'static Mode,
    /// The seats that people have.
    people: Vec<usize>,
    goal: String,
    items: Vec<(&'static Item, String)>,
    /// Which of the items are on show.
    page: usize,
}

impl HelpPage {
    /// About the game on the board.
    pub fn of_game(session: &Session) -> Self {
        Self::new(session.entry, session.mode, session.players(), &[session.game()])
    }

    /// About all that a mode has, on any of its levels.
    pub fn of_mode(
        game: &'static Entry,
        mode: &'static Mode,
        players: &[Player],
        catalogue: Catalogue,
    ) -> Self {
        let later =
            (2..=mode.levels.len() as i32).map(|it| mode.setup().with_rule("first_level", it));
        let setups = iter::once(mode.setup()).chain(later);
        let boards: Vec<_> = setups.flat_map(|setup| catalogue.start(&setup)).collect();
        Self::new(game, mode, players, &boards.iter().map(|board| &**board).collect::<Vec<_>>())
    }

    fn new(
        game: &'static Entry,
        mode: &'static Mode,
        players: &[Player],
        boards: &[&dyn Playable],
    ) -> Self {
        let words = &game.presentation;
        let goal = boards.first().map_or(words.goal.into(), |&board| words.goal_in(board));
        let explained = |item| {
            let about = boards.iter().find_map(|&it| words.about(item, it))?;
            Some((item, translate(&about).to_owned()))
        };
        let items = words.items.iter().filter_map(explained).collect();
        Self { game, mode, people: people(players), goal, items, page: 0 }
    }

    fn key_hints(&self, context: &Context) -> Vec<Hint> {
        let (game, keymap) = (self.game, &context.settings.keymap);
        let (mode, controls) = (self.mode, game.controls_in(self.mode));
        let mut hints = match &hint_lines(context, game, mode, &self.people)[..] {
            [only] if controls.buttons.is_empty() => only.clone(),
            _ => set_hints(context, game, mode, key_sets(controls, self.people.len())),
        };
        if is_latched(context, game) && game.controls.has_diagonals() {
            hints.push(Hint::new([t!("hint-two-at-once")], t!("hint-go-diagonally")));
        }
        hints.extend([Hint::new([Key::Space], t!("hint-start")), pause_hint(context)]);
        if self.mode.campaign.is_some() {
            hints.push(Hint::new(["R"], t!("hint-retry-level")));
        }
        for role in game.view_options.iter().map(|option| Role::Toggle(game, option)) {
            hints.push(Hint::new(keymap.keys(role), &t!("hint-on-or-off", role = role.label())));
        }
        hints.push(Hint::new(keymap.keys(Role::Mute), t!("hint-sound-on-or-off")));
        hints.extend(context.platform.full_screen_hint());
        hints
    }

    fn pad_hints(&self, brand: Brand, settings: &PadSettings) -> Vec<Hint> {
        let role_hint = |role, does| hints::role_hint(role, does, brand, settings);
        let mut all = hints::play_hints(self.game.controls_in(self.mode), brand, settings);
        all.push(hints::button_hint([settings.confirm()], t!("hint-start"), brand));
        all.push(role_hint(PadRole::Pause, t!("hint-pause")));
        all.extend(self.mode.campaign.map(|_| role_hint(PadRole::Retry, t!("hint-retry-level"))));
        all
    }

    fn touch_hints(&self) -> Vec<Hint> {
        let controls = self.game.controls_in(self.mode);
        let device =
            if controls.steering == Steering::Held { t!("hint-stick") } else { t!("hint-swipe") };
        let mut hints = vec![Hint::new([device], translate(controls.verb))];
        let buttons: Vec<_> =
            controls.buttons.iter().map(|button| translate(button.label)).collect();
        if !buttons.is_empty() {
            hints.push(Hint::new([t!("hint-buttons")], &buttons.join(", ")));
        }
        hints
    }
}

impl Page for HelpPage {
    fn title(&self) -> String {
        t!("help").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let pages = self.items.chunks(ITEMS_PER_PAGE);
        Screen::Help(Help {
            title: translate(self.game.title).into(),
            goal: translate(&self.goal).into(),
            mode: t!(
                "labelled",
                label = translate(self.mode.title),
                text = translate(self.mode.about)
            ),
            keys: match context.gamepads.brand_in_use() {
                Some(brand) => self.pad_hints(brand, &context.settings.gamepad),
                None if context.platform.touch => self.touch_hints(),
                None => self.key_hints(context),
            },
            page: (pages.len() > 1)
                .then(|| t!("help-of", page = self.page + 1, pages = pages.len())),
            items: pages.clone().nth(self.page).unwrap_or_default().into(),
            back: Button::new(t!("back"), Command::Back).focused_if(true),
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        match event.meaning {
            Key::Enter | Key::Space | Key::Escape | Key::F(1) if event.stroke == Stroke::Press => {
                Some(Command::Back)
            }
            key => arrow_step(key).map(Command::Turn),
        }
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        if let Command::Turn(step) = command {
            let pages = self.items.len().div_ceil(ITEMS_PER_PAGE);
            self.page = cycled(self.page, step, pages);
        }
        Transition::pop_on_back(command)
    }
}
