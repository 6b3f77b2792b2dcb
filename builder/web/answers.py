"""The screen or the print that a request asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ..model.names import slug
from ..model.problems import UserError
from ..press.pages import pack_print
from .actions import USE_LIST, made, outcome, prepared
from .carried import missing_names, same_name
from .duel.grid import grid
from .duel.kinds import MATRIX
from .kept import NO_SIDE, Kept
from .links import INVITATION, linked_event
from .offered_lists import OfferedLists
from .organise.tournament import ORGANISE, TOURNAMENT
from .owning import is_on_the_shelf, shelf_after, shelf_in
from .pasting import TEXT_FIELD
from .printing import Prints
from .screens import battle_screen, force_screen, odds_sources, paste_screen, rendered, start_screen
from .table import Table
from .views.battle import chosen_handouts
from .views.print_tab import paper_settings, print_settings


class _Shown(NamedTuple):
    kept: Kept
    name: str
    html: str
    notices: tuple[str, ...] = ()
    what: str = ""


def _asking_for(names: Sequence[str], name: str, offered: OfferedLists) -> str:
    """The screen of a force or a battle that lacks these files."""
    own_lists = offered.own_lists.values()
    namesakes = {path: [own for own in own_lists if same_name(own.file, path)] for path in names}
    return rendered("wanted.html", name=name, namesakes=namesakes, use_list=USE_LIST)


def _screen(kept: Kept, form: MultiDict[str, str], offered: OfferedLists) -> _Shown:
    side = kept.side_in(form)
    if kept.battle and side == NO_SIDE:
        battle = kept.mustered_battle()
        return _Shown(kept, battle.name, battle_screen(battle))
    table, what, notices = outcome(kept, form, offered)
    battle_name = kept.written_battle.name if kept.battle else ""
    html = force_screen(table, form, battle_name)
    name = battle_name or table.draft.muster.name
    return _Shown(table.kept, name, html, notices, what)


def _screen_or_request(kept: Kept, form: MultiDict[str, str], offered: OfferedLists) -> _Shown:
    try:
        return _screen(kept, form, offered)
    except UserError as error:
        missing = missing_names(error.problems)
        # An edit that needs a file is refused, since the force is whole without it.
        is_an_edit = form.get("do") and not form["do"].startswith(USE_LIST)
        if not missing or is_an_edit:
            raise
        name = kept.name(offered)
        return _Shown(kept, name, _asking_for(missing, name, offered))


def view_for(form: MultiDict[str, str], offered: OfferedLists) -> dict[str, object]:
    if invitation := form.get(INVITATION):
        offered = offered.inviting_to(linked_event(invitation))
    if TOURNAMENT in form or form.get("do") == ORGANISE:
        from .organise.answers import tournament_view  # which a player's first price never needs

        return tournament_view(form, offered)
    sent = Kept.in_form(form)
    if sent.force or sent.battle:
        kept = prepared(sent, form, offered)
    elif new := made(form, offered):
        kept = new
        form = MultiDict({"tab": form.get("tab", "")})
    elif TEXT_FIELD in form or form.get("do") == "paste":
        return {"html": paste_screen(offered, form)}
    else:
        return {"html": start_screen(offered, form)}
    kept, name, html, notices, what = _screen_or_request(kept, form, offered)
    draft = kept.answer(name, sent.files)
    answer: dict[str, object] = {"html": html, "notices": notices, "what": what, "draft": draft}
    if is_on_the_shelf(form.get("do", "")):
        army = kept.draft(kept.side_in(form), offered).army
        answer["collection"] = shelf_after(form, army)._asdict()
    return answer


def prints_for(form: MultiDict[str, str], offered: OfferedLists, for_a_browser: bool) -> Prints:
    """What a press asks to have printed."""
    if TOURNAMENT in form:
        from .organise.answers import tournament_prints

        return tournament_prints(form, for_a_browser)
    kept = Kept.in_form(form)
    side = kept.side_in(form)
    if kept.battle and side == NO_SIDE:
        battle = kept.mustered_battle()
        zip_stem = f"{slug(battle.name) or 'battle'}-hand-outs"
        return Prints(chosen_handouts(battle, form, for_a_browser), zip_stem)
    draft = kept.draft(side, offered)
    if form.get("kind") == MATRIX:
        sources = odds_sources(Table(kept, side, draft, offered))
        paper = paper_settings(form).paper
        return Prints({"odds": grid(sources, form).print(sources, paper, for_a_browser)})
    muster = draft.muster
    owned = shelf_in(form, muster.army).units_of(muster.army)
    settings = print_settings(form)._replace(owned=owned)
    return Prints({slug(muster.name) or "force": pack_print([muster], settings, for_a_browser)})
