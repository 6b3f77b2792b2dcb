"""What is timed, against what, and the ratio that it should reach."""

import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .inputs import (
    ENTRIES,
    EVENT,
    EVENT_WITH_SIDES,
    FORCES_FOLDER,
    FORTY_CARDS,
    FORTY_CARDS_PAGE,
    ILLEGAL,
    LONG_LIST,
    MANY_CARDS,
    MANY_CARDS_PAGE,
    MANY_FORCES,
    MOTTOES_FORCE,
    ONE_FORCE,
    PACK_FORCE,
    SEED,
    SHORT_LIST,
    SIX_ROUNDS,
    SIZED,
    TYPED_FOLDER,
    WORKBOOK,
)
from .timer import Command

FORCE_SCHEMA = Path(__file__).resolve().parent.parent / "schemas" / "force.schema.json"
PROGRAM = shlex.quote(str(Path(sys.executable).with_name("battalia")))
BUILT_LISTS = ("ecw-royalist", "italian-wars-french", "ottoman", "polish", "tyw-swedish")


class Target(NamedTuple):
    """So many times faster than the peer or, if not `faster`, at most so many times its time."""

    must: float
    aim: float
    faster: bool = False


class Case(NamedTuple):
    """Where `command` holds several by name, the slowest is reported."""

    label: str
    command: Command | Mapping[str, Command]
    peer: Command | None = None
    target: Target | None = None
    long: bool = False  # timed once
    most_milliseconds: int | None = None  # in place of a peer and a target

    @property
    def variants(self) -> Mapping[str, Command]:
        return self.command if isinstance(self.command, Mapping) else {"": self.command}


def battalia(arguments: str) -> Command:
    return ("battalia", *arguments.split())


def schema_check(*files: str) -> Command:
    return ("check-jsonschema", "--schemafile", str(FORCE_SCHEMA), *files)


def builds(points: int) -> dict[str, Command]:
    flags = f"--points {points} --seed {SEED} -o built.yaml --force"
    return {army: battalia(f"build {army} {flags}") for army in BUILT_LISTS}


def chromium_print(page: str) -> Command:
    quiet = ("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking")
    quiet += ("--disable-component-update", "--disable-sync", "--user-data-dir=chromium")
    # Chromium refuses to start its sandbox as root.
    sandbox = ("--no-sandbox",) if os.geteuid() == 0 else ()
    return ("chromium", "--headless", *quiet, *sandbox, "--no-pdf-header-footer", "--print-to-pdf=peer.pdf", page)


def one_by_one(arguments: str, folder: str) -> Command:
    return ("sh", "-ec", f"for each in {folder}/*; do {PROGRAM} {arguments} $each; done")


def seventh_round(output: str) -> Command:
    """Each run starts from the same games, since pairing adds to them."""
    pair = f"{PROGRAM} pair {ENTRIES[128]} --event {EVENT_WITH_SIDES} --games games.csv -o {output} --force"
    return ("sh", "-ec", f"cp {SIX_ROUNDS} games.csv; exec {pair}")


ONE_FILE_PEER = schema_check(ONE_FORCE)
CHECK = battalia(f"check {ONE_FORCE}")
PIKES, SHOT = "ecw-royalist/pikemen ecw-parliament/pikemen", "ecw-royalist/musketeers ecw-parliament/pikemen"

# A label, a list, an enemy list, a unit that shoots, a unit that charges and the enemy's unit.
OTHER_RULES = (
    (
        "ECW amendments",
        "ecw-royalist",
        "ecw-parliament",
        "dragoons",
        "cavalry",
        "pike-and-shot",
        "--variant ecw-cavalry",
    ),
    ("Renaissance Commander", "rc-swedish", "rc-league", "musketeers", "gallopers", "tercio"),
    ("Italian Wars fast play", "fast-french", "fast-spanish", "crossbowmen", "gendarmes", "tercio"),
    ("Thirty Years War notes", "notes-swedish", "notes-imperial", "regiment", "cuirassiers", "regiment"),
)


def rule_set_cases(label: str, army: str, enemy: str, shot: str, horse: str, foot: str, flags: str = "") -> list[Case]:
    force = f"{army}{'-variant' if flags else ''}.yaml"
    commands = {
        "shoot": battalia(f"odds shoot {army}/{shot} {enemy}/{foot} --range 5 {flags}"),
        "melee": battalia(f"odds melee {army}/{horse} {enemy}/{foot} {flags}"),
    }
    # Building comes first, and leaves the force that the others read.
    build = battalia(f"build {army} --points 1300 --seed {SEED} -o {force} --force {flags}")
    return [
        Case(f"{label}: `build`, 1,300 points", build, ONE_FILE_PEER, Target(3, 2)),
        Case(f"{label}: `check`", battalia(f"check {force}"), schema_check(force), Target(1.5, 2, faster=True)),
        Case(f"{label}: `print`", battalia(f"print {force}"), ONE_FILE_PEER, Target(11, 7)),
        Case(f"{label}: `odds`, against `check`", commands, CHECK, Target(1.5, 1)),
    ]


