//! The rules of Tank War. Only the helpers in this file touch private state.

mod blood;
mod damage;
mod driving;
mod enemies;
mod firing;
mod missiles;
mod waves;

use super::{Blood, Event, Missile, Tank, TankWar};
use coilfire_core::{Direction, Game, Input, Point, Rect, Setup, Status};

const FIRE: Input = Input::NONE.with_fire(true);
const SUPER_FIRE: Input = Input::NONE.with_super_fire(true);
/// A place inside the walls, with room on every side.
const MIDDLE: Point = Point::new(380, 280);

fn classic() -> Setup {
    Setup::new("tanks", "classic")
}

/// Enemies that never fire.
fn peaceful() -> Setup {
    classic().with_rule("enemy_fire_odds", 0)
}

fn start(setup: Setup) -> TankWar {
    TankWar::new(&setup).unwrap()
}

/// The player at `at`, just after the last kill of a wave, with no blood on the field.
fn cleared(setup: Setup, at: Point) -> TankWar {
    let mut war = start(setup);
    war.tanks.truncate(1);
    war.tanks[0].at = at;
    war.blood = None;
    war
}

/// The player at `at`, and no wave for a long time.
fn alone(at: Point) -> TankWar {
    cleared(peaceful().with_rule("wave_delay_ticks", 1000), at)
}

fn edit_player(war: &mut TankWar) -> &mut Tank {
    &mut war.tanks[0]
}

/// Adds an enemy that keeps its heading until it is blocked.
fn add_enemy(war: &mut TankWar, at: Point, heading: Direction) {
    let enemy = Tank::new(war.new_id(), None, at, heading, war.rules.enemy_hp);
    war.tanks.push(Tank { turns_in: u32::MAX, ..enemy });
}

fn add_enemy_missile(war: &mut TankWar, at: Point, heading: Direction) {
    let (owner, id) = (war.new_id(), war.new_id());
    war.missiles.push(Missile { id, owner, at, heading, hostile: true });
}

fn put_blood(war: &mut TankWar, at: Point) {
    war.blood = Some(Blood { at, jumps_in: war.rules.blood_jump_ticks });
}

/// One tick, in which an enemy's missile hits the player.
fn take_hit(war: &mut TankWar) {
    add_enemy_missile(war, war.player().at, Direction::DownRight);
    war.tick(&[]);
}

fn hold(war: &mut TankWar, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| war.tick(&[input]));
}

fn wait(war: &mut TankWar, ticks: u32) {
    hold(war, Input::NONE, ticks);
}

fn hull(tank: &Tank) -> Rect {
    Rect::square(tank.at, 40)
}
