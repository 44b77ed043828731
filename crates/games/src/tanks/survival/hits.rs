//! Missiles in flight, what they do to a tank, and what a kill is worth.

use super::{Survival, Upgrade, weapons::percent_of};
use crate::tanks::{
    Battlefield, Event, Missile, Tile, World,
    shooting::{bounce, steps},
};
use coilfire_core::Rect;
use std::mem;

impl Survival {
    pub(super) fn move_missiles(&mut self, world: &mut World) {
        let mut missiles = mem::take(&mut world.missiles);
        let (speed, size) = (self.rules.missile_speed, world.rules.missile_size);
        missiles.retain_mut(|missile| {
            if missile.bounces > 0 && missile.ticks_left == 0 {
                return false;
            }
            missile.ticks_left = missile.ticks_left.saturating_sub(1);
            steps(speed, size).all(|step| self.move_missile(world, missile, step))
        });
        world.missiles = missiles;
    }

    /// Says whether it flies on.
    fn move_missile(&mut self, world: &mut World, missile: &mut Missile, step: i32) -> bool {
        let (size, field) = (world.rules.missile_size, world.rules.field());
        let level = if missile.hostile {
            0
        } else {
            self.gear[missile.owner as usize].level(Upgrade::Bounce)
        };
        if level > 0 {
            let is_hard = |area| !field.encloses(area) || self.stage.terrain.has(area, Tile::Steel);
            if let Some(heading) =
                bounce(Rect::square(missile.at, size), missile.heading, step, is_hard)
            {
                if missile.bounces == 0 {
                    missile.ticks_left = (self.rules.bounce_ticks * level) as u16;
                    missile.damage =
                        percent_of(missile.damage, 100 + self.rules.bounce_percent * level);
                }
                missile.heading = heading;
                missile.bounces += 1;
                missile.leaving = None;
                world.events.push(Event::Bounce { at: missile.at });
                return true;
            }
        }
        missile.at = missile.at + missile.heading.step() * step;
        let area = Rect::square(missile.at, size);
        let mut side =
            if missile.hostile { 0..world.seats() } else { world.seats()..world.tanks.len() };
        let target = side.find(|&index| {
            let tank = &world.tanks[index];
            world.hull(tank).overlaps(area) && tank.hp > 0 && missile.leaving != Some(tank.id)
        });
        match target {
            Some(seat) if missile.hostile => self.hit_player(world, seat, missile.owner),
            Some(index) => return self.strike(world, missile, index) && field.overlaps(area),
            None if self.stage.blocks_missile(area) => {
                self.stage.on_missile_blocked(world, missile, area)
            }
            None => return field.overlaps(area),
        }
        false
    }

    /// A player's shell meets an enemy. Says whether it goes through.
    fn strike(&mut self, world: &mut World, shell: &mut Missile, index: usize) -> bool {
        let seat = shell.owner as usize;
        let (gear, centre) = (self.gear[seat], world.hull(&world.tanks[index]).centre());
        shell.leaving = Some(world.tanks[index].id);
        self.hit_enemy(world, index, seat, shell.damage);
        if gear.level(Upgrade::Blast) > 0 {
            let share = self.rules.blast_percent * gear.level(Upgrade::Blast);
            self.blast(
                world,
                seat,
                centre,
                self.rules.blast_reach,
                percent_of(shell.damage, share),
            );
        }
        shell.pierced += 1;
        u32::from(shell.pierced) <= gear.level(Upgrade::Pierce)
    }

    fn hit_player(&mut self, world: &mut World, seat: usize, by: u32) {
        let gear = &mut self.gear[seat];
        if gear.level(Upgrade::Shield) > 0 && gear.shield_in == 0 {
            gear.shield_in = self.rules.shield_ticks / gear.level(Upgrade::Shield);
            world.events.push(Event::Deflect { tank: seat as u32, at: world.tanks[seat].at });
        } else if world.harm(seat, by, self.enemy_damage(world)).is_some_and(|tank| tank.hp == 0) {
            self.stage.crews[seat].lives = 0;
        }
    }

    pub(crate) fn hit_enemy(&mut self, world: &mut World, index: usize, seat: usize, damage: u32) {
        let Some(enemy) = world.harm(index, seat as u32, damage) else { return };
        if enemy.hp > 0 {
            // An explosion for each of so many hits would hide the enemies' missiles.
            world.explosions.pop();
            return;
        }
        let armour = enemy.kind.map_or(1, |kind| self.armour(kind));
        let points = self.rules.kill_points * armour * self.multiplier;
        world.scores[seat] = world.scores[seat].saturating_add(points);
        world.events.push(Event::Points { tank: seat as u32, points, at: enemy.at });
        self.set_streak(self.streak + 1);
        self.streak_ticks = self.rules.streak_ticks;
        let tank = &mut world.tanks[seat];
        if tank.hp > 0 {
            let repair = self.rules.salvage_hp * self.gear[seat].level(Upgrade::Salvage);
            tank.hp = (tank.hp + repair).min(tank.full_hp);
        }
    }

    pub(super) fn set_streak(&mut self, kills: u32) {
        self.streak = kills;
        self.multiplier = (1 + kills / self.rules.kills_per_step).min(self.rules.max_multiplier);
    }
}
