"""The miniatures that a force needs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.arms import Arm
from ..model.army import Army
from ..model.rules import RuleSet
from ..model.units import Unit
from ..systems.play import play_of
from .result import Fielded, Muster, MusteredBattalia

_MODELS_A_BASE = 4


class Models(NamedTuple):
    """How many make up one unit."""

    fewest: int
    most: int

    @property
    def likely(self) -> int:
        """The project's estimate: the middle of the range, down to whole bases if it allows."""
        middle = (self.fewest + self.most) // 2
        in_whole_bases = middle - middle % _MODELS_A_BASE
        return in_whole_bases if in_whole_bases >= self.fewest else middle


class Packing(NamedTuple):
    """What a count of models does not tell whoever packs them."""

    apart: Counter[str]  # the models of each kind, such as pike and shot
    armed: Counter[str]  # the models that have each weapon by an option
    officers: int  # figures that are extra
    has_crews: bool  # which are extra, and of no set size


class Need(NamedTuple):
    name: str
    arm: Arm
    units: int
    fewest_models: int
    sizes: Mapping[int, int]  # for each likely number of models, the units that have so many
    is_estimated: bool  # as the rules give a range
    packing: Packing
    in_bases: bool = False  # its "models" are bases
    is_allied: bool = False  # and so not looked for in a collection
    units_to_buy: int = 0
    models_to_buy: int = 0  # the fewest that would do

    @property
    def models(self) -> int:
        return sum(size * units for size, units in self.sizes.items())


def usual_models(unit: Unit, rule_set: RuleSet) -> Models:
    """By its profile, if that counts them. Otherwise by its type and any rule for its size."""
    counts = [unit.profile[stat] for stat in rule_set.models_stats]
    number = sum(count for count in counts if isinstance(count, int))
    if number:
        return Models(number, number)
    by_size = unit.type.models
    for rule in unit.rules:
        if rule.model_id in by_size:
            return Models(*by_size[rule.model_id])
    return Models(*by_size.get("standard", (0, 0)))


class _Kind(NamedTuple):
    """What has a line of its own."""

    ally: Army | None
    unit_id: str
    in_bases: bool


def _models_in(fielded: Fielded, rule_set: RuleSet) -> Models:
    if fielded.bases:
        return Models(fielded.bases, fielded.bases)
    return usual_models(fielded.unit, rule_set)


def _optional_weapons(unit: Unit) -> list[str]:
    return [weapon.name for option in unit.named_options for weapon in option.weapons]


def _packing(alike: Sequence[Fielded], rule_set: RuleSet) -> Packing:
    play = play_of(rule_set)
    apart: Counter[str] = Counter()
    armed: Counter[str] = Counter()
    officers = 0
    for fielded in alike:
        unit = fielded.unit
        kinds = +Counter(play.models_apart(unit))
        officers += play.extra_officers(unit) * fielded.number
        # The rules' kinds do not add up to a player's own number of bases.
        if not fielded.bases:
            apart.update({kind: number * fielded.number for kind, number in kinds.items()})
        # In a mixed unit, only some of them have the weapon.
        if len(kinds) <= 1:
            models = (_models_in(fielded, rule_set).likely or 1) * fielded.number
            armed.update(dict.fromkeys(_optional_weapons(unit), models))
    is_gun = alike[0].unit.arm == Arm.ORDNANCE and alike[0].fights
    return Packing(apart, armed, officers, has_crews=is_gun and play.crews_are_extra)


def _need(kind: _Kind, alike: Sequence[Fielded], rule_set: RuleSet) -> Need:
    fewest = 0
    sizes: Counter[int] = Counter()
    is_estimated = False
    for fielded in alike:
        models = _models_in(fielded, rule_set)
        fewest += models.fewest * fielded.number
        sizes[models.likely] += fielded.number
        is_estimated = is_estimated or models.most > models.fewest
    unit = alike[0].unit
    return Need(
        name=f"{unit.name} ({kind.ally.name})" if kind.ally else unit.name,
        arm=unit.arm,
        units=sizes.total(),
        fewest_models=fewest,
        sizes=sizes,
        is_estimated=is_estimated,
        packing=_packing(alike, rule_set),
        in_bases=kind.in_bases,
        is_allied=kind.ally is not None,
    )


def _with_shortfall(need: Need, units_owned: int, models_in_one: int) -> Need:
    units_to_buy = max(need.units - units_owned, 0)
    models_to_buy = max(need.fewest_models - units_owned * models_in_one, 0)
    return need._replace(units_to_buy=units_to_buy, models_to_buy=models_to_buy)


def _bases_to_buy(need: Need, units_owned: int, alike: Sequence[Fielded]) -> Need:
    """The units owned are taken to be the largest, so that the figure is the least that will do."""
    sizes = sorted(fielded.bases or 0 for fielded in alike for _ in range(fielded.number))
    units_to_buy = max(need.units - units_owned, 0)
    return need._replace(units_to_buy=units_to_buy, models_to_buy=sum(sizes[:units_to_buy]))


def _by_kind(muster: Muster, battalias: Sequence[MusteredBattalia]) -> dict[_Kind, list[Fielded]]:
    """In the list's order. Allies, and a scenario's units from outside the list, come last."""
    found: dict[_Kind, list[Fielded]] = {}
    for battalia in battalias:
        for fielded in battalia.units:
            kind = _Kind(battalia.ally, fielded.unit.id, bool(fielded.bases))
            found.setdefault(kind, []).append(fielded)
    places = {unit.id: place for place, unit in enumerate(muster.army.units)}

    def place(kind: _Kind) -> int:
        return len(places) if kind.ally else places.get(kind.unit_id, len(places))

    return {kind: found[kind] for kind in sorted(found, key=place)}


def models_needed(
    muster: Muster, battalias: Sequence[MusteredBattalia], owned: Mapping[Unit, int] | None = None
) -> list[Need]:
    """A line for each list entry. A unit owned is taken to have the entry's own fewest models."""
    rule_set = muster.army.rule_set
    unused = Counter({unit.id: number for unit, number in (owned or {}).items()})
    needs = []
    for kind, alike in _by_kind(muster, battalias).items():
        need = _need(kind, alike, rule_set)
        if owned is not None and not kind.ally:
            units_owned = unused[kind.unit_id]
            unused[kind.unit_id] = max(units_owned - need.units, 0)
            if kind.in_bases:
                need = _bases_to_buy(need, units_owned, alike)
            else:
                entry = muster.army.units.by_id.get(kind.unit_id, alike[0].unit)
                need = _with_shortfall(need, units_owned, usual_models(entry, rule_set).fewest)
        needs.append(need)
    return needs
