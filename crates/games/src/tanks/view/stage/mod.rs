//! How a stage looks: its ground, and what stands on it.

mod hud;
pub mod text;

use super::{
    art::{self, centre},
    frame::{Frame, ModeView},
    ground,
    messages::{self, Captions},
    pieces, styles,
    text::TextField,
};
use crate::tanks::{Base, Gate, PowerUp, Stage, TILE, TankWar, Terrain, Tile};
use coilfire_core::{Game, Point, Rect, Status};
use coilfire_locale::t;
use coilfire_scene::{
    Area, Color, Scene, Shape, TextRoom, TextScreen, Vec2, Verdict, palette, vec2,
};
use std::time::Duration;

/// Every level is scaled to fit this, under the HUD.
const ROOM: Vec2 = vec2(800.0, 600.0);
const SIDE: f32 = TILE as f32;
/// A gate shows for this many ticks before its tank comes.
const WARNING_TICKS: u32 = 24;

/// A field, with an empty strip of `height` above it.
pub fn under_hud(field: Scene, height: f32) -> Scene {
    let mut scene = Scene::new(ROOM + vec2(0.0, height), palette::NIGHT);
    scene.add(Shape::Inset(Area::of(ROOM).moved(vec2(0.0, height)), field));
    scene
}

impl ModeView for Stage {
    fn scene(&self, frame: &Frame) -> Scene {
        let field = draw_field(frame, self, |_| {});
        let captions = Captions::new(frame.game, self);
        let mut scene = under_hud(field, hud::HEIGHT);
        hud::draw(&mut scene, frame, self, &captions);
        pieces::draw_banner(&mut scene, captions.banner, hud::HEIGHT + ROOM.y / 2.0);
        scene
    }

    fn text(&self, frame: &Frame, room: TextRoom) -> TextScreen {
        let captions = Captions::new(frame.game, self);
        let mut field = TextField::new(frame.rules, room);
        text::draw_terrain(&mut field, &self.terrain);
        text::draw_items(&mut field, self, opening_gates(self));
        // The panel has the players' bars, which on the field would hide the walls.
        field.draw_pieces(frame, false);
        let mut screen = field.into_screen(captions.banner.clone());
        text::draw_panel(&mut screen, frame.game, self, captions);
        screen
    }

    fn headline(&self, game: &TankWar) -> String {
        Captions::new(game, self).title(&self.name)
    }

    fn verdict(&self, game: &TankWar) -> Verdict {
        if game.is_versus() {
            return messages::versus_verdict(game);
        }
        let reason = match self.base {
            _ if game.status() == Status::Won => t!("tank-last-enemy-is-destroyed"),
            Some(Base { hp: 0, .. }) => t!("tank-base-was-destroyed"),
            _ => t!("tank-your-last-tank-was"),
        };
        messages::team_verdict(game, reason, (t!("level"), self.level))
    }
}

