"""The page's HTML, for whichever screen is showing."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache

from jinja2 import Environment
from werkzeug.datastructures import MultiDict

from ..game import Forces, Game, Side
from ..loading.mustered_battle import MusteredBattle
from ..press.templating import new_environment
from .duel.sources import Sources
from .offered_lists import OfferedLists
from .printing import makes_pdfs
from .table import Table
from .views.battle import battle_view
from .views.build_tab import BuildTab, build_tab
from .views.frame import TABS, frame
from .views.game_tab import GameTab, game_tab
from .views.odds_tab import OddsTab, odds_tab
from .views.paste import paste
from .views.print_tab import PrintTab, print_tab
from .views.start import start

_MOST_ROWS_KEPT = 1024


@lru_cache(maxsize=_MOST_ROWS_KEPT)
def _drawn_once(macro: Callable[..., str], *views: Hashable) -> str:
    """An edit leaves most rows as they were."""
    return macro(*views)


@cache
def _templates() -> Environment:
    environment = new_environment()
    environment.globals["makes_pdfs"] = makes_pdfs
    environment.globals["drawn_once"] = _drawn_once
    return environment


def rendered(template: str, **views: object) -> str:
    return _templates().get_template(f"web/{template}").render(views)


def start_screen(offered: OfferedLists, form: MultiDict[str, str]) -> str:
    return rendered("start.html", start=start(offered, form))


def paste_screen(offered: OfferedLists, form: MultiDict[str, str]) -> str:
    return rendered("paste.html", paste=paste(offered, form))


def battle_screen(battle: MusteredBattle) -> str:
    return rendered("battle.html", battle=battle_view(battle))


def odds_sources(table: Table) -> Sources:
    if table.kept.battle and not table.enemy:
        # The other side cannot be read, so there is no game to start from.
        return Sources(table.draft, Game(), Forces(table.draft.muster), Side.OURS)
    return Sources(table.draft, table.game, table.forces, table.own_side)


def _tab(
    name: str, table: Table, form: MultiDict[str, str]
) -> BuildTab | GameTab | OddsTab | PrintTab:
    match name:
        case "game":
            return game_tab(table, form)
        case "odds":
            return odds_tab(odds_sources(table), form)
        case "print":
            return print_tab(table.draft, is_in_a_battle=bool(table.kept.battle))
    return build_tab(table.draft, form)


def force_screen(table: Table, form: MultiDict[str, str], battle_name: str = "") -> str:
    """`battle_name` is for a force that is one side of a battle."""
    name = form["tab"] if form.get("tab") in TABS else "build"
    tab = _tab(name, table, form)
    return rendered(
        f"{name}.html", frame=frame(table.draft.muster, name), tab=tab, battle_name=battle_name
    )
