"""The odds of moving a command's units, and of a complex manoeuvre."""

from ...model.names import counted
from ...model.problems import Problem
from ...odds.common.dice import tally
from ...odds.common.questions import Answer, Chart, ImpossibleError, Question, Step
from .luck import Luck
from .morale import command_number
from .tables import figure

_SMALLEST_COMMAND = 6


def _manoeuvre(luck: Luck) -> Answer:
    title, needed = "A complex manoeuvre", figure("movement", "manoeuvre")
    faces = luck.die()
    fails = sum(chance for face, chance in faces if face < needed)
    working = (Step(f"D6, needing {needed}+", ("A failure disorders the unit",)),)
    data = {"succeeds": 1 - fails, "disordered": fails}
    if luck.source:
        return Answer(
            title,
            working,
            (),
            (),
            data,
            f"Rolls {faces[0][0]}: {'disordered' if fails else 'it succeeds'}.",
        )
    return Answer(title, working, (), (("Succeeds", 1 - fails), ("Disordered", fails)), data)


def order(question: Question) -> Answer:
    luck = Luck(question.dice)
    if question.facts.get("manoeuvre"):
        return _manoeuvre(luck)
    units = question.facts.get("units", _SMALLEST_COMMAND)
    if not units:
        raise ImpossibleError(
            Problem(
                "UNCODED", "A command with no units has nothing to move. Make --units 1 or more."
            )
        )
    number, faces = command_number(units), luck.die()
    moved = tally((min(max(number + face, 0), units), chance) for face, chance in faces)
    moved += [0.0] * (units + 1 - len(moved))
    at_least = [min(sum(moved[least:]), 1.0) for least in range(units + 1)]
    twice = sum(chance for face, chance in faces if number + face > units)
    title = f"Moving a command of {counted(units, 'unit')}"
    sum_up = f"Command number {number} ({counted(units, 'unit')}, less {units - number})"
    working = (Step("D6 + the command number", (sum_up,)),)
    data = {
        "units": units,
        "command_number": number,
        "moved": moved,
        "at_least": at_least,
        "extra_move": twice,
    }
    if luck.source:
        result = f"{moved.index(1)} of {counted(units, 'unit')} may move{', one of them twice' if twice else ''}"
        return Answer(title, working, (), (), data, f"Rolls {faces[0][0]}: {result}.")
    chart = Chart(
        "Units that may move",
        tuple((counted(n, "unit"), each) for n, each in enumerate(moved) if each),
    )
    fewer = ((f"At least {n}", at_least[n]) for n in range(units - 1, max(number, 0), -1))
    return Answer(
        title,
        working,
        (chart,),
        (("All move", moved[units]), *fewer, ("One moves twice", twice)),
        data,
    )
