"""The page's HTML, for whichever tab is showing."""

from typing import Any

from werkzeug.datastructures import MultiDict

from ..files.lists.library import rule_set, system_ids
from ..files.lists.regiments import regiments_for
from ..odds.asking import answer_text as answers
from ..press.pages import templates
from ..press.settings import GAME_DAY, PARTS
from .draft import Draft, rows_of
from .duel import duel
from .foresight import Foresight
from .game import game
from .links import link_to
from .offered_lists import OfferedLists, example_events

TABS = ("build", "game", "odds", "print")


def rendered(template: str, **context: Any) -> str:
    return templates().get_template(f"web/{template}").render(context)


def _examples() -> list[tuple[str, str]]:
    return [(name, name) for name in example_events()]


def start_screen(offered: OfferedLists, form: MultiDict[str, str]) -> str:
    system = form["system"] if form.get("system") in system_ids() else system_ids()[0]
    lists = offered.lists_of(system)
    army = form["army"] if form.get("army") in dict(lists) else lists[0][0]
    return rendered(
        "start.html",
        form=form,
        systems=[(each, rule_set(each).name) for each in system_ids()],
        system=system,
        lists=lists,
        army=army,
        variants=offered.variants_of(army),
        examples=_examples(),
    )


def force_screen(draft: Draft, marks: str, form: MultiDict[str, str]) -> str:
    tab = form["tab"] if form.get("tab") in TABS else "build"
    context: dict[str, Any]
    match tab:
        case "game":
            context = {"game": game(draft.muster, marks)}
        case "odds":
            context = {"duel": duel(draft, form), "answers": answers}
        case "print":
            context = {"parts": PARTS, "usual": GAME_DAY, "link": link_to(draft)}
        case _:
            context = {
                "opened": form.get("open", ""),
                "foresee": Foresight(draft),
                "rows_of": rows_of,
                "examples": _examples(),
                "stands": lambda: {each.id: each.name for each in regiments_for(draft.army)},
            }
    army = draft.army
    return rendered(
        f"{tab}.html",
        tabs=TABS,
        tab=tab,
        draft=draft,
        muster=draft.muster,
        army=army,
        rule_set=army.rule_set,
        **context,
    )
