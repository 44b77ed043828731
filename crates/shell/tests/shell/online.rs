//! Shells in one room, over a simulated network.

use crate::driver::{Driver, setup};
use coilfire_core::{Direction, Rng, Setup, Status};
use coilfire_games::{Catalogue, Skill};
use coilfire_net::{
    Invitation,
    protocol::Role,
    simulation::{Conditions, Line, Simulation},
};
use coilfire_shell::{
    Event, Hosting, Key, Player, Screen, SimulatedNetwork,
    screen::Overlay,
    store::{MemoryStore, Store},
};
use std::{rc::Rc, sync::Arc, time::Duration};

const FRAME: Duration = Duration::from_millis(10);
const ORIGIN: &str = "http://example.org/";

struct Party {
    network: Simulation,
    people: Vec<Driver>,
    lines: Vec<Rc<Line>>,
    stores: Vec<Arc<MemoryStore>>,
}

impl Party {
    fn at_menus(count: u8, round_trip_ms: u32, seed: u64) -> Self {
        let network = Simulation::new(Catalogue::default(), seed);
        let conditions =
            Conditions { round_trip_ms, jitter_ms: round_trip_ms / 10, loss_percent: 0 };
        let lines: Vec<_> = (0..count).map(|_| network.line(conditions)).collect();
        let stores: Vec<Arc<MemoryStore>> = (0..count).map(|_| Arc::default()).collect();
        let person = |id: u8| {
            Driver::launch(None, |options| {
                let (line, hosting) =
                    (lines[usize::from(id)].clone(), Hosting::Origin(ORIGIN.into()));
                options.network = Some(Rc::new(SimulatedNetwork { line, hosting, id }));
                options.store = Some(stores[usize::from(id)].clone());
            })
        };
        Self { people: (0..count).map(person).collect(), network, lines, stores }
    }

    /// A match of two, in its countdown.
    fn starting(setup: Setup, players: [Player; 2], round_trip_ms: u32, seed: u64) -> Self {
        let mut party = Self::at_menus(2, round_trip_ms, seed);
        let mut setup = Some((setup, false));
        for (index, player) in players.into_iter().enumerate() {
            let link = format!("{ORIGIN}#room=0000000000").parse().unwrap();
            let name = ["ZOE", "MAX"][index].into();
            let invitation =
                Invitation { link, name, role: Role::Play, player, setup: setup.take() };
            party.people[index].shell.enter_room(invitation).unwrap();
            party.wait_ms(1200);
        }
        party.people[0].click("Start");
        party.wait_ms(500);
        party
    }

    fn wait_ms(&mut self, ms: u64) {
        for _ in 0..ms / 10 {
            self.network.advance(FRAME);
            for person in &mut self.people {
                person.frame(FRAME);
            }
        }
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&[Driver]) -> bool) {
        while !done(&self.people) {
            assert!(self.network.now() < Duration::from_secs(600), "it never happened");
            self.wait_ms(10);
        }
    }

    fn badge(&self, index: usize) -> Option<String> {
        self.people[index].board().status.badge.map(|badge| badge.text)
    }
}

fn rows(person: &Driver) -> Vec<String> {
    let Screen::Lobby(lobby) = person.shell.screen() else { panic!("at {}", person.shell.title()) };
    lobby.list.rows.iter().map(|row| format!("{} = {}", row.button.label, row.values[0])).collect()
}

const PEOPLE: [Player; 2] = [Player::Person, Player::Person];
const COMPUTERS: [Player; 2] = [Player::Computer(Skill::Easy), Player::Computer(Skill::Easy)];

