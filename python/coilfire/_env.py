"""One board and one agent, for Gymnasium."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from coilfire._board import OneBoard
from coilfire._options import (
    RENDER_MODES,
    Keywords,
    Options,
    checked_seed,
    in_range,
    lone_agent,
    of_type,
)
from coilfire._state import State, boards_of


class CoilfireEnv(OneBoard, gymnasium.Env[NDArray[Any], Any]):
    """An agent in one `seat`, with built-in players in the others. Use `gymnasium.make`."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 10}

    def __init__(
        self,
        game: str,
        *,
        opponent: str | Sequence[str] = "normal",
        seat: int = 0,
        **keywords: Unpack[Keywords],
    ) -> None:
        options = Options.of(keywords)
        self._env = options.build(game, lone_agent(seat, opponent))
        self._seat = seat
        self.observation_space, self.action_space = options.spaces(self._env)
        self.render_mode = options.render_mode
        self.metadata = {**self.metadata, "render_fps": max(1, round(self._env.ticks_a_second()))}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts the game of `sim --seed`. With no seed, it takes the next that the last led to."""
        if seed is not None:
            seed = checked_seed(seed)
            super().reset(seed=seed)
        self._env.reset(seed)
        return self._env.observe(self._seat)

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Plays one tick."""
        return self._env.step(action)

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask as one flat array, which is how MaskablePPO asks for it."""
        mask = self._env.mask(self._seat)
        return np.concatenate(mask if isinstance(mask, tuple) else [mask]).astype(np.bool_)

    def observe(self, state: Mapping[str, Any]) -> NDArray[Any]:
        """The observation of any state of this mode, for its `you` or else for this seat."""
        of_type("state", state, dict)
        seat = in_range("you", state.get("you", self._seat), 0, 7)
        return self._env.observe_json(json.dumps(state), seat)

    def to_input(self, action: Any) -> dict[str, Any]:
        """An action as the input object that `sim` reads, and that a `cmd:` bot answers with."""
        return dict(zip(("move", "fire", "super"), self._env.keys(action), strict=True))

    def restore_state(self, state: State) -> tuple[NDArray[Any], dict[str, Any]]:
        """Goes back to a copy, and returns its observation and info."""
        self._env = boards_of(state, self._env, 1)[0].copy()
        return self._env.observe(self._seat)
