"""The fourth stage: statements as battalias, each read in the light of its neighbours."""

from .commands import Commands
from .draft import Draft, Group
from .exact import ExactReader
from .headings import Headings
from .neighbours import follows_gap, has_count, is_troops
from .officers import officer_in
from .phrases import TROOPS, clauses_in
from .statements import Label, Statement, statements_in
from .sums import read_limit, read_sums
from .tables import CLOSING, Role
from .troops import DoubtError
from .vocabulary import word_keys

_MOST_WORDS_IN_A_NAME = 6
_LONGEST_WITH_OPTIONS = 300


class Layout(Headings, Commands):
    exact: ExactReader | None = None  # for a list that keeps to the exports' conventions

    # Troops

    def _add_options(self, said: Statement, above: Statement, group: Group) -> None:
        text = f"{above.line.text}, with {said.line.text}"
        again = None
        if len(text) <= _LONGEST_WITH_OPTIONS:
            again = statements_in(above.line._replace(text=text), self.vocabulary)[-1]
        if again is None or len(again.troops) != len(above.troops):
            self.draft.doubt(said, DoubtError("It is not clear which unit has these options."))
            return
        group.troops[-1] = again.troops[-1]
        self.last_troops = again
        self.draft.mean(said, f"Options of the unit above: {again.troops[-1].unit.label}")

    def _starts_paragraph(self, said: Statement, group: Group) -> bool:
        """With no headings at all, a gap between runs of troops is all that parts battalias."""
        opener = group.opener
        if opener.label != Label.NONE or opener.officer or not follows_gap(said):
            return False
        return (
            len(group.troops) > 1 and self.previous is not None and not follows_gap(self.previous)
        )

    def _read_troops(self, said: Statement) -> None:
        group = self.group or self._open(said)
        if said.label == Label.NONE and not said.officer and self._starts_paragraph(said, group):
            group = self._open(said)
            self.draft.note(said, f"The gap above is taken to start a new {self.word}.")
        if said.doubt:
            group.has_doubt = True
            self.draft.doubt(said, said.doubt)
        for troops in said.troops:
            group.troops.append(troops)
            group.options += troops.battalia_options
            self.draft.mean(said, f"{troops.entry.number} x {troops.unit.label}")
        self.last_troops = said

    # Words that the list does not know

    def _seems_troops(self, said: Statement) -> bool:
        martial = self.vocabulary.martial
        words = [term for term in said.words if term.role == Role.UNKNOWN]
        if any(term.key in martial or term.key in self.vocabulary.qualifiers for term in words):
            return True
        return bool(words) and words[-1].is_plural

    def _is_among_troops(self, said: Statement) -> bool:
        group = self.group
        if group is None or self.is_signed_off:
            return False
        above = self.previous.line.number if self.previous else 0
        is_placed = above in self.draft.meanings or above in self.draft.doubts
        is_close = is_placed and not follows_gap(said)
        is_listed = said.line.is_bulleted or said.subtotal is not None
        if is_listed or self._seems_troops(said):
            return is_close or (is_listed and self._seems_troops(said))
        return is_close and self.previous is self.last_troops and not has_count(self.previous)

    def _read_strange(self, said: Statement) -> None:
        """A heading, a commander's name, troops that the list lacks, or nothing."""
        group = self.group
        is_short = len(said.words) <= _MOST_WORDS_IN_A_NAME
        is_unled = group is not None and group.is_empty and not group.officer
        is_headed = group is not None and group.opener.label.value >= Label.ARM.value
        if is_unled and is_headed and is_short and not self._seems_troops(said):
            text, number = said.line.text, said.line.number
            said.label = Label.NONE
            self._read_officer(
                said, officer_in(clauses_in(said.terms), text, number, self.vocabulary)
            )
        elif not said.line.is_row and self._heads_next(said):
            self._read_heading(said)
        elif said.line.is_row or self._is_among_troops(said):
            why = f'"{said.name}" is not a unit of the {self.army.name} list.'
            before, _, after = said.line.text.partition(said.name or said.line.text)
            said.doubt, said.label = DoubtError(why, around=(before, after)), Label.NONE
            self._read_troops(said)
        elif is_short and is_troops(self.following) and not self._heads_something(self.following):
            self._read_heading(said)
            if group and not group.is_empty and not follows_gap(said):
                self.draft.note(said, f'"{said.name}" is taken as a heading, not a unit.')
        else:
            read_sums(self.draft, said, self.troops_follow)

    # Each statement

    def _has_own_officer(self, said: Statement) -> bool:
        """The man in "Army of Montrose" is only a part of the army's name."""
        if said.officer is None:
            return False
        if said.officer.has_post:
            return True
        army_words = set(word_keys(self.army.name))
        men = [term for term in said.terms if term.role == Role.PERSONA]
        if men and all(army_words.issuperset(word_keys(man.text)) for man in men):
            return said.line.number not in self.titles
        return said.label != Label.WORDS

    def _is_above_title(self, said: Statement) -> bool:
        """As "Order of Battle" is, over the army's name."""
        if said.has_troops or said.officer or said.is_labelled or self.draft.groups:
            return False
        following = self.following
        return following is not None and following.line.number in self.titles

    def _is_title(self, said: Statement) -> bool:
        if self.last_troops or said.line.is_row or said.is_labelled:
            return False
        if self._is_above_title(said) and not is_troops(self.following):
            return True
        if said.line.number not in self.titles and not said.has(Role.ARMY):
            return False
        if self._has_own_officer(said):
            return False
        if has_count(said) or said.place:
            return False
        if said.doubt and any(term.role == Role.COUNT for term in said.terms):
            return said.line.number in self.titles and not said.has(*TROOPS)
        return said.line.number in self.titles or not (
            said.troops or said.has(Role.ARM, Role.GROUP)
        )

    def _is_sum(self, said: Statement) -> bool:
        if said.troops or (said.officer and not said.has(Role.TOTAL)):
            return False
        if said.doubt and any(
            term.role == Role.COUNT and term.text.isdigit() for term in said.terms
        ):
            return False
        is_heading = said.label == Label.GROUP and is_troops(self.following)
        if said.has(Role.TOTAL, Role.LIMIT) and not said.has(Role.UNIT):
            return not is_heading or said.terms[0].role == Role.TOTAL or not follows_gap(said)
        return said.label == Label.NONE and not said.doubt and not said.officer

    def _is_idle_doubt(self, said: Statement) -> bool:
        """A number beside strange words, away from the troops: a date or an address."""
        if not said.doubt or said.has(*TROOPS, Role.UNITS) or said.line.is_row:
            return False
        if any(term.role == Role.COUNT and term.text.isdigit() for term in said.terms):
            return False
        is_outside = self.is_signed_off or not (self.draft.groups or is_troops(self.following))
        if said.terms[0].role not in (Role.NUMBER, Role.COUNT) and not said.line.is_bulleted:
            is_outside = is_outside or follows_gap(said) or not is_troops(self.previous)
        if not self.last_troops and said.line.number < max(self.titles, default=0):
            is_outside = True
        return is_outside and not any(term.key in self.vocabulary.martial for term in said.terms)

    def _read_parts(self, said: Statement) -> None:
        if said.has_troops and self._is_heading_not_unit(said):
            self._as_heading(said)
        self.draft.note(said, *said.notes)
        if said.officer and self._points_elsewhere(said):
            self._appoint_general(said, said.officer)
            self.generals_place = said
            return
        if said.label == Label.WORDS and not (said.officer or said.has_troops):
            self._read_strange(said)
            return
        if said.label != Label.NONE:
            self._read_heading(said)
        if said.officer:
            self._read_officer(said, said.officer)
        if said.has_troops:
            self.is_signed_off = False
            self._read_troops(said)

    def _read(self, said: Statement) -> None:
        if self.exact and self.exact.takes(said):
            self.last_troops = said if said.troops else self.last_troops
            return
        if said.terms[0].key in CLOSING and self.last_troops and not self.units_follow:
            self.is_signed_off = True
        group, above = self.group, self.last_troops
        if group and group.troops and above and self._only_options(said, above):
            self._add_options(said, above, group)
            return
        if said.is_chat or self._is_title(said) or self._is_sum(said) or self._is_idle_doubt(said):
            read_sums(self.draft, said, self.troops_follow)
        elif not self.is_signed_off or said.has_troops or said.has(Role.GENERAL):
            if not self.last_troops and said.has(Role.ARMY):
                self._read_limit_in_title(said)
            self._read_parts(said)

    def _read_limit_in_title(self, said: Statement) -> None:
        """As where the army, its limit and its first troops are all on one line."""
        if said.line.number not in self.titles:
            return
        read_limit(self.draft, said)
        if said.subtotal == self.draft.limit:
            said.subtotal = None
        if said.officer and said.officer.price == self.draft.limit:
            said.officer = said.officer._replace(price=None)
        if said.label == Label.WORDS and said.officer:
            said.label = Label.NONE

    def read(self, statements: list[Statement]) -> Draft:
        last = max((at for at, said in enumerate(statements) if is_troops(said)), default=-1)
        units = (at for at, said in enumerate(statements) if is_troops(said) and said.has(*TROOPS))
        last_units = max(units, default=-1)
        for at, said in enumerate(statements):
            self.following = statements[at + 1] if at + 1 < len(statements) else None
            self.troops_follow = at < last
            self.units_follow = at < last_units
            self._read(said)
            self.previous = said
        if self.generals_place:
            self._place_the_general(self.generals_place)
        return self.draft
