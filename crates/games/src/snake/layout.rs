//! A level's walls and starts: read from its text, or made for an open board.

use super::{Board, Rules, Tile};
use coilfire_core::{
    Direction, Point, SetupError,
    level::{LevelError, LevelText},
};

/// The most levels in one game.
const MAX_LEVELS: usize = 99;

#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub head: Point,
    pub heading: Direction,
}

impl Start {
    /// The body that lies behind this start, head first.
    pub fn body(self, length: u32) -> impl Iterator<Item = Point> {
        (0..length as i32).map(move |behind| self.head - self.heading.step() * behind)
    }
}

/// A board before any snake is on it.
#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    pub starts: Vec<Start>,
    pub walls: Vec<Point>,
    /// How many cells a snake can reach.
    pub room: u32,
}

impl Layout {
    /// One layout for each level's text, or an open board if there is none.
    pub fn all(texts: &[impl AsRef<str>], rules: &Rules) -> Result<Vec<Self>, SetupError> {
        if texts.is_empty() {
            let open = Board::filled(rules.width, rules.height, Tile::Sealed);
            return Ok(vec![Self::new(open, open_starts(rules)?)]);
        }
        if texts.len() > MAX_LEVELS {
            return Err(SetupError::Conflict(format!("a game has at most {MAX_LEVELS} levels")));
        }
        (1..).zip(texts).map(|(number, text)| Self::read(number, text.as_ref(), rules)).collect()
    }

    fn read(number: usize, text: &str, rules: &Rules) -> Result<Self, SetupError> {
        let in_level = |error| SetupError::Level { number, error };
        let text = LevelText::parse(text).map_err(in_level)?;
        let (mut board, mut starts) = read_map(&text).map_err(in_level)?;
        if starts.len() < rules.players as usize {
            return Err(SetupError::Conflict(format!(
                "players is {}, but level {number} has starts for {}",
                rules.players,
                starts.len()
            )));
        }
        starts.truncate(rules.players as usize);

        if (text.width, text.height) != (rules.width, rules.height) {
            starts = open_starts(rules)?;
            board = stretched(&board, rules, &starts);
        }
        let mut taken = board.clone();
        for start in &starts {
            for cell in start.body(rules.start_length) {
                if taken.tile(cell) != Some(Tile::Sealed) {
                    let length = rules.start_length;
                    let cause = format!("a snake of start_length {length} does not fit here");
                    return Err(in_level(text.fault(start.head, cause)));
                }
                taken.set(cell, Tile::Snake);
            }
        }
        Ok(Self::new(board, starts))
    }

    /// Frees every sealed cell that a start leads to, so that food lands only there.
    pub fn new(mut board: Board, starts: Vec<Start>) -> Self {
        let mut room = 0;
        let mut frontier: Vec<_> = starts.iter().map(|start| start.head).collect();
        while let Some(cell) = frontier.pop() {
            if board.tile(cell) == Some(Tile::Sealed) {
                board.set(cell, Tile::Free);
                room += 1;
                frontier.extend(Direction::STRAIGHT.map(|way| cell + way.step()));
            }
        }
        Self { walls: board.cells_of(Tile::Wall).collect(), board, starts, room }
    }
}

fn read_map(text: &LevelText) -> Result<(Board, Vec<Start>), LevelError> {
    let mut board = Board::filled(text.width, text.height, Tile::Sealed);
    let mut starts = Vec::new();
    for (at, glyph) in text.cells() {
        match (glyph, arrow(glyph)) {
            ('.', _) => {}
            ('#', _) => board.set(at, Tile::Wall),
            (_, Some(heading)) => starts.push(Start { head: at, heading }),
            _ => return Err(text.fault(at, format!("unknown cell {glyph:?}; use . # > < ^ or v"))),
        }
    }
    Ok((board, starts))
}

pub fn problems(text: &LevelText) -> Vec<LevelError> {
    let mut problems = text.unknown_keys(&[]);
    match read_map(text) {
        Ok((_, starts)) if starts.is_empty() => {
            problems.push(text.map_fault("there is no start; mark one with > < ^ or v"))
        }
        map => problems.extend(map.err()),
    }
    problems
}

pub fn arrow(glyph: char) -> Option<Direction> {
    "^>v<".find(glyph).map(|index| Direction::STRAIGHT[index])
}

/// The first start is in the upper left. The second is its image through the board's centre.
fn open_starts(rules: &Rules) -> Result<Vec<Start>, SetupError> {
    let (width, height, length) = (rules.width, rules.height, rules.start_length as i32);
    if width <= length {
        return Err(SetupError::Conflict(format!(
            "width {width} is too small for a snake of start_length {length}; use at least {}",
            length + 1
        )));
    }
    let head = Point::new(length - 1 + ((width - length) / 4).min(3), height / 4);
    let mirrored = Point::new(width - 1, height - 1) - head;
    let starts = [(head, Direction::Right), (mirrored, Direction::Left)];
    let starts = starts.into_iter().map(|(head, heading)| Start { head, heading });
    Ok(starts.take(rules.players as usize).collect())
}

/// A level's walls at the size that the rules ask for, with the starts' rows kept clear.
fn stretched(level: &Board, rules: &Rules, starts: &[Start]) -> Board {
    let mut board = Board::filled(rules.width, rules.height, Tile::Sealed);
    let scale = |at: Point| {
        Point::new(at.x * rules.width / level.width(), at.y * rules.height / level.height())
    };
    for wall in level.cells_of(Tile::Wall) {
        for way in [Direction::Right.step(), Direction::Down.step()] {
            // A bar stays unbroken: fill in the cells up to its next piece.
            let joined = level.tile(wall + way) == Some(Tile::Wall);
            let gap = if joined { scale(wall).steps_to(scale(wall + way)) } else { 0 };
            for cell in (0..=gap as i32).map(|steps| scale(wall) + way * steps) {
                if starts.iter().all(|start| start.head.y != cell.y) {
                    board.set(cell, Tile::Wall);
                }
            }
        }
    }
    board
}
