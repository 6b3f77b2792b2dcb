"""The two sides of a melee."""

from enum import StrEnum


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self == Role.ATTACKER else Role.ATTACKER
