//! The Bradley-Terry model: the log-odds that one bot beats another are their strengths' difference.

use super::POINTS_PER_LOGIT;

/// A normal prior on each strength, of this deviation in points, keeps an unbeaten bot's finite.
const PRIOR_POINTS: f64 = 800.0;
const PRIOR_PRECISION: f64 = (POINTS_PER_LOGIT / PRIOR_POINTS) * (POINTS_PER_LOGIT / PRIOR_POINTS);
const MAX_STEPS: usize = 200;

pub struct Model {
    /// How often each bot was ahead of each other.
    wins: Vec<Vec<f64>>,
}

/// That of winning, for a bot that is stronger by `lead`.
pub fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

impl Model {
    pub fn new(bots: usize) -> Self {
        Self { wins: vec![vec![0.0; bots]; bots] }
    }

    pub fn add_wins(&mut self, bot: usize, rival: usize, wins: f64) {
        self.wins[bot][rival] += wins;
    }

    /// Each two bots, both ways round, with how often the first was ahead.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let rows = self.wins.iter().enumerate();
        let cells =
            rows.flat_map(|(a, row)| row.iter().enumerate().map(move |(b, &it)| (a, b, it)));
        cells.filter(|&(_, _, wins)| wins > 0.0)
    }

    /// With the prior's, and but for a constant.
    pub fn log_likelihood(&self, strengths: &[f64]) -> f64 {
        let terms =
            self.pairs().map(|(a, b, wins)| wins * chance(strengths[a] - strengths[b]).ln());
        terms.sum::<f64>() - PRIOR_PRECISION * dot(strengths, strengths) / 2.0
    }

    /// The strengths that maximise the log-likelihood plus `pull · strengths`, by Newton's method.
    pub fn fit(&self, mut strengths: Vec<f64>, pull: &[f64]) -> Vec<f64> {
        for _ in 0..MAX_STEPS {
            let mut gradient: Vec<_> =
                strengths.iter().zip(pull).map(|(it, pull)| pull - PRIOR_PRECISION * it).collect();
            for (a, b, wins) in self.pairs() {
                let surprise = wins * chance(strengths[b] - strengths[a]);
                gradient[a] += surprise;
                gradient[b] -= surprise;
            }
            let step = self.solve(&strengths, gradient);
            let longest = step.iter().fold(0.0, |longest, it| it.abs().max(longest));
            // A long step could overshoot, where the likelihood is flat.
            let scale = (0.5 / longest).min(1.0);
            strengths.iter_mut().zip(&step).for_each(|(it, step)| *it += scale * step);
            if longest < 1e-5 {
                break;
            }
        }
        strengths
    }

    /// Divides `vector` by the information matrix at these strengths. That matrix is positive
    /// definite, so Gaussian elimination needs no pivoting.
    pub fn solve(&self, strengths: &[f64], mut vector: Vec<f64>) -> Vec<f64> {
        let size = strengths.len();
        let mut matrix = vec![vec![0.0; size]; size];
        for (a, b, wins) in self.pairs() {
            let p = chance(strengths[a] - strengths[b]);
            for (row, column) in [(a, b), (b, a)] {
                matrix[row][row] += wins * p * (1.0 - p);
                matrix[row][column] -= wins * p * (1.0 - p);
            }
        }
        for pivot in 0..size {
            matrix[pivot][pivot] += PRIOR_PRECISION;
            let (done, rest) = matrix.split_at_mut(pivot + 1);
            let source = &done[pivot][pivot..];
            for (index, row) in (pivot + 1..).zip(rest) {
                let factor = row[pivot] / source[0];
                row[pivot..].iter_mut().zip(source).for_each(|(it, by)| *it -= factor * by);
                vector[index] -= factor * vector[pivot];
            }
        }
        for row in (0..size).rev() {
            let known = dot(&matrix[row][row + 1..], &vector[row + 1..]);
            vector[row] = (vector[row] - known) / matrix[row][row];
        }
        vector
    }
}
