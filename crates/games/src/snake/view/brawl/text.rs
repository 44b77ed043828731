//! A brawl in a terminal.

use super::{FLOOR, items, messages};
use crate::snake::view::{
    frame::Frame,
    garden::{
        canvas::{Canvas, at},
        text::CRASH,
    },
    messages::player_name,
    skins::{SKINS, brawl_skin},
};
use crate::snake::{FoodKind, Tile};
use coilfire_core::{Game, Rect};
use coilfire_locale::{centred, columns, cut, padded, t};
use coilfire_scene::{Align, Color, TextRoom, TextScreen, Token, palette};

const HUD_WIDTH: i32 = 76;

pub fn screen(frame: Frame, room: TextRoom) -> TextScreen {
    let (game, brawl, cells) = (frame.game, frame.brawl(), frame.board_size());
    let mut canvas = Canvas::new(cells, room, 1, HUD_WIDTH);
    let area = canvas.area_of(Rect::new(0, 0, cells.x, cells.y));
    canvas.screen.dots(area.grown(if room.unicode { 1 } else { 2 }), items::WALL_TOKEN.ink);
    canvas.screen.dots(area, FLOOR);
    for cell in game.board().cells_of(Tile::Wall) {
        canvas.token(cell, items::WALL_TOKEN);
    }
    if let Some((next, _)) = frame.warning() {
        for cell in brawl.open.points().filter(|&cell| !next.contains(cell)) {
            canvas.token(cell, items::WARNING_TOKEN);
        }
    }
    for food in &brawl.food {
        let (token, middle) = (items::token(food.kind), canvas.square(food.at).centre());
        if food.kind == FoodKind::Apple {
            canvas.piece(food.at, token, &[at(2, 0), at(3, 0)]);
        } else {
            canvas.screen.token(at(middle.x - 1, middle.y / 2), token);
        }
    }
    for (player, snake) in frame.opaque_snakes() {
        let skin = brawl_skin(player);
        canvas.snake(snake, skin, frame.facing(player));
        if brawl.powers[player].phase > 0 {
            for &cell in snake.body.iter().skip(1) {
                canvas.token(cell, Token::new(skin.body.text, skin.color, FLOOR));
            }
        }
        if frame.params.own_seats.contains(&player) {
            let text = ["▲▲", "►►", "▼▼", "◄◄"][frame.facing(player) as usize / 2];
            canvas.token(snake.head(), items::own_head(text));
        }
        if let Some(tag) = frame.tag(player) {
            let middle = canvas.square(snake.head() - snake.heading.step() * 3).centre();
            let start = at(middle.x - 3, middle.y / 2);
            canvas.screen.print(start, &centred(cut(&tag, 6), 6), palette::NIGHT, Color::WHITE);
        }
    }
    for site in (0..game.players()).filter_map(|player| frame.crash_site(player)) {
        canvas.piece(site, CRASH, &[at(1, 1), at(2, 2), at(1, 2), at(2, 1)]);
    }
    draw_hud(&mut canvas.screen, frame);
    canvas.screen
}

/// The points have the first row, and the round and the clock stand in the fence.
fn draw_hud(screen: &mut TextScreen, frame: Frame) {
    let (game, width) = (frame.game, screen.size().x);
    let column = (width / game.players() as i32).min(19);
    let first = (width - column * game.players() as i32) / 2;
    for (player, (snake, skin)) in game.snakes().iter().zip(&SKINS).enumerate() {
        let (name, score) = (player_name(player), snake.score);
        let text = match (frame.params.own_seats == [player], snake.out) {
            (true, _) => t!("snake-you-label", score),
            _ if column >= 14 => format!("{name} {score}"),
            (_, true) => format!("{score} x"),
            _ => score.to_string(),
        };
        let (x, ink) =
            (first + column * player as i32, if snake.out { palette::MUTED } else { skin.color });
        screen.token(at(x, 0), skin.body);
        screen.write(at(x + 3, 0), Align::Left, &text, ink);
    }
    let (round, walls) =
        (messages::progress(game, frame.brawl()), messages::walls(game, frame.brawl()));
    let text = format!(" {round} · {} ", padded(&walls, 11));
    let ink = if frame.warning().is_some() { palette::RED } else { palette::MUTED };
    screen.print(at((width - columns(&text) as i32) / 2, 1), &text, ink, palette::NIGHT);
}
