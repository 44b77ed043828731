import json
import os
import subprocess
from pathlib import Path

import gymnasium
import pytest

import coilfire

ALL_MODES = [(game, mode) for game, modes in coilfire.MODES.items() for mode in modes]
OBSERVATIONS = ["view", "grid", "features", "pixels"]


def make(game="snake", **keywords):
    return gymnasium.make(f"coilfire/{game.title()}-v0", **keywords).unwrapped


def make_vec(game="snake", **keywords):
    return gymnasium.make_vec(f"coilfire/{game.title()}-v0", **keywords)


def random_actions(env, count, seed=0):
    env.action_space.seed(seed)
    return [env.action_space.sample() for _ in range(count)]


def play(env, actions):
    """The steps, up to the episode's end."""
    steps = []
    for action in actions:
        steps.append(env.step(action))
        if steps[-1][2] or steps[-1][3]:
            break
    return steps


@pytest.fixture(scope="session")
def cli():
    """Runs the program, and returns its lines of JSON."""
    default = Path(__file__).parents[2] / "target/debug/coilfire"
    program = os.environ.get("COILFIRE", default)

    def run(*args, lines=()):
        text = "".join(json.dumps(line) + "\n" for line in lines)
        done = subprocess.run(
            [program, *map(str, args)], input=text, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
