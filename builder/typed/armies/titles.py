"""A check's result, and an export of the first release, name the force and army unlabelled."""

import re
from functools import cache

from ...files.lists.library import bundled_armies
from ..lines.lines import Plain
from ..words.words import in_quotes

_HEADING = re.compile(r"(\S+(?: \S+)*?)( \([^()]*\))?(  +[0-9]+)?")
_COMMANDER = re.compile(r"(Led by .*|No commander)\. [0-9]+ points\.")
_HAS_NUMBER = re.compile(r"\d")


@cache
def _army_names() -> tuple[str, ...]:
    return tuple(listing.name for listing in bundled_armies())


def _with_part_labelled(line: Plain, is_markdown: bool) -> Plain:
    if led := _COMMANDER.fullmatch(line.text):
        return line._replace(text=led[1])
    heading = _HEADING.fullmatch(line.text)
    if not heading or line.indent or line.text.startswith("General"):
        return line
    name, options, price = heading.groups("")
    if not (line.is_marked if is_markdown else price):
        return line
    return line._replace(text=f"Battalia: {in_quotes(name)}{options}{price}")


def _as_checked(army: str, title: Plain, rest: list[Plain]) -> list[Plain]:
    """Its title is "The force (The army)"."""
    name = title.text.removesuffix(f" ({army})")
    return [
        title._replace(text=f"Force: {in_quotes(name)}"),
        title._replace(text=f"Army: {army}"),
        *(_with_part_labelled(line, is_markdown=False) for line in rest),
    ]


def _as_markdown(army: str, title: Plain, rest: list[Plain]) -> list[Plain]:
    """Under its title is "The army, The rules."."""
    return [
        title._replace(text=f"Force: {in_quotes(title.text)}"),
        rest[0]._replace(text=f"Army: {army}"),
        *(_with_part_labelled(line, is_markdown=True) for line in rest[1:]),
    ]


def _is_army_and_rules(text: str, army: str) -> bool:
    if not (text.startswith(f"{army}, ") and text.endswith(".")):
        return False
    return not _HAS_NUMBER.search(text.removeprefix(army))


def with_title_labelled(lines: list[Plain]) -> list[Plain]:
    if len(lines) <= 1:
        return lines
    title, *rest = lines
    below = rest[0].text
    both = f"{title.text}\n{below}"
    for army in _army_names():
        if army not in both:
            continue
        if title.text == army:
            return [title._replace(text=f"Army: {army}"), *rest]
        if below.startswith("General") and title.text.endswith(f" ({army})"):
            return _as_checked(army, title, rest)
        if title.is_marked and _is_army_and_rules(below, army):
            return _as_markdown(army, title, rest)
    return lines
