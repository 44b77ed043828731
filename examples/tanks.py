"""A Tank War bot: it drives at the nearest enemy with both guns firing.

coilfire arena tanks --bot "cmd:python3 examples/tanks.py"
"""

import json
import math
import sys
from typing import Any

# Clockwise, since y grows downward.
MOVES = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]
HURT = 50


def choose(state: dict[str, Any]) -> dict[str, Any]:
    me = next(tank for tank in state["tanks"] if tank["player"] == state["you"])
    goals = [tank["at"] for tank in state["tanks"] if tank["player"] is None]
    if me["hp"] <= HURT and state["blood"]:
        goals = [state["blood"]]
    if not goals:
        return {}
    x, y = min(goals, key=lambda goal: math.dist(goal, me["at"]))
    eighths = round(math.atan2(y - me["at"][1], x - me["at"][0]) / (math.pi / 4))
    return {"move": MOVES[eighths % 8], "fire": True, "super": True}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
