"""Every way in which a force breaks the rules, each said once, at the line to mend."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from ..model.limit_words import complaint, demand
from ..model.limits import EVERYTHING, Breach, Limit, Piece
from ..model.names import listed
from ..model.problems import Problem
from ..model.units import clashes
from .command_advice import command_advice
from .result import Muster, MusteredBattalia


class _Group(NamedTuple):
    """The pieces of one battalia, or of the general, and the line of each."""

    name: str | None
    line: int | None
    holding: list[tuple[Piece, int]]
    lines: list[int | None]
    whole: bool = (
        True  # false if a unit's name was not found, so that it may hold more than it seems to
    )


def _group(battalia: MusteredBattalia, with_leader: bool) -> _Group:
    line, leader = battalia.written.line, battalia.leader
    placed: list[tuple[Piece, int, int | None]] = (
        [(leader.commander, 1, leader.appointment.line)] if with_leader else []
    )
    placed += [(option, 1, line) for option in battalia.options]
    placed += [(each.unit, each.number, each.entry.line) for each in battalia.units if each.fights]
    whole = sum(not each.included for each in battalia.units) == len(battalia.written.units)
    return _Group(
        battalia.name, line, [each[:2] for each in placed], [each[2] for each in placed], whole
    )


def _groups(muster: Muster) -> tuple[list[_Group], list[_Group]]:
    """The groups of the whole army, and those of them that are battalias."""
    led = next((each for each in muster.battalias if each.leader.is_general), None)
    line = muster.general.appointment.line
    army = [] if led else [_Group(None, line, [(muster.general.commander, 1)], [line])]
    battalias = []
    for battalia in muster.battalias:
        commander = battalia.leader.commander
        group = _group(battalia, with_leader=battalia is led or commander.is_officer)
        army.append(group)
        if not commander.is_nobody:
            battalias.append(group)
    return army, battalias


def _line(limit: Limit, breach: Breach, groups: Sequence[_Group]) -> int | None:
    """The entry that tips a maximum over; for a minimum, the entry that asks for it."""
    selector = limit.count if limit.side == "max" else limit.when or limit.per
    selected = [
        (at, entry, line)
        for at, group in enumerate(groups)
        for entry, line in zip(group.holding, group.lines, strict=True)
        if selector and selector.selects(entry[0])
    ]

    def tips_over(last: int) -> bool:
        so_far = groupby(selected[: last + 1], key=lambda each: each[0])
        return (
            limit.figure([[entry for _, entry, _ in group] for _, group in so_far]) > breach.allowed
        )

    if selected:
        return selected[
            bisect_left(range(len(selected) - 1), True, key=tips_over) if limit.side == "max" else 0
        ][2]
    return groups[0].line if limit.scope == "battalia" else None


def _limit_problems(muster: Muster, limits: Sequence[Limit]) -> Iterator[Problem]:
    army, battalias = _groups(muster)
    force, game_points = muster.force, muster.game_points
    personae = {
        piece.id: line
        for group in army
        for (piece, _), line in zip(group.holding, group.lines, strict=True)
    }
    scopes = {"army": [army], "battalia": [[each] for each in battalias]}
    worst: dict[object, tuple[tuple[bool, int], Problem]] = {}
    for limit in limits:
        if limit.persona and limit.persona not in personae:
            continue
        for position, groups in enumerate(scopes[limit.scope]):
            breach = limit.breach([group.holding for group in groups], game_points)
            # A misspelt unit may be the very one that a minimum or a ratio is short of.
            if not breach or (
                (limit.side == "min" or limit.per) and not all(group.whole for group in groups)
            ):
                continue
            if limit.count == EVERYTHING:
                line = force.lines.get("points")
            else:
                line = _line(limit, breach, groups) or personae.get(limit.persona or "")
            holder = groups[0].name if limit.scope == "battalia" else None
            finding, remedy = complaint(
                limit, breach, game_points, muster.army.rule_set.words, holder
            )
            line, rule = (
                line or force.lines.get("battalias"),
                demand(limit, muster.army.rule_set.words),
            )
            excess = abs(breach.figure - breach.allowed)
            severity: Literal["error", "advice"] = "advice" if limit.advice else "error"
            problem = Problem(
                "broken-limit",
                finding,
                remedy,
                line=line,
                file=force.file,
                severity=severity,
                subject=rule,
                figures={"excess": excess},
            )
            # Of several limits on the same figure, only the one that asks most is reported.
            subject = (
                limit.count._replace(singular="", plural=""),
                limit.side,
                limit.measure,
                limit.scope,
                limit.per,
                limit.when,
                position,
            )
            rank = (not limit.advice, excess)
            if subject not in worst or rank > worst[subject][0]:
                worst[subject] = (rank, problem)
    return (problem for _, problem in worst.values())


def _faults_of_command(muster: Muster) -> Iterator[tuple[str, int | None]]:
    word = muster.army.rule_set.words["battalia"]
    general = muster.general
    if "general" not in general.commander.roles:
        yield (
            f"{general.commander.name} cannot be the general. Give him a {word} instead.",
            general.appointment.line,
        )
    for battalia in [battalia for battalia in muster.battalias if battalia.leader.is_general][1:]:
        message = (
            f"The general leads one {word} at most. Give {battalia.name} a commander of its own."
        )
        yield message, battalia.leader.appointment.line
    for battalia in muster.battalias:
        commander = battalia.leader.commander
        # The general's persona under a second name is reported as appearing twice.
        twice = commander.is_persona and commander.id == general.commander.id
        if commander.is_officer and not (commander.arms or twice):
            message = f"{commander.name} serves only as the general. Make him that, and write `commander: general` here."
            yield message, battalia.leader.appointment.line


def _clashing_options(muster: Muster) -> Iterator[tuple[str, int | None]]:
    for battalia in muster.battalias:
        choices = [(battalia.name, battalia.options, battalia.written.line)]
        for name, options, line in (
            *choices,
            *((u.unit.name, u.unit.taken, u.entry.line) for u in battalia.units),
        ):
            for clash in clashes(options):
                yield (
                    f"{name} cannot have {listed(option.name for option in clash)} together. Keep one.",
                    line,
                )


def judge(muster: Muster, limits: Sequence[Limit]) -> list[Problem]:
    faults = (*_faults_of_command(muster), *_clashing_options(muster))
    of_form = [
        Problem("UNCODED", message, line=line, file=muster.force.file) for message, line in faults
    ]
    return [*of_form, *_limit_problems(muster, limits), *command_advice(muster)]
