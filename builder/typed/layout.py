"""The fourth stage: statements as battalias, each read in the light of its neighbours."""

from ..model.force import Appointment
from .draft import Draft, Group
from .officers import Officer, officer_in
from .phrases import TROOPS, clauses_in
from .statements import Label, Statement, statements_in
from .sums import read_limit, read_sums
from .tables import CLOSING, ROLES, Role
from .troops import DoubtError
from .vocabulary import Vocabulary, word_keys

THE_GENERAL = "general"
_MOST_WORDS_IN_A_NAME = 6
_LONGEST_WITH_OPTIONS = 300


def _is_troops(said: Statement | None) -> bool:
    return said is not None and said.has_troops and not said.is_chat


def _follows_gap(said: Statement) -> bool:
    return said.is_first and said.line.follows_gap


def _is_set_under(said: Statement, above: Statement) -> bool:
    is_bulleted = said.line.is_bulleted and not above.line.is_bulleted
    is_bulleted = is_bulleted and said.line.indent >= above.line.indent
    return is_bulleted or said.line.indent > above.line.indent


def _is_counted(said: Statement | None) -> bool:
    if said is not None and said.doubt:
        return said.terms[0].role == Role.NUMBER or said.has(Role.COUNT)
    return said is not None and any(troops.is_counted for troops in said.troops)


