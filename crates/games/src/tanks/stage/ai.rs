//! How each kind of enemy thinks. None of them sees a player who is under bushes.

use super::{Kind, Stage, TILE, Tile};
use crate::tanks::{
    Battlefield, Event, Tank, World,
    distance_field::{UNREACHABLE, nearest_cell},
};
use coilfire_core::{Direction, Point, Rect, Rng};

/// Ticks from one search for the shortest paths to the next.
const SEARCH_TICKS: u32 = 10;
/// Ticks that a stuck enemy tries another way.
const DETOUR_TICKS: u32 = 14;
/// How far most enemies see, and how far a marksman does, in pixels.
const SIGHT: i32 = 280;
const LONG_SIGHT: i32 = 480;
/// An enemy takes an aimed shot with odds of 1 in this many each tick, so a player has a moment.
const FIRE_ODDS: u32 = 4;

/// What an enemy means to do in this tick.
enum Action {
    Drive(Direction),
    /// Stand, face this way and fire.
    Aim(Direction),
}

impl Stage {
    pub(crate) fn update_enemies(&mut self, world: &mut World) {
        self.update_paths(world);
        for index in world.seats()..world.tanks.len() {
            match world.tanks[index].kind {
                Some(kind) if self.frozen == 0 => self.update_enemy(world, index, kind),
                _ => world.tanks[index].velocity = Point::default(),
            }
        }
    }

    fn update_paths(&mut self, world: &World) {
        let needed = self.gates.iter().any(|gate| matches!(gate.kind, Kind::Hunter | Kind::Raider));
        if needed && self.ticks.is_multiple_of(SEARCH_TICKS) {
            let players =
                world.living_players().filter(|tank| !self.terrain.hides(world.hull(tank)));
            let goals = players.map(|tank| nearest_cell(tank.at, TILE));
            self.terrain.search(&mut self.to_players, goals);
            if let Some(base) = self.base {
                let beside = |side: Direction| nearest_cell(base.at, TILE) + side.step() * 2;
                self.terrain.search(&mut self.to_base, Direction::STRAIGHT.map(beside));
            }
        }
    }

    fn update_enemy(&mut self, world: &mut World, index: usize, kind: Kind) {
        let action = self.choose_action(world, index, kind);
        let (Action::Drive(heading) | Action::Aim(heading)) = action;
        let drives = matches!(action, Action::Drive(_));
        let speed = (self.rules.tank_speed * kind.stats().speed / 5).max(1);
        world.tanks[index].heading = heading;
        let path = world.hull(&world.tanks[index]).swept(heading.step() * speed);
        if kind == Kind::Boss && self.terrain.break_bricks(path) {
            let at = path.centre() + heading.step() * (2 * TILE);
            world.events.push(Event::BrickBroken { at });
        }
        self.move_tank(world, index, drives.then_some(heading), speed);

        let tank = world.tanks[index];
        let roams = matches!(kind, Kind::Wanderer | Kind::Scout | Kind::Marksman);
        let digs = !roams && self.terrain.faces_brick(world.hull(&tank), heading);
        world.tanks[index].turns_in = tank.turns_in.saturating_sub(1);
        world.tanks[index].reload = tank.reload.saturating_sub(1);
        if tank.reload == 0 && self.rules.enemy_fire_odds > 0 {
            self.try_to_fire(world, index, kind, digs || !drives);
        }
        if drives && !digs && tank.velocity == Point::default() {
            world.tanks[index].turns_in = if roams { 0 } else { DETOUR_TICKS };
            if !roams {
                world.tanks[index].heading = random_straight(&mut world.rng);
            }
        }
    }

    fn choose_action(&self, world: &mut World, index: usize, kind: Kind) -> Action {
        let tank = world.tanks[index];
        let sees = |heading, range, leads| self.sees_player(world, &tank, heading, range, leads);
        let mut straight = Direction::STRAIGHT.into_iter();
        let attack = match kind {
            Kind::Scout => straight.find(|&to| sees(to, SIGHT, false)).map(Action::Drive),
            Kind::Hunter => straight.find(|&to| sees(to, SIGHT / 2, false)).map(Action::Aim),
            Kind::Raider => straight.find(|&to| self.sees_base(world, &tank, to)).map(Action::Aim),
            Kind::Marksman if tank.reload < kind.stats().reload / 3 => {
                Direction::ALL.into_iter().find(|&to| sees(to, LONG_SIGHT, true)).map(Action::Aim)
            }
            _ => None,
        };
        if let Some(action) = attack {
            return action;
        }
        if tank.turns_in > 0 {
            return Action::Drive(tank.heading);
        }
        if let Some(heading) = self.next_step(&tank, kind) {
            return Action::Drive(heading);
        }
        world.tanks[index].turns_in = world.random_turn_delay();
        Action::Drive(match (kind, self.toward_player(world, &tank)) {
            (Kind::Wanderer, _) => tank.heading.turned(1 + world.rng.below(7)),
            (Kind::Scout, _) => tank.heading.turned(2 + 4 * world.rng.below(2)),
            (Kind::Armoured | Kind::Boss, Some(heading)) => heading,
            _ => random_straight(&mut world.rng),
        })
    }

