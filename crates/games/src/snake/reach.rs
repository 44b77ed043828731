//! Path finding and territory: which snake gets to each cell first, and when.

use super::{SnakeGame, Tile};
use coilfire_core::{Direction, Game, MAX_SEATS, Point, Rect};

const NEVER: u32 = u32::MAX;

/// The soonest that any snake can be on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// Whose snake it is.
    pub player: usize,
    /// The moves that it takes, without a boost.
    pub moves: u32,
    /// The first of those moves.
    pub heading: Direction,
}

/// A breadth-first search from the heads of some snakes. From one it finds the way to every cell,
/// and from several it divides the board into their territories.
///
/// It goes over open edges and through portals, and around poison. It knows when a tail leaves a
/// cell, when a brawl's walls take one, and how long a snake phases. It does not know what a snake
/// will eat on the way, and never takes a detour to wait for a cell.
///
/// ```
/// use coilfire_core::{Game, Input};
/// use coilfire_games::snake::{Reach, SnakeGame};
///
/// let mut game = SnakeGame::new(&coilfire_games::find("snake")?.mode("duel")?.setup())?;
/// let apple = game.apple().unwrap();
///
/// let both = Reach::new(&game, &[0, 1]);
/// assert!(both.cells(0) > 100 && both.cells(1) > 100);
///
/// let way = Reach::new(&game, &[0]).arrival(apple).unwrap();
/// game.tick(&[Input::toward(way.heading)]);
/// assert_eq!(Reach::new(&game, &[0]).arrival(apple).unwrap().moves, way.moves - 1);
/// # Ok::<(), coilfire_core::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    area: Rect,
    /// For each cell, where each straight direction leads. One more index stands for all walls.
    exits: Vec<[u32; 4]>,
    /// For each cell, the first move that may enter it, and the first that may no longer.
    opens_at: Vec<u32>,
    closes_at: Vec<u32>,
    /// Each cell that was reached, the nearest first.
    visits: Vec<(u32, Arrival)>,
}

impl Reach {
    /// Searches from the snakes of `players` that are not out. Of two that get to a cell in the
    /// same move, the one that is listed first has it.
    pub fn new(game: &SnakeGame, players: &[usize]) -> Self {
        let board = game.board();
        let (area, wall) = (Rect::new(0, 0, board.width(), board.height()), board.tiles().len());
        let exit = |cell, heading| {
            let to = board.next(cell, heading);
            let is_open = matches!(board.tile(to), Some(Tile::Free | Tile::Snake));
            (if is_open { board.index(to) } else { wall }) as u32
        };
        let exits = area.points().map(|cell| Direction::STRAIGHT.map(|way| exit(cell, way)));
        let mut closes_at = vec![NEVER; wall];
        if let Some(brawl) = game.brawl() {
            let mut open = brawl.open;
            for (next, wait) in brawl.closings_to_come(game) {
                let ticks = wait.as_nanos().div_ceil(game.tick_length().as_nanos()) as u32;
                for y in open.y..open.y + open.h {
                    let first = board.index(Point::new(open.x, y));
                    closes_at[first..first + open.w as usize].fill(ticks);
                }
                open = next;
            }
        }
        let (opens_at, visits) = (Vec::new(), Vec::new());
        let mut reach = Self { area, exits: exits.collect(), opens_at, closes_at, visits };
        reach.search(game, players, 0, NEVER);
        reach
    }

    /// Who gets to a cell first; none if nobody can. A head's own cell counts once it is left.
    pub fn arrival(&self, cell: Point) -> Option<Arrival> {
        let index = self.area.contains(cell).then(|| (cell.y * self.area.w + cell.x) as u32)?;
        self.visits.iter().find(|visit| visit.0 == index).map(|visit| visit.1)
    }

    /// How many cells a player gets to first.
    pub fn cells(&self, player: usize) -> u32 {
        self.visits.iter().filter(|visit| visit.1.player == player).count() as u32
    }

    /// Each arrival, with the move in which the walls take its cell.
    pub(super) fn arrivals(&self) -> impl ExactSizeIterator<Item = (Arrival, u32)> {
        self.visits.iter().map(|&(cell, arrival)| (arrival, self.closes_at[cell as usize]))
    }

    /// Searches anew for at most `horizon` moves, in the same round but `elapsed` ticks later.
    pub(super) fn search(
        &mut self,
        game: &SnakeGame,
        players: &[usize],
        elapsed: u32,
        horizon: u32,
    ) {
        self.mark_bodies(game);
        self.visits.clear();
        let mut phases = [0; MAX_SEATS];
        for &player in players {
            let Some(snake) = game.snakes().get(player).filter(|it| !it.out) else { continue };
            phases[player] = game.brawl().map_or(0, |brawl| brawl.powers[player].phase);
            let exits = self.exits[game.board().index(snake.head())];
            for (to, heading) in exits.into_iter().zip(Direction::STRAIGHT) {
                if heading != snake.heading.opposite() {
                    self.enter(to, Arrival { player, moves: 1, heading }, phases[player], elapsed);
                }
            }
        }
        let mut done = 0;
        while let Some(&(cell, from)) = self.visits.get(done).filter(|it| it.1.moves < horizon) {
            done += 1;
            for to in self.exits[cell as usize] {
                let arrival = Arrival { moves: from.moves + 1, ..from };
                self.enter(to, arrival, phases[from.player], elapsed);
            }
        }
    }

    fn mark_bodies(&mut self, game: &SnakeGame) {
        let board = game.board();
        self.opens_at.clear();
        self.opens_at.resize(self.exits.len(), 0);
        self.opens_at.push(NEVER);
        // In a brawl, growth holds a tail back in one tick of every `grow_ticks`.
        let span = game.brawl().map_or(0, |brawl| brawl.rules.grow_ticks);
        for snake in game.snakes().iter().filter(|snake| !snake.out) {
            for (&cell, moves) in snake.body.iter().rev().zip(snake.owed + 1..) {
                let delay = if span == 0 { 0 } else { moves / (span - 1).max(1) };
                let opens_at = &mut self.opens_at[board.index(cell)];
                *opens_at = (moves + delay).max(*opens_at);
            }
        }
        if let Some(poison) = game.poison().and_then(|cell| board.checked_index(cell)) {
            self.opens_at[poison] = NEVER;
        }
    }

    /// Takes a cell if it is open, which closes it to all who come later.
    #[inline]
    fn enter(&mut self, cell: u32, arrival: Arrival, phase: u32, elapsed: u32) {
        let opens_at = &mut self.opens_at[cell as usize];
        if *opens_at != NEVER
            && (*opens_at <= arrival.moves || arrival.moves <= phase)
            && arrival.moves + elapsed < self.closes_at[cell as usize]
        {
            *opens_at = NEVER;
            self.visits.push((cell, arrival));
        }
    }
}
