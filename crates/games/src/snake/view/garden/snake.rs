//! A snake in pixels, and its crash.

use super::grid::Grid;
use crate::snake::view::frame::Frame;
use crate::{effects::lifetime, snake::Board};
use coilfire_core::{Direction, Point};
use coilfire_scene::{Area, Art, Scene, Shape, Sprite, Vec2, ease_out, palette, vec2};

static TONGUE: Art = Art::new(include_str!("../art/tongue.svg"));
pub static BANG: Art = Art::new(include_str!("../art/bang.svg"));

/// In cells.
pub const LINK_THICKNESS: f32 = 0.44;

/// A segment's move from one cell to the next, in cells.
#[derive(Clone, Copy)]
struct SegmentMove {
    from: Vec2,
    to: Vec2,
    /// Its step, if it goes over an open edge or through a portal.
    teleport: Option<Vec2>,
}

impl SegmentMove {
    fn new(board: &Board, from: Point, to: Point) -> Self {
        let mut dirs = Direction::STRAIGHT.into_iter().filter(|_| from.steps_to(to) > 1);
        let teleport = dirs.find(|&dir| board.next(from, dir) == to).map(Vec2::from);
        Self { from: from.into(), to: to.into(), teleport }
    }

    /// Where it is at `t`, from 0 to 1, and its scale: a teleport dips out of sight and back.
    fn at(self, t: f32) -> (Vec2, f32) {
        let scale = 0.4 + 1.2 * (t - 0.5).abs();
        match self.teleport {
            None => (self.from.lerp(self.to, t), 1.0),
            Some(step) if t < 0.5 => (self.from + step * (1.4 * t), scale),
            Some(step) => (self.to - step * (1.4 * (1.0 - t)), scale),
        }
    }

    /// The straight lines that the stretch between two values of `t` covers.
    fn lines(self, first: f32, last: f32) -> impl Iterator<Item = [Vec2; 2]> {
        let parts = match self.teleport {
            None => [(first, last), (last, last)],
            Some(_) => [(first, last.min(0.499)), (first.max(0.5), last)],
        };
        let parts = parts.into_iter().filter(|(first, last)| first < last);
        parts.map(move |(first, last)| [self.at(first).0, self.at(last).0])
    }
}

pub fn draw(scene: &mut Scene, frame: Frame, grid: Grid, player: usize) {
    let Frame { game, view, params } = frame;
    let (snake, state, skin) = (&game.snakes()[player], &view.snakes[player], frame.skin(player));
    let opacity = frame.opacity(player);
    if opacity == 0.0 {
        return;
    }
    let t = if snake.head() == state.previous_head { 1.0 } else { params.interpolation(game) };
    let last = snake.body.len() - 1;
    // Each segment comes from the cell of the one behind it.
    let sources = snake.body.iter().skip(1).chain([&state.previous_tail]);
    let segment_move = |(&from, &to)| SegmentMove::new(game.board(), from, to);
    let moves: Vec<_> = sources.zip(&snake.body).map(segment_move).collect();
    let drift = |index: usize| state.drift.offset(index as u32, frame.now());
    let place = |art: &'static Art, index: usize, size: f32| {
        let (at, scale) = moves[index].at(t);
        art.at(grid.centre_of(at + drift(index)), grid.cell * size * scale).faded(opacity)
    };

    let (now, bite) = (frame.now(), state.last_bite);
    let swallowed_to = bite
        .filter(|_| !params.reduced_motion)
        .map(|bite| now.saturating_sub(bite.time).as_secs_f32() * 24.0 - 2.0);
    let segment = |index: usize| {
        let taper = (0.7 + 0.1 * (last - index) as f32).min(1.0).max(1.0 - 0.06 * index as f32);
        let bulge = swallowed_to.map_or(0.0, |to| 1.0 - (to - index as f32).abs() / 2.0).max(0.0);
        place(&skin.segment, index, taper * (1.0 + 0.3 * bulge))
    };
    let dazed = frame.crash_site(player).is_some() || snake.lives == 0;
    let facing = frame.facing(player);
    let head = if dazed { &skin.dazed_head } else { &skin.head };
    let head = place(head, 0, 1.2).turned(facing as u8 as f32 / 8.0);

    let sprites: Vec<Sprite> = (1..=last).rev().map(segment).chain([head]).collect();
    for sprite in &sprites {
        scene.add(sprite.shadow(grid.cell * 0.09));
    }
    if opacity == 1.0 {
        let links = if state.drift.is_active(now) {
            links_between(&sprites, grid)
        } else {
            links_along(&moves, t, grid)
        };
        for link in links {
            scene.fill(link, grid.cell * LINK_THICKNESS / 2.0, skin.link);
        }
    }
    if !dazed && !params.reduced_motion {
        let flick = (now.as_secs_f32() * 0.7 + 0.12 + 0.4 * player as f32).fract() * 4.0;
        let out = (1.0 - (2.0 * flick - 1.0).powi(2)).max(0.0);
        let centre = head.centre + Vec2::from(facing) * (grid.cell * (0.15 + 0.5 * out));
        scene.add(TONGUE.at(centre, grid.cell * 0.6).turned(head.turns));
    }
    scene.shapes.extend(sprites.into_iter().map(Shape::from));
    let poisoning = bite.filter(|bite| bite.poison);
    if let Some(age) = poisoning.and_then(|bite| lifetime(now, bite.time, 0.7)) {
        scene.add(head.in_color(palette::VIOLET).faded(1.0 - age));
    }
}

