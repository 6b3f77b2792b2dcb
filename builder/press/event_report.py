"""An organiser's report: the table of entries, and a sheet for each player."""

from collections.abc import Iterator, Sequence

from ..files.lists.library import bundled_armies, bundled_army
from ..loading.from_files import Submission
from ..muster.miniatures import models_needed
from ..report.entries import line_for, tally_words
from .pack import Part
from .pages import page_html
from .settings import Settings


def _parts(title: str, entries: Sequence[Submission]) -> Iterator[Part]:
    lines = [line_for(each) for each in entries]
    yield Part("entries", "Entries", {"title": title, "lines": lines, "tally": tally_words(lines)})
    for entry in entries:
        if muster := entry.muster:
            context = {"muster": muster, "army": muster.army, "rule_set": muster.army.rule_set}
            yield Part(
                "roster",
                entry.player,
                {**context, "needs": models_needed(muster), "player": entry.player},
            )
        else:
            yield Part("unread", entry.player, {"entry": entry})


def report_html(
    title: str, entries: Sequence[Submission], settings: Settings, self_contained: bool
) -> str:
    armies = [each.muster.army for each in entries if each.muster] or [
        bundled_army(bundled_armies().items[0].id)
    ]
    return page_html(title, armies, list(_parts(title, entries)), settings, self_contained)
