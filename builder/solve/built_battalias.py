"""The battalias that a search has found, written as a player would write them."""

from ..model.arms import Arm
from ..model.doctrine import Pattern
from ..model.force import Battalia, Entry
from ..model.units import Unit
from .drafts import Draft, has_chief_unit, main_arm
from .layout import Offer, Slot
from .naming import BattaliaKind, battalia_names
from .regiments import RegimentPicker
from .search import Search
from .sums import Solution
from .writing import Line, commander_appointment, merged, new_line


def battalias_of(search: Search, solution: Solution) -> list[Battalia]:
    """The kept battalias, then the new ones with names and colours."""
    brief = search.brief
    picker = RegimentPicker(brief.army, brief.kept, brief.seed)
    kept: list[Battalia] = []
    new_slots: list[Slot] = []
    for slot, draft in search.drafts.items():
        if draft.kept:
            kept.append(_battalia(search, slot, solution, picker))
        elif slot.is_raised(solution):
            new_slots.append(slot)
    return kept + _new_battalias(search, new_slots, solution, kept, picker)


def _new_battalias(
    search: Search,
    slots: list[Slot],
    solution: Solution,
    kept: list[Battalia],
    picker: RegimentPicker,
) -> list[Battalia]:
    army = search.brief.army

    def by_arm_then_dearest(slot: Slot) -> tuple[Arm, int]:
        points = solution.of({variable: unit.points for unit, variable in slot.unit_terms})
        return search.drafts[slot].arm, -points

    slots = sorted(slots, key=by_arm_then_dearest)
    kinds = [_kind(search, slot, solution) for slot in slots]
    taken = {battalia.name or "" for battalia in kept}
    names = battalia_names(kinds, taken, army.rule_set.words["battalia"])
    return [
        _battalia(search, slot, solution, picker)._replace(name=name)
        for slot, name in zip(slots, names, strict=True)
    ]


def _holding(offers: list[Offer], solution: Solution) -> list[tuple[Unit, int]]:
    return [(offer.chosen, solution.of(offer.total)) for offer in offers]


def _battalia(search: Search, slot: Slot, solution: Solution, picker: RegimentPicker) -> Battalia:
    draft = search.drafts[slot]
    kept = draft.kept
    written = kept.written if kept else Battalia()
    holding = _holding([offer for offer in slot.offers if not offer.included], solution)

    # The player's own entries were offered first.
    own_lines = [
        Line(unit, entry) for (unit, _), entry in zip(holding, written.units, strict=False)
    ]
    new_lines = _new_lines(draft, holding[len(own_lines) :])
    option_ids = [option.id for option in slot.chosen_options(solution)]
    new_lines = picker.enlist(new_lines, kept.units if kept else (), option_ids)

    old_leader = kept.leader if kept else None
    commander = commander_appointment(search.brief.army, slot.leader(solution), holding, old_leader)
    return written._replace(
        commander=commander,
        options=(*written.options, *_new_options(draft, slot, solution)),
        units=_entries(own_lines, new_lines),
    )


def _new_options(draft: Draft, slot: Slot, solution: Solution) -> list[str]:
    old_options = draft.kept.options if draft.kept else ()
    return [option.id for option in slot.chosen_options(solution) if option not in old_options]


def _entries(own_lines: list[Line], new_lines: list[Line]) -> tuple[Entry, ...]:
    """In a new battalia, like wings stay apart, each beside its block."""
    if own_lines:
        return merged(own_lines + new_lines)
    return tuple(line.entry for line in new_lines)


def _core_ids(pattern: Pattern) -> set[str]:
    return {unit.id for unit in pattern.core}


def _new_lines(draft: Draft, holding: list[tuple[Unit, int]]) -> list[Line]:
    """The pattern's core first, then the rest of its arm, then the other arm, and guns last."""
    core_ids = _core_ids(draft.pattern) if draft.pattern else set()

    def order(line: Line) -> tuple[bool, bool, bool]:
        unit = line.unit
        return unit.arm == Arm.ORDNANCE, unit.arm != draft.arm, unit.id not in core_ids

    return sorted((new_line(unit, number) for unit, number in holding if number), key=order)


def _follows(pattern: Pattern, holding: list[tuple[Unit, int]]) -> bool:
    """Whether it has the pattern's chief unit and, guns aside, is at least half of its core."""
    core_ids = _core_ids(pattern)
    of_core = others = 0
    for unit, number in holding:
        if unit.arm == Arm.ORDNANCE:
            continue
        if unit.id in core_ids:
            of_core += number
        else:
            others += number
    return of_core >= others and has_chief_unit(pattern, holding)


def _kind(search: Search, slot: Slot, solution: Solution) -> BattaliaKind:
    """What the battalia has turned out to be, which need not be what was sketched."""
    holding = _holding(slot.offers, solution)
    arm = main_arm(holding)
    for pattern in (search.drafts[slot].pattern, *search.brief.army.doctrine.patterns):
        if pattern and pattern.arm == arm and _follows(pattern, holding):
            return BattaliaKind(arm, pattern.name)
    return BattaliaKind(arm, arm.title())
