"""Rewards, endings, masks and seeds."""

import numpy as np
import pytest
from conftest import make, play, random_actions
from gymnasium.error import ResetNeeded

import coilfire

UP, RIGHT, DOWN, LEFT = range(4)


def greedy(features):
    return int((features[20:24] + features[16:20] - 4 * features[4:8]).argmax())


def play_greedily(env, seed):
    features, steps = env.reset(seed=seed)[0], []
    while not steps or not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(greedy(features)))
        features = steps[-1][0]
    return steps


def test_a_crash_terminates_and_costs_one():
    env = make()
    env.reset(seed=7)
    steps = play(env, 99 * [UP])
    assert [step[1:4] for step in steps] == 4 * [(0, False, False)] + [(-1, True, False)]
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(UP)


@pytest.mark.parametrize(("max_ticks", "ending"), [(4, (False, True)), (5, (True, False))])
def test_the_limit_truncates_only_a_game_that_goes_on(max_ticks, ending):
    env = make(max_ticks=max_ticks)
    env.reset(seed=7)
    assert play(env, 99 * [UP])[-1][2:4] == ending


def test_a_lost_life_is_not_the_end():
    env = make(mode="lives", rules={"poison": False})
    env.reset(seed=7)
    steps = play(env, 99 * [UP])
    assert [step[2] for step in steps if step[1] == -1] == [False, False, False, True]


def test_apples_and_a_win_are_rewarded():
    steps = play_greedily(make(observation="features", rules={"goal_score": 50}), 3)
    assert sum(step[1] for step in steps) == 5 + 10
    assert steps[-1][4]["won"]
    assert steps[-1][4]["score"] == 50


def test_rewards_can_be_weighed_anew():
    rewards = {"apple": 0, "win": 0, "point": 0.5, "tick": -0.125}
    steps = play_greedily(
        make(observation="features", rules={"goal_score": 50}, rewards=rewards), 3
    )
    assert sum(step[1] for step in steps) == 25 - len(steps) / 8


def test_a_duel_rewards_the_winner_and_the_loser():
    env = coilfire.parallel_env("snake", mode="duel", rules={"lives": 1})
    env.reset(seed=1)
    while env.agents:
        _, rewards, terminated, _, infos = env.step({"player_0": UP, "player_1": UP})
    winner = env.game_state()["winner"]
    assert rewards == {f"player_{winner}": 10, f"player_{1 - winner}": -11}
    assert all(terminated.values())
    assert [info["won"] for info in infos.values()] == [winner == 0, winner == 1]


def test_a_tank_is_rewarded_for_kills_and_hits():
    env = make("tanks", rewards={"pickup": 0})
    env.reset(seed=3)
    steps = play(env, random_actions(env, 100_000))
    kills, total = env.game_state()["kills"], sum(step[1] for step in steps)
    assert kills > 0
    assert steps[-1][2]
    assert total <= kills - 4 * 0.25 - 1


def test_masks_leave_out_what_the_rules_ignore():
    env = make()
    env.reset(seed=1)
    assert env.step(UP)[4]["action_mask"].tolist() == [1, 1, 0, 1]
    tank = make("tanks")
    assert tank.reset(seed=1) and tank.action_masks().all()
    masks = tank.step([0, 1, 0])[4]["action_mask"]
    assert [mask.tolist() for mask in masks] == [9 * [1], [1, 0], [1, 1]]
    assert all(tank.action_space.sample(mask=masks)[1] == 0 for _ in range(20))


def test_the_view_is_around_the_head():
    env = make()
    env.reset(seed=1)
    view = env.step(UP)[0]
    x, y = env.game_state()["snakes"][0]["body"][0]
    assert view[5, 5] == 10 + UP
    assert view[6, 5] == view[6, 4] == 3
    assert (view[: 5 - y] == 1).all() and view[5 - y, 5] == 0


@pytest.mark.parametrize("observation", ["view", "grid", "features"])
def test_a_state_gives_the_same_observation(observation):
    env = make("tanks", mode="ricochet", seat=1, observation=observation)
    env.reset(seed=2)
    seen = play(env, random_actions(env, 60))[-1][0]
    assert np.array_equal(env.observe(env.game_state()), seen)


def test_one_seed_decides_all_later_episodes():
    def seeds(first):
        env = make()
        env.reset(seed=first)
        return [(env.reset(), env.game_seed)[1] for _ in range(50)]

    assert seeds(1) == seeds(1)
    assert len({*seeds(1), *seeds(2), *seeds(None), *seeds(None)}) == 200


def test_bots_can_take_seats_among_agents():
    env = coilfire.parallel_env("snake", mode="party", bots={0: "easy", 2: "expert"})
    assert list(env.reset(seed=1)[0]) == env.agents == ["player_1", "player_3"]
    mixed = make(mode="party", players=3, seat=1, opponent=["easy", "hard"])
    assert mixed.reset(seed=1)[0][5, 5] >= 10


def test_a_rule_with_no_effect_is_warned_of():
    with pytest.warns(UserWarning, match="poison_lives has no effect"):
        make(rules={"poison_lives": 2})
