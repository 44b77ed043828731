"""The checks that Gymnasium and PettingZoo ship."""

import pytest
from conftest import ALL_MODES, OBSERVATIONS, make
from gymnasium.utils.env_checker import check_env
from gymnasium.utils.env_match import check_environments_match
from pettingzoo.test import parallel_api_test, parallel_seed_test

import coilfire

SEVERAL_PLAYERS = [
    ("snake", "duel", 2),
    ("snake", "party", 4),
    ("snake", "brawl", 8),
    ("tanks", "campaign", 2),
    ("tanks", "coop", 2),
    ("tanks", "versus", 2),
    ("tanks", "ricochet", 3),
    ("tanks", "survival", 2),
]


@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize(("game", "mode"), ALL_MODES)
def test_check_env(game, mode, observation):
    check_env(make(game, mode=mode, observation=observation))


@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize(("game", "mode", "players"), SEVERAL_PLAYERS)
def test_parallel_api_and_seeds(game, mode, players, observation):
    def make_parallel():
        keywords = {"mode": mode, "players": players, "observation": observation}
        return coilfire.parallel_env(game, max_ticks=ticks, **keywords)

    ticks = 10 if observation == "pixels" else 300
    parallel_api_test(make_parallel())
    parallel_seed_test(make_parallel)


@pytest.mark.parametrize("game", coilfire.MODES)
def test_looking_changes_nothing(game):
    watched = make(game, render_mode="rgb_array")
    watched.reset(seed=1)
    assert watched.render().shape == (600, 800, 3)
    check_environments_match(make(game), watched, num_steps=200, skip_render=True)


def test_action_spaces():
    assert str(make("snake").action_space) == "Discrete(4)"
    assert str(make("snake", mode="brawl").action_space) == "MultiDiscrete([4 2])"
    assert str(make("tanks").action_space) == "MultiDiscrete([9 2 2])"
    assert [make().to_input(way)["move"] for way in range(4)] == ["up", "right", "down", "left"]
    assert make("tanks").to_input([0, 1, 0]) == {"move": None, "fire": True, "super": False}
    assert make("tanks").to_input([8, 0, 1]) == {"move": "up-left", "fire": False, "super": True}
