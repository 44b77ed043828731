//! Everything that one picture is drawn from.

use super::skins::{REWARD_SKINS, SKINS, Skin};
use super::state::{Bite, SnakeView};
use crate::effects::lifetime;
use crate::snake::{Event, Snake, SnakeGame, Tile};
use coilfire_core::{Direction, Game, Point, Rect};
use coilfire_scene::{FrameParams, Ghost};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub game: &'a SnakeGame,
    pub view: &'a SnakeView,
    pub params: &'a FrameParams,
}

impl<'a> Frame<'a> {
    pub fn now(self) -> Duration {
        self.game.time() + self.params.since_tick
    }

    pub fn board_size(self) -> Point {
        Point::new(self.game.board().width(), self.game.board().height())
    }

    /// Whether the figures above the board are a column for each snake.
    pub fn is_crowded(self) -> bool {
        self.game.rules().rounds_to_win > 0 || self.game.players() > 2
    }

    /// Where the bonus fruit is, and the seconds that it has left.
    pub fn bonus(self) -> Option<(Point, f32)> {
        let (at, left) = self.game.bonus()?;
        let since_tick = self.params.since_tick.min(self.game.tick_length());
        Some((at, left.saturating_sub(since_tick).as_secs_f32()))
    }

    /// The skin that the player has chosen, if it is not the usual one.
    pub fn reward_skin(self) -> Option<&'static Skin> {
        REWARD_SKINS.get(self.params.skin.checked_sub(1)?)
    }

    pub fn skin(self, player: usize) -> &'static Skin {
        self.reward_skin().unwrap_or(&SKINS[player])
    }

    pub fn ghost(self) -> Option<&'a Ghost> {
        self.params.ghost.as_ref().filter(|ghost| ghost.level == self.game.level())
    }

    /// The ghost's cells, head first.
    pub fn ghost_cells(self) -> impl Iterator<Item = Point> {
        let parts = self.ghost().into_iter().flat_map(|ghost| &ghost.parts);
        parts.map(|at| Point::new(at.x.round() as i32, at.y.round() as i32))
    }

    pub fn bites(self) -> impl Iterator<Item = Bite> {
        self.view.snakes.iter().filter_map(|snake| snake.last_bite)
    }

    /// A snake that is out of a match's round fades away, unless it ended the round.
    pub fn opacity(self, player: usize) -> f32 {
        match self.view.snakes[player].knocked_out_at {
            Some(time) if time != self.game.time() => {
                lifetime(self.now(), time, 0.5).map_or(0.0, |age| 0.6 * (1.0 - age))
            }
            _ => 1.0,
        }
    }

    /// Characters cannot fade, so they show only these.
    pub fn opaque_snakes(self) -> impl Iterator<Item = (usize, &'a Snake)> {
        self.game.snakes().iter().enumerate().filter(move |&(seat, _)| self.opacity(seat) == 1.0)
    }

    /// The cell that a player's snake has just crashed into, in the round on show.
    pub fn crash_site(self, who: usize) -> Option<Point> {
        let has_begun = self.game.round.clock_ns > 0;
        self.game.events().iter().find_map(|event| match *event {
            Event::Crash { player, at, .. } if player == who && has_begun => Some(at),
            _ => None,
        })
    }

    /// A head turns as soon as its key is pressed, though the snake moves only at the next tick.
    pub fn facing(self, player: usize) -> Direction {
        let intent = self.params.intents.get(player).copied().flatten();
        intent.unwrap_or(self.game.snakes()[player].heading)
    }

    /// Each cell from which a snake can leave over an edge, and the way out.
    pub fn open_edges(self) -> impl Iterator<Item = (Point, Direction)> {
        let (board, Point { x: w, y: h }) = (self.game.board(), self.board_size());
        let edges = [(0, 0, w, 1), (w - 1, 0, 1, h), (0, h - 1, w, 1), (0, 0, 1, h)];
        let edges = edges.map(|(x, y, w, h)| Rect::new(x, y, w, h));
        let is_floor = |at| matches!(board.tile(at), Some(Tile::Free | Tile::Snake));
        std::iter::zip(edges, Direction::STRAIGHT)
            .flat_map(|(edge, dir)| edge.points().map(move |at| (at, dir)))
            .filter(move |&(at, dir)| is_floor(at) && is_floor(board.next(at, dir)))
    }
}
