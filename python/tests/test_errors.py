"""Bad input raises an exception that names the cause."""

import resource

import numpy as np
import pytest
from conftest import make, make_vec
from gymnasium.error import ResetNeeded

import coilfire

LOOP: list = []
LOOP.append(LOOP)


@pytest.mark.parametrize("maker", [make, make_vec])
@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"mode": "dual"}, ValueError, 'unknown mode "dual"; choose from: classic'),
        ({"mode": 3}, TypeError, "mode must be a str, not int"),
        ({"rules": {"widht": 3}}, ValueError, 'unknown rule "widht"'),
        ({"rules": {"width": 1}}, ValueError, "width cannot be 1; it takes .* 2 to 256"),
        ({"rules": {"width": 10**30}}, ValueError, "width cannot be"),
        ({"rules": {"width": 30.0}}, TypeError, "the rule width cannot be 30.0"),
        ({"rules": {"width": True}}, ValueError, "width cannot be true"),
        ({"rules": {"width": LOOP}}, TypeError, "the rule width cannot be"),
        ({"rules": {1: 1}}, TypeError, "a rule's name is a str"),
        ({"rules": {"max_length": 2}}, ValueError, "at least start_length"),
        ({"rules": "width=3"}, TypeError, "rules must be a dict"),
        ({"players": 2}, ValueError, "players cannot be 2; the mode classic takes 1"),
        ({"seat": 1}, ValueError, "seat cannot be 1"),
        ({"opponent": "best"}, ValueError, "unknown opponent 'best'; choose from: easy"),
        ({"mode": "party", "opponent": ["easy"]}, ValueError, "lists 1, but there are 3"),
        ({"observation": "image"}, ValueError, "unknown observation 'image'"),
        ({"resolution": (0, 84)}, ValueError, "resolution cannot be 0"),
        ({"rewards": {"food": 1}}, ValueError, "unknown reward 'food'; choose from: apple"),
        ({"rewards": {"win": float("nan")}}, ValueError, "must be finite"),
        ({"max_ticks": 0}, ValueError, "max_ticks cannot be 0"),
        ({"level": "no-such-level.txt"}, FileNotFoundError, "cannot read no-such-level.txt"),
        ({"level": __file__}, ValueError, "test_errors.py, line"),
        ({"width": 30}, TypeError, "unknown keyword 'width'"),
    ],
)
def test_a_wrong_keyword(maker, keywords, error, cause):
    with pytest.raises(error, match=cause):
        maker(**keywords)


@pytest.mark.parametrize(
    ("game", "action", "error"),
    [
        ("snake", 4, ValueError),
        ("snake", -1, ValueError),
        ("snake", 1.0, TypeError),
        ("snake", "up", TypeError),
        ("snake", None, TypeError),
        ("snake", np.array([1, 2]), TypeError),
        ("tanks", 1, TypeError),
        ("tanks", [1, 0], ValueError),
        ("tanks", [9, 0, 0], ValueError),
        ("tanks", [1, 2, 0], ValueError),
        ("tanks", np.zeros(3), TypeError),
        ("tanks", np.zeros((3, 3), int), TypeError),
    ],
)
def test_a_wrong_action(game, action, error):
    env = make(game)
    env.reset(seed=1)
    with pytest.raises(error, match="an action is .*, not "):
        env.step(action)
    assert env.game_state()["tick"] == 0


def test_wrong_actions_for_a_vector():
    envs = make_vec("tanks", num_envs=2)
    envs.reset()
    with pytest.raises(ValueError, match=r"must have the shape \(2, 3\), not \(3, 2\)"):
        envs.step(np.zeros((3, 2), int))
    with pytest.raises(TypeError, match="must be integers, not float64"):
        envs.step(np.zeros((2, 3)))
    envs.step(np.array([[1, 2], [0, 1], [0, 0]], np.uint8).T)
    assert [envs.game_state(n)["tanks"][0]["heading"] for n in (0, 1)] == ["up", "up-right"]


def test_wrong_actions_for_several_agents():
    env = coilfire.parallel_env("snake", mode="duel")
    env.reset()
    with pytest.raises(ValueError, match="give an action for each of"):
        env.step({"player_0": 1})
    with pytest.raises(ValueError, match="player_1: an action is an int from 0 to 3, not 7"):
        env.step({"player_0": 1, "player_1": 7})


@pytest.mark.parametrize(
    "call",
    [
        lambda: make().step(0),
        lambda: make().game_state(),
        lambda: make().clone_state(),
        lambda: make().action_masks(),
        lambda: make().save_replay("never.replay"),
        lambda: make(render_mode="rgb_array").render(),
        lambda: make_vec().step([0]),
        lambda: make_vec().game_state(0),
        lambda: make_vec().clone_state(),
        lambda: make_vec().action_masks(),
        lambda: coilfire.parallel_env("snake", mode="duel").step({"player_0": 0, "player_1": 0}),
    ],
)
def test_a_call_before_reset(call):
    with pytest.raises(ResetNeeded, match="call reset"):
        call()


@pytest.mark.parametrize("maker", [make, make_vec])
@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7"])
def test_a_wrong_seed(maker, seed):
    with pytest.raises((ValueError, TypeError), match="seed"):
        maker().reset(seed=seed)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"num_envs": 0}, "num_envs cannot be 0"),
        ({"threads": 0}, "threads cannot be 0"),
        ({"autoreset_mode": "never"}, "unknown autoreset_mode 'never'; choose from: NextStep"),
        ({"num_envs": 9999, "observation": "pixels", "resolution": (999, 999)}, "over 4 GiB"),
    ],
)
def test_a_wrong_keyword_of_a_vector(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        make_vec(**keywords)


def test_a_state_of_another_game():
    tanks = make("tanks")
    tanks.reset()
    with pytest.raises(ValueError, match="not a state of snake"):
        make().observe(tanks.game_state())
    with pytest.raises(ValueError, match="pixels cannot be made from a state"):
        make("tanks", observation="pixels").observe(tanks.game_state())


def test_a_failed_save_leaves_the_earlier_file(tmp_path):
    env, path = make(), tmp_path / "best.replay"
    env.reset()
    env.save_replay(path)
    earlier, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large.*best.replay"):
            env.save_replay(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(it, it.read_bytes()) for it in tmp_path.iterdir()] == [(path, earlier)]
