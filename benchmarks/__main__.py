"""Time Battalia's commands beside their peers, and print a Markdown table."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from . import page, report
from .cases import CASES, Case
from .inputs import make_inputs
from .timer import measure


def timed_row(case: Case, folder: Path, runs: int) -> str:
    commands = [*case.variants.values(), *([case.peer] if case.peer else [])]
    timings = measure(commands, folder, 1 if case.long else runs)
    peer = timings.pop() if case.peer else None
    slowest, name = max(zip(timings, case.variants, strict=True))
    if case.most_milliseconds:
        return report.answer_row(case.label, slowest.seconds, case.most_milliseconds)
    return report.row(f"{case.label} (slowest: {name})" if name else case.label, slowest, peer, case.target)


def print_in_process(only: str, folder: Path, runs: int) -> None:
    """These come last, since they load the product, and a child's peak memory starts at its parent's."""
    if only in ("", "icepool"):
        from . import against_icepool

        print(*against_icepool.rows(), sep="\n")
    if only in ("", "several"):
        from . import several_units

        print(*several_units.rows(), sep="\n")
    if only in ("", "site"):
        from . import site

        for row in site.rows(folder, runs):
            print(row, flush=True)


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--only",
        default="",
        metavar="WORD",
        help="only the cases whose label has this word; or `page`, `site`, `icepool` or `several`",
    )
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="runs of each command (default: 5)")
    arguments = parser.parse_args()
    only = arguments.only.lower()
    cases = [case for case in CASES if only in case.label.lower()]
    if not (cases or only in ("page", "site", "icepool", "several")):
        parser.error(f"no case's label has {arguments.only!r}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    with TemporaryDirectory() as name:
        folder = Path(name)
        if cases or only == "page":
            print("Making the inputs...", file=sys.stderr)
            make_inputs(folder)
        print(report.heading())
        for case in cases:
            print(timed_row(case, folder, arguments.runs), flush=True)
        if only in ("", "page"):
            print(*page.rows(folder, arguments.runs), sep="\n", flush=True)
        print_in_process(only, folder, arguments.runs)


if __name__ == "__main__":
    main()
