//! The classic field's walls and trees.

use crate::tanks::{
    Wall,
    view::{
        art::{self, BRICKS, MORTAR},
        frame::Frame,
        styles::CAMEL,
        text::TextField,
    },
};
use coilfire_core::{Point, Rect};
use coilfire_scene::{Align, Area, Color, Scene, Vec2, vec2};

const TREE_SIDE: f32 = 96.0;
const LEAVES: Color = Color::hex(0x2f8f4e);

pub fn draw_walls(scene: &mut Scene, walls: &[Wall]) {
    for wall in walls {
        scene.fill(Area::from(wall.area).moved(vec2(3.0, 5.0)), 3.0, Color::BLACK.faded(0.3));
    }
    walls.iter().for_each(|wall| draw_wall(scene, wall.area.into()));
}

fn draw_wall(scene: &mut Scene, wall: Area) {
    scene.fill(wall, 2.0, MORTAR);
    // Huge walls get larger bricks, and not thousands more.
    let height = (wall.w * wall.h / 150.0).sqrt().max(10.0);
    let rows = (wall.h / height).round().max(1.0);
    let size = vec2(height * 2.0, wall.h / rows);
    for row in 0..rows as usize {
        let y = wall.y + size.y * row as f32;
        let first = wall.x - size.x / 2.0 * (row % 2) as f32;
        for column in 0..((wall.right() - first) / size.x).ceil() as usize {
            let x = first + size.x * column as f32;
            let (left, right) = (x.max(wall.x), (x + size.x).min(wall.right()));
            let brick = Area::new(left, y, right - left, size.y).grown(-0.8);
            scene.fill(brick, 0.0, BRICKS[(row * 5 + column * column) % BRICKS.len()]);
            scene.fill(Area { h: 1.5, ..brick }, 0.0, Color::hex(0xd9805c));
        }
    }
}

/// The trees' centres: upper right and bottom left.
fn trees(field: Vec2) -> [Vec2; 2] {
    [vec2(field.x - 56.0, 56.0), vec2(56.0, field.y - 56.0)]
}

pub fn draw_trees(scene: &mut Scene, players: &[Vec2]) {
    for centre in trees(scene.size) {
        // The crown thins out over the player, who must never be lost from sight.
        let nearest = players.iter().map(|&at| (at - centre).length()).fold(f32::MAX, f32::min);
        let opacity = (nearest / TREE_SIDE + 0.25).clamp(0.6, 1.0);
        let tree = art::TREE.at(centre, TREE_SIDE);
        scene.add(tree.shadow(7.0));
        scene.add(tree.faded(opacity));
    }
}

/// The trees, the walls and the camel in a terminal.
pub fn draw_text(field: &mut TextField, frame: &Frame) {
    for tree in trees(Point::new(frame.rules.width, frame.rules.height).into()) {
        if field.room.rich {
            field.screen.disc(field.square(tree, TREE_SIDE * 0.85), Color::hex(0x1f6b3a));
            field.screen.disc(field.square(tree - Vec2::splat(8.0), TREE_SIDE * 0.45), LEAVES);
        } else {
            // A solid block would look like something that stops a tank.
            for (y, row) in (-1..).zip(["♣♣♣", "♣♣♣♣♣", "♣♣♣"]) {
                field.screen.write(field.cell(tree) + Point::new(0, y), Align::Centre, row, LEAVES);
            }
        }
    }
    for wall in frame.game.walls() {
        let Rect { x, y, w, h } = wall.area;
        let [left, top, right, bottom] =
            [x, y, x + w, y + h].map(|edge| (edge as f32 * field.scale).round() as i32);
        for dot in Rect::new(left, top, (right - left).max(1), (bottom - top).max(1)).points() {
            let brick = (dot.x + dot.y % 2 * 2) / 3 + dot.y;
            field.screen.dot(dot, BRICKS[brick as usize % BRICKS.len()]);
        }
    }
    let camel = &frame.round.camel;
    let text = if camel.faces_left { "9m" } else { CAMEL.text };
    field.screen.write(field.cell(camel.at) - Point::new(1, 0), Align::Left, text, CAMEL.ink);
}
