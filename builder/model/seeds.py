"""The seed for a build or a roll."""

from random import randrange

# Few enough digits to copy by eye.
_SEEDS = 10_000


def random_seed() -> int:
    return randrange(_SEEDS)
