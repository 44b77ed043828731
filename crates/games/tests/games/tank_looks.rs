use crate::{Masher, Shown, scene, setup, show, sprites, step};
use coilfire_core::{Direction, Input, Point, Status};
use coilfire_games::tanks::TankWar;
use coilfire_scene::{Area, Label, Scene, Shape, Sprite, Vec2, vec2};

fn state(view: &Shown) -> &TankWar {
    view.game().downcast_ref().unwrap()
}

fn middle(corner: Point) -> Vec2 {
    Vec2::from(corner) + Vec2::splat(20.0)
}

/// A game with no enemy fire, after driving one way.
fn driven(heading: Direction, ticks: u32) -> Shown {
    let mut view = show(&setup("tanks", "classic").with_rule("enemy_fire_odds", 0));
    (0..ticks).for_each(|_| drop(step(&mut view, &[Input::toward(heading)])));
    view
}

fn mashed_until(done: impl Fn(&TankWar) -> bool) -> Shown {
    let (mut view, mut keys) = (show(&setup("tanks", "classic")), Masher::new(1));
    for _ in 0..20_000 {
        if done(state(&view)) {
            return view;
        }
        step(&mut view, &keys.inputs());
    }
    panic!("the game never got there");
}

/// The sprites that use the picture which Help shows for an item, with their places in the order.
fn drawn_as(item: &str, picture: &Scene) -> Vec<(usize, Sprite)> {
    let items = coilfire_games::find("tanks").unwrap().presentation.items;
    let mut icon = Scene::new(Vec2::splat(40.0), picture.background);
    let item = items.iter().find(|candidate| candidate.name == item).unwrap();
    (item.icon)(&mut icon, Area::of(Vec2::splat(40.0)));
    let svg = sprites(&icon)[0].art.svg;
    sprites(picture).into_iter().enumerate().filter(|(_, it)| it.art.svg == svg).collect()
}

fn player_sprite(view: &Shown) -> (usize, Sprite) {
    let at = middle(state(view).player().at);
    let tanks = drawn_as("Your tank", &scene(view));
    tanks.into_iter().find(|(_, tank)| (tank.centre - at).length() < 5.0).unwrap()
}

/// The boxes and discs that are centred in an area.
fn boxes(picture: &Scene, within: Area) -> Vec<Area> {
    let inside = |shape: &Shape| match *shape {
        Shape::Box { area, .. } if within.contains(area.centre()) => Some(area),
        _ => None,
    };
    picture.shapes.iter().filter_map(inside).collect()
}

fn labels(picture: &Scene) -> impl Iterator<Item = &Label> {
    picture.shapes.iter().filter_map(|shape| match shape {
        Shape::Label(label) => Some(label),
        _ => None,
    })
}

#[test]
fn the_player_and_its_missile_are_drawn_facing_their_heading() {
    for heading in Direction::ALL {
        let mut view = driven(heading, 1);
        let faces = |it: &Sprite| (Vec2::pointing(it.turns) - heading.into()).length() < 0.01;
        assert!(faces(&player_sprite(&view).1), "{heading:?}");
        let before = sprites(&scene(&view));
        step(&mut view, &[Input::NONE.with_fire(true)]);
        let is_new = |it: &Sprite| before.iter().all(|old| old.art.svg != it.art.svg);
        assert!(sprites(&scene(&view)).iter().any(|it| is_new(it) && faces(it)), "{heading:?}");
    }
}

#[test]
fn enemies_are_the_players_tank_in_another_paint() {
    let view = driven(Direction::Down, 20);
    let (tanks, (_, player)) = (drawn_as("Your tank", &scene(&view)), player_sprite(&view));
    assert_eq!(tanks.iter().filter(|(_, tank)| tank.art.style != player.art.style).count(), 12);
}

#[test]
fn a_bar_above_the_player_shows_the_share_of_hp_left() {
    let view = mashed_until(|game| game.player().hp == 60 && game.player().at.y > 30);
    let above = middle(state(&view).player().at) - vec2(0.0, 35.0);
    let bars = boxes(&scene(&view), Area::around(above, vec2(60.0, 40.0)));
    let fills = |bar: &Area, track: &Area| bar.y == track.y && (bar.w / track.w - 0.6).abs() < 0.02;
    assert!(bars.iter().any(|bar| bars.iter().any(|track| fills(bar, track))), "{bars:?}");
}

#[test]
fn every_frame_of_an_explosion_looks_different() {
    let mut view = mashed_until(|game| !game.explosions().is_empty());
    let site = Area::around(middle(state(&view).explosions()[0].at), Vec2::splat(80.0));
    let mut frames = Vec::new();
    for _ in 0..=10 {
        let frame = boxes(&crate::scene_at(&view, Default::default()), site);
        assert!(!frames.contains(&frame));
        frames.push(frame);
        step(&mut view, &[]);
    }
}

#[test]
fn trees_stand_at_the_upper_right_and_bottom_left_and_tanks_pass_under_them() {
    let view = driven(Direction::Right, 80);
    assert_eq!(state(&view).player().at, Point::new(760, 40));
    let over_player = sprites(&scene(&view)).split_off(player_sprite(&view).0);
    let corner = |x, y| {
        let area = Area::new(x, y, 200.0, 150.0);
        over_player.iter().filter(move |it| it.side > 60.0 && area.contains(it.centre))
    };
    assert!(corner(600.0, 0.0).any(|a| corner(0.0, 450.0).any(|b| a.art.svg == b.art.svg)));
}

#[test]
fn the_camel_follows_the_player() {
    for heading in [Direction::Left, Direction::Right] {
        let view = driven(heading, 60);
        let [(_, camel)] = drawn_as("Camel", &scene(&view))[..] else { panic!("one camel") };
        let behind = middle(state(&view).player().at) - camel.centre;
        assert!(behind.length() < 100.0 && behind.x * heading.step().x as f32 > 0.0, "{behind:?}");
    }
}

#[test]
fn the_upper_left_shows_the_five_counters() {
    let view = mashed_until(|game| game.kills() > 2 && !game.explosions().is_empty());
    let (game, picture) = (state(&view), scene(&view));
    let counters = [
        ("Missiles", game.missiles().len()),
        ("Explodes", game.explosions().len()),
        ("Our Tank HP", game.player().hp as usize),
        ("Enemies Left", game.enemies().len()),
        ("Enemies Killed", game.kills() as usize),
    ];
    let corner = Area::new(0.0, 0.0, 300.0, 200.0);
    let lines: Vec<_> = labels(&picture).filter(|label| corner.contains(label.at)).collect();
    for (name, count) in counters {
        let row = lines.iter().find(|label| label.text == name).expect(name).at.y;
        let beside = |label: &&Label| (label.at.y - row).abs() < 5.0;
        assert!(lines.iter().any(|it| beside(it) && it.text == count.to_string()), "{name}");
    }
}

#[test]
fn at_0_hp_the_verdict_is_game_over_with_the_kills() {
    let view = mashed_until(|game| game.player().hp == 0);
    let verdict = view.board().verdict();
    assert_eq!((view.game().status(), &*verdict.title), (Status::Over, "GAME OVER"));
    assert_eq!(verdict.figures[0].1, state(&view).kills().to_string());
}
