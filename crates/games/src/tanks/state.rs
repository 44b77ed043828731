//! The state as others see it: as JSON and as a hash. Both are promised never to change meaning.

use super::{
    AnyMode, Event, Explosion, Mine, Missile, Ricochet, Stage, Survival, Tank, TankWar, Wall,
};
use coilfire_core::{Game, Point, StateHasher};
use serde::Serialize;

#[derive(Serialize)]
struct State<'a> {
    events: &'a [Event],
    wave: u32,
    kills: u32,
    width: i32,
    height: i32,
    walls: &'a [Wall],
    blood: Option<Point>,
    tanks: &'a [Tank],
    missiles: &'a [Missile],
    explosions: &'a [Explosion],
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<&'a [u32]>,
    #[serde(flatten)]
    stage: Option<&'a Stage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines: Option<&'a [Mine]>,
    #[serde(flatten)]
    ricochet: Option<&'a Ricochet>,
    #[serde(flatten)]
    survival: Option<&'a Survival>,
}

pub fn json(game: &TankWar) -> String {
    let has_scores = game.players() > 1 || game.stage().is_some();
    let state = State {
        events: game.events(),
        wave: game.wave(),
        kills: game.kills(),
        width: game.rules().width,
        height: game.rules().height,
        walls: game.walls(),
        blood: game.blood().map(|blood| blood.at),
        tanks: game.tanks(),
        missiles: game.missiles(),
        explosions: game.explosions(),
        scores: has_scores.then(|| game.world.scores()),
        stage: game.stage(),
        mines: (game.ricochet().is_some() || game.survival().is_some()).then(|| game.mines()),
        ricochet: game.ricochet(),
        survival: game.survival(),
    };
    <dyn Game>::json_with(game, &state)
}

pub fn hash(game: &TankWar) -> u64 {
    let world = &game.world;
    // The classic field's own numbers have fixed places in every mode's hash.
    let (idle_ticks, camel_has_called, blood) = match &game.mode {
        AnyMode::Classic(classic) => (classic.idle_ticks, classic.camel_has_called, classic.blood),
        _ => (0, false, None),
    };
    let mut hasher = StateHasher::default();
    world.rng.hash_into(&mut hasher);
    hasher.long(world.ticks);
    hasher.numbers(&[world.wave, idle_ticks, world.kills, world.next_id]);
    hasher.numbers(&[camel_has_called.into(), blood.map_or(0, |blood| blood.jumps_in)]);
    hasher.optional_point(blood.map(|blood| blood.at));
    hasher.numbers(&[world.tanks.len() as u32, world.missiles.len() as u32]);
    for tank in &world.tanks {
        hasher.point(tank.at);
        hasher.numbers(&[tank.id, tank.heading as u32, tank.hp]);
        hasher.numbers(&[tank.reload, tank.super_reload, tank.turns_in]);
    }
    for missile in &world.missiles {
        hasher.point(missile.at);
        hasher.numbers(&[missile.id, missile.owner, missile.heading as u32]);
    }
    for explosion in &world.explosions {
        hasher.point(explosion.at);
        hasher.numbers(&[explosion.frame]);
    }
    game.mode.get().hash_into(world, &mut hasher);
    hasher.finish()
}
