//! Plays Tank War by trying each move in copies of the game.
//!
//! Run it with `cargo run --release -p coilfire-games --example look_ahead`.

use coilfire_core::{Direction, Game, Input, SetupError, Status};
use coilfire_games::tanks::TankWar;

/// A minute of play.
const TICKS: u64 = 1200;
const LOOK_AHEAD_TICKS: usize = 15;
/// What a kill is worth, in HP.
const KILL: u32 = 10;

fn main() -> Result<(), SetupError> {
    let setup = coilfire_games::find("tanks")?.default_mode().setup().with_seed(7);
    let mut game = coilfire_games::start(&setup)?;
    while game.status() == Status::Playing && game.ticks() < TICKS {
        let choices =
            Direction::ALL.map(|way| Input::toward(way).with_fire(true).with_super_fire(true));
        let best = choices.into_iter().max_by_key(|&input| prospect(&*game, input));
        game.tick(&[best.unwrap_or_default()]);
    }
    println!("{} kills and {} HP after {:?}", game.score(0), hp(&*game), game.time());
    Ok(())
}

/// How things stand after holding these keys for a while.
fn prospect(game: &dyn Game, input: Input) -> u32 {
    // A fork has random numbers of its own, so this is a likely future and not the real one.
    let mut future = game.fork(game.ticks());
    for _ in 0..LOOK_AHEAD_TICKS {
        future.tick(&[input]);
    }
    hp(&*future) + KILL * future.score(0)
}

fn hp(game: &dyn Game) -> u32 {
    game.downcast_ref::<TankWar>().map_or(0, |war| war.player().hp)
}
