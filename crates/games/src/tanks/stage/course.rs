//! How a level begins and ends, and what follows it.

use super::{Base, Crew, Gate, Layout, Plan, Stage, TILE, Tile};
use crate::{
    Mode,
    tanks::{Event, Tank, TankWar, ways::Ways},
};
use coilfire_core::{Direction, Point, Rect, Setup, SetupError, Status};
use std::sync::Arc;

impl TankWar {
    /// Checks every level that the game can reach, and begins the first.
    pub(in crate::tanks) fn begin_course(
        &mut self,
        mode: &Mode,
        setup: &Setup,
    ) -> Result<(), SetupError> {
        let (versus, first) = (mode.id == "versus", self.rules.first_level);
        let levels: Arc<[String]> = match &setup.levels[..] {
            [] => mode.levels.iter().map(|&text| text.into()).collect(),
            given => given.into(),
        };
        let conflict = |message| Err(SetupError::Conflict(message));
        if self.rules.tank_size != 2 * TILE {
            return conflict(format!("tank_size must be {} on a level of tiles", 2 * TILE));
        }
        if first as usize > levels.len() {
            return conflict(format!("first_level is {first}, but the last is {}", levels.len()));
        }
        // The built-in levels are known to be sound, and reading them all would slow every start.
        for (number, text) in (1..).zip(&*levels).filter(|(_, it)| !mode.levels.contains(&&***it)) {
            let layout =
                Layout::parse(text).map_err(|error| SetupError::Level { number, error })?;
            if !versus && layout.gates.is_empty() {
                return conflict(format!("level {number} has no enemies; play it in versus"));
            }
        }
        self.wave = 1;
        self.begin_stage(levels, first, versus);
        Ok(())
    }

    pub(in crate::tanks) fn begin_stage(
        &mut self,
        levels: Arc<[String]>,
        level: u32,
        versus: bool,
    ) {
        let mut layout = Layout::parse(&levels[level as usize - 1]).expect("it was checked");
        if versus {
            layout.gates.clear();
            layout.powers.retain(|power| !power.needs_enemies());
            let base = layout.base.take().into_iter().flat_map(|at| Rect::square(at, 2).points());
            base.for_each(|cell| layout.terrain.set(cell, Tile::Steel));
        }
        let (field, starts) = (layout.terrain.size() * TILE, layout.starts.map(|at| at * TILE));
        (self.rules.width, self.rules.height) = (field.x, field.y);
        let (lives, charges) = (self.rules.lives, self.rules.super_charges);
        let gate = |&(kind, at)| Gate::new(kind, at, layout.reserves);
        self.stage = Some(Box::new(Stage {
            level,
            base: layout.base.map(|at| Base { at: at * TILE, hp: self.rules.base_hp }),
            gates: layout.gates.iter().map(gate).collect(),
            power_ups: Vec::new(),
            crews: vec![Crew { lives, charges, rapid: 0, back_in: 0 }; self.seats()],
            frozen: 0,
            ticks: 0,
            kills: 0,
            ends_in: None,
            status: Status::Playing,
            plan: Plan {
                spots: spots(&layout, versus),
                boss_armour: layout.boss_armour,
                powers: layout.powers,
                levels,
                versus,
                starts,
            },
            name: layout.name,
            terrain: layout.terrain,
            to_players: Ways::default(),
            to_base: Ways::default(),
        }));
        self.missiles.clear();
        self.explosions.clear();
        self.tanks = (0..self.seats()).map(|seat| self.fresh_tank(seat, starts[seat])).collect();
        (0..layout.gates.len()).for_each(|gate| self.send_through(gate, 0));
        if versus {
            self.drop_power_up();
        }
    }

    /// A player's tank at `at`, facing the middle of the field.
    fn fresh_tank(&self, seat: usize, at: Point) -> Tank {
        let hull = Rect::square(at, self.rules.tank_size);
        let heading = straight_toward(self.rules.field().centre() - hull.centre());
        Tank::new(seat as u32, Some(seat), at, heading, self.rules.player_hp)
    }

