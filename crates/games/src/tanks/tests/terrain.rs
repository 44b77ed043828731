use super::*;
use crate::tanks::Tile;

const RIGHT: Option<Direction> = Some(Direction::Right);

fn tile(game: &TankWar, x: i32, y: i32) -> Tile {
    stage(game).terrain.tile(Point::new(x, y))
}

/// A player who faces a column of `glyph`, two tiles off.
fn facing(glyph: char) -> TankWar {
    drill(&"....x 1...x ....x ....x".replace('x', &glyph.to_string()))
}

#[test]
fn brick_steel_and_water_stop_a_tank_but_bushes_and_ice_do_not() {
    for (glyph, x) in [('#', 40), ('@', 40), ('~', 40), ('%', 100), ('-', 100)] {
        let mut game = facing(glyph);
        hold(&mut game, Input::toward(RIGHT), 20);
        assert_eq!(game.player().at, Point::new(x, 20), "{glyph}");
    }
}

#[test]
fn only_brick_and_steel_stop_a_missile() {
    for (glyph, left) in [('#', 0), ('@', 0), ('~', 1), ('%', 1), ('-', 1)] {
        let mut game = facing(glyph);
        game.tick(&[FIRE]);
        wait(&mut game, 12);
        assert_eq!(game.missiles().len(), left, "{glyph}");
    }
}

#[test]
fn a_missile_opens_a_gap_in_brick_as_wide_as_the_tank_and_leaves_steel_whole() {
    let [bricks, steel] = ['#', '@'].map(|glyph| {
        let mut game = facing(glyph);
        hold(&mut game, FIRE, 8);
        [0, 1, 2, 3].map(|y| tile(&game, 4, y))
    });
    assert_eq!(bricks, [Tile::Brick, Tile::Ground, Tile::Ground, Tile::Brick]);
    assert_eq!(steel, [Tile::Steel; 4]);
}

#[test]
fn a_tank_skids_on_over_ice_and_can_aim_meanwhile() {
    let mut game = drill("1.-------------- ..-------------- ----------------");
    hold(&mut game, Input::toward(RIGHT), 20);
    hold(&mut game, Input::toward(Direction::Down), 4);
    assert_eq!((game.player().at, game.player().heading), (Point::new(120, 0), Direction::Down));
    wait(&mut game, 20);
    assert_eq!(game.player().at, Point::new(140, 0));
}

#[test]
fn a_tank_slips_into_a_gap_that_it_nearly_lines_up_with() {
    for (y, passes) in [(20, false), (25, true), (35, true), (55, true), (60, false)] {
        let mut game = drill("1..@ ...@ .... .... ...@ ...@");
        edit_player(&mut game).at = Point::new(0, y);
        hold(&mut game, Input::toward(RIGHT), 20);
        assert_eq!(game.player().at.x > 20, passes, "from y = {y}");
    }
}
