//! A test binary of its own, because counting allocations replaces the global allocator.

use coilfire_core::Playable;
use coilfire_games::{Catalogue, Entry, GAMES, Mode, Skill};

/// Copies of one game, from its start to well into it.
fn positions(entry: &Entry, mode: &Mode) -> Vec<Box<dyn Playable>> {
    let mut game = Catalogue::default().start(&mode.setup()).unwrap();
    let mut bots: Vec<_> =
        (0..game.players()).map(|seat| entry.bot(Skill::Hard, seat, 0)).collect();
    let mut positions = Vec::new();
    for tick in 0..1000 {
        if tick % 20 == 0 {
            positions.push(game.snapshot());
        }
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.input(&*game)).collect();
        game.tick(&inputs);
    }
    positions
}

/// The allocations of a second run of `work`.
fn when_warm(mut work: impl FnMut()) -> u64 {
    work();
    allocation_counter::measure(work).count_total
}

#[test]
fn snapshots_restores_and_restarts_allocate_nothing_once_warm() {
    for entry in GAMES {
        for mode in entry.modes {
            let positions = positions(entry, mode);
            let (mut game, mut snapshot) = (positions[0].snapshot(), positions[0].snapshot());
            let copies = when_warm(|| {
                for position in &positions {
                    snapshot.restore(&**position);
                    game.restore(&*snapshot);
                }
            });
            let restarts = when_warm(|| {
                for (seed, position) in (0..).zip(&positions) {
                    game.restore(&**position);
                    game.restart(seed);
                }
            });
            assert_eq!((copies, restarts), (0, 0), "{} {}", mode.game, mode.id);
        }
    }
}
