"""What the Event tab's controls do to the event's file. Its other keys and its comments stay."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from ...editing.edits import StaleEditError
from ...files.events.event_file import Event, event_in
from ...files.events.event_text import event_text, plain
from ...files.events.games_file import rows_as_typed
from ...files.lists.library import bundled_armies, variant_id
from ...files.text.comments import comments_in
from ...files.text.cross_checks import as_list
from ...model.names import name_key, printable
from ...model.problems import Problem, UserError
from ...tournament.record import last_round, rounds_beyond
from ..carried import Gathering, Upload
from ..offered_lists import OfferedLists
from .event_fields import BY_ACTION, SET
from .tournament import EVENT_NAME, GAMES, Change, Tournament

Data = dict[str, Any]
Form = Mapping[str, str]

SIDE_NAME = "side-name"  # and then which side
SIDE_OF = "side-of"  # and then the army
UNNAMED_SIDES = {"first": "The first side", "second": "The second side"}

_SAME_NAME = Problem("same-side-names", "The other side has that name.", "Type another.")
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


def _too_few_rounds(tournament: Tournament) -> tuple[str, ...]:
    try:
        paired = last_round(rows_as_typed(tournament.games, GAMES))
    except UserError:
        return ()  # the Rounds tab shows what is wrong with the file
    return tuple(rounds_beyond(tournament.event.rounds, paired))


def _set(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    field = BY_ACTION.get(form["do"])
    if field is None:
        raise StaleEditError
    value = field.read(form.get("value", ""))
    after = _with(tournament, field.path, value)
    notices = _too_few_rounds(after) if field.path == ("rounds",) else ()
    return Change(after, f"Change “{field.full_label}”", notices)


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
    if any(reference not in references for reference in placed):
        data["sides"] = {
            side: [army for army in armies if army in references]
            for side, armies in _sides_of(event)
        }
    return Change(rewritten(tournament, data), what)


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


def _sides_of(event: Event) -> list[tuple[str, list[str]]]:
    """Both sides' names and armies, even before there are any."""
    placed = sides_by_army(event)
    names = event.sides or UNNAMED_SIDES.values()
    return [(side, [army for army in placed if placed[army] == side]) for side in names]


def _with_sides(tournament: Tournament, sides: Sequence[tuple[str, list[str]]]) -> Tournament:
    is_blank = all(name in UNNAMED_SIDES.values() and not armies for name, armies in sides)
    return _with(tournament, ["sides"], None if is_blank else dict(sides))


def _name_a_side(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    which = form["do"].partition("/")[2]
    if which not in UNNAMED_SIDES:
        raise StaleEditError
    name = printable(form.get("value", "")) or UNNAMED_SIDES[which]
    sides = dict(zip(UNNAMED_SIDES, _sides_of(tournament.event), strict=True))
    _, armies = sides[which]
    sides[which] = (name, armies)
    if len(dict(sides.values())) < len(sides):
        raise UserError(_SAME_NAME)
    return Change(_with_sides(tournament, list(sides.values())), f"Name the {which} side")


def _choose_a_side(tournament: Tournament, form: Form, offered: OfferedLists) -> Change:
    army = unquote(form["do"].partition("/")[2])
    names = army_names(tournament.event)
    if army not in names:
        raise StaleEditError
    sides = []
    for which, (name, armies) in zip(UNNAMED_SIDES, _sides_of(tournament.event), strict=True):
        others = [other for other in armies if other != army]
        sides.append((name, [*others, army] if form.get("value") == which else others))
    return Change(_with_sides(tournament, sides), f"Change the side of {names[army]}")


EVENT_EDITS: dict[str, Callable[[Tournament, Form, OfferedLists], Change]] = {
    SET: _set,
    "admit": _admit,
    "remove-army": _remove_army,
    "allow-variant": _variant,
    "refuse-variant": _variant,
    "ban": _ban,
    "remove-ban": _remove_ban,
    SIDE_NAME: _name_a_side,
    SIDE_OF: _choose_a_side,
}
