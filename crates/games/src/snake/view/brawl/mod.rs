//! How a brawl looks: bright snakes on a dusky floor, inside a hedge of thorns.

mod events;
mod hud;
mod items;
mod messages;
mod snake;
pub mod text;

pub use events::show;
pub use items::{ITEMS, about, has};
pub use messages::{goal, headline, verdict};

use super::{frame::Frame, garden::grid::Grid};
use crate::snake::{Brawl, FoodKind, controls::GRID};
use coilfire_core::{Game, Point, Rect};
use coilfire_locale::t;
use coilfire_scene::{Area, Color, Scene, Vec2, palette, vec2};
use std::time::Duration;

pub const FLOOR: Color = Color::hex(0x1d2136);
pub const WALL: Color = Color::hex(0x43304f);
const MARGIN: f32 = 14.0;
/// For so long, the cells that the walls take next are marked.
const WARNING: Duration = Duration::from_secs(2);
/// For so long into a round, a name stands beside each person's snake.
const NAMING: Duration = Duration::from_millis(1500);

impl<'a> Frame<'a> {
    fn brawl(self) -> &'a Brawl {
        self.game.brawl().expect("this theme is for brawls")
    }

    /// The cells that stay open, while the walls are about to close in.
    fn warning(self) -> Option<(Rect, Duration)> {
        Some(self.brawl().next_closing(self.game)).filter(|&(_, wait)| wait <= WARNING)
    }

    /// What to call a snake so that its player finds it, at the start of a round.
    fn tag(self, player: usize) -> Option<String> {
        let own = &self.params.own_seats;
        let is_early = Duration::from_nanos(self.game.round.clock_ns) < NAMING;
        let keys = self.params.key_names.get(player).filter(|_| own.len() > 1);
        let tag = keys.map_or(t!("snake-you").into(), |keys| keys.to_uppercase());
        (is_early && own.contains(&player) && !self.game.snakes()[player].out).then_some(tag)
    }
}

pub fn scene(frame: Frame, room: Vec2) -> Scene {
    let (cells, top) = (Vec2::from(frame.board_size()), hud::height(frame));
    let space = Area::new(MARGIN, 0.0, room.x - 2.0 * MARGIN, room.y - top - MARGIN);
    let area = space.fitting(cells).moved(vec2(0.0, top));
    let grid = Grid { area, cell: area.w / cells.x };
    let mut scene = Scene::new(room, palette::NIGHT);
    draw_floor(&mut scene, frame, grid);
    hud::draw(&mut scene, frame, area);
    for food in &frame.brawl().food {
        let size = if food.kind.is_pickup() { 1.3 } else { 1.05 };
        let sprite = items::art(food.kind).at(grid.centre_of(food.at), grid.cell * size);
        if food.kind != FoodKind::Crumb {
            scene.add(sprite.shadow(grid.cell * 0.08));
        }
        scene.add(sprite);
    }
    let players = 0..frame.game.players();
    players.clone().for_each(|player| snake::draw(&mut scene, frame, grid, player));
    players.for_each(|player| snake::draw_marks(&mut scene, frame, grid, player));
    let (is_still, place) = (frame.params.reduced_motion, |cell| grid.centre_of(cell));
    frame.view.effects.draw(&mut scene, frame.now(), is_still, grid.cell, area.y, place);
    scene
}

fn draw_floor(scene: &mut Scene, frame: Frame, grid: Grid) {
    let (open, size) = (frame.brawl().open, frame.board_size());
    scene.fill(grid.area.grown(5.0), 9.0, WALL);
    if open.h > 0 {
        scene.fill(grid.area_of(open).grown(3.0), 4.0, Color::hex(0x9a74b0));
        scene.fill(grid.area_of(open), 0.0, FLOOR);
    }
    if frame.params.is_on(GRID.id) && open.h > 0 {
        let columns = (open.x..open.x + open.w).map(|x| (x, Rect { x, w: 1, ..open }));
        let rows = (open.y..open.y + open.h).map(|y| (y, Rect { y, h: 1, ..open }));
        for (_, stripe) in columns.chain(rows).filter(|(at, _)| at % 2 == 1) {
            scene.fill(grid.area_of(stripe), 0.0, Color::hex(0xb0b8ff).faded(0.035));
        }
    }
    // Too small to see on a huge board, where they would be many.
    let is_thorn = |cell: &Point| (cell.x + cell.y) % 2 == 0 && grid.cell >= 8.0;
    let walled = Rect::new(0, 0, size.x, size.y).points().filter(|&cell| !open.contains(cell));
    for cell in walled.filter(is_thorn) {
        scene.add(items::THORNS.at(grid.centre_of(cell), grid.cell * 0.9));
    }
    if let Some((next, wait)) = frame.warning() {
        // It deepens in steps, and never flashes.
        let urgency = 1.0 - (wait.div_duration_f32(WARNING) * 3.0).floor() / 3.0;
        for cell in open.points().filter(|&cell| !next.contains(cell)) {
            scene.fill(
                grid.square(cell).grown(-1.0),
                2.0,
                palette::RED.faded(0.12 + 0.25 * urgency),
            );
            scene.add(items::THORNS.at(grid.centre_of(cell), grid.cell * (0.25 + 0.3 * urgency)));
        }
    }
}
