"""The comments of a starter file."""

from ..model.army import Army
from ..model.units import Unit
from .wording import caps, posts, signed, wider_limits

_NEXT_STEPS = "Change anything below, then check the force."


def _example(army: Army) -> tuple[Unit, str | None]:
    """A unit to show as an example, and the id of an option that it may always take."""
    for unit in army.units:
        for option in unit.options:
            if not option.needs:
                return unit, option.id
    return army.units.items[0], None


def starter_advice(army: Army, next_steps: str = _NEXT_STEPS) -> str:
    """`next_steps` says what to do with the file, in the words of the door that made it."""
    battalia_word = army.rule_set.words["battalia"]
    unit, option_id = _example(army)
    short_form = f"{unit.id} + {option_id}" if option_id else unit.id
    return f"""A force for {army.name}. Lines that start with # are comments.
{next_steps}

A unit is written   - 2 x {short_form}
or, with a name,    - {{unit: {unit.id}, options: [{option_id or ""}], name: The Old Guard}}
To name the general, add a line   general: {{name: Your Name}}
To name a {battalia_word}'s commander, add under its name   commander: {{name: His Name}}
or write   commander: general   to have the general lead it.
"""


def _aside(text: str) -> str:
    return f" ({text})" if text else ""


def starter_catalogue(army: Army) -> str:
    lines = ["Units, their points, and their options:"]
    for unit in army.units:
        lines.append(f"  {unit.id} {unit.points}{_aside(caps(army, unit))}")
        for option in unit.options:
            price = signed(option, army.rule_set)
            lines.append(f"    + {option.id} {price}{_aside(caps(army, unit, option))}")
    if army.personae:
        lines.append("Named commanders, each written {persona: ID}:")
        for persona in army.personae:
            lines.append(f"  {persona.id} {persona.points} ({posts(persona).lower()})")
    lines.append("Limits:")
    lines += [f"  {sentence}" for sentence in wider_limits(army)]
    return "\n".join(lines)
