"""PyYAML's own loader, made to take and refuse the same files as libyaml, its C loader."""

import re
from typing import Any

import yaml
from yaml.scanner import ScannerError

from .syntax_errors import MOST_DEPTH

_SURROGATE = re.compile("[\ud800-\udfff]")
# Words that plainly end where they do, as most keys, ids and names do.
_WORDS = r"[A-Za-z0-9][A-Za-z0-9_/'+-]*(?: [A-Za-z0-9_/'+-]+)*"
_PHRASE = re.compile(_WORDS + r"(?=:[ \n]|\n(?P<next_indent> *)[A-Za-z-])")
_PHRASE_IN_BRACKETS = re.compile(_WORDS + r"(?=:[ \n]|[,\]}])")
_BAD_ESCAPE = "found invalid Unicode character escape code"


class PythonLoader(yaml.BaseLoader):
    _in_bare_text = False
    _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Stops at deep nesting, so that no file needs a slow pass of its own to look for it."""
        if self._depth == MOST_DEPTH and self.check_event(yaml.CollectionStartEvent):
            raise self._refusal("found nesting that is too deep")
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def scan_to_next_token(self) -> None:
        """A tab is a space, except where it would indent."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def need_more_tokens(self) -> bool:
        """It is asked many times for each token, and mostly has no key to wait for."""
        if self.tokens and not self.possible_simple_keys:
            return False
        return bool(super().need_more_tokens())

    def _simple_phrase(self) -> str:
        pattern = _PHRASE_IN_BRACKETS if self.flow_level else _PHRASE
        found = pattern.match(self.buffer, self.pointer)
        if found is None:
            return ""
        next_indent = found.groupdict().get("next_indent")
        runs_on = next_indent is not None and len(next_indent) > self.indent
        return "" if runs_on else found[0]

    def _phrase_token(self, phrase: str) -> yaml.ScalarToken:
        start = self.get_mark()
        self.pointer += len(phrase)
        self.index += len(phrase)
        self.column += len(phrase)
        self.allow_simple_key = False
        return yaml.ScalarToken(phrase, True, start, self.get_mark())

    def scan_plain(self) -> Any:
        """Simple words are taken whole, which is much quicker than a character at a time."""
        if phrase := self._simple_phrase():
            return self._phrase_token(phrase)
        self._in_bare_text = True
        token = super().scan_plain()
        self._in_bare_text = False
        return token

    def peek(self, index: int = 0) -> str:
        """The scanner only finds where bare text ends by this. The text keeps its characters."""
        character: str = super().peek(index)
        if self._in_bare_text and character in "\t?:":
            return self._stand_in(character, index)
        return character

    def _stand_in(self, character: str, index: int) -> str:
        if character == "?":
            return "x"  # any letter, so that `{name: Who?}` is whole
        if character == "\t":
            if self.column + index <= self.indent:
                raise self._refusal("found a tab character that violates indentation")
            return " "
        if self.flow_level and super().peek(index + 1) in ",?[]{}":
            raise self._refusal("found unexpected ':'")
        return character

    def scan_flow_scalar(self, style: str) -> Any:
        """Refuses an escape that stands for no character."""
        try:
            token = super().scan_flow_scalar(style)
        except (ValueError, OverflowError):
            raise self._refusal(_BAD_ESCAPE) from None
        if _SURROGATE.search(token.value):
            raise self._refusal(_BAD_ESCAPE)
        return token

    def fetch_stream_end(self) -> None:
        """The file ends on a new line, whether or not its last line was ended."""
        if self.column:
            self.line += 1
            self.column = 0
        super().fetch_stream_end()

    def _refusal(self, cause: str) -> ScannerError:
        mark = self.get_mark()
        return ScannerError(problem=cause, problem_mark=mark)
