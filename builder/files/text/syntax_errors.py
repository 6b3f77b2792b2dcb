"""The YAML parser's refusals, put plainly. It gives them no codes, so they are known by wording."""

import re
from typing import NamedTuple

import yaml

from ...model.problems import Problem

MOST_DEPTH = 20


class _Fault(NamedTuple):
    sign: str  # a part of libyaml's wording
    remedy: str
    is_unclosed: bool = False  # the line to mend is where it opened, not where the parser stopped


_FAULTS = (
    _Fault(
        "mapping values are not allowed",
        "Check this line's indentation, and put any text that holds a colon in quotes.",
    ),
    _Fault(
        "did not find expected key", "Line this up with the entries above it, and check its quotes."
    ),
    _Fault("did not find expected '-'", "Line this up with the dashes above it."),
    _Fault(
        "did not find expected ','",
        "Close the bracket, and put any text that holds a colon or bracket in quotes.",
        is_unclosed=True,
    ),
    _Fault(
        "could not find expected ':'",
        "Write `key: value`, with a space after the colon, or start the line with `- `.",
        is_unclosed=True,
    ),
    _Fault("unexpected end of stream", "Close the quotation mark.", is_unclosed=True),
    _Fault("found unexpected ':'", "Check its indentation and quotes.", is_unclosed=True),
    _Fault("another document", "Keep one force or list in a file, and remove the `---` line."),
    _Fault("undefined alias", "Put text that starts with * in quotes."),
    _Fault("cannot start any token", "Put text that starts with a symbol in quotes."),
    _Fault("second occurrence", "Two anchors have the same &name. Rename one."),
    _Fault(
        "invalid Unicode character escape",
        "Type the character itself, in place of its \\u escapes.",
    ),
    _Fault("unknown escape", "Use single quotes around text that holds a backslash."),
)
_ANY_OTHER_FAULT = _Fault("", "Check its indentation and quotes.")

# The Python parser's wording, and libyaml's for the same fault. The first that matches is used.
_LIBYAML_WORDING = (
    (
        r"sequence entries are not allowed here",
        "block sequence entries are not allowed in this context",
    ),
    (r"(.*) not allowed here", r"\1 not allowed in this context"),
    (r"found character .* (that cannot start any token)", r"found character \1"),
    (
        r"(found undefined alias|found undefined tag handle|found unknown escape character) .*",
        r"\1",
    ),
    (r"found unexpected document separator", "found unexpected document indicator"),
    (r"expected escape sequence .*", "did not find expected hexdecimal number"),
    (r"expected (?:a comment|chomping) or .*", "did not find expected comment or line break"),
    (r"expected '<document start>'.*", "did not find expected <document start>"),
    (r"expected (?:the )?(.*?), but (?:found|got) .*", r"did not find expected \1"),
)

_SLASH_COMMENT = rb"(?m)^[ \t]*+(?://|/\*)"
_TAB_IN_INDENT = rb"[ -]*+\t"


def too_deep() -> Problem:
    return Problem(
        "nested-too-deep",
        f"Nested more than {MOST_DEPTH} levels deep.",
        "Check the brackets.",
        figures={"most": MOST_DEPTH},
    )


def _cause_of(error: yaml.MarkedYAMLError) -> str:
    """In libyaml's words, whichever parser ran. They never quote the file."""
    cause = error.problem or "it is malformed"
    if cause.startswith("expected <block end>"):
        if error.context == "while parsing a block mapping":
            return "did not find expected key"
        return "did not find expected '-' indicator"
    for python_wording, libyaml_wording in _LIBYAML_WORDING:
        if match := re.fullmatch(python_wording, cause):
            return match.expand(libyaml_wording)
    return cause


def _line_of(error: yaml.MarkedYAMLError, fault: _Fault) -> int:
    mark = error.problem_mark
    if fault.is_unclosed and error.context_mark:
        mark = error.context_mark
    return mark.line + 1 if mark else 1


def syntax_problem(error: yaml.MarkedYAMLError, content: bytes, file: str) -> Problem:
    cause = _cause_of(error)
    fault = next((fault for fault in _FAULTS if fault.sign in cause), _ANY_OTHER_FAULT)
    line = _line_of(error, fault)
    text = b"".join(content.splitlines()[line - 1 : line])

    if "tab" in cause.split() or re.match(_TAB_IN_INDENT, text):
        problem = Problem("tab-indent", "This line is indented with a tab.", "Use spaces.")
    elif "nesting depth" in cause:
        problem = too_deep()
    elif text.startswith(b"```"):
        problem = Problem(
            "code-fence",
            "This line is a Markdown code fence.",
            "Remove it, and the one at the end.",
        )
    elif comment := re.search(_SLASH_COMMENT, content):
        line = content.count(b"\n", 0, comment.start()) + 1
        problem = Problem(
            "slash-comment",
            "A comment cannot start with a slash.",
            "Start it with #, or remove it.",
        )
    else:
        problem = Problem("yaml-syntax", f"This is not valid YAML ({cause}).", fault.remedy)
    return problem.at(file, line)
