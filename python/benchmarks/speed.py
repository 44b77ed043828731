"""Steps a second from Python, with random actions and resets, beside PufferLib's Snake.

python python/benchmarks/speed.py --peer PYTHON

PYTHON is an interpreter that has PufferLib; docs/performance.md says how to make one.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import coilfire  # noqa: F401

ROUNDS = 9
SECONDS = 0.5
CALLS = 1024

Case = Callable[[], float]


def rate(play: Callable[[], int]) -> float:
    """`play` returns how many steps it made."""
    steps, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        steps += play()
    return steps / elapsed


def vector(game: str, boards: int, **keywords: Any) -> Case:
    envs = gymnasium.make_vec(f"coilfire/{game}-v0", num_envs=boards, **keywords)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    actions = [envs.action_space.sample() for _ in range(CALLS)]

    def play() -> int:
        # A board's step after its episode's end only restarts it. It is timed, but not counted.
        restarts = 0
        for action in actions:
            restarts += int(np.count_nonzero(envs.step(action)[2]))
        return CALLS * boards - restarts

    return lambda: rate(play)


def single(game: str, **keywords: Any) -> Case:
    env = gymnasium.make(f"coilfire/{game}-v0", **keywords)
    env.reset(seed=1)
    env.action_space.seed(1)
    actions = [env.action_space.sample() for _ in range(CALLS)]

    def play() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return CALLS

    return lambda: rate(play)


def peer(python: str) -> Case:
    command = [python, str(Path(__file__).with_name("puffer_snake.py")), str(SECONDS)]
    return lambda: float(subprocess.check_output(command, text=True).split()[-1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", required=True, metavar="PYTHON")
    cases = {
        "PufferLib's Snake, 256 boards": peer(parser.parse_args().peer),
        "Snake, 256 boards, `view`": vector("Snake", 256),
        "Snake, one board, `view`": single("Snake"),
        "Snake, 4,096 boards, one thread": vector("Snake", 4096),
        "Snake, 4,096 boards, two threads": vector("Snake", 4096, threads=2),
        "Tank War, 256 boards, `features`": vector("Tanks", 256, observation="features"),
        "Tank War, one board, `features`": single("Tanks", observation="features"),
        "Snake, 256 boards, `features`": vector("Snake", 256, observation="features"),
        "Snake, 256 boards, `grid`": vector("Snake", 256, observation="grid"),
        "Snake, one board, `pixels`": single("Snake", observation="pixels"),
    }
    # The cases take turns, so that a busy moment slows them alike.
    rounds = [[case() for case in cases.values()] for _ in range(ROUNDS)]
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    targets = {2: (500_000, 1_000_000), 5: (700_000, 1_500_000)}
    rows: list[tuple[str, float, tuple[float, float] | None]] = [
        (name, rates[index], targets.get(index)) for index, name in enumerate(cases)
    ]
    rows.append(("256 boards over PufferLib's, times", rates[1] / rates[0], (2, 4)))
    rows.append(("Two threads over one, times", rates[4] / rates[3], (1.6, 1.9)))

    print("| Case | Steps a second | Target |\n|---|--:|---|")
    for name, value, target in rows:
        figure = f"{value:.2f}" if value < 100 else f"{float(f'{value:.3g}'):,.0f}"
        verdict = "" if target is None or value >= target[0] else " **missed**"
        goal = "" if target is None else f"≥ {target[0]:,}{verdict}, aim {target[1]:,}"
        print(f"| {name} | {figure} | {goal} |")
    return any(target is not None and value < target[0] for _, value, target in rows)


if __name__ == "__main__":
    sys.exit(main())
