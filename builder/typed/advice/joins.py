"""Advice on troops that were joined to a battalia across something that might have ended it."""

from dataclasses import dataclass, field

from ...model.arms import Arm
from ..battalias.draft import Draft, Group
from ..battalias.neighbours import follows_gap, is_set_under
from ..battalias.peers import is_attached
from ..sentences.statement import Label, Statement
from ..words.tables import Role, keys

_MOVING_ON = keys("next then another other second third last finally lastly rest")


@dataclass
class _Run:
    """The lines of one battalia, as far as they have been looked at."""

    group: Group
    placed: list[Statement] = field(default_factory=list)  # those with troops
    between: list[Statement] = field(default_factory=list)  # since the last of those
    arms: set[Arm] = field(default_factory=set)  # of the troops placed
    has_parts: bool = False  # its first troops have a label of their own, below its heading

    def brings_other_arm(self, said: Statement) -> bool:
        """Guns may go with either horse or foot."""
        return said.troops[0].unit.arm not in {*self.arms, Arm.ORDNANCE}


def _seems_to_announce(said: Statement) -> bool:
    """As "Spares:" and "then the next lot" do, but not a remark on the troops above."""
    if follows_gap(said) or said.line.is_marked or said.line.text.endswith(":"):
        return True
    return any(term.key in _MOVING_ON for term in said.terms)


def _only_goes_on(said: Statement, run: _Run) -> bool:
    """As most lines do: one kind of troops, with no label, right below others."""
    if run.between or not run.placed or follows_gap(said):
        return False
    return said.label == Label.NONE and len(said.troops) == 1


class _Joins:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        headed = [group for group in draft.battalias if group.opener.label != Label.NONE]
        led = [group for group in draft.battalias if group.officer]
        # A player who heads two battalias would have headed a third.
        self.has_headings = max(len(headed), len(led)) > 1

    def _is_passed_over(self, said: Statement) -> bool:
        line = said.line.number
        return line not in self.draft.meanings and line not in self.draft.doubts

    def _may_head(self, label: Statement, said: Statement, run: _Run) -> bool:
        """Whether the label, taken as a regiment's or a sub-heading, may be a battalia's."""
        opener = run.group.opener
        if label.line.number in self.draft.notes or is_set_under(label, opener):
            return False
        if run.has_parts or is_attached(label):
            return False
        if follows_gap(label) or run.brings_other_arm(said):
            return True
        if label is not said:
            return label.label != Label.REGIMENT
        return opener.has_troops and opener.label != label.label

    def _is_after_gap(self, said: Statement, run: _Run) -> bool:
        above = run.placed[-1]
        if said.terms[0].role == Role.CHAT:  # as a postscript starts
            return True
        if follows_gap(above) and len(above.troops) == 1:  # every line has a gap above it
            return False
        if run.brings_other_arm(said):
            return True
        is_after_several = len(run.placed) > 1 or len(above.troops) > 1
        is_guns = said.troops[0].unit.arm == Arm.ORDNANCE
        return is_after_several and not (is_guns or self.has_headings or run.has_parts)

    def _is_battalia_in_a_line(self, said: Statement, run: _Run) -> bool:
        """As "3 cavalry, 1 dragoons" may be after "2 pike, 4 shot", with no heading above both."""
        if run.group.opener is not run.placed[0] or len(said.troops) == 1:
            return False
        is_listed = said.line.is_bulleted and len(run.placed[-1].troops) > 1
        return said.is_first and (is_listed or run.brings_other_arm(said))

    def _is_cut_off(self, said: Statement, run: _Run) -> bool:
        if any(self._is_passed_over(line) and _seems_to_announce(line) for line in run.between):
            return True
        if follows_gap(said):
            return not self._labels(said, run) and self._is_after_gap(said, run)
        return self._is_battalia_in_a_line(said, run) and said.label == Label.NONE

    def _labels(self, said: Statement, run: _Run) -> list[Statement]:
        lines = [line for line in (*run.between, said) if not self._is_passed_over(line)]
        return [line for line in lines if line.label != Label.NONE and not line.is_chat]

    def look_at(self, said: Statement, run: _Run, word: str) -> None:
        if _only_goes_on(said, run):
            run.placed.append(said)
            return
        labels = [line for line in self._labels(said, run) if line is not run.group.opener]
        if not run.placed:
            run.has_parts = bool(labels)
        elif self._is_cut_off(said, run) or any(self._may_head(line, said, run) for line in labels):
            self.draft.note(said, f"These troops are taken as a part of the {word} above.")
        run.placed.append(said)
        run.arms.update(troops.unit.arm for troops in said.troops)
        run.between = []


def note_joins(statements: list[Statement], draft: Draft, word: str) -> None:
    """`word` is the rule set's for a battalia."""
    joins = _Joins(draft)
    opened = {id(group.opener): group for group in draft.groups}
    lines_of_troops = {troops.entry.line for troops in draft.troops}
    run = None
    for said in statements:
        if id(said) in opened:
            run = _Run(opened[id(said)])
        if run is None:
            continue
        if said.troops and not said.is_chat and said.line.number in lines_of_troops:
            joins.look_at(said, run, word)
        else:
            run.between.append(said)
