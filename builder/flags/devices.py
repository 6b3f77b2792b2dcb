"""The emblems. Each fills a square from -50 to 50, and a beast faces the pole."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from .paths import around, circle, paired, placed, polygon, rectangle, symmetric, wound


class Emblem(NamedTuple):
    body: str
    holes: str = ""
    lines: str = ""  # In the body's ink: stems, strings and tails.
    details: str = ""  # In a shade of it, over the body.
    line_width: float = 4


def _star(points: int, inner: float, outer: float) -> str:
    corners = []
    for index in range(2 * points):
        radius = inner if index % 2 else outer
        angle = pi * index / points - pi / 2
        corners.append((radius * cos(angle), radius * sin(angle)))
    return polygon(*corners)


def _trefoil() -> Emblem:
    leaf = "M0 2C-32 -14 -18 -38 0 -45C18 -38 32 -14 0 2Z"
    return Emblem(
        placed(leaf + paired(placed(leaf, turn=105)), y=-4)
        + "M-3 -6L3 -6Q2 28 14 44L5 49Q-5 28 -3 -6Z"
    )


def _fleur_de_lys() -> Emblem:
    return Emblem(
        symmetric("M0 -50C8 -39 15 -30 13 -19C11 -8 5 -1 4 11L0 11")
        + paired("M7 11C9 -8 19 -21 31 -19C46 -16 48 6 31 12C36 2 29 -5 23 -2C17 1 15 6 15 11Z")
        + rectangle(-19, 13, 38, 7)
        + symmetric("M0 22L4 22C5 29 9 33 8 38Q6 44 0 50")
        + paired("M7 22L14 22C15 29 21 31 26 27C26 43 9 41 7 22Z")
    )


def _rose() -> Emblem:
    petal = "M-11 -15C-36 -33 -17 -57 0 -44C17 -57 36 -33 11 -15"
    return Emblem(
        around(petal + "L0 0Z", 5) + around("M-3 -26Q-6 -41 0 -50Q6 -41 3 -26Z", 5, 36),
        details=around("M15 -21Q21 -28 21 -36M-15 -21Q-21 -28 -21 -36", 5)
        + around("M-6 -8C-22 -20 -10 -31 0 -26C10 -31 22 -20 6 -8", 5, 36)
        + circle(0, 0, 9),
    )


def _thistle() -> Emblem:
    leaf = (
        "M2 42Q7 25 17 17L18 7L24 12L29 -1L33 6L47 -6L44 10"
        "L50 12L40 21L45 26L32 30L34 37L20 36Q10 38 2 46Z"
    )
    return Emblem(
        symmetric("M0 -50L4 -40L11 -48L12 -38L22 -44L9 -22C23 -12 19 9 3 12L3 50L0 50")
        + paired(leaf),
        details=paired(
            "M-8 -21L0 -21M-9 -14L11 4M-13 -5L1 8M2 -17L14 -6M9 35Q24 27 39 7M4 -26L7 -35"
        ),
    )


def _crown() -> Emblem:
    points = "M0 -30L9 -16L4 -8Q8 8 17 3Q23 -2 24 -14Q27 4 34 1Q41 -3 45 -20L36 20Q18 16 0 16"
    return Emblem(
        symmetric(points)
        + symmetric("M0 20Q18 20 35 24L34 35Q18 31 0 31")
        + circle(0, -33, 5)
        + paired(circle(24, -17, 4.5) + circle(45, -23, 5))
    )


def _three_crowns() -> Emblem:
    points = symmetric("M0 -40L12 -20L5 -10Q16 10 29 -4L27 -16L48 -30L36 17L0 17")
    crown = points + rectangle(-35, 23, 70, 11)
    return Emblem(paired(placed(crown, 26, -22, 0.5)) + placed(crown, 0, 24, 0.5))


def _wreath() -> Emblem:
    leaves = "M40 4Q51 -1 49 -14Q40 -9 40 4ZM40 4Q41 -8 31 -13Q29 -1 40 4Z"
    branch = "".join(placed(leaves, turn=turn) for turn in range(66, -55, -20))
    return Emblem(
        paired(branch + placed("M40 3Q45 -6 37 -14Q33 -5 40 3Z", turn=-63)),
        lines=paired("M-12 48Q0 41 14 37.5C46 25 51 -20 20 -35"),
        line_width=2,
    )


def _sun() -> Emblem:
    straight_rays = around("M-6 -24L0 -50L6 -24Z", 8)
    wavy_rays = around("M-4 -24C-8 -34 2 -36 0 -47C8 -37 1 -33 5 -24Z", 8, start=22.5)
    return Emblem(circle(0, 0, 21) + straight_rays + wavy_rays)


def _sword() -> Emblem:
    blade = symmetric("M0 -50L6 -38L6 18L19 18L19 24L3.5 25L3.5 41L0 41")
    return Emblem(blade + circle(0, 44, 6) + paired(circle(20, 21, 4.5)), details="M0 -36L0 14")


def _zulfiqar() -> Emblem:
    """The sword of Ali as Ottoman banners show it: two points, and quillons that curl back."""
    blade = "M0 -4C1 -20 5 -37 17 -50C13 -34 12 -14 8 4L6 22L0 22"
    quillon = "M0 20L12 20C22 20 25 27 22 35C20 29 17 26 11 26L0 26Z"
    grip = "M0 24L3 24L4 33L3 41L0 41"
    return Emblem(
        symmetric(blade)
        + symmetric(grip)
        + paired(quillon + circle(20.5, 35, 3))
        + symmetric("M0 39C8 40 7 46 0 50"),
        details="M0 2L0 17",
    )


def _anchor() -> Emblem:
    shank = (
        "M0 -32L4 -32L4 -26L24 -27L24 -18L4 -19L5 35"
        "Q24 34 31 18L24 17L41 1L44 24L38 21Q31 42 8 45L0 50"
    )
    return Emblem(symmetric(shank), lines=circle(0, -40, 8))


def _book() -> Emblem:
    text = "".join(placed("M8 -20Q21 -26 35 -21", y=y) for y in (0, 11, 22, 33))
    return Emblem(
        paired("M1.5 -28Q20 -39 42 -31L42 24Q20 17 1.5 28Z")
        + symmetric("M0 33Q20 21 45 29L45 -26L50 -26L50 34L9 34Q6 39 0 39"),
        details=paired(text),
    )


def _harp() -> Emblem:
    return Emblem(
        "M-33 -48C-12 -54 -6 -30 12 -30Q24 -30 31 -38L41 -28"
        "L0 50L-15 50L-13 42L27 -23C-2 -10 -10 -40 -27 -38Z"
        "M-33 -48L-24 -41C-35 -12 -29 20 -9 43L-15 50C-38 22 -45 -14 -33 -41Z"
        + circle(-34, -44, 6),
        lines="M-20 -39L-20 28M-11 -35L-11 41M-2 -28L-2 27M7 -24L7 12M16 -24L16 -2",
        line_width=2,
    )


def _lion() -> Emblem:
    paw = "M5 -4L-2 -6L-7 -9L-6 -4L-12 -3L-7 1L-11 5L-4 5L5 4Z"
    return Emblem(
        "M-27 -41L-18 -43Q-15 -47 -9 -46L-4 -50L-3 -44"
        "Q5 -42 9 -35L5 -35Q11 -29 11 -22L7 -24Q10 -17 9 -11L6 -13"
        "Q6 -3 13 5C23 11 22 21 21 27Q24 32 32 32L30 37L30 47"
        "Q29 50 25 50L11 50L15 47L12 44L19 43L23 44L23 39"
        "Q8 35 6 22L-6 18L-8 24L-5 28L-11 28L-14 34L-27 32L-26 25L-17 26Q-17 14 -12 9Q-8 6 -2 7"
        "Q-6 2 -12 -2L-22 3L-20 7L-26 3L-37 -1L-34 -8L-24 -5"
        "L-18 -11L-29 -17L-28 -12L-33 -19L-39 -28L-33 -33"
        "L-26 -24L-17 -21L-17 -26L-23 -25L-25 -29L-18 -31L-17 -34L-26 -34Z"
        + placed(paw, -37, -32, turn=50)
        + placed(paw, -38, -5, turn=15)
        + placed(paw, -28, 28, turn=5)
        + "M31 -28C23 -37 33 -43 29 -50C39 -47 39 -42 39 -39L43 -42Q44 -29 34 -26Z"
        + "M33 3Q42 2 45 -7Q48 7 38 9Z",
        lines="M17 11C32 18 41 7 34 -4C29 -12 26 -19 34 -29",
        details="M-17 -39.5L-14 -39M-7 -38Q-3 -31 -11 -25M0 -30"
        "Q2 -23 -3 -18M-9 -20Q-6 -14 -10 -9M1 -15Q2 -10 -2 -6"
        "M7 21Q5 14 9 10",
    )


def _eagle() -> Emblem:
    wing = (
        "M7 -12Q20 -8 24 -19Q26 -30 33 -37L49 -42L42 -32"
        "L50 -30L42 -23L50 -17L40 -14L48 -4L36 -7L41 7L30 -1"
        "L31 14L23 3L20 15L15 4L7 6Z"
    )
    leg = "M4 10L11 7L19 21L27 28L37 25L32 31L39 36L30 35L30 44L25 36L18 39L23 31L16 25L10 25Z"
    body = "M0 -18L7 -18Q14 -4 9 12L4 23Q8 33 17 43L8 41L8 47L3 44L0 50"
    head = (
        "M-7 -16Q-3 -26 -7 -32L-15 -30L-11 -35Q-17 -37 -20 -33"
        "Q-21 -43 -11 -43Q-5 -50 4 -46L10 -46L7 -41"
    )
    return Emblem(
        paired(wing + leg) + symmetric(body) + head + "L11 -35L7 -34L11 -26L7 -26L8 -16Z",
        details=paired("M14 -3Q27 -5 30 -17Q32 -27 37 -32")
        + "M-6 -40.5L-4 -40.5M-5 -9L0 -4L5 -9M-5 1L0 6L5 1",
    )


def _talbot() -> Emblem:
    return Emblem(
        "M-49 -27L-38 -30Q-34 -37 -26 -35Q-18 -33 -16 -23"
        "Q-13 -13 -4 -12Q10 -10 24 -12Q38 -12 38 2Q38 12 45 18"
        "L45 35L35 35Q35 31 40 30L39 21Q30 17 26 10L23 18"
        "L27 22L23 35L12 35Q12 31 18 30L20 23Q13 16 14 4"
        "Q2 10 -10 11L-12 35L-24 35Q-24 31 -18 30L-20 10"
        "L-25 5L-35 3L-37 13L-44 15Q-46 11 -42 9L-41 -2"
        "Q-40 -4 -29 -5L-32 -17L-38 -18L-45 -17Q-50 -20 -49 -27Z"
        "M31 -10C42 -14 43 -25 37 -35C50 -27 49 -9 36 -3Z",
        details="M-28 -31Q-31 -19 -25 -18Q-20 -22 -23 -30"
        "M-36 -27L-35 -27M-29 -10L-15 -16M25 8Q21 2 24 -4",
    )


def _boars_head() -> Emblem:
    return Emblem(
        "M-49 -9L-43 -10Q-26 -6 -14 -17L-3 -23L5 -39L14 -27"
        "L20 -32L23 -26L31 -30L32 -23L45 -24L38 -14L50 -8L39 -2"
        "L50 8L38 11L46 24L33 22L34 33Q10 34 -6 25L-38 21L-41 15L-16 12L-13 7L-26 8L-46 6Z"
        "M-30 15Q-41 1 -31 -21Q-32 -1 -22 14Z",
        details="M-12 -8L-5 -10M3 -17L6 -28L12 -18M-44 -4"
        "L-43 0M14 -7Q22 7 11 19M27 -11L32 -8M28 4L33 7"
        "M-35 5L-34 -6M-26 6L-30 -6",
    )


def _cipher() -> Emblem:
    letter = (
        "M-30 -21C-40 -28 -29 -44 -16 -38C0 -31 -2 -12 4 8"
        "C9 27 18 41 33 39C47 36 47 19 37 18Q30 19 32 26"
    )
    scroll = "M0 22C12 22 37 10 36 -4C35 -16 21 -14 23 -6"
    return Emblem(
        paired(circle(30, -22, 4.5) + circle(33, 26, 4) + circle(24, -6, 4)),
        lines=paired(letter + scroll),
    )


_EMBLEMS: dict[str, Callable[[], Emblem]] = {
    "roundel": lambda: Emblem(circle(0, 0, 42)),
    "ring": lambda: Emblem(circle(0, 0, 44), holes=circle(0, 0, 28)),
    "mullet": lambda: Emblem(placed(_star(5, 21, 52), y=4)),
    "lozenge": lambda: Emblem("M0 -50L35 0 0 50 -35 0Z"),
    "billet": lambda: Emblem(rectangle(-24, -42, 48, 84)),
    "triangle": lambda: Emblem("M0 -42L46 38 -46 38Z"),
    "cross": lambda: Emblem(rectangle(-11, -44, 22, 88) + rectangle(-44, -11, 88, 22)),
    "cross-patee": lambda: Emblem(around("M-5 5Q-5 -28 -25 -46L25 -46Q5 -28 5 5Z", 4)),
    "crescent": lambda: Emblem(symmetric("M0 16C31 16 41 -21 17 -41C62 -24 54 44 0 44")),
    "heart": lambda: Emblem(symmetric("M0 -22C8 -48 45 -44 45 -14C45 10 14 24 0 46")),
    "trefoil": _trefoil,
    "fleur-de-lys": _fleur_de_lys,
    "rose": _rose,
    "thistle": _thistle,
    "crown": _crown,
    "three-crowns": _three_crowns,
    "wreath": _wreath,
    "sun": _sun,
    "sword": _sword,
    "zulfiqar": _zulfiqar,
    "anchor": _anchor,
    "book": _book,
    "harp": _harp,
    "lion": _lion,
    "eagle": _eagle,
    "talbot": _talbot,
    "boars-head": _boars_head,
    "knights-cross": lambda: Emblem(around("M-3 3L-22 -49L0 -36L22 -49L3 3Z", 4)),
    "cipher": _cipher,
}


@cache
def emblem(kind: str) -> Emblem:
    drawn = _EMBLEMS[kind]()
    return drawn._replace(body=wound(drawn.body) + wound(drawn.holes, clockwise=False), holes="")
