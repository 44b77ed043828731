//! Which snake leads, and what went wrong for the others.

use super::{Event, Obstacle, SnakeGame};
use coilfire_core::{Point, Setback, Standing};

const HEAD_ON: &str = "met {} head-on";
const INTO_BODY: &str = "ran into {}'s body";

pub fn standing(game: &SnakeGame, player: usize) -> Standing {
    match game.snakes.get(player) {
        // A brawl goes to the most points, however many rounds another has won.
        Some(snake) if game.brawl.is_some() => [snake.score, snake.wins, snake.lives],
        // Or a snake that only circles would lead one that has lost a life on its way to the goal.
        Some(snake) if game.rules.goal_score > 0 => [snake.wins, snake.score, snake.lives],
        Some(snake) => [snake.wins, snake.lives, snake.score],
        None => Standing::default(),
    }
}

pub fn setback(game: &SnakeGame, own: usize) -> Option<Setback> {
    let snake = game.snakes.get(own)?;
    // A crash comes before the end of the round that it decides.
    game.events.iter().find_map(|event| match *event {
        Event::Crash { player, at, into } if player == own => Some(crash(game, own, at, into)),
        Event::Poison { player, .. } if player == own && snake.lives == 0 => {
            Some(Setback::new("ate poison"))
        }
        Event::TimeUp => Some(Setback::new("ran out of time")),
        Event::RoundOver { winner: Some(rival) } | Event::Win { player: rival }
            if rival != own && snake.lives > 0 && game.brawl.is_none() =>
        {
            Some(Setback::by(rival, "beaten to the goal by {}"))
        }
        _ => None,
    })
}

fn crash(game: &SnakeGame, own: usize, at: Point, into: Obstacle) -> Setback {
    let taken_down_by = game.events.iter().find_map(|event| match *event {
        Event::Takedown { player, victim, .. } if victim == own => Some(player),
        _ => None,
    });
    match (into, taken_down_by) {
        (Obstacle::Snake, Some(rival)) => Setback::by(rival, INTO_BODY),
        (Obstacle::Snake, None) => collision(game, own, at),
        (_, Some(rival)) => Setback::by(rival, "trapped by {}"),
        (Obstacle::Border, None) => Setback::new("ran into the border"),
        (Obstacle::Wall, None) => Setback::new("ran into a wall"),
        (Obstacle::Itself, None) => Setback::new("ran into itself"),
    }
}

fn collision(game: &SnakeGame, own: usize, at: Point) -> Setback {
    let crashed_at = |rival: usize| {
        game.events.iter().find_map(|event| match *event {
            Event::Crash { player, at, .. } if player == rival => Some(at),
            _ => None,
        })
    };
    let rivals = || (0..game.snakes.len()).filter(|&rival| rival != own);
    // The body of a snake that went out earlier is no longer on the board.
    let mut solid = rivals().filter(|&it| !game.snakes[it].out || crashed_at(it).is_some());
    if let Some(rival) = solid.find(|&rival| game.snakes[rival].body.contains(&at)) {
        let [own_head, its_head] = [own, rival].map(|player| game.snakes[player].head());
        let swapped = at == its_head && crashed_at(rival) == Some(own_head);
        return Setback::by(rival, if swapped { HEAD_ON } else { INTO_BODY });
    }
    match rivals().find(|&rival| crashed_at(rival) == Some(at)) {
        Some(rival) => Setback::by(rival, HEAD_ON),
        None => Setback::new("ran into a snake"),
    }
}