#[test]
fn two_go_from_the_menu_to_a_rematch_and_keep_the_replay_but_no_record() {
    let mut party = Party::at_menus(2, 40, 1);
    party.people[0].click("Online").click("Host a room");
    party.wait_ms(500);
    let link = party.people[0].shell.room().unwrap().to_string();
    party.people[1].click("Online").click("Join a room");
    for letter in link.chars() {
        party.people[1].tap(Key::typing(letter));
    }
    party.people[1].tap(Key::Enter);
    party.wait_ms(500);
    party.people[1].tap(Key::Enter);
    party.wait_ms(500);
    assert_eq!(rows(&party.people[0])[..2], ["Game = Snake", "Mode = Duel"]);
    assert!(rows(&party.people[0])[3].contains("READY"));

    party.people[0].tap(Key::Enter);
    party.wait_ms(500);
    party.until(|people| people.iter().all(|person| person.verdict().is_some()));
    party.wait_ms(600);
    for store in &party.stores {
        assert_eq!(store.list("recent").unwrap().len(), 1);
        assert!(store.list("saves").unwrap_or_default().is_empty());
        assert!(store.list("scores/snake-duel").unwrap_or_default().is_empty());
    }
    for person in &mut party.people {
        person.tap(Key::Enter).tap(Key::Enter);
    }
    party.wait_ms(500);
    assert!(party.people.iter().all(|person| person.is_waiting() && person.ticks() == 0));
}

#[test]
fn the_host_turns_through_the_modes_and_own_levels_and_a_guest_cannot() {
    let mut party = Party::at_menus(2, 0, 1);
    let level = format!("game: snake\nname: Pond\n\n...>......\n{}", "..........\n".repeat(7));
    party.stores[0].write("levels/pond.txt", level.as_bytes()).unwrap();
    party.people[0].click("Online").click("Host a room");
    party.wait_ms(100);
    let code = party.people[0].shell.room().unwrap().code;
    party.people[1].shell.join_at_origin(code).unwrap();
    party.wait_ms(100);
    party.people[1].click("Mode");
    assert_eq!(party.people[1].shell.notice(), Some("Only the host can change that"));

    let mut seen = Vec::new();
    for _ in 0..=coilfire_games::GAMES[0].modes.len() {
        party.people[0].click("Mode");
        party.wait_ms(100);
        seen.push(rows(&party.people[1]).remove(1));
    }
    assert!(seen.contains(&"Mode = Pond".into()) && seen.contains(&"Mode = Party".into()));
    assert_eq!(seen.last().unwrap(), "Mode = Duel");
}

#[test]
fn a_turn_shows_at_the_next_tick_however_far_the_server_is() {
    let roomy = setup("snake", "duel").with_rule("width", 60).with_rule("height", 60);
    let mut party = Party::starting(roomy, PEOPLE, 300, 1);
    party.until(|people| people[0].ticks() == 3);
    party.people[0].tap(Key::Down);
    assert_eq!(party.people[0].board().params.intents[0], Some(Direction::Down));
    party.until(|people| people[0].ticks() == 4);
    let head = party.people[0].head();
    assert_eq!(party.people[0].heading(), Direction::Down);
    party.until(|people| people[1].ticks() == 10);
    assert_eq!(party.people[1].head().x, head.x);
    assert!(party.badge(0).unwrap().starts_with("Poor connection"));
}

#[test]
fn no_death_or_its_sound_is_shown_before_the_server_has_it() {
    let snakes = setup("snake", "duel").with_rule("width", 12).with_rule("height", 10);
    for seed in 0..6 {
        let mut party = Party::starting(snakes.clone(), PEOPLE, 200, seed);
        let (mut rng, mut crashes_heard) = (Rng::new(seed), 0);
        let lives = |game: &coilfire_games::snake::SnakeGame| {
            game.snakes().iter().map(|it| it.lives).sum::<u32>()
        };
        let at_start = lives(party.people[0].snakes());
        while party.people[0].verdict().is_none() {
            let key = [Key::Up, Key::Left, Key::Down, Key::Right].get(rng.below(100) as usize);
            if let Some(&key) = key {
                party.people[rng.below(2) as usize].tap(key);
            }
            party.wait_ms(10);
            let sure =
                lives(party.network.room().unwrap().session().game().downcast_ref().unwrap());
            crashes_heard += party.people[0]
                .sounds()
                .iter()
                .filter(|name| ["crash", "poison"].contains(name))
                .count() as u32;
            assert!(lives(party.people[0].snakes()) >= sure && crashes_heard <= at_start - sure);
        }
        assert_eq!(crashes_heard, at_start - lives(party.people[0].snakes()));
    }
}

