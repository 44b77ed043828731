//! Snake's board in pixels: circles that glide over a lawn.

use super::{Look, SnakeView, garden_hud, garden_text};
use crate::effects::lifetime;
use coilfire_core::{Game, Point};
use coilfire_scene::{
    Area, Art, Color, Controls, Item, Moment, Presentation, Scene, Sprite, Vec2, ease_out, palette,
    vec2,
};

pub const GARDEN: Presentation = Presentation {
    tagline: "Eat, grow and turn",
    goal: "Eat apples to score and grow. The border, your own body and the other snake each cost \
           a life.",
    items: &[
        Item {
            name: "Your snake",
            about: "Always moving, never backward",
            icon: snake_icon,
            tokens: &[garden_text::BODIES[0], garden_text::HEAD],
        },
        Item {
            name: "Apple",
            about: "10 points and one more circle",
            icon: |scene, area| scene.add(APPLE.at(area.centre(), area.w)),
            tokens: &[garden_text::APPLE],
        },
        Item {
            name: "Toadstool",
            about: "Costs a life, in Four lives and Duel",
            icon: |scene, area| scene.add(TOADSTOOL.at(area.centre(), area.w)),
            tokens: &[garden_text::TOADSTOOL],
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
const MOWN: Color = Color::hex(0x1f3330);
const MARGIN: f32 = 18.0;

static APPLE: Art = Art::new(include_str!("art/apple.svg"));
static TOADSTOOL: Art = Art::new(include_str!("art/toadstool.svg"));
static TONGUE: Art = Art::new(include_str!("art/tongue.svg"));
static BANG: Art = Art::new(include_str!("art/bang.svg"));

struct Skin {
    head: Art,
    dazed_head: Art,
    segment: Art,
    link: Color,
}

macro_rules! skin {
    ($link:expr, $style:literal) => {
        Skin {
            head: Art {
                svg: include_str!("art/head.svg"),
                style: concat!($style, ".dazed{display:none}"),
            },
            dazed_head: Art {
                svg: include_str!("art/head.svg"),
                style: concat!($style, ".awake{display:none}"),
            },
            segment: Art { svg: include_str!("art/segment.svg"), style: $style },
            link: Color::hex($link),
        }
    };
}

static SKINS: [Skin; 2] = [
    skin!(0x26824a, ".ringed{display:none}"),
    skin!(
        0x1f5fb0,
        ".plain{display:none} .body{fill:#4da3ff;stroke:#1f5fb0} .head{fill:#b5dcff;stroke:#1f5fb0}"
    ),
];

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
struct Lawn {
    area: Area,
    cell: f32,
}

impl Lawn {
    fn centre_of(self, cell: impl Into<Vec2>) -> Vec2 {
        self.area.corner() + (cell.into() + Vec2::splat(0.5)) * self.cell
    }

    fn square(self, cell: Point) -> Area {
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
    draw_lawn(&mut scene, view, lawn, moment.grid);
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

fn draw_lawn(scene: &mut Scene, view: &SnakeView, lawn: Lawn, grid: bool) {
    let round = view.round();
    scene.fill(lawn.area.grown(5.0), 9.0, palette::EDGE);
    scene.fill(lawn.area, 0.0, LAWN);
    let (width, height) = (round.board.width(), round.board.height());
    if grid {
        // Crossed stripes, which need a shape for each row and column and not for each cell.
        for x in (1..width).step_by(2) {
            let stripe = Area { h: lawn.area.h, ..lawn.square(Point::new(x, 0)) };
            scene.fill(stripe, 0.0, MOWN);
        }
        for y in (1..height).step_by(2) {
            let stripe = Area { w: lawn.area.w, ..lawn.square(Point::new(0, y)) };
            scene.fill(stripe, 0.0, Color::hex(0x9fe8c8).faded(0.04));
        }
    }
    for &wall in &view.game.layout(round.level).walls {
        scene.fill(lawn.square(wall), 0.0, palette::EDGE);
    }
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
}

fn draw_snake(scene: &mut Scene, view: &SnakeView, lawn: Lawn, moment: &Moment, player: usize) {
    let (snake, skin) = (&view.round().snakes[player], &SKINS[player]);
    let (head_before, tail_before) = view.ends_before[player];
    let glide = if snake.head() == head_before { 1.0 } else { moment.glide(&view.game) };
    let last = snake.body.len() - 1;
    let centres: Vec<Vec2> = (0..=last)
        .map(|index| {
            let was = snake.body.get(index + 1).copied().unwrap_or(tail_before);
            lawn.centre_of(was).lerp(lawn.centre_of(snake.body[index]), glide)
        })
        .collect();

    let now = view.now(moment);
    let bite = view.bites[player];
    let swallowed_to = bite
        .filter(|_| !moment.calm)
        .map(|bite| now.saturating_sub(bite.time).as_secs_f32() * 24.0 - 2.0);
    let segment = |index: usize| {
        let taper = (0.7 + 0.1 * (last - index) as f32).min(1.0).max(1.0 - 0.06 * index as f32);
        let bulge = swallowed_to.map_or(0.0, |to| 1.0 - (to - index as f32).abs() / 2.0).max(0.0);
        skin.segment.at(centres[index], lawn.cell * taper * (1.0 + 0.3 * bulge))
    };
    let dazed = view.crash_site(player).is_some() || snake.lives == 0;
    let facing = view.facing(player, moment);
    let head = if dazed { &skin.dazed_head } else { &skin.head };
    let head = head.at(centres[0], lawn.cell * 1.2).turned(facing as u8 as f32 / 8.0);

    let sprites: Vec<Sprite> = (1..=last).rev().map(segment).chain([head]).collect();
    sprites.iter().for_each(|sprite| scene.add(sprite.shadow(lawn.cell * 0.09)));
    // The links follow the cells, so that they bend at corners.
    let path = [centres[0]].into_iter().chain(snake.body.range(1..).map(|&at| lawn.centre_of(at)));
    let path: Vec<Vec2> = path.chain([centres[last]]).collect();
    for pair in path.windows(2) {
        let (span, thickness) = (pair[1] - pair[0], lawn.cell * 0.44);
        let size = vec2(span.x.abs(), span.y.abs()) + Vec2::splat(thickness);
        scene.fill(Area::around(pair[0].lerp(pair[1], 0.5), size), thickness / 2.0, skin.link);
    }
    if !dazed && !moment.calm {
        let flick = (now.as_secs_f32() * 0.7 + 0.12 + 0.4 * player as f32).fract() * 4.0;
        let out = (1.0 - (2.0 * flick - 1.0).powi(2)).max(0.0);
        let centre = centres[0] + Vec2::from(facing) * (lawn.cell * (0.15 + 0.5 * out));
        scene.add(TONGUE.at(centre, lawn.cell * 0.6).turned(head.turns));
    }
    sprites.into_iter().for_each(|sprite| scene.add(sprite));
    if let Some(age) =
        bite.filter(|bite| bite.poison).and_then(|bite| lifetime(now, bite.time, 0.7))
    {
        scene.add(head.in_color(palette::VIOLET).faded(1.0 - age));
    }
}

fn draw_crash(scene: &mut Scene, view: &SnakeView, lawn: Lawn, moment: &Moment, player: usize) {
    let Some(site) = view.crash_site(player) else { return };
    let head = view.round().snakes[player].head();
    let marked = match view.round().board.tile(site) {
        Some(_) => lawn.square(site),
        // The border is thinner than a cell: mark its stretch beside the head.
        None => {
            let way = Vec2::from(site - head);
            let size = Vec2::splat(lawn.cell) - vec2(way.x.abs(), way.y.abs()) * (lawn.cell - 10.0);
            Area::around(lawn.centre_of(head) + way * (lawn.cell / 2.0 + 5.0), size)
        }
    };
    scene.fill(marked, 4.0, palette::RED.faded(0.55));
    scene.outline(marked.grown(2.0), 6.0, 2.5, palette::TEXT);
    let pop = 0.5 + 0.5 * ease_out(moment.since_tick.as_secs_f32() / 0.15);
    let contact = lawn.centre_of(head).lerp(lawn.centre_of(site), 0.58);
    scene.add(BANG.at(contact, lawn.cell * 0.8 * pop));
}
