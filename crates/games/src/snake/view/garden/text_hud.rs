//! The line of figures above Snake's board in a terminal.

use crate::snake::view::messages::{self, player_name};
use crate::snake::view::{frame::Frame, skins::SKINS};
use coilfire_core::{Game, Point};
use coilfire_locale::t;
use coilfire_scene::{Align, TextScreen, palette};

/// The columns that it needs.
pub fn width(frame: Frame) -> i32 {
    if frame.is_crowded() || !frame.game.layout().name.is_empty() { 76 } else { 60 }
}

pub fn draw(screen: &mut TextScreen, frame: Frame) {
    if frame.is_crowded() { draw_seats(screen, frame) } else { draw_figures(screen, frame) }
}

/// Each of up to four snakes: its pattern, its apples and the rounds that it has won.
fn draw_seats(screen: &mut TextScreen, Frame { game, .. }: Frame) {
    const WIDTH: i32 = 19;
    let (rules, right) = (game.rules(), screen.size().x + 1);
    let lefts = [1, right - WIDTH, 1 + WIDTH, right - 2 * WIDTH];
    for (player, (snake, skin)) in game.snakes().iter().zip(&SKINS).enumerate() {
        let standing = match messages::standing(snake, rules) {
            (won, of @ ..=4) => "★".repeat(won as usize) + &"·".repeat((of - won) as usize),
            (won, _) => format!("★{won}"),
        };
        let tally = if snake.out { t!("snake-out").into() } else { messages::tally(snake, rules) };
        let text = format!("{} {tally} {standing}", player_name(player));
        let ink = if snake.out { palette::MUTED } else { skin.color };
        screen.token(Point::new(lefts[player], 0), skin.body);
        screen.write(Point::new(lefts[player] + 3, 0), Align::Left, &text, ink);
    }
}

fn draw_figures(screen: &mut TextScreen, Frame { game, view, params }: Frame) {
    let (rules, width) = (game.rules(), screen.size().x);
    let duel = game.players() > 1;
    let mut write = |x, align, text: &str, ink| screen.write(Point::new(x, 0), align, text, ink);
    for (player, (snake, skin)) in game.snakes().iter().zip(&SKINS).enumerate() {
        let lives = match snake.lives {
            _ if rules.lives == 1 => String::new(),
            lives @ ..=5 => format!("  {}", "♥".repeat(lives as usize)),
            lives => format!("  ♥{lives}"),
        };
        let name = format!("{} {}", skin.body.text, player_name(player));
        let name = if duel { &name } else { t!("score") };
        let (x, align) = if player == 0 { (1, Align::Left) } else { (width - 2, Align::Right) };
        write(x, align, &format!("{name} {}{lives}", snake.score), skin.color);
    }
    let name = messages::board_name(game, view);
    let title = match (rules.goal_score, params.best) {
        (0, _) if game.layouts.count() > 1 => format!("{}. {name}", game.level()),
        (0, Some(best)) if game.layout().name.is_empty() => t!("menu-best", best),
        (0, _) => name,
        (goal, _) => t!("snake-first-to", goal),
    };
    write(width / 2 - if duel { 0 } else { 2 }, Align::Centre, &title, palette::MUTED);
    if !duel {
        let (caption, progress) = messages::progress(game);
        let figures = t!(
            "snake-speed-label",
            caption,
            progress = progress.replace(' ', ""),
            speed = game.speed()
        );
        write(width - 2, Align::Right, &figures, palette::TEXT);
    }
}
