"""Tells a heading from a unit, for a line such as "Horse" that may be either."""

from itertools import takewhile

from .neighbours import (
    Neighbours,
    follows_gap,
    has_count,
    is_only_officer,
    is_set_under,
    is_troops,
)
from .officers import officer_in
from .phrases import POSTS, TROOPS, Clause, clauses_in
from .statements import Label, Statement
from .tables import Role
from .words import Term

_AMOUNTS = (Role.PRICE, Role.NUMBER)


def _is_priced_as_unit(said: Statement) -> bool:
    return any(troops.unit.points in troops.prices for troops in said.troops)


def _names_only_arms(clauses: list[Clause]) -> bool:
    return all(clause.is_arm or not clause.has(*TROOPS) for clause in clauses)


def _is_about_officer(clause: Clause) -> bool:
    return clause.has(*POSTS, Role.TITLE, Role.PERSONA) and not clause.names_regiment


def _is_stressed(said: Statement) -> bool:
    return said.line.is_marked or said.line.text.endswith(":")


def _make_heading(said: Statement, words: list[Term]) -> None:
    said.label = Label.ARM
    said.name = said.line.text[words[0].start : words[-1].end]
    if said.name.count("(") > said.name.count(")"):
        said.name = said.name.partition("(")[0].strip()
    said.options = [term.key for term in words if term.role == Role.BATTALIA_OPTION]
    said.troops, said.doubt, said.notes = [], None, []


class Headings(Neighbours):
    def _heads_next(self, said: Statement) -> bool:
        """Whether its form, or that of the line below, makes it a heading."""
        following = self.following
        if following is None or said.line.is_row or not self.troops_follow:
            return False
        if said.line.text.endswith(":") or is_set_under(following, said):
            return True
        if said.line.is_marked and not following.line.is_marked:
            return True
        is_apart = follows_gap(said) or not follows_gap(following)
        return is_only_officer(following) and is_apart and not self._is_like_last_troops(said)

    def _is_like_last_troops(self, said: Statement) -> bool:
        last = self.last_troops
        if last is None or last is not self.previous or follows_gap(said):
            return False
        return said.line.is_bulleted or not has_count(last)

    def _note_heading(self, said: Statement) -> None:
        self.draft.note(said, f'"{said.line.text}" is taken as a heading, not a unit.')

    def _settle_heading(self, said: Statement) -> None:
        """Makes a heading of a statement that seemed to be troops, if it is one."""
        if said.label != Label.NONE or not said.is_first or has_count(said):
            return
        clauses = clauses_in(said.terms)
        if not (self._take_led_heading(said, clauses) or said.officer):
            self._take_bare_heading(said, clauses)

    def _take_led_heading(self, said: Statement, clauses: list[Clause]) -> bool:
        """As in "The Lancers - Lord Balgonie", with the troops below it."""
        heading = list(takewhile(lambda clause: not _is_about_officer(clause), clauses))
        officer = clauses[len(heading) :]
        if not (heading and officer and self._tops_troops(said)):
            return False
        if any(clause.is_counted for clause in heading) or _is_priced_as_unit(said):
            return False
        if any(clause.has(Role.UNIT) and clause.is_counted for clause in officer):
            return False
        words = [term for clause in heading for term in clause.terms if term in said.words]
        if not words:
            return False
        if said.troops and not self._seems_a_name(said):
            self._note_heading(said)
        _make_heading(said, words)
        said.officer = officer_in(officer, said.line.text, said.line.number, self.vocabulary)
        return True

    def _seems_a_name(self, said: Statement) -> bool:
        return said.terms[0].key == "the" or self._heads_next(said)

    def _tops_troops(self, said: Statement) -> bool:
        """Whether it is the first line of a run of troops, and is unlike the rest."""
        following = self.following
        if following is None or said.line.is_row or follows_gap(following):
            return False
        if following.officer or not (is_troops(following) or following.options):
            return False
        if self.group and self.group.is_empty and self.group.opener.label != Label.WORDS:
            return False
        if self._heads_next(said):
            return True
        return follows_gap(said) and (has_count(following) or bool(following.options))

    def _take_bare_heading(self, said: Statement, clauses: list[Clause]) -> None:
        if not self._is_bare_heading(said, clauses):
            return
        _make_heading(said, said.words)
        amounts = [term.number for term in said.terms if term.role in _AMOUNTS]
        said.subtotal = amounts[-1] if amounts else None
        if len(clauses) > 1 and clauses[1].roles == {Role.UNKNOWN}:
            line = said.line
            said.officer = officer_in(clauses[1:], line.text, line.number, self.vocabulary)

    def _is_bare_heading(self, said: Statement, clauses: list[Clause]) -> bool:
        """For a line such as "Horse" or "Byron's Dragoons"."""
        if any(clause.is_counted for clause in clauses) or _is_priced_as_unit(said):
            return False
        if self._tops_commander(said):
            return True
        if len(said.troops) > 1:
            return False
        is_arm = _names_only_arms(clauses)
        if self._heads_next(said):
            return is_arm or self._unit_heads_next(said)
        return (is_arm or clauses[0].names_regiment) and self._stands_apart(said)

    def _tops_commander(self, said: Statement) -> bool:
        """As "The Bills and Bows" does, after a gap and over "Commander: Lord Grey"."""
        following = self.following
        if following is None or not is_only_officer(following) or follows_gap(following):
            return False
        if said.line.is_row or not self.troops_follow or not follows_gap(said):
            return False
        return following.has(*POSTS) and not following.has_troops

    def _unit_heads_next(self, said: Statement) -> bool:
        """A unit's own name is a heading only on strong signs, or with advice."""
        following = self.following
        if self._only_options(following, said) or self._heads_something(following):
            return False
        if _is_stressed(said) or said.doubt:
            return True
        if self._is_like_last_troops(said) or (self.group and self.group.is_empty):
            return False
        self._note_heading(said)
        return True

    def _tops_unlike_troops(self, said: Statement) -> bool:
        following = self.following
        if following is None or said.line.is_row or not is_troops(following):
            return False
        if follows_gap(following) and not follows_gap(said):
            return False
        return following.line.text != said.line.text

    def _stands_apart(self, said: Statement) -> bool:
        """By a gap above it, or by having no count among lines that have."""
        group = self.group
        if not self._tops_unlike_troops(said):
            return False
        if group is None or said.doubt:
            return True
        if group.is_empty:
            return False
        if follows_gap(said):
            return True
        if not self._lacks_count_of_others(said):
            return False
        self._note_heading(said)
        return True

    def _lacks_count_of_others(self, said: Statement) -> bool:
        following = self.following
        if following is None or (said.line.is_bulleted and following.line.is_bulleted):
            return False
        return has_count(following) and has_count(self.last_troops)
