use super::{Upgrade, field};
use crate::tanks::{Rules, TILE, rules::conflict};
use coilfire_core::SetupError;

coilfire_core::rules! {
    /// The numbers of Tank War's `survival` and `daily` modes. Lengths are in pixels. An upgrade's
    /// numbers are for each of its levels.
    pub struct SurvivalRules {
        /// How many play.
        players: u32 = 1, 1..=2;
        /// Milliseconds a tick.
        tick_ms: u32 = 50, 5..=1000;
        /// Pixels that a player's tank moves in a tick, on each axis.
        tank_speed: i32 = 5, 1..=40;
        /// Pixels that a missile flies in a tick, on each axis.
        missile_speed: i32 = 10, 1..=100;
        /// A player's HP at the start.
        player_hp: u32 = 150, 1..=1_000_000;
        /// HP that a player's shell takes.
        player_damage: u32 = 100, 0..=100_000;
        /// Ticks from one of a player's shots to the next.
        reload_ticks: u32 = 8, 1..=1000;
        /// A player's super-fire shots at the start.
        super_charges: u32 = 2, 0..=99;
        /// Super-fire shots that each cleared wave adds.
        wave_charges: u32 = 1, 0..=99;
        /// The share of a player's HP that each cleared wave repairs, in percent.
        repair_percent: u32 = 50, 0..=100;
        /// The share of the field's places that hold cover, in percent.
        cover_percent: u32 = 80, 0..=100;
        /// The wave that the game begins at.
        first_wave: u32 = 1, 1..=999;
        /// Enemies in the first wave.
        enemies: u32 = 8, 1..=200;
        /// Enemies that each later wave adds.
        enemies_per_wave: u32 = 1, 0..=100;
        /// Gates in the first wave. Each keeps one enemy on the field.
        gates: u32 = 3, 1..=24;
        /// One more gate opens after each span of this many waves.
        waves_per_gate: u32 = 1, 1..=100;
        /// The most gates.
        max_gates: u32 = 22, 1..=24;
        /// Ticks from an enemy's end until its gate sends the next.
        gate_ticks: u32 = 24, 1..=1000;
        /// No gate opens within this distance of a player, on both axes.
        gate_distance: i32 = 200, 0..=400;
        /// With two players there are this many enemies and gates, in percent.
        partner_percent: u32 = 160, 100..=300;
        /// One more kind of enemy joins after each span of this many waves.
        waves_per_kind: u32 = 1, 1..=100;
        /// So many ticks into a wave, the enemies that roam turn into hunters.
        hunt_ticks: u32 = 300, 1..=100_000;
        /// Every wave whose number is a multiple of this has a boss; 0 for none.
        boss_waves: u32 = 5, 0..=100;
        /// A boss's HP, in multiples of a plain enemy's.
        boss_armour: u32 = 12, 1..=200;
        /// A plain enemy's HP in the first wave.
        enemy_hp: u32 = 50, 1..=100_000;
        /// Each wave's enemies have this much more HP than the last one's, in percent.
        hp_percent: u32 = 19, 0..=100;
        /// HP that an enemy's missile takes in the first wave.
        enemy_damage: u32 = 11, 0..=100_000;
        /// HP that each later wave adds to that.
        damage_per_wave: u32 = 1, 0..=1000;
        /// How much faster each wave's enemies reload than the first one's, in percent a wave.
        haste_percent: u32 = 8, 0..=100;
        /// Points for a kill, times the enemy's armour and the multiplier.
        kill_points: u32 = 10, 0..=10_000;
        /// After this many ticks of a wave without a kill, the multiplier is lost.
        streak_ticks: u32 = 70, 1..=1000;
        /// Kills in a streak that add one to the multiplier.
        kills_per_step: u32 = 3, 1..=100;
        /// The highest multiplier.
        max_multiplier: u32 = 8, 1..=99;
        /// Upgrades to choose from between waves.
        offers: u32 = 3, 0..=3;
        /// Ticks from a wave's end until an upgrade can be taken.
        offer_delay_ticks: u32 = 20, 0..=1000;
        /// Ticks from then until the next wave comes, whether or not an upgrade was taken.
        choice_ticks: u32 = 280, 1..=10_000;
        /// The highest level of an upgrade.
        max_level: u32 = 3, 1..=9;
        /// Twin: the force of each further shell, in percent.
        twin_percent: u32 = 35, 0..=1000;
        /// Twin: the gap between the shells' middles.
        twin_gap: i32 = 14, 0..=40;
        /// Bounce: ticks that a shell flies on after its first bounce.
        bounce_ticks: u32 = 12, 1..=1000;
        /// Bounce: the force that the first bounce adds, in percent.
        bounce_percent: u32 = 50, 0..=1000;
        /// Pierce: the force that a shell gains, in percent.
        pierce_percent: u32 = 25, 0..=1000;
        /// Mines: ticks from one mine to the next, divided by the level.
        mine_ticks: u32 = 70, 1..=10_000;
        /// Mines: the most that one player has on the field.
        max_mines: u32 = 3, 1..=10;
        /// Mines: an enemy this near sets one off.
        mine_trigger: i32 = 30, 1..=200;
        /// Mines: every enemy this near is harmed.
        mine_reach: i32 = 70, 1..=400;
        /// Mines: their force, in percent of a shell's.
        mine_percent: u32 = 200, 0..=1000;
        /// Camel: ticks from one shot to the next, divided by the level.
        camel_ticks: u32 = 30, 1..=10_000;
        /// Camel: how far it sees, on each axis.
        camel_range: i32 = 280, 1..=1000;
        /// Rapid: the shots that it adds, in percent.
        rapid_percent: u32 = 50, 0..=1000;
        /// Heavy: the force that it adds, in percent.
        heavy_percent: u32 = 40, 0..=1000;
        /// Blast: its force, in percent of the shell's.
        blast_percent: u32 = 25, 0..=1000;
        /// Blast: how far it reaches.
        blast_reach: i32 = 64, 1..=400;
        /// Armour: the HP that it adds.
        armour_hp: u32 = 70, 0..=100_000;
        /// Shield: ticks to recharge, divided by the level.
        shield_ticks: u32 = 200, 1..=10_000;
        /// Salvage: the HP that a kill repairs.
        salvage_hp: u32 = 4, 0..=100_000;
        /// Charges: the super-fire shots that it adds to each wave.
        extra_charges: u32 = 2, 0..=99;
        /// The level of the upgrade twin at the start.
        start_twin: u32 = 0, 0..=9;
        /// The level of the upgrade bounce at the start.
        start_bounce: u32 = 0, 0..=9;
        /// The level of the upgrade pierce at the start.
        start_pierce: u32 = 0, 0..=9;
        /// The level of the upgrade mines at the start.
        start_mines: u32 = 0, 0..=9;
        /// The level of the upgrade camel at the start.
        start_camel: u32 = 0, 0..=9;
        /// The level of the upgrade rapid at the start.
        start_rapid: u32 = 0, 0..=9;
        /// The level of the upgrade heavy at the start.
        start_heavy: u32 = 0, 0..=9;
        /// The level of the upgrade blast at the start.
        start_blast: u32 = 0, 0..=9;
        /// The level of the upgrade rear at the start.
        start_rear: u32 = 0, 0..=9;
        /// The level of the upgrade armour at the start.
        start_armour: u32 = 0, 0..=9;
        /// The level of the upgrade shield at the start.
        start_shield: u32 = 0, 0..=9;
        /// The level of the upgrade salvage at the start.
        start_salvage: u32 = 0, 0..=9;
        /// The level of the upgrade charges at the start.
        start_charges: u32 = 0, 0..=9;
    }
}

