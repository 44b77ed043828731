//! The state as others see it: as JSON and as a hash. Both are promised never to change meaning.

use super::{Event, Explosion, Missile, Stage, Tank, TankWar, Wall};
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
}

pub fn json(war: &TankWar) -> String {
    <dyn Game>::json_with(
        war,
        &State {
            events: &war.events,
            wave: war.wave,
            kills: war.kills,
            width: war.rules.width,
            height: war.rules.height,
            walls: &war.walls,
            blood: war.blood.map(|blood| blood.at),
            tanks: &war.tanks,
            missiles: &war.missiles,
            explosions: &war.explosions,
            scores: (!war.is_classic()).then(|| &war.scores[..war.seats()]),
            stage: war.stage(),
        },
    )
}

pub fn hash(war: &TankWar) -> u64 {
    let mut hasher = StateHasher::default();
    war.rng.hash_into(&mut hasher);
    hasher.long(war.ticks);
    hasher.numbers(&[war.wave, war.calm_ticks, war.kills, war.next_id]);
    hasher.numbers(&[war.camel_has_called.into(), war.blood.map_or(0, |blood| blood.jumps_in)]);
    hasher.optional_point(war.blood.map(|blood| blood.at));
    hasher.numbers(&[war.tanks.len(), war.missiles.len()].map(|count| count as u32));
    for tank in &war.tanks {
        hasher.point(tank.at);
        hasher.numbers(&[tank.id, tank.heading as u32, tank.hp]);
        hasher.numbers(&[tank.reload, tank.super_reload, tank.turns_in]);
    }
    for missile in &war.missiles {
        hasher.point(missile.at);
        hasher.numbers(&[missile.id, missile.owner, missile.heading as u32]);
    }
    for explosion in &war.explosions {
        hasher.point(explosion.at);
        hasher.numbers(&[explosion.frame]);
    }
    if !war.is_classic() {
        hasher.numbers(&war.scores);
    }
    if let Some(stage) = war.stage() {
        stage.hash_into(&mut hasher);
        for tank in &war.tanks {
            let (way, skid) = tank.skid.map_or((0, 0), |(way, ticks)| (way as u32 + 1, ticks));
            hasher.numbers(&[tank.shield, way, skid]);
            hasher.point(tank.velocity);
        }
    }
    hasher.finish()
}
