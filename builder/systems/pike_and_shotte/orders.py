"""The odds of an order."""

from ...odds.questions import Answer, Chart, Question, Step
from ...odds.terms import Term
from .attacks import signed, total
from .luck import Luck, RolledLuck
from .tables import figure, term
from .troops import Troops

_RESULTS = ("no move", "one move", "two moves", "three moves")
BLUNDER = "blunder"


def _modifiers(question: Question, troops: Troops | None) -> list[Term]:
    facts = question.facts
    terms = [*troops.terms("order")] if troops else []
    far = int(facts.get("distance", 0) // 12) if facts.get("distance", 0) > 12 else 0
    if far and not (troops and (troops.skirmishing or troops.has("ignores_distance"))):
        terms.append(Term("Distance", far * figure("order-modifiers", "distance")))
    rows = ("enemy-close", "road" if facts.get("road") else "column")
    return terms + [term("order-modifiers", row) for row in rows if facts.get(row)]


def order(question: Question) -> Answer:
    facts, actor = question.facts, next(iter(question.actors), None)
    in_column = bool(facts.get("column") or facts.get("road"))
    troops = Troops(actor, {}, {"column": in_column}) if actor else None
    stated = facts.get("rating", (actor and actor.commander.rating) or 8)
    terms = _modifiers(question, troops)
    rating = min(max(stated + total(terms), figure("order-modifiers", "worst")), figure("order-modifiers", "best"))
    free = [
        each.name
        for key in ("free_move", *(["free_charge"] if facts.get("charge") else []))
        for each in (troops.terms(key) if troops else ())
    ]
    free += ["in column"] * in_column
    ties_fail = bool(troops and troops.has("tied_order_fails"))

    def result(score: int) -> str:
        if score == figure("orders", BLUNDER):
            return BLUNDER
        moves = sum(rating - score >= figure("orders", row) for row in ("one-move", "two-moves", "three-moves"))
        return _RESULTS[max(0 if ties_fail and score == rating else moves, bool(free))]

    lines = [
        f"Rating {rating}" + (f" ({'; '.join((str(stated), *signed(terms)))})" if terms or rating != stated else "")
    ]
    lines += [f"A failure still gives one move ({', '.join(free)})"] * bool(free) + [
        f"A roll of {rating} fails (Militia)"
    ] * ties_fail
    title = f"An order{f' to {actor.name}' if actor else ''}"
    luck = RolledLuck(question.dice) if question.dice else Luck()
    luck.say("2D6 against the rating", *lines)
    rolled = dict(luck.roll("The order", 2, result))
    data = {"rating": rating, BLUNDER: rolled.get(BLUNDER, 0.0), "moves": [rolled.get(each, 0.0) for each in _RESULTS]}
    if isinstance(luck, RolledLuck):
        return Answer(title, tuple(luck.story), (), (), data)
    chart = Chart("Result", tuple((each.capitalize(), rolled.get(each, 0.0)) for each in (BLUNDER, *_RESULTS)))
    moves = sum(rolled.get(each, 0.0) for each in _RESULTS[1:])
    return Answer(title, (Step("2D6 against the rating", tuple(lines)),), (chart,), (("Moves at all", moves),), data)