impl SurvivalRules {
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let max_level = self.max_level;
        match Upgrade::ALL.into_iter().zip(self.start_levels()).find(|it| it.1 > max_level) {
            Some((upgrade, level)) => conflict(format!(
                "start_{}, {level}, must not pass max_level, {max_level}",
                upgrade.name()
            )),
            None => Ok(()),
        }
    }

    /// The longest time between two waves.
    pub(crate) fn pause_ticks(&self) -> u32 {
        self.offer_delay_ticks + self.choice_ticks
    }

    /// In the order of [`Upgrade::ALL`].
    pub(super) fn start_levels(&self) -> [u32; Upgrade::ALL.len()] {
        [
            self.start_twin,
            self.start_bounce,
            self.start_pierce,
            self.start_mines,
            self.start_camel,
            self.start_rapid,
            self.start_heavy,
            self.start_blast,
            self.start_rear,
            self.start_armour,
            self.start_shield,
            self.start_salvage,
            self.start_charges,
        ]
    }

    /// The same game in the terms of the other modes, as far as they go.
    pub(crate) fn base(&self) -> Rules {
        Rules {
            width: field::SIZE.x * TILE,
            height: field::SIZE.y * TILE,
            players: self.players,
            tick_ms: self.tick_ms,
            tank_speed: self.tank_speed,
            missile_speed: self.missile_speed,
            player_hp: self.player_hp,
            player_damage: self.player_damage,
            reload_ticks: self.reload_ticks,
            super_charges: self.super_charges,
            enemy_hp: self.enemy_hp,
            enemy_damage: self.enemy_damage,
            gate_ticks: self.gate_ticks,
            lives: 1,
            ..Rules::default()
        }
    }
}
