//! How the snake games look and sound: Snake as a garden, Sprint as a DOS screen.

mod brushes;
mod dos;
mod garden;
mod garden_ground;
mod garden_hud;
mod garden_snake;
mod garden_text;
mod garden_text_hud;
mod skins;
mod sounds;
mod words;

pub use dos::DOS;
pub use garden::GARDEN;

use super::{Event, Layout, Round, Rules, SnakeGame};
use crate::{
    Mode,
    effects::{Effect, Effects, lifetime},
};
use coilfire_core::{Direction, Game, Input, Point, Rect, Setup, SetupError, Status};
use coilfire_scene::{
    Cleared, Color, Cue, Flow, Moment, Scene, Seat, Sketch, TextRoom, TextScreen, Vec2, Verdict,
    View, palette,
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
    seed: u64,
    rounds: u32,
    /// All players' points and the game's time when this level began.
    level_began: (u32, Duration),
    cleared: Option<Cleared>,
    /// When each snake went out of this round of a match.
    falls: Vec<Option<Duration>>,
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
        seed: setup.seed,
        rounds: 0,
        level_began: (0, Duration::ZERO),
        cleared: None,
        falls: vec![None; game.players()],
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

    fn layout(&self) -> &Layout {
        self.game.layout(self.round().level)
    }

    fn rules(&self) -> &Rules {
        &self.layout().rules
    }

    /// Whether the figures above the board are a column for each snake.
    fn is_crowded(&self) -> bool {
        self.rules().rounds_to_win > 0 || self.game.players() > 2
    }

    /// Where the bonus fruit is, and the seconds that it has left.
    fn bonus(&self, moment: &Moment) -> Option<(Point, f32)> {
        let (round, since_tick) = (self.round(), moment.since_tick.min(self.game.tick_length()));
        let left = Duration::from_nanos(round.bonus?.expires_ns - round.clock_ns);
        Some((round.bonus?.at, left.saturating_sub(since_tick).as_secs_f32()))
    }

    /// How much shows of a snake, from 1 to 0: one that is out of a match's round fades away.
    fn presence(&self, player: usize, moment: &Moment) -> f32 {
        match self.falls[player] {
            // What ended the round stays to be looked at.
            Some(fall) if fall == self.game.time() => 1.0,
            Some(fall) => {
                lifetime(self.now(moment), fall, 0.5).map_or(0.0, |age| 0.6 * (1.0 - age))
            }
            None => 1.0,
        }
    }

    fn note_clearing(&mut self) {
        self.cleared = self.game.events().iter().find_map(|event| match *event {
            Event::LevelCleared { level, .. } => {
                let score =
                    self.game.snakes().iter().fold(0, |sum, it| it.score.saturating_add(sum));
                let began = std::mem::replace(&mut self.level_began, (score, self.game.time()));
                let (score, time) = (score.saturating_sub(began.0), self.game.time() - began.1);
                Some(Cleared { level, score, time })
            }
            _ => None,
        });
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
            Event::Bonus { at, .. } => {
                let text = format!("+{}", rules.bonus_points);
                (
                    on_arrival,
                    at,
                    [sparks(16, palette::RED), Effect::PopUp { text, color: palette::GOLD }],
                )
            }
            Event::BonusAppeared { at } => (
                now,
                at,
                [sparks(6, palette::GOLD), Effect::Ripple { reach: 2.5, color: palette::GOLD }],
            ),
            Event::BonusExpired { at } => (
                now,
                at,
                [sparks(5, palette::MUTED), Effect::Ripple { reach: 0.9, color: palette::MUTED }],
            ),
            Event::LevelCleared { player, .. } | Event::RoundOver { winner: Some(player) } => {
                let ripple = Effect::Ripple { reach: 4.0, color: palette::GOLD };
                (now, self.round().snakes[player].head(), [sparks(20, palette::GOLD), ripple])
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
        self.showing_last_round = self.game.events().contains(&Event::Restart);
        for event in self.game.events().to_vec() {
            cues.extend(sounds::cue(event, &self.game, self.look));
            self.add_effects(event);
        }
        for player in 0..self.falls.len() {
            if self.round().snakes[player].out {
                self.falls[player].get_or_insert(self.game.time());
            }
        }
        self.note_clearing();
        if self.showing_last_round { Flow::EndOfRound } else { Flow::Continue }
    }

    fn begin_round(&mut self) {
        self.showing_last_round = false;
        self.rounds += 1;
        self.effects = Effects::default();
        self.bites.fill(None);
        self.falls.fill(None);
        self.note_ends();
    }

    fn cleared(&self) -> Option<Cleared> {
        self.cleared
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
        let stone =
            if self.look == Look::Dos { palette::MUTED } else { garden_ground::stone(self) };
        let walls = self.layout().walls.iter().map(|&at| (at, stone));
        let portals = round.board.portals().iter();
        let portals = portals.flat_map(|it| it.ends.map(|at| (at, garden_ground::glow(it.number))));
        let bonus = (round.bonus.map(|bonus| bonus.at), palette::RED);
        let food = [(round.apple, palette::GOLD), (round.poison, palette::VIOLET), bonus];
        let food = food.into_iter().filter_map(|(at, color)| Some((at?, color)));
        let snakes = round.snakes.iter().zip(&skins::SKINS).filter(|(snake, _)| !snake.out);
        let snakes = snakes.flat_map(|(snake, skin)| {
            snake.body.iter().map(|&at| (at, skin.color)).chain([(snake.head(), palette::RED)])
        });
        Sketch {
            size: Point::new(round.board.width(), round.board.height()),
            floor: if self.look == Look::Dos { dos::BLUE } else { garden::LAWN },
            boxes: walls
                .chain(portals)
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
