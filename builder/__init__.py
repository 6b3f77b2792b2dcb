"""An army-list builder and print shop for pike-and-shot wargames. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.battles import battle_pdfs, battles, check_battle
    from .api.building import build, fix
    from .api.forces import armies, check, force_text
    from .api.odds import break_test, melee, order, shoot
    from .api.printing import pdf
    from .api.tournaments import pair, standings
    from .model.problems import Problem, UserError
    from .muster import Muster

__all__ = [
    "Muster",
    "Problem",
    "UserError",
    "armies",
    "battle_pdfs",
    "battles",
    "break_test",
    "build",
    "check",
    "check_battle",
    "fix",
    "force_text",
    "melee",
    "order",
    "pair",
    "pdf",
    "shoot",
    "standings",
]

# A name's module is imported when the name is first used, so a command pays only for its own.
_HOMES = {
    "Muster": ".muster",
    "Problem": ".model.problems",
    "UserError": ".model.problems",
    "armies": ".api.forces",
    "battle_pdfs": ".api.battles",
    "battles": ".api.battles",
    "break_test": ".api.odds",
    "build": ".api.building",
    "check": ".api.forces",
    "check_battle": ".api.battles",
    "fix": ".api.building",
    "force_text": ".api.forces",
    "melee": ".api.odds",
    "order": ".api.odds",
    "pair": ".api.tournaments",
    "pdf": ".api.printing",
    "shoot": ".api.odds",
    "standings": ".api.tournaments",
}


def __dir__() -> list[str]:
    return __all__


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)
