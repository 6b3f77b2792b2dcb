"""What a request does to the state that the browser sent with it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..editing.commander_edits import Appoint
from ..editing.edits import Edit, StaleEditError
from ..editing.imposing import replacements
from ..files.battles.bundled import bundled_battles
from ..loading.battles import muster_battle_text
from ..model.problems import Problem, UserError
from .beginning import begun, ready_made
from .carried import Copying
from .changing_army import with_army, with_variant
from .clicks import clicked_edit
from .deeds import edit_in_words
from .draft import Draft
from .events import NO_EVENT, OWN_EVENT
from .game_actions import GAME_ACTIONS, Played, played
from .kept import NO_SIDE, Kept
from .offered_lists import OfferedLists
from .opponents import OPPONENT_ACTIONS, opponent_changed
from .own_lists import OwnList
from .owning import is_on_the_shelf
from .pasting import pasted_draft
from .solving import another, filled, fixed, without_changes
from .table import Table

USE_LIST = "use-list:"  # and then the path that the force lacks


class Outcome(NamedTuple):
    draft: Draft
    notices: tuple[str, ...] = ()


def _bundled_battle(battle_id: str) -> Kept:
    path = bundled_battles().find(battle_id, "a bundled battle").path
    text = path.read_text(encoding="utf-8")
    source = Copying(path.parent)
    muster_battle_text(text, path.name, source)
    return Kept(battle=text, files=source.files)


def made(form: Mapping[str, str], offered: OfferedLists) -> Kept | None:
    """The force or battle that the start screen or the paste screen asks for, if any."""
    match form.get("do"):
        case "begin":
            return Kept().holding(NO_SIDE, begun(form, offered))
        case "make":
            return Kept().holding(NO_SIDE, ready_made(form, offered))
        case "keep":
            return Kept().holding(NO_SIDE, pasted_draft(form, offered))
        case "begin-battle":
            return _bundled_battle(form["value"])
    return None


def _under_offered_event(kept: Kept, name: str, offered: OfferedLists) -> Kept:
    if kept.battle:
        raise UserError(Problem("event-in-a-battle", "A battle's forces are under no event."))
    if name == OWN_EVENT:
        return kept
    event = offered.events.get(name, NO_EVENT)
    return kept.under_event(event.text, event.files)


def _with_opened_list(kept: Kept, path: str, own: OwnList | None) -> Kept:
    if own is None:
        raise StaleEditError
    return replace(kept, files=kept.files.adding(own.placed_at(path)))


def prepared(kept: Kept, form: Mapping[str, str], offered: OfferedLists) -> Kept:
    """After any action that is on what goes with a force, and not on its text."""
    action, value = form.get("do", ""), form.get("value", "")
    if action == "event":
        return _under_offered_event(kept, value, offered)
    if action.startswith(USE_LIST):
        return _with_opened_list(kept, action.removeprefix(USE_LIST), offered.own_lists.get(value))
    return kept


def _leaves_the_text(action: str) -> bool:
    return (
        action in ("", "event", "odds-of") or action.startswith(USE_LIST) or is_on_the_shelf(action)
    )


def _edited(draft: Draft, edit: Edit) -> Outcome:
    after = draft.after(edit)
    if isinstance(edit, Appoint):
        return Outcome(after, tuple(replacements(draft.muster, after.muster)))
    return Outcome(after)


def _acted_on(draft: Draft, form: Mapping[str, str]) -> Outcome:
    action = form.get("do", "")
    if _leaves_the_text(action):
        return Outcome(draft)
    # An ally may be chosen from a list that the force has no copy of yet.
    value, draft.offered = draft.offered.adopting(form.get("value", ""))

    match action:
        case "fill":
            return Outcome(filled(draft, form))
        case "another":
            return Outcome(another(draft, form))
        case "fix":
            return Outcome(fixed(draft))
        case "change-army":
            changed, notices = with_army(draft, value)
            return Outcome(changed, notices)
        case "variant":
            changed, notices = with_variant(draft, value or None)
            return Outcome(changed, notices)
        case "dismiss-changes":
            return Outcome(without_changes(draft))
    return _edited(draft, clicked_edit(action, value))


def _table(kept: Kept, side: str, offered: OfferedLists) -> Table:
    draft = kept.draft(side, offered)
    return Table(kept.holding(side, draft), side, draft, offered)


def outcome(kept: Kept, form: Mapping[str, str], offered: OfferedLists) -> Played:
    action, value = form.get("do", ""), form.get("value", "")
    side = kept.side_in(form)
    if action in OPPONENT_ACTIONS:
        kept, what, notices = opponent_changed(kept, form, offered)
        return Played(_table(kept, side, offered), what, notices)
    table = _table(kept, side, offered)
    if action in GAME_ACTIONS:
        return played(table, action, value)
    after, notices = _acted_on(table.draft, form)
    return Played(table.with_edit(after), edit_in_words(table.draft, action, value), notices)
