//! A level's walls and starts: read from its text, or made for an open board.

use super::{Board, Rules, Tile, level::ParsedLevel, scatter::scatter};
use coilfire_core::{Direction, Point, SetupError, level::LevelText};
use educe::Educe;
use std::sync::Arc;

/// The most levels in one game.
const MAX_LEVELS: usize = 99;

#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub head: Point,
    pub heading: Direction,
}

impl Start {
    /// The body that lies behind this start, head first.
    pub fn body(self, board: &Board, length: u32) -> impl Iterator<Item = Point> {
        let behind = move |&cell: &Point| Some(board.next(cell, self.heading.opposite()));
        std::iter::successors(Some(self.head), behind).take(length as usize)
    }
}

/// The layout of each level of a game.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Layouts {
    /// They never change, so all copies of the game share them.
    shared: Arc<[Layout]>,
    /// The open board with the walls that the seed put on it, if the rules ask for that.
    scattered: Option<Layout>,
}

impl Layouts {
    /// One layout for each level's text, or an open board if there is none.
    pub fn new(texts: &[impl AsRef<str>], rules: &Rules) -> Result<Self, SetupError> {
        if texts.len() > MAX_LEVELS {
            return Err(SetupError::Conflict(format!("a game has at most {MAX_LEVELS} levels")));
        }
        let mut layouts = Vec::new();
        for (number, text) in (1..).zip(texts) {
            layouts.push(Layout::read(number, text.as_ref(), rules)?);
        }
        if texts.is_empty() {
            let board = Board::sealed(rules.width, rules.height, rules);
            layouts.push(Layout::new(board, open_starts(rules)?, rules.clone()));
        }
        let (first, last) = (rules.first_level, layouts.len());
        if first as usize > last {
            let cause = format!("first_level is {first}, but the last is {last}");
            return Err(SetupError::Conflict(cause));
        }
        let scattered = (texts.is_empty() && rules.scattered_walls > 0).then(|| layouts[0].clone());
        Ok(Self { shared: layouts.into(), scattered })
    }

    /// Levels count from 1.
    pub fn get(&self, level: u32) -> &Layout {
        self.scattered.as_ref().unwrap_or(&self.shared[level as usize - 1])
    }

    pub fn count(&self) -> u32 {
        self.shared.len() as u32
    }

    pub fn reseed(&mut self, seed: u64) {
        if let Some(layout) = &mut self.scattered {
            layout.clone_from(&self.shared[0]);
            scatter(layout, seed);
        }
    }
}

/// A board before any snake is on it.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Layout {
    #[cfg_attr(not(feature = "view"), allow(dead_code))]
    pub name: String,
    /// The rules in force on it.
    pub rules: Rules,
    pub board: Board,
    pub starts: Vec<Start>,
    pub walls: Vec<Point>,
    pub reachable_cells: u32,
}

impl Layout {
    fn read(number: usize, text: &str, rules: &Rules) -> Result<Self, SetupError> {
        let in_level = |error| SetupError::Level { number, error };
        let text = LevelText::parse(text).map_err(in_level)?;
        let mut parsed = ParsedLevel::read(&text, rules);
        if let Some(problem) = parsed.problems.first() {
            return Err(in_level(problem.clone()));
        }
        let (players, starts) = (rules.players as usize, parsed.starts.len());
        if starts < players {
            let cause = format!("players is {players}, but level {number} has starts for {starts}");
            return Err(SetupError::Conflict(cause));
        }
        parsed.starts.truncate(players);

        let (width, height) = (text.width, text.height);
        if rules.stretch_levels && (width, height) != (rules.width, rules.height) {
            if !parsed.board.portals().is_empty() {
                return Err(SetupError::Conflict(format!(
                    "level {number} has portals and cannot be stretched; use width {width} and height {height}"
                )));
            }
            parsed.starts = open_starts(rules)?;
            parsed.board = stretched(&parsed.board, &parsed.rules, &parsed.starts);
        }
        if let Some(problem) = parsed.blocked_starts(&text).into_iter().next() {
            return Err(in_level(problem));
        }
        Ok(Self { name: text.name, ..Self::new(parsed.board, parsed.starts, parsed.rules) })
    }

    /// Frees every sealed cell that a start leads to, so that food lands only there.
    pub fn new(mut board: Board, starts: Vec<Start>, rules: Rules) -> Self {
        let mut reachable_cells = 0;
        let mut frontier: Vec<_> = starts.iter().map(|start| start.head).collect();
        while let Some(cell) = frontier.pop() {
            if board.tile(cell) == Some(Tile::Sealed) {
                board.set(cell, Tile::Free);
                reachable_cells += 1;
                frontier.extend(open_cells_beside(&board, cell, Tile::Sealed));
            }
        }
        let walls = board.cells_of(Tile::Wall).collect();
        Self { name: String::new(), rules, walls, board, starts, reachable_cells }
    }
}

/// The cells one move from `cell` that `open` covers.
pub fn open_cells_beside(board: &Board, cell: Point, open: Tile) -> impl Iterator<Item = Point> {
    let sides = Direction::STRAIGHT.into_iter().map(move |dir| board.next(cell, dir));
    sides.filter(move |&side| board.tile(side) == Some(open))
}

/// The first start is in the upper left. The second is its image through the board's centre.
/// The third and fourth are the same again, on rows of their own.
fn open_starts(rules: &Rules) -> Result<Vec<Start>, SetupError> {
    let Rules { width, height, players, .. } = *rules;
    let length = rules.start_length as i32;
    if width <= length {
        return Err(SetupError::Conflict(format!(
            "width {width} is too small for a snake of start_length {length}; use at least {}",
            length + 1
        )));
    }
    let crowded = players > 2;
    if crowded && height < 4 {
        let cause = format!("height {height} is too small for {players} players; use at least 4");
        return Err(SetupError::Conflict(cause));
    }
    let x = length - 1 + ((width - length) / 4).min(3);
    let rows = if crowded { [height / 8, height * 5 / 8] } else { [height / 4; 2] };
    let starts = rows.into_iter().flat_map(|y| {
        let head = Point::new(x, y);
        let mirrored = Point::new(width - 1, height - 1) - head;
        [(head, Direction::Right), (mirrored, Direction::Left)]
    });
    let starts = starts.map(|(head, heading)| Start { head, heading });
    Ok(starts.take(players as usize).collect())
}

/// A level's walls at the size that the rules ask for, with the starts' rows kept clear.
fn stretched(level: &Board, rules: &Rules, starts: &[Start]) -> Board {
    let mut board = Board::sealed(rules.width, rules.height, rules);
    let scale = |at: Point| {
        Point::new(at.x * rules.width / level.width(), at.y * rules.height / level.height())
    };
    for wall in level.cells_of(Tile::Wall) {
        for dir in [Direction::Right.step(), Direction::Down.step()] {
            // A bar stays unbroken: fill in the cells up to its next piece.
            let joined = level.tile(wall + dir) == Some(Tile::Wall);
            let gap = if joined { scale(wall).steps_to(scale(wall + dir)) } else { 0 };
            for cell in (0..=gap as i32).map(|steps| scale(wall) + dir * steps) {
                if starts.iter().all(|start| start.head.y != cell.y) {
                    board.set(cell, Tile::Wall);
                }
            }
        }
    }
    board
}
