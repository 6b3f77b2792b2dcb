"""How much of its page a side's briefing takes, at most. Lengths are in CSS pixels."""

from .battle_briefings import Briefing, Passage
from .battle_tables import Commands
from .endings import first_kept
from .fonts import BOLD, TEXT
from .heights import PIXELS_A_MM, masthead_height, page_in_pixels
from .measure import line_count
from .paper import Paper

_TALLEST_ENDING = 0.65  # of a page. A taller one would leave the page before it bare

# As battle.css sets them.
_BENEATH = 6  # less what a roster's masthead gives up
_HEADING = 47
_PROSE_SIZE = 10.5
_PROSE_LINE = 18.2
_PROSE_GAP = 6
_INDENT = 25
_TABLE_HEADING = 14
_CELL_SIZE = 10
_CELL_LINE = 15.5
_ROW_PADDING = 9
_NAME_MM = 36
_PLAYER_MM = 27
_ARRIVAL_MM = 55


def _passage(passage: Passage, width: float) -> float:
    height: float = _HEADING
    room = (width - _INDENT) / PIXELS_A_MM
    for point in passage.points:
        for first, *others in point.paragraphs:
            texts = [f"{point.name or ''} {first}", *others]
            lines = sum(line_count(text, TEXT, _PROSE_SIZE, room) for text in texts)
            height += lines * _PROSE_LINE + _PROSE_GAP
    return height


def _commands(commands: Commands) -> float:
    height: float = _HEADING + _TABLE_HEADING
    for row in commands.rows:
        lines = max(
            line_count(row.name, BOLD, _CELL_SIZE, _NAME_MM),
            line_count(row.commander, TEXT, _CELL_SIZE, _NAME_MM),
            line_count(row.player, BOLD, _CELL_SIZE, _PLAYER_MM),
            line_count(row.arrives, TEXT, _CELL_SIZE, _ARRIVAL_MM),
        )
        height += lines * _CELL_LINE + _ROW_PADDING
    return height


def briefing_height(briefing: Briefing, width: float) -> float:
    height = masthead_height(briefing.masthead, width) + _BENEATH
    height += sum(_passage(passage, width) for passage in briefing.passages)
    if briefing.commands:
        height += _commands(briefing.commands)
    return height


def with_ending_kept(briefing: Briefing, paper: Paper) -> Briefing:
    page = page_in_pixels(paper)
    heights = [_passage(passage, page.width) for passage in briefing.passages]
    heights.append(_commands(briefing.commands) if briefing.commands else 0)
    first = first_kept(heights, paper)
    if sum(heights[first:]) > _TALLEST_ENDING * page.height:
        return briefing
    return briefing._replace(first_kept=first)
