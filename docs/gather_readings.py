"""Rewrites readings.md from the notes in the data. Run it after changing one: python docs/gather_readings.py"""

from pathlib import Path

from battalia.files.lists.library import bundled_armies, bundled_army, variants
from battalia.files.lists.rules_file import readings_in
from battalia.files.text.reader import read
from battalia.report.wording import notes

PAGE = Path(__file__).with_name("readings.md")
INTRODUCTION = """# Readings and estimates

Where a rule set is ambiguous or misprinted, Battalia takes the reading below. A printed figure stands even where the
points formula disagrees. `battalia show ARMY` prints the notes of one list. `docs/gather_readings.py` makes this page
from the data.
"""


def page() -> str:
    lines = [INTRODUCTION]
    armies = [bundled_army(each.id) for each in bundled_armies()]
    for rule_set in dict.fromkeys(army.rule_set for army in armies):
        lists = [army for army in armies if army.rule_set is rule_set]
        common = [note for note in notes(lists[0]) if all(note in notes(army) for army in lists)]
        sections = [(rule_set.name, [*rule_set.readings, *common], "##")]
        sections += [(army.name, [note for note in notes(army) if note not in common], "###") for army in lists]
        for variant in (each for each in variants() if each.system == rule_set.id):
            sections.append(
                (variant.name[0].upper() + variant.name[1:], list(readings_in(read(variant.path, "variant"))), "###")
            )
        for title, found, level in sections:
            if found:
                lines += [f"{level} {title}\n", *(f"- **{subject}.** {note}" for subject, note in found), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
