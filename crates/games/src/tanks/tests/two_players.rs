use super::*;
use coilfire_core::Playable;

fn coop() -> TankWar {
    start(Setup::new("tanks", "coop").with_rule("enemy_fire_odds", 0))
}

/// The two face each other along a row.
fn versus() -> Setup {
    let open = "..........\n".repeat(4);
    on_levels(
        "versus",
        &[&format!("game: tanks\npower_ups: none\n\n{open}1.......2.\n{open}..........")],
    )
}

#[test]
fn in_coop_a_fallen_partner_comes_back_with_the_next_wave() {
    let mut game = coop();
    hit(&mut game, 1, 2, 100);
    wait(&mut game, 50);
    assert_eq!((game.status(), game.tanks()[1].hp), (Status::Playing, 0));
    destroy_enemies(&mut game);
    wait(&mut game, 31);
    assert_eq!((game.wave(), game.tanks()[1].hp, game.score(0), game.score(1)), (2, 100, 12, 0));
    (0..2).for_each(|seat| hit(&mut game, seat, 2, 100));
    assert_eq!(game.status(), Status::Over);
}

#[test]
fn partners_do_not_harm_each_other_and_a_level_needs_no_second_start() {
    let mut game = start(campaign("1").with_rule("players", 2).with_rule("enemy_fire_odds", 0));
    assert_eq!(game.tanks()[1].at, Point::new(40, 0));
    hold(&mut game, FIRE, 30);
    assert_eq!(game.tanks()[1].hp, 100);
}

#[test]
fn three_rounds_win_versus_from_either_seat() {
    for (seat, inputs) in [[FIRE, Input::NONE], [Input::NONE, FIRE]].iter().enumerate() {
        let mut game = start(versus());
        (0..400).for_each(|_| game.tick(inputs));
        assert_eq!((game.status(), game.winner()), (Status::Over, Some(seat)));
        assert_eq!((game.score(seat), game.score(1 - seat)), (3, 0));
    }
}

#[test]
fn versus_is_drawn_when_both_fire_alike_or_nobody_does() {
    for input in [FIRE, Input::NONE] {
        let mut game = start(versus());
        (0..4000).for_each(|_| game.tick(&[input; 2]));
        assert_eq!((game.status(), game.winner(), game.score(0)), (Status::Over, None, 3));
    }
}

#[test]
fn a_rival_leads_by_its_hp_until_its_shot_ends_the_round() {
    let mut game = start(versus());
    assert!(game.has_rivals() && !coop().has_rivals());
    hit(&mut game, 1, 0, 40);
    assert!(game.standing(0) > game.standing(1) && game.setback(1).is_none());
    let setback = (0..400).find_map(|_| {
        game.tick(&[Input::NONE, FIRE]);
        game.setback(0)
    });
    assert_eq!(setback.unwrap().describe(&["ada", "bob"]), "shot by bob");
    assert!(game.standing(0) < game.standing(1));
}
