"""The edit that a control asks for. It sends `verb/battalia/entry`, and may send a value."""

from collections.abc import Callable

from ..editing import battalia_edits, force_edits, unit_edits
from ..editing.commander_edits import Appoint, NameCommander, Unlisted
from ..editing.edits import Edit, StaleEditError
from ..files.text.reader import whole_number
from ..model.problems import Problem, UserError

GENERALS_POST = "general"
THE_LISTS_OWN = ""
THE_GENERAL = "the-general"
NO_COMMANDER = "no-commander"

_UNLISTED = {
    THE_LISTS_OWN: Unlisted.THE_LISTS_OWN,
    THE_GENERAL: Unlisted.THE_GENERAL,
    NO_COMMANDER: Unlisted.NOBODY,
}

_ENTRY_EDITS_WITHOUT_A_VALUE: dict[str, Callable[[unit_edits.Place], Edit]] = {
    "remove": unit_edits.RemoveEntry,
    "copy": unit_edits.CopyEntry,
    "more": unit_edits.OneMore,
    "fewer": unit_edits.OneFewer,
    "split": unit_edits.SplitOneOff,
}


def _typed_number(text: str) -> int | None:
    if not text:
        return None
    number = whole_number(text)
    if not number or number < 0:
        finding = f'"{text}" will not do here.'
        remedy = "Type a whole number above zero."
        raise UserError(Problem("not-a-whole-number", finding, remedy, subject=text))
    return number


def _force_edit(verb: str, value: str) -> Edit:
    text = value or None
    match verb:
        case "name":
            return force_edits.RenameForce(text)
        case "player":
            return force_edits.SetPlayer(text)
        case "variant":
            return force_edits.SetVariant(text)
        case "points":
            return force_edits.SetPoints(_typed_number(value))
        case "break_at":
            return force_edits.SetBreakPoint(_typed_number(value))
        case "scenario":
            return force_edits.ToggleScenario()
        case "dismiss-unread":
            return force_edits.DismissUnread(value)
        case "add":
            return battalia_edits.AddBattalia()
    raise StaleEditError


def _commander_edit(verb: str, post: str, value: str) -> Edit:
    battalia = None if post == GENERALS_POST else int(post)
    if verb == "appoint":
        return Appoint(battalia, _UNLISTED.get(value, value))
    return NameCommander(battalia, value or None)


def _battalia_edit(verb: str, position: int, value: str) -> Edit:
    match verb:
        case "remove":
            return battalia_edits.RemoveBattalia(position)
        case "shift":
            return battalia_edits.ShiftBattalia(position, steps=int(value))
        case "rename":
            return battalia_edits.RenameBattalia(position, value or None)
        case "option":
            return battalia_edits.ToggleBattaliaOption(position, value)
        case "add":
            return unit_edits.AddUnit(position, value)
    raise StaleEditError


def _entry_edit(verb: str, place: unit_edits.Place, value: str) -> Edit:
    if verb in _ENTRY_EDITS_WITHOUT_A_VALUE:
        return _ENTRY_EDITS_WITHOUT_A_VALUE[verb](place)
    match verb:
        case "shift":
            return unit_edits.ShiftEntry(place, steps=int(value))
        case "move":
            return unit_edits.MoveEntry(place, to_battalia=int(value))
        case "rename":
            return unit_edits.RenameEntry(place, value or None)
        case "colours":
            return unit_edits.SetColours(place, value or None)
        case "option":
            return unit_edits.ToggleOption(place, value)
    raise StaleEditError


def clicked_edit(action: str, value: str = "") -> Edit:
    value = value.strip()
    try:
        match action.split("/"):
            case [verb]:
                return _force_edit(verb, value)
            case ["appoint" | "name-commander" as verb, post]:
                return _commander_edit(verb, post, value)
            case [verb, battalia]:
                return _battalia_edit(verb, int(battalia), value)
            case [verb, battalia, entry]:
                return _entry_edit(verb, unit_edits.Place(int(battalia), int(entry)), value)
    except ValueError:
        raise StaleEditError from None
    raise StaleEditError
