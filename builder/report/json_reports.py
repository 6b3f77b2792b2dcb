"""The published JSON shapes."""

from collections.abc import Iterable
from typing import Any

from ..model.army import Army
from ..model.commanders import Commander
from ..model.limit_words import demand
from ..model.problems import Problem
from ..model.units import Unit
from ..muster import Leader, Muster, MusteredBattalia
from ..muster.fingerprint import fingerprint

Json = dict[str, Any]


def problems_json(problems: Iterable[Problem]) -> list[Json]:
    return [
        {"severity": each.severity, "message": each.message, "line": each.line, "file": each.file}
        for each in problems
    ]


def unit_json(unit: Unit) -> Json:
    return {
        "arm": unit.arm,
        "estimated": sorted(unit.guesses),
        "move": unit.move,
        "type": unit.type.id,
        "points": unit.points,
        "profile": dict(unit.profile),
        "weapons": [weapon.id for weapon in unit.weapons],
        "rules": [rule.id for rule in unit.rules],
    }


def _commander_json(commander: Commander) -> Json:
    return {
        "id": commander.id,
        "name": commander.name,
        "rating": commander.rating,
        "rolled_rating": list(commander.rolled_rating),
        "points": commander.points,
        "estimated": commander.estimated,
        "roles": list(commander.roles),
        "rules": [ability._asdict() for ability in commander.abilities],
    }


def _entry_json(unit: Unit) -> Json:
    options = [
        {"id": each.id, "name": each.name, "points": each.points, "needs": each.needs}
        for each in unit.options
    ]
    return {
        "id": unit.id,
        "name": unit.name,
        **unit_json(unit),
        "options": options,
        "needs": unit.needs,
        "note": unit.note,
    }


def army_json(army: Army) -> Json:
    return {
        "id": army.id,
        "name": army.name,
        "own_list": army.own_file is not None,
        "system": army.rule_set.id,
        "variant": army.variant.id if army.variant else None,
        "page": army.page,
        "units": [_entry_json(unit) for unit in army.units],
        "commanders": [_commander_json(each) for each in army.commanders],
        "personae": [_commander_json(each) for each in army.personae],
        "battalia_options": [
            {"id": each.id, "name": each.name, "needs": each.needs}
            for each in army.battalia_options
        ],
        "limits": [
            {
                "id": each.id,
                "says": demand(each, army.rule_set.words),
                "advice": each.advice,
                "persona": each.persona,
            }
            for each in army.listed_limits
        ],
    }


def _leader_json(leader: Leader) -> Json:
    return {
        **_commander_json(leader.commander),
        "name": leader.name,
        "is_general": leader.is_general,
    }


def _battalia_json(muster: Muster, battalia: MusteredBattalia) -> Json:
    break_point = muster.break_point_of(battalia)
    return {
        "name": battalia.name,
        "points": battalia.points,
        "commander": None if battalia.leader.commander.is_nobody else _leader_json(battalia.leader),
        "options": [option.id for option in battalia.options],
        "breaks_at": break_point.losses if break_point else None,
        "units": [
            {
                "unit": each.unit.id,
                "name": each.name or None,
                "colours": each.entry.colours,
                "count": each.number,
                "options": [option.id for option in each.unit.own_options],
                **unit_json(each.unit),
            }
            for each in battalia.units
        ],
    }


def muster_json(muster: Muster) -> Json:
    return {
        "file": muster.force.file,
        "name": muster.name,
        "player": muster.force.player,
        "army": muster.army.id,
        "own_list": muster.army.own_file is not None,
        "legal": muster.legal,
        "scenario": muster.force.scenario,
        "fingerprint": fingerprint(muster),
        "points": muster.points,
        "limit": muster.limit,
        "problems": problems_json(muster.problems),
        "general": _leader_json(muster.general),
        "breaks_at": muster.break_point.losses,
        "battalias": [_battalia_json(muster, each) for each in muster.battalias],
    }


def unread_json(file: str, problems: Iterable[Problem]) -> Json:
    """What `check` reports of a file that it could not get as far as pricing."""
    return {
        "file": file,
        "legal": False,
        "points": 0,
        "limit": None,
        "problems": problems_json(problems),
        "battalias": [],
    }
