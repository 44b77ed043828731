"""What the environments with one board have in common."""

import json
import os
from typing import Any

import gymnasium

from coilfire import _native
from coilfire._state import State, save_replay


class OneBoard:
    _env: _native.Env
    render_mode: str | None

    def render(self) -> Any:
        """An 800 by 600 picture, if `render_mode` is `rgb_array`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs the keyword render_mode='rgb_array'")
            return None
        return self._env.render()

    @property
    def game_seed(self) -> int:
        """The seed of this episode."""
        return self._env.seed()

    def game_state(self) -> dict[str, Any]:
        """The state as `coilfire sim` prints it."""
        state: dict[str, Any] = json.loads(self._env.state_json())
        return state

    def clone_state(self) -> State:
        """A copy to come back to, as often as needed, with `restore_state`."""
        return State([self._env.copy()])

    def save_replay(self, path: str | os.PathLike[str], name: str = "agent") -> None:
        """Writes the episode of the latest step, for `coilfire replay`."""
        save_replay(self._env, path, name)
