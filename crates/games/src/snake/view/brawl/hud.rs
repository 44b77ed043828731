//! Above a brawl: the round, the goal, the walls' clock, and each snake's points.

use super::messages;
use crate::snake::view::{frame::Frame, messages::player_name, skins::brawl_skin};
use coilfire_core::Game;
use coilfire_locale::columns;
use coilfire_scene::{Align, Area, Label, Scene, palette, vec2};

const GAP: f32 = 6.0;

pub fn height(frame: Frame) -> f32 {
    if frame.params.small { 100.0 } else { 88.0 }
}

pub fn draw(scene: &mut Scene, frame: Frame, board: Area) {
    let (game, zoom) = (frame.game, frame.params.text_scale());
    let width = board.w.max(700.0).min(scene.size.x);
    let (left, top) = (board.centre().x - width / 2.0, board.y - height(frame));
    let line = |text, x, color| Label::new(text, vec2(x, top + 17.0), 14.0 * zoom, color).bold();
    scene.add(line(messages::progress(game, frame.brawl()), left, palette::MUTED));
    let color = if frame.warning().is_some() { palette::RED } else { palette::MUTED };
    scene
        .add(line(messages::walls(game, frame.brawl()), left + width, color).aligned(Align::Right));

    let count = game.players() as f32;
    let size = vec2(((width + GAP) / count - GAP).min(190.0), height(frame) - 44.0);
    let first = left + (width - (size.x + GAP) * count + GAP) / 2.0;
    for player in 0..game.players() {
        let x = first + (size.x + GAP) * player as f32;
        draw_seat(scene, frame, player, Area::new(x, top + 32.0, size.x, size.y));
    }
}

/// A card with the snake's pattern, its name, its points, and a bar toward the goal.
fn draw_seat(scene: &mut Scene, frame: Frame, player: usize, card: Area) {
    let (snake, skin) = (&frame.game.snakes()[player], brawl_skin(player));
    let (opacity, zoom) = (if snake.out { 0.4 } else { 1.0 }, card.h / 44.0);
    scene.fill(card, 8.0, palette::PANEL);
    if frame.params.own_seats.contains(&player) {
        scene.outline(card, 8.0, 2.0, palette::TEXT);
    }
    let (name, holder) = (player_name(player), frame.params.key_names.get(player));
    let caption = match holder {
        Some(holder) if card.w > 150.0 => format!("{name} · {holder}"),
        Some(holder) => holder.clone(),
        None => name.into(),
    };
    let size = (1.35 * (card.w - 12.0) / columns(&caption) as f32).min(11.0 * zoom);
    let at = |x: f32, y: f32| card.corner() + vec2(x, y) * zoom;
    scene.add(
        Label::new(caption.to_uppercase(), at(7.0, 10.0), size, skin.color.faded(opacity)).bold(),
    );
    scene.add(skin.segment.at(at(15.0, 27.0), 18.0 * zoom).faded(opacity));
    let ink = palette::TEXT.faded(opacity);
    scene.add(Label::new(snake.score.to_string(), at(29.0, 27.0), 19.0 * zoom, ink).bold());
    let share = (snake.score as f32 / frame.game.rules().goal_score as f32).min(1.0);
    let track = Area::new(card.x + 7.0, card.bottom() - 6.0, card.w - 14.0, 2.5);
    scene.fill(track, 1.0, palette::RAISED);
    scene.fill(Area { w: track.w * share, ..track }, 1.0, skin.color);
}