CASES = (
    Case("`check`, one force", CHECK, ONE_FILE_PEER, Target(1.7, 2, faster=True)),
    Case(
        f"`check`, {len(MANY_FORCES)} forces",
        battalia(f"check {FORCES_FOLDER}"),
        schema_check(*MANY_FORCES),
        Target(6, 10, faster=True),
    ),
    Case(
        f"`check`, {len(MANY_FORCES)} typed lists, against the same in YAML",
        battalia(f"check {TYPED_FOLDER}"),
        battalia(f"check {FORCES_FOLDER}"),
        Target(2, 1.5),
    ),
    Case("`import`, a list of 750 points", battalia(f"import {SHORT_LIST}")),
    Case("`import`, 900 kB of text", battalia(f"import {LONG_LIST}")),
    Case("`import`, an .xlsx of 750 points", battalia(f"import {WORKBOOK}")),
    Case("`build`, 750 points", builds(750), ONE_FILE_PEER, Target(3, 2)),
    Case("`build`, 3,000 points", builds(3_000), ONE_FILE_PEER, Target(3, 2)),
    Case("`build`, 10,000 points", builds(10_000), ONE_FILE_PEER),
    Case(
        "`print`, 40 cards, against Chromium",
        battalia(f"print {FORTY_CARDS} --only cards"),
        chromium_print(FORTY_CARDS_PAGE),
        Target(1, 1.3, faster=True),
    ),
    Case(
        "`print`, the cards of 8,000 points, against Chromium",
        battalia(f"print {MANY_CARDS} --only cards"),
        chromium_print(MANY_CARDS_PAGE),
        Target(1, 2, faster=True),
    ),
    Case("`print`, the pack of 1,300 points", battalia(f"print {PACK_FORCE}"), ONE_FILE_PEER, Target(11, 7)),
    Case("`print`, the same for Covenanters", battalia(f"print {MOTTOES_FORCE}"), ONE_FILE_PEER, Target(11, 7)),
    Case(
        "`print`, 32 entrants' packs, against 32 commands",
        battalia(f"print {ENTRIES[32]}"),
        one_by_one("print", ENTRIES[32]),
        Target(4, 6, faster=True),
        long=True,
    ),
    *(Case(f"`check --event`, {n:,} entries", battalia(f"check {ENTRIES[n]} --event {EVENT}")) for n in (100, 1_000)),
    Case("`check --event -o FILE.pdf`, 32 entries", battalia(f"check {ENTRIES[32]} --event {EVENT} -o report.pdf")),
    Case("`pair`, round 7 of 128 players, with sides", seventh_round("round.pdf"), most_milliseconds=2_000),
    Case("`pair`, the same, printed as HTML", seventh_round("round.html"), most_milliseconds=2_000),
    *(Case(f"`check`, {n:,} points", battalia(f"check {file}")) for n, file in SIZED.items()),
    *(Case(f"`fix`, {n:,} points, a ninth over", battalia(f"fix {file}")) for n, file in ILLEGAL.items()),
    *(Case(f"`print`, {n:,} points", battalia(f"print {file}"), long=n > 1_000) for n, file in SIZED.items()),
    Case("`check`, a battle of 3,300 points", battalia("check cropredy-bridge")),
    Case("`print`, that battle's three hand-outs", battalia("print cropredy-bridge"), long=True),
    Case("`export`, 10,000 points", battalia(f"export {SIZED[10_000]} --format markdown")),
    Case("`new`", battalia("new ecw-royalist")),
    Case("`price`", battalia("price ecw-royalist/pikemen --rule stubborn")),
    Case(
        "`odds melee`, to the finish, against `check`",
        battalia(f"odds melee {PIKES} --to-finish"),
        CHECK,
        Target(1.5, 1),
    ),
    Case("`odds shoot`, against `check`", battalia(f"odds shoot {SHOT} --range 12"), CHECK, Target(1.5, 1)),
    Case(
        "`odds melee --gap`, against `check`",
        battalia(f"odds melee {PIKES} --gap 10 --attacker-commander own"),
        CHECK,
        Target(1.5, 1),
    ),
    Case(
        "`odds break`, against `check`",
        battalia("odds break ecw-royalist/pikemen --after melee --excess 2"),
        CHECK,
        Target(1.5, 1),
    ),
    Case("`odds order`", battalia("odds order --rating 8")),
    Case("`odds matrix`, 12 x 13 to the finish", battalia("odds matrix ecw-royalist ecw-parliament --to-finish")),
    Case(
        "Renaissance Commander: `odds melee`, to the finish, against `check`",
        battalia("odds melee rc-swedish/swedish-foot rc-league/tercio --to-finish"),
        CHECK,
        Target(1.5, 1),
    ),
    Case(
        "Renaissance Commander: `odds matrix`, to the finish",
        battalia("odds matrix rc-swedish rc-league --to-finish"),
    ),
    *(case for each in OTHER_RULES for case in rule_set_cases(*each)),
    Case("`armies`", battalia("armies")),
    Case("`show`, one list", battalia("show ecw-royalist")),
    Case("`validate`, all bundled data", battalia("validate")),
)
