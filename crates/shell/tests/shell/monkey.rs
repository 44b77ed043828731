//! Any keys, buttons, clicks and times, in any order.

use crate::driver::{A, Driver, P};
use coilfire_games::GAMES;
use coilfire_shell::{
    Event, Key, KeyEvent, Stroke,
    gamepad::{Brand, PadButtons, PadEvent, PadState},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use std::time::Duration;

#[derive(Clone, Debug)]
enum Step {
    Key(KeyEvent),
    /// A button of this screen or of an earlier one, as when a click beats the next frame.
    Click(Index),
    Frames(u32, u64),
    LoseFocus,
    Gamepad(PadEvent),
}

fn step() -> impl Strategy<Value = Step> {
    use Key::*;
    let named =
        [Up, Down, Left, Right, Space, Enter, Escape, Tab, Backspace, Ctrl, F(1), F(2), A, P];
    let key = select([&named[..], &['w', 's', 'd', 'm', 'g', 'ж'].map(Char)].concat());
    let stroke = select(vec![Stroke::Press, Stroke::Press, Stroke::Repeat, Stroke::Release]);
    prop_oneof![
        8 => (key.clone(), stroke.clone()).prop_map(|(key, stroke)| Step::Key(KeyEvent::new(key, stroke))),
        2 => (key.clone(), key, stroke)
            .prop_map(|(position, meaning, stroke)| Step::Key(KeyEvent { position, meaning, stroke })),
        1 => any::<Index>().prop_map(Step::Click),
        5 => (1..30u32, 0..260u64).prop_map(|(count, ms)| Step::Frames(count, ms)),
        1 => Just(Step::LoseFocus),
    ]
}

/// Mostly one button or none, of one of a few pads.
fn pad_step() -> impl Strategy<Value = Step> {
    let id = 0..4u32;
    let connected = |id| PadEvent::Connected { id, name: String::new(), brand: Brand::PlayStation };
    let button = |(id, bit): (u32, u32)| {
        let buttons = PadButtons(1u16.checked_shl(bit).unwrap_or(0));
        PadEvent::Changed(id, PadState::new(buttons, [0.0; 2]))
    };
    let event = prop_oneof![
        3 => id.clone().prop_map(connected),
        1 => id.clone().prop_map(PadEvent::Disconnected),
        20 => (id.clone(), prop_oneof![Just(0), 0..24u32]).prop_map(button),
        2 => (id, any::<u16>(), any::<[f32; 2]>())
            .prop_map(|(id, bits, stick)| PadEvent::Changed(id, PadState::new(PadButtons(bits), stick))),
    ];
    prop_oneof![3 => event.prop_map(Step::Gamepad), 1 => step()]
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop_oneof![prop::collection::vec(step(), 0..250), prop::collection::vec(pad_step(), 0..400)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_breaks_the_shell(start: Index, steps in steps()) {
        let modes = GAMES.iter().flat_map(|entry| entry.modes);
        let setups: Vec<_> = modes.map(|mode| Some(mode.setup())).chain([None]).collect();
        let mut driver = Driver::launch(start.get(&setups).clone(), |_| {});
        let mut commands = Vec::new();
        for step in steps {
            match step {
                Step::Key(event) => _ = driver.send(event),
                Step::Click(_) if commands.is_empty() => {}
                Step::Click(index) => driver.shell.handle(Event::Click(*index.get(&commands)), driver.now),
                Step::Frames(count, ms) => {
                    (0..count).for_each(|_| _ = driver.frame(Duration::from_millis(ms)));
                }
                Step::Gamepad(event) => driver.shell.handle_gamepad(event, driver.now),
                Step::LoseFocus => prop_assert!(!driver.lose_focus().shell.is_playing()),
            }
            let buttons = driver.buttons();
            let focused = buttons.iter().filter(|button| button.focused).count();
            // The viewer's and the editor's buttons have keys of their own, and no focus.
let has_own_keys = driver.shell.title().starts_with("Replay") || matches!(driver.shell.screen(), coilfire_shell::Screen::Editor(_));
let has_focus = !buttons.is_empty() && !has_own_keys;
let on_a_letter = driver.shell.screen_keyboard().is_some_and(|it| it.focus.is_some());
prop_assert_eq!(focused + usize::from(on_a_letter), usize::from(has_focus));
            prop_assert!(!driver.shell.is_playing() || buttons.is_empty(), "a game runs unseen");
            prop_assert!(!driver.shell.is_playing() || driver.shell.next_wake().is_some());
            commands.extend(buttons.iter().map(|button| button.command));
        }
    }
}
