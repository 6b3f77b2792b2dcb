"""The reader's work grows no faster than the list, and a list past a limit is refused."""

import random
import sys
from contextlib import suppress
from pathlib import Path

import battalia
import pytest

from .test_habits import read

TITLE = "Royalists, 500pts\n"
CORPUS = Path(__file__).parent.parent / "data" / "typed"
FEW = 60
MOST_GROWTH = 5  # for four times the lines

# Each part of a shape is repeated, and then the next.
SHAPES = {
    "chat": ["I hope the weather is kind to us all, and the cavalry too.\n"],
    "headings": ["Right Wing - Sir John Smith\n"],
    "commanders": ["Commander: Lord {name}\n"],
    "names": ["Lord {name}\n"],
    "generals": ["General: Lord {name} (8)\n"],
    "battalias": ["Battalia {number}: Lord {name} (8)\n2 pike\n"],
    "troops": ["1 x pike (34)\n"],
    "subtotals": ["1 pike 34\nTotal: 34\n"],
    "totals": ["1 pike\n", "Total: 34\n"],
    "doubts": ["2 x Moss Troopers\n"],
    "quoted": ["> 1 x {name} pike\n", "1 pike\n"],
    "ratings": ["Left wing: Lord {name}\n1 pike\n", "Lord {name} is rated 8\n"],
    "one rating": ["Lord Smith is rated 8\n"],
    "sub-headings": ["Foot:\n1 pike\nHorse:\n1 cavalry\n"],
    "regiments": ["\nSir {name}'s Regiment\n1 pike\n2 musketeers\n"],
    "gaps": ["1 pike\n1 pike\n\n"],
    "roll": ["Horse: Lord {name}\n\n", "Left wing\n1 pike\n\n"],
    "owners": ["Rupert's battalia\n1 cavalry\n\n"],
    "repeats": ["Left wing\n1 pike\nRight wing: the same again\n"],
    "options": ["1 cavalry with carbines\n", "I think the cavalry look best with carbines.\n"],
    "descriptions": ["The pike are large\n"],
    "limits": ["We could play 600 points.\n", "Limit: 500\n"],
    "hints": ["I think Rupert commands, as he likes to.\n", "Horse: Rupert\n1 cavalry\n"],
    "armies": ["Royalists\n", "Parliament\n"],
    "sheet": ["Wing {name}\tLord {name}\tPike\t1\t34\n"],
}
HEADS = {"sheet": "Royalists\nBattalia\tCommander\tUnit\tNumber\tPoints\n"}


def repeated(parts, times):
    lines = []
    for part in parts:
        for number in range(1, times + 1):
            name = "B" + "".join("bdfgklmnpr"[int(digit)] + "o" for digit in f"{number:04}")
            lines.append(part.format(number=number, name=name))
    return "".join(lines)


def calls_to_check(text):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    with suppress(battalia.UserError):
        battalia.check(text=text)  # fills the caches
    earlier = sys.getprofile()
    sys.setprofile(count)
    try:
        with suppress(battalia.UserError):
            battalia.check(text=text)
    finally:
        sys.setprofile(earlier)
    return calls


@pytest.mark.parametrize("shape", SHAPES)
def test_work_grows_with_the_lines(shape):
    head = HEADS.get(shape, TITLE)
    few, many = (f"{head}{repeated(SHAPES[shape], times)}1 pike" for times in (FEW, 4 * FEW))
    assert calls_to_check(many) < MOST_GROWTH * calls_to_check(few)


def test_work_grows_with_the_lines_when_no_army_is_named():
    few, many = (repeated(SHAPES["battalias"], times) for times in (FEW, 4 * FEW))
    assert calls_to_check(many) < MOST_GROWTH * calls_to_check(few)


@pytest.mark.parametrize("seed", range(4))
def test_work_grows_with_a_mixture_of_lines(seed):
    texts = [path.read_bytes().decode(errors="replace") for path in sorted(CORPUS.rglob("*.txt"))]
    lines = random.Random(seed).sample("\n".join(texts).splitlines(), 2 * FEW)
    mixture = "\n".join(lines) + "\n"
    head = "Army: ecw-royalist\n"
    assert calls_to_check(head + 4 * mixture) < MOST_GROWTH * calls_to_check(head + mixture)


@pytest.mark.parametrize(
    ("part", "times", "code"),
    [
        ("a\n", 10_000, "too-many-lines"),
        ("1 pike. " * 20 + "\n", 1001, "too-many-sentences"),
        ("Battalia {number}\n1 pike\n", 501, "too-many-battalias"),
        ("Right Wing - Sir John Smith\n", 1002, "too-many-battalias"),
    ],
    ids=["lines", "sentences", "battalias", "headings"],
)
def test_a_list_past_a_limit_is_refused(part, times, code):
    with pytest.raises(battalia.UserError) as refusal:
        battalia.check(text=TITLE + repeated([part], times))
    assert refusal.value.problems[0].code == code


def test_a_list_may_have_500_battalias():
    text = TITLE + repeated(["Battalia {number}\n1 pike\n"], 500)
    assert len(read(text).battalias) == 500
