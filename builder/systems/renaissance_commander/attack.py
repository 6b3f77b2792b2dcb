"""A handful of dice thrown at an enemy, by shooting or in combat."""

from typing import NamedTuple

from ...model.names import counted

NO_SAVE = 7  # a score that no die shows


class Attack(NamedTuple):
    heading: str
    dice: int
    to_hit: int
    save: int
    reasons: tuple[str, ...]
    target: str  # the enemy's name

    @property
    def working(self) -> tuple[str, ...]:
        if self.save < NO_SAVE:
            save = f"saved on {self.save}+ by the enemy {self.target}"
        else:
            save = f"no save for the enemy {self.target}"
        dice = counted(self.dice, "die", "dice")
        return f"{dice}, hitting on {self.to_hit}+, {save}", *self.reasons
