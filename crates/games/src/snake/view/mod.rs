//! How the snake games look and sound: Snake as a garden, Sprint as a DOS screen.

mod brushes;
mod dos;
mod garden;
mod garden_hud;
mod garden_text;
mod sounds;
mod words;

pub use dos::DOS;
pub use garden::GARDEN;

use super::{Event, Round, SnakeGame};
use crate::{
    Mode,
    effects::{Effect, Effects},
};
use coilfire_core::{Direction, Game, Input, Point, Rect, Setup, SetupError, Status};
use coilfire_scene::{
    Color, Cue, Flow, Moment, Scene, Seat, Sketch, TextRoom, TextScreen, Vec2, Verdict, View,
    palette,
};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Garden,
    Dos,
}

/// The last thing that a snake ate.
#[derive(Clone, Copy, Debug)]
struct Bite {
    at: Point,
    time: Duration,
    poison: bool,
}

#[derive(Clone, Debug)]
struct SnakeView {
    game: SnakeGame,
    look: Look,
    mode: &'static Mode,
    /// The rules have restarted, but the board that ended is still on show.
    showing_last_round: bool,
    rounds: u32,
    /// Each snake's head and tail before the last tick.
    ends_before: Vec<(Point, Point)>,
    bites: Vec<Option<Bite>>,
    effects: Effects,
}

fn show(setup: &Setup, look: Look) -> Result<Box<dyn View>, SetupError> {
    let game = SnakeGame::new(setup)?;
    let mut view = SnakeView {
        look,
        mode: Mode::of(setup)?,
        showing_last_round: false,
        rounds: 0,
        ends_before: Vec::new(),
        bites: vec![None; game.players()],
        effects: Effects::default(),
        game,
    };
    view.begin_round();
    Ok(Box::new(view))
}

impl SnakeView {
    /// The round that is on show.
    fn round(&self) -> &Round {
        let last = self.game.last_round.as_deref().filter(|_| self.showing_last_round);
        last.unwrap_or(&self.game.round)
    }

    /// The events of the last tick, if it belongs to the round on show.
    fn events(&self) -> &[Event] {
        if self.showing_last_round || self.round().clock_ns > 0 { self.game.events() } else { &[] }
    }

    /// The cell that a player's snake has just crashed into.
    fn crash_site(&self, who: usize) -> Option<Point> {
        self.events().iter().find_map(|event| match *event {
            Event::Crash { player, at, .. } if player == who => Some(at),
            _ => None,
        })
    }

    /// A head turns as soon as its key is pressed, though the snake moves only at the next tick.
    fn facing(&self, player: usize, moment: &Moment) -> Direction {
        let intent = moment.intents.get(player).copied().flatten();
        intent.unwrap_or(self.round().snakes[player].heading)
    }

    fn now(&self, moment: &Moment) -> Duration {
        self.game.time() + moment.since_tick
    }

    fn note_ends(&mut self) {
        self.ends_before.clear();
        self.ends_before
            .extend(self.game.snakes().iter().map(|snake| (snake.head(), snake.tail())));
    }

