use super::*;
use std::time::Duration;

fn driven(from: Point, heading: Direction, ticks: u32) -> Point {
    let mut game = alone(from);
    hold(&mut game, Input::toward(heading), ticks);
    game.player().at
}

#[test]
fn the_field_is_800_by_600_and_a_tick_is_50_ms() {
    let game = start(classic());
    let rules = game.rules();
    assert_eq!(rules.field(), Rect::new(0, 0, 800, 600));
    assert_eq!(game.tick_length(), Duration::from_millis(50));
    assert_eq!([rules.tank_size, rules.missile_size, rules.blood_size], [40, 10, 32]);
}

#[test]
fn four_walls_stand_at_the_top_left_right_and_bottom() {
    let game = start(classic());
    let walls = game.walls().iter().map(|wall| wall.area).map(|Rect { x, y, w, h }| [x, y, w, h]);
    assert_eq!(
        walls.collect::<Vec<_>>(),
        [[250, 100, 300, 30], [100, 160, 30, 280], [670, 160, 30, 280], [250, 470, 300, 30]]
    );
}

#[test]
fn the_player_starts_above_the_upper_wall_facing_down_with_100_hp() {
    let tank = *start(classic()).player();
    assert_eq!((tank.at, tank.heading, tank.hp), (Point::new(380, 40), Direction::Down, 100));
}

#[test]
fn a_tank_moves_five_pixels_on_each_axis_and_keeps_its_heading_when_it_stops() {
    for heading in Direction::ALL {
        let mut game = alone(MIDDLE);
        game.tick(&[Input::toward(heading)]);
        wait(&mut game, 3);
        assert_eq!(
            (game.player().at, game.player().heading),
            (MIDDLE + heading.step() * 5, heading)
        );
    }
}

#[test]
fn a_tank_stops_flush_against_a_wall() {
    assert_eq!(driven(Point::new(380, 42), Direction::Down, 20), Point::new(380, 60));
}

#[test]
fn a_tank_never_leaves_the_field() {
    assert_eq!(driven(Point::new(12, 23), Direction::UpLeft, 20), Point::new(0, 0));
    assert_eq!(driven(Point::new(741, 533), Direction::DownRight, 20), Point::new(760, 560));
}

#[test]
fn a_blocked_diagonal_slides_along_the_free_axis() {
    assert_eq!(driven(Point::new(380, 60), Direction::DownRight, 2), Point::new(390, 60));
    assert_eq!(driven(Point::new(130, 280), Direction::UpLeft, 2), Point::new(130, 270));
}

#[test]
fn tanks_that_drive_at_each_other_stop_touching() {
    let mut game = alone(MIDDLE);
    add_enemy(&mut game, MIDDLE + Point::new(47, 0), Direction::Left);
    game.tick(&[Input::toward(Direction::Right)]);
    assert_eq!(game.enemies()[0].at - game.player().at, Point::new(40, 0));
}
