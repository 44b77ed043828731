use crate::{Shown, scene, scene_at, setup, show, sprites, step};
use coilfire_core::{Direction, Flow, Input, Point};
use coilfire_games::snake::SnakeGame;
use coilfire_scene::{Cell, Color, FrameParams, PredictedView, Scene, Shape, vec2};
use std::time::Duration;

fn state(view: &Shown) -> &SnakeGame {
    view.game().downcast_ref().unwrap()
}

fn rows(scene: &Scene) -> Vec<Vec<Cell>> {
    let screen = scene.shapes.iter().find_map(|shape| match shape {
        Shape::TextMode(_, screen) => Some(screen),
        _ => None,
    });
    screen.expect("Sprint is a text screen").rows().map(<[Cell]>::to_vec).collect()
}

/// What shows on a cell of Sprint's board, which lies under two lines of text and the border.
fn cell(scene: &Scene, at: Point) -> Cell {
    rows(scene)[(at.y + 3) as usize][(at.x + 1) as usize]
}

#[test]
fn the_grid_can_be_shown_and_hidden() {
    let view = show(&setup("snake", "classic"));
    let [hidden, shown] = [vec![], vec!["grid"]].map(|options| {
        view.board().scene(&FrameParams { options, ..FrameParams::default() }, vec2(800.0, 600.0))
    });
    assert!(shown.shapes.len() > hidden.shapes.len());
}

#[test]
fn a_head_turns_as_soon_as_its_key_is_pressed() {
    let view = show(&setup("snake", "classic"));
    let [straight, turning] = [None, Some(Direction::Up)].map(|intent| {
        let params = FrameParams { intents: vec![intent], ..FrameParams::default() };
        let scene = view.board().scene(&params, vec2(800.0, 600.0));
        sprites(&scene).iter().map(|sprite| sprite.turns).collect::<Vec<_>>()
    });
    assert_ne!(straight, turning);
}

#[test]
fn no_link_sticks_out_of_a_snake_that_glides_after_a_correction() {
    let Shown { game: start, view } = show(&setup("snake", "classic"));
    let mut view = PredictedView::new(view, &*start);
    for heading in [None, Some(Direction::Up)] {
        let mut next = start.snapshot();
        next.tick(&[Input::toward(heading)]);
        view.predict(&*start, &*next, &*start, start.tick_length() * 9 / 10);
    }
    let params = FrameParams { since_tick: view.since_tick, ..FrameParams::default() };
    let scene = view.board().scene(&params, vec2(800.0, 600.0));
    let link = |shape: &Shape| match shape {
        Shape::Box { area, color, .. } if *color == Color::hex(0x26824a) => Some(*area),
        _ => None,
    };
    let links: Vec<_> = scene.shapes.iter().filter_map(link).collect();
    assert_eq!(links.len(), 2);
    // The snake is still drawn where it was, in a row.
    assert!((links[0].centre().y - links[1].centre().y).abs() < 0.01, "{links:?}");
    assert!(links.iter().all(|link| link.w >= link.h), "{links:?}");
}

#[test]
fn sprint_is_a_screen_of_80_by_25_characters() {
    let rows = rows(&scene(&show(&setup("sprint", "classic"))));
    assert_eq!((rows[0].len(), rows.len()), (80, 25));
}

#[test]
fn head_body_fruit_poison_and_floor_are_all_different_characters() {
    for seed in 0..10 {
        let view = show(&setup("sprint", "classic").with_seed(seed));
        let (game, scene) = (state(&view), scene(&view));
        let snake = &game.snakes()[0];
        let cells = [snake.head(), snake.tail(), game.apple().unwrap(), game.poison().unwrap()];
        let mut glyphs: Vec<_> = cells.iter().map(|&at| cell(&scene, at).glyph).collect();
        glyphs.push(' ');
        glyphs.sort_unstable();
        glyphs.dedup();
        assert_eq!(glyphs.len(), 5, "{glyphs:?}");
    }
}

#[test]
fn the_dangerous_fruit_is_black_always_visible_and_blinks_at_most_three_times_a_second() {
    let view = show(&setup("sprint", "classic"));
    let poison = state(&view).poison().unwrap();
    let at = |ms| cell(&scene_at(&view, Duration::from_millis(ms)), poison);
    let mut phases: Vec<_> = (0..2000).step_by(20).map(at).collect();
    phases.dedup();
    assert!((3..=12).contains(&phases.len()), "{phases:?}");
    for phase in phases {
        assert!(phase.glyph != ' ' && phase.ink == Color::BLACK && phase.paper != phase.ink);
    }
}

#[test]
fn the_top_shows_score_and_level_then_size_and_timer_then_total_and_remaining_lives() {
    let mut view = show(&setup("sprint", "classic"));
    while view.tick(&[Input::toward(Direction::Down)]) == Flow::Continue {
        assert!(view.game().ticks() < 30);
    }
    view.start_round();
    let rows = rows(&scene(&view));
    let thirds = [
        (0..24, ["SCORE", "0", "LEVEL", "1"]),
        (24..56, ["SIZE", "20", "TIME", "4:00"]),
        (56..80, ["TOTAL", "3", "LIVES", "2"]),
    ];
    for (columns, words) in thirds {
        let cells = rows[..2].iter().flat_map(|row| &row[columns.clone()]);
        let text = cells.map(|cell| cell.glyph).collect::<String>().to_uppercase();
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn after_a_crash_the_board_shows_as_it_was_with_the_cell_that_was_hit() {
    let mut view = show(&setup("sprint", "classic"));
    let down = [Input::toward(Direction::Down)];
    (0..2).for_each(|_| drop(step(&mut view, &down)));
    let (head, before) = (state(&view).snakes()[0].head(), scene(&view));
    assert_eq!(view.tick(&down), Flow::RoundOver);
    let (site, crashed) = (head + Point::new(0, 1), scene(&view));
    assert_eq!(cell(&crashed, head).glyph, cell(&before, head).glyph);
    assert_ne!(cell(&crashed, site).glyph, cell(&before, site).glyph);
    view.start_round();
    assert_eq!(cell(&scene(&view), site), cell(&before, site));
}
