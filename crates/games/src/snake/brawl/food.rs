//! Apples, crumbs and pickups.

use super::Brawl;
use crate::snake::{Event, SnakeGame, Tile, food::random_free_cell};
use coilfire_core::Point;
use serde::{Serialize, Serializer};

/// Something to eat in a brawl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Food {
    /// What it does.
    pub kind: FoodKind,
    /// Its cell.
    pub at: Point,
}

/// What a [`Food`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FoodKind {
    /// The snake grows.
    Apple,
    /// What is left of a crashed snake. The snake grows a little.
    Crumb,
    /// The snake passes through bodies, for a while.
    Phase,
    /// Its boosts are free, for a while.
    Turbo,
    /// Every rival loses part of its tail.
    Shears,
}

impl FoodKind {
    pub(crate) const PICKUPS: [Self; 3] = [Self::Phase, Self::Turbo, Self::Shears];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["apple", "crumb", "phase", "turbo", "shears"][self as usize]
    }

    /// Whether it does something other than add length.
    pub fn is_pickup(self) -> bool {
        Self::PICKUPS.contains(&self)
    }
}

impl Serialize for FoodKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Brawl {
    fn food_at(&self, cell: Point) -> Option<usize> {
        self.food.iter().position(|food| food.at == cell)
    }

    pub(super) fn eat(&mut self, game: &mut SnakeGame, player: usize, at: Point) {
        let Some(index) = self.food_at(at) else { return };
        let (food, snake) = (self.food.swap_remove(index).kind, &mut game.snakes[player]);
        // A timer also counts the tick that is being played.
        match food {
            FoodKind::Apple => snake.owed += self.rules.growth,
            FoodKind::Crumb => snake.owed += self.rules.crumb_growth,
            FoodKind::Phase => self.powers[player].phase = self.rules.phase_ticks + 1,
            FoodKind::Turbo => self.powers[player].turbo = self.rules.turbo_ticks + 1,
            FoodKind::Shears => self.shear_rivals(game, player),
        }
        game.events.push(match food {
            FoodKind::Apple => Event::Eat { player, at },
            _ => Event::Take { player, food, at },
        });
    }

    fn shear_rivals(&mut self, game: &mut SnakeGame, player: usize) {
        for (rival, snake) in game.snakes.iter_mut().enumerate() {
            if rival != player && !snake.out {
                let spare = snake.size().saturating_sub(self.rules.min_length);
                let cut = (snake.size() * self.rules.shears_percent / 100).min(spare);
                self.shorten(snake, cut, &mut game.board);
            }
        }
    }

    pub(super) fn drop_crumbs(&mut self, game: &SnakeGame, player: usize) {
        let body = game.snakes[player].body.iter();
        for &at in body.step_by(self.rules.segments_per_crumb as usize) {
            if game.board.tile(at) == Some(Tile::Free) && self.food_at(at).is_none() {
                self.food.push(Food { kind: FoodKind::Crumb, at });
            }
        }
    }

    /// Replaces the apples that are gone, and brings a pickup if one is due.
    pub(super) fn place_food(&mut self, game: &mut SnakeGame) {
        let apples = self.food.iter().filter(|food| food.kind == FoodKind::Apple).count() as u32;
        for _ in apples..self.rules.apples_per_snake * self.rules.players {
            if !self.place(game, FoodKind::Apple) {
                break;
            }
        }
        let pickups = self.food.iter().filter(|food| food.kind.is_pickup()).count() as u32;
        let is_due = self.ticks > 0 && self.ticks.is_multiple_of(self.rules.pickup_ticks);
        if is_due && pickups < self.rules.max_pickups {
            let kind = FoodKind::PICKUPS[game.rng.below(FoodKind::PICKUPS.len() as u32) as usize];
            self.place(game, kind);
        }
    }

    /// Never where the walls come next, since that would be a trap. False if there is no room.
    fn place(&mut self, game: &mut SnakeGame, kind: FoodKind) -> bool {
        let (lasting, _) = self.next_closing(game);
        let suits = |cell| lasting.contains(cell) && self.food_at(cell).is_none();
        let cell = random_free_cell(&game.board, &mut game.rng, suits);
        self.food.extend(cell.map(|at| Food { kind, at }));
        cell.is_some()
    }
}
