//! The strip above Snake's board.

use super::{
    SnakeView,
    skins::SKINS,
    words::{self, PLAYER_NAMES},
};
use coilfire_core::Game;
use coilfire_scene::{Align, Area, Art, Color, Label, Moment, Scene, Vec2, palette, vec2};

pub const HEIGHT: f32 = 74.0;

/// More lives than this are shown as a number.
const MOST_HEARTS: u32 = 5;
/// In a crowd, so are more rounds or lives than this.
const MOST_PIPS: u32 = 3;
/// The width of one snake's figures in a crowd.
const COLUMN: f32 = 144.0;

static HEART: Art = Art::new(include_str!("art/heart.svg"));
static LOST_HEART: Art =
    Art { svg: include_str!("art/heart.svg"), style: "path{fill:none;stroke:#3c4b66}" };

pub fn draw(scene: &mut Scene, view: &SnakeView, moment: &Moment, board: Area) {
    // Above a narrow board the strip is wider than the board.
    let half = board.w.max(680.0) / 2.0;
    let (middle, y) = (board.centre().x, board.y - 54.0);
    let (round, rules) = (view.round(), view.rules());
    let duel = view.game.players() > 1;

    let (caption, title) = match (rules.goal_score, moment.best) {
        _ if rules.rounds_to_win > 0 => (format!("ROUND {}", view.rounds), words::board_name(view)),
        (0, _) => (words::caption(view).to_uppercase(), words::board_name(view)),
        (goal, Some(best)) if duel => (format!("FIRST TO {goal} · BEST {best}"), round_title(view)),
        (goal, _) => (format!("FIRST TO {goal}"), round_title(view)),
    };
    let (crowded, zoom) = (view.is_crowded(), moment.lettering());
    // A small caption with a large value under it.
    let figure = |scene: &mut Scene, at, align, caption: (String, Color), value: (String, f32)| {
        scene.add(Label::new(caption.0, at, 12.0 * zoom, caption.1).bold().aligned(align));
        let value = Label::new(value.0, at + vec2(0.0, 26.0), value.1, palette::TEXT);
        scene.add(value.bold().aligned(align));
    };
    // A long name shrinks to keep clear of the figures beside it.
    let size = (if view.game.players() > 2 { 240.0 } else { 440.0 } / title.chars().count() as f32)
        .min(20.0 * zoom);
    // On a small screen, the columns of three or four snakes take the title's place.
    if !moment.small || view.game.players() <= 2 {
        figure(scene, vec2(middle, y), Align::Centre, (caption, palette::MUTED), (title, size));
    }
    if crowded {
        return draw_seats(scene, view, moment, vec2(middle, y), half.max(370.0));
    }

    let sides = [(Align::Left, 1.0), (Align::Right, -1.0)];
    for (player, (snake, (align, inward))) in round.snakes.iter().zip(sides).enumerate() {
        let caption = match moment.key_names.get(player).filter(|_| duel) {
            Some(keys) => format!("{} · {keys}", PLAYER_NAMES[player]).to_uppercase(),
            None if duel => PLAYER_NAMES[player].to_uppercase(),
            None => moment.best.map_or("SCORE".into(), |best| format!("SCORE · BEST {best}")),
        };
        let (at, score) = (vec2(middle - inward * half, y), snake.score.to_string());
        let first_heart = at + vec2(inward * (30.0 + 19.0 * score.len().max(3) as f32), 26.0);
        figure(
            scene,
            at,
            align,
            (caption, SKINS[player].color),
            (score, 28.0_f32.max(24.0 * zoom)),
        );
        draw_lives(scene, first_heart, inward, snake.lives, rules.lives);
    }
    if !duel {
        let (caption, progress) = words::progress(view);
        let figures = [("SPEED", round.speed.to_string(), 0.0), (caption, progress, 84.0 * zoom)];
        for (caption, value, inset) in figures {
            let at = vec2(middle + half - inset, y);
            figure(
                scene,
                at,
                Align::Right,
                (caption.to_uppercase(), palette::MUTED),
                (value, 20.0 * zoom),
            );
        }
    }
}

fn round_title(view: &SnakeView) -> String {
    match view.game.players() {
        1 => words::board_name(view),
        _ => format!("{} · round {}", view.mode.title, view.rounds),
    }
}

/// A column for each of up to four snakes: its pattern, its apples and the rounds that it has won.
fn draw_seats(scene: &mut Scene, view: &SnakeView, moment: &Moment, middle: Vec2, half: f32) {
    let zoom = moment.lettering().min(half / (2.0 * COLUMN));
    let width = COLUMN * zoom;
    let (rules, snakes) = (view.rules(), &view.round().snakes);
    // Each stands on the side where its snake starts.
    let lefts = [-half, half - width + 20.0 * zoom, width - half, half - 2.0 * width + 20.0 * zoom];
    for (player, (snake, skin)) in snakes.iter().zip(&SKINS).enumerate() {
        let (at, opacity) = (middle + vec2(lefts[player], 0.0), if snake.out { 0.4 } else { 1.0 });
        let keys = moment.key_names.get(player).map_or(String::new(), |keys| format!(" · {keys}"));
        let caption = format!("{}{keys}", PLAYER_NAMES[player]).to_uppercase();
        scene.add(Label::new(caption, at, 12.0 * zoom, skin.color.faded(opacity)).bold());
        let along = |x: f32| at + vec2(x * zoom, 26.0);
        scene.add(skin.segment.at(along(10.0), 22.0 * zoom).faded(opacity));
        let (tally, ink) = (words::tally(snake, rules), palette::TEXT.faded(opacity));
        scene.add(Label::new(tally, along(27.0), 19.0 * zoom, ink).bold());
        let (won, of) = words::standing(snake, rules);
        if of > MOST_PIPS {
            scene.add(
                Label::new(format!("{won}/{of}"), along(82.0), 15.0 * zoom, palette::GOLD).bold(),
            );
            continue;
        }
        for pip in 0..of {
            let centre = along(84.0 + 15.0 * pip as f32);
            match pip < won {
                true => scene.disc(centre, 6.0 * zoom, palette::GOLD),
                false => scene.ring(centre, 6.0 * zoom, 2.0, palette::EDGE),
            }
        }
    }
}

fn draw_lives(scene: &mut Scene, first: Vec2, inward: f32, left: u32, total: u32) {
    let place = |index: u32| first + vec2(inward * 25.0 * index as f32, 0.0);
    if total > MOST_HEARTS {
        scene.add(HEART.at(first, 22.0));
        scene.add(Label::new(left.to_string(), place(1), 16.0, palette::TEXT).bold().centred());
    } else if total > 1 {
        for life in 0..total {
            scene.add(if life < left { &HEART } else { &LOST_HEART }.at(place(life), 22.0));
        }
    }
}
