//! How each kind of enemy thinks. None of them sees a player who is under bushes.

use super::{Kind, TILE, Tile, course::straight_toward};
use crate::tanks::{
    Event, Tank, TankWar,
    ways::{self, FAR},
};
use coilfire_core::{Direction, Point, Rect};

/// Ticks from one search for the shortest ways to the next.
const SEARCH_TICKS: u32 = 10;
/// Ticks that a stuck enemy tries another way.
const DETOUR_TICKS: u32 = 14;
/// How far most enemies see, and how far a marksman does, in pixels.
const SIGHT: i32 = 280;
const LONG_SIGHT: i32 = 480;
/// An enemy takes an aimed shot with odds of 1 in this many each tick, so a player has a moment.
const TRIGGER_ODDS: u32 = 4;

/// What an enemy means to do in this tick.
enum Order {
    Drive(Direction),
    /// Stand, face this way and fire.
    Aim(Direction),
}

impl TankWar {
    pub(super) fn command_garrison(&mut self) {
        self.search_ways();
        let frozen = self.stage.as_ref().is_some_and(|stage| stage.frozen > 0);
        for index in self.seats()..self.tanks.len() {
            match self.tanks[index].kind {
                Some(kind) if !frozen => self.command(index, kind),
                _ => self.tanks[index].velocity = Point::default(),
            }
        }
    }

    fn search_ways(&mut self) {
        let seen = [0, 1].map(|seat| self.seen_players().nth(seat).map(|tank| tank.at));
        let Some(stage) = self.stage.as_deref_mut() else { return };
        let needs = |kind| stage.gates.iter().any(|gate| gate.kind == kind);
        if stage.ticks.is_multiple_of(SEARCH_TICKS) && (needs(Kind::Hunter) || needs(Kind::Raider))
        {
            let players = seen.into_iter().flatten().map(|at| ways::nearest(at, TILE));
            stage.terrain.find_ways(&mut stage.to_players, players);
            if let Some(base) = stage.base {
                let beside = |way: Direction| ways::nearest(base.at, TILE) + way.step() * 2;
                stage.terrain.find_ways(&mut stage.to_base, Direction::STRAIGHT.map(beside));
            }
        }
    }

    fn command(&mut self, index: usize, kind: Kind) {
        let order = self.think(index, kind);
        let (Order::Drive(heading) | Order::Aim(heading)) = order;
        let drives = matches!(order, Order::Drive(_));
        let speed = (self.rules.tank_speed * kind.build().pace / 5).max(1);
        self.tanks[index].heading = heading;
        if kind == Kind::Boss {
            self.crush_bricks(index, heading.step() * speed);
        }
        self.roll(index, drives.then_some(heading), speed);

        let tank = self.tanks[index];
        let roams = matches!(kind, Kind::Wanderer | Kind::Scout | Kind::Marksman);
        let digs = !roams && self.faces_brick(self.hull(&tank), heading);
        self.tanks[index].turns_in = tank.turns_in.saturating_sub(1);
        self.tanks[index].reload = tank.reload.saturating_sub(1);
        if tank.reload == 0 && self.rules.enemy_fire_odds > 0 {
            self.pull_trigger(index, kind, digs || !drives);
        }
        if drives && !digs && tank.velocity == Point::default() {
            self.tanks[index].turns_in = if roams { 0 } else { DETOUR_TICKS };
            if !roams {
                self.tanks[index].heading = self.any_straight();
            }
        }
    }

    fn think(&mut self, index: usize, kind: Kind) -> Order {
        let tank = self.tanks[index];
        let mut straight = Direction::STRAIGHT.into_iter();
        let spotted = match kind {
            Kind::Scout => straight.find(|&way| self.sees(&tank, way, SIGHT, 0)).map(Order::Drive),
            Kind::Hunter => {
                straight.find(|&way| self.sees(&tank, way, SIGHT / 2, 0)).map(Order::Aim)
            }
            Kind::Raider => straight.find(|&way| self.faces_base(&tank, way)).map(Order::Aim),
            Kind::Marksman if tank.reload < kind.build().reload / 3 => {
                let mut ways = Direction::ALL.into_iter();
                ways.find(|&way| self.sees(&tank, way, LONG_SIGHT, 1)).map(Order::Aim)
            }
            _ => None,
        };
        if let Some(order) = spotted {
            return order;
        }
        if tank.turns_in > 0 {
            return Order::Drive(tank.heading);
        }
        if let Some(way) = self.shortest_way(&tank, kind) {
            return Order::Drive(way);
        }
        self.tanks[index].turns_in = self.ticks_to_next_turn();
        Order::Drive(match (kind, self.offset_to_prey(&tank)) {
            (Kind::Wanderer, _) => tank.heading.turned(1 + self.rng.below(7)),
            (Kind::Scout, _) => tank.heading.turned(2 + 4 * self.rng.below(2)),
            (Kind::Armoured | Kind::Boss, Some(offset)) => straight_toward(offset),
            _ => self.any_straight(),
        })
    }

