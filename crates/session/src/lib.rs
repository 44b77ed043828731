//! One game with its seats and its input log, and no clock or I/O. Every way of playing drives it.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod seat;

pub use seat::{Forfeit, InputSource, Player};

use coilfire_core::controls::Controls;
use coilfire_core::{Flow, Input, MAX_SEATS, Observer, Playable, Setup, SetupError, Status};
use coilfire_games::{Catalogue, Entry, Mode};
use coilfire_replay::{About, MAX_REMARK_LENGTH, Remark, Replay, VerifyError, printable};
use seat::Seat;
use std::task::Poll;

pub struct Session {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    /// Off for a game that may run for ever and that nobody will replay.
    pub keeps_log: bool,
    /// A seat that forfeits has "no key" from then on, and the log notes it. Otherwise a forfeit
    /// holds the game up for good.
    pub plays_past_forfeits: bool,
    game: Box<dyn Playable>,
    log: Replay,
    players: Vec<Player>,
    seats: Vec<Seat>,
}

impl Session {
    /// A person has each seat that `players` leaves out.
    pub fn new(catalogue: Catalogue, setup: Setup, players: &[Player]) -> Result<Self, SetupError> {
        let (entry, mode) = catalogue.resolve(&setup)?;
        let game = catalogue.start(&setup)?;
        let log = Replay::begin(setup, &*game);
        let mut session = Self {
            entry,
            mode,
            keeps_log: true,
            plays_past_forfeits: false,
            game,
            log,
            players: Vec::new(),
            seats: Vec::new(),
        };
        session.seat(players);
        Ok(session)
    }

    /// At the start of a recorded game, with all of its inputs in the log.
    pub fn from_replay(catalogue: Catalogue, replay: Replay) -> Result<Self, SetupError> {
        let ids = replay.about.bots.iter().take(MAX_SEATS);
        let players: Vec<_> = ids.map(|id| Player::from_id(id.as_deref())).collect();
        let session = Self::new(catalogue, replay.setup.clone(), &players)?;
        Ok(Self { log: replay, ..session })
    }

    /// At the end of a recorded game, if it plays out as recorded.
    pub fn verify(catalogue: Catalogue, replay: Replay) -> Result<Self, VerifyError> {
        let mut session = Self::from_replay(catalogue, replay)?;
        while session.tick_from_log(&mut ()).is_some() {}
        session.log.check(session.game())?;
        Ok(session)
    }

    /// Begins another game of the same setup, which is not parsed again.
    pub fn restart(&mut self, seed: u64, players: &[Player]) {
        self.game.restart(seed);
        self.log.setup.seed = seed;
        self.log.inputs.truncate(0);
        self.log.about.clear_remarks();
        self.seat(players);
    }

    fn seat(&mut self, players: &[Player]) {
        self.players.clear();
        self.players.extend_from_slice(players);
        self.players.resize(self.game.players(), Player::Person);
        self.seats.clear();
        self.log.about.bots.clear();
        for (index, player) in self.players.iter().enumerate() {
            self.seats.push(Seat::new(player, self.entry, self.mode, &self.log.setup, index));
            self.log.about.bots.push(player.id().map(String::from));
        }
    }

    pub fn game(&self) -> &dyn Playable {
        &*self.game
    }

    /// One for each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The setup and every input so far. Only a [`recording`](Self::recording) has their outcome.
    pub fn log(&self) -> &Replay {
        &self.log
    }

