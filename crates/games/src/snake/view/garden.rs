//! Snake's board in pixels: circles that glide over a lawn.

use super::{
    Look, SnakeView, garden_ground, garden_hud,
    garden_snake::{draw_crash, draw_snake},
    garden_text,
    skins::SKINS,
};
use crate::effects::lifetime;
use coilfire_core::{Game, Point};
use coilfire_scene::{
    Area, Art, Color, Controls, Item, Moment, Presentation, Scene, Vec2, ease_out, palette, vec2,
};

pub const GARDEN: Presentation = Presentation {
    tagline: "Eat, grow and turn",
    goal: "Eat apples to score and grow. Hitting the border, a wall or any snake costs a life.",
    items: &[
        Item {
            name: "Your snake",
            about: "Always moving, never backward",
            icon: snake_icon,
            tokens: &[super::skins::GREEN_BODY, garden_text::HEAD],
        },
        Item {
            name: "Apple",
            about: "10 points, and you grow",
            icon: |scene, area| scene.add(APPLE.at(area.centre(), area.w)),
            tokens: &[garden_text::APPLE],
        },
        Item {
            name: "Toadstool",
            about: "Costs a life",
            icon: |scene, area| scene.add(TOADSTOOL.at(area.centre(), area.w)),
            tokens: &[garden_text::TOADSTOOL],
        },
        Item {
            name: "Cherries",
            about: "50 points, if you get there in time",
            icon: |scene, area| scene.add(CHERRIES.at(area.centre(), area.w)),
            tokens: &[garden_text::CHERRIES],
        },
        Item {
            name: "Portal",
            about: "Leads to its twin, in the same heading",
            icon: |scene, area| garden_ground::draw_portal(scene, area.grown(-0.17 * area.w), 1),
            tokens: &[garden_text::portal(1)],
        },
        Item {
            name: "Open edge",
            about: "Go out here, and come in opposite",
            icon: |scene, area| {
                scene.add(garden_ground::CHEVRON.at(area.centre(), area.w * 0.7).turned(0.25))
            },
            tokens: &[garden_text::OPEN_EDGE],
        },
    ],
    controls: Controls::Turning,
    player_names: &super::words::PLAYER_NAMES,
    has_grid: true,
    slow_and_fast: Some([5, 12]),
    editing: &super::brushes::GARDEN,
    show: |setup| super::show(setup, Look::Garden),
};

pub const LAWN: Color = Color::hex(0x1a2b29);
const MARGIN: f32 = 18.0;

static APPLE: Art = Art::new(include_str!("art/apple.svg"));
static TOADSTOOL: Art = Art::new(include_str!("art/toadstool.svg"));
static CHERRIES: Art = Art::new(include_str!("art/cherries.svg"));

fn snake_icon(scene: &mut Scene, area: Area) {
    let side = area.w * 0.62;
    let [tail, head] = [-0.22, 0.2].map(|x| area.centre() + vec2(area.w * x, 0.0));
    scene.add(SKINS[0].segment.at(tail, side * 0.9));
    scene.add(SKINS[0].head.at(head, side * 1.1).turned(0.25));
}

pub fn head_icon(scene: &mut Scene, area: Area, turns: f32) {
    scene.add(SKINS[0].head.at(area.centre(), area.w * 1.2).turned(turns));
}

/// Where the board lies in the scene.
#[derive(Clone, Copy)]
pub struct Lawn {
    pub area: Area,
    pub cell: f32,
}

impl Lawn {
    pub fn centre_of(self, cell: impl Into<Vec2>) -> Vec2 {
        self.area.corner() + (cell.into() + Vec2::splat(0.5)) * self.cell
    }

    pub fn square(self, cell: Point) -> Area {
        Area::around(self.centre_of(cell), Vec2::splat(self.cell))
    }
}

pub fn scene(view: &SnakeView, moment: &Moment, room: Vec2) -> Scene {
    let board = &view.round().board;
    let cells = Vec2::from(Point::new(board.width(), board.height()));
    let top = garden_hud::HEIGHT;
    let area = Area::new(MARGIN, top, room.x - 2.0 * MARGIN, room.y - top - MARGIN).fitting(cells);
    let lawn = Lawn { area, cell: area.w / cells.x };

    let mut scene = Scene::new(room, palette::NIGHT);
    garden_ground::draw(&mut scene, view, lawn, moment.grid);
    garden_hud::draw(&mut scene, view, moment, area);
    draw_food(&mut scene, view, lawn, moment);
    for player in 0..view.game.players() {
        draw_snake(&mut scene, view, lawn, moment, player);
    }
    for player in 0..view.game.players() {
        draw_crash(&mut scene, view, lawn, moment, player);
    }
    view.effects
        .draw(&mut scene, view.now(moment), moment.calm, lawn.cell, |cell| lawn.centre_of(cell));
    scene
}

fn draw_food(scene: &mut Scene, view: &SnakeView, lawn: Lawn, moment: &Moment) {
    let (round, now) = (view.round(), view.now(moment));
    let mut place = |art: &'static Art, at: Point, scale: f32| {
        let sprite = art.at(lawn.centre_of(at), lawn.cell * 1.12 * scale);
        scene.add(sprite.shadow(lawn.cell * 0.08));
        scene.add(sprite);
    };
    let (mut apple_scale, mut poison_scale) = (1.0_f32, 1.0_f32);
    for bite in view.bites.iter().flatten() {
        // The rules have taken it, but the head is still on its way there.
        if bite.time == view.game.time() {
            let art = if bite.poison { &TOADSTOOL } else { &APPLE };
            place(art, bite.at, 1.0 - moment.glide(&view.game).powi(2));
        }
        if let Some(age) = lifetime(now, bite.time, 0.2) {
            poison_scale = 0.4 + 0.6 * ease_out(age);
            if !bite.poison {
                apple_scale = poison_scale;
            }
        }
    }
    round.apple.into_iter().for_each(|at| place(&APPLE, at, apple_scale));
    round.poison.into_iter().for_each(|at| place(&TOADSTOOL, at, poison_scale));
    if let Some((at, seconds)) = view.bonus(moment) {
        place(&CHERRIES, at, 1.0);
        // A ring of dots that go out one by one.
        const DOTS: u32 = 12;
        let lit = (seconds / view.rules().bonus_seconds as f32 * DOTS as f32).ceil() as u32;
        for dot in 0..lit {
            let way = Vec2::pointing(dot as f32 / DOTS as f32);
            scene.disc(
                lawn.centre_of(at) + way * (lawn.cell * 0.85),
                lawn.cell * 0.1,
                palette::GOLD,
            );
        }
    }
}
