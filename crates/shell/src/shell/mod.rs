//! The stack of pages, and its dealings with a front end.

mod gamepad;
mod held;
mod language;
mod output;
mod pointer;
mod seating;
mod sharing;
mod storing;
mod typing;

pub(crate) use pointer::ScreenId;

use crate::{
    Command, Event, Key, KeyEvent, Keyboard, Loader, MemorySharing, Network, Platform, Recorder,
    Screen, Sharing, Stroke,
    clock::{Clock, FixedClock, SystemClock},
    context::Context,
    gamepad::{KeyboardCursor, PadId},
    input::{Press, Role, key_sets},
    pages::{
        Page, Purpose, Transition,
        game::{Launch, mark_as_practice},
        loading::LoadingPage,
        menu::MenuPage,
    },
    screen::LobbyScreen,
    selection::Selection,
    settings::{Last, Settings},
    sounds,
    store::{Archive, IoWorker, MemoryStore, Store, Table},
};
use coilfire_core::{Rng, Setup, SetupError};
use coilfire_games::Catalogue;
use coilfire_locale::t;
use coilfire_scene::Vec2;
use coilfire_session::Player;
use held::Held;
use language::Languages;
use std::{
    error::Error,
    rc::Rc,
    sync::{Arc, Mutex},
    time::Duration,
};

/// How the shell starts.
#[derive(Clone, Default)]
pub struct Options {
    pub catalogue: Catalogue,
    /// A game to open at once, in place of the menu.
    pub setup: Option<Setup>,
    /// Who has each of its seats. People have the rest.
    pub players: Vec<Player>,
    /// Whether restarts use the setup's seed again.
    pub keep_seed: bool,
    /// Whether the game's option in Settings, such as a speed, applies to the setup.
    pub follows_settings: bool,
    /// Decides the seeds of all other games.
    pub entropy: u64,
    /// Without it the date is in 1970, and work is never cut short for a frame.
    pub clock: Option<Arc<dyn SystemClock>>,
    /// The front end's time at the start. A page's counts from before its download.
    pub now: Duration,
    pub muted: bool,
    /// Those that the system prefers, the first choice first, such as `es-MX`.
    pub locales: Vec<String>,
    /// The player's files. Without it nothing outlasts the shell.
    pub store: Option<Arc<dyn Store>>,
    /// Whether files are written on a thread of their own.
    pub background_writes: bool,
    pub recorder: Option<Recorder>,
    /// Without it the menu has no Online.
    pub network: Option<Rc<dyn Network>>,
    /// Without it, what is shared stays in the program.
    pub sharing: Option<Rc<dyn Sharing>>,
}

/// The arcade, without a screen or a keyboard of its own.
///
/// Every `now` is the time since some fixed instant, such as launch.
pub struct Shell {
    context: Context,
    /// The topmost page is on show and takes the input. The menu is at the bottom.
    stack: Vec<Box<dyn Page>>,
    /// The settings as they were last sent to their file, and as they last reached it.
    sent_settings: Settings,
    stored_settings: Arc<Mutex<Settings>>,
    stored_last: Last,
    /// The size that the window has, or had last time.
    pub window_size: Option<(u32, u32)>,
    /// Whether the sound was last turned off by the player, and not by a flag.
    stays_muted: bool,
    held: Held,
    keyboard_cursor: KeyboardCursor,
    /// The pads that the front end is yet to shake.
    rumbles: Vec<PadId>,
    languages: Languages,
    /// What an input method has not finished yet.
    composing: String,
    /// Where and when the click was that opened this screen.
    opening_click: Option<(Vec2, Duration)>,
    is_done: bool,
}

