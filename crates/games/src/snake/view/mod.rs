//! How the snake games look and sound: Snake as a garden, Sprint as a DOS screen.

mod brawl;
mod brushes;
mod colors;
mod dos;
mod frame;
mod garden;
mod help;
mod messages;
mod particles;
mod sketch;
mod skins;
mod sounds;
mod state;

use super::{Event, SPRINT, SnakeGame};
use crate::{Mode, Presentation, effects::Effects};
use coilfire_core::{Game, Point, Setup};
use coilfire_scene::{
    Cue, FrameParams, Ghost, Scene, Sketch, TextRoom, TextScreen, Vec2, Verdict, View,
};
use frame::Frame;
use state::{Bite, SnakeState, SnakeView, Theme};
use std::time::Duration;

/// In cells. A segment that is corrected by more has gone through a portal or over an edge.
const MAX_DRIFT: f32 = 6.0;

/// A longer ghost would fill the board, and tell no more.
const MAX_GHOST_LENGTH: usize = 24;

pub const GARDEN: Presentation = Presentation {
    about: help::about,
    goal_in: brawl::goal,
    editing: Some(&brushes::GARDEN),
    ..Presentation::new::<SnakeView>(
        "Eat, grow and turn",
        "Eat apples to score and grow. Hitting the border, a wall or any snake costs a life.",
        garden::ITEMS,
        &messages::PLAYER_NAMES,
    )
};

pub const DOS: Presentation = Presentation {
    tagline: "Race the clock to 240",
    goal: "Grow to 240 characters within four minutes, on each of three levels. The speed doubles \
           every 20 seconds.",
    goal_in: help::sprint_goal,
    items: dos::ITEMS,
    editing: Some(&brushes::DOS),
    ..GARDEN
};

impl SnakeView {
    fn show_events(
        &mut self,
        game: &SnakeGame,
        cues: &mut Vec<Cue>,
        is_new: impl Fn(&mut Self, Event) -> bool,
    ) {
        for &event in game.events() {
            if !is_new(self, event) {
                continue;
            }
            if self.theme != Theme::Brawl || !brawl::show(event, game, &mut self.effects, cues) {
                cues.extend(sounds::cue(event, game, self.theme));
                particles::spawn(event, game, &mut self.effects);
            }
            if let Event::Eat { player, at } | Event::Poison { player, at } = event {
                let poison = matches!(event, Event::Poison { .. });
                self.snakes[player].last_bite = Some(Bite { at, time: game.time(), poison });
            }
        }
        for (state, snake) in self.snakes.iter_mut().zip(game.snakes()) {
            if snake.out {
                state.knocked_out_at.get_or_insert(game.time());
            }
        }
    }
}

impl View for SnakeView {
    type Game = SnakeGame;

    fn new(game: &SnakeGame, setup: &Setup) -> Self {
        Self {
            theme: match game.brawl() {
                Some(_) => Theme::Brawl,
                None if setup.game == SPRINT.id => Theme::Dos,
                None => Theme::Garden,
            },
            mode: Mode::of(setup).expect("the setup has started a game"),
            seed: setup.seed,
            round: 1,
            snakes: game.snakes().iter().map(SnakeState::new).collect(),
            effects: Effects::default(),
            foreseen: Default::default(),
        }
    }

    fn before_tick(&mut self, game: &SnakeGame) {
        for (state, snake) in self.snakes.iter_mut().zip(game.snakes()) {
            state.previous_head = snake.head();
            state.previous_tail = snake.tail();
            if self.theme == Theme::Brawl {
                state.previous_body.clone_from(&snake.body);
            }
        }
    }

    fn after_tick(&mut self, game: &SnakeGame, cues: &mut Vec<Cue>) {
        self.show_events(game, cues, |view, event| !view.foreseen.take(game.ticks(), event));
    }

    fn after_prediction(&mut self, game: &SnakeGame, cues: &mut Vec<Cue>) {
        self.show_events(game, cues, |view, event| {
            view.foreseen.add(game.ticks(), event);
            true
        });
    }

    fn confirm_tick(&mut self, _before: &SnakeGame, game: &SnakeGame, cues: &mut Vec<Cue>) {
        self.after_tick(game, cues);
    }

    fn correct(
        &mut self,
        shown: &SnakeGame,
        before: &SnakeGame,
        game: &SnakeGame,
        since_tick: Duration,
    ) {
        let t = since_tick.div_duration_f32(game.tick_length()).min(1.0);
        let states = self.snakes.iter().zip(shown.snakes());
        let drawn: Vec<_> = states.map(|(state, snake)| state.front(snake, t)).collect();
        self.before_tick(before);
        for ((state, snake), drawn) in self.snakes.iter_mut().zip(game.snakes()).zip(drawn) {
            for (segment, (from, to)) in (0..).zip(drawn.into_iter().zip(state.front(snake, t))) {
                if (from - to).length() < MAX_DRIFT {
                    state.drift.add(segment, from, to, game.time() + since_tick);
                }
            }
        }
    }

    fn start_round(&mut self, game: &SnakeGame) {
        self.round += 1;
        self.snakes = game.snakes().iter().map(SnakeState::new).collect();
        self.effects = Effects::default();
    }

    fn scene(&self, game: &SnakeGame, params: &FrameParams, room: Vec2) -> Scene {
        let frame = Frame { game, view: self, params };
        match self.theme {
            Theme::Garden => garden::scene(frame, room),
            Theme::Dos => dos::scene(frame, room),
            Theme::Brawl => brawl::scene(frame, room),
        }
    }

    fn text(&self, game: &SnakeGame, params: &FrameParams, room: TextRoom) -> TextScreen {
        let frame = Frame { game, view: self, params };
        match self.theme {
            Theme::Garden => garden::text::screen(frame, room),
            Theme::Dos => dos::text(frame, room),
            Theme::Brawl => brawl::text::screen(frame, room),
        }
    }

    fn sketch(&self, game: &SnakeGame) -> Sketch {
        sketch::sketch(game, self.theme)
    }

    fn ghost(&self, game: &SnakeGame, since_tick: Duration) -> Option<Ghost> {
        let (snake, state) = (&game.snakes()[0], &self.snakes[0]);
        let t = since_tick.div_duration_f32(game.tick_length()).min(1.0);
        let glide = |(&from, &to): (&Point, &Point)| {
            let is_moving = snake.head() != state.previous_head && from.steps_to(to) == 1;
            if is_moving { Vec2::from(from).lerp(to.into(), t) } else { to.into() }
        };
        let sources = snake.body.iter().skip(1).chain([&state.previous_tail]);
        let parts = sources.zip(&snake.body).take(MAX_GHOST_LENGTH).map(glide).collect();
        Some(Ghost { level: game.level(), parts, heading: snake.heading })
    }

    fn action_is_high(&self, game: &SnakeGame) -> bool {
        let weakest = game.snakes().iter().min_by_key(|snake| snake.lives);
        weakest.is_some_and(|snake| snake.head().y * 2 + 2 < game.board().height())
    }

    fn headline(&self, game: &SnakeGame) -> String {
        match game.brawl() {
            Some(brawl) => brawl::headline(game, brawl),
            None => messages::headline(game, self),
        }
    }

    fn verdict(&self, game: &SnakeGame) -> Verdict {
        match self.theme {
            Theme::Brawl => brawl::verdict(game),
            _ if game.players() > 1 => messages::duel_verdict(game),
            _ => messages::solo_verdict(game),
        }
    }
}
