//! How a stage looks: its ground, what stands on it, and the strip of figures above it.

pub mod brushes;
pub mod figures;
pub mod looks;
pub mod text;

use super::{Frame, centre, ground, hud, pieces};
use crate::tanks::{Gate, PowerUp, Stage, TILE, Terrain, Tile};
use coilfire_core::{Point, Rect};
use coilfire_scene::{Area, Color, FrameParams, Scene, Shape, Vec2, palette, vec2};
use std::time::Duration;

/// Every level is scaled to fit this, under the strip of figures.
const ROOM: Vec2 = vec2(800.0, 600.0);
const SIDE: f32 = TILE as f32;
/// A gate shows for this many ticks before its tank comes.
const WARNING_TICKS: u32 = 24;

pub fn scene(view: &Frame, stage: &Stage, params: &FrameParams) -> Scene {
    let now = view.now(params);
    let mut field = Scene::new((stage.terrain.size() * TILE).into(), palette::NIGHT);
    ground::draw_soil(&mut field);
    draw_floor(&mut field, &stage.terrain, Tile::Ice, Color::hex(0x86b3c2), Duration::ZERO);
    view.ground.draw_marks(&mut field, view.war, now);
    let tide = if params.reduced_motion { Duration::ZERO } else { now };
    draw_floor(&mut field, &stage.terrain, Tile::Water, Color::hex(0x6e6349), tide);
    draw_walls(&mut field, &stage.terrain);
    draw_base(&mut field, view, stage);
    for gate in opening_gates(stage) {
        draw_gate(&mut field, gate);
    }
    pieces::draw_combatants(&mut field, view, params);
    draw_bushes(&mut field, view, &stage.terrain, params);
    stage
        .power_ups
        .iter()
        .for_each(|power_up| draw_power_up(&mut field, power_up, params.reduced_motion));
    pieces::draw_explosions(&mut field, view, params);
    view.effects.draw(&mut field, now, params.reduced_motion, 1.0, |at| at);
    hud::draw_bars(&mut field, view, params);

    let mut scene = Scene::new(ROOM + vec2(0.0, figures::HEIGHT), palette::NIGHT);
    scene.add(Shape::Inset(Area::of(ROOM).moved(vec2(0.0, figures::HEIGHT)), field));
    figures::draw(&mut scene, view, stage, params);
    hud::draw_banner(&mut scene, view.war, figures::HEIGHT + ROOM.y / 2.0);
    scene
}

/// The unbroken runs of one tile along each row, in pixels.
pub fn runs(terrain: &Terrain, tile: Tile) -> impl Iterator<Item = Rect> {
    (0..).zip(terrain.rows()).flat_map(move |(y, row)| {
        let mut right = 0;
        row.chunk_by(|a, b| a == b).filter_map(move |run| {
            let width = run.len() as i32 * TILE;
            right += width;
            (run[0] == tile).then_some(Rect::new(right - width, y * TILE, width, TILE))
        })
    })
}

/// The column and row of each such tile, and its middle in pixels.
fn cells(terrain: &Terrain, tile: Tile) -> impl Iterator<Item = (Point, Vec2)> {
    let cells = runs(terrain, tile)
        .flat_map(|run| (0..run.w / TILE).map(move |x| Point::new(run.x / TILE + x, run.y / TILE)));
    cells.map(|cell| (cell, centre(cell * TILE, TILE)))
}

fn draw_beds(scene: &mut Scene, terrain: &Terrain, tile: Tile, color: Color) {
    // They overlap a little, so that no seam shows at any scale.
    runs(terrain, tile).for_each(|run| scene.fill(Area::from(run).grown(0.5), 0.0, color));
}

