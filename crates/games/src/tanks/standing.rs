//! Which tank leads, and what went wrong for the others.

use super::{Event, TankWar, ricochet::Weapon};
use coilfire_core::{Game, Setback, Standing};

/// Between rivals, the score is the rounds won.
pub fn standing(game: &TankWar, player: usize) -> Standing {
    let hp = game.world.players().get(player).map_or(0, |tank| tank.hp);
    [game.score(player), hp, 0]
}

pub fn setback(game: &TankWar, own: usize) -> Option<Setback> {
    let is_alive = game.world.players().get(own)?.hp > 0;
    game.events().iter().find_map(|event| match *event {
        // A player's tank has its seat as its id.
        Event::Hit { tank, by, hp: 0, .. } if tank as usize == own => {
            Some(destruction(game, own, by as usize))
        }
        Event::BaseHit { hp: 0, .. } => Some(Setback::new("lost the base")),
        Event::RoundOver { winner: Some(rival) } if rival != own && is_alive => {
            Some(Setback::by(rival, "had less HP than {} when time ran out"))
        }
        _ => None,
    })
}

fn destruction(game: &TankWar, own: usize, by: usize) -> Setback {
    // Of two kills in one tick only the later is kept, and they mostly have the same weapon.
    let weapon = game.ricochet().and_then(|it| it.last_kill).map(|kill| kill.weapon);
    match weapon {
        Some(Weapon::Fire) if by == own => Setback::new("caught by the fire"),
        Some(Weapon::Mine) if by == own => Setback::new("blown up by its own mine"),
        Some(Weapon::Mine) => Setback::by(by, "blown up by {}'s mine"),
        _ if by == own => Setback::new("hit by its own shot"),
        _ if by < game.players() => Setback::by(by, "shot by {}"),
        _ => Setback::new("shot by an enemy"),
    }
}
