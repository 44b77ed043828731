//! Snapshots of every screen, in a window, on a phone and in a terminal, and checks of its layout
//! in every language.
//!
//! A test that fails leaves its pictures in `target/tmp/screens`; `SAVE_SCREENS=1` saves them all.
//! If they are as you meant them, accept them with `INSTA_UPDATE=always cargo test --test snapshots`.

mod album;
mod driver;
mod legibility;
mod pixels;
mod scenarios;
mod terminal;

use album::{Album, Form};
use coilfire_locale::Language;
use driver::Driver;
use std::mem;

fn check(name: &str, form: Form, scenario: fn(&mut Driver)) {
    let mut driver = Driver::new(Album::new(name, form, Language::ENGLISH), None);
    scenario(&mut driver);
    insta::with_settings!({
        snapshot_path => format!("expected/{}", form.name()),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, driver.album.text());
    });
    let mut faults = mem::take(&mut driver.album.faults);

    // Other languages have no snapshots, which would depend on the fonts that are installed.
    pixels::use_wide_letters();
    for language in Language::all().skip(1).chain([Language::STRETCHED]) {
        let mut other = Driver::new(Album::new(name, form, language), Some(driver.clicks.clone()));
        scenario(&mut other);
        faults.append(&mut other.album.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Makes a test of each scenario in each form. Pixels are compared on one platform only, since
/// sines and vector instructions round differently on the others.
macro_rules! snapshot_tests {
    ($($scenario:ident),* $(,)?) => {$(
        mod $scenario {
            use super::{Form, check, scenarios};

            #[test]
            #[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), ignore)]
            fn window() {
                check(stringify!($scenario), Form::Window, scenarios::$scenario);
            }

            #[test]
            #[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), ignore)]
            fn phone() {
                check(stringify!($scenario), Form::Phone, scenarios::$scenario);
            }

            #[test]
            fn terminal() {
                check(stringify!($scenario), Form::Terminal, scenarios::$scenario);
            }
        }
    )*};
}

snapshot_tests! {
    menu, help, settings, scores, levels, editor, high_contrast, viewer, online,
    snake_modes, sprint_modes, tanks_modes, snake_rounds, sprint_rounds, tanks_rounds,
    daily, medals, challenges, trophies, brawl, ricochet, survival, bot_replays,
}

/// A terminal has none.
#[test]
#[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), ignore)]
fn gamepads() {
    check("gamepads", Form::Window, scenarios::gamepads);
    check("gamepads", Form::Phone, scenarios::gamepads);
}
