//! A player with a clock. Every call on the shell is made here.

use crate::album::{Album, Displays, Form, Target};
use coilfire_core::{Direction, Game, Point, Setup};
use coilfire_games::Skill;
use coilfire_locale::{Language, translate};
use coilfire_net::{
    Client, Invitation, Token,
    protocol::Role,
    simulation::{Conditions, Simulation},
};
use coilfire_shell::{
    Command, Event, Hosting, Key, KeyEvent, Keyboard, MemorySharing, Options, Platform, Player,
    Screen, Shell, SimulatedNetwork, Stroke, SystemClock,
    gamepad::{Brand, PadButton, PadButtons, PadEvent, PadId, PadState},
    screen::Overlay,
    store::{MemoryStore, Store},
};
use std::{
    collections::VecDeque,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

const LINE: Conditions = Conditions { round_trip_ms: 40, jitter_ms: 0, loss_percent: 0 };
const FRAME_MS: u64 = 10;
/// Noon on 1 March 2026.
const UNIX_TIME: u64 = 1_772_366_400;

/// A seat's player: the computer at this skill, or a person.
pub type Seat = Option<Skill>;

/// Only its date moves, so no work takes any time by it.
#[derive(Default)]
struct Calendar {
    days_passed: AtomicU64,
}

impl SystemClock for Calendar {
    fn unix_time(&self) -> u64 {
        UNIX_TIME + 86_400 * self.days_passed.load(Relaxed)
    }

    fn utc_offset(&self, _: u64) -> i64 {
        0
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

pub struct Driver {
    pub album: Album,
    shell: Shell,
    store: Arc<MemoryStore>,
    calendar: Arc<Calendar>,
    sharing: Rc<MemorySharing>,
    now: Duration,
    pads: Vec<PadId>,
    pub network: Simulation,
    /// The others in an online room.
    pub friends: Vec<Client>,
    /// What each click on a label came to. In another language, those of English are made again.
    pub clicks: VecDeque<Vec<Command>>,
}

impl Driver {
    /// At the menu, with no files.
    pub fn new(album: Album, clicks: Option<VecDeque<Vec<Command>>>) -> Self {
        let address = matches!(album.form, Form::Phone).then(|| "https://example.org/".into());
        let mut driver = Self {
            album,
            shell: Shell::new(Options::default()).unwrap(),
            store: Arc::default(),
            calendar: Arc::default(),
            sharing: Rc::new(MemorySharing { address, ..MemorySharing::default() }),
            now: Duration::ZERO,
            pads: Vec::new(),
            network: Simulation::new(Default::default(), 1),
            friends: Vec::new(),
            clicks: clicks.unwrap_or_default(),
        };
        driver.reset(&[]);
        driver
    }

    /// Starts again at the menu, with no files but these.
    pub fn reset(&mut self, files: &[(&str, &str)]) -> &mut Self {
        self.store = Arc::default();
        for (name, text) in files {
            self.store.write(name, text.as_bytes()).unwrap();
        }
        self.start_shell(None, &[])
    }

    /// Starts again on this game, with no files. People have the seats that are left out.
    pub fn launch(&mut self, setup: Setup, seats: &[Seat]) -> &mut Self {
        self.store = Arc::default();
        self.start_shell(Some(setup), seats)
    }

    pub fn watch(&mut self, replay: coilfire_replay::Replay) -> &mut Self {
        self.reset(&[]).shell.watch(replay).unwrap();
        self.wait_ms(100)
    }

    fn start_shell(&mut self, setup: Option<Setup>, seats: &[Seat]) -> &mut Self {
        let form = self.album.form;
        let origin = Hosting::Origin("http://192.168.1.5:7878/".into());
        let hosting = if matches!(form, Form::Phone) { origin } else { Hosting::Anywhere };
        let options = Options {
            network: Some(Rc::new(SimulatedNetwork {
                line: self.network.line(LINE),
                hosting,
                id: 7,
            })),
            keep_seed: setup.is_some(),
            setup,
            players: seats
                .iter()
                .map(|seat| seat.map_or(Player::Person, Player::Computer))
                .collect(),
            entropy: 1,
            locales: vec![self.album.language.tag().into()],
            clock: Some(self.calendar.clone()),
            store: Some(self.store.clone()),
            sharing: Some(self.sharing.clone()),
            ..Options::default()
        };
        self.shell = Shell::new(options).unwrap();
        self.shell.set_platform(match form {
            Form::Window => Platform { full_screen: true, ..Platform::default() },
            Form::Phone => Platform { touch: true, endless: true, ..Platform::default() },
            Form::Terminal => Platform { keyboard: Keyboard::PressesOnly, ..Platform::default() },
        });
        self.now = Duration::ZERO;
        self.pads.clear();
        self
    }

    pub fn next_day(&mut self) -> &mut Self {
        self.calendar.days_passed.fetch_add(1, Relaxed);
        self.wait_ms(1100)
    }

    /// Opens the file that was saved last, with no other files.
    pub fn open_saved_file(&mut self) -> &mut Self {
        let (_, bytes) = self.sharing.file.take().expect("a file was saved");
        self.reset(&[]).shell.open_file(&bytes).unwrap();
        self
    }

    /// Waits until no notice is left.
    pub fn settle(&mut self) -> &mut Self {
        self.until(|driver| driver.shell.notice().is_none())
    }

    pub fn snap(&mut self, name: &str) -> &mut Self {
        self.snap_on(Displays::Usual, name)
    }

    pub fn snap_everywhere(&mut self, name: &str) -> &mut Self {
        self.snap(name).snap_on(Displays::Unusual, name)
    }

    pub fn snap_on(&mut self, displays: Displays, name: &str) -> &mut Self {
        let mut targets = self.buttons();
        for (label, command) in [
            ("(previous)", Command::Turn(-1)),
            ("(next)", Command::Turn(1)),
            ("(start)", Command::Start),
            ("(pause)", Command::Pause),
            ("(seek to the start)", Command::Seek(0)),
            ("(cell 9,9)", Command::Cell(Point::new(9, 9))),
        ] {
            targets.push((label.into(), command));
        }
        self.album.add(name, displays, &self.shell, &targets);
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.shell.handle(Event::Key(KeyEvent::new(key, Stroke::Press)), self.now);
        self.shell.handle(Event::Key(KeyEvent::new(key, Stroke::Release)), self.now);
        self
    }

    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.shell.handle(Event::Key(KeyEvent::new(key, Stroke::Press)), self.now);
        self
    }

    /// Presses each button in turn on a pad, which is plugged in when it is first used.
    pub fn pad(&mut self, id: PadId, brand: Brand, buttons: &[PadButton]) -> &mut Self {
        if !self.pads.contains(&id) {
            self.pads.push(id);
            self.shell
                .handle_gamepad(PadEvent::Connected { id, name: "Pad".into(), brand }, self.now);
        }
        for &button in buttons {
            for state in [PadState::new(PadButtons::of([button]), [0.0; 2]), PadState::default()] {
                self.shell.handle_gamepad(PadEvent::Changed(id, state), self.now);
            }
            self.wait_ms(400);
        }
        self
    }

    pub fn unplug(&mut self, id: PadId) -> &mut Self {
        self.shell.handle_gamepad(PadEvent::Disconnected(id), self.now);
        self
    }

    /// Settings then has a page for gamepads.
    pub fn offer_gamepads(&mut self) -> &mut Self {
        self.shell.set_platform(Platform { gamepads: true, ..Platform::default() });
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.shell.handle(Event::Text(letter), self.now);
            self.tap(Key::typing(letter));
        }
        self
    }

    fn has_button(&self, label: &str) -> bool {
        self.shell.screen().buttons().iter().any(|button| button.name() == label)
    }

    /// In the menu, it first turns to the tab that has the button.
    pub fn click(&mut self, label: &str) -> &mut Self {
        if self.album.language != Language::ENGLISH {
            for command in self.clicks.pop_front().expect("English had this click") {
                self.shell.handle(Event::Click(command), self.now);
            }
            return self;
        }
        let mut commands = Vec::new();
        for tab in [1, 2, 3, 0] {
            if matches!(self.shell.screen(), Screen::Menu(_)) && !self.has_button(label) {
                self.shell.handle(Event::Click(Command::PickGroup(tab)), self.now);
                commands.push(Command::PickGroup(tab));
            }
        }
        let buttons = self.buttons();
        let Some(&(_, command)) = buttons.iter().find(|button| button.0 == label) else {
            panic!("no {label:?} among {buttons:?}");
        };
        self.shell.handle(Event::Click(command), self.now);
        commands.push(command);
        self.clicks.push_back(commands);
        self
    }

    pub fn host_room(&mut self) -> &mut Self {
        let is_page = matches!(self.album.form, Form::Phone);
        self.click("Online").click(if is_page { "Host a room" } else { "Host on this network" })
    }

    /// Chooses a game in the menu without starting it.
    pub fn choose_game(&mut self, title: &str) -> &mut Self {
        let is_chosen = self
            .shell
            .screen()
            .buttons()
            .iter()
            .any(|own| own.name() == translate(title) && own.chosen);
        if is_chosen { self } else { self.click(title) }
    }

    /// Brings a computer player with this name into the room.
    pub fn invite(&mut self, name: &str) -> &mut Self {
        let (link, name) = (self.shell.room().unwrap().clone(), name.to_owned());
        let player = Player::Computer(Skill::Hard);
        let invitation = Invitation { link, name, role: Role::PlayOrWatch, player, setup: None };
        let (line, token) = (self.network.line(LINE), Token([self.friends.len() as u8; 16]));
        self.friends.push(Client::new(Default::default(), line, invitation, token, 0).unwrap());
        self.wait_ms(500)
    }

    pub fn announce(&mut self, message: &str) -> &mut Self {
        self.shell.announce(message);
        self
    }

    pub fn wait_ms(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms / FRAME_MS {
            self.now += Duration::from_millis(FRAME_MS);
            self.network.advance(Duration::from_millis(FRAME_MS));
            self.shell.advance(self.now);
            for friend in &mut self.friends {
                friend.update(self.now, &mut (), || true);
            }
        }
        self
    }

    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        while !done(self) {
            assert!(self.now < Duration::from_secs(1000), "it never happened");
            self.wait_ms(FRAME_MS);
        }
        self
    }

    /// Starts a waiting board, and plays to the end of the round.
    pub fn play_round(&mut self) -> &mut Self {
        self.tap(Key::Space).until(Self::is_playing).until(|driver| !driver.is_playing())
    }

    /// Plays round after round, until the result has arrived.
    pub fn play_to_result(&mut self) -> &mut Self {
        while !self.shows_result() {
            self.play_round().wait_ms(600);
        }
        self
    }

    /// Starts a waiting board, and steers the first snake with the arrow keys as the computer
    /// would, until it has this score or the round ends.
    pub fn steer_to_score(&mut self, score: u32) -> &mut Self {
        let mut bot = coilfire_games::find("snake").unwrap().bot(Skill::Hard, 0, 1);
        self.tap(Key::Space);
        while self.is_playing() && self.game().score(0) < score {
            match bot.input(self.game()).heading {
                Some(Direction::Up) => self.tap(Key::Up),
                Some(Direction::Down) => self.tap(Key::Down),
                Some(Direction::Left) => self.tap(Key::Left),
                Some(Direction::Right) => self.tap(Key::Right),
                _ => self,
            };
            let ticks = self.game().ticks();
            self.until(|driver| driver.game().ticks() > ticks);
        }
        self
    }

    pub fn game(&self) -> &dyn Game {
        self.shell.game().expect("a game is on the board")
    }

    pub fn can_skip(&self) -> bool {
        matches!(self.shell.screen(), Screen::Board(board) if board.status.can_skip)
    }

    pub fn is_playing(&self) -> bool {
        self.shell.is_playing()
    }

    pub fn shows_result(&self) -> bool {
        let Screen::Board(board) = self.shell.screen() else { return false };
        matches!(board.overlay, Some(Overlay::Result { .. }))
    }

    fn buttons(&self) -> Vec<Target> {
        let screen = self.shell.screen();
        screen.buttons().iter().map(|button| (button.name().into(), button.command)).collect()
    }
}
