//! The upgrades, and the pause between waves in which they are chosen.

use super::{Survival, field};
use crate::tanks::{Event, Stage, TILE, World};
use coilfire_core::{Direction, Point, Rect};
use serde::{Serialize, Serializer};

const MAX_CHARGES: u32 = 99;
/// The camel keeps this many of a tank's moves behind it.
const CAMEL_LAG: usize = 11;

/// Something that makes a tank stronger for the rest of a game. Taken again, it gains a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Upgrade {
    /// One more shell in each shot.
    Twin,
    /// Shells bounce and fly on for a while, and hit harder after it.
    Bounce,
    /// Shells go through one more enemy.
    Pierce,
    /// The tank drops mines as it goes.
    Mines,
    /// The camel fires at enemies.
    Camel,
    /// The gun reloads sooner.
    Rapid,
    /// Shells hit harder.
    Heavy,
    /// Shells harm what is near the enemy that they hit.
    Blast,
    /// The gun fires backward too, then to one side, then to the other.
    Rear,
    /// More HP.
    Armour,
    /// A shield takes a hit, and then recharges.
    Shield,
    /// Each kill repairs the tank.
    Salvage,
    /// More super-fire for each wave.
    Charges,
}

impl Upgrade {
    pub(crate) const ALL: [Self; 13] = [
        Self::Twin,
        Self::Bounce,
        Self::Pierce,
        Self::Mines,
        Self::Camel,
        Self::Rapid,
        Self::Heavy,
        Self::Blast,
        Self::Rear,
        Self::Armour,
        Self::Shield,
        Self::Salvage,
        Self::Charges,
    ];

    /// Its name in JSON, and in the rule that a game starts with it by.
    pub const fn name(self) -> &'static str {
        [
            "twin", "bounce", "pierce", "mines", "camel", "rapid", "heavy", "blast", "rear",
            "armour", "shield", "salvage", "charges",
        ][self as usize]
    }
}

impl Serialize for Upgrade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// An upgrade that lies on the field, two tiles square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// What it gives.
    pub upgrade: Upgrade,
    /// Its top-left corner.
    pub at: Point,
}

impl Offer {
    pub(crate) fn area(&self) -> Rect {
        Rect::square(self.at, 2 * TILE)
    }
}

/// One player's upgrades. In JSON it is the level of each that the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear {
    pub(super) levels: [u32; Upgrade::ALL.len()],
    /// Whether the player may still take one of the offers.
    pub(crate) may_choose: bool,
    /// Ticks until the shield is back, a mine is due, and the camel can fire.
    pub(crate) shield_in: u32,
    pub(super) mine_in: u32,
    pub(super) camel_in: u32,
    /// Where the camel last fired.
    pub(crate) camel_aim: Direction,
    /// The tank's last places, the oldest first. The camel walks in them.
    pub(crate) trail: [Point; CAMEL_LAG],
}

impl Gear {
    pub(super) fn new(levels: [u32; Upgrade::ALL.len()], at: Point) -> Self {
        let trail = std::array::from_fn(|n| at + Point::new(0, 5 * (CAMEL_LAG - 1 - n) as i32));
        Self {
            levels,
            may_choose: false,
            shield_in: 0,
            mine_in: 0,
            camel_in: 0,
            camel_aim: Direction::Up,
            trail,
        }
    }

    /// How often the player has taken an upgrade.
    pub fn level(&self, upgrade: Upgrade) -> u32 {
        self.levels[upgrade as usize]
    }

    /// The upgrades that the player has, with their levels.
    pub fn upgrades(&self) -> impl Iterator<Item = (Upgrade, u32)> + use<> {
        Upgrade::ALL.into_iter().zip(self.levels).filter(|&(_, level)| level > 0)
    }

    /// The top-left corner of the armed camel, if the player has one. Nothing harms or blocks it.
    pub fn camel(&self) -> Option<Point> {
        (self.level(Upgrade::Camel) > 0).then_some(self.trail[0])
    }
}

impl Serialize for Gear {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.upgrades())
    }
}

impl Survival {
    pub(super) fn full_hp(&self, seat: usize) -> u32 {
        self.rules.player_hp + self.rules.armour_hp * self.gear[seat].level(Upgrade::Armour)
    }

    pub(super) fn add_charges(&mut self, seat: usize, count: u32) {
        let charges = &mut self.stage.crews[seat].charges;
        *charges = (*charges + count).min(MAX_CHARGES);
    }

