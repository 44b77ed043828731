use super::*;

#[test]
fn a_gate_sends_its_reserves_one_at_a_time_and_waits_while_it_is_blocked() {
    let text = level("1....W").replace("tanks", "tanks\nreserves: 2");
    let mut game = start(on_levels("campaign", &[&text]).with_rule("enemy_fire_odds", 0));
    assert_eq!((game.enemies().len(), game.enemies_left()), (2, 6));
    destroy_enemies(&mut game);
    edit_player(&mut game).at = Point::new(100, 0);
    wait(&mut game, 200);
    assert_eq!((game.enemies().len(), game.enemies_left()), (1, 4));
    hold(&mut game, Input::toward(Direction::Left), 8);
    assert_eq!((game.enemies().len(), game.enemies_left()), (2, 4));
}

#[test]
fn clearing_a_stage_opens_the_next_afresh_and_the_last_wins() {
    let mut game = start(on_levels("campaign", &[&level("1"), &level("....1")]));
    take_hit(&mut game);
    destroy_enemies(&mut game);
    assert!(comes(&mut game, &[], 1, |it| matches!(it, Event::LevelCleared { level: 1 })));
    wait(&mut game, 31);
    assert_eq!((stage(&game).level, game.player().at.x, game.player().hp), (2, 80, 100));
    destroy_enemies(&mut game);
    wait(&mut game, 32);
    assert_eq!((game.status(), game.winner(), game.score(0)), (Status::Won, Some(0), 2));
}

#[test]
fn a_lost_tank_is_replaced_at_the_start_under_a_shield_until_the_lives_are_gone() {
    let mut game = drill("1");
    for lives in [2, 1] {
        hold(&mut game, Input::toward(Direction::Down), 60);
        hit(&mut game, 0, 1, 100);
        wait(&mut game, 30);
        assert_eq!((stage(&game).crews[0].lives, game.player().at), (lives, Point::new(0, 0)));
        take_hit(&mut game);
        assert_eq!(game.player().hp, 100);
    }
    wait(&mut game, 60);
    (0..3).for_each(|_| take_hit(&mut game));
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn the_players_missiles_do_not_harm_the_base() {
    let mut game = drill("1...B");
    hold(&mut game, FIRE, 60);
    assert_eq!(stage(&game).base.unwrap().hp, 5);
}

#[test]
fn the_json_has_a_stages_fields_only_on_a_stage() {
    let json = |game: TankWar| serde_json::from_str::<serde_json::Value>(&game.to_json()).unwrap();
    let (stage, classic) = (json(drill("1.#@~%-B")), json(start(classic())));
    assert_eq!(stage["tiles"][0], "..#@~%-BB...........");
    assert_eq!(stage["tanks"][1]["kind"], "wanderer");
    for field in ["level", "tiles", "base", "gates", "power_ups", "crews", "scores"] {
        assert!(stage.get(field).is_some() && classic.get(field).is_none(), "{field}");
    }
    assert_eq!(classic["tanks"][1].as_object().unwrap().len(), 7);
}
