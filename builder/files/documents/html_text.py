"""The text that an HTML mail shows."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "li", "tr", "table", "ul", "ol", "blockquote", "pre", "hr"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6"}
_CELLS = {"td", "th"}
# Troops that are struck out are not in the list.
_UNSEEN = {"style", "script", "title", "s", "strike", "del"}
_BREAK_IN_CELL = "\v"
_SPACES = re.compile(r"\s+")


class _Lines(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.pieces: list[str] = []
        self.depth = dict.fromkeys((*_UNSEEN, "pre", "blockquote"), 0)
        self.cells = 0  # so far in this row

    def end_line(self, even_if_empty: bool = False) -> None:
        line = "".join(self.pieces).strip(" ")
        if line or even_if_empty:
            self.lines.append(f"> {line}" if self.depth["blockquote"] else line)
        self.pieces = []

    def _break(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self.end_row()
        elif self.cells:
            self.pieces.append(_BREAK_IN_CELL)
        else:
            self.end_line(even_if_empty=tag == "br")

    def end_row(self) -> None:
        # A row of one cell only lays the mail out, and its lines are the writer's own.
        line_break = " " if self.cells > 1 else "\n"
        self.pieces = [piece.replace(_BREAK_IN_CELL, line_break) for piece in self.pieces]
        self.cells = 0
        self.end_line()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CELLS:
            if self.cells:
                self.pieces.append("\t")
            self.cells += 1
        elif tag in _BLOCKS or tag == "br":
            self._break(tag)
        if tag in self.depth:
            self.depth[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._break(tag)
        if self.depth.get(tag):
            self.depth[tag] -= 1

    def handle_data(self, data: str) -> None:
        if not any(self.depth[tag] for tag in _UNSEEN):
            self.pieces.append(data if self.depth["pre"] else _SPACES.sub(" ", data))


def html_text(html: str) -> str:
    """A table's cells are parted by tabs."""
    parser = _Lines()
    # The last tag flushes the text before it. `close` would too, but crawls on unclosed tags.
    parser.feed(f"{html}</p>")
    if parser.rawdata:
        raise ValueError("A tag or a comment is never closed.")
    parser.end_row()
    return "\n".join(parser.lines)