    pub fn controls(&self) -> &'static Controls {
        self.entry.controls_in(self.mode)
    }

    pub fn about_mut(&mut self) -> &mut About {
        &mut self.log.about
    }

    /// The game up to this tick.
    pub fn recording(&self) -> Replay {
        let mut replay = self.log.clone();
        let ticks = self.game.ticks();
        if ticks < replay.inputs.ticks() {
            replay.inputs.truncate(ticks);
            replay.about.notes.retain(|note| note.tick < ticks);
            replay.about.forfeits.retain(|forfeit| forfeit.tick < ticks);
            replay.about.ruling = None;
        }
        replay.seal(self.game());
        replay
    }

    /// Goes to a snapshot of this game. The log stays, so the ticks after it are played again.
    pub fn restore(&mut self, snapshot: &dyn Playable) {
        self.game.restore(snapshot);
    }

    /// Adds a tick that was decided elsewhere.
    pub fn extend_log(&mut self, inputs: &[Input]) {
        self.log.inputs.push(&inputs[..self.seats.len()]);
    }

    /// Gives a person's input for the next tick. Without one it is "no key".
    pub fn set_input(&mut self, seat: usize, input: Input) {
        self.seats[seat].input = Some(input);
    }

    /// Keeps what a seat's player says about the present state, within the limits of a replay.
    pub fn add_note(&mut self, seat: usize, note: &str) {
        let seats = self.seats.len();
        if self.keeps_log
            && let Some(text) = self.seats[seat].admit_note(note, seats)
        {
            self.log.about.notes.push(Remark { tick: self.game.ticks(), seat, text });
        }
    }

    /// Asks for the next tick's inputs, and says whether they are all there.
    pub fn poll(&mut self) -> bool {
        if self.game.status() != Status::Playing {
            return false;
        }
        // Every seat is heard out, so that two can forfeit in the same tick.
        let mut is_ready = true;
        for (index, seat) in self.seats.iter_mut().enumerate() {
            match seat.poll(&*self.game) {
                Poll::Pending => is_ready = false,
                Poll::Ready(Err(cause)) if self.plays_past_forfeits => {
                    let text = printable(&cause.to_string(), MAX_REMARK_LENGTH);
                    let forfeit = Remark { tick: self.game.ticks(), seat: index, text };
                    self.log.about.forfeits.push(forfeit);
                }
                Poll::Ready(_) => {}
            }
            is_ready &= self.plays_past_forfeits || seat.forfeit.is_none();
        }
        is_ready
    }

    /// Plays the next tick: from the log while that lasts, and then from the seats. None if the
    /// game has ended, or a seat has no input.
    pub fn tick(&mut self, observer: &mut impl Observer) -> Option<Flow> {
        if self.game.ticks() < self.log.inputs.ticks() {
            return self.tick_from_log(observer);
        }
        if !self.poll() {
            return None;
        }
        let mut inputs = [Input::NONE; MAX_SEATS];
        for (input, seat) in inputs.iter_mut().zip(&mut self.seats) {
            *input = seat.input.take().unwrap_or_default();
        }
        if self.keeps_log {
            self.log.inputs.push(&inputs[..self.seats.len()]);
            for seat in 0..self.seats.len() {
                if let Some(note) = self.seats[seat].source.as_mut().and_then(|it| it.take_note()) {
                    self.add_note(seat, &note);
                }
            }
        }
        self.play(inputs, observer)
    }

    /// Plays the next tick, if the log has it.
    pub fn tick_from_log(&mut self, observer: &mut impl Observer) -> Option<Flow> {
        self.play(self.log.inputs.after(self.game.ticks())?, observer)
    }

    fn play(&mut self, inputs: [Input; MAX_SEATS], observer: &mut impl Observer) -> Option<Flow> {
        let is_playing = self.game.status() == Status::Playing;
        is_playing.then(|| self.game.tick_observed(&inputs[..self.seats.len()], observer))
    }

    /// Why the player in this seat gave up, if it did.
    pub fn forfeit(&self, seat: usize) -> Option<&Forfeit> {
        self.seats[seat].forfeit.as_ref()
    }

    /// Shows every player how the game ended, and lets it go.
    pub fn finish(&mut self) {
        for source in self.seats.iter_mut().filter_map(|seat| seat.source.take()) {
            source.finish(&*self.game);
        }
    }
}
