//! What the upgrades do: to the gun, and as the camel and the mines.

use super::{Survival, Upgrade};
use crate::tanks::{Battlefield, Event, Mine, Missile, Tank, World, shooting::is_within};
use coilfire_core::{Direction, Input, Point, Rect};

/// Eighths of a turn from ahead, for each level of the rear gun.
const REAR_GUNS: [u32; 7] = [4, 2, 6, 3, 5, 1, 7];

/// `percent` of `amount`, or as much as a number holds.
pub fn percent_of(amount: u32, percent: u32) -> u32 {
    (u64::from(amount) * u64::from(percent) / 100).try_into().unwrap_or(u32::MAX)
}

impl Survival {
    /// The HP that this player's plain shell takes.
    fn force(&self, seat: usize) -> u32 {
        let (gear, rules) = (&self.gear[seat], &self.rules);
        let gain = rules.heavy_percent * gear.level(Upgrade::Heavy)
            + rules.pierce_percent * gear.level(Upgrade::Pierce);
        percent_of(rules.player_damage, 100 + gain)
    }

    /// Fires a shell, and beside it so many twins.
    fn shoot(&self, world: &mut World, from: &Tank, heading: Direction, twins: i32) {
        let seat = from.id as usize;
        let (force, across) = (self.force(seat), heading.turned(2).step());
        // However many there are, they all start within the tank.
        let gap = self
            .rules
            .twin_gap
            .min((world.rules.tank_size - world.rules.missile_size) / twins.max(1));
        for barrel in 0..=twins {
            let shell = world.new_missile(from, heading);
            let damage = if barrel == twins / 2 {
                force
            } else {
                percent_of(force, self.rules.twin_percent)
            };
            let at = shell.at + across * (gap * (2 * barrel - twins) / 2);
            world.missiles.push(Missile { at, damage, ..shell });
        }
    }

    pub(super) fn use_guns(&mut self, world: &mut World, seat: usize, input: Input) {
        let (tank, gear) = (world.tanks[seat], self.gear[seat]);
        if input.fire && tank.reload == 0 {
            let rate = 100 + self.rules.rapid_percent * gear.level(Upgrade::Rapid);
            world.tanks[seat].reload = ((100 * self.rules.reload_ticks + rate / 2) / rate).max(1);
            self.shoot(world, &tank, tank.heading, gear.level(Upgrade::Twin) as i32);
            for &eighths in REAR_GUNS.iter().take(gear.level(Upgrade::Rear) as usize) {
                self.shoot(world, &tank, tank.heading.turned(eighths), 0);
            }
            world.events.push(Event::Shot { tank: tank.id, at: tank.at });
        }
        if input.super_fire && tank.super_reload == 0 && self.stage.spend_charge(seat) {
            world.tanks[seat].super_reload = world.rules.super_reload_ticks;
            for heading in Direction::ALL {
                self.shoot(world, &tank, heading, 0);
            }
            // It also clears the air, which makes it worth keeping for a tight spot.
            world.missiles.retain(|missile| !missile.hostile);
            world.events.push(Event::SuperShot { tank: tank.id, at: tank.at });
        }
        world.tanks[seat].cool_guns();
    }

    pub(super) fn update_gear(&mut self, world: &mut World, seat: usize) {
        let (tank, gear) = (world.tanks[seat], &mut self.gear[seat]);
        for ticks in [&mut gear.shield_in, &mut gear.mine_in, &mut gear.camel_in] {
            *ticks = ticks.saturating_sub(1);
        }
        if tank.velocity != Point::default() {
            gear.trail.rotate_left(1);
            gear.trail[gear.trail.len() - 1] = tank.at;
        }
        if self.pause_ticks.is_none() {
            self.lay_mine(world, &tank);
            self.fire_camel(world, &tank);
        }
    }

    fn lay_mine(&mut self, world: &mut World, tank: &Tank) {
        let gear = &mut self.gear[tank.id as usize];
        let level = gear.level(Upgrade::Mines);
        if level == 0 || gear.mine_in > 0 {
            return;
        }
        gear.mine_in = self.rules.mine_ticks / level;
        let is_own = |mine: &Mine| mine.owner == tank.id;
        if world.mines.iter().filter(|mine| is_own(mine)).count() as u32
            >= self.rules.max_mines * level
            && let Some(oldest) = world.mines.iter().position(is_own)
        {
            world.mines.remove(oldest);
        }
        let centre = world.hull(tank).centre();
        world.mines.push(Mine { owner: tank.id, centre, arms_in: 0 });
        world.events.push(Event::MineLaid { tank: tank.id, centre });
    }

    /// It fires at the nearest enemy that lies on one of its eight lines.
    fn fire_camel(&mut self, world: &mut World, tank: &Tank) {
        let gear = self.gear[tank.id as usize];
        let Some(at) = gear.camel().filter(|_| gear.camel_in == 0) else { return };
        let from = Rect::square(at, world.rules.tank_size).centre();
        let aim = |enemy: &Tank| {
            let hull = world.hull(enemy);
            let offset = hull.centre() - from;
            let range = offset.x.abs().max(offset.y.abs());
            let hits = |way: &Direction| hull.contains(from + way.step() * range);
            let heading = Direction::ALL.into_iter().find(hits)?;
            (range <= self.rules.camel_range).then_some((range, heading))
        };
        if let Some((_, heading)) = world.enemies().iter().filter_map(aim).min_by_key(|it| it.0) {
            self.shoot(world, &Tank { at, ..*tank }, heading, 0);
            self.gear[tank.id as usize].camel_in =
                self.rules.camel_ticks / gear.level(Upgrade::Camel);
            self.gear[tank.id as usize].camel_aim = heading;
            world.events.push(Event::CamelShot { tank: tank.id, at });
        }
    }

    pub(super) fn update_mines(&mut self, world: &mut World) {
        for index in (0..world.mines.len()).rev() {
            let Mine { owner, centre, .. } = world.mines[index];
            let trips = |enemy| is_within(world.hull(enemy), centre, self.rules.mine_trigger);
            if world.enemies().iter().any(trips) {
                world.mines.remove(index);
                let damage = percent_of(self.force(owner as usize), self.rules.mine_percent);
                self.blast(world, owner as usize, centre, self.rules.mine_reach, damage);
            }
        }
    }

    pub(super) fn blast(
        &mut self,
        world: &mut World,
        seat: usize,
        centre: Point,
        reach: i32,
        damage: u32,
    ) {
        world.events.push(Event::Blast { centre, reach });
        for index in (world.seats()..world.tanks.len()).rev() {
            if is_within(world.hull(&world.tanks[index]), centre, reach) {
                self.hit_enemy(world, index, seat, damage);
            }
        }
    }
}
