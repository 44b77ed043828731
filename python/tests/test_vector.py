"""The vector environment beside Gymnasium's own, which steps one environment after another."""

import multiprocessing
import os
import signal
import threading

import numpy as np
import pytest
from conftest import make_vec, random_actions
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

CASES = [
    ("snake", {"observation": "view"}),
    ("snake", {"observation": "grid", "mode": "duel", "seat": 1}),
    ("snake", {"observation": "pixels", "resolution": (48, 32)}),
    ("tanks", {"observation": "features", "mode": "versus"}),
]


def run(envs, steps, is_manual=False):
    results = [envs.reset(seed=11)[0].copy()]
    for action in random_actions(envs, steps):
        observations, rewards, terminated, truncated, info = envs.step(action)
        results += [it.copy() for it in (observations, rewards, terminated, truncated)]
        results += [info["score"].copy(), info["won"].copy()]
        if "final_obs" in info:
            ended = info["_final_obs"]
            results += [np.stack(info["final_obs"][ended]), info["final_info"]["score"][ended]]
        if is_manual and (terminated | truncated).any():
            results.append(envs.reset(options={"reset_mask": terminated | truncated})[0].copy())
    return results


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("game", "keywords"), CASES)
def test_it_equals_gymnasiums_own(game, keywords, mode):
    keywords = {"num_envs": 5, "max_ticks": 25, **keywords}
    ours = make_vec(game, autoreset_mode=mode, **keywords)
    theirs = make_vec(
        game, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **keywords
    )
    assert ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    is_manual = mode == AutoresetMode.DISABLED
    assert data_equivalence(run(ours, 60, is_manual), run(theirs, 60, is_manual), exact=True)


@pytest.mark.parametrize(("game", "keywords"), CASES)
def test_threads_change_nothing(game, keywords):
    boards = 700 if keywords["observation"] == "view" else 23
    one, many = (make_vec(game, num_envs=boards, threads=n, **keywords) for n in (1, 5))
    assert data_equivalence(run(one, 40), run(many, 40), exact=True)


@pytest.mark.parametrize("copy", [False, True])
def test_arrays_are_kept_unless_copies_are_asked_for(copy):
    envs = make_vec(num_envs=2, copy=copy)
    envs.reset(seed=1)
    first, second = envs.step([0, 0]), envs.step([1, 1])
    assert all(np.shares_memory(a, b) != copy for a, b in zip(first[:4], second[:4], strict=True))
    assert np.shares_memory(first[4]["score"], second[4]["score"]) != copy


def test_a_wrapper_counts_episodes():
    envs = RecordEpisodeStatistics(make_vec(num_envs=2, max_episode_steps=3))
    envs.reset(seed=1)
    lengths = [envs.step([1, 1])[4].get("episode", {}).get("l") for _ in range(7)]
    assert [it is not None and it.tolist() for it in lengths] == [0, 0, [3, 3], 0, 0, 0, [3, 3]]


def test_a_wrong_action_moves_no_board():
    envs = make_vec(num_envs=3)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match="board 2: an action is an int from 0 to 3, not 4"):
        envs.step([0, 0, 4])
    assert envs.game_state(0)["tick"] == 0


def test_without_autoreset_an_ended_board_must_be_reset():
    envs = make_vec(num_envs=2, autoreset_mode="Disabled", max_ticks=1)
    envs.reset(seed=1)
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="board 1 has ended"):
        envs.step([0, 0])


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_interrupts_a_step(threads):
    envs = make_vec(num_envs=16_384, mode="brawl", players=8, opponent="expert", threads=threads)
    envs.reset(seed=1)
    # A program that is started in the background inherits an ignored Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only because the step releases the GIL.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        envs.step(np.zeros((16_384, 2), int))
    with pytest.raises(ResetNeeded, match="interrupted"):
        envs.step(np.zeros((16_384, 2), int))
    assert 0 in {envs.game_state(index)["tick"] for index in range(0, 16_384, 512)}


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_fork_starts_threads_of_its_own():
    envs = make_vec(num_envs=512, threads=2)
    envs.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=(512 * [0],))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
