"""The fourth stage: statements as battalias, each read in the light of its neighbours."""

from ..advice.leftovers import note_leftovers
from ..advice.strays import note_strays
from ..sentences.statements import Label, Statement, statements_in
from ..sizes import check_headings
from ..units.troops import DoubtError
from ..words.phrases import TROOPS
from ..words.roles import ROLES_BY_NAME
from ..words.tables import CLOSING, Role
from .asides import Asides
from .draft import Draft, Group
from .exact import ExactReader
from .hindsight import settle_talk
from .itemised import is_next_item
from .neighbours import SURE_LABELS, is_set_under, is_troops
from .repeats import Repeat, read_repeat, repeat_in
from .rolls import appoint_from_roll
from .strange import StrangeLines
from .sums import read_limit, read_sums

_LONGEST_WITH_OPTIONS = 300
_NOWHERE = -1


def _last_place(statements: list[Statement], *roles: Role) -> int:
    """Where the last troops are that have a word of any such role."""
    for place in reversed(range(len(statements))):
        said = statements[place]
        if is_troops(said) and said.has(*roles):
            return place
    return _NOWHERE


class Layout(StrangeLines, Asides):
    exact: ExactReader | None = None  # for a list that keeps to the exports' conventions

    def _add_options(self, said: Statement, above: Statement, group: Group) -> None:
        """Reads the line above again, with this one's options at its end."""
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
        if said.troops and not is_set_under(said, above) and said.terms[0].role != Role.JOIN:
            self.draft.note(said, "It is taken as options of the unit above, not as another unit.")

    def _place(self, said: Statement) -> None:
        if said.has_troops or (said.officer and self._is_named_for_army(said)):
            self._settle_heading(said)
        self.draft.note(said, *said.notes)
        if said.officer and self._points_elsewhere(said):
            self._appoint_general(said, said.officer)
            self.generals_place = said
        elif said.label == Label.WORDS and not (said.officer or said.has_troops):
            self._read_strange(said)
        else:
            self._read_parts(said)

    def _read_parts(self, said: Statement) -> None:
        """Its heading, its commander and its troops, of which it may have any."""
        if self.group and is_next_item(said, self.last_troops, self.group):
            self.group.is_itemised = True
            self._open(said).is_itemised = True
        if said.label != Label.NONE:
            self._read_heading(said)
        if said.officer:
            self._read_officer(said, said.officer)
        if said.has_troops:
            self.is_signed_off = False
            self._read_troops(said)

    def _read_limit_in_title(self, said: Statement) -> None:
        """As where the army, its limit and its first troops are all on one line."""
        if self.last_troops or said.line.number not in self.titles or not said.has(Role.ARMY):
            return
        read_limit(self.draft, said)
        if said.subtotal == self.draft.limit:
            said.subtotal = None
        if said.officer and said.officer.price == self.draft.limit:
            said.officer = said.officer._replace(price=None)
        if said.label == Label.WORDS and said.officer:
            said.label = Label.NONE

    def _signs_off(self, said: Statement) -> bool:
        """As "Cheers" does, after which a name is the writer's and no commander's."""
        return said.terms[0].key in CLOSING and bool(self.last_troops) and not self.units_follow

    def _is_signature(self, said: Statement) -> bool:
        return self.is_signed_off and not (said.has_troops or said.has(Role.GENERAL))

    def _may_repeat_alone(self, said: Statement, repeat: Repeat) -> bool:
        """With no heading on its line, "same as last year" is only talk."""
        if self.group is None or said.is_chat:
            return False
        return repeat.is_plain or self.group.is_empty

    def _takes_repeat(self, said: Statement) -> bool:
        """Whether it has been read as "Second battalia: the same again" is."""
        repeat = repeat_in(said) if self.last_troops and not self.is_signed_off else None
        if repeat is None:
            return False
        heads = statements_in(said.line._replace(text=repeat.heading), self.vocabulary)
        heads = [head for head in heads if head.label in SURE_LABELS]
        if not (heads or self._may_repeat_alone(said, repeat)):
            return False
        for head in heads:
            self._read_parts(head)
        read_repeat(said, repeat, self.draft, self.word)
        return True

    def _is_only_more_troops(self, said: Statement) -> bool:
        """As most lines are: counted troops, below the title, that can be nothing else."""
        if not (said.troops and said.troops[0].is_counted and self.last_troops):
            return False
        if said.is_chat or said.doubt or said.officer or said.notes:
            return False
        return said.label == Label.NONE and said.terms[0].key not in CLOSING

    def _read_freehand(self, said: Statement) -> None:
        if self._is_only_more_troops(said):
            self._read_parts(said)
            return
        if self._takes_repeat(said):
            return
        if self._signs_off(said):
            self.is_signed_off = True
        group, above = self.group, self.last_troops
        if group and group.troops and above and self._only_options(said, above):
            self._add_options(said, above, group)
        elif self._is_aside(said):
            read_sums(self.draft, said, self.troops_follow)
        elif not self._is_signature(said):
            self._read_limit_in_title(said)
            self._place(said)

    def read(self, statements: list[Statement]) -> Draft:
        settle_talk(statements, self.vocabulary)
        last_troops = _last_place(statements, *ROLES_BY_NAME.values())
        last_units = _last_place(statements, *TROOPS)
        freehand = []
        for place, said in enumerate(statements):
            self.following = statements[place + 1] if place + 1 < len(statements) else None
            self.troops_follow = place < last_troops
            self.units_follow = place < last_units
            if not (self.exact and self.exact.takes(said)):
                self._read_freehand(said)
                freehand.append(said)
            elif said.troops:
                self.last_troops = said
            self.previous = said
            check_headings(len(self.draft.groups))
        if self.generals_place:
            self._place_the_general(self.generals_place)
        appoint_from_roll(self.draft)
        note_leftovers(freehand, self.draft, self.vocabulary, self.titles)
        note_strays(freehand, self.draft, self.vocabulary)
        if not self.exact:
            self.draft.statements = statements
        return self.draft
