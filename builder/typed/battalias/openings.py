"""Which headings and gaps open a battalia, and which only divide the one that is open."""

from ..sentences.officers import officer_in
from ..sentences.statements import Label, Statement
from ..words.phrases import clauses_in
from ..words.tables import FOOT, HORSE, ORDNANCE, keys
from .draft import Group
from .neighbours import SURE_LABELS, Neighbours, follows_gap, is_only_officer, is_set_under
from .peers import (
    are_lettered,
    are_marked_alike,
    is_another_field,
    is_attached,
    is_labelled_alike,
    is_like_heading,
    is_man_like,
    name_terms,
)

_WINGS_ARMS = HORSE | FOOT
_OPTIONS = keys("option upgrade")
_CONTINUED = keys("continued contd cont")


def _is_in_a_run(said: Statement, group: Group) -> bool:
    """For a label with its troops on the same line, as in "Gerard's: 1 pike, 2 shot"."""
    opener = group.opener
    if opener.has_troops:
        is_lesser = said.label == Label.WORDS and opener.label != Label.WORDS
        return is_lesser and not is_labelled_alike(said, opener)
    return not follows_gap(said) or group.is_empty


def _names_horse_or_foot(said: Statement) -> bool:
    """These often make a battalia of their own, as guns and single kinds of unit seldom do."""
    return any(term.key in _WINGS_ARMS for term in said.terms)


def _outranks_arms(group: Group) -> bool:
    return group.opener.label == Label.GROUP or group.officer is not None


def _seems_lesser(said: Statement, opener: Statement) -> bool:
    """With no gap above it, and either plainer than the heading or unfit to be a battalia."""
    if follows_gap(said) or are_marked_alike(said, opener):
        return False
    is_plainer = opener.line.is_marked and not said.line.is_marked
    return is_plainer or not _names_horse_or_foot(said)


def _may_be_lesser_arm(said: Statement, group: Group) -> bool:
    if group.is_divided or not _names_horse_or_foot(said):
        return True
    return _outranks_arms(group) and not (follows_gap(said) or are_marked_alike(said, group.opener))


def _is_weaker_label(said: Statement, opener: Statement) -> bool:
    """As is "Baggage: 1 saker, 1 dragoons" after "Foot: 2 pike"."""
    return said.has_troops and said.label == Label.WORDS and opener.label in SURE_LABELS


def _gives_options(said: Statement) -> bool:
    """As does "Options: Cornish"."""
    return bool(said.options) and said.terms[0].key in _OPTIONS and not follows_gap(said)


def _is_another(said: Statement, group: Group) -> bool:
    """Whether the heading is no part of the one above, which has no troops."""
    if group.officer is None:
        return False
    are_sure = said.label in SURE_LABELS and group.opener.label in SURE_LABELS
    return said.officer is not None or (are_sure and follows_gap(said))


def _name_troops(said: Statement) -> None:
    """Gives the units of "Gerard's Regiment: 1 pike, 2 shot" its name."""
    if said.label == Label.ARM or all(term.key in ORDNANCE for term in said.words[:1]):
        return
    said.troops = [
        troops._replace(entry=troops.entry._replace(name=troops.entry.name or said.name))
        for troops in said.troops
    ]


