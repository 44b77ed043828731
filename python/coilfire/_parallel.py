"""One board and several agents, for PettingZoo."""

from collections.abc import Mapping
from typing import Any

import gymnasium
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from coilfire import _native
from coilfire._board import OneBoard
from coilfire._options import (
    RENDER_MODES,
    Keywords,
    Options,
    Seats,
    as_dict,
    checked_seed,
    in_range,
    of_type,
    one_of,
)
from coilfire._state import State, boards_of

Observations = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]


class CoilfireParallelEnv(OneBoard, ParallelEnv[str, NDArray[Any], Any]):
    """The agent `player_N` has seat N, unless `bots` gives that seat to a built-in player."""

    metadata: dict[str, Any] = {"name": "coilfire_v0", "render_modes": RENDER_MODES}

    def __init__(
        self, game: str, *, bots: Mapping[int, str] | None = None, **keywords: Unpack[Keywords]
    ) -> None:
        def fill_seats(players: int) -> Seats:
            given = as_dict("bots", bots)
            for seat, name in given.items():
                in_range("a seat in bots", seat, 0, players - 1)
                one_of("opponent", name, _native.skills())
            self._seats = {f"player_{seat}": seat for seat in range(players) if seat not in given}
            return [given.get(seat) for seat in range(players)]

        options = Options.of(keywords)
        self._env = options.build(game, fill_seats)
        self.possible_agents = list(self._seats)
        self.agents = []
        spaces = {agent: options.spaces(self._env) for agent in self._seats}
        self.observation_spaces = {agent: pair[0] for agent, pair in spaces.items()}
        self.action_spaces = {agent: pair[1] for agent, pair in spaces.items()}
        self.render_mode = options.render_mode
        self.metadata = {**self.metadata, "render_fps": max(1, round(self._env.ticks_a_second()))}

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        one_of("agent", agent, self.possible_agents)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        one_of("agent", agent, self.possible_agents)
        return self.action_spaces[agent]

    def _observe(self) -> tuple[Observations, Infos]:
        self.agents = list(self._seats) if self._env.is_playing() else []
        observations, infos = {}, {}
        for agent, seat in self._seats.items():
            observations[agent], infos[agent] = self._env.observe(seat)
        return observations, infos

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Starts the game of `sim --seed`. With no seed, it takes the next that the last led to."""
        self._env.reset(checked_seed(seed))
        return self._observe()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays one tick. An agent that is out stays, since it may be back next round."""
        of_type("actions", actions, dict, Mapping)
        if self.agents and actions.keys() != self._seats.keys():
            raise ValueError(f"give an action for each of {self.agents}, not for {list(actions)}")
        steps = self._env.step_all([actions[agent] for agent in self.agents])
        observations, rewards, terminated, truncated, infos = (
            dict(zip(self._seats, column, strict=True)) for column in zip(*steps, strict=True)
        )
        if not self._env.is_playing():
            self.agents = []
        return observations, rewards, terminated, truncated, infos

    def restore_state(self, state: State) -> tuple[Observations, Infos]:
        """Goes back to a copy, and returns its observations and infos."""
        self._env = boards_of(state, self._env, 1)[0].copy()
        return self._observe()


def parallel_env(
    game: str, *, bots: Mapping[int, str] | None = None, **keywords: Unpack[Keywords]
) -> CoilfireParallelEnv:
    """A PettingZoo environment of `snake`, `sprint` or `tanks`."""
    return CoilfireParallelEnv(game, bots=bots, **keywords)
