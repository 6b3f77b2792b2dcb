"""`odds`. Its flags are whatever the rule sets say that they can be told."""

from collections.abc import Callable
from inspect import Parameter
from itertools import starmap
from random import Random
from typing import Annotated, Any

import typer

from ..files.lists.library import rule_set, system_ids
from ..model.problems import Problem, UserError
from ..odds.asking.answer_text import answer_text
from ..odds.asking.ask import KINDS, all_circumstances, ask, system_between
from ..odds.asking.combatants import combatants
from ..odds.common.questions import Circumstance, Combatant, Question
from ..report.wording import ESTIMATED_UNITS
from .matrix import matrix
from .options import AsJson, VariantOption
from .parameters import with_flags
from .terminal import show_json, tell

_UNIT = "ARMY/UNIT+OPTION, or FORCE.yaml/NAME."
Roll = Annotated[bool, typer.Option("--roll", help="Roll the dice once, and tell what happens.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same roll.")]


def _one(reference: str, variant: str | None) -> Combatant:
    found, *others = combatants(reference, variant)
    if others:
        raise UserError(Problem("UNCODED", f"{reference} is several units. Name one."))
    return found


def _answer(
    kind: str,
    question: Question,
    roll: bool,
    seed: int | None,
    as_json: bool,
    rules: str | None = None,
) -> None:
    facts = {
        name.replace("_", "-"): value
        for name, value in question.facts.items()
        if value is not None and value is not False and value != []
    }
    facts = {
        name: value.lower() if isinstance(value, str) else value for name, value in facts.items()
    }
    if roll and seed is None:
        seed = Random().randrange(10_000)
        tell(f"Seed {seed}: add --seed {seed} to roll the same again.")
    system = (
        system_between((*question.actors, *filter(None, [question.target])))
        or rule_set(rules or system_ids()[0]).id
    )
    if rules and rule_set(rules).id != system:
        raise UserError(
            Problem("UNCODED", f"That unit is of {rule_set(system).name}. Leave out --rules.")
        )
    answer = ask(system, kind, question._replace(facts=facts, dice=Random(seed) if roll else None))
    if as_json:
        show_json(
            {
                **answer.data,
                "title": answer.title,
                "working": [each._asdict() for each in answer.working],
            }
        )
    else:
        typer.echo(answer_text(answer) + f"\n\n{ESTIMATED_UNITS}" * question.rests_on_estimates)


def shoot(
    shooters: Annotated[
        list[str],
        typer.Argument(metavar="SHOOTER...", help=f"{_UNIT} Start with 2x for two alike."),
    ],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    variant: VariantOption = None,
    roll: Roll = False,
    seed: Seed = None,
    as_json: AsJson = False,
    **facts: Any,
) -> None:
    """The exact odds of a volley."""
    actors = tuple(each for reference in shooters for each in combatants(reference, variant))
    _answer("shoot", Question(actors, _one(target, variant), facts), roll, seed, as_json)


def melee(
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER", help=_UNIT)],
    defender: Annotated[str, typer.Argument(metavar="DEFENDER")],
    variant: VariantOption = None,
    roll: Roll = False,
    seed: Seed = None,
    as_json: AsJson = False,
    **facts: Any,
) -> None:
    """The exact odds of a charge."""
    _answer(
        "melee",
        Question((_one(attacker, variant),), _one(defender, variant), facts),
        roll,
        seed,
        as_json,
    )


def order(
    unit: Annotated[
        str | None, typer.Argument(metavar="[UNIT]", help=f"{_UNIT} Its special rules then count.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="ID", help="The rule set, if no unit says.")
    ] = None,
    variant: VariantOption = None,
    roll: Roll = False,
    seed: Seed = None,
    as_json: AsJson = False,
    **facts: Any,
) -> None:
    """The exact odds of an order."""
    _answer(
        "order",
        Question((_one(unit, variant),) if unit else (), None, facts),
        roll,
        seed,
        as_json,
        rules,
    )


def _flag(name: str, meanings: dict[str, Circumstance]) -> Parameter:
    first = next(iter(meanings.values()))
    by_help: dict[str, list[str]] = {}
    for system, each in meanings.items():
        by_help.setdefault(each.help, []).append(system)
    if len(by_help) == 1 and system_ids()[0] in meanings:
        text = first.help
    else:
        text = " ".join(f"({', '.join(systems)}) {words}" for words, systems in by_help.items())
    choices = "|".join(
        dict.fromkeys(choice for each in meanings.values() for choice in each.choices)
    )
    option = typer.Option(
        f"--{name}",
        help=text,
        metavar=None if first.kind is bool else choices or ("NAME" if first.kind is str else "N"),
    )
    kind: Any = first.kind
    kind = kind if kind is bool else (list[kind] if first.repeats else kind) | None
    default = False if kind is bool else None
    return Parameter(
        name.replace("-", "_"),
        Parameter.KEYWORD_ONLY,
        default=default,
        annotation=Annotated[kind, option],
    )


_EXAMPLES: dict[str, tuple[Callable[..., None], str]] = {
    "shoot": (shoot, "ecw-royalist/musketeers ecw-parliament/pikemen --range 12"),
    "melee": (melee, "ecw-royalist/cavalry ecw-parliament/musketeers --to-finish"),
    "order": (order, "--rating 8 --distance 15"),
    "matrix": (matrix, "ecw-royalist ecw-parliament --to-finish -o matrix.pdf"),
}


def group(asked: str | None) -> typer.Typer:
    """With only the subcommand asked for, if there is one, since making flags takes time."""
    odds = typer.Typer(
        help="Exact odds of a volley, a charge or an order.",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    for name in [asked] if asked in _EXAMPLES else _EXAMPLES:
        command, example = _EXAMPLES[name]
        odds.command(name, epilog=f"Example: battalia odds {name} {example}")(
            with_flags(command, starmap(_flag, all_circumstances(name).items()))
            if name in KINDS
            else command
        )
    return odds
