use super::*;
use crate::{matches::rank, tournament::schedule::Schedule};
use coilfire_core::Rng;

fn duels(wins: usize, draws: usize, losses: usize) -> Vec<Vec<Heat>> {
    let seeds = |count, places: [usize; 2]| vec![vec![vec![(0, places[0]), (1, places[1])]]; count];
    [seeds(wins, [1, 2]), seeds(draws, [1, 1]), seeds(losses, [2, 1])].concat()
}

#[test]
fn odds_of_ten_to_one_are_400_points_and_a_draw_is_half_a_win() {
    for seeds in [duels(1000, 0, 100), duels(900, 200, 0)] {
        let ratings = rate(2, &seeds);
        assert!((ratings[0].value - 1700.0).abs() < 0.5, "{ratings:?}");
        assert!((ratings[1].value - 1300.0).abs() < 0.5, "{ratings:?}");
    }
}

#[test]
fn an_unbeaten_bot_has_a_finite_rating_that_is_clear_of_its_rival() {
    for wins in [10, 100_000] {
        let ratings = rate(2, &duels(wins, 0, 0));
        let Rating { value, low, high } = ratings[0];
        assert!(ratings[1].high < low && low < value && value < high, "{ratings:?}");
        assert!(high < 4000.0, "{ratings:?}");
    }
}

#[test]
fn a_seed_that_only_repeats_itself_counts_once() {
    let once = duels(120, 0, 80);
    let twice: Vec<_> = once.iter().map(|heats| [&heats[..], heats].concat()).collect();
    let [once, twice] = [once, twice].map(|seeds| rate(2, &seeds)[0]).map(|it| it.high - it.low);
    assert!((twice / once - 1.0).abs() < 0.02, "{once} and {twice}");
}

/// A tournament between bots of known ratings. Each performs at its strength plus Gumbel noise,
/// which makes the model true. In `repeats` of 100 games, the seed gives the last game's luck again.
fn simulate(schedule: &Schedule, truth: &[f64], repeats: u32, rng: &mut Rng) -> Vec<Vec<Heat>> {
    let mut seeds = Vec::new();
    for round in 0..schedule.rounds() {
        let mut heats: Vec<Heat> = Vec::new();
        for game in schedule.games_of(round) {
            let bots: Vec<_> = match schedule.has_rivals {
                true => schedule.lineup(game).into_iter().flatten().collect(),
                false => (0..schedule.bots).collect(),
            };
            let mut perform = |&bot: &usize| {
                let uniform = (f64::from(rng.next_u32()) + 0.5) / 2_f64.powi(32);
                Some(((truth[bot] / POINTS_PER_LOGIT - (-uniform.ln()).ln()) * 1e9) as i64)
            };
            let places = rank(&bots.iter().map(&mut perform).collect::<Vec<_>>());
            let repeated = heats.last().filter(|_| rng.odds(repeats, 100)).cloned();
            heats.push(repeated.unwrap_or_else(|| bots.into_iter().zip(places).collect()));
        }
        heats.truncate(if schedule.has_rivals { schedule.seats } else { 1 });
        seeds.push(heats);
    }
    seeds
}

#[test]
fn about_95_in_100_intervals_hold_the_true_rating() {
    let mut rng = Rng::new(1);
    // Bots, seats, seeds, and the points from the weakest bot to the strongest.
    let cases = [
        (2, 2, 3, 200),
        (2, 2, 10, 300),
        (2, 2, 100, 100),
        (5, 2, 10, 600),
        (4, 2, 10, 1500),
        (4, 4, 10, 400),
        (6, 3, 5, 400),
        (8, 8, 20, 600),
        (6, 1, 20, 600),
    ];
    for (bots, seats, seeds, span) in cases {
        let schedule = Schedule::new(bots, seats, seats > 1, seeds).unwrap();
        let share = |bot| bot as f64 / (bots - 1) as f64 - 0.5;
        let truth: Vec<_> =
            (0..bots).map(|bot| MEAN_RATING + f64::from(span) * share(bot)).collect();
        for repeats in [0, 50, 100] {
            let (runs, mut hits) = (1200 / bots, 0);
            for _ in 0..runs {
                let ratings = rate(bots, &simulate(&schedule, &truth, repeats, &mut rng));
                hits += ratings
                    .iter()
                    .zip(&truth)
                    .filter(|(it, truth)| (it.low..=it.high).contains(truth))
                    .count();
            }
            let coverage = hits as f64 / (runs * bots) as f64;
            let case = format!(
                "{bots} bots, {seats} seats, {seeds} seeds, {repeats}% repeats: {coverage:.3}"
            );
            println!("{case}");
            assert!(coverage >= 0.92, "{case}");
            // With enough seeds, they must not be needlessly wide either.
            assert!(seeds < 100 || coverage <= 0.975, "{case}");
        }
    }
}