#[test]
fn no_tank_is_shown_destroyed_before_the_server_has_it() {
    let mut party = Party::starting(setup("tanks", "coop"), COMPUTERS, 200, 1);
    let mut kills = 0;
    while kills < 15 && party.people[0].game().status() == Status::Playing {
        party.wait_ms(10);
        let (room, shown) = (party.network.room().unwrap(), party.people[0].war());
        let sure: &coilfire_games::tanks::TankWar = room.session().game().downcast_ref().unwrap();
        assert!((kills..=sure.kills()).contains(&shown.kills()));
        kills = shown.kills();
        // An older wave's tanks have the lower ids.
        let is_shown = |id| shown.enemies().iter().any(|tank| tank.id == id);
        assert!(sure.wave() > 1 || sure.enemies().iter().all(|tank| is_shown(tank.id)));
    }
    assert!(kills > 5);
}

#[test]
fn the_board_says_who_is_away_and_when_the_link_is_lost() {
    let safe = setup("tanks", "coop").with_rule("enemy_fire_odds", 0);
    let mut party = Party::starting(safe, PEOPLE, 40, 1);
    party.wait_ms(3000);
    assert_eq!(party.badge(0), None);
    party.people[1].lose_focus();
    party.wait_ms(200);
    assert_eq!(party.badge(0).unwrap(), "Away: MAX");
    let now = party.people[1].now;
    party.people[1].shell.handle(Event::Wake, now);
    party.lines[0].drop_out(Duration::from_secs(3));
    party.wait_ms(2000);
    assert_eq!(party.badge(0).unwrap(), "Reconnecting...");
    party.wait_ms(2000);
    assert_eq!([party.badge(0), party.badge(1)], [None, None]);

    party.people[0].tap(Key::Escape);
    assert!(matches!(party.people[0].board().overlay, Some(Overlay::Paused { .. })));
    party.people[0].click("Leave");
    party.wait_ms(200);
    assert!(party.people[0].is_at_menu() && party.people[1].shell.is_playing());
    assert_eq!(party.stores[0].list("recent").unwrap().len(), 1);
}

#[test]
fn a_campaign_goes_on_from_the_level_that_the_room_has_reached() {
    let hard = Player::Computer(Skill::Hard);
    let campaign = setup("tanks", "campaign").with_rule("players", 2);
    let mut party = Party::starting(campaign, [hard.clone(), hard], 40, 1);
    let first_level = |party: &Party| {
        let session = party.network.room().unwrap().session().log().setup.clone();
        Catalogue::default().resolve(&session).unwrap().1.first_level(&session)
    };
    party.until(|people| people[0].board().view.headline().starts_with("Level 2"));
    party.people[0].tap(Key::Escape).click("End match");
    party.wait_ms(200);
    assert!(party.people.iter().all(|person| rows(person).contains(&"Level = 2".into())));
    party.people[0].click("Start");
    party.wait_ms(5000);
    assert_eq!(first_level(&party), 2);

    party.people[0].tap(Key::Escape).click("End match");
    party.wait_ms(200);
    party.people[0].click("Level");
    party.wait_ms(200);
    assert_eq!(first_level(&party), 3);
    assert!(party.stores[0].list("progress/tanks-campaign").unwrap_or_default().is_empty());
}

#[test]
fn a_player_who_comes_back_in_a_match_is_told_which_piece_to_steer() {
    let safe = setup("tanks", "coop").with_rule("enemy_fire_odds", 0);
    let mut party = Party::starting(safe, PEOPLE, 40, 1);
    party.wait_ms(3000);
    let code = party.people[1].shell.room().unwrap().code;
    party.people[1].tap(Key::Escape).click("Leave");
    party.wait_ms(200);
    party.people[1].shell.join_at_origin(code).unwrap();
    party.wait_ms(1000);
    assert_eq!(party.badge(1).unwrap(), "You are Blue");
    party.wait_ms(4000);
    assert_eq!(party.badge(1), None);
}

#[test]
fn the_lobby_tells_each_person_what_it_waits_for() {
    let mut party = Party::at_menus(3, 40, 1);
    party.people[0].click("Online").click("Host a room");
    party.wait_ms(500);
    let code = party.people[0].shell.room().unwrap().code;
    for guest in 1..3 {
        party.people[guest].shell.join_at_origin(code).unwrap();
        party.wait_ms(500);
    }
    let note = |person: &Driver| match person.shell.screen() {
        Screen::Lobby(lobby) => lobby.list.note,
        _ => panic!("at {}", person.shell.title()),
    };
    assert_eq!(note(&party.people[1]), "PLAYER starts the match. Watching: PLAYER 3");
    assert_eq!(note(&party.people[2]), "No seat is free, so you watch. PLAYER starts.");
    party.lines[0].drop_out(Duration::from_secs(30));
    party.wait_ms(7000);
    assert!(note(&party.people[1]).starts_with("PLAYER has no connection. After a minute"));
}

