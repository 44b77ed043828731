//! The rules of Tank War.

mod blood;
mod campaign;
mod damage;
mod driving;
mod enemies;
mod firing;
mod level_files;
mod minds;
mod missiles;
mod power_ups;
mod terrain;
mod two_players;
mod waves;

use super::{Blood, Event, Missile, Stage, Tank, TankWar};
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

/// A level of 20 by 12 tiles whose top-left part is `picture`. One wanderer is shut in at the lower
/// right, behind water, so that the stage goes on.
fn level(picture: &str) -> String {
    let mut rows: Vec<_> = picture.split_whitespace().map(|row| format!("{row:.<20}")).collect();
    rows.resize(9, ".".repeat(20));
    rows.extend(["~~~", "~W.", "~.."].map(|row| format!("{row:.>20}")));
    format!("game: tanks\n\n{}\n", rows.join("\n"))
}

fn on_levels(mode: &str, levels: &[&str]) -> Setup {
    let mut setup = Setup::new("tanks", mode);
    setup.levels = levels.iter().map(|&text| text.into()).collect();
    setup
}

fn campaign(picture: &str) -> Setup {
    on_levels("campaign", &[&level(picture)])
}

/// A stage whose enemies hold their fire.
fn drill(picture: &str) -> TankWar {
    start(campaign(picture).with_rule("enemy_fire_odds", 0))
}

fn stage(war: &TankWar) -> &Stage {
    war.stage().unwrap()
}

/// Holds the keys until an event `matches`, and says whether one did in time.
fn comes(war: &mut TankWar, inputs: &[Input], ticks: u32, matches: fn(&Event) -> bool) -> bool {
    (0..ticks).any(|_| {
        war.tick(inputs);
        war.events().iter().any(matches)
    })
}

fn destroy_enemies(war: &mut TankWar) {
    while !war.enemies().is_empty() {
        war.tanks[war.rules.players as usize].shield = 0;
        war.hit(war.seats(), 0, u32::MAX);
    }
}

fn hull(tank: &Tank) -> Rect {
    Rect::square(tank.at, 40)
}
