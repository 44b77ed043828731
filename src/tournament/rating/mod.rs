//! Ratings by the Bradley-Terry model, on the Elo scale, with 95% profile-likelihood intervals.

mod model;
#[cfg(test)]
mod tests;

use model::{Model, chance, dot};

const MEAN_RATING: f64 = 1500.0;
/// 400 points stand for odds of 10 to 1.
const POINTS_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// The 95th percentile of chi-squared with one degree of freedom.
const CHI_SQUARED_95: f64 = 3.841;
/// A few seeds cannot show how alike the games of one seed are. So this many are added to the
/// evidence, as if between equals, and as if all games of each had ended alike.
const CAUTIOUS_SEEDS: f64 = 3.0;

/// Bots that can be compared, each with its place: those of one game, or without rivals of one seed.
pub type Heat = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// One bot against another in a heat.
struct Comparison {
    bot: usize,
    rival: usize,
    /// 1 if `bot` was ahead, 0 if it was behind, and a half for a tie.
    score: f64,
    weight: f64,
}

fn comparisons(heat: &Heat) -> impl Iterator<Item = Comparison> {
    // The pairs within one heat repeat each other. This weight gives a place its true variance.
    let weight = 3.0 / (heat.len() as f64 + 1.0);
    heat.iter().enumerate().flat_map(move |(index, &(bot, place))| {
        heat[..index].iter().map(move |&(rival, its_place)| {
            let score = (f64::from(its_place.cmp(&place) as i8) + 1.0) / 2.0;
            Comparison { bot, rival, score, weight }
        })
    })
}

/// Each of `seeds` has the heats that were played on one seed.
pub fn rate(bots: usize, seeds: &[Vec<Heat>]) -> Vec<Rating> {
    let mut model = Model::new(bots);
    for Comparison { bot, rival, score, weight } in seeds.iter().flatten().flat_map(comparisons) {
        model.add_wins(bot, rival, weight * score);
        model.add_wins(rival, bot, weight * (1.0 - score));
    }
    let best = model.fit(vec![0.0; bots], &vec![0.0; bots]);
    let rating = |bot: usize| {
        // A rating is a bot's strength less the mean of all.
        let contrast: Vec<_> =
            (0..bots).map(|it| f64::from(it == bot) - 1.0 / bots as f64).collect();
        let drop = CHI_SQUARED_95 / 2.0 * design_effect(&model, &best, &contrast, bot, seeds);
        let bound = |sign: f64| profile_bound(&model, &best, &contrast, sign, drop);
        let logits = [dot(&contrast, &best), bound(-1.0), bound(1.0)];
        let [value, low, high] = logits.map(|it| MEAN_RATING + POINTS_PER_LOGIT * it);
        Rating { value, low, high }
    };
    (0..bots).map(rating).collect()
}

/// By how much a rating varies more than it would if all games were independent: the ratio of its
/// cluster-robust ("sandwich") variance, with each seed as a cluster, to the model's. At least 1.
fn design_effect(
    model: &Model,
    best: &[f64],
    contrast: &[f64],
    bot: usize,
    seeds: &[Vec<Heat>],
) -> f64 {
    // How far the rating moves for a surprising win by each bot.
    let influence = model.solve(best, contrast.to_vec());
    let (mut seen, mut expected, mut if_equal, mut own_seeds) = (0.0, 0.0, 0.0, 0.0_f64);
    for heats in seeds {
        let mut surprise = 0.0;
        for it in heats.iter().flat_map(comparisons) {
            let pull = influence[it.bot] - influence[it.rival];
            let p = chance(best[it.bot] - best[it.rival]);
            surprise += it.weight * pull * (it.score - p);
            expected += it.weight * pull * pull * p * (1.0 - p);
            if_equal += it.weight * pull * pull / 4.0;
        }
        seen += surprise * surprise;
        own_seeds += f64::from(heats[0].iter().any(|&(it, _)| it == bot));
    }
    // The fit has used up one degree of freedom.
    seen *= own_seeds / (own_seeds - 1.0).max(1.0);
    let caution = CAUTIOUS_SEEDS * if_equal / own_seeds;
    let worst = seeds[0].len() as f64;
    ((seen + caution * worst) / (expected + caution)).max(1.0)
}

/// How far `contrast` can go one way, with the other strengths fitted anew, until the log-likelihood
/// has fallen by `drop`. The fit is pulled that way, and the force is found by bisection.
fn profile_bound(model: &Model, best: &[f64], contrast: &[f64], sign: f64, drop: f64) -> f64 {
    let floor = model.log_likelihood(best) - drop;
    // It would be exact if the likelihood were normal.
    let mut force = (2.0 * drop / dot(contrast, &model.solve(best, contrast.to_vec()))).sqrt();
    let (mut too_weak, mut too_strong, mut strengths) = (0.0, None, best.to_vec());
    for _ in 0..20 {
        let pull: Vec<_> = contrast.iter().map(|it| sign * force * it).collect();
        strengths = model.fit(strengths, &pull);
        if model.log_likelihood(&strengths) > floor {
            too_weak = force;
        } else {
            too_strong = Some(force);
        }
        force = too_strong.map_or(2.0 * force, |too_strong| (too_weak + too_strong) / 2.0);
    }
    dot(contrast, &strengths)
}
