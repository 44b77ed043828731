//! Open edges and portals.

use super::*;

fn wrapping(rule: &str, picture: &str) -> SnakeGame {
    drawn(snake("classic").with_rule(rule, true), picture)
}

#[test]
fn a_snake_that_leaves_by_an_open_edge_comes_in_opposite() {
    let mut game = wrapping("wrap_across", "..cba @....");
    play(&mut game, "..");
    assert_shows(&game, "ba..c .....");
    let mut game = wrapping("wrap_down", "a@ b. c. ..");
    play(&mut game, ".");
    assert_shows(&game, "b. c. .. a.");
}

#[test]
fn the_other_edges_stay_solid() {
    let mut game = wrapping("wrap_down", "..cba @....");
    play(&mut game, ".");
    assert_eq!(crashes(&game), [(0, Obstacle::Border)]);
}

#[test]
fn what_lies_beyond_an_edge_or_a_portal_is_crashed_into() {
    for picture in ["#.cba @....", "cba1.. @..1#."] {
        let mut game = wrapping("wrap_across", picture);
        play(&mut game, ".");
        assert_eq!(crashes(&game), [(0, Obstacle::Wall)], "{picture}");
    }
}

#[test]
fn a_portal_leads_beyond_its_twin_in_one_move_and_the_body_follows() {
    let mut game = drawn(snake("classic"), "cba1..@ ..1....");
    play(&mut game, ".");
    assert_eq!(game.events(), [Event::Portal { player: 0, at: Point::new(3, 0) }]);
    assert_shows(&game, ".cb.... ...a...");
    play(&mut game, "..");
    assert_shows(&game, "....... ...cba.");
}

#[test]
fn a_portal_at_an_open_edge_leads_over_it() {
    let mut game = wrapping("wrap_across", "cba1.@ .....1");
    play(&mut game, ".");
    assert_shows(&game, ".cb... a.....");
}

#[test]
fn a_portal_that_leads_onto_another_is_a_wall() {
    let mut game = drawn(snake("classic"), "cba1.2 @..12.");
    play(&mut game, ".");
    assert_eq!(crashes(&game), [(0, Obstacle::Wall)]);
}

#[test]
fn food_may_land_in_a_room_with_a_portal_but_not_in_one_without() {
    let game = drawn(snake("classic"), "ba.1.#.1.#.. .....#...#..");
    let tiles = [6, 7, 10].map(|x| game.board().tile(Point::new(x, 0)).unwrap());
    assert_eq!(tiles, [Tile::Free, Tile::Portal, Tile::Sealed]);
}
