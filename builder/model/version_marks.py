"""The marks that tell one version of a file from the next."""

import re

# What computers and people add to the name of a file's next version. A bare number is not one,
# since player-1 and player-2 are two people.
_VERSION_MARK = re.compile(
    r"""(?ix)
    (?: \(\d{1,2}\)
      | [ ._-] \(? (?:v|ver|version|rev) [ ._-]? \d{1,2} (?:\.\d{1,2})? \)?
      | [ ._-] \(? (?:copy|final|fixed|revised|updated?|corrected|amended|latest|new|old)
        (?:[ ._-]?\d{1,2})? \)?
    ) [ ._-]* $"""
)


def without_version(name: str) -> str:
    while mark := _VERSION_MARK.search(name):
        shorter = name[: mark.start()].rstrip(" ._-")
        if not shorter:
            break
        name = shorter
    return name
