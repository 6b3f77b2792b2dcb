"""A colours file as Regiments."""

from collections.abc import Iterator

from ...model.colours import MOST_UNITS, USUAL_CAPTAINS, Cross, Design, Device, Division, Regiment
from ..text.cross_checks import CrossChecks
from ..text.located import Table

_SYSTEMS_WITH_DEVICES = ("company", "company-no-stream")


def _division(table: Table | None) -> Division | None:
    if not table:
        return None
    return Division(table["kind"], tuple(table["with"]), table.get("count"))


def _cross(table: Table | None) -> Cross | None:
    if not table:
        return None
    return Cross(table["kind"], table["tincture"])


def _device(table: Table | None) -> Device | None:
    if not table:
        return None
    return Device(table["kind"], table["tincture"], table.get("count", 1))


def _design(table: Table) -> Design:
    return Design(
        field=table["field"],
        division=_division(table.get("division")),
        cross=_cross(table.get("cross")),
        canton=table.get("canton"),
        stream=table.get("stream"),
        device=_device(table.get("device")),
        motto=table.get("motto"),
        motto_tincture=table.get("motto_tincture"),
        fringe=tuple(table.get("fringe", ())),
    )


def _regiment(table: Table) -> Regiment:
    return Regiment(
        id=table["id"],
        name=table["name"],
        design=_design(table),
        shape=table.get("shape", "ensign"),
        system=table.get("system", "single"),
        captains=table.get("captains", USUAL_CAPTAINS),
        armies=tuple(table.get("armies", ())),
        units=tuple(table.get("units", ())),
        most_units=table.get("most_units", MOST_UNITS),
        coat=table.get("coat"),
        source=table.get("source"),
        conjectural=table.get("conjectural", False) or "source" not in table,
        generic=table.get("generic", False),
    )


def _check_keys_agree(regiment: Regiment, table: Table, checks: CrossChecks) -> None:
    design = regiment.design
    if regiment.system in _SYSTEMS_WITH_DEVICES and not design.device:
        checks.fault(
            table,
            "system-without-device",
            f"`system: {regiment.system}` tells captains apart by a device.",
            "Add `device`.",
            key="system",
        )
    if regiment.has_one_flag and "captains" in table:
        checks.fault(
            table,
            "captains-without-system",
            "A single flag has no captains.",
            "Add `system`, or remove `captains`.",
            key="captains",
        )
    if design.motto_tincture and not design.motto:
        checks.fault(
            table,
            "tincture-without-motto",
            "There is no motto to colour.",
            "Add `motto`, or remove this.",
            key="motto_tincture",
        )


def _unseen_parts(regiment: Regiment) -> Iterator[str]:
    """The keys of the parts that lie on a field of their own tincture."""
    design = regiment.design
    if design.division:
        if set(design.division.tinctures) == {design.field}:
            yield "division"
        return
    if design.cross and design.cross.tincture == design.field:
        yield "cross"
    if design.stream == design.field:
        yield "stream"
    # The Scots system gives its captains a cross of its own.
    has_cross = design.cross is not None or regiment.system == "scots"
    if design.device and design.device.tincture == design.field and not has_cross:
        yield "device"


def _check_parts_show(regiment: Regiment, table: Table, checks: CrossChecks) -> None:
    for part in _unseen_parts(regiment):
        finding = f"The {part} would not show: it is {regiment.design.field}, like the field."
        checks.fault(table, "part-would-not-show", finding, "Change one of them.", key=part)


def regiments_from(data: Table) -> list[Regiment]:
    checks = CrossChecks()
    regiments = []
    for table in checks.unique(data["colours"], "regiment"):
        regiment = _regiment(table)
        _check_keys_agree(regiment, table, checks)
        _check_parts_show(regiment, table, checks)
        regiments.append(regiment)
    checks.settle()
    return regiments
