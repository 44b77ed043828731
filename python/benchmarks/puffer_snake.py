"""Prints the steps a second of PufferLib 2.0.2's Snake, on boards like Coilfire's."""

import importlib
import os
import sys
import time
import types

import numpy as np
import pufferlib

BOARDS = 256

# Its `ocean` package does not import, so an empty one stands in for it.
ocean = types.ModuleType("pufferlib.ocean")
ocean.__path__ = [os.path.join(pufferlib.__path__[0], "ocean")]
sys.modules[ocean.__name__] = ocean
# Otherwise its `step` binds to the C library's function of that name, and does nothing.
sys.setdlopenflags(os.RTLD_NOW | os.RTLD_DEEPBIND)
snake = importlib.import_module("pufferlib.ocean.snake.snake")

env = snake.Snake(
    widths=BOARDS * [24], heights=BOARDS * [16], num_snakes=BOARDS * [1], num_food=BOARDS * [1]
)
env.reset()
actions = list(np.random.default_rng(1).integers(0, 4, (1024, BOARDS), np.int32))
deaths = sum(np.count_nonzero(env.step(action)[1] < 0) for action in actions)
assert deaths > 0, "its snakes never die, so its step does nothing"

steps, start = 0, time.perf_counter()
while (elapsed := time.perf_counter() - start) < float(sys.argv[1]):
    for action in actions:
        env.step(action)
    steps += len(actions) * BOARDS
print(steps / elapsed)
