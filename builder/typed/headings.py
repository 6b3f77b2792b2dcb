"""Which lines open a battalia."""

from .draft import Group
from .neighbours import Neighbours, follows_gap, has_count, is_set_under, is_troops
from .officers import officer_in
from .phrases import TROOPS, clauses_in
from .statements import Label, Statement
from .tables import Role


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
        is_officer = following.officer is not None and following.label == Label.NONE
        is_apart = follows_gap(said) or not follows_gap(following)
        return is_officer and is_apart and not self._is_like_last_troops(said)

    def _is_like_last_troops(self, said: Statement) -> bool:
        last = self.last_troops
        if last is None or last is not self.previous or follows_gap(said):
            return False
        return said.line.is_bulleted or not has_count(last)

    def _is_heading_not_unit(self, said: Statement) -> bool:
        """For a line such as "Horse" or "Byron's Dragoons", which may be either."""
        if said.label != Label.NONE or said.officer or len(said.troops) > 1 or has_count(said):
            return False
        clauses = clauses_in(said.terms)
        if any(clause.is_counted for clause in clauses) or not said.is_first:
            return False
        if said.troops and self._is_priced_as_unit(said):
            return False
        is_arm = all(clause.is_arm or not clause.has(*TROOPS) for clause in clauses)
        if self._heads_next(said):
            return is_arm or self._unit_heads_next(said)
        return (is_arm or clauses[0].names_regiment) and self._stands_apart(said)

    def _unit_heads_next(self, said: Statement) -> bool:
        """A unit's own name is a heading only on strong signs, or with advice."""
        following = self.following
        if self._only_options(following, said) or self._heads_something(following):
            return False
        if not (said.line.is_marked or said.line.text.endswith(":") or said.doubt):
            if self._is_like_last_troops(said) or (self.group and self.group.is_empty):
                return False
            self.draft.note(said, f'"{said.line.text}" is taken as a heading, not a unit.')
        return True

    @staticmethod
    def _is_priced_as_unit(said: Statement) -> bool:
        return said.troops[0].unit.points in said.troops[0].prices

    def _stands_apart(self, said: Statement) -> bool:
        following, group = self.following, self.group
        if said.line.is_row or not is_troops(following) or following is None:
            return False
        if follows_gap(following) and not follows_gap(said):
            return False
        if following.line.text == said.line.text:
            return False
        if group is None or (follows_gap(said) and not group.is_empty) or said.doubt:
            return True
        if group.is_empty or not (has_count(following) and has_count(self.last_troops)):
            return False
        if said.line.is_bulleted and following.line.is_bulleted:
            return False
        self.draft.note(said, f'"{said.line.text}" is taken as a heading, not a unit.')
        return True

    def _as_heading(self, said: Statement) -> None:
        words = said.words
        said.label = Label.ARM
        said.name = said.line.text[words[0].start : words[-1].end]
        if said.name.count("(") > said.name.count(")"):
            said.name = said.name.partition("(")[0].strip()
        prices = [term.number for term in said.terms if term.role in (Role.PRICE, Role.NUMBER)]
        said.subtotal = prices[-1] if prices else None
        said.options = [term.key for term in words if term.role == Role.BATTALIA_OPTION]
        said.troops, said.doubt, said.notes = [], None, []
        clauses = clauses_in(said.terms)
        if len(clauses) > 1 and clauses[1].roles == {Role.UNKNOWN}:
            said.officer = officer_in(
                clauses[1:], said.line.text, said.line.number, self.vocabulary
            )

    def _is_within(self, said: Statement, group: Group) -> bool:
        """Whether the label only divides up the battalia that is open."""
        if said.label == Label.GROUP or said.officer:
            return False
        opener = group.opener
        if said.label == Label.REGIMENT:
            return not (follows_gap(said) and opener.label == Label.REGIMENT)
        if is_set_under(said, opener) and opener.label != Label.NONE:
            return True
        if not said.has_troops:
            return False
        if opener.has_troops:
            return said.label == Label.WORDS and opener.label != Label.WORDS
        return not follows_gap(said) or group.is_empty

    def _read_heading(self, said: Statement) -> None:
        group = self.group
        if group and self._is_within(said, group):
            self._name_troops(said)
            return
        is_new = (
            group is None or not group.is_empty or (group.is_firm and said.label == Label.GROUP)
        )
        if group is None or is_new or (group.officer and said.officer):
            group = self._open(said)
        elif group.opener.label.value <= said.label.value and not group.is_firm:
            group.opener, group.name = said, None
        if said.label == Label.REGIMENT and said.has_troops:
            self._name_troops(said)
        elif not self._is_only_numbered(said):
            group.name = group.name or said.name
        group.is_firm = group.is_firm or said.is_labelled or self._is_only_numbered(said)
        group.options += said.options
        if said.subtotal:
            group.subtotals.append((said.line.number, said.subtotal))
        self.draft.mean(said, f"{self.word.capitalize()}: {group.name or len(self.draft.groups)}")

    def _is_only_numbered(self, said: Statement) -> bool:
        return (said.name or "").lower() == f"{self.word} {said.place}"

    def _name_troops(self, said: Statement) -> None:
        if said.label != Label.ARM and (said.name or "").lower() != "train":
            said.troops = [
                troops._replace(entry=troops.entry._replace(name=troops.entry.name or said.name))
                for troops in said.troops
            ]
