"""The circumstances of a question, which a rule set declares once, as a NamedTuple's fields.

    class MeleeFacts(NamedTuple):
        flank: Annotated[bool, About("The charge strikes the flank.")] = False
        attacker: SideFacts = SideFacts()

The flags, the page's form and the object that the calculator reads all come from that.
A field is a bool, int, float, str or StrEnum, any of them `| None`, or a `tuple[..., ...]`
for one that repeats. A field that is itself such a class gives `attacker-shaken` and the like.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple, get_args, get_origin

# What somebody said of the situation, by the circumstances' names. It is not yet checked.
Stated = Mapping[str, object]


class About(NamedTuple):
    """What a field's type does not say."""

    help: str  # {} stands for the side
    most: float = 99  # for a number; the least is always 0
    assumed_in_matrix: bool = False


class Only:
    """Marks a side that can be told only these of its class's fields."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields


class Circumstance(NamedTuple):
    """One field, as a flag or a part of the page's form."""

    name: str
    help: str
    kind: type = bool  # bool, int, float or str
    most: float = 99
    choices: tuple[str, ...] = ()  # for a str; none means any text
    repeats: bool = False  # it may be given several times
    assumed_in_matrix: bool = False
    side: str = ""  # the field that holds its side's facts, if it is about one side
    field: str = ""


def _circumstance(side: str, field: str, hint: object) -> Circumstance:
    declared, about = get_args(hint)
    kind = get_args(declared)[0] if get_args(declared) else declared
    choices: tuple[str, ...] = ()
    if issubclass(kind, StrEnum):
        choices = tuple(kind)
        kind = str
    name = f"{side}_{field}" if side else field
    return Circumstance(
        name=name.replace("_", "-"),
        help=about.help.format(side),
        kind=kind,
        most=about.most,
        choices=choices,
        repeats=get_origin(declared) is tuple,
        assumed_in_matrix=about.assumed_in_matrix,
        side=side,
        field=field,
    )


def _of_side(side: str, side_class: type, only: Only | None = None) -> Iterator[Circumstance]:
    hints = side_class.__annotations__
    for field in only.fields if only else hints:
        yield _circumstance(side, field, hints[field])


@cache
def circumstances_of(facts_class: type) -> Mapping[str, Circumstance]:
    """By name, in the order of their declaration."""
    found: list[Circumstance] = []
    for field, hint in facts_class.__annotations__.items():
        if not get_args(hint):  # a side with all its fields
            found += _of_side(field, hint)
            continue
        declared, mark = get_args(hint)
        if isinstance(mark, Only):
            found += _of_side(field, declared, mark)
        else:
            found.append(_circumstance("", field, hint))
    return {circumstance.name: circumstance for circumstance in found}


def facts_from(facts_class: type, values: Mapping[Circumstance, object]) -> object:
    """The object that a calculator reads. What was not stated has its default."""
    facts = facts_class()
    for circumstance, value in values.items():
        change = {circumstance.field: value}
        if circumstance.side:
            side_facts = getattr(facts, circumstance.side)
            change = {circumstance.side: side_facts._replace(**change)}
        facts = facts._replace(**change)
    return facts
