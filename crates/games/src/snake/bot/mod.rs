//! The snake games' computer players.

mod brawler;
mod error_model;
mod expert;
mod heuristic;
mod pathfinder;
mod solver;
mod territory;

use super::SnakeGame;
use crate::{Bot, Skill, Tricks};
use brawler::Brawler;
use coilfire_core::{Game, Input, Rng};
use expert::Expert;
use heuristic::HeuristicBot;
use solver::Solver;

pub fn new(skill: Skill, player: usize, rng: Rng) -> Box<dyn Bot> {
    let expert = (skill == Skill::Expert).then(|| Expert::new(player, rng.clone()));
    let skill = skill.at_most_hard();
    let brawler = Brawler::new(skill, player, rng.clone());
    let heuristic = HeuristicBot::new(skill, player, rng);
    Box::new(SnakeBot { expert, brawler, heuristic, solver: None, may_solve: skill == Skill::Hard })
}

/// It searches or fills the board where it can, and leaves every other move to the heuristic.
#[derive(Clone)]
struct SnakeBot {
    expert: Option<Expert>,
    brawler: Brawler,
    heuristic: HeuristicBot,
    solver: Option<Solver>,
    /// It has yet to see whether the game suits the solver.
    may_solve: bool,
}

impl Bot for SnakeBot {
    fn input(&mut self, game: &dyn Game) -> Input {
        let Some(game) = game.downcast_ref::<SnakeGame>() else { return Input::NONE };
        if let Some(input) = self.expert.as_mut().and_then(|expert| expert.input(game)) {
            return input;
        }
        if let Some(brawl) = game.brawl() {
            return self.brawler.input(game, brawl);
        }
        if std::mem::take(&mut self.may_solve) {
            self.solver = Solver::new(game);
        }
        let solved = self.solver.as_mut().and_then(|solver| solver.heading(game));
        Input::toward(solved.or_else(|| self.heuristic.heading(game)))
    }

    fn boxed_clone(&self) -> Option<Box<dyn Bot>> {
        Some(Box::new(self.clone()))
    }

    fn set_tricks(&mut self, tricks: Tricks) {
        self.brawler.tricks = tricks;
        if let Some(expert) = &mut self.expert {
            expert.tricks = tricks;
        }
    }
}
