//! What a level's text means in the snake games, and what can be wrong with it.

use super::layout::{Start, open_cells_beside};
use super::{Board, Layout, Portal, Rules, Tile, rules::MAX_PLAYERS};
use crate::Mode;
use coilfire_core::level::{LevelError, LevelText};
use coilfire_core::{Direction, Point, Setup};
use coilfire_locale::t;

const KEYS: [&str; 6] = ["apples", "growth", "pace", "wrap", "bonus", "poison"];
/// Its index has a bit for each axis.
pub const WRAPS: [&str; 4] = ["none", "across", "down", "both"];

/// A level as it was drawn, with every floor cell still sealed.
pub struct ParsedLevel {
    pub board: Board,
    pub starts: Vec<Start>,
    /// The game's rules, with the level's keys laid over them.
    pub rules: Rules,
    pub problems: Vec<LevelError>,
}

pub fn arrow(glyph: char) -> Option<Direction> {
    ['^', '>', 'v', '<'].iter().position(|&own| own == glyph).map(|it| Direction::STRAIGHT[it])
}

impl ParsedLevel {
    pub fn read(text: &LevelText, rules: &Rules) -> Self {
        let mut problems = text.unknown_keys(&KEYS);
        let rules = read_keys(text, rules.clone(), &mut problems);
        let board = Board::sealed(text.width, text.height, &rules);
        let mut parsed = Self { board, starts: Vec::new(), rules, problems };
        parsed.read_map(text);
        if text.width < 2 || text.height < 2 {
            parsed.problems.push(text.map_fault(t!("fault-map-needs-at-least")));
        }
        if parsed.starts.is_empty() {
            parsed.problems.push(text.map_fault(t!("fault-there-is-no-start")));
        }
        parsed
    }

    fn read_map(&mut self, text: &LevelText) {
        let mut ends: [Vec<Point>; 10] = Default::default();
        for (at, glyph) in text.cells() {
            let mut report = |cause: String| self.problems.push(text.fault(at, cause));
            match (glyph, arrow(glyph)) {
                ('.', _) => {}
                ('#', _) => self.board.set(at, Tile::Wall),
                ('1'..='9', _) => ends[glyph as usize - '0' as usize].push(at),
                (_, Some(_)) if self.starts.len() == MAX_PLAYERS => {
                    report(t!("fault-one-start-too-many", max_players = MAX_PLAYERS))
                }
                (_, Some(heading)) => self.starts.push(Start { head: at, heading }),
                _ => report(t!("fault-unknown-cell-use-v", glyph = format!("{glyph:?}"))),
            }
        }
        for (number, ends) in (0..).zip(&ends) {
            match ends[..] {
                [] => {}
                [at] => self.problems.push(text.fault(at, t!("fault-portal-has-one", number))),
                [one, two, ref more @ ..] => {
                    self.board.add_portal(Portal { number, ends: [one, two] });
                    let fault = |&at| text.fault(at, t!("fault-portal-has-two", number));
                    self.problems.extend(more.iter().map(fault));
                }
            }
        }
    }

    /// A fault for each start whose body would lie on something else.
    pub fn blocked_starts(&self, text: &LevelText) -> Vec<LevelError> {
        let (mut taken, length) = (self.board.clone(), self.rules.start_length);
        let mut fits = |start: &Start| {
            start.body(&self.board, length).all(|cell| {
                let free = taken.tile(cell) == Some(Tile::Sealed);
                if free {
                    taken.set(cell, Tile::Snake);
                }
                free
            })
        };
        let cause = || t!("fault-snake-does-not-fit", cells = length - 1, length);
        let blocked = self.starts.iter().filter(|start| !fits(start));
        blocked.map(|start| text.fault(start.head, cause())).collect()
    }

    /// Why a snake could not reach the level's goal from `start`, if it could not.
    fn unreachable_goal(&self, text: &LevelText, start: Start) -> Option<LevelError> {
        let Rules { goal_apples, start_length, max_length, growth, .. } = self.rules;
        let needed = match goal_apples {
            0 if self.rules.clear_at_max_length => max_length,
            0 => return None,
            apples => max_length.min(start_length + (apples - 1) * growth + 1),
        };
        let layout = Layout::new(self.board.clone(), vec![start], self.rules.clone());
        let reachable = layout.reachable_cells;
        if needed > reachable {
            let cause = t!("fault-too-few-cells", needed, reachable);
            return Some(match text.value("apples") {
                Some(apples) => apples.fault(cause),
                None => text.fault(start.head, cause),
            });
        }
        let cause = t!("fault-goal-cannot-be-reached");
        (!leads_to_a_loop(layout.board, start)).then(|| text.fault(start.head, cause))
    }
}

/// Everything that is wrong with a level that is played in `mode`.
pub fn problems(text: &LevelText, mode: &Mode) -> Vec<LevelError> {
    let rules = mode.rules_for(&Setup::new(mode.game, mode.id));
    let parsed = ParsedLevel::read(text, &rules.expect("a mode's own rules are in range"));
    let mut problems = [parsed.problems.clone(), parsed.blocked_starts(text)].concat();
    if problems.is_empty() {
        problems.extend(parsed.starts.iter().filter_map(|&it| parsed.unreachable_goal(text, it)));
        problems.dedup();
    }
    problems
}

fn read_keys(text: &LevelText, mut rules: Rules, problems: &mut Vec<LevelError>) -> Rules {
    let mut number = |key, range| text.number(key, range).map_err(|it| problems.push(it)).ok()?;
    rules.goal_apples = number("apples", 1..=999).unwrap_or(rules.goal_apples);
    rules.growth = number("growth", 0..=20).unwrap_or(rules.growth);
    rules.bonus_seconds = number("bonus", 0..=60).unwrap_or(rules.bonus_seconds);
    if let Some(percent) = number("pace", 25..=400) {
        rules.speed = ((rules.speed * percent + 50) / 100).clamp(1, 1_000_000);
    }
    let mut choice = |key, words| text.choice(key, words).map_err(|it| problems.push(it)).ok()?;
    rules.poison = choice("poison", &["no", "yes"]).map_or(rules.poison, |index| index == 1);
    if let Some(axes) = choice("wrap", &WRAPS) {
        rules.wrap_across = axes & 1 != 0;
        rules.wrap_down = axes & 2 != 0;
    }
    rules
}

/// Walls up dead ends until none is left, and sees whether `start` still has a way to go.
fn leads_to_a_loop(mut board: Board, start: Start) -> bool {
    let mut candidates: Vec<Point> = board.cells_of(Tile::Free).collect();
    while let Some(cell) = candidates.pop() {
        let sides: Vec<Point> = open_cells_beside(&board, cell, Tile::Free).collect();
        // The head stays open, so that a lane that leads from it to a loop does too.
        if sides.len() < 2 && cell != start.head && board.tile(cell) == Some(Tile::Free) {
            board.set(cell, Tile::Wall);
            candidates.extend(sides);
        }
    }
    let neck = board.next(start.head, start.heading.opposite());
    open_cells_beside(&board, start.head, Tile::Free).any(|cell| cell != neck)
}
