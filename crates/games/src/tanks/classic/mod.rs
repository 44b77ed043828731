//! The classic field, for one or two: fixed walls, the blood, and waves without end.

mod blood;
mod waves;

use super::{
    Battlefield, Blood, Event, Features, GameMode, MAX_PLAYERS, Missile, Rules, Tank, Wall, World,
    rules::conflict,
};
use coilfire_core::{Direction, Input, Point, Rect, SetupError, StateHasher, Status};
use educe::Educe;
use std::{mem, sync::Arc};

#[derive(Debug, Default, Educe)]
#[educe(Clone)]
pub struct Classic {
    walls: Arc<[Wall]>,
    pub blood: Option<Blood>,
    /// Ticks that the field has been clear of enemies.
    pub idle_ticks: u32,
    pub camel_has_called: bool,
    /// Scratch space for placing a wave, so that a restart allocates nothing.
    slots: [Vec<Rect>; 2],
}

impl Classic {
    pub fn new(rules: &Rules) -> Result<Self, SetupError> {
        let walls = rules.walls.iter().map(|&area| Wall { area }).collect();
        let classic = Self { walls, ..Self::default() };
        let hulls: Vec<_> = starts(rules).map(|at| Rect::square(at, rules.tank_size)).collect();
        if hulls.get(1).is_some_and(|second| second.overlaps(hulls[0])) {
            return conflict("start and second_start must be at least tank_size apart".into());
        }
        let blood = Rect::square(rules.blood_home, rules.blood_size);
        let players = ["start", "second_start"].into_iter().zip(hulls);
        for (rule, area) in players.chain([("blood_home", blood)]) {
            if !classic.has_room(rules, area) {
                return conflict(format!(
                    "{rule} [{}, {}] must leave a box of side {} clear of the walls and inside \
                     the field of width {} and height {}",
                    area.x, area.y, area.w, rules.width, rules.height
                ));
            }
        }
        let capacity = classic.wave_capacity(rules);
        if rules.enemies > capacity {
            return conflict(format!(
                "enemies is {}, but at most {capacity} fit in wave_area and keep wave_distance \
                 from the player",
                rules.enemies
            ));
        }
        Ok(classic)
    }

    /// An enemy drives and fires at random, and turns when it is blocked.
    fn update_enemy(&self, world: &mut World, index: usize) {
        if world.tanks[index].turns_in == 0 {
            world.tanks[index].heading = world.tanks[index].heading.turned(1 + world.rng.below(7));
            world.tanks[index].turns_in = world.random_turn_delay();
        }
        let offset = world.tanks[index].heading.step() * world.rules.tank_speed;
        let unhindered = world.drive(self, index, offset);
        let tank = &mut world.tanks[index];
        tank.turns_in = if unhindered { tank.turns_in - 1 } else { 0 };

        let odds = world.rules.enemy_fire_odds;
        if odds > 0 && world.rng.odds(1, odds) {
            world.fire(index);
        }
    }
}

/// Where each player starts.
fn starts(rules: &Rules) -> impl Iterator<Item = Point> + use<> {
    [rules.start, rules.second_start].into_iter().take(rules.players as usize)
}

impl GameMode for Classic {
    fn field(&self) -> &dyn Battlefield {
        self
    }

    fn start(&mut self, world: &mut World) {
        let rules = &world.rules;
        self.blood = Some(Blood { at: rules.blood_home, jumps_in: rules.blood_jump_ticks });
        self.camel_has_called = false;
        for (seat, at) in starts(rules).enumerate() {
            let heading = [Direction::Down, Direction::Up][seat];
            world.tanks.push(Tank::player(seat, at, heading, rules.player_hp));
        }
        self.spawn_wave(world);
    }

    fn tick(&mut self, world: &mut World, inputs: [Input; MAX_PLAYERS]) {
        world.begin_tick(self, inputs);
        self.update_blood(world);
        for enemy in world.seats()..world.tanks.len() {
            self.update_enemy(world, enemy);
        }
        world.update_missiles(self);
        self.update_waves(world);
    }

    fn hash_into(&self, world: &World, hasher: &mut StateHasher) {
        if world.seats() > 1 {
            hasher.numbers(&world.scores[..2]);
        }
    }
}

impl Battlefield for Classic {
    fn features(&self) -> Features<'_> {
        Features { walls: &self.walls, blood: self.blood.as_ref(), ..Features::NONE }
    }

    #[inline]
    fn blocks_tank(&self, area: Rect) -> bool {
        self.walls.iter().any(|wall| wall.area.overlaps(area))
    }

    fn blocks_missile(&self, area: Rect) -> bool {
        self.blocks_tank(area)
    }

    fn path_cost(&self, hull: Rect) -> Option<i32> {
        (!self.blocks_tank(hull)).then_some(hull.w / 2)
    }

    fn move_tank(&self, world: &mut World, index: usize, heading: Option<Direction>, speed: i32) {
        if let Some(heading) = heading {
            world.drive(self, index, heading.step() * speed);
        }
    }

    fn on_missile_blocked(&mut self, world: &mut World, missile: &Missile, _area: Rect) {
        world.events.push(Event::WallHit { at: missile.at });
    }

    fn on_hit(&mut self, world: &mut World, tank: Tank) {
        if world.living_players().next().is_none() {
            world.status = Status::Over;
        } else if !tank.is_enemy() && (1..world.rules.low_hp).contains(&tank.hp) {
            self.roll_for_blood(world);
            if !mem::replace(&mut self.camel_has_called, true) {
                world.events.push(Event::CamelCall);
            }
        }
    }

    /// For one player there is one size and no wreck, so this hottest of loops is much shorter.
    #[inline]
    fn tanks_in(&self, world: &World, area: Rect) -> usize {
        if world.seats() > 1 {
            return world.tanks_in(area);
        }
        let size = world.rules.tank_size;
        // Where such a tank's corner would lie. As unsigned, a distance below 0 is too large.
        let (left, top) = (area.x - size + 1, area.y - size + 1);
        let (width, height) = ((area.w + size - 1) as u32, (area.h + size - 1) as u32);
        let is_there =
            |at: Point| (((at.x - left) as u32) < width) & (((at.y - top) as u32) < height);
        world.tanks.iter().filter(|tank| is_there(tank.at)).count()
    }
}
