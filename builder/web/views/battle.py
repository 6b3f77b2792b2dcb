"""The screen of a battle, and its hand-outs."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ...editing.edits import StaleEditError
from ...loading.mustered_battle import MusteredBattle, MusteredSide
from ...press.battle_briefings import Briefing, common_briefing, side_briefing, umpires_briefing
from ...press.battle_handouts import Handout, handouts
from ...press.battle_pages import handout_print
from ...press.pages import Print
from ...press.settings import Scale
from ...report import wording
from ..choices import Named
from ..printing import makes_pdfs
from .parts import Remark, Select, remarks
from .print_tab import paper_selects, paper_settings

_HANDOUT = "handout"
_ALL = Named("all of them", "All of them, as a zip")  # no stem has a space


class SideSection(NamedTuple):
    name: str
    spending: str
    has_errors: bool
    briefing: Briefing
    remarks: list[Remark]  # they name its units, so are as secret as its briefing


class BattleScreen(NamedTuple):
    common: Briefing
    missing_map: str | None
    umpires: Briefing
    advice: list[Remark]
    sides: list[SideSection]
    handout: Select
    selects: list[Select]


def _side(side: MusteredSide, battle: MusteredBattle) -> SideSection:
    return SideSection(
        name=side.name,
        spending=wording.spending(side.muster),
        has_errors=bool(side.muster.errors),
        briefing=side_briefing(side, battle.name, Scale.INCHES),
        remarks=remarks(side.muster.errors),
    )


def _title(handout: Handout) -> str:
    if not handout.side:
        return "The umpire’s booklet"
    if handout.reader == handout.side:
        return f"The pack for {handout.side}"
    return f"The pack for {handout.reader} ({handout.side})"


def battle_view(battle: MusteredBattle) -> BattleScreen:
    rules_name = battle.sides[0].muster.army.rule_set.name
    choices = [Named(handout.stem, _title(handout)) for handout in handouts(battle)]
    if makes_pdfs():
        choices.append(_ALL)
    return BattleScreen(
        common=common_briefing(battle.written, battle.map, rules_name, "A battle", Scale.INCHES),
        missing_map=None if battle.map else battle.written.map,
        umpires=umpires_briefing(battle, Scale.INCHES),
        advice=remarks(battle.advice),
        sides=[_side(side, battle) for side in battle.sides],
        handout=Select("Hand-out", _HANDOUT, choices, None),
        selects=paper_selects(),
    )


def chosen_handouts(
    battle: MusteredBattle, form: MultiDict[str, str], self_contained: bool = False
) -> dict[str, Print]:
    """One or all, by the stems of their files' names."""
    wanted = form.get(_HANDOUT)
    chosen = [handout for handout in handouts(battle) if wanted in (handout.stem, _ALL.id)]
    if not chosen:
        raise StaleEditError
    settings = paper_settings(form)
    return {
        handout.stem: handout_print(battle, handout, settings, self_contained) for handout in chosen
    }
