"""Who is the general, and who leads which battalia."""

from ..model.force import Appointment
from .draft import Group
from .neighbours import Neighbours, follows_gap, is_troops
from .officers import Officer
from .statements import Label, Statement
from .tables import ROLES, Role
from .troops import DoubtError
from .vocabulary import word_keys

THE_GENERAL = "general"


class Commands(Neighbours):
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
        return is_followed or follows_gap(following)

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
        is_above_troops = is_troops(following) and not self._heads_something(following)
        is_above_troops = is_above_troops and not (following and following.officer)
        if group is None or group.officer:
            is_said = officer.leads or had_general
            return is_said and is_above_troops and said.has(Role.LEADS)
        if not group.is_empty:
            return said.has(Role.LEADS) and not follows_gap(said)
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
        is_after = not follows_gap(said) and not said.has_troops
        is_last = not is_troops(self.following) or self._heads_something(self.following)
        is_last = is_last or (self.following is not None and follows_gap(self.following))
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
        is_before = not is_troops(self.following) or self._heads_something(self.following)
        return is_before and not said.is_labelled and said.terms[0].role != Role.GROUP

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
