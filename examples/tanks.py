"""A Tank War bot for every mode: it shoots what is in line, and else drives to the nearest goal.

coilfire arena tanks --bot "cmd:python3 examples/tanks.py"
"""

import json
import sys
from typing import Any

Cell = tuple[int, int]
State = dict[str, Any]

TILE = 20  # Pixels. A tank covers two tiles by two.
HURT = 50
STRAIGHT = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}
DIAGONAL = {(1, -1): "up-right", (1, 1): "down-right", (-1, 1): "down-left", (-1, -1): "up-left"}
MOVES = STRAIGHT | DIAGONAL


def cell_of(at: list[int]) -> Cell:
    return round(at[0] / TILE), round(at[1] / TILE)


def tiles(state: State, kinds: str) -> set[Cell]:
    """The tiles of these kinds on a level, or those under the walls of an open field."""
    rows = enumerate(state.get("tiles", []))
    found = {(x, y) for y, row in rows for x, tile in enumerate(row) if tile in kinds}
    for x, y, w, h in state["walls"]:
        for column in range(x // TILE, (x + w - 1) // TILE + 1):
            found |= {(column, row) for row in range(y // TILE, (y + h - 1) // TILE + 1)}
    return found


def aim(state: State, me: State, foes: list[State]) -> str | None:
    """A direction in which a missile would meet a foe."""
    solid = tiles(state, "@B")
    for (dx, dy), move in MOVES.items():
        for flown in range(0, 300, 10):
            x, y = me["at"][0] + dx * flown, me["at"][1] + dy * flown
            if (x // TILE + 1, y // TILE + 1) in solid:
                break
            if any(abs(foe["at"][0] - x) < 20 and abs(foe["at"][1] - y) < 20 for foe in foes):
                return move
    return None


def next_cell(state: State, start: Cell, goals: list[Cell]) -> Cell:
    """A breadth-first search from the goals. Bricks are no obstacle, since it shoots through."""
    blocked = {(x - i, y - j) for x, y in tiles(state, "@B~") for i in (0, 1) for j in (0, 1)}
    columns, rows = state["width"] // TILE - 1, state["height"] // TILE - 1
    seen, queue = set(goals), list(goals)
    for x, y in queue:
        for dx, dy in STRAIGHT:
            to = x + dx, y + dy
            if to == start:
                return x, y
            if 0 <= to[0] < columns and 0 <= to[1] < rows and to not in blocked and to not in seen:
                seen.add(to)
                queue.append(to)
    return start


def choose(state: State) -> State:
    me = next(tank for tank in state["tanks"] if tank["player"] == state["you"])
    # The players fight each other on a level that sends no enemies.
    is_duel = state.get("gates") == [] and "offers" not in state
    others = [tank for tank in state["tanks"] if tank is not me and tank["hp"] > 0]
    foes = [tank for tank in others if is_duel or tank["player"] is None]
    is_ricochet = "safe_area" in state
    if move := aim(state, me, foes):
        return {"move": move, "fire": True, "super": not is_ricochet}

    things = foes + state.get("power_ups", []) + state.get("offers", [])
    goals = [state["blood"]] if me["hp"] <= HURT and state["blood"] else [it["at"] for it in things]
    x, y = next_cell(state, cell_of(me["at"]), [cell_of(goal) for goal in goals])
    dx, dy = x * TILE - me["at"][0], y * TILE - me["at"][1]
    move = MOVES.get(((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))
    # A stray shot clears bricks, but in Ricochet it comes back.
    return {"move": move, "fire": not is_ricochet}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
