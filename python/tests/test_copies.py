"""Clone and restore, pickles and deep copies."""

import copy
import pickle

import pytest
from conftest import ALL_MODES, make, make_vec, play, random_actions
from gymnasium.utils.env_checker import data_equivalence

import coilfire


def future(env):
    """Some steps, and then some of the next episode."""
    actions = random_actions(env, 30, seed=1)
    return [play(env, actions), env.game_state(), env.reset(), play(env, actions)]


def started(game, **keywords):
    env = make(game, **keywords)
    env.reset(seed=9)
    assert not play(env, random_actions(env, 2))[-1][2]
    return env


@pytest.mark.parametrize(("game", "mode"), ALL_MODES)
def test_every_kind_of_copy_has_the_same_future(game, mode):
    env = started(game, mode=mode, opponent="easy", rewards={"point": 1})
    state, copies = env.clone_state(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = future(env)
    for restored in [state, state, pickle.loads(pickle.dumps(state))]:
        env.restore_state(restored)
        assert data_equivalence(future(env), expected, exact=True)
    assert all(data_equivalence(future(it), expected, exact=True) for it in copies)


def test_a_copy_draws_the_same_pixels():
    env = started("tanks", observation="pixels")
    other = pickle.loads(pickle.dumps(env))
    assert data_equivalence(future(other), future(env), exact=True)


def test_copies_made_before_a_reset_play_other_games():
    copies = [pickle.loads(pickle.dumps(make())) for _ in range(3)]
    assert len({(env.reset(), env.game_seed)[1] for env in copies}) == 3


def test_a_vector_has_copies_too():
    def steps(envs):
        return [envs.step(action) for action in random_actions(envs, 50)]

    envs = make_vec(num_envs=6, mode="duel", threads=2, copy=True)
    assert pickle.loads(pickle.dumps(envs)).reset(seed=1)[0].shape == (6, 11, 11)
    envs.reset(seed=1)
    steps(envs)
    state, copies = envs.clone_state(), [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    expected = steps(envs)
    envs.restore_state(state)
    assert all(data_equivalence(steps(it), expected, exact=True) for it in [envs, *copies])


def test_a_parallel_env_has_copies_too():
    env = coilfire.parallel_env("snake", mode="duel", max_ticks=3)
    env.reset(seed=1)
    state, other = env.clone_state(), pickle.loads(pickle.dumps(env))
    actions = {"player_0": 0, "player_1": 2}
    expected = [env.step(actions) for _ in range(3)]
    assert env.agents == []
    env.restore_state(state)
    for it in (env, other):
        assert data_equivalence([it.step(actions) for _ in range(3)], expected, exact=True)


def test_a_state_of_another_environment_is_refused():
    with pytest.raises(ValueError, match="another game or other keywords"):
        make(mode="lives").restore_state(started("snake").clone_state())
    with pytest.raises(ValueError, match="has 1 boards, and not 2"):
        make_vec(num_envs=2).restore_state(started("snake").clone_state())
