//! What sets the three computer players apart.

use crate::Skill;

#[derive(Clone)]
pub struct SkillParams {
    /// Ticks before it notices a new missile.
    pub reaction_ticks: usize,
    /// Of every eight missiles, how many it never notices.
    pub missed_per_eight: u32,
    /// How many ticks ahead it sees a missile coming.
    pub horizon: i32,
    /// The most ticks that it stays on a key after it should have let go.
    pub max_hold_ticks: u32,
    /// Whether it aims where a tank will be, and not where it is.
    pub leads_shots: bool,
    /// Pixels by which a shot may be off and still look good to it.
    pub aim_tolerance: i32,
    /// How much it minds standing close to a barrel.
    pub caution: i32,
    /// It takes a shot that it sees with odds of 1 in this many each tick.
    pub fire_odds: u32,
    /// The same for super-fire.
    pub super_fire_odds: u32,
    /// At this share of its HP or less, in percent, it goes for the blood.
    pub heal_percent: u32,
    /// How many pixels it goes out of its way for a power-up.
    pub power_up_detour: i32,
}

impl SkillParams {
    /// Each row is for easy, normal and hard.
    pub fn of(skill: Skill) -> Self {
        let skill = skill as usize;
        Self {
            reaction_ticks: [9, 5, 0][skill],
            missed_per_eight: [4, 3, 0][skill],
            horizon: [8, 12, 16][skill],
            max_hold_ticks: [7, 2, 0][skill],
            leads_shots: [false, false, true][skill],
            aim_tolerance: [25, 10, 0][skill],
            caution: [0, 1, 3][skill],
            fire_odds: [5, 2, 1][skill],
            super_fire_odds: [60, 10, 1][skill],
            heal_percent: [40, 40, 60][skill],
            power_up_detour: [100, 200, 300][skill],
        }
    }
}
