use crate::tanks::{Rules, TILE, world::MAX_PLAYERS};
use coilfire_core::Point;

/// The most rooms along a side of the maze.
pub const MAX_ROOMS: i32 = 12;

coilfire_core::rules! {
    /// The numbers of Tank War's `ricochet` mode. Lengths are in pixels.
    pub struct RicochetRules {
        /// Tanks in the maze.
        players: u32 = 2, 2..=MAX_PLAYERS as i64;
        /// Milliseconds a tick.
        tick_ms: u32 = 50, 5..=1000;
        /// Rooms across the maze.
        rooms_across: i32 = 7, 2..=MAX_ROOMS as i64;
        /// Rooms down the maze.
        rooms_down: i32 = 5, 2..=MAX_ROOMS as i64;
        /// The side of a room, in tiles of 20 pixels.
        room_tiles: i32 = 4, 3..=7;
        /// The share of a perfect maze's walls that is left out, in percent.
        open_percent: u32 = 20, 0..=100;
        /// Pixels that a tank moves in a tick, on each axis.
        tank_speed: i32 = 4, 1..=40;
        /// Pixels that a shell flies in a tick, on each axis.
        missile_speed: i32 = 9, 1..=40;
        /// Ticks from one shot to the next.
        reload_ticks: u32 = 10, 1..=1000;
        /// Ticks from a round's start until a tank can fire.
        first_shot_ticks: u32 = 20, 0..=1000;
        /// The most shells that one tank has in flight.
        shells: u32 = 3, 1..=20;
        /// How often a shell bounces. The next wall stops it.
        bounces: u32 = 3, 0..=100;
        /// Each tank's mines in a round.
        mines: u32 = 2, 0..=20;
        /// Ticks from one mine to the next.
        mine_reload_ticks: u32 = 20, 1..=1000;
        /// Ticks until a new mine can go off.
        mine_arm_ticks: u32 = 24, 0..=1000;
        /// A rival this near to a mine sets it off. So does any shell that touches it.
        mine_trigger: i32 = 26, 1..=200;
        /// A mine destroys every tank this near, its owner's too.
        mine_reach: i32 = 56, 1..=400;
        /// Ticks until the maze falls, and the fire begins to close in.
        sudden_death_ticks: u32 = 600, 1..=100_000;
        /// Ticks that the fire takes to reach the middle.
        fire_ticks: u32 = 280, 1..=10_000;
        /// Ticks from a round's end to the next round, in which the deciding shot is shown again.
        replay_ticks: u32 = 72, 0..=200;
        /// Rounds that win the match.
        rounds_to_win: u32 = 5, 1..=99;
        /// After this many rounds the leader wins, however few it has won.
        max_rounds: u32 = 30, 1..=999;
    }
}

impl RicochetRules {
    /// Columns and rows of tiles, with the walls.
    pub(crate) fn tiles(&self) -> Point {
        Point::new(self.rooms_across, self.rooms_down) * (self.room_tiles + 1) + Point::new(1, 1)
    }

    /// The same game in the terms of the other modes, as far as they go.
    pub(crate) fn base(&self) -> Rules {
        let size = self.tiles() * TILE;
        Rules {
            width: size.x,
            height: size.y,
            players: self.players,
            tick_ms: self.tick_ms,
            tank_speed: self.tank_speed,
            missile_speed: self.missile_speed,
            reload_ticks: self.reload_ticks,
            super_reload_ticks: self.mine_reload_ticks,
            super_charges: self.mines,
            lives: 1,
            rounds_to_win: self.rounds_to_win,
            wave_delay_ticks: self.replay_ticks,
            ..Rules::default()
        }
    }
}
