//! One tick, in the order that things happen.

use super::{Event, TankWar};
use coilfire_core::{Direction, Input};

impl TankWar {
    pub(super) fn play(&mut self, input: Input) {
        self.events.clear();
        self.ticks += 1;
        self.age_explosions();
        self.command_player(input);
        self.update_blood();
        for enemy in 1..self.tanks.len() {
            self.command_enemy(enemy);
        }
        self.fly_missiles();
        self.await_wave();
    }

    fn age_explosions(&mut self) {
        self.explosions.retain_mut(|explosion| {
            explosion.frame += 1;
            explosion.frame < self.rules.explosion_frames
        });
    }

    fn command_player(&mut self, input: Input) {
        if let Some(heading) = input.heading {
            self.tanks[0].heading = heading;
            self.drive(0);
        }
        let tank = self.tanks[0];
        if input.fire && tank.reload == 0 {
            self.tanks[0].reload = self.rules.reload_ticks;
            self.launch(&tank, tank.heading);
            self.events.push(Event::Shot { tank: tank.id, at: tank.at });
        }
        if input.super_fire && tank.super_reload == 0 {
            self.tanks[0].super_reload = self.rules.super_reload_ticks;
            Direction::ALL.into_iter().for_each(|heading| self.launch(&tank, heading));
            self.events.push(Event::SuperShot { tank: tank.id, at: tank.at });
        }
        let tank = &mut self.tanks[0];
        tank.reload = tank.reload.saturating_sub(1);
        tank.super_reload = tank.super_reload.saturating_sub(1);
    }

    fn command_enemy(&mut self, index: usize) {
        if self.tanks[index].turns_in == 0 {
            let any_other = self.tanks[index].heading.turned(1 + self.rng.below(7));
            self.tanks[index].heading = any_other;
            self.tanks[index].turns_in = self.ticks_to_next_turn();
        }
        let unhindered = self.drive(index);
        let tank = &mut self.tanks[index];
        tank.turns_in = if unhindered { tank.turns_in - 1 } else { 0 };

        let odds = self.rules.enemy_fire_odds;
        if odds > 0 && self.rng.odds(1, odds) {
            let tank = self.tanks[index];
            self.launch(&tank, tank.heading);
            self.events.push(Event::Shot { tank: tank.id, at: tank.at });
        }
    }

    pub(super) fn ticks_to_next_turn(&mut self) -> u32 {
        let (min, max) = (self.rules.enemy_turn_min_ticks, self.rules.enemy_turn_max_ticks);
        min + self.rng.below(max - min + 1)
    }
}
