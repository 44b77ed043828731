//! What matters to a snake, as a flat vector. Groups of four go up, right, down and left.

use super::{Code, Visible};
use crate::learning::{FeatureWriter, flag};
use crate::snake::{Snake, Tile};
use coilfire_core::{Direction, Point};

pub const COUNT: usize = 50;
/// The most cells that are counted in the room beyond a move.
const MAX_ROOM: usize = 64;

#[inline(never)]
pub fn write(visible: &Visible, seat: usize, values: &mut [f32]) {
    let (board, own) = (visible.board, &visible.snakes[seat]);
    let head = own.head();
    let span = board.width().max(board.height());
    let ways = Direction::STRAIGHT;
    let beside = ways.map(|way| board.next(head, way));
    let is_open = |cell: Point| {
        let is_leaving = cell == own.tail() && own.owed == 0 && own.length() > 2;
        let is_free = matches!(board.tile(cell), Some(Tile::Free | Tile::Sealed));
        (is_free || is_leaving) && Some(cell) != visible.poison
    };
    let is_contested = |cell| visible.rivals(seat).any(|it| it.head().steps_to(cell) == 1);
    let run = |way| {
        let ahead = std::iter::successors(Some(head), |&cell| Some(board.next(cell, way))).skip(1);
        ahead.take(span as usize).take_while(|&cell| is_open(cell)).count() as f32 / span as f32
    };

    let mut writer = FeatureWriter(values);
    writer.push(ways.map(|way| flag(way == own.heading)));
    writer.push(beside.map(|cell| flag(!is_open(cell))));
    writer.push(beside.map(|cell| flag(is_contested(cell))));
    writer.push(ways.map(run));
    writer.push(beside.map(|cell| room(visible, own, cell, is_open)));

    let nearest = |codes: &[Code]| {
        let mut best: Option<Point> = None;
        visible.for_each_food(|at, code| {
            let offset = board.offset(head, at);
            if codes.contains(&code) && best.is_none_or(|best| steps(offset) < steps(best)) {
                best = Some(offset);
            }
        });
        best
    };
    let apple = nearest(&[Code::Apple]);
    let toward = apple.unwrap_or_default();
    writer.push([toward.y < 0, toward.x > 0, toward.y > 0, toward.x < 0].map(flag));
    let rivals = visible.rivals(seat).map(|rival| board.offset(head, rival.head()));
    for offset in [
        apple,
        nearest(&[Code::Poison]),
        nearest(&[Code::Bonus]),
        nearest(&[Code::Pickup]),
        rivals.min_by_key(|&offset| steps(offset)),
        Some(board.offset(head, own.tail())),
    ] {
        let Point { x, y } = offset.unwrap_or_default();
        writer.push([flag(offset.is_some()), x as f32 / span as f32, y as f32 / span as f32]);
    }

    let powers = visible.powers.get(seat).copied().unwrap_or_default();
    writer.push([head.x as f32 / board.width() as f32, head.y as f32 / board.height() as f32]);
    writer.push([own.size() as f32 / (board.width() * board.height()) as f32]);
    writer.push([own.lives as f32 / visible.full_lives as f32, flag(own.out)]);
    writer.push([powers.boost, powers.phase, powers.turbo].map(|ticks| flag(ticks > 0)));
    debug_assert!(writer.0.is_empty());
}

fn steps(offset: Point) -> u32 {
    offset.steps_to(Point::default())
}

/// The open cells that `start` leads to, as a share of what the snake needs to fit in.
fn room(visible: &Visible, own: &Snake, start: Point, is_open: impl Fn(Point) -> bool) -> f32 {
    if !is_open(start) {
        return 0.0;
    }
    let needed = MAX_ROOM.min(own.size() as usize);
    // A breadth-first search, whose queue is also its list of the cells that it has seen.
    let mut cells = [start; MAX_ROOM];
    let (mut visited, mut found) = (0, 1);
    while visited < found && found < needed {
        for way in Direction::STRAIGHT {
            let cell = visible.board.next(cells[visited], way);
            if found < needed && is_open(cell) && !cells[..found].contains(&cell) {
                cells[found] = cell;
                found += 1;
            }
        }
        visited += 1;
    }
    found as f32 / needed as f32
}
