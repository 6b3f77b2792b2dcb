"""Edits to who holds a post. A post is a battalia's position, or None for the general's."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ..model.army import Army
from ..model.force import Appointment, Force
from ..muster.appointments import appointed_by_word, is_nobody, is_the_general, means_the_general
from .changes import with_battalia


class Unlisted(Enum):
    """Who may hold a post without being chosen by id from the list's commanders and personae."""

    THE_LISTS_OWN = auto()
    THE_GENERAL = auto()
    NOBODY = auto()


def _holder(force: Force, post: int | None) -> Appointment:
    if post is None:
        return force.general
    return force.battalias[post].commander


def _with_holder(force: Force, army: Army, post: int | None, holder: Appointment) -> Force:
    if post is None:
        return replace(force, general=holder)
    return with_battalia(force, army, post, force.battalias[post]._replace(commander=holder))


def _spelt_out(written: Appointment, army: Army) -> Appointment:
    """With a bare word put under the key that it stands for."""
    if is_nobody(written) or is_the_general(written):
        return Appointment(line=written.line)
    if not written.word:
        return written
    commander = appointed_by_word(army, written.word)
    if not commander:
        return Appointment(name=written.word, line=written.line)
    if commander.is_persona:
        return Appointment(persona=commander.id, line=written.line)
    return Appointment(type=commander.id, line=written.line)


@dataclass
class NameCommander:
    post: int | None
    name: str | None

    def applied_to(self, force: Force, army: Army) -> Force:
        holder = _spelt_out(_holder(force, self.post), army)
        return _with_holder(force, army, self.post, holder._replace(name=self.name, word=None))


@dataclass
class Appoint:
    post: int | None
    who: Unlisted | str  # the id of a persona, or of a type of commander

    def applied_to(self, force: Force, army: Army) -> Force:
        line = _holder(force, self.post).line
        successor = self._successor(force, army)._replace(line=line)
        return _with_holder(force, army, self.post, successor)

    def _successor(self, force: Force, army: Army) -> Appointment:
        if self.who is Unlisted.THE_GENERAL:
            return Appointment(word="general")
        if self.who is Unlisted.NOBODY:
            return Appointment(word="none")
        if self.who is Unlisted.THE_LISTS_OWN:
            return Appointment(name=self._inherited_name(force, army))
        if self.who in army.personae.by_id:
            return Appointment(persona=self.who)
        return Appointment(name=self._inherited_name(force, army), type=self.who)

    def _inherited_name(self, force: Force, army: Army) -> str | None:
        written = _holder(force, self.post)
        if self.post is not None and means_the_general(army, written, force.general):
            # Under the general's name, the new man would be the general again.
            return None
        predecessor = _spelt_out(written, army)
        if predecessor.persona:
            return None
        return predecessor.name
