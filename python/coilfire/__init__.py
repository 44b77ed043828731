"""Snake, Snake Sprint and Tank War as Gymnasium and PettingZoo environments.

Importing this package registers `coilfire/Snake-v0`, `coilfire/Sprint-v0` and `coilfire/Tanks-v0`.
"""

import gymnasium

from coilfire import _native
from coilfire._bot import run_bot
from coilfire._env import CoilfireEnv
from coilfire._options import DEFAULT_REWARDS
from coilfire._parallel import CoilfireParallelEnv, parallel_env
from coilfire._state import State
from coilfire._vector import CoilfireVectorEnv

__all__ = [
    "DEFAULT_REWARDS",
    "MODES",
    "CoilfireEnv",
    "CoilfireParallelEnv",
    "CoilfireVectorEnv",
    "State",
    "parallel_env",
    "run_bot",
]

MODES: dict[str, list[str]] = dict(_native.modes())
"""Each game's modes, the default first."""

for _game in MODES:
    gymnasium.register(
        f"coilfire/{_game.title()}-v0",
        entry_point="coilfire:CoilfireEnv",
        vector_entry_point="coilfire:CoilfireVectorEnv",
        kwargs={"game": _game},
        # The environment does both checks itself, and each wrapper would slow every step.
        order_enforce=False,
        disable_env_checker=True,
    )
