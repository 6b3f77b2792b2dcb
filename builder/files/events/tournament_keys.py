"""An event's `scoring` and `sides`."""

from collections.abc import Callable, Collection

from ...model.army import Army
from ...model.names import counted, listed
from ...model.problems import InvalidError, Problem, UserError
from ...model.tournament import Scoring
from ..text.cross_checks import as_list, blamed_on
from ..text.located import Table

_SIDES = 2


def scoring_in(data: Table) -> Scoring:
    scoring = Scoring(**data.get("scoring", {}))
    win, draw, loss = scoring
    if not loss <= draw <= win or win == loss:
        finding = f"A win is worth {win:g}, a draw {draw:g} and a loss {loss:g}."
        remedy = (
            "Make a win worth more than a loss, and a draw no more than one or less than the other."
        )
        raise InvalidError(data.problem("scoring-out-of-order", finding, remedy, key="scoring"))
    return scoring


def _not_admitted(army: Army, admitted: Collection[str]) -> Problem:
    return Problem(
        "side-not-admitted",
        f"{army.id} is on a side, but the event admits only {listed(admitted)}.",
        "Add it to the event's armies, or take it off the side.",
        subject=army.id,
        names={army.id: army.name},
    )


def _on_both_sides(army: Army) -> Problem:
    return Problem(
        "list-on-both-sides",
        f"{army.id} is on both sides.",
        "Keep it on one. A list that is on neither may meet both.",
        subject=army.id,
        names={army.id: army.name},
    )


def _check_two_sides(data: Table) -> None:
    sides = data["sides"]
    names = list(sides.lines)  # a side with nothing after its colon has only a line
    if len(names) != _SIDES:
        finding = f"The event has {counted(len(names), 'side')}."
        raise InvalidError(
            data.problem("not-two-sides", finding, "Give two, or none.", key="sides")
        )
    for side in names:
        # The form writes [] for a side whose lists are yet to be chosen.
        if side not in sides:
            finding = f'The side "{side}" has no army list.'
            raise InvalidError(
                sides.problem("empty-side", finding, "Give it one or more.", key=side)
            )


def sides_in(
    data: Table, list_called: Callable[[str], Army], admitted: Collection[str]
) -> dict[str, tuple[str, ...]]:
    """The ids of each side's lists. With none `admitted`, any list is."""
    if "sides" not in data:
        return {}
    _check_two_sides(data)
    side_by_id: dict[str, str] = {}
    for side, written in data["sides"].items():
        with blamed_on(data["sides"], side):
            for army in map(list_called, as_list(written)):
                if admitted and army.id not in admitted:
                    raise UserError(_not_admitted(army, admitted))
                if side_by_id.setdefault(army.id, side) != side:
                    raise UserError(_on_both_sides(army))
    return {
        side: tuple(army_id for army_id in side_by_id if side_by_id[army_id] == side)
        for side in data["sides"]
    }
