//! What sets the three computer players apart.

use crate::Skill;

pub struct Temper {
    /// Ticks before it notices a new missile.
    pub reaction_ticks: usize,
    /// Of every eight missiles, how many it never notices.
    pub overlooks: u32,
    /// How many ticks ahead it sees a missile coming.
    pub horizon: i32,
    /// The most ticks that it stays on a key after it should have let go.
    pub dither_ticks: u32,
    /// Whether it aims where a tank will be, and not where it is.
    pub leads_shots: bool,
    /// Pixels by which a shot may be off and still look good to it.
    pub aim_slack: i32,
    /// How much it minds standing close to a barrel.
    pub wariness: i32,
    /// It takes a shot that it sees with odds of 1 in this many each tick.
    pub fire_odds: u32,
    /// The same for super-fire.
    pub super_fire_odds: u32,
    /// At this share of its HP or less, in percent, it goes for the blood.
    pub heals_at: u32,
    /// How many pixels it goes out of its way for a power-up.
    pub greed: i32,
}

impl Temper {
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self {
                reaction_ticks: 9,
                overlooks: 4,
                horizon: 8,
                dither_ticks: 7,
                leads_shots: false,
                aim_slack: 25,
                wariness: 0,
                fire_odds: 5,
                super_fire_odds: 60,
                heals_at: 40,
                greed: 100,
            },
            Skill::Normal => Self {
                reaction_ticks: 5,
                overlooks: 3,
                horizon: 12,
                dither_ticks: 2,
                leads_shots: false,
                aim_slack: 10,
                wariness: 1,
                fire_odds: 2,
                super_fire_odds: 10,
                heals_at: 40,
                greed: 200,
            },
            Skill::Hard => Self {
                reaction_ticks: 0,
                overlooks: 0,
                horizon: 16,
                dither_ticks: 0,
                leads_shots: true,
                aim_slack: 0,
                wariness: 3,
                fire_odds: 1,
                super_fire_odds: 1,
                heals_at: 60,
                greed: 300,
            },
        }
    }
}
