"""The comments of a starter file."""

from ..model.army import Army
from .wording import caps, posts, signed, wider_limits


def starter_advice(army: Army) -> str:
    word = army.rule_set.words["battalia"]
    unit = next(
        (each for each in army.units if any(not option.needs for option in each.options)),
        army.units.items[0],
    )
    option = [each.id for each in unit.options if not each.needs][:1]
    return f"""A force for {army.name}. Lines that start with # are comments.
Change anything below, then run `battalia check` on this file; `battalia print` prints it.
Raise `points` and run `battalia build --from` on it to have the rest chosen for you.

A unit is written   - 2 x {" + ".join([unit.id, *option])}
or, with a name,    - {{unit: {unit.id}, options: [{"".join(option)}], name: The Old Guard}}
To name the general, add a line   general: {{name: Your Name}}
To name a {word}'s commander, add under its name   commander: {{name: His Name}}
or write   commander: general   to have the general lead it.
"""


def starter_catalogue(army: Army) -> str:
    def aside(text: str) -> str:
        return f" ({text})" if text else ""

    lines = ["Units, their points, and their options:"]
    for unit in army.units:
        lines.append(f"  {unit.id} {unit.points}{aside(caps(army, unit))}")
        lines += (
            f"    + {each.id} {signed(each)}{aside(caps(army, unit, each))}"
            for each in unit.options
        )
    if len(army.personae):
        lines.append("Named commanders, each written {persona: ID}:")
        lines += (f"  {each.id} {each.points} ({posts(each).lower()})" for each in army.personae)
    return "\n".join([*lines, "Limits:", *(f"  {each}" for each in wider_limits(army))])
