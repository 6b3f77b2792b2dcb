"""Checking a force, and writing one down."""

from collections.abc import Mapping
from os import PathLike

from ..files.lists.library import bundled_armies
from ..files.sources import Texts
from ..loading import muster_file, muster_text
from ..model.problems import Problem, UserError
from ..muster import Muster
from .arguments import (
    ArmyList,
    FilePath,
    army_reference,
    checks_keywords,
    event_at,
    expect,
    path_of,
)


def armies() -> list[ArmyList]:
    """The bundled army lists."""
    return [ArmyList(army.id, army.name, army.system) for army in bundled_armies()]


def _source_of(files: Mapping[str, str] | None) -> Texts:
    return Texts({name: content.encode() for name, content in (files or {}).items()})


@checks_keywords
def check(
    path: FilePath | None = None,
    *,
    text: str | bytes | None = None,
    files: Mapping[str, str] | None = None,
    army: FilePath | ArmyList | None = None,
    event: FilePath | None = None,
) -> Muster:
    """Price and judge a force or a typed list, from its file or from its text.

    `army` is for a typed list that names none.
    A text may name only the lists and colours in `files`, which holds their texts by name.
    An illegal force is returned with its problems. One that cannot be read raises `UserError`.
    """
    reference = None if army is None else army_reference(army, "army")
    if path is not None and text is None and files is None:
        if isinstance(path, str) and "\n" in path:
            finding = "That is a force's text, not its path."
            raise UserError(Problem("text-as-path", finding, "Give it as `text=`."))
        return muster_file(path_of(path, "path"), event=event_at(event), army=reference)
    if path is None and text is not None:
        expect("text", text, str | bytes, "the force's text, or its path without `text=`")
        return muster_text(text, source=_source_of(files), event=event_at(event), army=reference)
    remedy = "Give either a path, or `text` with any `files` that it names."
    raise UserError(Problem("no-force-given", "It is not clear which force to check.", remedy))


def muster_of(force: Muster | FilePath, setting: str) -> Muster:
    if isinstance(force, Muster):
        return force
    wanted = "a force's path, or a Muster: `fix` returns one as the first of a pair"
    expect(setting, force, str | PathLike, wanted)
    return check(force)


@checks_keywords
def force_text(muster: Muster | FilePath) -> str:
    """The force's file, in YAML, with any comments that it came with and any unread lines."""
    from ..files.forces import force_text as writer
    from ..files.text.comments import comments_in

    force = muster_of(muster, "muster").force
    comments = comments_in(force.content) if force.content else None
    return writer.force_text(force, comments=comments)
