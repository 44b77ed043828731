//! A brawl's snake in pixels, with its powers and what points it out.

use crate::snake::view::{
    frame::Frame,
    garden::{
        grid::Grid,
        snake::{BANG, LINK_THICKNESS, links_between},
    },
    skins::brawl_skin,
};
use coilfire_locale::columns;
use coilfire_scene::{Area, Label, Scene, Shape, Sprite, Vec2, palette, vec2};

/// A phase's last ticks, through which its snake grows solid again.
const PHASE_ENDING: u32 = 8;

/// The middle of each segment, head first.
fn centres(frame: Frame, grid: Grid, player: usize) -> impl Iterator<Item = Vec2> {
    let state = &frame.view.snakes[player];
    let places = state.places(&frame.game.snakes()[player], frame.params.interpolation(frame.game));
    (0..).zip(places).map(move |(n, at)| grid.centre_of(at + state.drift.offset(n, frame.now())))
}

pub fn draw(scene: &mut Scene, frame: Frame, grid: Grid, player: usize) {
    let (snake, skin) = (&frame.game.snakes()[player], brawl_skin(player));
    let powers = frame.brawl().powers[player];
    let solidity = match powers.phase {
        0 => 1.0,
        1..=PHASE_ENDING => 0.75,
        _ => 0.45,
    };
    let opacity = frame.opacity(player) * solidity;
    if opacity == 0.0 {
        return;
    }
    let last = snake.body.len() - 1;
    let head = if snake.out { &skin.dazed_head } else { &skin.head };
    let sprite = |(index, at): (usize, Vec2)| match index {
        0 => head.at(at, grid.cell * 1.25).turned(frame.facing(player) as u8 as f32 / 8.0),
        _ => skin.segment.at(at, grid.cell * (0.7 + 0.1 * (last - index) as f32).min(1.0)),
    };
    let sprites: Vec<Sprite> = centres(frame, grid, player).enumerate().map(sprite).collect();
    if powers.moved > 1 && !snake.out {
        for (index, sprite) in sprites.iter().take(6).enumerate() {
            let glow = skin.head_color.faded(0.3 - 0.045 * index as f32);
            scene.disc(sprite.centre, grid.cell * (0.85 - 0.05 * index as f32), glow);
        }
    }
    if opacity == 1.0 {
        scene.add(sprites[0].shadow(grid.cell * 0.09));
        for link in links_between(&sprites, grid) {
            scene.fill(link.grown(grid.cell * 0.05), grid.cell * LINK_THICKNESS / 2.0, skin.link);
        }
    }
    scene.shapes.extend(sprites.into_iter().rev().map(|it| Shape::from(it.faded(opacity))));
}

/// Over all snakes: a crash, a ring round a person's head, and at first their name.
pub fn draw_marks(scene: &mut Scene, frame: Frame, grid: Grid, player: usize) {
    let (snake, powers) = (&frame.game.snakes()[player], frame.brawl().powers[player]);
    let Some(head) = centres(frame, grid, player).next() else { return };
    if let Some(site) = frame.crash_site(player) {
        scene.add(BANG.at(head.lerp(grid.centre_of(site), 0.6), grid.cell));
    }
    if snake.out {
        return;
    }
    if frame.params.own_seats.contains(&player) {
        scene.ring(head, grid.cell * 0.92, grid.cell * 0.11, palette::TEXT);
    }
    // Dots that go out one by one.
    let rules = &frame.brawl().rules;
    let timers = [
        (powers.phase, rules.phase_ticks, 1.15, palette::TEXT),
        (powers.turbo, rules.turbo_ticks, 1.4, palette::GOLD),
    ];
    for (left, of, radius, color) in timers {
        for dot in 0..(8 * left).div_ceil(of).min(8) {
            let offset = Vec2::pointing(dot as f32 / 8.0) * (grid.cell * radius);
            scene.disc(head + offset, grid.cell * 0.11, color);
        }
    }
    if let Some(tag) = frame.tag(player) {
        let size = 15.0 * frame.params.text_scale();
        let plate = vec2(size * (0.75 * columns(&tag) as f32 + 1.0), size * 1.4);
        // Over its own body, where it hides nothing that the player needs.
        let behind = Vec2::from(snake.heading) * -(grid.cell + plate.x / 2.0);
        scene.fill(Area::around(head + behind, plate), plate.y / 2.0, palette::TEXT);
        scene.add(Label::new(tag, head + behind, size, palette::NIGHT).bold().centred());
    }
}
