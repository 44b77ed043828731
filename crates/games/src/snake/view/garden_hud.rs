//! The strip above Snake's board.

use super::{SnakeView, words::PLAYER_NAMES};
use coilfire_core::Game;
use coilfire_scene::{Align, Area, Art, Color, Label, Moment, Scene, Vec2, palette, vec2};

pub const HEIGHT: f32 = 74.0;
pub const PLAYER_COLORS: [Color; 2] = [palette::GREEN, palette::BLUE];

/// More lives than this are shown as a number.
const MOST_HEARTS: u32 = 5;

static HEART: Art = Art::new(include_str!("art/heart.svg"));
static LOST_HEART: Art =
    Art { svg: include_str!("art/heart.svg"), style: "path{fill:none;stroke:#3c4b66}" };

pub fn draw(scene: &mut Scene, view: &SnakeView, moment: &Moment, board: Area) {
    // Above a narrow board the strip is wider than the board.
    let half = board.w.max(680.0) / 2.0;
    let (middle, y) = (board.centre().x, board.y - 54.0);
    let (round, rules) = (view.round(), view.game.rules());
    let duel = view.game.players() > 1;

    let title = match duel {
        true => format!("{} · round {}", view.mode.title, view.rounds),
        false => view.mode.title.into(),
    };
    let caption = match (rules.goal_score, moment.best) {
        (0, _) => "SNAKE".into(),
        (goal, Some(best)) if duel => format!("FIRST TO {goal} · BEST {best}"),
        (goal, _) => format!("FIRST TO {goal}"),
    };
    figure(scene, vec2(middle, y), Align::Centre, (caption, palette::MUTED), (title, 20.0));

    let sides = [(Align::Left, 1.0), (Align::Right, -1.0)];
    for (player, (snake, (align, inward))) in round.snakes.iter().zip(sides).enumerate() {
        let caption = match moment.key_names.get(player).filter(|_| duel) {
            Some(keys) => format!("{} · {keys}", PLAYER_NAMES[player]).to_uppercase(),
            None if duel => PLAYER_NAMES[player].to_uppercase(),
            None => moment.best.map_or("SCORE".into(), |best| format!("SCORE · BEST {best}")),
        };
        let (at, score) = (vec2(middle - inward * half, y), snake.score.to_string());
        let first_heart = at + vec2(inward * (30.0 + 19.0 * score.len().max(3) as f32), 26.0);
        figure(scene, at, align, (caption, PLAYER_COLORS[player]), (score, 28.0));
        draw_lives(scene, first_heart, inward, snake.lives, rules.lives);
    }
    if !duel {
        let length = format!("{} / {}", round.snakes[0].length(), round.max_length);
        let figures = [("SPEED", round.speed.to_string(), 0.0), ("LENGTH", length, 84.0)];
        for (caption, value, inset) in figures {
            let at = vec2(middle + half - inset, y);
            figure(scene, at, Align::Right, (caption.into(), palette::MUTED), (value, 20.0));
        }
    }
}

/// A small caption with a large value under it.
fn figure(
    scene: &mut Scene,
    at: Vec2,
    align: Align,
    caption: (String, Color),
    value: (String, f32),
) {
    scene.add(Label::new(caption.0, at, 12.0, caption.1).bold().aligned(align));
    scene.add(
        Label::new(value.0, at + vec2(0.0, 26.0), value.1, palette::TEXT).bold().aligned(align),
    );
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
