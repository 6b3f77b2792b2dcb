"""What the Event tab's controls do to the event's file. Its other keys and its comments stay."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from ...editing.edits import StaleEditError
from ...files.events.event_file import Event, event_in
from ...files.events.event_text import event_text, plain
from ...files.lists.library import bundled_armies, variant_id
from ...files.text.comments import comments_in
from ...files.text.cross_checks import as_list
from ...model.names import name_key, printable
from ...model.problems import Problem, UserError
from ..carried import Gathering, Upload
from ..offered_lists import OfferedLists
from .event_fields import BY_ACTION, SET
from .tournament import EVENT_NAME, Change, Tournament

Data = dict[str, Any]
Form = Mapping[str, str]

SIDE_NUMBERS = ("1", "2")

_DIGEST_LENGTH = 8
_UNEVEN_SIDES = Problem(
    "uneven-sides",
    "Each side needs a name of its own, and at least one army.",
    "For no sides, put every army on “Either”.",
)
_IN_THE_FORMS_WORDS = {
    "min-above-max": ("“At least” would be above “At most”.", "Change the other one first."),
}


def _put(data: Data, path: Sequence[str], value: object) -> None:
    """None takes the key away, and any table that this empties."""
    key, *inner = path
    if inner:
        table = data.get(key, {})
        _put(table, inner, value)
        value = table
    if value in (None, {}, []):
        data.pop(key, None)
    else:
        data[key] = value


def _reworded(problem: Problem) -> Problem:
    if problem.code not in _IN_THE_FORMS_WORDS:
        return problem
    finding, remedy = _IN_THE_FORMS_WORDS[problem.code]
    return replace(problem, finding=finding, remedy=remedy)


def under_text(tournament: Tournament, text: str, more: Sequence[Upload] = ()) -> Tournament:
    """With this event in place of its own, and only the lists that this one needs."""
    held = tournament.lists.contents
    source = Gathering([*more, *(Upload(path, content) for path, content in held.items())])
    event_in(text, EVENT_NAME, source)
    return replace(tournament, text=text).without(held).adding(source.files.contents)


def rewritten(tournament: Tournament, data: Data) -> Tournament:
    if data == tournament.event.data:
        return tournament
    text = event_text(data, comments_in(tournament.text.encode()))
    try:
        return under_text(tournament, text)
    except UserError as error:
        raise UserError(*map(_reworded, error.problems)) from None


def _with(tournament: Tournament, path: Sequence[str], value: object) -> Tournament:
    data = plain(tournament.event.data)
    _put(data, path, value)
    return rewritten(tournament, data)


def _set(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    field = BY_ACTION.get(form["do"])
    if field is None:
        raise StaleEditError
    value = field.read(form.get("value", ""))
    return Change(_with(tournament, field.path, value), f"Change “{field.full_label}”")


def army_names(event: Event) -> dict[str, str]:
    """Of the lists that it admits, by what it calls them."""
    if event.allowed:
        return {reference: army.name for reference, army in event.allowed.items()}
    return {listing.id: listing.name for listing in bundled_armies()}


def sides_by_army(event: Event) -> dict[str, str]:
    ids = {reference: army.id for reference, army in event.allowed.items()}
    return {
        reference: side
        for side, members in event.sides.items()
        for reference in army_names(event)
        if ids.get(reference, reference) in members
    }


def admitting(tournament: Tournament, references: list[str], what: str) -> Change:
    """An army that is left out leaves its side."""
    event = tournament.event
    data = plain(event.data)
    _put(data, ["armies"], references)
    placed = sides_by_army(event)
    staying = [reference for reference in placed if reference in references]
    if len(staying) == len(placed):
        return Change(rewritten(tournament, data), what)
    sides = {side: [army for army in staying if placed[army] == side] for side in event.sides}
    if all(sides.values()):
        return Change(rewritten(tournament, {**data, "sides": sides}), what)
    del data["sides"]
    notice = "The event has no sides, since one of them had no army left."
    return Change(rewritten(tournament, data), what, (notice,))


def _admit(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    chosen = form.get("value", "")
    references = list(tournament.event.allowed)
    if own := offered.own_lists.get(chosen):
        return admitting_own(tournament, own.file, own.placed_at(own.file), own.name)
    if not chosen or chosen in references:
        return Change(tournament)
    name = bundled_armies().find(chosen, "an army").name
    return admitting(tournament, [*references, chosen], f"Admit {name}")


def admitting_own(
    tournament: Tournament, file: str, files: Mapping[str, bytes], name: str
) -> Change:
    """A list of the same file's name is replaced."""
    references = list(dict.fromkeys([*tournament.event.allowed, file]))
    return admitting(tournament.adding(files), references, f"Admit {name}")


def _remove_army(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    allowed = tournament.event.allowed
    gone = form.get("value", "")
    if gone not in allowed:
        return Change(tournament)
    references = [reference for reference in allowed if reference != gone]
    return admitting(tournament, references, f"Leave out {allowed[gone].name}")


def _variant(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    chosen = variant_id(form.get("value", ""))
    variants = [variant for variant in tournament.event.variants if variant != chosen]
    if form["do"] == "allow-variant":
        variants.append(chosen)
    return Change(_with(tournament, ["variants"], variants))


def _ban(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    typed = (printable(name).strip() for name in form.get("value", "").split(","))
    names = [*as_list(tournament.event.data.get("banned")), *filter(None, typed)]
    once = list({name_key(name): name for name in names}.values())
    return Change(_with(tournament, ["banned"], once), f"Ban {form.get('value', '').strip()}")


def _remove_ban(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    gone = form.get("value", "")
    names = [name for name in as_list(tournament.event.data.get("banned")) if name != gone]
    return Change(_with(tournament, ["banned"], names), f"Allow {gone}")


def side_field(event: Event, name: str) -> str:
    """It changes with the sides, so that Undo or another tab redraws what is half filled in."""
    digest = sha256(repr(event.sides).encode()).hexdigest()[:_DIGEST_LENGTH]
    return f"side-{digest}-{name}"


def _sides(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    event = tournament.event
    if side_field(event, SIDE_NUMBERS[0]) not in form:
        raise StaleEditError
    sides = {}
    for number in SIDE_NUMBERS:
        name = printable(form.get(side_field(event, number), "")).strip()
        fields = {army: side_field(event, f"of-{army}") for army in army_names(event)}
        sides[name] = [army for army in fields if form.get(fields[army]) == number]
    if not any(sides.values()):
        return Change(_with(tournament, ["sides"], None), "Do without sides")
    if len(sides) != len(SIDE_NUMBERS) or not all(sides) or not all(sides.values()):
        raise UserError(_UNEVEN_SIDES)
    return Change(_with(tournament, ["sides"], sides), "Set the sides", ("The sides are set.",))


EVENT_EDITS: dict[str, Callable[[Tournament, Form, OfferedLists], Change]] = {
    SET: _set,
    "admit": _admit,
    "remove-army": _remove_army,
    "allow-variant": _variant,
    "refuse-variant": _variant,
    "ban": _ban,
    "remove-ban": _remove_ban,
    "sides": _sides,
}
