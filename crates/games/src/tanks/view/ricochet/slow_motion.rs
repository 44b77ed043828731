//! The deciding shot, shown again slowly. The rules stand still meanwhile.

use crate::tanks::{
    Mine, Missile, Ricochet, Tank, TankWar,
    ricochet::Weapon,
    view::frame::{Frame, RoundState},
};
use coilfire_core::Point;
use std::{collections::VecDeque, ops::Range};

/// So many ticks are shown again.
const TICKS: usize = 16;
/// The part of a round's ending that they fill. The explosion comes before, and the path stays after.
const SPAN: Range<f32> = 0.18..0.82;
const MAX_PATH: usize = 400;

#[derive(Clone)]
struct Pieces {
    tanks: Vec<Tank>,
    missiles: Vec<Missile>,
    mines: Vec<Mine>,
}

/// The last confirmed ticks of a round.
#[derive(Clone, Default)]
pub struct History {
    ticks: VecDeque<Pieces>,
    /// Each shell's id, and its place after each tick of its flight.
    paths: Vec<(u32, Vec<Point>)>,
}

impl History {
    pub fn record(&mut self, game: &TankWar) {
        if game.ricochet().is_none_or(|mode| mode.stage.ends_in.is_some()) {
            return;
        }
        if self.ticks.len() > TICKS {
            self.ticks.pop_front();
        }
        let (tanks, missiles, mines) = (game.tanks(), game.missiles(), game.mines());
        self.ticks.push_back(Pieces {
            tanks: tanks.into(),
            missiles: missiles.into(),
            mines: mines.into(),
        });
        self.paths.retain(|(id, _)| missiles.iter().any(|shell| shell.id == *id));
        for shell in missiles {
            match self.paths.iter_mut().find(|(id, _)| *id == shell.id) {
                Some((_, path)) => {
                    path.drain(..path.len().saturating_sub(MAX_PATH));
                    path.push(shell.at);
                }
                None => self.paths.push((shell.id, vec![shell.at])),
            }
        }
    }

    fn deciding_path(&self, mode: &Ricochet) -> &[Point] {
        let is_deciding = |own: u32| {
            let kill = mode.last_kill.filter(|_| mode.stage.ends_in.is_some());
            kill.is_some_and(|kill| matches!(kill.weapon, Weapon::Shell { id, .. } if id == own))
        };
        self.paths.iter().find(|(id, _)| is_deciding(*id)).map_or(&[], |(_, path)| path)
    }
}

/// How much of the slow motion has been shown, from 0 to 1, while it runs.
pub fn progress(frame: &Frame, mode: &Ricochet) -> Option<f32> {
    let left = mode.stage.ends_in.filter(|_| frame.round.history.ticks.len() > 1)?;
    mode.last_kill.filter(|kill| kill.weapon != Weapon::Fire)?;
    let share = 1.0 - (left as f32 - frame.progress) / mode.rules.replay_ticks as f32;
    SPAN.contains(&share).then(|| (share - SPAN.start) / (SPAN.end - SPAN.start))
}

/// Calls `draw` with the frame that is to be shown, and the deciding shell's path up to it.
pub fn show<T>(frame: &Frame, mode: &Ricochet, draw: impl FnOnce(&Frame, &[Point]) -> T) -> T {
    let history = &frame.round.history;
    let path = history.deciding_path(mode);
    let Some(progress) = progress(frame, mode) else { return draw(frame, path) };
    let last = history.ticks.len() - 1;
    let position = progress * last as f32;
    let tick = (position as usize + 1).min(last);
    let mut game = frame.game.clone();
    let Pieces { tanks, missiles, mines } = history.ticks[tick].clone();
    game.world.tanks = tanks;
    game.world.missiles = missiles;
    game.world.mines = mines;
    game.world.explosions.clear();
    let tanks_before = history.ticks[tick - 1].tanks.clone();
    let round = RoundState { tanks_before, ..RoundState::new(&game) };
    let mut params = frame.params.clone();
    params.intents.clear();
    let earlier = Frame { progress: position.fract(), ..Frame::new(&game, &round, &params) };
    draw(&earlier, &path[..path.len().saturating_sub(last - tick + 1)])
}
