"""Loading what a force names besides its list, and no more, since a check must be quick."""

from collections.abc import Sequence
from contextlib import suppress

from ..files.lists.library import bundled_army
from ..files.lists.regiments import bundled_regiment, own_colours_in, with_bundled
from ..files.sources import Source
from ..model.army import Army, NamedFile
from ..model.colours import OwnColours, Regiment
from ..model.force import Entry, Force
from ..model.names import Index
from ..model.problems import UserError
from ..muster.named import Extras, Named, lender_and_unit, regiment_and_rank
from .extras import scenario_extras


def own_colours(force: Force, army: Army, source: Source) -> OwnColours:
    """What the list's colours files hold, and then the force's."""
    of_list = army.own_colours
    if of_list.problems or not force.colours:
        return of_list
    files = [NamedFile(force.file or "", name) for name in force.colours]
    of_force = own_colours_in(files, source)
    if of_force.problems:
        return of_force
    return OwnColours((*of_list.regiments, *of_force.regiments))


def _regiments(entries: Sequence[Entry], own: OwnColours) -> Index[Regiment]:
    """Just those named, if each is a bundled one's id. Any other name is sought among them all."""
    regiments = []
    for entry in entries:
        if not entry.colours:
            continue
        name, _ = regiment_and_rank(entry.colours)
        regiment = bundled_regiment(name)
        if own.regiments or not regiment:
            return with_bundled(own.regiments)
        regiments.append(regiment)
    return Index(regiments)


def _is_on_the_list(entry: Entry, army: Army) -> bool:
    unit = army.units.get(entry.unit)
    return unit is not None and all(map(unit.options.get, entry.options))


def _lenders(entries: Sequence[Entry]) -> dict[str, Army]:
    lenders = {}
    for entry in entries:
        lender, unit = lender_and_unit(entry.unit)
        if unit and lender not in lenders:
            # Mustering reports the entry as an unknown unit.
            with suppress(UserError):
                lenders[lender] = bundled_army(lender)
    return lenders


def named_by(force: Force, army: Army, own: OwnColours) -> Named:
    entries = [entry for battalia in force.battalias for entry in battalia.units]
    off_the_list = [entry for entry in entries if not _is_on_the_list(entry, army)]
    if off_the_list:
        extras = scenario_extras(army.rule_set)
    else:
        extras = Extras(army.rule_set, Index(), Index())
    return Named(own, _regiments(entries, own), extras, _lenders(off_the_list))
