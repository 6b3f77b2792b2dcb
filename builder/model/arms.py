"""The three arms."""

from enum import StrEnum


class Arm(StrEnum):
    HORSE = "horse"
    FOOT = "foot"
    ORDNANCE = "ordnance"
