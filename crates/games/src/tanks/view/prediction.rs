//! What of a predicted tick may be shown. Hits wait for the server, since one can be a kill.

use crate::tanks::{AnyMode, Event, TankWar};
use std::mem::{Discriminant, discriminant};

/// An event's kind and its tank, which stay the same when a late input moves it.
pub type EventKey = (Discriminant<Event>, Option<u32>);

pub fn key(event: Event) -> EventKey {
    let tank = match event {
        Event::Shot { tank, .. } | Event::SuperShot { tank, .. } => Some(tank),
        _ => None,
    };
    (discriminant(&event), tank)
}

pub fn hide_unconfirmed(game: &mut TankWar, shown: &TankWar, confirmed: &TankWar) {
    let (world, sure) = (&mut game.world, &confirmed.world);
    world.events.retain(|event| {
        !matches!(
            event,
            Event::Hit { .. }
                | Event::BaseHit { .. }
                | Event::CamelCall
                | Event::Blast { .. }
                | Event::Points { .. }
        )
    });
    for tank in &sure.tanks {
        match world.tanks.iter_mut().find(|own| own.id == tank.id) {
            Some(own) => own.hp = own.hp.max(tank.hp),
            // It waits where it was last seen.
            None => {
                let seen = shown.tanks().iter().find(|own| own.id == tank.id);
                world.tanks.push(*seen.unwrap_or(tank));
            }
        }
    }
    world.explosions.clone_from(&sure.explosions);
    world.kills = sure.kills;
    world.scores = sure.scores;
    if let (AnyMode::Survival(own), Some(sure)) = (&mut game.mode, confirmed.survival()) {
        own.multiplier = sure.multiplier;
    }
}
