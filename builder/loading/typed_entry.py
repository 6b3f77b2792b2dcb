"""The one list in a typed file, a mail or a workbook. Nothing beside it is dropped in silence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..files.documents.separated import tabbed_text, text_document
from ..files.documents.tables import table_lines
from ..files.forces.unread_comments import unread_comment
from ..files.text.kinds import PLAYERS_KINDS
from ..files.text.yaml_text import decoded
from ..model.document import Document
from ..model.force import Force, Unread
from ..model.names import listed, printable
from ..model.problems import Problem, UserError, joined
from ..model.reading import Answers
from ..typed.armies.army_names import Lists
from ..typed.read import read_list
from .army_source import ArmySource
from .covering_text import further_troops, with_unread
from .entry_file import force_file_in
from .formats import Format
from .parts import Part, parts_of

_NO_TROOPS = "no-troops"
_NOT_A_LIST = {_NO_TROOPS, *(kind.code for kind in PLAYERS_KINDS.values())}


class _Tried(NamedTuple):
    part: Part
    outcome: Force | UserError

    @property
    def codes(self) -> set[str]:
        if isinstance(self.outcome, Force):
            return set()
        return {problem.code for problem in self.outcome.problems}

    @property
    def may_be_a_list(self) -> bool:
        return not self.part.error and self.codes.isdisjoint(_NOT_A_LIST)


def _document(part: Part, file: str) -> Document:
    if part.rows:
        document = Document(file, table_lines(part.rows, file))
    else:
        document = text_document(part.text, file)
    return document._replace(subject=part.subject, sender=part.sender)


def _force(part: Part, armies: ArmySource, answers: Answers | None = None) -> Force:
    if part.error:
        raise part.error
    if part.force_file:
        force = force_file_in(part.force_file, armies.file, armies)
        return replace(force, player=force.player or part.sender or None)
    lists = Lists(armies.load, armies.admitted, armies.given_reference, armies.overrules)
    document = _document(part, armies.file)
    force = read_list(document, lists, answers)
    armies.refuse_another_than_given(force)
    return force


def _tried(part: Part, armies: ArmySource) -> _Tried:
    try:
        return _Tried(part, _force(part, armies))
    except UserError as error:
        return _Tried(part, error)


def _lists_among(tried: Sequence[_Tried]) -> list[_Tried]:
    """What is attached comes before the mail's own text."""
    lists = [attempt for attempt in tried if attempt.may_be_a_list]
    return [attempt for attempt in lists if not attempt.part.is_mails_text] or lists


def _chosen(tried: Sequence[_Tried], file: str) -> _Tried:
    lists = _lists_among(tried)
    if len(lists) > 1:
        labels = listed(printable(attempt.part.label) for attempt in lists)
        finding = f"There is more than one list here: {labels}."
        remedy = "Save the one that counts as a file of its own, or paste it."
        raise UserError(Problem("several-lists", finding, remedy, file=file))
    # With no list, the likeliest place for one is a part that cannot be read.
    return (lists or [attempt for attempt in tried if attempt.part.error] or tried)[0]


def _advice(tried: Sequence[_Tried], chosen: _Tried, file: str) -> Iterator[Problem]:
    for other in tried:
        is_covering_note = other.part.is_mails_text and not other.may_be_a_list
        if other is chosen or is_covering_note:
            continue
        finding = f"The list was taken from {chosen.part.label}, not from {other.part.label}"
        if other.may_be_a_list:
            finding += ", which also names troops."
        elif other.part.error:
            finding += ", which cannot be read."
        else:
            finding += "."
        remedy = "See that it changes nothing."
        yield Problem("part-not-read", printable(finding), remedy, file=file, severity="advice")


def _blamed_on(part: Part, error: UserError) -> UserError:
    """Its line numbers are the part's own."""
    where = printable(f"In {part.label}:")
    blamed = [replace(fault, finding=joined(where, " ", fault.finding)) for fault in error.problems]
    return type(error)(*blamed)


def _further_troops(parts: Sequence[Part], chosen: _Tried, armies: ArmySource) -> list[Unread]:
    text = parts[0]
    if not text.is_mails_text or chosen.part is text or not isinstance(chosen.outcome, Force):
        return []
    return further_troops(text.text, chosen.outcome, armies)


def _among(parts: Sequence[Part], armies: ArmySource, answers: Answers | None) -> Force:
    tried = [_tried(part, armies) for part in parts]
    chosen = _chosen(tried, armies.file)
    advice = tuple(_advice(tried, chosen, armies.file))
    force = _force(chosen.part, armies, answers) if answers else chosen.outcome
    if isinstance(force, UserError):
        error = _blamed_on(chosen.part, force)
        raise type(error)(*error.problems, *(advice if chosen.may_be_a_list else ()))
    force = with_unread(force, _further_troops(parts, chosen, armies), armies.file)
    return replace(force, advice=(*force.advice, *advice))


def typed_entry(
    content: bytes, file_format: Format, armies: ArmySource, answers: Answers | None
) -> Force:
    parts = parts_of(content, file_format, armies.file)
    if len(parts) == 1:
        return _force(parts[0], armies, answers)
    return _among(parts, armies, answers)


def _under_a_likely_army(attempt: _Tried, file: str) -> _Tried:
    """The player has yet to choose the army of a list that names none."""
    if isinstance(attempt.outcome, Force) or "no-army" not in attempt.codes:
        return attempt
    likely = next(iter(attempt.outcome.problems[0].suggestions), None)
    return _tried(attempt.part, ArmySource(file, given=likely))


def _needs_subject(part: Part, file: str) -> bool:
    """A worksheet's name may give the army or the limit, but is mostly just "Sheet1"."""
    named = _tried(part, ArmySource(file)).outcome
    unnamed = _tried(part._replace(subject=""), ArmySource(file)).outcome
    if isinstance(named, UserError) and isinstance(unnamed, UserError):
        return named.problems != unnamed.problems
    return named != unnamed


def _labelled(values: dict[str, str]) -> list[str]:
    return [f"{label}: {printable(value)}" for label, value in values.items() if value]


def _pasted_rows(part: Part, remarks: list[str], file: str) -> str:
    """All else goes below the rows, so that they keep their numbers."""
    subject = part.subject if _needs_subject(part, file) else ""
    labels = _labelled({"Player": part.sender, "Subject": subject})
    return "\n".join([tabbed_text(part.rows), *remarks, *labels])


def as_pasted(content: bytes, file_format: Format, file: str) -> str:
    """The list's text, with what its mail or worksheet says of it."""
    parts = parts_of(content, file_format, file)
    part = parts[0]
    notes = []
    unread = []
    if len(parts) > 1:
        armies = ArmySource(file)
        tried = [_tried(part, armies) for part in parts]
        chosen = _chosen(tried, file)
        part = chosen.part
        notes = [f"Note: {advice.message}" for advice in _advice(tried, chosen, file)]
        unread = _further_troops(parts, _under_a_likely_army(chosen, file), armies)
    if part.error:
        raise part.error
    if part.force_file:
        comments = [*(f"# {note}" for note in notes), *map(unread_comment, unread)]
        return "\n".join([*comments, decoded(part.force_file)])
    remarks = [*notes, *(f"Unread: {line.text}" for line in unread)]
    if part.rows:
        return _pasted_rows(part, remarks, file)
    heading = _labelled({"Subject": part.subject, "From": part.sender})
    return "\n".join([*heading, *remarks, part.text])
