"""The keywords that all three kinds of environment share, and their checks."""

import json
import math
import numbers
import operator
import os
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, TypedDict, get_args

import numpy as np
from gymnasium import spaces

from coilfire import _native

Observation = Literal["view", "grid", "features", "pixels"]
Seats = Sequence[str | None]

DEFAULT_REWARDS: Mapping[str, float] = MappingProxyType(json.loads(_native.default_rewards()))
"""What each thing that can happen to a player adds to its reward."""

MAX_TICKS = 10_000_000  # As many as a replay holds.
MAX_SEED = 2**64 - 1
RENDER_MODES = ["rgb_array"]


class Keywords(TypedDict, total=False):
    """For type checkers: the fields of `Options`."""

    mode: str | None
    rules: Mapping[str, Any] | None
    players: int | None
    level: str | os.PathLike[str] | None
    observation: Observation
    resolution: tuple[int, int]
    rewards: Mapping[str, float] | None
    max_ticks: int
    render_mode: str | None


@dataclass
class Options:
    mode: str | None = None
    rules: Mapping[str, Any] | None = None
    players: int | None = None
    level: str | os.PathLike[str] | None = None
    observation: Observation = "view"
    resolution: tuple[int, int] = (160, 120)
    rewards: Mapping[str, float] | None = None
    max_ticks: int = 100_000
    render_mode: str | None = None

    @classmethod
    def of(cls, keywords: Keywords) -> "Options":
        for name in keywords:
            if name not in Keywords.__annotations__:
                known = ", ".join(Keywords.__annotations__)
                raise TypeError(f"unknown keyword {name!r}; every environment takes: {known}")
        return cls(**keywords)

    def build(self, game: str, fill_seats: Callable[[int], Seats]) -> _native.Env:
        """`fill_seats` gives each of so many seats a built-in player, or None for an agent."""
        one_of("observation", self.observation, get_args(Observation))
        one_of("render_mode", self.render_mode, [None, *RENDER_MODES])
        of_type("game", game, str)
        if self.mode is not None:
            of_type("mode", self.mode, str)
        if self.level is not None:
            of_type("level", self.level, str, os.PathLike)
        players = None if self.players is None else in_range("players", self.players, 1, 8)
        setup = _native.GameSetup(
            game, self.mode, as_dict("rules", self.rules), players, self.level
        )
        for rule in setup.ignored_rules:
            warnings.warn(f"{rule} has no effect in this mode, with these rules", stacklevel=2)
        options = {
            "seats": fill_seats(setup.players),
            "observation": self.observation,
            "resolution": self._resolution(),
            "rewards": self._rewards(),
            "max_ticks": in_range("max_ticks", self.max_ticks, 1, MAX_TICKS),
        }
        return _native.Env(setup, json.dumps(options))

    def _resolution(self) -> list[int]:
        of_type("resolution", self.resolution, tuple, list)
        if len(self.resolution) != 2:
            raise ValueError(f"resolution is a width and a height, not {self.resolution!r}")
        return [in_range("each side of resolution", side, 32, 1920) for side in self.resolution]

    def _rewards(self) -> dict[str, float]:
        rewards = as_dict("rewards", self.rewards)
        for name, weight in rewards.items():
            one_of("reward", name, DEFAULT_REWARDS)
            of_type(f"the reward {name}", weight, float, int, numbers.Real)
            if not math.isfinite(weight):
                raise ValueError(f"the reward {name} must be finite, not {weight}")
        return {name: float(weight) for name, weight in rewards.items()}

    def spaces(self, env: _native.Env) -> tuple[spaces.Box, spaces.Space[Any]]:
        """New spaces for one agent: that of its observations, and that of its actions."""
        shape, high, sizes = env.spaces()
        actions = spaces.Discrete(sizes[0]) if len(sizes) == 1 else spaces.MultiDiscrete(sizes)
        if self.observation == "features":
            return spaces.Box(-1, 1, shape, np.float32), actions
        return spaces.Box(0, high, shape, np.uint8), actions


def lone_agent(seat: int, opponent: str | Sequence[str]) -> Callable[[int], Seats]:
    """Seats an agent among one kind of built-in player, or a list with one for each other seat."""

    def fill_seats(players: int) -> Seats:
        of_type("opponent", opponent, str, list, tuple)
        others = [opponent] if isinstance(opponent, str) else list(opponent)
        for name in others:
            one_of("opponent", name, _native.skills())
        seats: list[str | None] = [*others * (players - 1 if isinstance(opponent, str) else 1)]
        if len(seats) != players - 1:
            raise ValueError(
                f"opponent lists {len(seats)}, but there are {players - 1} other seats"
            )
        seats.insert(in_range("seat", seat, 0, players - 1), None)
        return seats

    return fill_seats


def of_type(name: str, value: object, *types: type) -> None:
    if not isinstance(value, types):
        raise TypeError(f"{name} must be a {types[0].__name__}, not {type(value).__name__}")


def one_of(name: str, value: object, choices: Collection[object]) -> None:
    if not isinstance(value, str | None) or value not in choices:
        raise ValueError(f"unknown {name} {value!r}; choose from: {', '.join(map(str, choices))}")


def in_range(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} cannot be {number}; it takes {low} to {high}")
    return number


def as_dict(name: str, value: Mapping[Any, Any] | None) -> dict[Any, Any]:
    if value is None:
        return {}
    of_type(name, value, dict, Mapping)
    return dict(value)


def checked_seed(seed: int | None) -> int | None:
    return None if seed is None else in_range("seed", seed, 0, MAX_SEED)
