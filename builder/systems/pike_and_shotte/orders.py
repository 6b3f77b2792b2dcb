"""The odds of an order."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...model.problems import Problem, UserError
from ...odds.common.questions import Answer, Chart, Combatant, ImpossibleError, Question, Step
from ...odds.common.terms import Term
from .attacks import signed, total
from .commanders import USUAL_RATING, Presence, named_commander
from .luck import Luck, RolledLuck
from .tables import figure, term
from .troops import Troops

_RESULTS = ("no move", "one move", "two moves", "three moves")
_MOVE_ROWS = ("one-move", "two-moves", "three-moves")
_HEADING = "2D6 against the rating"
_REACH = 12  # inches: orders suffer beyond it, and a commander is near within it
BLUNDER = "blunder"


class Order(NamedTuple):
    rating: int
    free: list[str]  # why a failure still gives a move
    caps: list[Term]  # each is the most moves that something allows
    ties_fail: bool

    @property
    def most(self) -> int:
        return min((cap.value for cap in self.caps), default=len(_MOVE_ROWS))

    def result(self, score: int) -> str:
        if score == figure("orders", BLUNDER):
            return BLUNDER
        moves = sum(self.rating - score >= figure("orders", row) for row in _MOVE_ROWS)
        if self.ties_fail and score == self.rating:
            moves = 0
        if self.free:
            moves = max(moves, 1)
        return _RESULTS[min(moves, self.most)]

    def exceptions(self) -> list[str]:
        lines = []
        if self.free and self.most:
            lines.append(f"A failure still gives one move ({', '.join(self.free)})")
        if self.ties_fail:
            lines.append(f"A roll of {self.rating} fails (Militia)")
        for name, most in self.caps:
            lines.append(
                f"{_RESULTS[most].capitalize()} at most ({name})"
                if most
                else f"It never moves ({name})"
            )
        return lines


def _in_column(facts: Mapping[str, Any]) -> bool:
    """For a gun, this is to be limbered."""
    return bool(facts.get("column") or facts.get("road"))


def _troops(actor: Combatant, facts: Mapping[str, Any]) -> Troops:
    distance = facts.get("distance")
    name, near = facts.get("commander", "own"), distance is None or distance <= _REACH
    giver = Presence(name, leads=True, near=near, joined=distance == 0)
    place = {"column": _in_column(facts), "hedgehog": facts.get("hedgehog")}
    troops = Troops(actor, {"near": facts.get("near")}, place, giver)
    if troops.column and troops.arm == "ordnance" and not troops.has("limbers"):
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{troops.name} cannot be limbered: only medium guns are. Leave out --column and --road.",
            )
        )
    if troops.hedgehog and (troops.column or not (troops.arm == "foot" or troops.dragoons)):
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{troops.name} cannot be in a hedgehog: only foot that is not in column can.",
            )
        )
    return troops


def _stated_rating(actor: Combatant | None, facts: Mapping[str, Any]) -> int:
    if "rating" in facts:
        return int(facts["rating"])
    if not actor:
        return USUAL_RATING
    return named_commander(actor, facts.get("commander", "own")).rating or USUAL_RATING


def _modifiers(facts: Mapping[str, Any], troops: Troops | None) -> list[Term]:
    terms = [*troops.terms("order")] if troops else []
    distance = facts.get("distance", 0)
    if distance > _REACH and not (
        troops and (troops.skirmishing or troops.has("ignores_distance"))
    ):
        terms.append(
            Term("Distance", int(distance // _REACH) * figure("order-modifiers", "distance"))
        )
    rows = ("enemy-close", "road" if facts.get("road") else "column")
    return terms + [term("order-modifiers", row) for row in rows if facts.get(row)]


def _free_moves(facts: Mapping[str, Any], troops: Troops | None) -> list[str]:
    terms = [*troops.terms("free_move")] if troops else []
    if troops and facts.get("charge"):
        terms += troops.terms("free_charge")
    reasons = [name for name, _ in terms]
    if _in_column(facts) and not (troops and troops.arm == "ordnance"):
        reasons.append("in column")
    return reasons


def _own_caps(troops: Troops) -> list[Term]:
    if not troops.unit.move:
        return [Term(troops.unit.type.name, 0)]
    if troops.column and troops.has("limbers"):
        return []
    return [*troops.terms("most_moves")]


def _caps(facts: Mapping[str, Any], troops: Troops | None) -> list[Term]:
    caps = _own_caps(troops) if troops else []
    if facts.get("rough") and not (facts.get("road") or (troops and troops.skirmishing)):
        caps.append(Term("rough ground", 1))
    if facts.get("hedgehog"):
        caps.append(Term("leaving a hedgehog", 1))
    return caps


def _recipient(question: Question) -> Troops | None:
    if question.actors:
        return _troops(question.actors[0], question.facts)
    if "commander" in question.facts or "near" in question.facts:
        raise UserError(
            Problem(
                "UNCODED", "A commander is found in a unit's list. Name the unit, or give --rating."
            )
        )
    return None


def order(question: Question) -> Answer:
    facts, troops = question.facts, _recipient(question)
    stated, terms = (
        _stated_rating(next(iter(question.actors), None), facts),
        _modifiers(facts, troops),
    )
    rating = min(
        max(stated + total(terms), figure("order-modifiers", "worst")),
        figure("order-modifiers", "best"),
    )
    ties_fail = bool(troops and troops.has("tied_order_fails"))
    given = Order(rating, _free_moves(facts, troops), _caps(facts, troops), ties_fail)
    first = f"Rating {rating}"
    if terms or rating != stated:
        first += f" ({'; '.join((str(stated), *signed(terms)))})"
    lines = (first, *given.exceptions(), *(troops.commander_notes if troops else ()))
    title = f"An order to {troops.name}" if troops else "An order"
    return _answer(question, title, given, lines)


def _answer(question: Question, title: str, given: Order, lines: tuple[str, ...]) -> Answer:
    luck = RolledLuck(question.dice) if question.dice else Luck()
    luck.say(_HEADING, *lines)
    rolled = dict(luck.roll("The order", 2, given.result))
    moves = [rolled.get(result, 0.0) for result in _RESULTS]
    data = {"rating": given.rating, BLUNDER: rolled.get(BLUNDER, 0.0), "moves": moves}
    if isinstance(luck, RolledLuck):
        return Answer(title, tuple(luck.story), (), (), data)
    chart = Chart(
        "Result",
        tuple((result.capitalize(), rolled.get(result, 0.0)) for result in (BLUNDER, *_RESULTS)),
    )
    return Answer(
        title, (Step(_HEADING, lines),), (chart,), (("Moves at all", sum(moves[1:])),), data
    )