impl Shell {
    pub fn new(options: Options) -> Result<Self, SetupError> {
        let Options { catalogue, keep_seed, follows_settings, now, .. } = options;
        let store = options.store.unwrap_or_else(|| Arc::new(MemoryStore::default()));
        let archive = Archive::new(store, catalogue);
        let mut languages = Languages::new(&options.locales);
        let (settings, last) = (Settings::load(&archive), Last::load(&archive));
        languages.apply(settings.language);
        let mut context = Context {
            catalogue,
            platform: Platform::default(),
            gamepads: Default::default(),
            clock: Clock::new(options.clock.unwrap_or_else(|| Arc::new(FixedClock(0))), now),
            settings: settings.clone(),
            selection: Selection::new(catalogue, last.seats.clone()),
            io: IoWorker::new(archive, options.background_writes),
            recorder: options.recorder,
            network: options.network,
            sharing: options.sharing.unwrap_or_else(|| Rc::new(MemorySharing::default())),
            trophies: Default::default(),
            seeds: Rng::new(options.entropy),
            muted: options.muted || last.muted,
            cues: Vec::new(),
            notice: None,
            problems: Default::default(),
            news: Default::default(),
        };
        context.io.later(Archive::adopt_old_dailies);
        context.load_trophies();
        if let Ok(mode) = catalogue.find(&last.game).and_then(|game| game.mode(&last.mode)) {
            context.selection.select(mode);
        }
        let stack: Vec<Box<dyn Page>> = vec![Box::new(MenuPage::new(&mut context))];
        let mut shell = Self {
            context,
            stack,
            sent_settings: settings.clone(),
            stored_settings: Arc::new(settings.into()),
            window_size: last.window,
            stays_muted: last.muted,
            stored_last: last,
            held: Held::default(),
            keyboard_cursor: KeyboardCursor::default(),
            rumbles: Vec::new(),
            languages,
            composing: String::new(),
            opening_click: None,
            is_done: false,
        };
        if let Some(setup) = options.setup {
            let launch = Launch { keep_seed, follows_settings, is_test: false };
            let game = launch.open(setup, &options.players, &mut shell.context)?;
            shell.switch_to(Box::new(game));
        }
        // Every table and the history are read once, so that damage is reported at the start.
        for table in Table::all(catalogue) {
            shell.context.io.later(move |archive| drop(archive.scores(&table)));
        }
        shell.context.io.later(|archive| drop(archive.history()));
        shell.advance(now);
        Ok(shell)
    }

    pub fn set_platform(&mut self, platform: Platform) {
        self.context.platform = platform;
        self.context.selection.set_platform(platform);
    }

    /// Lets time pass, and plays the ticks that are due.
    pub fn advance(&mut self, now: Duration) {
        if self.is_playing() {
            for event in self.held.repeats() {
                self.dispatch(event);
            }
        }
        self.repeat_pads(now);
        let (page, context) = self.top_mut();
        let (passed, old_cues) = (context.clock.advance(now), context.cues.len());
        page.advance(passed, context);
        self.feel_cues(old_cues);
        self.poll();
        self.free_unplugged_seats();
        self.store_settings();
        self.context.io.advance(now);
        // A waiting board's words are where a notice goes.
        let is_waiting = self.top_mut().0.live_game().is_some_and(|game| !game.is_running);
        self.context.update_notice(is_waiting);
    }

    /// Follows the changes of page that need no input.
    fn poll(&mut self) {
        loop {
            let (page, context) = self.top_mut();
            match page.poll(context) {
                Transition::Stay => return,
                next => self.apply(next).unwrap_or_else(|error| self.context.announce(error)),
            }
        }
    }

    pub fn handle(&mut self, event: Event, now: Duration) {
        // Ticks that were due before the event are played without it.
        self.advance(now);
        if matches!(event, Event::Key(_) | Event::Text(_) | Event::Action(..) | Event::Click(_)) {
            self.context.gamepads.last_used = None;
        }
        let was_playing = self.is_playing();
        // A page's prompt or paste is typed with no releases.
        let is_typed = matches!(event, Event::Key(key) if key.stroke != Stroke::Release)
            && self.top_mut().0.takes_letters();
        self.dispatch(event);
        // The key that starts a board does nothing else.
        let starts = matches!(event, Event::Key(_)) && !was_playing && self.is_playing();
        let has_release =
            self.context.platform.keyboard == Keyboard::Full || !matches!(event, Event::Key(_));
        if has_release && !starts && !is_typed {
            self.held.note(event);
        }
        // While a field is open, an input method or a terminal may keep the releases.
        if self.is_typing() {
            self.held = Held::default();
        }
        if (self.stays_muted, &self.context.selection.seats)
            != (self.stored_last.muted, &self.stored_last.seats)
        {
            self.store_selection();
        }
        // A key that starts a board has made its first tick due.
        self.advance(now);
    }

    fn dispatch(&mut self, event: Event) {
        let is_offered = |command| self.screen().offers(command);
        let is_stale =
            matches!(event, Event::Click(command) | Event::Drag(command) if !is_offered(command));
        let (page, context) = self.top_mut();
        match event {
            Event::Key(key) if key.stroke != Stroke::Release && page.wake() => {}
            Event::Key(key) => self.key(key),
            Event::Text(letter) => page.text(letter),
            Event::Action(device, action, stroke) => {
                page.press(Press { device, key: None, action, stroke }, context)
            }
            Event::Click(_) if page.wake() => {}
            Event::Click(_) | Event::Drag(_) if is_stale => {}
            Event::Click(command) => {
                let command = page.click(command, context);
                self.run(command);
            }
            Event::Drag(command) => page.drag(command, context),
            Event::PointerUp => page.pointer_up(context),
            Event::Scroll { down } => self.scroll(down),
            Event::FocusLost => {
                page.focus_lost(context);
                // A page in a browser gets no other warning of its end.
                context.io.retry();
            }
            Event::Wake => drop(page.wake()),
        }
    }