    /// Counts a lost tank, and sends for the next.
    pub(in crate::tanks) fn lose_life(&mut self, seat: usize) {
        if let Some(stage) = &mut self.stage {
            let crew = &mut stage.crews[seat];
            (crew.lives, crew.rapid, crew.back_in) = (crew.lives - 1, 0, self.rules.comeback_ticks);
        }
    }

    pub(super) fn replace_players(&mut self) {
        for seat in 0..self.seats() {
            let Some(stage) = &mut self.stage else { return };
            let (crew, starts) = (&mut stage.crews[seat], stage.plan.starts);
            crew.back_in = crew.back_in.saturating_sub(1);
            if self.tanks[seat].hp == 0
                && (crew.lives > 0 && crew.back_in == 0 && !stage.plan.versus)
                && let Some(at) = self.vacant([starts[seat], starts[1 - seat]])
            {
                let shield = self.rules.comeback_shield_ticks;
                self.tanks[seat] = Tank { shield, ..self.fresh_tank(seat, at) };
                self.events.push(Event::Arrival { tank: seat as u32, at });
            }
        }
    }

    pub(super) fn judge_stage(&mut self) {
        let enemies_left = self.enemies_left();
        let Some(stage) = &mut self.stage else { return };
        stage.ticks = stage.ticks.saturating_add(1);
        if let Some(ticks) = stage.ends_in {
            stage.ends_in = Some(ticks.saturating_sub(1));
            if ticks == 0 {
                self.move_on();
            }
        } else if stage.plan.versus {
            let [one, two] = [0, 1].map(|seat| self.tanks[seat].hp);
            if one.min(two) == 0 || stage.ticks >= self.rules.round_ticks {
                // A tie counts for both, so that every match ends.
                self.scores[0] += u32::from(one >= two);
                self.scores[1] += u32::from(two >= one);
                let winner = (one != two).then_some(usize::from(two > one));
                self.wind_down(Event::RoundOver { winner });
            }
        } else if stage.base.is_some_and(|base| base.hp == 0)
            || stage.crews.iter().all(|crew| crew.lives == 0)
        {
            stage.status = Status::Over;
        } else if enemies_left == 0 {
            let level = stage.level;
            self.wind_down(Event::LevelCleared { level });
        }
    }

    fn wind_down(&mut self, event: Event) {
        self.missiles.clear();
        self.events.push(event);
        if let Some(stage) = &mut self.stage {
            stage.ends_in = Some(self.rules.wave_delay_ticks);
        }
    }

    /// The level that follows this one, unless the game ends with it.
    pub(in crate::tanks) fn next_level(&self, stage: &Stage) -> Option<u32> {
        let last = stage.plan.levels.len() as u32;
        let ends = if stage.plan.versus {
            self.scores.iter().any(|&rounds| rounds >= self.rules.rounds_to_win)
        } else {
            stage.level == last
        };
        (!ends).then_some(stage.level % last + 1)
    }

    fn move_on(&mut self) {
        let next = self.stage().and_then(|stage| self.next_level(stage));
        let Some(stage) = &mut self.stage else { return };
        let (levels, versus) = (stage.plan.levels.clone(), stage.plan.versus);
        match next {
            Some(next) => self.begin_stage(levels, next, versus),
            None if versus => stage.status = Status::Over,
            None => stage.status = Status::Won,
        }
    }
}

/// Where player 1 can get to. In versus, only what is about as far from both players.
fn spots(layout: &Layout, versus: bool) -> Vec<Point> {
    let mut to_rival = Ways::default();
    if versus {
        layout.terrain.find_ways(&mut to_rival, [layout.starts[1]]);
    }
    let is_fair = |&place: &Point| layout.ways.left(place).abs_diff(to_rival.left(place)) <= 60;
    layout.ways.reached().filter(|place| !versus || is_fair(place)).map(|at| at * TILE).collect()
}

/// The heading along the longer axis of `offset`.
pub(super) fn straight_toward(offset: Point) -> Direction {
    let Point { x, y } = offset;
    let longer = if x.abs() > y.abs() { Point::new(x, 0) } else { Point::new(0, y) };
    Direction::toward(longer).unwrap_or(Direction::Up)
}
