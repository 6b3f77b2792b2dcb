"""The controls of the Build tab. Only those in the open panel ask what they would break."""

from functools import cached_property

from ...editing.foresight import Foresight
from ..clicks import clicked_edit
from ..draft import Draft
from ..voice import PAGE
from .parts import Opener, Pick, Remark, Tick, remarks


class Controls:
    def __init__(self, draft: Draft, open_panel: str) -> None:
        self.draft = draft
        self.army = draft.army
        self._open_panel = open_panel

    @cached_property
    def _foresight(self) -> Foresight:
        return Foresight(self.draft.muster)

    def opener(self, panel: str) -> Opener:
        return Opener(panel, is_open=panel == self._open_panel)

    def remarks_at(self, line: int | None) -> list[Remark]:
        return remarks(self.draft.problems_at(line))

    def warning(self, lead: str, action: str, value: str = "") -> str:
        """What a click would break, or nothing."""
        reasons = self._foresight.reasons_against(clicked_edit(action, value))
        if not reasons:
            return ""
        return " ".join((f"{lead} break a limit.", *map(PAGE.text, reasons)))

    def tick(
        self, action: str, value: str, name: str, *, ticked: bool, price: str = "", about: str = ""
    ) -> Tick:
        lead = "Unticking would" if ticked else "Would"
        return Tick(action, value, name, ticked, price, about, self.warning(lead, action, value))

    def pick(
        self,
        action: str,
        value: str,
        name: str,
        *,
        price: str = "",
        about: str = "",
        chosen: bool | None = None,
        opens: str | None = None,
    ) -> Pick:
        warning = "" if chosen else self.warning("Would", action, value)
        return Pick(action, value, name, price, about, warning, chosen, opens)
