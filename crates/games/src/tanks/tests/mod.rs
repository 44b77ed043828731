//! The rules of Tank War.

mod blood;
mod campaign;
mod damage;
mod driving;
mod enemies;
mod enemy_ai;
mod firing;
mod level_files;
mod missiles;
mod power_ups;
mod ricochet;
mod snapshots;
mod survival;
mod terrain;
mod two_players;
mod waves;

use super::{AnyMode, Blood, Event, Missile, Stage, Tank, TankWar};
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
    let mut game = start(setup);
    game.world.tanks.truncate(1);
    game.world.tanks[0].at = at;
    *edit_blood(&mut game) = None;
    game
}

/// The player at `at`, and no wave for a long time.
fn alone(at: Point) -> TankWar {
    cleared(peaceful().with_rule("wave_delay_ticks", 1000), at)
}

fn edit_player(game: &mut TankWar) -> &mut Tank {
    &mut game.world.tanks[0]
}

fn edit_blood(game: &mut TankWar) -> &mut Option<Blood> {
    let AnyMode::Classic(classic) = &mut game.mode else { panic!("no classic field") };
    &mut classic.blood
}

/// The tank with the id `by` harms the one at `index`.
fn hit(game: &mut TankWar, index: usize, by: u32, damage: u32) {
    match &mut game.mode {
        AnyMode::Classic(classic) => game.world.hit(classic, index, by, damage),
        AnyMode::Campaign(campaign) => game.world.hit(&mut campaign.stage, index, by, damage),
        AnyMode::Versus(versus) => game.world.hit(&mut versus.stage, index, by, damage),
        AnyMode::Ricochet(_) | AnyMode::Survival(_) => panic!("these modes score their own hits"),
    }
}

/// Adds an enemy that keeps its heading until it is blocked.
fn add_enemy(game: &mut TankWar, at: Point, heading: Direction) {
    let enemy = Tank::enemy(game.world.new_id(), at, heading, game.rules().enemy_hp);
    game.world.tanks.push(Tank { turns_in: u32::MAX, ..enemy });
}

fn add_enemy_missile(game: &mut TankWar, at: Point, heading: Direction) {
    let (owner, id) = (game.world.new_id(), game.world.new_id());
    let missile = game.world.missile_of(&Tank::enemy(owner, at, heading, 1), heading);
    game.world.missiles.push(Missile { id, at, ..missile });
}

fn put_blood(game: &mut TankWar, at: Point) {
    *edit_blood(game) = Some(Blood { at, jumps_in: game.rules().blood_jump_ticks });
}

/// One tick, in which an enemy's missile hits the player.
fn take_hit(game: &mut TankWar) {
    add_enemy_missile(game, game.player().at, Direction::DownRight);
    game.tick(&[]);
}

fn hold(game: &mut TankWar, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&[input]));
}

fn wait(game: &mut TankWar, ticks: u32) {
    hold(game, Input::NONE, ticks);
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

fn stage(game: &TankWar) -> &Stage {
    game.stage().unwrap()
}

/// Holds the keys until an event `matches`, and says whether one did in time.
fn comes(game: &mut TankWar, inputs: &[Input], ticks: u32, matches: fn(&Event) -> bool) -> bool {
    (0..ticks).any(|_| {
        game.tick(inputs);
        game.events().iter().any(matches)
    })
}

fn destroy_enemies(game: &mut TankWar) {
    while !game.enemies().is_empty() {
        game.world.tanks[game.world.rules.players as usize].shield = 0;
        hit(game, game.players(), 0, u32::MAX);
    }
}

fn hull(tank: &Tank) -> Rect {
    Rect::square(tank.at, 40)
}