class Openings(Neighbours):
    def _is_bare_arm(self, said: Statement) -> bool:
        """As "Artillery" or "Highlanders:" is, with no commander beside or below it."""
        if said.label != Label.ARM or said.officer or said.has_troops:
            return False
        return not is_only_officer(self.following)

    def _is_within(self, said: Statement, group: Group) -> bool:
        """Whether the label only divides up the battalia that is open."""
        if said.label == Label.GROUP or said.officer:
            return is_another_field(said, group.opener)
        opener = group.opener
        if said.label == Label.REGIMENT:
            return not (follows_gap(said) and opener.label == Label.REGIMENT)
        if is_set_under(said, opener) and opener.label != Label.NONE:
            return True
        if said.has_troops:
            return _is_in_a_run(said, group)
        if self._is_bare_arm(said):
            return self._is_subheading(said, group)
        return self._is_rank(said, group)

    def _is_rank(self, said: Statement, group: Group) -> bool:
        """As are "Front line:" straight under a commander, and then "Second line:"."""
        if follows_gap(said) or is_only_officer(self.following):
            return False
        is_first = group.is_empty and group.officer is not None
        return said.line.text.endswith(":") and (is_first or group.is_divided)

    def _is_subheading(self, said: Statement, group: Group) -> bool:
        if is_attached(said):
            return True
        if not _outranks_arms(group):
            return False
        if group.is_empty:
            return group.opener.label == Label.GROUP
        if group.is_divided:
            return group.has_gaps or not follows_gap(said)
        if not _seems_lesser(said, group.opener):
            return False
        self.draft.note(said, f'"{said.name}" is taken as a part of the {self.word} above.')
        return True

    def _may_be_subheading(self, said: Statement, group: Group) -> bool:
        if group.is_empty:
            return False
        if any(term.key in _CONTINUED for term in said.terms):
            return True
        if _is_weaker_label(said, group.opener):
            return True
        if not self._is_bare_arm(said):
            is_led = said.officer is not None or is_only_officer(self.following)
            return group.is_divided and said.label == Label.WORDS and not is_led
        return _may_be_lesser_arm(said, group)

    def _divide(self, said: Statement, group: Group) -> None:
        if said.label != Label.GROUP:
            _name_troops(said)
        group.options += said.options
        if said.has_troops:
            return
        self.draft.mean(said, f"Within the {self.word}: {said.name}")
        if said.label != Label.REGIMENT and not group.is_divided:
            group.is_divided = True
            group.has_gaps = follows_gap(said)

    def _group_headed_by(self, said: Statement) -> Group:
        """A new one, unless this only adds to a heading that has no troops yet."""
        group = self.group
        if group is None or not group.is_empty or _is_another(said, group):
            return self._open(said)
        if group.is_firm:
            return self._open(said) if said.label == Label.GROUP else group
        if group.opener.label <= said.label:
            group.opener, group.name = said, None
        return group

    def _take_as_commander(self, said: Statement) -> None:
        """A plural, such as "Lobsters", may as well be a unit's name."""
        name, line = name_terms(said), said.line
        if name[-1].is_plural:
            self.draft.note(said, f'"{said.name}" is taken to start a new {self.word}.')
        said.officer = officer_in(clauses_in(name), line.text, line.number, self.vocabulary)
        said.label, said.name = Label.NONE, None

    def _read_heading(self, said: Statement) -> None:
        above = self.group
        if above and is_man_like(said, above.opener):
            self._take_as_commander(said)
            return
        if above and _gives_options(said):
            above.options += said.options
            self.draft.mean(said, f"Options of the {self.word}")
            return
        if above and self._is_within(said, above):
            self._divide(said, above)
            return
        if above and self._may_be_subheading(said, above):
            self.draft.note(said, f'"{said.name}" is taken to start a new {self.word}.')
        group = self._group_headed_by(said)
        self._head(group, said)
        self._tell_heading(group, said)

    def _head(self, group: Group, said: Statement) -> None:
        is_only_numbered = (said.name or "").lower() == f"{self.word} {said.place}"
        if said.label == Label.REGIMENT and said.has_troops:
            _name_troops(said)
        elif not is_only_numbered:
            group.name = group.name or said.name
        if said.is_labelled or is_only_numbered:
            group.is_firm = True
        group.options += said.options
        if said.subtotal:
            group.subtotals.append((said.line.number, said.subtotal))

    def _tell_heading(self, group: Group, said: Statement) -> None:
        name = group.name or said.place or len(self.draft.groups)
        self.draft.mean(said, f"{self.word.capitalize()}: {name}")

    def _starts_paragraph(self, said: Statement, group: Group) -> bool:
        """With no headings at all, a gap between runs of troops is all that parts battalias."""
        if not follows_gap(said) or said.label != Label.NONE or said.officer:
            return False
        if group.opener.label != Label.NONE or group.opener.officer:
            return False
        is_after_run = self.previous is not None and not follows_gap(self.previous)
        return len(group.troops) > 1 and (is_after_run or len(said.troops) > 1)

    def _lost_heading(self, said: Statement, group: Group) -> Statement | None:
        """The line above these troops, if it was passed over but is set like a heading."""
        above = self.previous
        if above is None or group.is_empty or said.label != Label.NONE:
            return None
        if above.line.number in self.draft.meanings or above.line.number in self.draft.doubts:
            return None
        return above if is_like_heading(above, group.opener, said) else None

    def _open_lost_heading(self, heading: Statement) -> Group:
        name = heading.line.text.rstrip(":")
        if heading.is_chat:
            self.draft.note(heading, f'"{name}" is taken to start a new {self.word}.')
        heading.label, heading.name, heading.is_chat = Label.WORDS, name, False
        group = self._open(heading)
        self._head(group, heading)
        self._tell_heading(group, heading)
        return group

    def _read_troops(self, said: Statement) -> None:
        group = self.group or self._open(said)
        if heading := self._lost_heading(said, group):
            group = self._open_lost_heading(heading)
        elif self._starts_paragraph(said, group):
            group = self._open(said)
            self.draft.note(said, f"The gap above is taken to start a new {self.word}.")
        elif are_lettered(said, group.opener):
            group = self._open(said)
        if said.doubt:
            group.has_doubt = True
            self.draft.doubt(said, said.doubt)
        for troops in said.troops:
            group.troops.append(troops)
            group.options += troops.battalia_options
            self.draft.mean(said, f"{troops.entry.number} x {troops.unit.label}")
        self.last_troops = said
