//! Minimax with alpha-beta pruning, deepened a tick at a time.
//!
//! Snakes move at once, but it supposes that a rival knows its move and picks the worst reply.
//! Only one rival at a time does so, while the others drive on, which is a best-reply search.

use super::evaluation::Evaluation;
use crate::snake::{Snake, SnakeGame, Tile};
use coilfire_core::{Flow, Game, Input, MAX_SEATS, Playable, Point, Status};

const MAX_DEPTH: usize = 6;
/// Where food is put that has not landed yet, so that the search does not count on its guess.
const NOWHERE: Point = Point::new(-9, -9);

pub struct Search {
    player: usize,
    evaluation: Evaluation,
    /// The game after each tick of the line that is being tried.
    positions: Vec<SnakeGame>,
    /// Each seat's last best move in each of those ticks. Trying it first prunes the most.
    killers: [[Input; MAX_SEATS]; MAX_DEPTH],
    /// What is left of the budget. Every method gives none once that is spent.
    nodes: u32,
    depth: usize,
}

impl Search {
    /// It may evaluate so many `nodes` in all.
    pub fn new(game: SnakeGame, player: usize, nodes: u32) -> Self {
        Self {
            player,
            evaluation: Evaluation::new(&game, player),
            positions: vec![game; MAX_DEPTH + 1],
            killers: [[Input::NONE; MAX_SEATS]; MAX_DEPTH],
            nodes,
            depth: 0,
        }
    }

    /// The best of `moves` at the greatest depth that the budget lets it finish.
    pub fn run(mut self, moves: &[Input]) -> Option<Input> {
        let mut best = None;
        while self.depth < MAX_DEPTH {
            self.depth += 1;
            let Some(found) = self.best_move(0, moves.to_vec(), i32::MIN, i32::MAX) else { break };
            best = Some(found.1);
        }
        best
    }

    fn best_move(
        &mut self,
        ply: usize,
        mut moves: Vec<Input>,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, Input)> {
        self.put_killer_first(ply, self.player, &mut moves);
        let mut best = (i32::MIN, moves[0]);
        for input in moves {
            let value = self.worst_reply(ply, input, alpha.max(best.0), beta)?;
            if value > best.0 {
                best = (value, input);
            }
            if value >= beta {
                break;
            }
        }
        self.killers[ply][self.player] = best.1;
        Some(best)
    }

    fn worst_reply(&mut self, ply: usize, input: Input, alpha: i32, beta: i32) -> Option<i32> {
        let game = &self.positions[ply];
        let mut usual = [Input::NONE; MAX_SEATS];
        for (seat, usual) in usual.iter_mut().enumerate().take(game.players()) {
            *usual = if seat == self.player { input } else { moves(game, seat)[0] };
        }
        let mut worst = i32::MAX;
        for rival in near_rivals(game, self.player) {
            let mut replies = moves(&self.positions[ply], rival);
            self.put_killer_first(ply, rival, &mut replies);
            for reply in replies {
                let mut inputs = usual;
                inputs[rival] = reply;
                let value = self.play(ply, &inputs, alpha, beta.min(worst))?;
                if value < worst {
                    worst = value;
                    self.killers[ply][rival] = reply;
                }
                if worst <= alpha {
                    return Some(worst);
                }
            }
        }
        Some(worst)
    }

    /// The value of playing one tick with these inputs.
    fn play(&mut self, ply: usize, inputs: &[Input], alpha: i32, beta: i32) -> Option<i32> {
        let [before, game] = self.positions.get_disjoint_mut([ply, ply + 1]).ok()?;
        game.clone_from(before);
        let is_over = game.step(inputs) == Flow::RoundOver
            || game.status() != Status::Playing
            || game.is_out(self.player);
        if game.round.apple != before.round.apple {
            game.round.apple = Some(NOWHERE);
        }
        if game.round.poison != before.round.poison {
            game.round.poison = Some(NOWHERE);
        }
        if is_over || ply + 1 == self.depth {
            self.nodes = self.nodes.checked_sub(1)?;
            return Some(self.evaluation.value(game, is_over));
        }
        let moves = moves(game, self.player);
        Some(self.best_move(ply + 1, moves, alpha, beta)?.0)
    }

    fn put_killer_first(&self, ply: usize, seat: usize, moves: &mut [Input]) {
        let killer = moves.iter().position(|&input| input == self.killers[ply][seat]);
        moves.swap(0, killer.unwrap_or(0));
    }
}

/// A snake's moves, less those that are sure to crash unless all are. Straight on comes first.
pub fn moves(game: &SnakeGame, seat: usize) -> Vec<Input> {
    let (board, snake, brawl) = (game.board(), &game.snakes()[seat], game.brawl());
    let mut moves = Vec::with_capacity(6);
    for heading in [0, 2, 6].map(|eighths| snake.heading.turned(eighths)) {
        let to = board.next(snake.head(), heading);
        let may_open = || {
            brawl.is_some_and(|brawl| brawl.powers[seat].phase > 0)
                || game.snakes().iter().any(|snake| snake.tail() == to)
        };
        if board.tile(to).is_some_and(|it| it == Tile::Free || it == Tile::Snake && may_open()) {
            moves.push(Input::toward(heading));
            if game.can_boost(seat) {
                moves.push(Input::toward(heading).with_fire(true));
            }
        }
    }
    if moves.is_empty() {
        moves.push(Input::NONE);
    }
    moves
}

/// The nearest rival, and any other whose head it could meet in this tick.
fn near_rivals(game: &SnakeGame, player: usize) -> Vec<usize> {
    let ahead = |snake: &Snake| {
        [0, 2, 6].map(|eighths| game.board().next(snake.head(), snake.heading.turned(eighths)))
    };
    let own = ahead(&game.snakes()[player]);
    let gap = |&seat: &usize| {
        let cells = ahead(&game.snakes()[seat]);
        own.iter().flat_map(|own| cells.map(|cell| own.steps_to(cell))).min().unwrap_or(0)
    };
    let mut rivals: Vec<_> =
        (0..game.players()).filter(|&seat| seat != player && !game.is_out(seat)).collect();
    if rivals.len() > 1 {
        let nearest = rivals.iter().copied().min_by_key(gap);
        let reach = game.brawl().map_or(0, |brawl| 2 * (brawl.rules.boost_cells - 1));
        rivals.retain(|seat| Some(*seat) == nearest || gap(seat) <= reach);
    }
    rivals
}
