"""Checking a force, and writing one down."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..files.lists.library import bundled_armies
from ..files.sources import Texts
from ..loading import muster_file, muster_text
from ..model.problems import Problem, UserError
from ..muster import Muster
from .arguments import FilePath, event_at


class ArmyList(NamedTuple):
    id: str
    name: str
    system: str  # the id of its rule set


def armies() -> list[ArmyList]:
    """The bundled army lists."""
    return [ArmyList(army.id, army.name, army.system) for army in bundled_armies()]


def check(
    path: FilePath | None = None,
    *,
    text: str | bytes | None = None,
    files: Mapping[str, str] | None = None,
    event: FilePath | None = None,
) -> Muster:
    """Price and judge a force, from its file or from its text.

    A text may name only the lists and colours in `files`, which holds their texts by name.
    An illegal force is returned with its problems. One that cannot be read raises `UserError`.
    """
    if path is not None and text is None and files is None:
        return muster_file(Path(path), event=event_at(event))
    if path is None and text is not None:
        named = {name: content.encode() for name, content in (files or {}).items()}
        return muster_text(text, source=Texts(named), event=event_at(event))
    remedy = "Give either a path, or `text` with any `files` that it names."
    raise UserError(Problem("no-force-given", "It is not clear which force to check.", remedy))


def force_text(muster: Muster) -> str:
    """The force's file, in YAML, with any comments that it came with."""
    from ..files.forces import force_text as writer
    from ..files.text.comments import comments_in

    force = muster.force
    comments = comments_in(force.content) if force.content else None
    return writer.force_text(force, comments=comments)
