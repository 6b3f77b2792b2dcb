"""The manual's examples, run as a reader would: its files saved by the names that it gives."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# A typed list has no comments to hold its name, so that ends the paragraph above it.
NAMED_TEXT = re.compile(r"`(\S+\.(?:txt|csv))`:\n\n```text\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def example_files():
    named = (re.match(r"# (\S+\.yaml)\n", block) for page in PAGES for block in blocks(page, "yaml"))
    files = {found[1]: found.string for found in named if found}
    for page in PAGES:
        files.update(NAMED_TEXT.findall(page.read_text(encoding="utf-8")))
    return files


def sessions(page):
    """Each command, with the lines that the page says it prints."""
    for block in blocks(page, "console"):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *shown = step.splitlines()
            yield shlex.split(command, comments=True), shown


@pytest.mark.parametrize("page", [each for each in PAGES if blocks(each, "console")], ids=lambda page: page.name)
def test_the_commands_do_what_the_page_shows(page, run, write):
    for name, text in example_files().items():
        write(name, text)
    for (program, *arguments), shown in sessions(page):
        assert program == "battalia"
        result = run(*arguments)
        said = " ".join((result.out + result.err).split())
        assert result.status == any("Not legal" in line for line in shown), (arguments, said)
        assert [line for line in shown if " ".join(line.split()) not in said] == [], (arguments, said)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings], anchor


def test_the_python_examples_run(run, write):
    for name, text in example_files().items():
        write(name, text)
    examples = blocks(ROOT / "docs" / "python.md", "python")
    assert examples
    exec("\n".join(examples), {})
