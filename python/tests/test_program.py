"""The environments beside the `coilfire` program."""

import shlex
import sys

import pytest
from conftest import ALL_MODES, make, make_vec, play, random_actions

import coilfire


@pytest.mark.parametrize(("game", "mode"), ALL_MODES)
def test_every_state_and_hash_is_that_of_sim(cli, game, mode):
    env = make(game, mode=mode, opponent="hard")
    env.reset(seed=41)
    states, lines = [env.game_state()], []
    for action in random_actions(env, 300):
        lines.append([env.to_input(action)])
        ended = env.step(action)[2]
        states.append(env.game_state())
        if ended:
            break
    players = len(coilfire.parallel_env(game, mode=mode).possible_agents)
    bots = [f"--bot={seat}=hard" for seat in range(1, players)]
    assert cli("sim", game, "--mode", mode, "--seed", 41, *bots, lines=lines) == states


def test_rules_and_players_are_those_of_sim(cli):
    env = coilfire.parallel_env("snake", mode="brawl", players=3, rules={"width": 30})
    env.reset(seed=2**64 - 1)
    env.step({"player_0": [0, 1], "player_1": [2, 0], "player_2": [0, 0]})
    flags = ["--mode=brawl", "--players=3", "--set=width=30", f"--seed={2**64 - 1}"]
    line = [{"move": "up", "fire": True}, {"move": "down"}, {"move": "up"}]
    assert cli("sim", "snake", *flags, lines=[line])[-1] == env.game_state()


def test_a_level_file_is_played_as_by_sim(cli, tmp_path):
    level = tmp_path / "box.txt"
    text = "game: snake\n\n..........\n...>...#..\n..........\n..........\n"
    level.write_text(text, encoding="utf-16", newline="\r\n")
    env = make(level=level, observation="grid")
    assert env.reset(seed=5)[0].shape == (11, 4, 10)
    assert cli("sim", "snake", "--level", level, "--seed", 5) == [env.game_state()]


@pytest.mark.parametrize(("game", "mode"), ALL_MODES)
def test_a_saved_episode_verifies(cli, tmp_path, game, mode):
    env = make(game, mode=mode)
    env.reset()
    play(env, random_actions(env, 200))
    env.save_replay(tmp_path / "a.replay")
    assert cli("replay", tmp_path / "a.replay", "--verify") == [env.game_state()]


@pytest.mark.parametrize("autoreset_mode", ["NextStep", "SameStep"])
def test_a_vector_saves_the_episode_that_just_ended(cli, tmp_path, autoreset_mode):
    envs = make_vec(num_envs=3, autoreset_mode=autoreset_mode)
    envs.reset(seed=7)
    ticks = 1
    while not envs.step([1, 0, 1])[2][1]:
        ticks += 1
    envs.save_replay(tmp_path / "a.replay", 1)
    lines = ticks * [[{"move": "up"}]]
    final = cli("sim", "snake", "--seed", 8, lines=lines)[-1]
    assert final["status"] == "over"
    assert cli("replay", tmp_path / "a.replay", "--verify") == [final]


@pytest.mark.parametrize(
    ("game", "mode", "observation", "policy"),
    [
        ("snake", "classic", "features", "lambda it: int((it[20:24] - 2 * it[4:8]).argmax())"),
        ("snake", "brawl", "grid", "lambda it: [int(it.sum()) % 4, 0]"),
        ("tanks", "survival", "view", "lambda it: [int(it.sum()) % 9, 1, 0]"),
    ],
)
def test_a_policy_plays_alike_as_a_bot(cli, tmp_path, game, mode, observation, policy):
    script = tmp_path / "bot.py"
    script.write_text(f"import coilfire\ncoilfire.run_bot({policy}, {observation!r})\n")
    command = "cmd:" + shlex.join([sys.executable, str(script)])
    env = make(game, mode=mode, observation=observation, max_ticks=150)
    players = len(coilfire.parallel_env(game, mode=mode).possible_agents)
    bots = [f"--bot={bot}" for bot in [command] + (players - 1) * ["normal"]]
    flags = ["--games=1", "--max-ticks=150", "--start-ms=60000", "--record", tmp_path, "--json"]
    assert cli("arena", game, "--mode", mode, *bots, *flags)[0]["games"][0]["forfeits"] == []

    seen, ended = env.reset(seed=1)[0], False
    while not ended:
        seen, _, terminated, truncated, _ = env.step(eval(policy)(seen))
        ended = terminated or truncated
    assert cli("replay", tmp_path / f"{game}-{mode}-1.replay", "--verify") == [env.game_state()]
