use super::*;

/// The ticks, from 1, in which a held key puts new missiles in the air.
fn firing_ticks(input: Input, ticks: u64) -> Vec<u64> {
    let mut game = alone(MIDDLE);
    let fired = |_: &u64| {
        game.tick(&[input]);
        matches!(game.events(), [Event::Shot { .. } | Event::SuperShot { .. }, ..])
    };
    (1..=ticks).filter(fired).collect()
}

#[test]
fn a_shot_leaves_the_centre_in_the_tanks_heading_and_moves_in_its_first_tick() {
    for heading in Direction::ALL {
        let mut game = alone(MIDDLE);
        game.tick(&[Input::toward(heading).with_fire(true)]);
        let [missile] = game.missiles() else { panic!("one shot is one missile") };
        let from = Rect::square(missile.at - heading.step() * 10, 10);
        assert_eq!((from.centre(), missile.heading), (hull(game.player()).centre(), heading));
    }
}

#[test]
fn held_fire_repeats_every_five_ticks() {
    assert_eq!(firing_ticks(FIRE, 16), [1, 6, 11, 16]);
}

#[test]
fn super_fire_shoots_in_all_eight_directions() {
    let mut game = alone(MIDDLE);
    game.tick(&[SUPER_FIRE]);
    assert!(game.missiles().iter().map(|missile| missile.heading).eq(Direction::ALL));
}

#[test]
fn super_fire_reloads_in_ten_ticks() {
    assert_eq!(firing_ticks(SUPER_FIRE, 21), [1, 11, 21]);
}

#[test]
fn the_two_guns_reload_apart() {
    for inputs in [[FIRE, SUPER_FIRE], [SUPER_FIRE, FIRE]] {
        let mut game = alone(MIDDLE);
        inputs.into_iter().for_each(|input| game.tick(&[input]));
        assert_eq!(game.missiles().len(), 9);
    }
}

#[test]
fn a_shot_asked_for_during_a_reload_is_forgotten() {
    let mut game = alone(MIDDLE);
    hold(&mut game, FIRE.with_super_fire(true), 2);
    wait(&mut game, 10);
    assert_eq!(game.missiles().len(), 9);
}
