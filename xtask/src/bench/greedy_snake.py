"""A fixed rival for the benchmarks: it heads for the apple, by a cell that is free."""

import json
import sys
from typing import Any

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(state: dict[str, Any]) -> str:
    x, y = state["snakes"][state["you"]]["body"][0]
    apples = [food["at"] for food in state["food"] if food["kind"] == "apple"]
    poison = [food["at"] for food in state["food"] if food["kind"] == "poison"]
    bodies = [cell for snake in state["snakes"] for cell in snake["body"]]
    taken = state["walls"] + bodies + poison

    def cost(move: str) -> tuple[bool, int]:
        to_x, to_y = x + STEPS[move][0], y + STEPS[move][1]
        inside = 0 <= to_x < state["width"] and 0 <= to_y < state["height"]
        distance = min((abs(to_x - a) + abs(to_y - b) for a, b in apples), default=0)
        return not inside or [to_x, to_y] in taken, distance

    return min(STEPS, key=cost)


for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line))}), flush=True)
