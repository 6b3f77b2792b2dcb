"""Lines made of words that the list does not know, which only their neighbours explain."""

from ..sentences.officers import officer_in
from ..sentences.statements import Label, Statement
from ..units.troops import DoubtError
from ..words.phrases import clauses_in
from ..words.tables import Role
from .commands import Commands
from .headings import Headings
from .neighbours import SURE_LABELS, follows_gap, has_count, is_troops
from .openings import Openings
from .sums import read_sums

_MOST_WORDS_IN_A_NAME = 6


def _is_short(said: Statement) -> bool:
    return len(said.words) <= _MOST_WORDS_IN_A_NAME


class StrangeLines(Headings, Openings, Commands):
    def _seems_troops(self, said: Statement) -> bool:
        """As "war wagon" does by a word of war, and "Ninjas" by its plural."""
        words = [term for term in said.words if term.role == Role.UNKNOWN]
        for term in words:
            if term.key in self.vocabulary.martial or term.key in self.vocabulary.qualifiers:
                return True
        return bool(words) and words[-1].is_plural

    def _adjoins_list(self, said: Statement) -> bool:
        if self.previous is None or follows_gap(said):
            return False
        above = self.previous.line.number
        return above in self.draft.meanings or above in self.draft.doubts

    def _is_among_troops(self, said: Statement) -> bool:
        if self.group is None or self.is_signed_off:
            return False
        if said.terms[-1].key == "?" and not self._seems_troops(said):
            return False
        return self._is_set_like_troops(said)

    def _is_set_like_troops(self, said: Statement) -> bool:
        is_listed = said.line.is_bulleted or said.subtotal is not None
        seems_troops = self._seems_troops(said)
        if not self._adjoins_list(said):
            return is_listed and seems_troops
        if is_listed or seems_troops:
            return True
        return self.previous is self.last_troops and not has_count(self.previous)

    def _names_commander(self, said: Statement) -> bool:
        """As "Astley" does, under "Foot"."""
        group = self.group
        if group is None or group.officer or not group.is_empty:
            return False
        is_headed = group.opener.label in SURE_LABELS
        return is_headed and _is_short(said) and not self._seems_troops(said)

    def _read_strange_commander(self, said: Statement) -> None:
        said.label = Label.NONE
        line = said.line
        officer = officer_in(clauses_in(said.terms), line.text, line.number, self.vocabulary)
        self._read_officer(said, officer)

    def _read_strange_troops(self, said: Statement) -> None:
        why = f'"{said.name}" is not a unit of the {self.army.name} list.'
        before, _, after = said.line.text.partition(said.name or said.line.text)
        said.doubt = DoubtError(why, around=(before, after))
        said.label = Label.NONE
        self._read_troops(said)

    def _read_strange_heading(self, said: Statement) -> None:
        group = self.group
        self._read_heading(said)
        if group and not group.is_empty and not follows_gap(said):
            self.draft.note(said, f'"{said.name}" is taken as a heading, not a unit.')

    def _is_priced_title(self, said: Statement) -> bool:
        """As is "Bob's lads, 600pts", over the general."""
        if self.draft.groups or self.draft.general or self.following is None:
            return False
        return said.has(Role.PRICE) and self.following.has(Role.GENERAL)

    def _is_named_body_in_run(self, said: Statement) -> bool:
        return self._is_among_troops(said) and self._is_named_body(said)

    def _read_strange(self, said: Statement) -> None:
        """A heading, a commander's name, troops that the list lacks, or nothing."""
        is_over_troops = is_troops(self.following) and not self._heads_something(self.following)
        if self._names_commander(said):
            self._read_strange_commander(said)
        elif self._is_priced_title(said):
            read_sums(self.draft, said, self.troops_follow)
        elif self._heads_next(said) or self._is_named_body_in_run(said):
            self._read_heading(said)
        elif said.line.is_row or self._is_among_troops(said):
            self._read_strange_troops(said)
        elif is_over_troops and _is_short(said):
            self._read_strange_heading(said)
        else:
            read_sums(self.draft, said, self.troops_follow)
