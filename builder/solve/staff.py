"""Which general and named commanders a sketch has."""

from collections.abc import Sequence
from random import Random

from ..model.arms import Arm
from ..model.army import Army
from ..model.commanders import Commander, Role
from ..model.limits import Limit, Scope
from ..model.units import Unit
from ..muster import Muster
from . import habits
from .brief import Brief
from .changes import has_a_name
from .loadouts import loadouts


def _persona_needed(loadout: Unit) -> str | None:
    """Who unlocks the unit or, failing that, its one option."""
    if loadout.needs or not loadout.taken:
        return loadout.needs
    return loadout.taken[0].needs


def _persona_to_meet(army: Army, demand: Limit) -> str | None:
    """A persona who lets the demand be met, if it cannot be met without one."""
    needs = []
    for unit in army.units:
        for loadout in loadouts(unit, most_options=1):
            if demand.count.selects(loadout):
                needs.append(_persona_needed(loadout))
    if needs and all(needs):
        return needs[0]
    return None


def _called_for(brief: Brief) -> list[Commander]:
    """The personae asked for, and those without whom something asked for cannot be had."""
    army = brief.army
    needed = {option.needs for option in army.battalia_options if brief.demanded(option)}
    needed |= {_persona_to_meet(army, demand) for demand in brief.demands}
    return [
        persona
        for persona in army.personae
        if persona.id in needed or brief.demanded(persona.as_general)
    ]


def _roll_personae(brief: Brief, dice: Random) -> list[Commander]:
    """The personae whom the sketch takes unasked."""
    # A player who starts from his own force or collection is given nobody he did not ask for.
    if brief.points < habits.SMALL_GAME or brief.kept or brief.owned is not None:
        return []
    fancied = []
    for persona in brief.army.personae:
        if not brief.banned(persona) and dice.random() < habits.CHANCE_OF_PERSONA:
            fancied.append(persona)
    dice.shuffle(fancied)
    return fancied


def _asked_for_as_general(brief: Brief, personae: Sequence[Commander]) -> Commander | None:
    for persona in personae:
        if brief.demanded(persona.as_general) and not brief.demanded(persona):
            return persona
    return None


def _best_claim(personae: Sequence[Commander], called_for: Sequence[Commander]) -> Commander | None:
    """Of those who may be the general: one called for, or else one who can hold no other post."""
    able = [persona for persona in personae if persona.can_be_general]
    return min(
        able, key=lambda persona: (persona not in called_for, bool(persona.arms)), default=None
    )


def _as_listed(kept: Muster, army: Army) -> Commander:
    """The kept force's general as the list has him, with no post and no rolled rating."""
    general_id = kept.general.commander.id
    return army.personae.by_id.get(general_id) or army.commanders.by_id[general_id]


def _choose_general(
    brief: Brief, personae: Sequence[Commander], called_for: Sequence[Commander]
) -> Commander:
    asked_for = _asked_for_as_general(brief, personae)
    claimant = _best_claim(personae, called_for)
    if brief.kept:
        post_is_needed = asked_for or (claimant and not claimant.arms)
        may_be_replaced = brief.leeway and not has_a_name(brief.kept.general)
        if not (post_is_needed and may_be_replaced):
            return _as_listed(brief.kept, brief.army)
    if asked_for:
        return asked_for
    if claimant and not brief.general:
        return claimant
    return brief.army.own(Role.GENERAL)


def _general_may_lead(brief: Brief) -> bool:
    """In a small game he saves the price of a commander, unless he has a battalia already."""
    if brief.kept and any(battalia.leader.is_general for battalia in brief.kept.battalias):
        return False
    return brief.points < habits.SMALL_GAME


def _arm_led_in_person(brief: Brief, general: Commander) -> Arm | None:
    """A general whose rule is for his own battalia leads the troops that he is known for."""
    if brief.kept or not any(grant.scope == Scope.BATTALIA for grant in general.grants):
        return None
    for quota in brief.army.doctrine.backbone:
        if quota.persona == general.id:
            return quota.units[0].arm
    return None


def _ids_in_post(kept: Muster | None) -> set[str]:
    if not kept:
        return set()
    return {battalia.leader.commander.id for battalia in kept.battalias}


class Staff:
    def __init__(self, brief: Brief, dice: Random) -> None:
        called_for = _called_for(brief)
        personae = list(dict.fromkeys(called_for + _roll_personae(brief, dice)))
        in_post = _ids_in_post(brief.kept)

        self.army = brief.army
        self.general = _choose_general(brief, personae, called_for)
        self.general_leads = _general_may_lead(brief)
        self.generals_arm = _arm_led_in_person(brief, self.general)
        # The personae who are to be given battalias.
        self.commanders = [
            persona
            for persona in personae
            if persona.arms and persona is not self.general and persona.id not in in_post
        ]
        self._ids = in_post | {member.id for member in (self.general, *self.commanders)}

    def provides(self, persona_needed: str | None) -> bool:
        """Whether that persona is on the staff, or nobody is needed."""
        return persona_needed is None or persona_needed in self._ids

    def leader_for(self, arm: Arm, appointed: Sequence[Commander]) -> Commander:
        """Who leads the next battalia of this arm, when these men have one already."""
        for commander in self.commanders:
            if arm in commander.arms and commander not in appointed:
                return commander
        general = self.general.as_general
        if arm == self._arm_for_general() and general not in appointed:
            return general
        return self.army.own(arm)

    def _arm_for_general(self) -> Arm | None:
        if self.general_leads:
            return self.generals_arm or self._dearer_arm()
        return self.generals_arm

    def _dearer_arm(self) -> Arm:
        """The arm whose commander costs more, and so where the general saves most by leading."""
        return max((Arm.FOOT, Arm.HORSE), key=lambda arm: self.army.own(arm).points)
