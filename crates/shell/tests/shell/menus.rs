use crate::driver::{Driver, setup};
use coilfire_games::{Course, GAMES};
use coilfire_shell::{Event, Key, Screen, screen::Help};

fn help(driver: &Driver) -> Help {
    let Screen::Help(help) = driver.shell.screen() else { panic!("help is not showing") };
    help
}

/// The menu, with the keyboard on a game.
fn menu_at(title: &str) -> Driver {
    let mut driver = Driver::menu();
    driver.focus(title, Key::Right);
    driver
}

#[test]
fn the_menu_offers_every_game_and_play_help_and_quit() {
    let driver = Driver::menu();
    let labels: Vec<_> = driver.buttons().into_iter().map(|button| button.label).collect();
    for label in ["Snake", "Snake Sprint", "Tank War", "Play", "Help", "Quit"] {
        assert!(labels.contains(&label.into()), "{label} is not in {labels:?}");
    }
}

#[test]
fn one_key_press_from_launch_reaches_a_board() {
    for key in [Key::Enter, Key::Space] {
        assert!(Driver::menu().tap(key).is_waiting());
    }
}

#[test]
fn every_mode_can_be_picked_by_keyboard_and_by_pointer() {
    for (entry, mode) in GAMES.iter().flat_map(|entry| entry.modes.iter().map(move |m| (entry, m)))
    {
        let group = match mode.course {
            Course::Daily => "Today",
            Course::Campaign => "Campaign",
            _ if mode.seats.contains(&1) => "Alone",
            _ => "Together",
        };
        let (mut by_keys, mut by_clicks) = (Driver::menu(), Driver::menu());
        by_keys.tap(Key::Up).focus(group, Key::Right).tap(Key::Down).focus(entry.title, Key::Right);
        if !by_clicks.click(group).button(entry.title).chosen {
            by_clicks.click(entry.title);
        }
        if mode.course != Course::Daily {
            by_keys.tap(Key::Down).focus(mode.title, Key::Right);
            let Screen::Menu(menu) = by_clicks.shell.screen() else { panic!("no menu") };
            let chip = menu.modes.iter().find(|chip| chip.label == mode.title).unwrap().command;
            by_clicks.shell.handle(Event::Click(chip), by_clicks.now);
        }
        by_keys.tap(Key::Enter);
        by_clicks.click("Play");
        for mut driver in [by_keys, by_clicks] {
            assert_eq!(driver.board().title, entry.title);
            driver.tap(Key::Escape).click("Help");
            assert!(help(&driver).mode.starts_with(mode.title));
        }
    }
}

#[test]
fn the_picked_mode_decides_the_rules() {
    assert_eq!(Driver::menu().click("Duel").click("Play").game().players(), 2);
}

#[test]
fn a_click_on_the_chosen_game_plays_it() {
    assert!(Driver::menu().click("Tank War").is_at_menu());
    assert_eq!(Driver::menu().click("Tank War").click("Tank War").board().title, "Tank War");
}

#[test]
fn quit_ends_the_arcade_by_keyboard_and_by_pointer() {
    let mut driver = Driver::menu();
    assert!(!driver.focus("Scores", Key::Down).focus("Quit", Key::Right).shell.is_done());
    assert!(driver.tap(Key::Enter).shell.is_done());
    assert!(Driver::menu().click("Quit").shell.is_done());
}

#[test]
fn help_shows_the_keys_items_and_goal_of_the_chosen_game() {
    for (title, key, item) in
        [("Snake", "G", "Apple"), ("Snake Sprint", "WASD", "Hurdle"), ("Tank War", "Ctrl", "Blood")]
    {
        let help = help(menu_at(title).click("Help"));
        assert_eq!(help.title, title);
        assert!(!help.goal.is_empty());
        assert!(help.keys.iter().any(|hint| hint.keys.contains(&key.into())), "{:?}", help.keys);
        assert!(help.items.iter().any(|(own, _)| own.name == item), "{title} has no {item}");
    }
}

#[test]
fn help_takes_its_numbers_and_items_from_the_mode_or_the_board() {
    let items = |driver: &mut Driver| {
        let items = help(driver.click("Help")).items.into_iter();
        items.map(|(item, about)| format!("{}: {about}\n", item.name)).collect::<String>()
    };
    assert!(items(&mut menu_at("Tank War")).contains("takes 20 HP"));
    let campaign = items(menu_at("Tank War").click("Campaign"));
    assert!(campaign.contains("takes 40 HP") && !campaign.contains("Blood"), "{campaign}");
    assert!(items(menu_at("Snake").click("Mazes")).contains("Portal"));
    let classic = items(Driver::snake("classic").tap(Key::Escape));
    assert!(classic.contains("Apple") && !classic.contains("Portal"), "{classic}");
    assert!(items(Driver::snake("lives").tap(Key::Escape)).contains("Toadstool: Costs a life"));
}

#[test]
fn help_goes_back_to_where_it_was_opened() {
    assert!(Driver::menu().click("Help").tap(Key::Escape).is_at_menu());
    assert!(Driver::snake("classic").tap(Key::Escape).click("Help").click("Back").is_paused());
}

#[test]
fn the_menu_comes_back_on_the_game_and_mode_that_were_played() {
    let mut driver = Driver::waiting(setup("sprint", "uncapped"));
    driver.tap(Key::Escape).click("Menu");
    assert!(driver.button("Snake Sprint").chosen && driver.button("Uncapped").chosen);
}

#[test]
fn each_launch_deals_another_board() {
    let board = |entropy| {
        Driver::launch(None, |options| options.entropy = entropy).tap(Key::Enter).game().hash()
    };
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn scrolling_stops_at_the_ends_of_a_list() {
    let mut driver = Driver::menu();
    driver.click("Settings");
    for (down, end) in [(true, "Language"), (false, "Name")] {
        (0..20).for_each(|_| driver.shell.handle(Event::Scroll { down }, driver.now));
        assert!(driver.button(end).focused);
    }
}
