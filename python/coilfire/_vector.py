"""Many boards that are stepped together in Rust, for Gymnasium."""

import json
import math
import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from coilfire import _native
from coilfire._options import (
    MAX_SEED,
    MAX_TICKS,
    RENDER_MODES,
    Keywords,
    Options,
    checked_seed,
    in_range,
    lone_agent,
    of_type,
    one_of,
)
from coilfire._state import State, boards_of, save_replay

MAX_BOARDS = 65_536
MAX_THREADS = 256
MAX_OBSERVATION_BYTES = 2**32

Array = NDArray[Any]


class CoilfireVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` boards, each like a `CoilfireEnv`. Use `gymnasium.make_vec`.

    Each call writes into the arrays that the last one returned, unless `copy` is True.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        copy: bool = False,
        max_episode_steps: int | None = None,
        opponent: str | Sequence[str] = "normal",
        seat: int = 0,
        **keywords: Unpack[Keywords],
    ) -> None:
        options = Options.of(keywords)
        if max_episode_steps is not None:
            options.max_ticks = in_range("max_episode_steps", max_episode_steps, 1, MAX_TICKS)
        if not isinstance(autoreset_mode, AutoresetMode):
            one_of("autoreset_mode", autoreset_mode, [mode.value for mode in AutoresetMode])
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.num_envs = in_range("num_envs", num_envs, 1, MAX_BOARDS)
        self.copy = copy
        self.render_mode = options.render_mode
        self._threads = in_range("threads", threads, 1, MAX_THREADS)
        self._template = options.build(game, lone_agent(seat, opponent))
        self.metadata = {
            **self.metadata,
            "autoreset_mode": self.autoreset_mode,
            "render_fps": max(1, round(self._template.ticks_a_second())),
        }

        observations, self.single_action_space = options.spaces(self._template)
        if self.num_envs * observations.low.nbytes > MAX_OBSERVATION_BYTES:
            raise ValueError(f"{num_envs} observations of {observations.shape} are over 4 GiB")
        self.single_observation_space = observations
        self.observation_space = batch_space(observations, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._make_batch()

    def _make_batch(self) -> None:
        count, single = self.num_envs, self.single_observation_space
        shape, _, sizes = self._template.spaces()
        observations = np.zeros(count * math.prod(shape), single.dtype)
        arrays: dict[str, Array] = {
            "observations": observations.view(np.uint8),
            "masks": np.zeros(count * sum(sizes), np.int8),
            "rewards": np.zeros(count, np.float64),
            "terminated": np.zeros(count, np.bool_),
            "truncated": np.zeros(count, np.bool_),
            "scores": np.zeros(count, np.int64),
            "won": np.zeros(count, np.bool_),
        }
        autoresets = self.autoreset_mode == AutoresetMode.NEXT_STEP
        self._batch = _native.Batch(self._template, count, self._threads, autoresets, arrays)
        # Views, so that a caller who reshapes or locks one does not change what Rust holds.
        self._observations = observations.reshape(count, *shape)
        self._outcomes = tuple(arrays[name][:] for name in ("rewards", "terminated", "truncated"))
        info = {
            "score": arrays["scores"][:],
            "won": arrays["won"][:],
            "action_mask": arrays["masks"].reshape(count, -1),
        }
        self._info = info | {f"_{key}": np.ones(count, np.bool_) for key in info}
        self._action_shape = self.action_space.shape

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        if self.copy:
            return self._observations.copy(), {key: it.copy() for key, it in self._info.items()}
        return self._observations, self._info.copy()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Board `i` gets `seed + i`, or its own from a list. `reset_mask` picks boards."""
        chosen = np.ones(self.num_envs, np.bool_)
        if options is not None and "reset_mask" in options:
            mask = np.asarray(options["reset_mask"])
            if mask.shape != chosen.shape or mask.dtype != np.bool_:
                found = f"{mask.shape} of {mask.dtype}"
                raise ValueError(f"reset_mask must be {chosen.shape} of bool, not {found}")
            if not (self._batch.is_ready or mask.all()):
                raise gymnasium.error.ResetNeeded("reset every board before you reset some")
            chosen &= mask
        self._batch.reset(chosen, self._seeds(seed))
        return self._observe()

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return []
        if isinstance(seed, list | tuple | np.ndarray):
            if len(seed) != self.num_envs:
                raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} boards")
            return [checked_seed(one) for one in seed]
        first = in_range("seed", seed, 0, MAX_SEED - self.num_envs + 1)
        super().reset(seed=first)
        return range(first, first + self.num_envs)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Plays one tick on every board."""
        actions = np.asarray(actions)
        if actions.shape != self._action_shape:
            raise ValueError(
                f"actions must have the shape {self._action_shape}, not {actions.shape}"
            )
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {actions.dtype}")
        self._batch.step(actions.astype(np.int64, copy=False).ravel())

        rewards, terminated, truncated = self._outcomes
        if self.copy:
            rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
        if self.autoreset_mode is not AutoresetMode.SAME_STEP:
            observations, info = self._observe()
            return observations, rewards, terminated, truncated, info
        finals = self._restart(terminated | truncated)
        observations, info = self._observe()
        return observations, rewards, terminated, truncated, info | finals

    def _restart(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """Restarts these boards, and returns how they ended in the form that Gymnasium gives."""
        if not ended.any():
            return {}
        observations = np.full(self.num_envs, None)
        for index in np.flatnonzero(ended):
            observations[index] = self._observations[index].copy()
        info = {key: (ended if key[0] == "_" else it).copy() for key, it in self._info.items()}
        self._batch.reset(ended, [])
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": info,
            "_final_info": ended.copy(),
        }

    def render(self) -> Any:
        """An 800 by 600 picture of each board, if `render_mode` is `rgb_array`."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs the keyword render_mode='rgb_array'")
            return None
        return tuple(self._batch.render(index) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """A row for each board, like `CoilfireEnv.action_masks`."""
        self._board(0).seed()  # It raises before the first reset.
        return self._info["action_mask"].astype(np.bool_)

    def _board(self, index: int) -> _native.Env:
        return self._batch.board(in_range("index", index, 0, self.num_envs - 1))

    def game_seed(self, index: int) -> int:
        """The seed of one board's episode."""
        return self._board(index).seed()

    def game_state(self, index: int) -> dict[str, Any]:
        """One board's state, as `coilfire sim` prints it."""
        state: dict[str, Any] = json.loads(self._board(index).state_json())
        return state

    def clone_state(self) -> State:
        """A copy of every board, to come back to with `restore_state`."""
        if not self._batch.is_ready:
            raise gymnasium.error.ResetNeeded("there are no games to copy: call reset() first")
        return State([self._batch.board(index) for index in range(self.num_envs)])

    def restore_state(self, state: State) -> tuple[Array, dict[str, Any]]:
        """Goes back to a copy, and returns its observations and infos."""
        self._batch.restore(boards_of(state, self._template, self.num_envs))
        return self._observe()

    def save_replay(self, path: str | os.PathLike[str], index: int, name: str = "agent") -> None:
        """Writes the episode of one board's latest tick, for `coilfire replay`."""
        of_type("path", path, str, os.PathLike)
        save_replay(self._board(index), path, name)

    def __getstate__(self) -> dict[str, Any]:
        made = {"_batch", "_observations", "_outcomes", "_info"}
        fields = {key: value for key, value in vars(self).items() if key not in made}
        return fields | {"_state": self.clone_state() if self._batch.is_ready else None}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        state = fields.pop("_state")
        vars(self).update(fields)
        self._make_batch()
        if state is not None:
            self.restore_state(state)