    /// A key was pressed with Ctrl. Returns false if that means nothing on this screen.
    pub fn shortcut(&mut self, key: KeyEvent, now: Duration) -> bool {
        let Some(letter) = key.shortcut_letter() else { return false };
        self.advance(now);
        let (page, context) = self.top_mut();
        let command = page.shortcut(letter, context);
        self.run(command);
        self.advance(now);
        command.is_some() || letter == 'v' && self.paste(now)
    }

    fn key(&mut self, event: KeyEvent) {
        let (page, context) = self.top_mut();
        let playing =
            page.live_game().map(|game| (game.entry, key_sets(game.controls, game.people)));
        let role = context.settings.keymap.role(event, playing);
        if role == Some(Role::Mute) && event.stroke == Stroke::Press && !page.takes_letters() {
            context.muted = !context.muted;
            context.announce(if context.muted {
                t!("menu-sound-off")
            } else {
                t!("menu-sound-on")
            });
            self.stays_muted = self.context.muted;
        } else if event.stroke != Stroke::Release || playing.is_some() {
            let command = page.key(event, context);
            self.run(command);
        }
    }

    fn scroll(&mut self, down: bool) {
        let (Screen::List(list) | Screen::Lobby(LobbyScreen { list, .. })) = self.screen() else {
            return self.top_mut().0.scroll(down);
        };
        // Unlike a key, it stops at the ends.
        let focus = list.rows.iter().position(|row| row.button.focused);
        if down && focus.is_some_and(|row| row + 1 < list.rows.len()) {
            self.key(KeyEvent::new(Key::Down, Stroke::Repeat));
        } else if !down && focus != Some(0) {
            self.key(KeyEvent::new(Key::Up, Stroke::Repeat));
        }
    }

    fn run(&mut self, command: Option<Command>) {
        let Some(command) = command else { return };
        let (page, context) = self.top_mut();
        context.cues.extend(sounds::of(command));
        if let Err(error) = page.run(command, context).and_then(|next| self.apply(next)) {
            self.context.announce(error);
        }
    }

    fn apply(&mut self, transition: Transition) -> Result<(), Box<dyn Error>> {
        let context = &mut self.context;
        match transition {
            Transition::Stay => {}
            Transition::Push(page) => self.stack.push(page),
            Transition::Pop => {
                self.stack.pop();
                let (page, context) = self.top_mut();
                page.uncovered(context);
            }
            Transition::Answer(command) => {
                let dialog = self.stack.pop();
                let (page, context) = self.top_mut();
                let next = page.run(command, context).inspect_err(|_| self.stack.extend(dialog))?;
                self.apply(next)?;
            }
            Transition::Switch(page) => self.switch_to(page),
            Transition::Replace(page) => {
                self.stack.pop();
                self.stack.push(page);
            }
            Transition::Load(mut replay, purpose) => {
                if purpose == Purpose::Practise {
                    mark_as_practice(&mut replay.about, context);
                }
                let loader = Loader::new(context.catalogue, *replay);
                let loader = loader.map_err(|error| t!("viewer-this-game-cannot-be", error))?;
                self.stack.push(Box::new(LoadingPage { loader: Some(loader), purpose }));
            }
            Transition::OpenLink(link) => {
                let asker = self.stack.pop();
                let opened = self.open_link(&link).inspect_err(|_| self.stack.extend(asker));
                opened.map_err(|cause| t!("link-cannot-open-this-link", cause))?;
            }
            Transition::Quit => self.is_done = !context.platform.endless,
        }
        Ok(())
    }

    /// Closes every page, and puts this one over a fresh menu.
    fn switch_to(&mut self, page: Box<dyn Page>) {
        self.close_pages();
        self.stack.push(page);
        self.store_selection();
        self.poll();
    }

    fn close_pages(&mut self) {
        for mut page in std::mem::replace(&mut self.stack, vec![Box::new(MenuPage::default())]) {
            page.close(&mut self.context);
        }
    }

    fn top(&self) -> &dyn Page {
        &**self.stack.last().expect("the menu is never popped")
    }

    fn top_mut(&mut self) -> (&mut dyn Page, &mut Context) {
        (&mut **self.stack.last_mut().expect("the menu is never popped"), &mut self.context)
    }
}
