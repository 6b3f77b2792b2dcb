"""What an export says of a force, in words that the reader of typed lists takes back.

A fact is written `Label: value`. A player's own words are in quotes. Brackets hold options, or one
`key: value`.
"""

import re
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import Role
from ..model.names import printable
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from ..muster.named import lender_and_unit

LED_BY_THE_GENERAL = "Led by the general"
UNREAD = "Unread"

# The faults of a force's names that its export shows, and so makes again.
_FAULTS_SHOWN = ("needs-scenario", "no-commander")


def quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


class Fact(NamedTuple):
    label: str
    value: str
    is_own: bool = False  # in the player's own words

    @property
    def line(self) -> str:
        value = quoted(self.value) if self.is_own else self.value
        return f"{self.label}: {value}"

    @property
    def aside(self) -> str:
        return f"({self.line})"


class Statement(NamedTuple):
    """A commander, a battalia's heading, or some units."""

    subject: str
    points: int
    name: str | None = None
    details: tuple[Fact, ...] = ()
    is_bare_label: bool = False  # so a name needs a colon before it

    @property
    def line(self) -> str:
        words = [self.subject]
        if self.name and self.is_bare_label:
            words = [f"{self.subject}:"]
        if self.name:
            words.append(quoted(self.name))
        words += [detail.aside for detail in self.details]
        return " ".join(words)


def force_facts(muster: Muster) -> list[Fact]:
    force, army = muster.force, muster.army
    facts = []
    if force.name:
        facts.append(Fact("Force", force.name, is_own=True))
    facts.append(Fact("Army", army.name))
    if army.own_file:
        facts.append(Fact("List file", force.army, is_own=True))
    if army.variant:
        facts.append(Fact("Variant", army.variant.id))
    if force.player:
        facts.append(Fact("Player", force.player, is_own=True))
    if muster.limit:
        facts.append(Fact("Limit", f"{muster.limit} points"))
    if muster.break_at:
        facts.append(Fact("Break point", f"{muster.break_at}%"))
    if force.scenario:
        facts.append(Fact("Scenario", "yes"))
    facts += [Fact("Colours file", file, is_own=True) for file in force.colours]
    return facts


def unread_facts(muster: Muster) -> list[Fact]:
    """What could not be placed. An export without it would pass for a legal force."""
    texts = [printable(line.text) for line in muster.force.unread]
    for problem in muster.unknown_names:
        if problem.code not in _FAULTS_SHOWN:
            texts.append(problem.subject or problem.message)
    return [Fact(UNREAD, text, is_own=True) for text in texts]


def _leader_statement(label: str, leader: Leader, army: Army) -> Statement:
    commander = leader.commander
    name = leader.name if leader.has_own_name else None
    details = []
    if leader.appointment.rating:
        details.append(Fact("rating", str(leader.appointment.rating)))

    if commander.is_officer and commander.id == army.own(Role.GENERAL).id and not leader.is_default:
        # "Commander: General" would say that the general himself leads.
        details.append(Fact("type", commander.name))
        needs_kind = False
    elif name:
        needs_kind = not leader.is_default
    else:
        needs_kind = commander.name != label
    subject = f"{label}: {commander.name}" if needs_kind else label
    return Statement(subject, commander.points, name, tuple(details), not needs_kind)


def general_statement(muster: Muster) -> Statement:
    return _leader_statement("General", muster.general, muster.army)


def commander_statement(battalia: MusteredBattalia, army: Army) -> Statement:
    leader = battalia.leader
    if leader.is_general:
        return Statement(LED_BY_THE_GENERAL, 0)
    if leader.commander.is_nobody:
        return Statement(leader.name, 0)
    return _leader_statement("Commander", leader, army)


def battalia_label(army: Army) -> str:
    return army.rule_set.words["battalia"].capitalize()


def option_names(battalia: MusteredBattalia) -> str:
    return ", ".join(option.name for option in battalia.options)


def battalia_title(battalia: MusteredBattalia, position: int, army: Army) -> str:
    if battalia.written.name:
        return Fact(battalia_label(army), battalia.written.name, is_own=True).line
    return f"{battalia_label(army)} {position}"


def battalia_statement(battalia: MusteredBattalia, position: int, army: Army) -> Statement:
    title = battalia_title(battalia, position, army)
    if battalia.options:
        title += f" ({option_names(battalia)})"
    return Statement(title, battalia.points)


def unit_kind(fielded: Fielded) -> str:
    """Less any option that a commander imposes, which the player has not bought."""
    lender, borrowed = lender_and_unit(fielded.unit.id)
    if borrowed:
        return f"{fielded.chosen.label} {Fact('from', lender).aside}"
    return fielded.chosen.label


def unit_statement(fielded: Fielded, times: str = "x") -> Statement:
    entry = fielded.entry
    details = []
    if entry.colours:
        details.append(Fact("colours", entry.colours, is_own=True))
    subject = f"{fielded.number} {times} {unit_kind(fielded)}"
    return Statement(subject, fielded.points, entry.name, tuple(details))