    fn add_effects(&mut self, event: Event) {
        let (now, rules) = (self.game.time(), self.game.rules());
        // The head is drawn gliding into its cell, and meets the food halfway.
        let on_arrival = now + self.game.tick_length() / 2;
        let sparks = |count, color| Effect::Sparks { count, reach: 1.3, radius: 0.13, color };
        let (born, at, effects) = match event {
            Event::Eat { player, at } => {
                self.bites[player] = Some(Bite { at, time: now, poison: false });
                let text = format!("+{}", rules.apple_points);
                let points = Effect::PopUp { text, color: palette::GOLD };
                (on_arrival, at, [sparks(9, Color::hex(0xb8f04a)), points])
            }
            Event::Poison { player, at } => {
                self.bites[player] = Some(Bite { at, time: now, poison: true });
                let cost = Effect::PopUp { text: words::poison_cost(rules), color: palette::RED };
                (on_arrival, at, [sparks(14, palette::VIOLET), cost])
            }
            Event::Crash { at, .. } => {
                (now, at, [sparks(12, palette::GOLD), Effect::Shake { reach: 0.2 }])
            }
            Event::SpeedUp { .. } => {
                let faster = Effect::PopUp { text: "Faster!".into(), color: palette::TEXT };
                let ripple = Effect::Ripple { reach: 2.0, color: palette::TEXT };
                (on_arrival, self.game.snakes()[0].head() + Point::new(0, -1), [ripple, faster])
            }
            Event::Win { player } => {
                let confetti =
                    Effect::Sparks { count: 40, reach: 6.0, radius: 0.2, color: palette::GOLD };
                let ripple = Effect::Ripple { reach: 6.0, color: palette::GOLD };
                (now, self.game.snakes()[player].head(), [confetti, ripple])
            }
            _ => return,
        };
        for effect in effects {
            self.effects.add(born, at.into(), effect);
        }
    }
}

impl View for SnakeView {
    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn duplicate(&self) -> Box<dyn View> {
        Box::new(self.clone())
    }

    fn tick(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) -> Flow {
        if self.game.status() != Status::Playing {
            return Flow::Continue;
        }
        if self.showing_last_round {
            self.begin_round();
        }
        self.note_ends();
        self.game.tick(inputs);
        for event in self.game.events().to_vec() {
            cues.extend(sounds::cue(event, &self.game, self.look));
            self.add_effects(event);
        }
        self.showing_last_round = self.game.events().contains(&Event::Restart);
        if self.showing_last_round { Flow::EndOfRound } else { Flow::Continue }
    }

    fn begin_round(&mut self) {
        self.showing_last_round = false;
        self.rounds += 1;
        self.effects = Effects::default();
        self.bites.fill(None);
        self.note_ends();
    }

    fn seat(&self, player: usize) -> Seat {
        Seat { heading: self.game.snakes()[player].heading, can_fire: false, can_super_fire: false }
    }

    fn scene(&self, moment: &Moment, room: Vec2) -> Scene {
        match self.look {
            Look::Garden => garden::scene(self, moment, room),
            Look::Dos => dos::scene(self, moment, room),
        }
    }

    fn text(&self, moment: &Moment, room: TextRoom) -> TextScreen {
        match self.look {
            Look::Garden => garden_text::text(self, moment, room),
            Look::Dos => dos::text(self, moment, room),
        }
    }

    fn sketch(&self) -> Sketch {
        let round = self.round();
        let walls = self.game.layout(round.level).walls.iter().map(|&at| (at, palette::MUTED));
        let food = [(round.apple, palette::GOLD), (round.poison, palette::VIOLET)];
        let food = food.into_iter().filter_map(|(at, color)| Some((at?, color)));
        let snakes =
            round.snakes.iter().zip(garden_hud::PLAYER_COLORS).flat_map(|(snake, color)| {
                snake.body.iter().map(move |&at| (at, color)).chain([(snake.head(), palette::RED)])
            });
        Sketch {
            size: Point::new(round.board.width(), round.board.height()),
            floor: if self.look == Look::Dos { dos::BLUE } else { garden::LAWN },
            boxes: walls
                .chain(food)
                .chain(snakes)
                .map(|(at, color)| (Rect::square(at, 1), color))
                .collect(),
        }
    }

    fn action_is_high(&self) -> bool {
        let snakes = &self.round().snakes;
        let snake = snakes.iter().min_by_key(|snake| snake.lives).unwrap_or(&snakes[0]);
        snake.head().y * 2 + 2 < self.round().board.height()
    }

    fn headline(&self) -> String {
        words::headline(self)
    }

    fn verdict(&self) -> Verdict {
        words::verdict(&self.game)
    }
}
