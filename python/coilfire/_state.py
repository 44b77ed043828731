"""What any kind of environment can do with its boards: copy them, and save them as replays."""

import os
import uuid
from collections.abc import Sequence
from pathlib import Path

from coilfire import _native
from coilfire._options import of_type

MAX_NAME_LENGTH = 32


class State:
    """An exact copy of an environment's games, built-in players and coming seeds. It pickles."""

    def __init__(self, boards: Sequence[_native.Env]) -> None:
        boards[0].seed()  # It raises before the first reset.
        self._boards = boards


def boards_of(state: State, like: _native.Env, count: int) -> Sequence[_native.Env]:
    of_type("state", state, State)
    if len(state._boards) != count:
        raise ValueError(f"this state has {len(state._boards)} boards, and not {count}")
    if not like.is_like(state._boards[0]):
        raise ValueError("this state is from an environment with another game or other keywords")
    return state._boards


def save_replay(board: _native.Env, path: str | os.PathLike[str], name: str) -> None:
    of_type("name", name, str)
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name has at most {MAX_NAME_LENGTH} characters")
    content, target = board.replay(name), Path(path)
    # Renamed into place, so that a failed write leaves an earlier file whole.
    partial = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    try:
        partial.write_bytes(content)
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        partial.unlink(missing_ok=True)
