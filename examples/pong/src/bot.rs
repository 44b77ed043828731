//! The computer player. A weaker one reacts later, and misjudges the ball by more.

use crate::game::{COURT, HIT_X, Pong, reflect};
use coilfire::plugin::{Bot, Direction, Game, Input, Rng, Skill};

struct Computer {
    seat: usize,
    /// It reacts when the ball is coming, and this near.
    sight: i32,
    max_error: i32,
    error: i32,
    rng: Rng,
}

pub fn new(skill: Skill, seat: usize, rng: Rng) -> Box<dyn Bot> {
    let (sight, max_error) = match skill {
        Skill::Easy => (250, 66),
        Skill::Normal => (330, 56),
        _ => (700, 42),
    };
    Box::new(Computer { seat, sight, max_error, error: 0, rng })
}

impl Bot for Computer {
    fn input(&mut self, game: &dyn Game) -> Input {
        let game: &Pong = game.downcast_ref().expect("a bot is given its own game");
        let distance = (HIT_X[self.seat] - game.ball.x) * game.velocity.x.signum();
        let target = if (0..self.sight).contains(&distance) {
            reflect(game.ball.y + game.velocity.y * distance / game.velocity.x.abs()) + self.error
        } else {
            self.error = self.rng.between(-self.max_error, self.max_error);
            COURT.h / 2
        };
        let gap = target - game.paddles[self.seat];
        let way = if gap < 0 { Direction::Up } else { Direction::Down };
        Input::toward((gap.abs() >= game.rules.paddle_speed).then_some(way))
    }
}
