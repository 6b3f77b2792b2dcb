"""python -m battalia.site.making [LIST...] [--event FILE] [-o FOLDER]"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...model.names import printable
from ...model.problems import PLAIN, UserError
from .club_files import at_home, paths_in, read_club, unadmitted
from .places import CHECKOUT
from .release import site_files
from .writing import write_site

_VOICE = PLAIN._replace(setting=lambda name: f"-{name}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m battalia.site.making", description="Build the page as a static site."
    )
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="LIST", help="your own lists, to offer too")
    add("--lists", default="", metavar="TEXT", help="the same in one text, as make's LISTS")
    add("--event", type=at_home, metavar="FILE", help="your event, chosen on the first screen")
    add("-o", "--output", type=Path, metavar="FOLDER", default=CHECKOUT / "output" / "site")
    return parser


def _tell(messages: Iterable[str]) -> None:
    for message in messages:
        print(printable(message), file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    asked = _parser().parse_intermixed_args(arguments)
    try:
        club = read_club([*asked.paths, *paths_in(asked.lists)], asked.event)
        write_site(site_files(club), asked.output)
    except UserError as error:
        _tell(map(_VOICE.placed_message, error.problems))
        return error.exit_status
    except OSError as error:
        place = error.filename or asked.output
        _tell([f"{place}: {error.strerror or error}. The site was not built."])
        return UserError.exit_status
    _tell(unadmitted(club))
    print(f"Wrote the site to {asked.output}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
