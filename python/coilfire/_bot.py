"""A trained agent as a `cmd:` bot, for the window, the arena and tournaments."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from coilfire._env import CoilfireEnv
from coilfire._options import Observation


def run_bot(
    policy: Callable[[NDArray[Any]], Any],
    observation: Observation = "view",
    level: str | os.PathLike[str] | None = None,
) -> None:
    """Answers each state on standard input with the action that `policy` gives for it.

    A bot is not told a level file, so name it if the game is played on one.
    """
    env = None
    for line in sys.stdin:
        state = json.loads(line)
        if env is None:
            if "game" not in state:
                raise ValueError("the first state names no game; run this as a cmd: bot")
            game, mode, rules = state["game"], state["mode"], state["rules"]
            env = CoilfireEnv(game, mode=mode, rules=rules, level=level, observation=observation)
        print(json.dumps(env.to_input(policy(env.observe(state)))), flush=True)
