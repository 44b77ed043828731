//! The player for Brawl. It rates its three ways, each with and without a boost, by the cells
//! that it would get to before its rivals, and by the heads that it might meet.

use super::{error_model::ErrorModel, territory::Territory};
use crate::{
    Skill, Tricks,
    snake::{Brawl, SnakeGame, round::SECOND_NS},
};
use coilfire_core::{Direction, Game, Input, Point, Rng, Status};

/// Ratings are in the worth of cells, of which a lasting one has 60.
const CRASH: i32 = -1_000_000;
/// For each cell that a pocket has too few.
const CRAMPED: i32 = -4000;
/// For a cell that a rival enters by going straight on. One that it must turn for is a third of it.
const HEAD_ON: i32 = -24_000;
/// For boosting across a rival's nose.
const CUT_OFF: i32 = 5000;
/// Early in a round it grows, and keeps this many cells from other heads, at this cost for each.
const ELBOW_ROOM: u32 = 8;
const CROWDED: i32 = -3000;

#[derive(Clone)]
struct SkillParams {
    /// How many ticks it looks ahead.
    depth: i32,
    /// The cells that it wants to have room in.
    room: i32,
    /// How much it minds rivals and their heads, in percent.
    wariness: i32,
    /// What a step toward food is worth.
    appetite: i32,
    /// It thinks of a boost in one tick of this many.
    boost_odds: u32,
    /// What a boost must gain. One who sees less far is more often wrong about that.
    boost_price: i32,
}

#[derive(Clone)]
pub struct Brawler {
    pub tricks: Tricks,
    skill: SkillParams,
    player: usize,
    rng: Rng,
    errors: ErrorModel,
    territory: Territory,
    /// The round, and for how long it keeps out of fights in it.
    round: u32,
    calm_seconds: u64,
}

impl Brawler {
    pub fn new(skill: Skill, player: usize, rng: Rng) -> Self {
        let (errors, level) = (ErrorModel::new(skill), skill as usize);
        let skill = SkillParams {
            depth: [5, 11, 18][level],
            room: [4, 14, 45][level],
            wariness: [10, 80, 100][level],
            appetite: [200, 120, 40][level],
            boost_odds: [10, 1, 1][level],
            boost_price: [250, 800, 250][level],
        };
        Self {
            tricks: Tricks::Used,
            skill,
            player,
            rng,
            errors,
            territory: Territory::default(),
            round: 0,
            calm_seconds: 0,
        }
    }

    pub fn input(&mut self, game: &SnakeGame, brawl: &Brawl) -> Input {
        let is_playing = game.status() == Status::Playing;
        let Some(me) = game.snakes().get(self.player).filter(|me| !me.out && is_playing) else {
            return Input::NONE;
        };
        if std::mem::replace(&mut self.round, brawl.round) != brawl.round {
            self.calm_seconds = self.rng.between(8, 24) as u64;
        }
        self.territory.update(game, brawl, self.player);
        let may_boost = self.tricks == Tricks::Used
            && brawl.can_boost(me, self.player)
            && self.rng.odds(1, self.skill.boost_odds);
        let mut best = (i32::MIN, Input::NONE);
        let mut is_blocked = false;
        for heading in [0, 2, 6].map(|eighths| me.heading.turned(eighths)) {
            for boosts in [false, true].into_iter().filter(|&boosts| may_boost || !boosts) {
                let rating = self.rate(game, brawl, heading, boosts);
                is_blocked |= rating == CRASH && heading == me.heading && !boosts;
                // Going straight on looks calmer, and chance stops two of a kind mirroring each other.
                let rating =
                    rating + 40 * i32::from(heading == me.heading) + self.rng.between(0, 60);
                if rating > best.0 {
                    best = (rating, Input::toward(heading).with_fire(boosts));
                }
            }
        }
        if self.errors.is_late(game.speed(), is_blocked, &mut self.rng) {
            return Input::NONE;
        }
        best.1
    }

    fn rate(&mut self, game: &SnakeGame, brawl: &Brawl, heading: Direction, boosts: bool) -> i32 {
        let (me, rules, skill) = (&game.snakes()[self.player], &brawl.rules, &self.skill);
        let fast_ticks = if boosts { rules.boost_ticks } else { brawl.powers[self.player].boost };
        let cells = |ticks: u32| if fast_ticks > ticks { rules.boost_cells as i32 } else { 1 };
        let line =
            |from: Point, way: Direction, cells| (1..=cells).map(move |n| from + way.step() * n);
        let path: Vec<_> = line(me.head(), heading, cells(0)).collect();
        let (&end, early) = path.split_last().expect("a snake always moves");
        // Tails leave only with the last move of a tick.
        let is_clear = |cell, tick| self.territory.is_safe(cell, tick);
        if !is_clear(end, 1) || !early.iter().all(|&cell| is_clear(cell, 0)) {
            return CRASH;
        }
        let goes_on = |turn| line(end, heading.turned(turn), cells(1)).all(|it| is_clear(it, 2));
        if ![0, 2, 6].into_iter().any(goes_on) {
            return CRASH / 2;
        }

        let mut rating = if boosts { -self.skill.boost_price } else { 0 };
        let mut heads = Vec::new();
        for (seat, rival) in game.snakes().iter().enumerate() {
            if seat == self.player || rival.out {
                continue;
            }
            heads.push(rival.head());
            if game.round.clock_ns < self.calm_seconds * SECOND_NS {
                let nearness = ELBOW_ROOM.saturating_sub(end.steps_to(rival.head())) as i32;
                rating += CROWDED * nearness * skill.wariness / 100;
            }
            let (is_fast, may_boost) = (brawl.powers[seat].boost > 0, brawl.can_boost(rival, seat));
            for (turn, share) in [(0, 1), (2, 3), (6, 3)] {
                let step = rival.heading.turned(turn).step();
                let (first, second) = (rival.head() + step, rival.head() + step * 2);
                let meeting = match (path.contains(&first), path.contains(&second)) {
                    (true, _) if is_fast || first == end => HEAD_ON,
                    // Unless it is a sudden turn, the rival sees the same chance.
                    (true, _) if may_boost && (turn != 0 || heading == me.heading) => HEAD_ON / 2,
                    (true, _) => CUT_OFF,
                    (_, true) if is_fast => HEAD_ON,
                    (_, true) if may_boost => HEAD_ON / 2,
                    _ => 0,
                };
                rating += meeting / share * skill.wariness / 100;
            }
        }
        let room = skill.room.min(brawl.open.w * brawl.open.h / 6);
        let alone = self.territory.claim(&path, &[], skill.depth);
        let claim = self.territory.claim(&path, &heads, skill.depth);
        rating += CRAMPED * (room - alone.cells).max(0) + claim.food * skill.appetite;
        rating + claim.own - claim.rivals * skill.wariness / 100
    }
}
