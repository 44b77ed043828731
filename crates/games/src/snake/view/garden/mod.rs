//! Snake's board in pixels: circles that glide over a lawn.

pub mod canvas;
pub mod grid;
pub mod ground;
mod hud;
pub mod snake;
pub mod text;
mod text_hud;

use super::skins::{GREEN_BODY, SKINS, Skin};
use super::{brawl, frame::Frame};
use crate::effects::lifetime;
use coilfire_core::{Game, Point};
use coilfire_scene::{Area, Art, Item, Scene, Vec2, ease_out, palette, vec2};
use grid::Grid;

pub const ITEMS: &[Item] = &[
    Item {
        name: "Your snake",
        about: "Always moving, never backward",
        icon: |scene, area| snake_icon(scene, area, &SKINS[0]),
        tokens: &[GREEN_BODY, text::HEAD],
    },
    brawl::ITEMS[0],
    Item {
        name: "Apple",
        about: "10 points, and you grow",
        icon: |scene, area| scene.add(APPLE.at(area.centre(), area.w)),
        tokens: &[text::APPLE],
    },
    Item {
        name: "Toadstool",
        about: "Costs a life",
        icon: |scene, area| scene.add(TOADSTOOL.at(area.centre(), area.w)),
        tokens: &[text::TOADSTOOL],
    },
    Item {
        name: "Cherries",
        about: "50 points, if you get there in time",
        icon: |scene, area| scene.add(CHERRIES.at(area.centre(), area.w)),
        tokens: &[text::CHERRIES],
    },
    Item {
        name: "Portal",
        about: "Leads to its twin, in the same heading",
        icon: |scene, area| ground::draw_portal(scene, area.grown(-0.17 * area.w), 1),
        tokens: &[text::portal(1)],
    },
    Item {
        name: "Open edge",
        about: "Go out here, and come in opposite",
        icon: |scene, area| scene.add(ground::CHEVRON.at(area.centre(), area.w * 0.7).turned(0.25)),
        tokens: &[text::OPEN_EDGE],
    },
    brawl::ITEMS[1],
    brawl::ITEMS[2],
    brawl::ITEMS[3],
    brawl::ITEMS[4],
    brawl::ITEMS[5],
];

const MARGIN: f32 = 18.0;

pub static APPLE: Art = Art::new(include_str!("../art/apple.svg"));
static TOADSTOOL: Art = Art::new(include_str!("../art/toadstool.svg"));
static CHERRIES: Art = Art::new(include_str!("../art/cherries.svg"));

pub fn snake_icon(scene: &mut Scene, area: Area, skin: &'static Skin) {
    let side = area.w * 0.62;
    let [tail, head] = [-0.22, 0.2].map(|x| area.centre() + vec2(area.w * x, 0.0));
    scene.add(skin.segment.at(tail, side * 0.9));
    scene.add(skin.head.at(head, side * 1.1).turned(0.25));
}

pub fn scene(frame: Frame, room: Vec2) -> Scene {
    let (cells, top) = (Vec2::from(frame.board_size()), hud::HEIGHT);
    let area = Area::new(MARGIN, top, room.x - 2.0 * MARGIN, room.y - top - MARGIN).fitting(cells);
    let grid = Grid { area, cell: area.w / cells.x };

    let mut scene = Scene::new(room, palette::NIGHT);
    ground::draw(&mut scene, frame, grid);
    hud::draw(&mut scene, frame, area);
    snake::draw_ghost(&mut scene, frame, grid);
    draw_food(&mut scene, frame, grid);
    for player in 0..frame.game.players() {
        snake::draw(&mut scene, frame, grid, player);
    }
    for player in 0..frame.game.players() {
        snake::draw_crash(&mut scene, frame, grid, player);
    }
    let Frame { view, params, .. } = frame;
    let place = |cell| grid.centre_of(cell);
    view.effects.draw(&mut scene, frame.now(), params.reduced_motion, grid.cell, area.y, place);
    scene
}

fn draw_food(scene: &mut Scene, frame: Frame, grid: Grid) {
    let (game, now) = (frame.game, frame.now());
    let mut place = |art: &'static Art, at: Point, scale: f32| {
        let sprite = art.at(grid.centre_of(at), grid.cell * 1.12 * scale);
        scene.add(sprite.shadow(grid.cell * 0.08));
        scene.add(sprite);
    };
    let (mut apple_scale, mut poison_scale) = (1.0_f32, 1.0_f32);
    for bite in frame.bites() {
        // The rules have taken it, but the head is still on its way there.
        if bite.time == game.time() {
            let art = if bite.poison { &TOADSTOOL } else { &APPLE };
            place(art, bite.at, 1.0 - frame.params.interpolation(game).powi(2));
        }
        if let Some(age) = lifetime(now, bite.time, 0.2) {
            poison_scale = 0.4 + 0.6 * ease_out(age);
            if !bite.poison {
                apple_scale = poison_scale;
            }
        }
    }
    if let Some(at) = game.apple() {
        place(&APPLE, at, apple_scale);
    }
    if let Some(at) = game.poison() {
        place(&TOADSTOOL, at, poison_scale);
    }
    if let Some((at, seconds)) = frame.bonus() {
        place(&CHERRIES, at, 1.0);
        // A ring of dots that go out one by one.
        const DOTS: u32 = 12;
        let lit = (seconds / game.rules().bonus_seconds as f32 * DOTS as f32).ceil() as u32;
        for dot in 0..lit {
            let offset = Vec2::pointing(dot as f32 / DOTS as f32) * (grid.cell * 0.85);
            scene.disc(grid.centre_of(at) + offset, grid.cell * 0.1, palette::GOLD);
        }
    }
}
