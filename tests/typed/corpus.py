"""Scores the reader on a folder of typed lists: python tests/typed/corpus.py FOLDER [-v].

Beside each NAME.EXT is NAME.expected.yaml, the force that its writer meant. A first line
`# unread: N` says that line N must be reported.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from battalia.loading.forces import muster_file
from battalia.model.problems import UserError

EXACT, REPORTED, SILENT = "exact", "reported", "silent"


def _leader(leader):
    man = leader.commander
    return man.id, man.is_general, man.rating


def _units(battalia):
    units = Counter()
    for fielded in battalia.units:
        units[fielded.chosen.id, tuple(sorted(fielded.chosen.option_ids))] += fielded.number
    return units


def outline(muster):
    """Each fact that is scored, with the lines that it came from."""
    facts = {
        ("army", muster.army.id, muster.force.variant): {None},
        ("limit", muster.limit): set(),
        ("general", _leader(muster.general)): {muster.force.general.line},
    }
    # One with no troops takes no place, or it would make all that follow it seem misread.
    for place, battalia in enumerate(battalia for battalia in muster.battalias if not battalia.units):
        heading = battalia.written.line
        lines = {heading, battalia.written.commander.line, heading and heading + 1}
        facts["empty battalia", place, _leader(battalia.leader)] = lines
    for place, battalia in enumerate(battalia for battalia in muster.battalias if battalia.units):
        head = {battalia.written.line, battalia.written.commander.line}
        options = tuple(option.id for option in battalia.options)
        facts["battalia", place, _leader(battalia.leader), options] = head
        for unit, number in _units(battalia).items():
            lines = {f.entry.line for f in battalia.units if f.chosen.id == unit[0]}
            facts["unit", place, unit, number] = lines
    return facts


def score(path):
    """The verdict, and the differences."""
    expected_file = path.with_suffix(".expected.yaml")
    marked = re.match(r"# unread: *([\d, ]+)", expected_file.read_text(encoding="utf-8"))
    should_be_unread = set(map(int, re.findall(r"\d+", marked[1]))) if marked else set()
    expected = outline(muster_file(expected_file))
    try:
        muster = muster_file(path)
    except UserError as error:
        return REPORTED, [str(error)]
    read = outline(muster)
    unread = {line.line for line in muster.force.unread}
    extra = [fact for fact in read if fact not in expected]
    missing = [fact for fact in expected if fact not in read]
    if not extra and not missing and unread == should_be_unread:
        return EXACT, []
    differences = [f"read     {fact}" for fact in extra] + [f"expected {fact}" for fact in missing]
    differences += [f"unread {sorted(unread)}, expected {sorted(should_be_unread)}"]
    differences += map(str, muster.force.advice)
    flagged = {problem.line for problem in muster.force.advice}
    # A line wrongly left unread explains what is missing, but not a wrong army or limit.
    is_covered = all(
        read[fact] & flagged or (unread - should_be_unread and fact[0] not in ("army", "limit")) for fact in extra
    )
    is_covered = is_covered and should_be_unread <= flagged
    if missing and not extra:
        is_covered = is_covered and bool(flagged - should_be_unread)
    return REPORTED if is_covered else SILENT, differences


def lists_in(folder):
    return [path for path in sorted(folder.iterdir()) if path.with_suffix(".expected.yaml").exists()]


def main(folder, verbose):
    verdicts = Counter()
    for path in lists_in(folder):
        verdict, differences = score(path)
        verdicts[verdict] += 1
        if verdict != EXACT:
            print(path.name, verdict)
            if verbose:
                print(*(f"    {difference}" for difference in differences), sep="\n")
    print(
        f"{verdicts[EXACT]} of {verdicts.total()} exact; {verdicts[REPORTED]} not, but reported; "
        f"{verdicts[SILENT]} misread in silence"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), "-v" in sys.argv)
