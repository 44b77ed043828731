"""A Snake bot for every mode: it takes the shortest way to food that leaves it room.

coilfire arena snake --bot "cmd:python3 examples/snake.py"
"""

import json
import sys
from typing import Any

Cell = tuple[int, int]
State = dict[str, Any]

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
FAR = 1_000_000


def step(state: State, cell: Cell, move: str) -> Cell:
    """The cell that a head enters, over an open edge or through a portal."""
    x, y = cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]
    if state.get("wrap") in ("across", "both"):
        x %= state["width"]
    if state.get("wrap") in ("down", "both"):
        y %= state["height"]
    for portal in state.get("portals", []):
        if [x, y] in portal["ends"]:
            other_end = portal["ends"][1 - portal["ends"].index([x, y])]
            return step({**state, "portals": []}, other_end, move)
    return x, y


def free_cells(state: State) -> set[Cell]:
    bodies = [cell for snake in state["snakes"] if not snake.get("out") for cell in snake["body"]]
    poison = [food["at"] for food in state["food"] if food["kind"] == "poison"]
    cells = {(x, y) for x in range(state["width"]) for y in range(state["height"])}
    return cells - {(x, y) for x, y in state["walls"] + bodies + poison}


def is_closing(state: State, cell: Cell) -> bool:
    """Whether a brawl's walls are about to take a cell."""
    if state.get("closes_in_ms", FAR) > 500:
        return False
    left, top, width, height = state["next_open"]
    return not (left <= cell[0] < left + width and top <= cell[1] < top + height)


def distances(state: State, start: Cell, free: set[Cell]) -> dict[Cell, int]:
    """A breadth-first search: the moves to every free cell that can be reached."""
    found, queue = {start: 0}, [start]
    for cell in queue:
        for move in STEPS:
            to = step(state, cell, move)
            if to in free and to not in found:
                found[to] = found[cell] + 1
                queue.append(to)
    return found


def choose(state: State) -> str:
    me, free = state["snakes"][state["you"]], free_cells(state)
    food = [tuple(food["at"]) for food in state["food"]]
    rivals = [snake for snake in state["snakes"] if snake is not me and not snake.get("out")]
    contested = {step(state, rival["body"][0], move) for rival in rivals for move in STEPS}

    def cost(move: str) -> tuple[int, bool, int]:
        """An earlier item outweighs all later ones."""
        to = step(state, me["body"][0], move)
        if to not in free:
            return FAR, True, FAR
        reached = distances(state, to, free)
        lack_of_room = max(0, len(me["body"]) - len(reached))
        to_food = min((reached.get(cell, FAR) for cell in food), default=FAR)
        return lack_of_room, to in contested or is_closing(state, to), to_food

    return min(STEPS, key=cost)


for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
