//! The strip above Snake's board.

use crate::snake::view::messages::{self, player_name};
use crate::snake::view::{frame::Frame, skins::SKINS};
use coilfire_core::Game;
use coilfire_locale::{columns, t, translate};
use coilfire_scene::{Align, Area, Art, Label, Scene, Vec2, palette, vec2};

pub const HEIGHT: f32 = 74.0;

/// More lives than this are shown as a number.
const MAX_HEARTS: u32 = 5;
/// In a crowd, so are more rounds or lives than this.
const MAX_PIPS: u32 = 3;
/// The width of one snake's figures in a crowd.
const COLUMN: f32 = 144.0;

static HEART: Art = Art::new(include_str!("../art/heart.svg"));
static LOST_HEART: Art =
    Art { svg: include_str!("../art/heart.svg"), style: "path{fill:none;stroke:#3c4b66}" };

pub fn draw(scene: &mut Scene, frame: Frame, board: Area) {
    let Frame { game, params, .. } = frame;
    // Above a narrow board the strip is wider than the board.
    let half = board.w.max(680.0) / 2.0;
    let middle = vec2(board.centre().x, board.y - 54.0);
    let (duel, zoom) = (game.players() > 1, params.text_scale());
    // A small caption with a large value under it.
    let figure = |scene: &mut Scene, at, align, caption: &str, color, value: String, size| {
        let caption = Label::new(caption.to_uppercase(), at, 12.0 * zoom, color);
        let value = Label::new(value, at + vec2(0.0, 26.0), size, palette::TEXT);
        scene.add(caption.bold().aligned(align));
        scene.add(value.bold().aligned(align));
    };

    // On a small screen, the columns of three or four snakes take the title's place.
    if !params.small || game.players() <= 2 {
        let (caption, title) = caption_and_title(frame);
        // A long name shrinks to keep clear of the figures beside it.
        let width = if game.players() > 2 { 240.0 } else { 440.0 };
        let size = (width / columns(&title) as f32).min(20.0 * zoom);
        figure(scene, middle, Align::Centre, &caption, palette::MUTED, title, size);
    }
    if frame.is_crowded() {
        return draw_seats(scene, frame, middle, half.max(370.0));
    }

    let sides = [(Align::Left, 1.0), (Align::Right, -1.0)];
    for (player, (snake, (align, inward))) in game.snakes().iter().zip(sides).enumerate() {
        let caption = match params.best {
            _ if duel => seat_caption(frame, player),
            Some(best) => t!("snake-score-best", best),
            None => t!("score").into(),
        };
        let (at, score) = (middle - vec2(inward * half, 0.0), snake.score.to_string());
        let first_heart = at + vec2(inward * (30.0 + 19.0 * score.len().max(3) as f32), 26.0);
        figure(scene, at, align, &caption, SKINS[player].color, score, (24.0 * zoom).max(28.0));
        draw_lives(scene, first_heart, inward, snake.lives, game.rules().lives);
    }
    if !duel {
        let (caption, progress) = messages::progress(game);
        let figures =
            [(t!("snake-speed"), game.speed().to_string(), 0.0), (caption, progress, 84.0 * zoom)];
        for (caption, value, inset) in figures {
            let at = vec2(middle.x + half - inset, middle.y);
            figure(scene, at, Align::Right, caption, palette::MUTED, value, 20.0 * zoom);
        }
    }
}

fn caption_and_title(Frame { game, view, params }: Frame) -> (String, String) {
    let (name, levels) = (messages::board_name(game, view), game.layouts.count());
    let round = || t!("snake-round", title = translate(view.mode.title), round = view.round);
    match (game.rules().goal_score, params.best) {
        _ if game.rules().rounds_to_win > 0 => (t!("snake-round-label", round = view.round), name),
        (0, _) if levels == 1 => (t!("snake-snake").into(), name),
        (0, _) => (t!("snake-level-of", level = game.level(), levels), name),
        (goal, _) if game.players() == 1 => (t!("snake-first-to", goal), name),
        (goal, Some(best)) => (t!("snake-first-to-best", goal, best), round()),
        (goal, None) => (t!("snake-first-to", goal), round()),
    }
}

fn seat_caption(frame: Frame, player: usize) -> String {
    let keys = frame.params.key_names.get(player).map(|keys| format!(" · {keys}"));
    format!("{}{}", player_name(player), keys.unwrap_or_default())
}

/// A column for each of up to four snakes: its pattern, its apples and the rounds that it has won.
fn draw_seats(scene: &mut Scene, frame: Frame, middle: Vec2, half: f32) {
    let zoom = frame.params.text_scale().min(half / (2.0 * COLUMN));
    let width = COLUMN * zoom;
    let (rules, snakes) = (frame.game.rules(), frame.game.snakes());
    // Each stands on the side where its snake starts.
    let lefts = [-half, half - width + 20.0 * zoom, width - half, half - 2.0 * width + 20.0 * zoom];
    for (player, (snake, skin)) in snakes.iter().zip(&SKINS).enumerate() {
        let (at, opacity) = (middle + vec2(lefts[player], 0.0), if snake.out { 0.4 } else { 1.0 });
        let caption = seat_caption(frame, player).to_uppercase();
        // Long names of keys or of people shrink to keep to their column.
        let size = (180.0 / columns(&caption) as f32).min(12.0);
        scene.add(Label::new(caption, at, size * zoom, skin.color.faded(opacity)).bold());
        let along = |x: f32| at + vec2(x * zoom, 26.0);
        scene.add(skin.segment.at(along(10.0), 22.0 * zoom).faded(opacity));
        let (tally, ink) = (messages::tally(snake, rules), palette::TEXT.faded(opacity));
        scene.add(Label::new(tally, along(27.0), 19.0 * zoom, ink).bold());
        let (won, of) = messages::standing(snake, rules);
        if of > MAX_PIPS {
            let standing = format!("{won}/{of}");
            scene.add(Label::new(standing, along(82.0), 15.0 * zoom, palette::GOLD).bold());
            continue;
        }
        for pip in 0..of {
            let centre = along(84.0 + 15.0 * pip as f32);
            if pip < won {
                scene.disc(centre, 6.0 * zoom, palette::GOLD);
            } else {
                scene.ring(centre, 6.0 * zoom, 2.0, palette::EDGE);
            }
        }
    }
}

fn draw_lives(scene: &mut Scene, first: Vec2, inward: f32, left: u32, total: u32) {
    let place = |index: u32| first + vec2(inward * 25.0 * index as f32, 0.0);
    if total > MAX_HEARTS {
        scene.add(HEART.at(first, 22.0));
        scene.add(Label::new(left.to_string(), place(1), 16.0, palette::TEXT).bold().centred());
    } else if total > 1 {
        for life in 0..total {
            scene.add(if life < left { &HEART } else { &LOST_HEART }.at(place(life), 22.0));
        }
    }
}
