"""From a document to a Force."""

import re
from dataclasses import replace

from ..model.document import Document
from ..model.force import Force
from ..model.problems import InvalidError, Problem, UserError
from ..model.reading import Answers, Reading
from .advice.chain_of_command import note_chain_of_command
from .advice.corrections import doubt_corrections
from .advice.fragments import note_fragments
from .advice.guesses import note_guesses
from .advice.signs import doubt_signs
from .advice.speakers import note_other_speakers
from .advice.stray_figures import note_stray_figure
from .armies.army_names import BUNDLED, Lists
from .armies.search import Found, Search, no_troops
from .force import force_of
from .lines.labels import Labels
from .lines.large_numbers import in_figures
from .lines.lines import plain_lines
from .lines.rows import numbered_texts
from .sizes import TooLargeError, check_lines
from .units.troops import DoubtError
from .words.vocabulary import vocabulary_of

_WORD = re.compile(r"[^\W_]")


def _explain_heading(found: Found, labels: Labels, search: Search) -> None:
    """Says what was made of the labels, and of the line that names the army."""
    title = min((mention.line.number for mention in search.named.mentions), default=0)
    army = f"Army: {found.army.name}"
    meanings = {title: army} | labels.meanings
    if search.lists.given and search.lists.overrules and "army" in labels.lines:
        meanings[labels.lines["army"]] = army
    for number, meaning in meanings.items():
        found.draft.meanings.setdefault(number, []).insert(0, meaning)


def _lines_with_words(document: Document) -> int:
    return sum(1 for line in document.lines if _WORD.search(line.text))


def _found(search: Search, document: Document, answers: Answers) -> Found:
    """With any notes and changes that an export gives, which few lists have."""
    if not any(line.details for line in document.lines):
        return search.found()
    from .details.attaching import attach
    from .details.placing import lenders_in, placed_in

    details = list(placed_in(document, answers))
    search.lenders = lenders_in(details, search.lists, search.labels.values.get("variant"))
    found = search.found()
    attach(details, document, found.draft, found.army.rule_set)
    return found


def _read(document: Document, lists: Lists, answers: Answers) -> Force:
    texts = list(numbered_texts(document, answers))
    check_lines(_lines_with_words(document))
    lines = [in_figures(line) for line in plain_lines(texts)]
    search = Search(document, lines, lists)
    found = _found(search, document, answers)
    draft, labels = found.draft, search.labels
    for number in labels.unread:
        draft.doubts[number] = DoubtError("It was not read when this was written.")
    if not (draft.groups or draft.doubts or "army" in labels.values):
        raise UserError(no_troops(document.file))
    written = {text[0]: text[1] for text in texts}
    doubt_signs(draft, written)
    doubt_corrections(draft)
    note_other_speakers(draft, written)
    if draft.limit is None:
        note_stray_figure(draft, lines, labels.others)
    note_chain_of_command(draft, found.army.rule_set.words["battalia"])
    note_fragments(draft, vocabulary_of(found.army), search.titles)
    note_guesses(draft, vocabulary_of(found.army), search.titles)
    _explain_heading(found, labels, search)
    force = force_of(draft, labels, document, found.army, found.reference)
    if not found.note:
        return force
    advice = Problem("army-assumed", found.note, file=document.file, severity="advice")
    return replace(force, advice=(advice, *force.advice))


def _with_choices(answered: Reading, unanswered: Reading, answers: Answers) -> Reading:
    lines = []
    for line, before in zip(answered.lines, unanswered.lines, strict=True):
        if line.number in answers and (before.around or before.choices):
            lines.append(line._replace(choices=before.choices, around=before.around))
        else:
            lines.append(line)
    return answered._replace(lines=tuple(lines))


def _read_answered(document: Document, lists: Lists, answers: Answers) -> Force:
    """An answered line keeps its choices, so that the answer can be changed."""
    force = _read(document, lists, answers)
    if not answers or force.reading is None:
        return force
    unanswered = _read(document, lists._replace(given=force.army), {}).reading or force.reading
    return replace(force, reading=_with_choices(force.reading, unanswered, answers))


def read_list(document: Document, lists: Lists = BUNDLED, answers: Answers | None = None) -> Force:
    try:
        return _read_answered(document, lists, answers or {})
    except TooLargeError as error:
        raise InvalidError(error.problem.at(document.file, None)) from None
