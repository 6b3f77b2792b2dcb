"""A colours file as Regiments."""

from ...model.colours import Cross, Design, Device, Division, Regiment
from ..text.cross_checks import CrossChecks
from ..text.located import Table


def _design(table: Table) -> Design:
    division, cross, device = table.get("division"), table.get("cross"), table.get("device")
    return Design(
        field=table["field"],
        division=Division(division["kind"], tuple(division["with"]), division.get("count"))
        if division
        else None,
        cross=Cross(cross["kind"], cross["tincture"]) if cross else None,
        canton=table.get("canton"),
        stream=table.get("stream"),
        device=Device(device["kind"], device["tincture"], device.get("count", 1))
        if device
        else None,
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
        captains=table.get("captains", 3),
        armies=tuple(table.get("armies", ())),
        units=tuple(table.get("units", ())),
        coat=table.get("coat"),
        source=table.get("source"),
        conjectural=table.get("conjectural", False) or "source" not in table,
        generic=table.get("generic", False),
    )


def _cross_check(table: Table, checks: CrossChecks) -> None:
    system, design = table.get("system", "single"), _design(table)
    if system in ("company", "company-no-stream") and not design.device:
        checks.fault(
            table,
            "UNCODED",
            f"`system: {system}` tells captains apart by a device. Add `device`.",
            key="system",
        )
    if system == "single" and "captains" in table:
        checks.fault(
            table,
            "UNCODED",
            "A single flag has no captains. Add `system`, or remove `captains`.",
            key="captains",
        )
    if design.motto_tincture and not design.motto:
        checks.fault(
            table,
            "UNCODED",
            "There is no motto to colour. Add `motto`, or remove this.",
            key="motto_tincture",
        )
    unseen = f"would not show: it is {design.field}, like the field. Change one of them."
    if design.division and set(design.division.tinctures) == {design.field}:
        checks.fault(table, "UNCODED", f"The division {unseen}", key="division")
    if not design.division:
        if design.cross and design.cross.tincture == design.field:
            checks.fault(table, "UNCODED", f"The cross {unseen}", key="cross")
        if design.stream == design.field:
            checks.fault(table, "UNCODED", f"The stream {unseen}", key="stream")
        if (
            design.device
            and design.device.tincture == design.field
            and not design.cross
            and system != "scots"
        ):
            checks.fault(table, "UNCODED", f"The device {unseen}", key="device")


def regiments_from(data: Table) -> list[Regiment]:
    checks = CrossChecks()
    tables = checks.unique(data["colours"], "regiment")
    for table in tables:
        _cross_check(table, checks)
    checks.settle()
    return [_regiment(table) for table in tables]
