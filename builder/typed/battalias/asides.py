"""Lines that belong to no battalia, whatever their words suggest: titles, sums and dates."""

from ..sentences.statements import Label, Statement
from ..words.phrases import COUNTS, TROOPS
from ..words.tables import Role
from ..words.vocabulary import word_keys
from .neighbours import SURE_LABELS, Neighbours, follows_gap, has_count, is_only_officer, is_troops
from .sums import gives_opponents_points


def _doubts_count_in_digits(said: Statement) -> bool:
    """As for "2x ninjas", which is surely meant as troops."""
    if not said.doubt:
        return False
    return any(term.role == Role.COUNT and term.text.isdigit() for term in said.terms)


class Asides(Neighbours):
    def _is_aside(self, said: Statement) -> bool:
        if said.is_chat or self._is_title(said):
            return True
        return self._is_sum(said) or self._is_idle_doubt(said)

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
        following = self.following
        if following is None or said.has_troops or said.officer or self.draft.groups:
            return False
        return following.line.number in self.titles and not is_troops(following)

    def _is_title(self, said: Statement) -> bool:
        if self.last_troops or said.line.is_row or said.is_labelled:
            return False
        if self._is_above_title(said):
            return True
        if has_count(said) or said.place or self._has_own_officer(said):
            return False
        return self._only_names_army(said)

    def _is_named_for_army(self, said: Statement) -> bool:
        """As is the battalia "The Spanish Foot", well below the title."""
        following = self.following
        if following is None or not said.has(Role.ARMY) or not self.draft.general:
            return False
        if not follows_gap(said) or follows_gap(following) or said.has(Role.PRICE, Role.LIMIT):
            return False
        is_below_title = said.line.number > self.first_title
        return is_below_title and (is_troops(following) or is_only_officer(following))

    def _is_under_heading(self, said: Statement) -> bool:
        """There, "Pike and Shot" is a unit and not the rules."""
        group = self.group
        if group is None or follows_gap(said) or not said.has(*TROOPS):
            return False
        is_headed = group.opener.label in SURE_LABELS or group.officer is not None
        return is_headed and said.line.number > self.first_title

    def _only_names_army(self, said: Statement) -> bool:
        if self._is_named_for_army(said) or self._is_under_heading(said):
            return False
        if said.line.number in self.titles:
            return True
        return said.has(Role.ARMY) and not (said.troops or said.has(Role.ARM, Role.GROUP))

    def _is_sum(self, said: Statement) -> bool:
        if said.troops or _doubts_count_in_digits(said):
            return False
        if said.officer and not said.has(Role.TOTAL):
            return False
        if gives_opponents_points(said):
            return True
        if said.has(Role.TOTAL, Role.LIMIT) and not said.has(Role.UNIT):
            return not self._is_heading_with_total(said)
        return said.label == Label.NONE and not (said.doubt or said.officer)

    def _is_heading_with_total(self, said: Statement) -> bool:
        """As is "Left wing (total 240)", after a gap and over its troops."""
        if said.label != Label.GROUP or said.terms[0].role == Role.TOTAL:
            return False
        return follows_gap(said) and is_troops(self.following)

    def _is_idle_doubt(self, said: Statement) -> bool:
        """A number beside strange words, away from the troops: a date or an address."""
        if not said.doubt or said.has(*TROOPS, Role.UNITS) or said.line.is_row:
            return False
        if _doubts_count_in_digits(said) or not self._is_outside_list(said):
            return False
        return not any(term.key in self.vocabulary.martial for term in said.terms)

    def _is_outside_list(self, said: Statement) -> bool:
        if self.is_signed_off or not (self.draft.groups or is_troops(self.following)):
            return True
        if not self.last_troops and said.line.number < self.last_title:
            return True
        if said.terms[0].role in COUNTS or said.line.is_bulleted:
            return False
        return follows_gap(said) or not is_troops(self.previous)
