//! Tank War for a learning agent.

mod features;
mod json;
mod planes;

use super::{Event, Features, Mine, Missile, Offer, Rules, TILE, Tank, TankWar};
use crate::learning::{Learnable, Output, RewardWeights, Shapes};
use coilfire_core::{Game, Playable, Point, Rect};

/// All that an observation is made from. A game lends it, and a game's JSON can give it too.
struct Visible<'a> {
    rules: &'a Rules,
    field: Features<'a>,
    /// The players' first, by their seats.
    tanks: &'a [Tank],
    missiles: &'a [Missile],
    mines: &'a [Mine],
    offers: &'a [Offer],
    safe_area: Option<Rect>,
    /// Whether the players are rivals.
    is_versus: bool,
    /// Whether a player's own missiles can kill it.
    has_backfire: bool,
}

impl Visible<'_> {
    fn observe(&self, seat: usize, output: Output) {
        match output {
            Output::View(cells) => planes::view(self, seat, cells),
            Output::Grid(grid) => planes::grid(self, seat, grid),
            Output::Features(values) => features::write(self, seat, values),
        }
    }

    fn hull(&self, tank: &Tank) -> Rect {
        tank.hull(self.rules)
    }

    fn is_foe(&self, seat: usize, tank: &Tank) -> bool {
        tank.is_enemy() || (self.is_versus && tank.player != Some(seat))
    }

    fn can_harm(&self, seat: usize, missile: &Missile) -> bool {
        missile.hostile || self.has_backfire || (self.is_versus && missile.owner != seat as u32)
    }

    /// The middles of the mines that rivals have laid.
    fn rival_mines(&self, seat: usize) -> impl Iterator<Item = Point> {
        let is_rival = move |mine: &&Mine| self.is_versus && mine.owner != seat as u32;
        self.mines.iter().filter(is_rival).map(|mine| mine.centre)
    }

    /// The boxes of the blood, the power-ups and the upgrades.
    fn pickups(&self) -> impl Iterator<Item = Rect> {
        let blood = self.field.blood.map(|blood| Rect::square(blood.at, self.rules.blood_size));
        let power_ups = self.field.power_ups.iter().map(|it| Rect::square(it.at, 2 * TILE));
        blood.into_iter().chain(power_ups).chain(self.offers.iter().map(Offer::area))
    }
}

impl TankWar {
    fn visible(&self) -> Visible<'_> {
        Visible {
            rules: self.rules(),
            field: self.features(),
            tanks: self.tanks(),
            missiles: self.missiles(),
            mines: self.mines(),
            offers: self.survival().map_or(&[], |survival| &survival.offers),
            safe_area: self.ricochet().and_then(|ricochet| ricochet.safe_area),
            is_versus: self.is_versus(),
            has_backfire: self.ricochet().is_some(),
        }
    }
}

impl Learnable for TankWar {
    fn shapes(&self) -> Shapes {
        let size = self.mode.get().largest_field(&self.world) + Point::new(TILE - 1, TILE - 1);
        Shapes {
            view_max: planes::VIEW_MAX,
            grid_max: planes::GRID_MAX,
            grid_channels: planes::CHANNELS,
            grid_size: Point::new(size.x / TILE, size.y / TILE),
            features: features::COUNT,
        }
    }

    fn observe(&self, seat: usize, output: Output) {
        self.visible().observe(seat, output);
    }

    fn observe_json(&self, json: &str, seat: usize, output: Output) -> Result<(), String> {
        json::observe(json, self.visible(), seat, output)
    }

    fn usable_buttons(&self, seat: usize) -> [bool; 2] {
        let tank = &self.tanks()[seat];
        let has_charge = self.features().crews.get(seat).is_none_or(|crew| crew.charges > 0);
        [tank.reload == 0, self.can_super_fire(seat) && has_charge].map(|can| can && tank.hp > 0)
    }

    fn event_reward(&self, seat: usize, weights: &RewardWeights) -> f64 {
        let own = seat as u32;
        let is_foe = |tank: u32| tank as usize >= self.players() || self.is_versus();
        let worth = |event: &Event| match *event {
            Event::Hit { tank, hp: 0, .. } if tank == own => weights.death,
            Event::Hit { tank, .. } if tank == own => weights.hurt,
            Event::Hit { tank, by, hp: 0, .. } if by == own && is_foe(tank) => weights.kill,
            Event::BaseHit { hp: 0, .. } => weights.death,
            Event::BaseHit { .. } => weights.hurt,
            Event::Heal { tank, .. }
            | Event::PowerUpTaken { tank, .. }
            | Event::UpgradeTaken { tank, .. }
                if tank == own =>
            {
                weights.pickup
            }
            Event::LevelCleared { .. } | Event::WaveCleared { .. } => weights.round,
            Event::RoundOver { winner } if winner == Some(seat) => weights.round,
            _ => 0.0,
        };
        self.events().iter().map(worth).fold(0.0, |sum, worth| sum + worth)
    }

    fn boxed_clone(&self) -> Box<dyn Learnable> {
        Box::new(self.clone())
    }
}
