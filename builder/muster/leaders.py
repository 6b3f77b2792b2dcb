"""The commander that each appointment in a force means."""

from collections.abc import Iterable

from ..model.army import Army
from ..model.commanders import NOBODY, Commander, Role
from ..model.force import Appointment, Force
from ..model.names import Index
from ..model.problems import Problem
from .appointments import appointed_by_word, general_in_full, is_nobody, means_the_general
from .findings import Findings
from .result import Fielded, Leader


class LeaderFinder:
    def __init__(self, army: Army, findings: Findings) -> None:
        self.army = army
        self.findings = findings

    def _by_word(self, word: str, line: int | None) -> Commander | None:
        """A bare word is a persona, a type of commander or, unless it looks like a slip, a name."""
        if commander := appointed_by_word(self.army, word):
            return commander
        near = Index((*self.army.personae, *self.army.commanders)).nearly(word)
        if near:
            problem = Problem(
                "misspelt-commander",
                f'Did you mean {near.id} by "{word}"?',
                f"If it is only his name, write {{name: {word}}}.",
                subject=word,
                suggestions=(near.id,),
            )
            self.findings.report(problem, line)
        return None

    def _appointed(self, appointment: Appointment) -> Commander | None:
        army, line = self.army, appointment.line
        if appointment.word:
            return self._by_word(appointment.word, line)
        if appointment.persona:
            what = f"a persona of the {army.name} list"
            return self.findings.find(army.personae, appointment.persona, what, line)
        if appointment.type:
            what = f"a commander of the {army.name} list"
            return self.findings.find(army.commanders, appointment.type, what, line)
        return None

    def _rated(self, commander: Commander, name: str, appointment: Appointment) -> Commander:
        rating = appointment.rating
        if rating is None or rating == commander.rating:
            return commander
        # A refight sets a rating rather than rolls it, and so pays for it.
        if rating in commander.rolled_rating and not self.findings.scenario:
            return commander if self.army.event else commander.having_rolled(rating)
        from .scenario import rerated

        finding = f"{name} is given a rating of {rating}, which the list does not give him."
        self.findings.liberty(finding, commander.id, appointment.line)
        return rerated(commander, rating, self.army.rule_set)

    def _leader(self, appointment: Appointment, default: Commander) -> Leader:
        appointed = self._appointed(appointment)
        if appointed:
            commander = appointed
            own_name = appointment.name
        else:
            commander = default
            own_name = appointment.name or appointment.word
        name = own_name or commander.name
        # A player who only copies out what the list calls him has not named him.
        has_own_name = name != commander.name
        rated = self._rated(commander, name, appointment)
        return Leader(
            appointment, rated, name, is_default=appointed is None, has_own_name=has_own_name
        )

    def general(self, force: Force) -> Leader:
        own = self.army.own(Role.GENERAL)
        if is_nobody(force.general):
            remedy = "Name him, or remove `general` to have the list's own."
            problem = Problem("no-general", "Every force has a general.", remedy)
            self.findings.report(problem, force.general.line)
            return Leader(force.general, own.as_general, own.name, is_default=True)
        commanders = (battalia.commander for battalia in force.battalias)
        leader = self._leader(general_in_full(self.army, force.general, commanders), own)
        return leader._replace(commander=leader.commander.as_general)

    def _nobody(self, appointment: Appointment) -> Leader:
        if self.findings.scenario:
            finding = "These units are independent, with no commander."
            self.findings.liberty(finding, NOBODY.id, appointment.line)
        else:
            word = self.army.rule_set.words["battalia"]
            problem = Problem(
                "no-commander",
                f"Every {word} has a commander.",
                "Remove `commander` to have the list's own, or write `commander: general`. "
                "Independent units need `scenario: true`.",
            )
            self.findings.report(problem, appointment.line)
        return Leader(appointment, NOBODY, NOBODY.name, is_default=False)

    def _general_again(self, appointment: Appointment, general: Leader) -> Leader:
        first, second = general.appointment.rating, appointment.rating
        if first and second and first != second:
            problem = Problem(
                "two-ratings",
                f"{general.name} has a rating of {first} as the general, and of {second} here.",
                "Keep one.",
                subject=general.name,
                figures={"as_general": first, "here": second},
            )
            self.findings.report(problem, appointment.line)
        return general._replace(appointment=appointment)

    def commander(
        self, appointment: Appointment, units: Iterable[Fielded], general: Leader
    ) -> Leader:
        """Who leads the battalia that has these units."""
        if is_nobody(appointment):
            return self._nobody(appointment)
        if means_the_general(self.army, appointment, general.appointment):
            return self._general_again(appointment, general)
        troops = [(fielded.unit, fielded.number) for fielded in units if fielded.fights]
        return self._leader(appointment, self.army.default_commander(troops))