class Layout:
    def __init__(self, vocabulary: Vocabulary, titles: frozenset[int]) -> None:
        self.vocabulary = vocabulary
        self.army = vocabulary.army
        self.titles = titles  # the lines that name the army
        self.draft = Draft()
        self.previous: Statement | None = None
        self.following: Statement | None = None
        self.troops_follow = False
        self.is_signed_off = False
        self.last_troops: Statement | None = None
        self.generals_place: Statement | None = None  # where he is said to lead some battalia

    @property
    def group(self) -> Group | None:
        return self.draft.groups[-1] if self.draft.groups else None

    def _open(self, said: Statement) -> Group:
        group = Group(said)
        self.draft.groups.append(group)
        return group

    # Headings

    def _heads_next(self, said: Statement) -> bool:
        """Whether its form, or that of the line below, makes it a heading."""
        following = self.following
        if following is None or said.line.is_row or not self.troops_follow:
            return False
        if said.line.text.endswith(":") or _is_set_under(following, said):
            return True
        if said.line.is_marked and not following.line.is_marked:
            return True
        is_officer = following.officer is not None and following.label == Label.NONE
        is_apart = _follows_gap(said) or not _follows_gap(following)
        return is_officer and is_apart and not self._is_like_last_troops(said)

    def _is_like_last_troops(self, said: Statement) -> bool:
        last = self.last_troops
        if last is None or last is not self.previous or _follows_gap(said):
            return False
        return said.line.is_bulleted or not _is_counted(last)

    def _is_heading_not_unit(self, said: Statement) -> bool:
        """For a line such as "Horse" or "Byron's Dragoons", which may be either."""
        if said.label != Label.NONE or said.officer or len(said.troops) > 1 or _is_counted(said):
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
        if said.line.is_row or not _is_troops(following) or following is None:
            return False
        if _follows_gap(following) and not _follows_gap(said):
            return False
        if following.line.text == said.line.text:
            return False
        if group is None or (_follows_gap(said) and not group.is_empty) or said.doubt:
            return True
        if group.is_empty or not (_is_counted(following) and _is_counted(self.last_troops)):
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
            return not (_follows_gap(said) and opener.label == Label.REGIMENT)
        if _is_set_under(said, opener) and opener.label != Label.NONE:
            return True
        if not said.has_troops:
            return False
        if opener.has_troops:
            return said.label == Label.WORDS and opener.label != Label.WORDS
        return not _follows_gap(said) or group.is_empty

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

    @property
    def word(self) -> str:
        return self.army.rule_set.words["battalia"]

    def _is_only_numbered(self, said: Statement) -> bool:
        return (said.name or "").lower() == f"{self.word} {said.place}"

    def _name_troops(self, said: Statement) -> None:
        if said.label != Label.ARM and (said.name or "").lower() != "train":
            said.troops = [
                troops._replace(entry=troops.entry._replace(name=troops.entry.name or said.name))
                for troops in said.troops
            ]

    # Commanders

    def _can_only_be_general(self, officer: Officer) -> bool:
        persona = self.army.personae.by_id.get(officer.appointment.persona or "")
        return persona is not None and not persona.arms

    def _is_the_general(self, said: Statement, officer: Officer) -> bool:
        """Whether the line appoints him, rather than a battalia's commander."""
        general = self.draft.general
        if officer.is_general:
            is_another = general and general.who and officer.who and general.who != officer.who
            return not is_another
        if general or said.label != Label.NONE or said.has_troops or officer.appointment.type:
            return False
        if any(group.troops or group.opener.label == Label.GROUP for group in self.draft.groups):
            return False
        following = self.following
        if following is None or following.is_chat:
            return self.group is None
        is_followed = following.label != Label.NONE or following.officer is not None
        if self.group and self.group.opener.label != Label.WORDS:
            return False
        return is_followed or _follows_gap(following)

    def _appoint_general(self, said: Statement, officer: Officer) -> None:
        general = self.draft.general
        self.draft.general = general.with_more(officer) if general else officer
        if not general or officer.who:
            self.draft.mean(said, f"General: {self._called(officer)}")

    def _called(self, officer: Officer) -> str:
        man = officer.appointment
        known = self.army.personae.by_id.get(man.persona or "")
        known = known or self.army.commanders.by_id.get(man.type or "")
        name = man.name or (known.name if known else "the list's own")
        return f"{name}, rating {man.rating}" if man.rating else name

    def _general_leads(self, said: Statement, officer: Officer, had_general: bool) -> bool:
        group = self.group
        if said.label != Label.NONE or said.has_troops:
            return True
        following = self.following
        is_above_troops = _is_troops(following) and not self._heads_something(following)
        is_above_troops = is_above_troops and not (following and following.officer)
        if group is None or group.officer:
            is_said = officer.leads or had_general
            return is_said and is_above_troops and said.has(Role.LEADS)
        if not group.is_empty:
            return said.has(Role.LEADS) and not _follows_gap(said)
        is_headed = group.opener.label.value >= Label.ARM.value
        return is_above_troops and (officer.leads or is_headed)

    def _group_for_officer(self, said: Statement) -> Group:
        group = self.group
        if group is None:
            return self._open(said)
        if said.label != Label.NONE or (group.is_empty and not group.officer):
            return group
        if group.officer:
            return self._open(said)
        is_after = not _follows_gap(said) and not said.has_troops
        is_last = not _is_troops(self.following) or group.opener.label != Label.NONE
        return group if is_after and is_last else self._open(said)

    def _read_officer(self, said: Statement, officer: Officer) -> None:
        self.draft.note(said, *officer.notes)
        had_general = self.draft.general is not None
        if self._is_the_general(said, officer):
            self._appoint_general(said, officer)
            if not self._general_leads(said, officer, had_general):
                return
            officer = Officer(Appointment(word=THE_GENERAL, line=said.line.number))
        elif self._is_general_again(said, officer):
            self._appoint_general(said, officer._replace(price=None))
            officer = Officer(Appointment(word=THE_GENERAL, line=said.line.number))
        elif self._can_only_be_general(officer) and not (had_general or officer.has_post):
            self._appoint_general(said, officer._replace(price=None))
        elif self._adds_to_last(said, officer):
            return
        group = self._group_for_officer(said)
        group.officer = officer
        if officer.appointment.word:
            self.draft.mean(said, "Led by the general")
        else:
            self.draft.mean(said, f"Commander: {self._called(officer)}")

    def _is_general_again(self, said: Statement, officer: Officer) -> bool:
        """By a part of his name or his title, as in "led by Forth" or "under the King"."""
        general, name = self.draft.general, officer.appointment.name
        if general is None or not name or officer.appointment.persona:
            return False
        persona = self.army.personae.by_id.get(general.appointment.persona or "")
        names = (persona.name, *persona.aliases) if persona else (general.appointment.name or "",)
        words, his_words = word_keys(name), word_keys(" ".join(names))
        if not any(his_words) or not set(words) <= set(his_words):
            return False
        is_title = all(ROLES.get(key) == Role.TITLE for key in words)
        is_himself = any(term.key in ("himself", "person") for term in said.terms)
        return not is_title or is_himself or (persona is not None and not officer.appointment.type)

    def _adds_to_last(self, said: Statement, officer: Officer) -> bool:
        """As where a heading names the man, and the next line gives his post or rating."""
        group = self.group
        is_bare = not (officer.has_post or officer.who)
        if is_bare and self.draft.general and not (group and group.officer):
            self.draft.general = self.draft.general.with_more(officer)
        elif group and group.officer and group.is_empty and said.label == Label.NONE:
            if group.officer.who and officer.who and group.officer.who != officer.who:
                if group.officer.has_post or group.officer.appointment.persona:
                    return False
                group.officer = None
                return False
            group.officer = group.officer.with_more(officer)
        else:
            return False
        self.draft.mean(said, f"Commander: {self._called(officer)}")
        return True

    def _points_elsewhere(self, said: Statement) -> bool:
        """As in "General: Tilly (leads the first battalia)", which opens no battalia."""
        officer = said.officer
        if not officer or not officer.is_general or said.label == Label.NONE or said.has_troops:
            return False
        is_before = not _is_troops(self.following) or self._heads_something(self.following)
        return is_before and not said.is_labelled and said.terms[0].role != Role.GROUP

    @staticmethod
    def _heads_something(said: Statement | None) -> bool:
        return said is not None and said.label != Label.NONE

    def _place_the_general(self, said: Statement) -> None:
        keys = {t.key for t in said.terms if ROLES.get(t.key) in (Role.ARM, Role.GROUP)}
        groups = [group for group in self.draft.groups if not group.is_empty]
        if said.place:
            groups = groups[said.place - 1 : said.place]
        elif len(groups) > 1:
            keys -= {"battalia", "brigade", "command", "wing"}
            groups = [g for g in groups if keys & {term.key for term in g.opener.terms}]
        if len(groups) != 1:
            self.draft.doubt(said, DoubtError(f"It is not clear which {self.word} he leads."))
        elif not groups[0].officer:
            groups[0].officer = Officer(Appointment(word=THE_GENERAL, line=said.line.number))

    # Troops

    def _only_options(self, said: Statement | None, above: Statement | None) -> bool:
        """Whether the line only adds options to the troops above it."""
        if said is None or above is None or not above.troops or said.line.is_row:
            return False
        if said.officer or _is_counted(said) or _follows_gap(said):
            return False
        options = self.vocabulary.option_keys[above.troops[-1].unit.id]
        idle = (Role.FILLER, Role.JOIN, Role.ARTICLE, Role.EACH)
        words = [term for term in said.words if term.role not in idle]
        if not words or not all(term.key in options for term in words):
            return False
        is_led_in = _is_set_under(said, above) or said.terms[0].role in idle
        return is_led_in or not said.has(Role.UNIT)

    def _add_options(self, said: Statement, above: Statement, group: Group) -> None:
        text = f"{above.line.text}, with {said.line.text}"
        again = statements_in(above.line._replace(text=text), self.vocabulary)[-1]
        if len(text) > _LONGEST_WITH_OPTIONS or len(again.troops) != len(above.troops):
            self.draft.doubt(said, DoubtError("It is not clear which unit has these options."))
            return
        group.troops[-1] = again.troops[-1]
        self.last_troops = again
        self.draft.mean(said, f"Options of the unit above: {again.troops[-1].unit.label}")

    def _starts_paragraph(self, said: Statement, group: Group) -> bool:
        """With no headings at all, a gap between runs of troops is all that parts battalias."""
        opener = group.opener
        if opener.label != Label.NONE or opener.officer or not _follows_gap(said):
            return False
        return (
            len(group.troops) > 1 and self.previous is not None and not _follows_gap(self.previous)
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
        is_close = is_placed and not _follows_gap(said)
        is_listed = said.line.is_bulleted or said.subtotal is not None
        if is_listed or self._seems_troops(said):
            return is_close or (is_listed and self._seems_troops(said))
        return is_close and self.previous is self.last_troops and not _is_counted(self.previous)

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
        elif is_short and _is_troops(self.following) and not self._heads_something(self.following):
            self._read_heading(said)
            if group and not group.is_empty and not _follows_gap(said):
                self.draft.note(said, f'"{said.name}" is taken as a heading, not a unit.')
        else:
            read_sums(self.draft, said, self.troops_follow)

    # Each statement

    def _is_title(self, said: Statement) -> bool:
        if self.last_troops or said.line.is_row or said.is_labelled:
            return False
        if said.line.number not in self.titles and not said.has(Role.ARMY):
            return False
        if said.officer and (said.officer.has_post or said.label != Label.WORDS):
            return False
        if _is_counted(said) or said.place:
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
        is_heading = said.label == Label.GROUP and _is_troops(self.following)
        if said.has(Role.TOTAL, Role.LIMIT) and not said.has(Role.UNIT):
            return not is_heading or said.terms[0].role == Role.TOTAL or not _follows_gap(said)
        return said.label == Label.NONE and not said.doubt and not said.officer

    def _is_idle_doubt(self, said: Statement) -> bool:
        """A number beside strange words, away from the troops: a date or an address."""
        if not said.doubt or said.has(*TROOPS, Role.UNITS) or said.line.is_row:
            return False
        if any(term.role == Role.COUNT and term.text.isdigit() for term in said.terms):
            return False
        is_outside = self.is_signed_off or not (self.draft.groups or _is_troops(self.following))
        if said.terms[0].role not in (Role.NUMBER, Role.COUNT) and not said.line.is_bulleted:
            is_outside = is_outside or _follows_gap(said) or not _is_troops(self.previous)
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
        if said.terms[0].key in CLOSING and self.last_troops and not self.troops_follow:
            self.is_signed_off = True
        if self.group and self.last_troops and self._only_options(said, self.last_troops):
            if self.group.troops:
                self._add_options(said, self.last_troops, self.group)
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
        last = max((at for at, said in enumerate(statements) if _is_troops(said)), default=-1)
        for at, said in enumerate(statements):
            self.following = statements[at + 1] if at + 1 < len(statements) else None
            self.troops_follow = at < last
            self._read(said)
            self.previous = said
        if self.generals_place:
            self._place_the_general(self.generals_place)
        return self.draft
