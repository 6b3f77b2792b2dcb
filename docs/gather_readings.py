"""Rewrites readings.md from the notes in the data.

Run it after changing one: python docs/gather_readings.py
"""

from pathlib import Path

from battalia.files.lists.library import bundled_armies, bundled_army, variants
from battalia.files.lists.rules_file import readings_in
from battalia.files.text.reader import read
from battalia.model.army import Army
from battalia.model.rules import RuleSet
from battalia.report.wording import notes

PAGE = Path(__file__).with_name("readings.md")
INTRODUCTION = """# Readings and estimates

Where a rule set is ambiguous or misprinted, Battalia takes the reading below. A printed figure stands even where the
points formula disagrees. `battalia show ARMY` prints the notes of one list. `docs/gather_readings.py` makes this page
from the data.
"""


def section(heading: str, readings: list[tuple[str, str]]) -> list[str]:
    if not readings:
        return []
    return [f"{heading}\n", *(f"- **{subject}.** {note}" for subject, note in readings), ""]


def rule_set_lines(rule_set: RuleSet, armies: list[Army]) -> list[str]:
    """The notes that all its lists share go under the rule set, and the rest under each list."""
    notes_by_army = {army: notes(army) for army in armies}
    common = notes_by_army[armies[0]]
    for found in notes_by_army.values():
        common = [note for note in common if note in found]

    lines = section(f"## {rule_set.name}", [*rule_set.readings, *common])
    for army, found in notes_by_army.items():
        lines += section(f"### {army.name}", [note for note in found if note not in common])
    for variant in variants():
        if variant.system == rule_set.id:
            title = variant.name[0].upper() + variant.name[1:]
            lines += section(f"### {title}", list(readings_in(read(variant.path, "variant"))))
    return lines


def page() -> str:
    armies_by_rule_set: dict[RuleSet, list[Army]] = {}
    for listing in bundled_armies():
        army = bundled_army(listing.id)
        armies_by_rule_set.setdefault(army.rule_set, []).append(army)
    lines = [INTRODUCTION]
    for rule_set, armies in armies_by_rule_set.items():
        lines += rule_set_lines(rule_set, armies)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
