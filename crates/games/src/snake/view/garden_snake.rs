//! A snake in pixels, and its crash.

use super::{SnakeView, garden::Lawn, skins::SKINS};
use crate::{effects::lifetime, snake::Board};
use coilfire_core::{Direction, Point};
use coilfire_scene::{Area, Art, Moment, Scene, Sprite, Vec2, ease_out, palette, vec2};

static TONGUE: Art = Art::new(include_str!("art/tongue.svg"));
static BANG: Art = Art::new(include_str!("art/bang.svg"));

/// A segment's move from one cell to the next, in cells.
#[derive(Clone, Copy)]
struct Stride {
    from: Vec2,
    to: Vec2,
    /// Its step, if it goes over an open edge or through a portal.
    leap: Option<Vec2>,
}

impl Stride {
    fn new(board: &Board, from: Point, to: Point) -> Self {
        let mut ways = Direction::STRAIGHT.into_iter().filter(|_| from.steps_to(to) > 1);
        let leap = ways.find(|&way| board.next(from, way) == to).map(Vec2::from);
        Self { from: from.into(), to: to.into(), leap }
    }

    /// Where it is after `share` of the move, and its scale: a leap dips out of sight and back.
    fn at(self, share: f32) -> (Vec2, f32) {
        let scale = 0.4 + 1.2 * (share - 0.5).abs();
        match self.leap {
            None => (self.from.lerp(self.to, share), 1.0),
            Some(step) if share < 0.5 => (self.from + step * (1.4 * share), scale),
            Some(step) => (self.to - step * (1.4 * (1.0 - share)), scale),
        }
    }

    /// The straight lines that the stretch between two shares of the move covers.
    fn lines(self, first: f32, last: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let whole = [(first, last), (1.0, 0.0)];
        let parts = self.leap.map_or(whole, |_| [(first, last.min(0.499)), (first.max(0.5), last)]);
        let parts = parts.into_iter().filter(|(first, last)| first < last);
        parts.map(move |(first, last)| [self.at(first).0, self.at(last).0])
    }
}

pub fn draw_snake(scene: &mut Scene, view: &SnakeView, lawn: Lawn, moment: &Moment, player: usize) {
    let (snake, skin) = (&view.round().snakes[player], &SKINS[player]);
    let presence = view.presence(player, moment);
    if presence == 0.0 {
        return;
    }
    let (head_before, tail_before) = view.ends_before[player];
    let glide = if snake.head() == head_before { 1.0 } else { moment.glide(&view.game) };
    let last = snake.body.len() - 1;
    let stride = |index: usize| {
        let was = snake.body.get(index + 1).copied().unwrap_or(tail_before);
        Stride::new(&view.round().board, was, snake.body[index])
    };
    let strides: Vec<Stride> = (0..=last).map(stride).collect();
    let place = |art: &'static Art, index: usize, size: f32| {
        let (at, scale) = strides[index].at(glide);
        art.at(lawn.centre_of(at), lawn.cell * size * scale).faded(presence)
    };

    let now = view.now(moment);
    let bite = view.bites[player];
    let swallowed_to = bite
        .filter(|_| !moment.calm)
        .map(|bite| now.saturating_sub(bite.time).as_secs_f32() * 24.0 - 2.0);
    let segment = |index: usize| {
        let taper = (0.7 + 0.1 * (last - index) as f32).min(1.0).max(1.0 - 0.06 * index as f32);
        let bulge = swallowed_to.map_or(0.0, |to| 1.0 - (to - index as f32).abs() / 2.0).max(0.0);
        place(&skin.segment, index, taper * (1.0 + 0.3 * bulge))
    };
    let dazed = view.crash_site(player).is_some() || snake.lives == 0;
    let facing = view.facing(player, moment);
    let head = if dazed { &skin.dazed_head } else { &skin.head };
    let head = place(head, 0, 1.2).turned(facing as u8 as f32 / 8.0);

    let sprites: Vec<Sprite> = (1..=last).rev().map(segment).chain([head]).collect();
    sprites.iter().for_each(|sprite| scene.add(sprite.shadow(lawn.cell * 0.09)));
    // The links follow the cells, so that they bend at corners.
    for (index, stride) in strides.iter().enumerate().filter(|_| presence == 1.0) {
        let shares =
            (if index == last { glide } else { 0.0 }, if index == 0 { glide } else { 1.0 });
        for [from, to] in stride.lines(shares.0, shares.1) {
            let (span, thickness) = ((to - from) * lawn.cell, lawn.cell * 0.44);
            let size = vec2(span.x.abs(), span.y.abs()) + Vec2::splat(thickness);
            let link = Area::around(lawn.centre_of(from.lerp(to, 0.5)), size);
            scene.fill(link, thickness / 2.0, skin.link);
        }
    }
    if !dazed && !moment.calm {
        let flick = (now.as_secs_f32() * 0.7 + 0.12 + 0.4 * player as f32).fract() * 4.0;
        let out = (1.0 - (2.0 * flick - 1.0).powi(2)).max(0.0);
        let centre = head.centre + Vec2::from(facing) * (lawn.cell * (0.15 + 0.5 * out));
        scene.add(TONGUE.at(centre, lawn.cell * 0.6).turned(head.turns));
    }
    sprites.into_iter().for_each(|sprite| scene.add(sprite));
    if let Some(age) =
        bite.filter(|bite| bite.poison).and_then(|bite| lifetime(now, bite.time, 0.7))
    {
        scene.add(head.in_color(palette::VIOLET).faded(1.0 - age));
    }
}

pub fn draw_crash(scene: &mut Scene, view: &SnakeView, lawn: Lawn, moment: &Moment, player: usize) {
    let Some(site) = view.crash_site(player) else { return };
    // Beyond an open edge or a portal, the head that hit it is not the site's neighbour.
    let head = site - view.round().snakes[player].heading.step();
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