/// Links that follow the cells, so that they bend at corners.
fn links_along(moves: &[SegmentMove], t: f32, grid: Grid) -> Vec<Area> {
    let mut links = Vec::new();
    for (index, segment_move) in moves.iter().enumerate() {
        let start = if index == moves.len() - 1 { t } else { 0.0 };
        let end = if index == 0 { t } else { 1.0 };
        for [from, to] in segment_move.lines(start, end) {
            let span = (to - from) * grid.cell;
            let size = vec2(span.x.abs(), span.y.abs()) + Vec2::splat(grid.cell * LINK_THICKNESS);
            links.push(Area::around(grid.centre_of(from.lerp(to, 0.5)), size));
        }
    }
    links
}

/// Links half-way between neighbours, for a snake that a correction has taken off its cells.
pub fn links_between(segments: &[Sprite], grid: Grid) -> Vec<Area> {
    let size = Vec2::splat(grid.cell * LINK_THICKNESS);
    segments
        .windows(2)
        .map(|pair| (pair[0].centre, pair[1].centre))
        // A portal or an open edge can part them.
        .filter(|&(from, to)| (to - from).length() < 1.5 * grid.cell)
        .map(|(from, to)| Area::around(from.lerp(to, 0.5), size))
        .collect()
}

/// Hollow rings with no shadow, where every piece is solid.
pub fn draw_ghost(scene: &mut Scene, frame: Frame, grid: Grid) {
    let Some(ghost) = frame.ghost() else { return };
    for (index, &part) in ghost.parts.iter().enumerate() {
        let (radius, opacity) =
            if index == 0 { (0.44, 0.55) } else { (0.3, 0.34 - 0.01 * index as f32) };
        let ink = palette::TEXT.faded(opacity);
        scene.ring(grid.centre_of(part), grid.cell * radius, grid.cell * 0.06, ink);
    }
    for side in [-0.11, 0.11] {
        let eye = Vec2::pointing(ghost.heading as u8 as f32 / 8.0 + side) * 0.22;
        let centre = grid.centre_of(ghost.parts[0] + eye);
        scene.disc(centre, grid.cell * 0.07, palette::TEXT.faded(0.55));
    }
}

pub fn draw_crash(scene: &mut Scene, frame: Frame, grid: Grid, player: usize) {
    let Some(site) = frame.crash_site(player) else { return };
    // Beyond an open edge or a portal, the head that hit it is not the site's neighbour.
    let head = site - frame.game.snakes()[player].heading.step();
    let marked = match frame.game.board().tile(site) {
        Some(_) => grid.square(site),
        // The border is thinner than a cell: mark its stretch beside the head.
        None => {
            let dir = Vec2::from(site - head);
            let size = Vec2::splat(grid.cell) - vec2(dir.x.abs(), dir.y.abs()) * (grid.cell - 10.0);
            Area::around(grid.centre_of(head) + dir * (grid.cell / 2.0 + 5.0), size)
        }
    };
    scene.fill(marked, 4.0, palette::RED.faded(0.55));
    scene.outline(marked.grown(2.0), 6.0, 2.5, palette::TEXT);
    let pop = 0.5 + 0.5 * ease_out(frame.params.since_tick.as_secs_f32() / 0.15);
    let contact = grid.centre_of(head).lerp(grid.centre_of(site), 0.58);
    scene.add(BANG.at(contact, grid.cell * 0.8 * pop));
}
