//! A result goes to a friend as a link or a file, and the answer comes back.

use crate::{
    driver::{Driver, P},
    home::snake_game,
    machine::Machine,
    medals::clear_after_circles,
};
use coilfire_shell::{Key, MemorySharing, Screen, Shared, link};
use std::{rc::Rc, sync::Arc};

struct Friend {
    machine: Arc<Machine>,
    sharing: Rc<MemorySharing>,
    driver: Driver,
}

impl Friend {
    fn new(name: &str, address: &str) -> Self {
        let (machine, sharing) = (Machine::new(), Rc::default());
        machine.home.write("settings.toml", format!("name = '{name}'\npage_address = '{address}'"));
        Self { driver: machine.launch_sharing(&sharing), machine, sharing }
    }

    /// Pastes a message into the menu's Challenge.
    fn paste(&mut self, message: &str) -> &mut Driver {
        self.sharing.text.replace(Some(message.into()));
        self.driver.click("Challenge").click("Paste")
    }
}

fn title(driver: &Driver) -> String {
    let Screen::Prompt(prompt) = driver.shell.screen() else { panic!("no question is showing") };
    prompt.title
}

#[test]
fn a_link_is_answered_by_a_file_and_both_see_who_won() {
    let (mut zoe, mut max) = (Friend::new("ZOE", "https://example.org/"), Friend::new("MAX", ""));
    let start = zoe.driver.click("Play").game().hash();
    let to_beat = zoe.driver.score_and_crash(20).game().score(0);
    zoe.driver.click("Challenge").click("Copy link");
    let message = zoe.sharing.text.take().unwrap();
    assert!(
        message.contains("\nhttps://example.org/#challenge=") && message.len() < 500,
        "{message}"
    );

    assert_eq!(title(max.paste(&format!("{message}. See you"))), format!("Beat ZOE's {to_beat}"));
    assert_eq!(max.driver.click("Play").game().hash(), start);
    assert!(max.driver.tap(Key::Space).board().params.ghost.is_some());
    assert_eq!(max.driver.score_and_crash(0).verdict().unwrap().title, "ZOE WINS");
    let score = max.driver.click("Retry").score_and_crash(60).game().score(0);
    assert_eq!(max.driver.verdict().unwrap().title, "YOU BEAT ZOE");
    assert!(max.machine.home.archive().trophies().contains("last-word"));
    assert!(!max.driver.click("Answer").offers("Copy link"));
    max.driver.click("Save file");

    zoe.driver.shell.open_file(&max.sharing.file.take().unwrap().1).unwrap();
    assert_eq!(title(&zoe.driver), format!("MAX's {score} beats ZOE's {to_beat}"));
    assert!(zoe.driver.click("Play").board().status.note.contains(&format!("Beat MAX's {score}")));
}

#[test]
fn a_time_trial_goes_to_the_quicker_at_the_senders_speed_even_after_a_restart_of_the_program() {
    let (mut zoe, mut max) = (Friend::new("ZOE", "https://example.org/"), Friend::new("MAX", ""));
    clear_after_circles(zoe.driver.click("Mazes").click("Play"), 2)
        .click("Challenge")
        .click("Copy link");
    max.driver.click("Settings").click("Snake speed").click("Back");
    let message = zoe.sharing.text.take().unwrap();
    assert!(message.starts_with("Beat ZOE's 0:1") && message.len() < 600, "{message}");
    max.paste(&message).click("Play").tap(Key::Space).tap(P).shell.close();

    let mut driver = max.machine.launch(None, 5);
    assert!(driver.click("Continue").steer_well().board().params.ghost.is_some());
    assert_eq!(
        clear_after_circles(driver.tap(Key::F(2)), 2).verdict().unwrap().title,
        "A TIE WITH ZOE"
    );
    assert_eq!(
        clear_after_circles(driver.tap(Key::F(2)), 0).verdict().unwrap().title,
        "YOU BEAT ZOE"
    );
}

#[test]
fn a_game_against_the_computer_is_answered_against_the_same() {
    let (mut zoe, mut max) = (Friend::new("ZOE", "https://example.org/"), Friend::new("MAX", ""));
    zoe.driver.click("Duel").click("Blue: Person").click("Play");
    while zoe.driver.verdict().is_none() {
        zoe.driver.tap(Key::Space).until_stopped().wait_ms(500);
    }
    zoe.driver.click("Challenge").click("Copy link");
    let board = max.paste(&zoe.sharing.text.take().unwrap()).click("Play").board();
    assert_eq!(board.params.key_names, ["Arrows", "Easy"]);
}

#[test]
fn a_forged_or_cut_challenge_is_refused_and_a_name_stays_text() {
    let link_to = |change: fn(&mut coilfire_replay::Replay)| {
        let mut game = snake_game(1);
        game.about.challenge = true;
        change(&mut game);
        link::fragment(&Shared::Replay(game.into()), Default::default()).unwrap()
    };
    let (forged, whole) = (link_to(|game| game.outcome.scores[0] = 990), link_to(|_| {}));
    for (text, cause) in
        [(&*forged, "does not play out"), (&whole[..80], "cut short"), ("hello", "expected")]
    {
        let mut friend = Friend::new("MAX", "");
        assert!(friend.paste(text).shell.notice().unwrap().contains(cause));
        assert!(friend.driver.click("Cancel").is_at_menu());
    }
    let hostile = link_to(|game| game.about.name = "\x1b[2JA\nVERY LONG NAME INDEED".into());
    let shown = title(Friend::new("MAX", "").paste(&hostile));
    assert!(!shown.contains(char::is_control) && shown.len() < 25, "{shown}");
}

#[test]
fn an_address_is_checked_and_then_gives_a_link() {
    let mut zoe = Friend::new("ZOE", "");
    zoe.driver.click("Play").eat_and_crash().click("Challenge").click("Address");
    for (typed, is_sound) in [("example.org", false), ("https://example.org", true)] {
        for key in [Key::Backspace; 20].into_iter().chain(typed.chars().map(Key::Char)) {
            zoe.driver.tap(key);
        }
        assert_eq!(zoe.driver.tap(Key::Enter).offers("Copy link"), is_sound);
    }
    let settings = String::from_utf8(zoe.machine.home.read("settings.toml")).unwrap();
    assert!(settings.contains("page_address = \"https://example.org\""), "{settings}");
}