#[test]
fn a_second_enter_on_watch_takes_the_seat_again_and_a_spectator_can_rename() {
    let mut party = Party::at_menus(2, 40, 1);
    party.people[0].click("Online").click("Host a room");
    party.wait_ms(500);
    let code = party.people[0].shell.room().unwrap().code;
    party.people[1].shell.join_at_origin(code).unwrap();
    party.wait_ms(500);
    party.people[1].tap(Key::Right).tap(Key::Right);
    for seat in ["Blue = Open seat", "You: PLAYER 2"] {
        party.people[1].tap(Key::Enter);
        party.wait_ms(200);
        assert!(rows(&party.people[1])[3].starts_with(seat));
    }

    party.people[1].click("Watch");
    party.wait_ms(200);
    party.people[1].click("Name").tap(Key::typing('x')).tap(Key::Enter);
    party.wait_ms(200);
    assert!(party.network.room().unwrap().lobby().members[1].name.ends_with('X'));
}

#[test]
fn a_page_from_a_static_host_says_what_online_needs() {
    let line = Simulation::new(Catalogue::default(), 1).line(Conditions::default());
    let network = Rc::new(SimulatedNetwork { line, hosting: Hosting::Nowhere, id: 0 });
    let mut person = Driver::launch(None, |options| options.network = Some(network));
    let refusal = person.shell.join_at_origin("0000000000".parse().unwrap()).unwrap_err();
    person.click("Online");
    let Screen::Prompt(prompt) = person.shell.screen() else { panic!() };
    assert!(prompt.note.contains("coilfire serve") && prompt.note == refusal);
    assert_eq!(prompt.buttons.len(), 1);
}

#[test]
fn brawl_ricochet_and_survival_are_played_to_the_same_result_and_no_death_is_taken_back() {
    let setups = [
        setup("snake", "brawl").with_rule("players", 8).with_rule("max_rounds", 2),
        setup("tanks", "ricochet").with_rule("players", 4).with_rule("max_rounds", 2),
        setup("tanks", "survival").with_rule("players", 2).with_rule("damage_per_wave", 40),
    ];
    for setup in setups {
        let (mode, mut party) = (setup.mode.clone(), Party::starting(setup, COMPUTERS, 150, 3));
        let has_result =
            |person: &Driver| matches!(person.board().overlay, Some(Overlay::Result { .. }));
        let (mut scores, mut saw_slow_motion) = ([0; 8], false);
        while !party.people.iter().all(has_result) {
            assert!(party.network.now() < Duration::from_secs(600), "{mode} does not end");
            party.wait_ms(50);
            let board = party.people[1].board();
            for (seat, score) in scores.iter_mut().enumerate() {
                assert!(std::mem::replace(score, board.view.game.score(seat)) <= *score, "{mode}");
            }
            let scene = board.view.scene(&board.params, coilfire_scene::vec2(800.0, 600.0));
            saw_slow_motion |= scene.shapes.iter().any(
                |shape| matches!(shape, coilfire_scene::Shape::Label(it) if it.text == "SLOW MOTION"),
            );
        }
        let [one, other] = [0, 1].map(|person| party.people[person].board().view.game.hash());
        assert!(one == other && scores != [0; 8], "{mode}");
        assert_eq!(saw_slow_motion, mode == "ricochet");
    }
}

#[test]
fn a_gamepad_steers_online_and_unplugging_it_opens_the_menu() {
    use coilfire_shell::gamepad::PadButton;
    let mut party = Party::starting(setup("snake", "duel"), PEOPLE, 40, 1);
    party.people[1].plug_in(0);
    party.until(|people| people[1].ticks() > 0);
    party.people[1].hold(0, &[PadButton::Up]);
    party.until(|people| people[0].snakes().snakes()[1].heading == Direction::Up);
    assert!(party.people[1].unplug(0).is_paused());
    assert!(!party.people[0].is_paused());
}
