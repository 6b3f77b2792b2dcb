"""Checking and printing a battle."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..files.battles.bundled import bundled_battles, find_bundled_battle
from ..files.disk.folders import is_file
from ..files.sources import Texts, as_bytes
from ..loading.battles import muster_battle_file, muster_battle_text
from ..loading.mustered_battle import MusteredBattle
from ..model.problems import Problem, UserError
from ..press.figures import USUAL_HEIGHT
from ..press.paper import Paper
from ..press.settings import CardSize, Scale
from .arguments import FilePath, checks_keywords, expect
from .printing import parts_named, settings_from, warn_of_omissions


class BundledBattle(NamedTuple):
    id: str
    name: str
    date: str | None
    system: str  # the id of its rule set


def battles() -> list[BundledBattle]:
    """The bundled battles."""
    return [
        BundledBattle(found.id, found.name, found.battle.date, found.system)
        for found in bundled_battles()
    ]


def _file_of(battle: FilePath | BundledBattle) -> Path:
    if isinstance(battle, BundledBattle):
        return find_bundled_battle(battle.id)
    expect("battle", battle, str | PathLike, "a battle's path, or a bundled battle's id")
    path = Path(battle)
    if is_file(path) or path.suffix:
        return path
    return find_bundled_battle(str(battle))


@checks_keywords
def check_battle(
    battle: FilePath | BundledBattle | None = None,
    *,
    text: str | bytes | None = None,
    files: Mapping[str, str | bytes] | None = None,
) -> MusteredBattle:
    """Muster both forces of a battle, from its file, its bundled name or its text.

    A text may name only what is in `files`, which holds its forces and its map by name.
    """
    if battle is not None and text is None and files is None:
        return muster_battle_file(_file_of(battle))
    if battle is None and text is not None:
        expect("text", text, str | bytes, "the battle's text, or its path without `text=`")
        source = Texts({name: as_bytes(content) for name, content in (files or {}).items()})
        return muster_battle_text(text, source=source)
    remedy = "Give either a path or a name, or `text` with the `files` that it names."
    raise UserError(Problem("no-battle-given", "It is not clear which battle to check.", remedy))


@checks_keywords
def battle_pdfs(
    battle: MusteredBattle | FilePath | BundledBattle,
    *,
    parts: str | Iterable[str] = (),
    paper: str = Paper.A4,
    scale: str = Scale.INCHES,
    card_size: str = CardSize.POKER,
    duplex: bool = False,
    figures: float = USUAL_HEIGHT,
    sheet_a_battalia: bool = False,
    shared_cards: bool = False,
    whole_stands: bool | None = None,
) -> dict[str, bytes]:
    """The umpire's booklet and each player's pack, by their files' names."""
    from ..press.battle_pages import BATTLE_PARTS, handout_prints
    from ..press.pdf import pdf_of

    if not isinstance(battle, MusteredBattle):
        battle = check_battle(battle)
    wanted = parts_named(parts, BATTLE_PARTS)
    settings = settings_from(wanted, paper, scale, card_size, duplex, figures)
    settings = settings._replace(
        sheet_a_battalia=sheet_a_battalia, shared_cards=shared_cards, whole_stands=whole_stands
    )
    prints = handout_prints(battle, settings)
    warn_of_omissions([side.muster for side in battle.sides], settings)
    return {f"{stem}.pdf": pdf_of(document) for stem, document in prints.items()}