/// Ice or water, with a rim. Its glints move on one at a time as `tide` runs.
fn draw_floor(scene: &mut Scene, terrain: &Terrain, tile: Tile, rim: Color, tide: Duration) {
    let Some(look) = looks::of_tile(tile) else { return };
    runs(terrain, tile).for_each(|run| scene.fill(Area::from(run).grown(3.0), 4.0, rim));
    draw_beds(scene, terrain, tile, look.bed);
    for (cell, middle) in cells(terrain, tile).filter(|(cell, _)| (cell.x + 2 * cell.y) % 3 == 0) {
        let beat = (tide.as_millis() as i32 / 100 + cell.x * 7 + cell.y * 3) / 9 % 2;
        scene.add(look.art.at(middle + vec2(beat as f32 * 3.0 - 1.5, 0.0), SIDE));
    }
}

fn draw_walls(scene: &mut Scene, terrain: &Terrain) {
    for run in [Tile::Brick, Tile::Steel].into_iter().flat_map(|tile| runs(terrain, tile)) {
        scene.fill(Area::from(run).moved(vec2(3.0, 5.0)), 0.0, Color::BLACK.faded(0.3));
    }
    for tile in [Tile::Brick, Tile::Steel] {
        let Some(look) = looks::of_tile(tile) else { continue };
        draw_beds(scene, terrain, tile, look.bed);
        cells(terrain, tile).for_each(|(_, middle)| scene.add(look.art.at(middle, SIDE)));
    }
}

fn draw_bushes(scene: &mut Scene, view: &Frame, terrain: &Terrain, params: &FrameParams) {
    let Some(look) = looks::of_tile(Tile::Bush) else { return };
    let players: Vec<_> = view.war.living_players().map(|it| view.centre_of(it, params)).collect();
    for (cell, middle) in cells(terrain, Tile::Bush) {
        // The leaves thin out around a player, who must never be lost from sight.
        let thin = players.iter().any(|&player| (player - middle).length() < 2.0 * SIDE);
        let turns = ((cell.x * 5 + cell.y * cell.y) % 3) as f32 / 8.0;
        scene.add(look.art.at(middle, SIDE * 1.3).turned(turns).faded(if thin {
            0.4
        } else {
            1.0
        }));
    }
}

fn draw_base(scene: &mut Scene, view: &Frame, stage: &Stage) {
    let Some(base) = stage.base else { return };
    let middle = centre(base.at, 2 * TILE);
    scene.add(if base.hp > 0 { &looks::BASE } else { &looks::FALLEN_BASE }.at(middle, 2.0 * SIDE));
    let share = base.hp as f32 / view.war.rules().base_hp as f32;
    if base.hp > 0 && share < 1.0 {
        let track = Area::around(middle + vec2(0.0, 14.0), vec2(30.0, 5.0));
        hud::draw_bar(scene, track, share, palette::RED);
    }
}

pub fn opening_gates(stage: &Stage) -> impl Iterator<Item = &Gate> {
    stage.gates.iter().filter(|gate| gate.reserves > 0 && gate.sends_in < WARNING_TICKS)
}

fn draw_gate(scene: &mut Scene, gate: &Gate) {
    let (middle, left) = (centre(gate.at, 2 * TILE), gate.sends_in as f32 / WARNING_TICKS as f32);
    let color = looks::token_of(gate.kind).paper;
    scene.disc(middle, SIDE * (1.0 - left), color.faded(0.35));
    scene.ring(middle, SIDE * (1.0 + 0.6 * left), 2.5, color);
}

fn draw_power_up(scene: &mut Scene, power_up: &PowerUp, calm: bool) {
    let (look, middle) = (looks::of_power(power_up.kind), centre(power_up.at, 2 * TILE));
    let bob = if calm { 0.0 } else { (power_up.ticks_left as f32 * 0.25).sin() * 2.0 };
    // It fades through its last three seconds.
    let opacity = (0.35 + power_up.ticks_left as f32 / 90.0).min(1.0);
    scene.ring(middle, SIDE * 1.3, 2.0, look.token.paper.faded(0.5 * opacity));
    let sprite = look.art.at(middle + vec2(0.0, bob), SIDE * 1.8).faded(opacity);
    scene.add(sprite.shadow(3.0));
    scene.add(sprite);
}