    fn pull_trigger(&mut self, index: usize, kind: Kind, has_target: bool) {
        let tank = self.tanks[index];
        let fires = match kind {
            Kind::Boss => return self.fire_volley(index),
            Kind::Wanderer => self.rng.odds(1, self.rules.enemy_fire_odds),
            _ => {
                (has_target || self.sees(&tank, tank.heading, SIGHT, 0))
                    && self.rng.odds(1, TRIGGER_ODDS)
            }
        };
        if fires {
            self.tanks[index].reload = kind.build().reload;
            self.launch(&tank, tank.heading);
            self.events.push(Event::Shot { tank: tank.id, at: tank.at });
        }
    }

    /// A fan of three at the nearest player or, one time in three, a ring. Wounded, it fires faster.
    fn fire_volley(&mut self, index: usize) {
        let boss = self.tanks[index];
        let wounded = boss.hp <= self.full_hp(&boss) / 2;
        self.tanks[index].reload = Kind::Boss.build().reload / if wounded { 2 } else { 1 };
        let (first, count) = match self.offset_to_prey(&boss) {
            Some(offset) if self.rng.odds(2, 3) => (straight_toward(offset).turned(7), 3),
            _ => (Direction::Up, 8),
        };
        (0..count).for_each(|eighths| self.launch(&boss, first.turned(eighths)));
        self.events.push(Event::SuperShot { tank: boss.id, at: boss.at });
    }

    fn crush_bricks(&mut self, index: usize, offset: Point) {
        let path = self.hull(&self.tanks[index]).swept(offset);
        if self.stage.as_mut().is_some_and(|stage| stage.terrain.break_bricks(path)) {
            let front = Point::new(offset.x.signum(), offset.y.signum()) * (2 * TILE);
            self.events.push(Event::BrickBroken { at: path.centre() + front });
        }
    }

    /// A hunter's next step toward a player, or a raider's toward the base.
    fn shortest_way(&self, tank: &Tank, kind: Kind) -> Option<Direction> {
        let stage = self.stage.as_ref()?;
        let ways = match kind {
            Kind::Raider if stage.base.is_some() => &stage.to_base,
            Kind::Raider | Kind::Hunter => &stage.to_players,
            _ => return None,
        };
        let cost = |way: Direction| {
            let next = ways::nearest(tank.at, TILE) + way.step();
            ways.left(next) + stage.terrain.toll(next).unwrap_or(0)
        };
        let ways_out = Direction::STRAIGHT.into_iter().filter(|&way| cost(way) < FAR);
        ways_out.min_by_key(|&way| (cost(way), way != tank.heading))
    }

    fn seen_players(&self) -> impl Iterator<Item = &Tank> {
        let hidden = |tank| self.stage.as_ref().is_some_and(|stage| stage.hides(self.hull(tank)));
        self.living_players().filter(move |tank| !hidden(tank))
    }

    fn offset_to_prey(&self, tank: &Tank) -> Option<Point> {
        let from = self.hull(tank).centre();
        let players = self.seen_players().map(|player| self.hull(player).centre());
        players.min_by_key(|at| at.steps_to(from)).map(|at| at - from)
    }

    /// Whether a missile fired this way would meet a player: one who stands still if `lead` is 0,
    /// and one who drives on as now if it is 1.
    fn sees(&self, tank: &Tank, way: Direction, range: i32, lead: i32) -> bool {
        self.seen_players().any(|player| {
            let meets = |(flown, shot): (i32, Rect)| {
                let at = player.at + player.velocity * (lead * flown / self.rules.missile_speed);
                Rect::square(at, self.rules.tank_size).overlaps(shot)
            };
            let line = || self.line_of_fire(tank, way, range);
            line().any(meets) && line().take_while(|it| !self.stops_missile(it.1)).any(meets)
        })
    }

    /// Whether the base is close ahead, with nothing but bricks between.
    fn faces_base(&self, tank: &Tank, way: Direction) -> bool {
        let mut line = self.line_of_fire(tank, way, SIGHT / 2).map(|(_, shot)| shot);
        let end = line.find(|&shot| self.has_tile(shot, |tile| tile > Tile::Brick));
        end.is_some_and(|shot| self.has_tile(shot, |tile| tile == Tile::Base))
    }

    /// Whether bricks, and nothing harder, lie right in front of `hull`.
    pub(in crate::tanks) fn faces_brick(&self, hull: Rect, way: Direction) -> bool {
        let ahead = hull.swept(way.step());
        self.has_tile(ahead, |tile| tile == Tile::Brick)
            && !self.has_tile(ahead, Tile::bars_the_way)
    }

    /// A missile's boxes along a line, each with the pixels flown.
    fn line_of_fire(
        &self,
        tank: &Tank,
        way: Direction,
        range: i32,
    ) -> impl Iterator<Item = (i32, Rect)> {
        let (from, size) = (self.muzzle(self.hull(tank)), self.rules.missile_size);
        let flights = (0..range).step_by(TILE as usize / 2);
        flights.map(move |flown| (flown, Rect::square(from + way.step() * flown, size)))
    }

    pub(super) fn any_straight(&mut self) -> Direction {
        Direction::Up.turned(2 * self.rng.below(4))
    }
}
