//! Things differ by more than their colour.

use crate::driver::Buffer;
use coilfire_media::Renderer;
use coilfire_scene::{Area, Color, Scene, Vec2};

const SIDE: u32 = 96;

/// Which pixels of an item's icon differ from the ground that it stands on.
fn silhouette(game: &str, item: &str) -> Vec<bool> {
    let items = coilfire_games::find(game).unwrap().presentation.items;
    let size = Vec2::splat(SIDE as f32);
    let mut scene = Scene::new(size, Color::hex(0x010203));
    (items.iter().find(|button| button.name == item).unwrap().icon)(&mut scene, Area::of(size));
    let (mut renderer, mut buffer) = (Renderer::default(), Buffer::new((SIDE, SIDE)));
    renderer.prepare(&scene, SIDE, SIDE);
    renderer.draw(&mut buffer.canvas(0));

    // In each row, the item is what lies between the ground at the left and at the right.
    let mut inside = Vec::new();
    for row in buffer.pixels.chunks(SIDE as usize) {
        let is_item = |pixel: &u32| *pixel != row[0] && *pixel != row[SIDE as usize / 16];
        let span = row.iter().position(is_item).zip(row.iter().rposition(is_item));
        inside.extend(
            (0..row.len()).map(|x| span.is_some_and(|(from, to)| (from..=to).contains(&x))),
        );
    }
    inside
}

#[test]
fn food_and_poison_differ_in_shape() {
    for (game, food, poison) in
        [("snake", "Apple", "Toadstool"), ("sprint", "Fruit", "Black fruit")]
    {
        let (food, poison) = (silhouette(game, food), silhouette(game, poison));
        assert!(food.contains(&true) && poison.contains(&true));
        let count = |counts: fn(bool, bool) -> bool| {
            food.iter().zip(&poison).filter(|&(&a, &b)| counts(a, b)).count()
        };
        let (either, only_one) = (count(|a, b| a || b), count(|a, b| a != b));
        assert!(only_one * 5 > either, "{game}: only {only_one} of {either} pixels differ");
    }
}
