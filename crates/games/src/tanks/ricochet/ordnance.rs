//! Shells that bounce and cancel each other, and mines.

use super::{Kill, Ricochet, Weapon};
use crate::tanks::{
    Battlefield, Event, Mine, Missile, World,
    shooting::{bounce, is_within, steps},
};
use coilfire_core::{Input, Rect};
use std::mem;

impl Ricochet {
    /// How many more shells a tank may have in flight.
    pub(crate) fn shells_left(&self, world: &World, seat: usize) -> u32 {
        let flying = world.missiles.iter().filter(|shell| shell.owner == seat as u32).count();
        self.rules.shells.saturating_sub(flying as u32)
    }

    pub(super) fn use_guns(&mut self, world: &mut World, seat: usize, input: Input) {
        let tank = world.tanks[seat];
        if input.fire && tank.reload == 0 && self.shells_left(world, seat) > 0 {
            world.tanks[seat].reload = self.rules.reload_ticks;
            world.fire(seat);
        }
        if input.super_fire && tank.super_reload == 0 && self.stage.spend_charge(seat) {
            let (centre, arms_in) = (world.hull(&tank).centre(), self.rules.mine_arm_ticks);
            world.tanks[seat].super_reload = self.rules.mine_reload_ticks;
            world.mines.push(Mine { owner: tank.id, centre, arms_in });
            world.events.push(Event::MineLaid { tank: tank.id, centre });
        }
        world.tanks[seat].cool_guns();
    }

    /// A tick's flight, in steps too short for two shells to pass through each other.
    fn steps(&self, world: &World) -> impl Iterator<Item = i32> + use<> {
        steps(self.rules.missile_speed, world.rules.missile_size / 2)
    }

    /// Takes a shell one step on, or bounces it. False if a wall has stopped it.
    fn fly(&self, shell: &mut Missile, size: i32, step: i32) -> bool {
        let is_blocked = |area| self.stage.blocks_missile(area);
        match bounce(Rect::square(shell.at, size), shell.heading, step, is_blocked) {
            None => shell.at = shell.at + shell.heading.step() * step,
            Some(_) if shell.bounces == self.rules.bounces => return false,
            Some(heading) => {
                shell.heading = heading;
                shell.bounces += 1;
            }
        }
        true
    }

    /// A shell after each tick of its flight, if only walls were in its way.
    pub(crate) fn trace(&self, world: &World, mut shell: Missile) -> impl Iterator<Item = Missile> {
        std::iter::from_fn(move || {
            let size = world.rules.missile_size;
            self.steps(world).all(|step| self.fly(&mut shell, size, step)).then_some(shell)
        })
    }

    pub(super) fn move_shells(&mut self, world: &mut World) {
        let (mut shells, size) = (mem::take(&mut world.missiles), world.rules.missile_size);
        for step in self.steps(world) {
            shells.retain_mut(|shell| self.move_shell(world, shell, step));
            let touch = |one: &Missile, other: &Missile| {
                Rect::square(one.at, size).overlaps(Rect::square(other.at, size))
            };
            while let Some((first, second)) = (0..shells.len())
                .find_map(|n| Some((shells[..n].iter().position(|it| touch(it, &shells[n]))?, n)))
            {
                world.events.push(Event::Cancel { at: shells.remove(second).at });
                shells.remove(first);
            }
        }
        world.missiles = shells;
    }

    /// Says whether it flies on.
    fn move_shell(&mut self, world: &mut World, shell: &mut Missile, step: i32) -> bool {
        let (size, bounces) = (world.rules.missile_size, shell.bounces);
        if !self.fly(shell, size, step) {
            world.events.push(Event::WallHit { at: shell.at });
            return false;
        }
        if shell.bounces > bounces {
            world.events.push(Event::Bounce { at: shell.at });
        }
        let area = Rect::square(shell.at, size);
        // A shot at a wall that the tank touches would otherwise always be its last.
        shell.leaving.take_if(|&mut id| !world.hull(&world.tanks[id as usize]).overlaps(area));
        let is_hit = |seat: &usize| {
            let tank = &world.tanks[*seat];
            tank.hp > 0 && shell.leaving != Some(tank.id) && world.hull(tank).overlaps(area)
        };
        if let Some(victim) = world.seats_in_turn().find(is_hit) {
            let weapon = Weapon::Shell { id: shell.id, bounces: shell.bounces };
            self.kill(world, Kill { victim, by: shell.owner as usize, weapon });
            return false;
        }
        let touches = |mine: &Mine| mine.arms_in == 0 && is_within(area, mine.centre, size);
        let mine = world.mines.iter().position(touches).filter(|_| shell.leaving.is_none());
        if let Some(index) = mine {
            self.detonate(world, index);
        }
        mine.is_none()
    }

    pub(super) fn update_mines(&mut self, world: &mut World) {
        for index in (0..world.mines.len()).rev() {
            let Mine { owner, centre, arms_in } = world.mines[index];
            world.mines[index].arms_in = arms_in.saturating_sub(1);
            let is_tripped = world.living_players().any(|tank| {
                tank.id != owner && is_within(world.hull(tank), centre, self.rules.mine_trigger)
            });
            if arms_in == 0 && is_tripped {
                self.detonate(world, index);
            }
        }
    }

    fn detonate(&mut self, world: &mut World, index: usize) {
        let (Mine { owner, centre, .. }, reach) =
            (world.mines.remove(index), self.rules.mine_reach);
        world.events.push(Event::Blast { centre, reach });
        for victim in 0..world.seats() {
            if is_within(world.hull(&world.tanks[victim]), centre, reach) {
                self.kill(world, Kill { victim, by: owner as usize, weapon: Weapon::Mine });
            }
        }
    }
}
