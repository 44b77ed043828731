//! One tick, in the order that things happen.

use super::{Event, TankWar};
use coilfire_core::{Direction, Input};

impl TankWar {
    pub(super) fn play(&mut self, inputs: &[Input]) {
        self.age_explosions();
        for seat in self.seats_in_turn() {
            if self.tanks[seat].hp > 0 {
                self.command_player(seat, inputs.get(seat).copied().unwrap_or_default());
            }
        }
        if self.stage.is_some() {
            return self.play_stage();
        }
        self.update_blood();
        for enemy in self.seats()..self.tanks.len() {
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

    fn command_player(&mut self, seat: usize, input: Input) {
        self.tanks[seat].heading = input.heading.unwrap_or(self.tanks[seat].heading);
        if self.stage.is_some() {
            self.roll(seat, input.heading, self.rules.tank_speed);
        } else if let Some(heading) = input.heading {
            self.drive(seat, heading.step() * self.rules.tank_speed);
        }
        let tank = self.tanks[seat];
        if input.fire && tank.reload == 0 {
            self.tanks[seat].reload = self.reload_ticks(seat);
            self.launch(&tank, tank.heading);
            self.events.push(Event::Shot { tank: tank.id, at: tank.at });
        }
        if input.super_fire && tank.super_reload == 0 && self.spend_charge(seat) {
            self.tanks[seat].super_reload = self.rules.super_reload_ticks;
            Direction::ALL.into_iter().for_each(|heading| self.launch(&tank, heading));
            self.events.push(Event::SuperShot { tank: tank.id, at: tank.at });
        }
        let tank = &mut self.tanks[seat];
        tank.reload = tank.reload.saturating_sub(1);
        tank.super_reload = tank.super_reload.saturating_sub(1);
    }

    fn command_enemy(&mut self, index: usize) {
        if self.tanks[index].turns_in == 0 {
            let any_other = self.tanks[index].heading.turned(1 + self.rng.below(7));
            self.tanks[index].heading = any_other;
            self.tanks[index].turns_in = self.ticks_to_next_turn();
        }
        let unhindered =
            self.drive(index, self.tanks[index].heading.step() * self.rules.tank_speed);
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
