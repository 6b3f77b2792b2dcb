"""Matching the names in a force to its army list."""

from collections.abc import Iterable

from ..model.army import Army
from ..model.commanders import NOBODY, Commander
from ..model.force import Appointment, Battalia, Entry
from ..model.names import Index, Item, listed, name_key
from ..model.problems import InvalidError, Problem, UserError
from ..model.units import Unit
from .appointments import appointed_by_word, general_in_full, is_nobody, means_the_general
from .named import Named
from .result import Fielded, Leader, MusteredBattalia

MOST_UNKNOWN_NAMES = 100


class Resolver:
    """Resolves what it can, and keeps a problem for each name that it cannot."""

    def __init__(self, army: Army, named: Named, file: str | None, scenario: bool) -> None:
        self.army = army
        self.named = named
        self.file = file
        self.scenario = scenario
        self.problems: list[Problem] = []
        self.departures: list[Problem] = []

    def _found(
        self, index: Index[Item], names: Iterable[str], what: str, line: int | None
    ) -> list[Item]:
        """The items in the list's own order, so that the order of writing changes nothing."""
        found = set()
        for name in names:
            try:
                found.add(index.find(name, what).id)
            except UserError as error:
                self.problems.append(Problem("UNCODED", str(error), line=line, file=self.file))
            if len(self.problems) > MOST_UNKNOWN_NAMES:
                last = Problem(
                    "UNCODED",
                    f"Over {MOST_UNKNOWN_NAMES} names are not known. Check `army`, and mend these first.",
                    line=line,
                    file=self.file,
                )
                raise InvalidError(*self.problems[:10], last)
        return [item for item in index if item.id in found] if found else []

    def _depart(self, liberty: str, line: int | None) -> None:
        if self.scenario:
            self.departures.append(Problem("UNCODED", f"{liberty}.", line=line, file=self.file))
        else:
            self.problems.append(
                Problem(
                    "UNCODED",
                    f"{liberty}. Remove it, or mark the force `scenario: true`.",
                    line=line,
                    file=self.file,
                )
            )

    def _with_option_in_name(self, name: str) -> str | None:
        for unit in self.army.units:
            for option in unit.options:
                if name_key(name) in (
                    name_key(f"{option.name} {unit.name}"),
                    name_key(f"{unit.name} {option.name}"),
                ):
                    return f"{unit.id} + {option.id}"
        return None

    def _unit(self, entry: Entry) -> Unit | None:
        if unit := self.army.units.get(entry.unit):
            return unit
        from .scenario import outside_unit

        try:
            unit, liberty = outside_unit(entry.unit, self.named) or (None, "")
        except UserError as error:
            self.problems.append(Problem("UNCODED", str(error), line=entry.line, file=self.file))
            return None
        if unit:
            self._depart(liberty, entry.line)
        elif meant := self._with_option_in_name(entry.unit):
            self.problems.append(
                Problem(
                    "UNCODED", f'Write "{entry.unit}" as {meant}.', line=entry.line, file=self.file
                )
            )
        else:
            self._found(
                self.army.units, [entry.unit], f"a unit of the {self.army.name} list", entry.line
            )
        return unit

    def fielded(self, entry: Entry) -> Fielded | None:
        if not (unit := self._unit(entry)):
            return None
        offered = [name for name in entry.options if unit.options.get(name)]
        chosen = unit.taking(self._found(unit.options, offered, "", entry.line))
        added = []
        for name in sorted(set(entry.options) - set(offered)):
            from .scenario import already_has, with_liberty

            extras = self.named.extras.options
            if not (extra := extras.get(name)):
                choices = Index((*unit.options, *extras)) if self.scenario else unit.options
                self._found(choices, [name], f"an option of {unit.name}", entry.line)
            elif not (self.scenario and already_has(chosen, extra)):
                added.append(extra.name)
                chosen = with_liberty(chosen, extra, self.named.extras)
        if added:
            self._depart(f"The list does not offer {listed(added)} to {unit.name}", entry.line)
        return Fielded(entry, chosen, chosen)

    def _by_word(self, word: str, line: int | None) -> Commander | None:
        """A bare word is a persona, a type of commander, or else just a name, unless it looks like a slip."""
        found = appointed_by_word(self.army, word)
        if not found and (near := Index((*self.army.personae, *self.army.commanders)).nearly(word)):
            message = f'Did you mean {near.id} by "{word}"? If it is only his name, write {{name: {word}}}.'
            self.problems.append(Problem("UNCODED", message, line=line, file=self.file))
        return found

    def _appointed(self, appointment: Appointment) -> Commander | None:
        army, line = self.army, appointment.line
        if appointment.word:
            return self._by_word(appointment.word, line)
        found = []
        if appointment.persona:
            found = self._found(
                army.personae, [appointment.persona], f"a persona of the {army.name} list", line
            )
        elif appointment.type:
            found = self._found(
                army.commanders, [appointment.type], f"a commander of the {army.name} list", line
            )
        return found[0] if found else None

    def _rated(self, commander: Commander, name: str, appointment: Appointment) -> Commander:
        rating = appointment.rating
        if rating is None or rating == commander.rating:
            return commander
        # A refight sets a rating rather than rolls it, and so pays for it.
        if rating in commander.rolled_rating and not self.scenario:
            return commander if self.army.event else commander.having_rolled(rating)
        from .scenario import rerated

        self._depart(
            f"{name} is given a rating of {rating}, which the list does not give him",
            appointment.line,
        )
        return rerated(commander, rating, self.army.rule_set)

    def _leader(self, appointment: Appointment, default: Commander) -> Leader:
        appointed = self._appointed(appointment)
        commander = appointed or default
        name = appointment.name or (None if appointed else appointment.word) or commander.name
        return Leader(
            appointment,
            self._rated(commander, name, appointment),
            name,
            is_default=appointed is None,
        )

    def general(self, appointment: Appointment, battalias: Iterable[Battalia] = ()) -> Leader:
        own = self.army.own("general")
        if is_nobody(appointment):
            message = (
                "Every force has a general. Name him, or remove `general` to have the list's own."
            )
            self.problems.append(Problem("UNCODED", message, line=appointment.line, file=self.file))
            return Leader(appointment, own.as_general, own.name, is_default=True)
        in_full = general_in_full(
            self.army, appointment, (battalia.commander for battalia in battalias)
        )
        leader = self._leader(in_full, own)
        return leader._replace(commander=leader.commander.as_general)

    def _nobody(self, appointment: Appointment) -> Leader:
        word = self.army.rule_set.words["battalia"]
        if self.scenario:
            self._depart("These units are independent, with no commander", appointment.line)
        else:
            message = (
                f"Every {word} has a commander. Remove `commander` to have the list's own, "
                "or write `commander: general`. Independent units need `scenario: true`."
            )
            self.problems.append(Problem("UNCODED", message, line=appointment.line, file=self.file))
        return Leader(appointment, NOBODY, NOBODY.name, is_default=False)

    def _general_again(self, appointment: Appointment, general: Leader) -> Leader:
        first, second = general.appointment.rating, appointment.rating
        if first and second and first != second:
            message = f"{general.name} has a rating of {first} as the general, and of {second} here. Keep one."
            self.problems.append(Problem("UNCODED", message, line=appointment.line, file=self.file))
        return general._replace(appointment=appointment)

    def _commander(
        self, appointment: Appointment, units: Iterable[Fielded], general: Leader
    ) -> Leader:
        if is_nobody(appointment):
            return self._nobody(appointment)
        if means_the_general(self.army, appointment, general.appointment):
            return self._general_again(appointment, general)
        troops = [(fielded.unit, fielded.number) for fielded in units if fielded.fights]
        return self._leader(appointment, self.army.default_commander(troops))

    def battalia(self, written: Battalia, position: int, general: Leader) -> MusteredBattalia:
        word = self.army.rule_set.words["battalia"]
        units = tuple(fielded for entry in written.units if (fielded := self.fielded(entry)))
        leader = self._commander(written.commander, units, general)
        options = self._found(
            self.army.battalia_options,
            (*written.options, *leader.commander.imposes),
            f"a {word} option here",
            written.line,
        )
        kind = "Independent group" if leader.commander.is_nobody else word.capitalize()
        return MusteredBattalia(
            written, written.name or f"{kind} {position}", leader, (*options,), units
        )