    fn try_to_fire(&self, world: &mut World, index: usize, kind: Kind, has_target: bool) {
        let tank = &world.tanks[index];
        let fires = match kind {
            Kind::Boss => return self.fire_as_boss(world, index),
            Kind::Wanderer => world.rng.odds(1, self.rules.enemy_fire_odds),
            _ => {
                (has_target || self.sees_player(world, tank, tank.heading, SIGHT, false))
                    && world.rng.odds(1, FIRE_ODDS)
            }
        };
        if fires {
            world.tanks[index].reload = kind.stats().reload;
            world.fire(index);
        }
    }

    /// A fan of three at the nearest player or, one time in three, a ring. Hurt, it fires faster.
    fn fire_as_boss(&self, world: &mut World, index: usize) {
        let boss = world.tanks[index];
        let wounded = boss.hp <= boss.full_hp / 2;
        world.tanks[index].reload = Kind::Boss.stats().reload / if wounded { 2 } else { 1 };
        match self.toward_player(world, &boss) {
            Some(heading) if world.rng.odds(2, 3) => world.fire_volley(index, heading.turned(7), 3),
            _ => world.fire_volley(index, Direction::Up, 8),
        }
    }

    /// A hunter's next step toward a player, or a raider's toward the base.
    fn next_step(&self, tank: &Tank, kind: Kind) -> Option<Direction> {
        let distances = match kind {
            Kind::Raider if self.base.is_some() => &self.to_base,
            Kind::Raider | Kind::Hunter => &self.to_players,
            _ => return None,
        };
        let cost = |heading: Direction| {
            let next = nearest_cell(tank.at, TILE) + heading.step();
            distances.get(next) + self.terrain.cost(next).unwrap_or(0)
        };
        let open = Direction::STRAIGHT.into_iter().filter(|&heading| cost(heading) < UNREACHABLE);
        open.min_by_key(|&heading| (cost(heading), heading != tank.heading))
    }

    fn visible_players<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Tank> {
        world.living_players().filter(|tank| !self.terrain.hides(world.hull(tank)))
    }

    /// The straight heading toward the nearest player in view.
    fn toward_player(&self, world: &World, tank: &Tank) -> Option<Direction> {
        let from = world.hull(tank).centre();
        let players = self.visible_players(world).map(|player| world.hull(player).centre());
        players.min_by_key(|at| at.steps_to(from)).map(|at| straight_toward(at - from))
    }

    /// Whether a missile fired this way would meet a player: one who stands still or, if it
    /// `leads`, one who drives on as now.
    fn sees_player(
        &self,
        world: &World,
        tank: &Tank,
        to: Direction,
        range: i32,
        leads: bool,
    ) -> bool {
        self.visible_players(world).any(|player| {
            let meets = |(flown, shot): (i32, Rect)| {
                let ticks = if leads { flown / self.rules.missile_speed } else { 0 };
                Rect::square(player.at + player.velocity * ticks, 2 * TILE).overlaps(shot)
            };
            let line = || line_of_fire(world, tank, to, range);
            line().any(meets) && line().take_while(|&(_, at)| !self.blocks_missile(at)).any(meets)
        })
    }

    /// Whether the base is close ahead, with nothing but bricks between.
    fn sees_base(&self, world: &World, tank: &Tank, heading: Direction) -> bool {
        let mut line = line_of_fire(world, tank, heading, SIGHT / 2).map(|(_, shot)| shot);
        let end = line.find(|&shot| self.terrain.any(shot, |tile| tile > Tile::Brick));
        end.is_some_and(|shot| self.terrain.has(shot, Tile::Base))
    }
}

/// A missile's boxes along a line, each with the pixels flown.
fn line_of_fire(
    world: &World,
    tank: &Tank,
    heading: Direction,
    range: i32,
) -> impl Iterator<Item = (i32, Rect)> {
    let from = world.muzzle(world.hull(tank));
    let distances = (0..range).step_by(TILE as usize / 2);
    distances
        .map(move |flown| (flown, Rect::square(from.corner() + heading.step() * flown, from.w)))
}

pub fn random_straight(rng: &mut Rng) -> Direction {
    Direction::Up.turned(2 * rng.below(4))
}

/// The heading along the longer axis of an offset.
pub fn straight_toward(Point { x, y }: Point) -> Direction {
    let longer = if x.abs() > y.abs() { Point::new(x, 0) } else { Point::new(0, y) };
    Direction::toward(longer).unwrap_or(Direction::Up)
}
