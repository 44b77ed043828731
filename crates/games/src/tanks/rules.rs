use crate::Mode;
use coilfire_core::{Point, Rect, SetupError};

coilfire_core::rules! {
    /// The numbers of Tank War. Lengths are in pixels.
    pub struct Rules {
        /// The field's width.
        width: i32 = 800, 200..=2000;
        /// The field's height.
        height: i32 = 600, 200..=2000;
        /// Milliseconds a tick.
        tick_ms: u32 = 50, 5..=1000;
        /// The brick walls.
        walls: Vec<Rect> = vec![
            Rect::new(250, 100, 300, 30),
            Rect::new(100, 160, 30, 280),
            Rect::new(670, 160, 30, 280),
            Rect::new(250, 470, 300, 30),
        ], 0..=2000;
        /// The side of a tank's box.
        tank_size: i32 = 40, 10..=100;
        /// Pixels that a tank moves in a tick, on each axis.
        tank_speed: i32 = 5, 1..=40;
        /// Where the player's tank starts.
        start: Point = Point::new(380, 40), 0..=2000;
        /// The player's HP at the start, and after taking the blood.
        player_hp: u32 = 100, 1..=1_000_000;
        /// HP that the player's missile takes.
        player_damage: u32 = 100, 0..=1_000_000;
        /// Ticks from one of the player's shots to the next.
        reload_ticks: u32 = 5, 1..=1000;
        /// Ticks from one super-fire to the next.
        super_reload_ticks: u32 = 10, 1..=1000;
        /// The side of a missile's box.
        missile_size: i32 = 10, 2..=40;
        /// Pixels that a missile flies in a tick, on each axis.
        missile_speed: i32 = 10, 1..=100;
        /// Ticks that an explosion plays.
        explosion_frames: u32 = 11, 1..=100;
        /// Enemies in a wave.
        enemies: u32 = 12, 1..=200;
        /// An enemy's HP.
        enemy_hp: u32 = 100, 1..=1_000_000;
        /// HP that an enemy's missile takes.
        enemy_damage: u32 = 20, 0..=1_000_000;
        /// An enemy fires with odds of 1 in this many each tick; 0 for never.
        enemy_fire_odds: u32 = 40, 0..=10_000;
        /// The fewest ticks that an unblocked enemy keeps its heading.
        enemy_turn_min_ticks: u32 = 10, 1..=10_000;
        /// The most ticks that an enemy keeps its heading.
        enemy_turn_max_ticks: u32 = 40, 1..=10_000;
        /// Where a wave arrives.
        wave_area: Rect = Rect::new(130, 130, 540, 340), 0..=2000;
        /// The least gap, on one axis, between the player and an arriving enemy.
        wave_distance: i32 = 100, 0..=1000;
        /// Ticks from the last kill of a wave to the next wave.
        wave_delay_ticks: u32 = 30, 0..=1000;
        /// The side of the blood's box.
        blood_size: i32 = 32, 4..=100;
        /// Where the blood starts.
        blood_home: Point = Point::new(384, 284), 0..=2000;
        /// How far from home the blood jumps, on each axis.
        blood_range: i32 = 100, 0..=1000;
        /// Ticks between the blood's jumps.
        blood_jump_ticks: u32 = 40, 1..=1000;
        /// Below this HP a hit can bring the blood back, and the camel calls.
        low_hp: u32 = 50, 0..=1_000_000;
        /// The blood comes back with odds of this many in blood_odds_out_of.
        blood_odds: u32 = 2, 0..=1000;
        /// What blood_odds counts out of.
        blood_odds_out_of: u32 = 3, 1..=1000;
        /// How many play. Only the campaign has a choice.
        players: u32 = 1, 1..=2;
        /// Co-op: where the second player's tank starts.
        second_start: Point = Point::new(380, 520), 0..=2000;
        /// Levels: the one to begin with, from 1.
        first_level: u32 = 1, 1..=1000;
        /// Campaign: clearing this level wins, though more follow; 0 for none.
        last_level: u32 = 0, 0..=1000;
        /// Levels: each player's tanks for a level.
        lives: u32 = 3, 1..=99;
        /// Levels: ticks until a player's next tank comes.
        comeback_ticks: u32 = 30, 0..=1000;
        /// Levels: ticks for which nothing harms that tank.
        comeback_shield_ticks: u32 = 50, 0..=1000;
        /// Levels: each player's super-fire shots at the start.
        super_charges: u32 = 2, 0..=99;
        /// Levels: pixels by which a tank may miss a gap and still slip in.
        slip: i32 = 15, 0..=19;
        /// Levels: the most ticks that a tank skids on ice.
        skid_ticks: u32 = 8, 0..=100;
        /// Levels: hits that destroy the base.
        base_hp: u32 = 5, 1..=1000;
        /// Levels: ticks from an enemy's end until its gate sends the next.
        gate_ticks: u32 = 60, 1..=1000;
        /// Levels: a power-up lands after every so many kills.
        kills_a_power_up: u32 = 4, 1..=1000;
        /// Levels: ticks that a power-up lies on the field.
        power_up_ticks: u32 = 300, 1..=10_000;
        /// Levels: ticks that a shield lasts.
        shield_ticks: u32 = 160, 1..=10_000;
        /// Levels: ticks that rapid fire lasts.
        rapid_ticks: u32 = 300, 1..=10_000;
        /// Levels: ticks that a freeze lasts.
        freeze_ticks: u32 = 120, 1..=10_000;
        /// Versus: rounds that win the match.
        rounds_to_win: u32 = 3, 1..=99;
        /// Versus: after this many ticks the round goes to the tank with more HP.
        round_ticks: u32 = 1200, 1..=100_000;
    }
}

impl Rules {
    /// The whole field as a box.
    pub fn field(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub(super) fn check(&self, mode: &Mode) -> Result<(), SetupError> {
        if !mode.seats.contains(&(self.players as usize)) {
            return conflict(format!("players must be {} in {}", mode.seats.start(), mode.id));
        }
        let Self { enemy_turn_min_ticks: min, enemy_turn_max_ticks: max, .. } = self;
        if min > max {
            return conflict(format!(
                "enemy_turn_min_ticks, {min}, must not pass enemy_turn_max_ticks, {max}"
            ));
        }
        Ok(())
    }
}

pub(super) fn conflict<T>(message: String) -> Result<T, SetupError> {
    Err(SetupError::Conflict(message))
}
