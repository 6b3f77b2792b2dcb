"""Which general and named commanders a sketch has."""

from collections.abc import Sequence
from random import Random

from ..model.commanders import Commander
from .brief import Brief
from .changes import has_a_name
from .loadouts import loadouts

# Below this a famous name costs more than a small army can spare, and the general leads a battalia himself.
SMALL_GAME = 600


def _called_for(brief: Brief) -> list[Commander]:
    """The personae asked for, and those without whom something asked for cannot be had."""
    army = brief.army
    needed = {each.needs for each in army.battalia_options if brief.demanded(each)}
    for limit in brief.demands:
        ways = [way for unit in army.units for way in loadouts(unit, 1) if limit.count.selects(way)]
        needs = [way.needs or next((option.needs for option in way.taken), None) for way in ways]
        needed.update(needs[:1] if all(needs) else ())
    return [each for each in army.personae if each.id in needed or brief.demanded(each.as_general)]


class Staff:
    def __init__(self, brief: Brief, dice: Random) -> None:
        self.army = army = brief.army
        called_for = _called_for(brief)
        # A player who starts from his own force or his own shelf is given nobody he did not ask for.
        free_hand = brief.points >= SMALL_GAME and not brief.kept and brief.owned is None
        fancied = [
            each
            for each in army.personae
            if free_hand and not brief.banned(each) and dice.random() < 0.3
        ]
        dice.shuffle(fancied)
        named = list(dict.fromkeys((*called_for, *fancied)))
        insisted = [
            each for each in named if brief.demanded(each.as_general) and not brief.demanded(each)
        ]
        able = sorted(
            (each for each in named if "general" in each.roles),
            key=lambda each: (each not in called_for, bool(each.arms)),
        )
        self.general = (*insisted, *able, army.own("general"))[0]
        kept = brief.kept
        successor_wanted = bool(insisted or (able and not able[0].arms))
        if kept and (has_a_name(kept.general) or not (brief.leeway and successor_wanted)):
            self.general = (
                army.personae.by_id.get(kept.general.commander.id)
                or army.commanders.by_id[kept.general.commander.id]
            )
        elif brief.general and not insisted:
            self.general = army.own("general")
        in_post = {each.leader.commander.id for each in kept.battalias} if kept else set()
        self.commanders = [
            each
            for each in named
            if each.arms and each is not self.general and each.id not in in_post
        ]
        self.general_leads = brief.points < SMALL_GAME and not (
            kept and any(b.leader.is_general for b in kept.battalias)
        )
        self.personae = {each.id for each in (self.general, *self.commanders)} | in_post

    def leader_for(self, arm: str, appointed: Sequence[Commander]) -> Commander:
        for commander in self.commanders:
            if arm in commander.arms and commander not in appointed:
                return commander
        dearer = max(("foot", "horse"), key=lambda each: self.army.own(each).points)
        if self.general_leads and arm == dearer and self.general.as_general not in appointed:
            return self.general.as_general
        return self.army.own(arm)
