//! The line of figures above Snake's board in a terminal.

use super::{
    SnakeView,
    skins::SKINS,
    words::{self, PLAYER_NAMES},
};
use coilfire_core::{Game, Point};
use coilfire_scene::{Align, Moment, TextScreen, palette};

/// The columns that it needs.
pub fn width(view: &SnakeView) -> i32 {
    if view.is_crowded() || !view.layout().name.is_empty() { 76 } else { 60 }
}

pub fn draw(screen: &mut TextScreen, view: &SnakeView, moment: &Moment) {
    if view.is_crowded() { draw_seats(screen, view) } else { draw_figures(screen, view, moment) }
}

/// Each of up to four snakes: its pattern, its apples and the rounds that it has won.
fn draw_seats(screen: &mut TextScreen, view: &SnakeView) {
    const WIDTH: i32 = 19;
    let (rules, right) = (view.rules(), screen.size().x + 1);
    let lefts = [1, right - WIDTH, 1 + WIDTH, right - 2 * WIDTH];
    for (player, (snake, skin)) in view.round().snakes.iter().zip(&SKINS).enumerate() {
        let standing = match words::standing(snake, rules) {
            (won, of @ ..=4) => "★".repeat(won as usize) + &"·".repeat((of - won) as usize),
            (won, _) => format!("★{won}"),
        };
        let tally = if snake.out { "out".into() } else { words::tally(snake, rules) };
        let text = format!("{} {tally} {standing}", PLAYER_NAMES[player]);
        let ink = if snake.out { palette::MUTED } else { skin.color };
        screen.token(Point::new(lefts[player], 0), skin.body);
        screen.write(Point::new(lefts[player] + 3, 0), Align::Left, &text, ink);
    }
}

fn draw_figures(screen: &mut TextScreen, view: &SnakeView, moment: &Moment) {
    let (round, rules, width) = (view.round(), view.rules(), screen.size().x);
    let duel = view.game.players() > 1;
    for (player, snake) in round.snakes.iter().enumerate() {
        let lives = match snake.lives {
            _ if rules.lives == 1 => String::new(),
            lives @ ..=5 => format!("  {}", "♥".repeat(lives as usize)),
            lives => format!("  ♥{lives}"),
        };
        let name = if duel {
            format!("{} {}", SKINS[player].body.text, PLAYER_NAMES[player])
        } else {
            "Score".into()
        };
        let (x, align) = if player == 0 { (1, Align::Left) } else { (width - 2, Align::Right) };
        screen.write(
            Point::new(x, 0),
            align,
            &format!("{name} {}{lives}", snake.score),
            SKINS[player].color,
        );
    }
    let title = match (rules.goal_score, moment.best) {
        (0, _) if view.game.levels.len() > 1 => {
            format!("{}. {}", round.level, words::board_name(view))
        }
        (0, _) if !view.layout().name.is_empty() => words::board_name(view),
        (0, Some(best)) => format!("Best {best}"),
        (0, None) => words::board_name(view),
        (goal, _) => format!("First to {goal}"),
    };
    screen.write(
        Point::new(width / 2 - 2 * i32::from(!duel), 0),
        Align::Centre,
        &title,
        palette::MUTED,
    );
    if !duel {
        let (caption, progress) = words::progress(view);
        let figures = format!("{caption} {}  Speed {}", progress.replace(' ', ""), round.speed);
        screen.write(Point::new(width - 2, 0), Align::Right, &figures, palette::TEXT);
    }
}
