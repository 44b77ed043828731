//! The snake games for a learning agent.

mod crop;
mod features;
mod json;
mod planes;

use super::{Board, Event, Food, FoodKind, Powers, Snake, SnakeGame};
use crate::learning::{Learnable, Output, RewardWeights, Shapes};
use coilfire_core::Point;

/// All that an observation is made from. A game lends it, and a game's JSON can give it too.
struct Visible<'a> {
    board: &'a Board,
    snakes: &'a [Snake],
    apple: Option<Point>,
    poison: Option<Point>,
    bonus: Option<Point>,
    brawl_food: &'a [Food],
    /// Empty outside a brawl.
    powers: &'a [Powers],
    full_lives: u32,
}

/// A cell's value in a view. A player's own head is `OwnHead` plus its heading, from 0 to 3.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Code {
    // Four of these have the numbers of their tiles, so that a row is copied at once.
    Empty,
    Wall,
    RivalBody,
    OwnBody,
    Portal,
    RivalHead,
    Apple,
    Poison,
    Bonus,
    Pickup,
    OwnHead,
}

impl Visible<'_> {
    #[inline(never)]
    fn observe(&self, seat: usize, output: Output) {
        match output {
            Output::View(cells) => planes::view(self, seat, cells),
            Output::Grid(grid) => planes::grid(self, seat, grid),
            Output::Features(values) => features::write(self, seat, values),
        }
    }

    #[inline(always)]
    fn for_each_food(&self, mut visit: impl FnMut(Point, Code)) {
        if let Some(at) = self.apple {
            visit(at, Code::Apple);
        }
        if let Some(at) = self.poison {
            visit(at, Code::Poison);
        }
        if let Some(at) = self.bonus {
            visit(at, Code::Bonus);
        }
        for food in self.brawl_food {
            match food.kind {
                FoodKind::Apple => visit(food.at, Code::Apple),
                FoodKind::Crumb => visit(food.at, Code::Bonus),
                _ => visit(food.at, Code::Pickup),
            }
        }
    }

    /// The other snakes that are on the board.
    #[inline]
    fn rivals(&self, seat: usize) -> impl Iterator<Item = &Snake> {
        let others = self.snakes.iter().enumerate().filter(move |&(other, _)| other != seat);
        others.map(|(_, snake)| snake).filter(|snake| !snake.out)
    }
}

impl SnakeGame {
    #[inline(always)]
    fn visible(&self) -> Visible<'_> {
        Visible {
            board: &self.board,
            snakes: &self.snakes,
            apple: self.round.apple,
            poison: self.round.poison,
            bonus: self.round.bonus.map(|bonus| bonus.at),
            brawl_food: self.brawl().map_or(&[], |brawl| &brawl.food),
            powers: self.brawl().map_or(&[], |brawl| &brawl.powers),
            full_lives: self.rules.lives,
        }
    }
}

impl Learnable for SnakeGame {
    fn shapes(&self) -> Shapes {
        let boards = (1..=self.layouts.count()).map(|level| &self.layouts.get(level).board);
        let width = boards.clone().map(Board::width).max().unwrap_or(0);
        let height = boards.map(Board::height).max().unwrap_or(0);
        Shapes {
            view_max: Code::OwnHead as u8 + 3,
            grid_max: 1,
            grid_channels: planes::CHANNELS,
            grid_size: Point::new(width, height),
            features: features::COUNT,
        }
    }

    fn observe(&self, seat: usize, output: Output) {
        match output {
            // By itself, the commonest case keeps what is visible in registers.
            Output::View(cells) if !self.board.has_open_edges() => {
                planes::view(&self.visible(), seat, cells)
            }
            _ => self.visible().observe(seat, output),
        }
    }

    fn observe_json(&self, json: &str, seat: usize, output: Output) -> Result<(), String> {
        json::observe(json, &self.rules, seat, output)
    }

    fn usable_buttons(&self, seat: usize) -> [bool; 2] {
        [self.brawl().is_some_and(|brawl| brawl.can_boost(&self.snakes[seat], seat)), false]
    }

    fn event_reward(&self, seat: usize, weights: &RewardWeights) -> f64 {
        let worth = |event: &Event| match *event {
            Event::Eat { player, .. } | Event::Bonus { player, .. } if player == seat => {
                weights.apple
            }
            Event::Poison { player, .. } if player == seat => weights.poison,
            Event::Take { player, .. } if player == seat => weights.pickup,
            Event::Takedown { player, .. } if player == seat => weights.kill,
            Event::Crash { player, .. } if player == seat => weights.death,
            Event::TimeUp => weights.death,
            Event::LevelCleared { player, .. } if player == seat => weights.round,
            Event::RoundOver { winner } if winner == Some(seat) => weights.round,
            _ => 0.0,
        };
        self.events.iter().map(worth).fold(0.0, |sum, worth| sum + worth)
    }

    fn boxed_clone(&self) -> Box<dyn Learnable> {
        Box::new(self.clone())
    }
}
