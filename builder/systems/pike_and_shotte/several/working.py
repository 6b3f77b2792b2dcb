"""Who fights whom, in words, and each unit's dice as the combat starts."""

from collections.abc import Iterator, Sequence

from ....model.names import listed
from ....odds.common.pairing import HEADING
from ....odds.common.questions import Step
from ....odds.common.roller import Roller
from ..attacks import working
from ..blows import blows
from ..charge import Charge
from ..charge_result import RESPONSE_WORDS
from ..circumstances import MeleeFacts
from ..faces import Face
from ..working import approach_working, result_lines, special_notes
from .knots import SIDES, Knot, bonuses_against, bouts, sparring
from .lineup import Lineup
from .onset import Onset

ROLES = ("Attacker", "Defender")


def _meeting(charge: Charge, face: Face, follows: bool) -> str:
    verb = "charges" if charge.response else "fights"
    line = f"{charge.attacker.name} {verb} {charge.defender.name}"
    if face != Face.FRONT:
        line += f" in the {face}"
    if not charge.response:
        return line
    if follows:
        return f"{line}, which is engaged by then and stands"
    return f"{line}, {RESPONSE_WORDS[charge.response]}"


def who_fights_whom(lineups: Sequence[Lineup], facts: MeleeFacts) -> Step:
    lines = []
    for lineup in lineups:
        for turn, (charges, faces) in enumerate(zip(lineup.charges, lineup.faces, strict=True)):
            pairs = zip(charges, faces, strict=True)
            lines += [_meeting(charge, face, follows=turn > 0) for charge, face in pairs]
    lines.append("It is one combat: each side adds up its casualties and bonuses")
    if facts.to_finish and len(lineups) > 1:
        lines.append("A unit whose own enemies have gone takes no further part")
    if facts.gap is not None:
        lines.append("The gap is the first attacker's to cross")
    return Step(HEADING, tuple(lines))


def _fighting(lineup: Lineup, knot: Knot) -> Iterator[Step]:
    fought = list(bouts(lineup, knot, is_later=False))
    for side in SIDES:
        for place, part in enumerate(knot[side]):
            pairs = sparring(fought, side, place)
            lines = []
            for fighter, enemy in pairs:
                dice, *rest = working(blows(fighter, enemy))
                if len(pairs) > 1:
                    dice = f"Against {enemy.troops.name}: {dice}"
                lines += [dice, *rest]
            lines += result_lines(bonuses_against(pairs), [enemy for _, enemy in pairs])
            enemies = listed([enemy.troops.name for _, enemy in pairs])
            yield Step(f"{ROLES[side]}: {part.troops.name}, against {enemies}", tuple(lines))


def combat_working(lineups: Sequence[Lineup]) -> Iterator[Step]:
    """For the units as they start, if every command test is passed and every charge goes home."""
    everybody = []
    for lineup in lineups:
        knot = Onset(Roller(), lineup).as_declared()
        for charges in lineup.charges:
            for place, charge in enumerate(charges):
                # A charger's pistols are aimed at the first defender.
                fires_pistols = charge.attacker_fires_pistols and not place
                yield from approach_working(charge._replace(attacker_fires_pistols=fires_pistols))
        yield from _fighting(lineup, knot)
        everybody += [(ROLES[side], part.troops) for side in SIDES for part in knot[side]]
    yield from special_notes(everybody)
