//! Choosing a language, and what the games declare in English.

use coilfire_core::level::LevelText;
use coilfire_games::{Catalogue, GAMES, Skill};
use coilfire_locale::{Language, in_language, is_wide, set_language, translate};
use coilfire_shell::store::{MemoryStore, Store};
use coilfire_shell::{Options, Shell};
use std::sync::Arc;

fn start(locales: &[&str], settings: &str) -> Shell {
    let store = Arc::new(MemoryStore::default());
    store.write("settings.toml", settings.as_bytes()).unwrap();
    let locales = locales.iter().map(|&it| it.into()).collect();
    Shell::new(Options { locales, store: Some(store), ..Options::default() }).unwrap()
}

fn has_button(shell: &Shell, label: &str) -> bool {
    shell.screen().buttons().iter().any(|button| button.name() == label)
}

#[test]
fn the_setting_wins_over_the_first_locale_that_is_known() {
    assert!(has_button(&start(&["de-DE", "es_MX.UTF-8", "en"], ""), "Ajustes"));
    assert!(has_button(&start(&["xx", ""], ""), "Settings"));
    assert!(has_button(&start(&["es"], "language = 'ZH'"), "设置"));
    assert!(has_button(&start(&["es"], "language = 'system'"), "Ajustes"));
}

#[test]
fn an_unknown_language_is_reported_in_the_systems() {
    let shell = start(&["es"], "language = 'tlh'");
    assert!(
        shell.notice().unwrap().contains(r#"language admite "system", "en", "es" o "zh-Hans""#)
    );
}

#[test]
fn a_wrong_setting_is_reported_in_the_files_own_language() {
    for file in ["volume = 900\nlanguage = 'es'", "volume = 900\nLanguage = 'ES'"] {
        assert!(start(&["zh"], file).notice().unwrap().contains("admite"), "{file}");
    }
}

#[test]
fn a_language_that_cannot_be_shown_gives_way_to_english() {
    let mut shell = start(&["zh-CN"], "");
    shell.limit_languages(|_| false);
    assert!(has_button(&shell, "Settings"));
    assert!(shell.notice().unwrap().ends_with("so English is used."));
}

#[test]
fn all_that_the_games_declare_has_a_message() {
    let mut words: Vec<String> = Skill::ALL.iter().map(|skill| skill.label().into()).collect();
    for game in GAMES {
        let looks = &game.presentation;
        let mut own = vec![game.title, looks.tagline];
        own.extend(looks.player_names);
        own.extend(looks.items.iter().map(|item| item.name));
        own.extend(game.modes.iter().flat_map(|mode| [mode.title, mode.about]));
        own.extend(
            game.modes.iter().flat_map(|it| it.campaign).flat_map(|it| [it.ending, it.story]),
        );
        own.extend(game.view_options.iter().flat_map(|it| [it.label, it.about]));
        for controls in game.all_controls() {
            own.push(controls.verb);
            own.extend(controls.buttons.iter().flat_map(|it| [it.label, it.short_label]));
            own.extend(controls.solo_keys.iter().chain(controls.shared_keys).map(|set| set.label));
        }
        if let Some(option) = game.rule_option {
            own.extend([option.label, option.about]);
            own.extend(option.choices.iter().flat_map(|it| [it.label, it.table_label]));
        }
        if let Some(editing) = looks.editing {
            own.extend(editing.brushes.iter().map(|brush| brush.name));
            own.extend(editing.options.iter().flat_map(|it| [it.label, it.about]));
        }
        if let Some(rewards) = game.rewards {
            own.push(rewards.targets);
            own.extend((rewards.trophies)().iter().flat_map(|it| [it.title, it.about]));
        }
        words.extend(own.into_iter().map(String::from));
        let levels = game.modes.iter().flat_map(|mode| mode.levels);
        words.extend(levels.map(|text| LevelText::parse(text).unwrap().name));
        for mode in game.modes {
            let help = |level: u32| {
                let board = Catalogue::default()
                    .start(&mode.with_first_level(mode.setup(), level))
                    .unwrap();
                let items = looks.items.iter().filter_map(|item| looks.about(item, &*board));
                items.chain([looks.goal_in(&*board)]).collect::<Vec<_>>()
            };
            let levels = 1..=mode.levels.len().max(1) as u32;
            words.extend(in_language(chinese(), || levels.flat_map(help).collect::<Vec<_>>()));
        }
    }
    set_language(chinese());
    words.retain(|word| !translate(word).contains(is_wide));
    assert_eq!(words, [""; 0]);
}

fn chinese() -> Language {
    Language::for_locale("zh").unwrap()
}