    /// Repairs the players, brings back one who fell, and lays out the offers.
    pub(super) fn begin_pause(&mut self, world: &mut World) {
        world.missiles.clear();
        world.events.push(Event::WaveCleared { wave: world.wave });
        for seat in 0..world.seats() {
            if world.tanks[seat].hp == 0 {
                self.bring_back(world, seat);
            }
            let (tank, extra) = (&mut world.tanks[seat], self.gear[seat].level(Upgrade::Charges));
            let repair =
                (tank.full_hp * self.rules.repair_percent / 100).max(u32::from(tank.hp == 0));
            tank.hp = (tank.hp + repair).min(tank.full_hp);
            self.add_charges(seat, self.rules.wave_charges + self.rules.extra_charges * extra);
        }
        let mut upgrades = Upgrade::ALL;
        self.plan.shuffle(&mut upgrades);
        let is_wanted =
            |it: &Upgrade| self.gear.iter().any(|gear| gear.level(*it) < self.rules.max_level);
        let places = field::OFFERS.into_iter().take(self.rules.offers as usize);
        let offers = upgrades.into_iter().filter(is_wanted).zip(places);
        self.offers.extend(offers.map(|(upgrade, cell)| Offer { upgrade, at: cell * TILE }));
        for gear in &mut self.gear {
            gear.may_choose = true;
        }
        self.pause_ticks = Some(0);
    }

    fn bring_back(&mut self, world: &mut World, seat: usize) {
        // The partner is the only other tank, and cannot cover both starts.
        let starts = [seat, 1 - seat].map(|start| field::STARTS[start] * TILE);
        let at = starts.into_iter().find(|&at| world.is_free(at)).unwrap_or(starts[0]);
        world.tanks[seat] = Stage::new_player(&world.rules, seat, at);
        world.tanks[seat].hp = 0;
        world.tanks[seat].full_hp = self.full_hp(seat);
        self.stage.crews[seat].lives = 1;
        self.gear[seat] = Gear::new(self.gear[seat].levels, at);
        world.events.push(Event::Arrival { tank: seat as u32, at });
    }

    /// Whether the offers can be taken yet. A player who is still fighting must not take one by chance.
    pub(crate) fn are_offers_open(&self) -> bool {
        self.pause_ticks.is_some_and(|ticks| ticks >= self.rules.offer_delay_ticks)
    }

    /// Whether this player can still take this offer.
    pub(crate) fn can_take(&self, seat: usize, offer: &Offer) -> bool {
        self.gear[seat].may_choose && self.gear[seat].level(offer.upgrade) < self.rules.max_level
    }

    /// One tick between waves. Says whether the next wave is due.
    pub(super) fn update_pause(&mut self, world: &mut World, ticks: u32) -> bool {
        let (is_open, is_last) = (self.are_offers_open(), ticks + 1 >= self.rules.pause_ticks());
        for seat in world.seats_in_turn().filter(|_| is_open) {
            let tank = world.tanks[seat];
            let hull = world.hull(&tank);
            // A tank that is where an offer lands has not chosen it, unless it stays or drives further in.
            let before = Rect::square(tank.at - tank.velocity, hull.w);
            let chooses = |area: Rect| {
                let gap = |hull: Rect| hull.centre().steps_to(area.centre());
                area.overlaps(hull)
                    && (is_last || !area.overlaps(before) || gap(hull) < gap(before))
            };
            let takes = |offer: &Offer| self.can_take(seat, offer) && chooses(offer.area());
            if let Some(index) = self.offers.iter().position(takes) {
                let Offer { upgrade, at } = self.offers.remove(index);
                world.events.push(Event::UpgradeTaken { tank: tank.id, upgrade, at });
                self.gear[seat].levels[upgrade as usize] += 1;
                self.gear[seat].may_choose = false;
                world.tanks[seat].hp += self.full_hp(seat) - tank.full_hp;
                world.tanks[seat].full_hp = self.full_hp(seat);
                if upgrade == Upgrade::Charges {
                    self.add_charges(seat, self.rules.extra_charges);
                }
            }
        }
        self.pause_ticks = Some(ticks + 1);
        let is_choosing = |seat| self.offers.iter().any(|offer| self.can_take(seat, offer));
        let have_chosen = self.are_offers_open() && !(0..world.seats()).any(is_choosing);
        have_chosen || is_last
    }
}