/// The ground and all that is on it. `draw_extras` adds a mode's own things, under the tanks.
pub fn draw_field(frame: &Frame, stage: &Stage, draw_extras: impl FnOnce(&mut Scene)) -> Scene {
    let (terrain, reduced_motion) = (&stage.terrain, frame.params.reduced_motion);
    let mut field = Scene::new((terrain.size() * TILE).into(), palette::NIGHT);
    ground::draw_soil(&mut field);
    draw_floor(&mut field, terrain, Tile::Ice, Color::hex(0x86b3c2), Duration::ZERO);
    frame.round.marks.draw(&mut field, frame.rules.tank_size, frame.now);
    let time = if reduced_motion { Duration::ZERO } else { frame.now };
    draw_floor(&mut field, terrain, Tile::Water, Color::hex(0x6e6349), time);
    draw_walls(&mut field, terrain);
    if let Some(base) = stage.base {
        draw_base(&mut field, base, frame.rules.base_hp);
    }
    opening_gates(stage).for_each(|gate| draw_gate(&mut field, gate));
    draw_extras(&mut field);
    pieces::draw_missiles_and_tanks(&mut field, frame, stage.frozen > 0);
    draw_bushes(&mut field, frame, terrain);
    stage.power_ups.iter().for_each(|item| draw_power_up(&mut field, item, reduced_motion));
    pieces::draw_explosions(&mut field, frame);
    pieces::draw_bars(&mut field, frame);

    field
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

fn fill_tiles(scene: &mut Scene, terrain: &Terrain, tile: Tile, color: Color) {
    // They overlap a little, so that no seam shows at any scale.
    runs(terrain, tile).for_each(|run| scene.fill(Area::from(run).grown(0.5), 0.0, color));
}

/// Ice or water, with a rim. Its glints move on one at a time as `time` runs.
fn draw_floor(scene: &mut Scene, terrain: &Terrain, tile: Tile, rim: Color, time: Duration) {
    let Some(style) = styles::tile(tile) else { return };
    runs(terrain, tile).for_each(|run| scene.fill(Area::from(run).grown(3.0), 4.0, rim));
    fill_tiles(scene, terrain, tile, style.fill);
    for (cell, middle) in cells(terrain, tile).filter(|(cell, _)| (cell.x + 2 * cell.y) % 3 == 0) {
        let phase = (time.as_millis() as i32 / 100 + cell.x * 7 + cell.y * 3) / 9 % 2;
        scene.add(style.art.at(middle + vec2(phase as f32 * 3.0 - 1.5, 0.0), SIDE));
    }
}

fn draw_walls(scene: &mut Scene, terrain: &Terrain) {
    for run in [Tile::Brick, Tile::Steel].into_iter().flat_map(|tile| runs(terrain, tile)) {
        scene.fill(Area::from(run).moved(vec2(3.0, 5.0)), 0.0, Color::BLACK.faded(0.3));
    }
    for tile in [Tile::Brick, Tile::Steel] {
        let Some(style) = styles::tile(tile) else { continue };
        fill_tiles(scene, terrain, tile, style.fill);
        cells(terrain, tile).for_each(|(_, middle)| scene.add(style.art.at(middle, SIDE)));
    }
}

fn draw_bushes(scene: &mut Scene, frame: &Frame, terrain: &Terrain) {
    let Some(style) = styles::tile(Tile::Bush) else { return };
    let players: Vec<_> =
        frame.game.world.living_players().map(|tank| frame.centre_of(tank)).collect();
    for (cell, middle) in cells(terrain, Tile::Bush) {
        // The leaves thin out around a player, who must never be lost from sight.
        let thin = players.iter().any(|&player| (player - middle).length() < 2.0 * SIDE);
        let turns = ((cell.x * 5 + cell.y * cell.y) % 3) as f32 / 8.0;
        let bush = style.art.at(middle, SIDE * 1.3).turned(turns);
        scene.add(bush.faded(if thin { 0.4 } else { 1.0 }));
    }
}

fn draw_base(scene: &mut Scene, base: Base, full_hp: u32) {
    let middle = centre(base.at, 2 * TILE);
    scene.add(if base.hp > 0 { &art::BASE } else { &art::FALLEN_BASE }.at(middle, 2.0 * SIDE));
    if (1..full_hp).contains(&base.hp) {
        let track = Area::around(middle + vec2(0.0, 14.0), vec2(30.0, 5.0));
        pieces::draw_bar(scene, track, base.hp as f32 / full_hp as f32, palette::RED);
    }
}

pub fn opening_gates(stage: &Stage) -> impl Iterator<Item = &Gate> {
    stage.gates.iter().filter(|gate| gate.reserves > 0 && gate.sends_in < WARNING_TICKS)
}

fn draw_gate(scene: &mut Scene, gate: &Gate) {
    let (middle, left) = (centre(gate.at, 2 * TILE), gate.sends_in as f32 / WARNING_TICKS as f32);
    let color = styles::enemy_token(gate.kind).paper;
    scene.disc(middle, SIDE * (1.0 - left), color.faded(0.35));
    scene.ring(middle, SIDE * (1.0 + 0.6 * left), 2.5, color);
}

fn draw_power_up(scene: &mut Scene, power_up: &PowerUp, reduced_motion: bool) {
    let (style, middle) = (styles::power(power_up.kind), centre(power_up.at, 2 * TILE));
    let bob = if reduced_motion { 0.0 } else { (power_up.ticks_left as f32 * 0.25).sin() * 2.0 };
    // It fades through its last three seconds.
    let opacity = (0.35 + power_up.ticks_left as f32 / 90.0).min(1.0);
    scene.ring(middle, SIDE * 1.3, 2.0, style.token.paper.faded(0.5 * opacity));
    let sprite = style.art.at(middle + vec2(0.0, bob), SIDE * 1.8).faded(opacity);
    scene.add(sprite.shadow(3.0));
    scene.add(sprite);
}
