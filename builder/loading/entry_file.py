"""Reading what is handed in as a force, whatever kind of file it is."""

import json

from ..files.forces.force_file import force_in
from ..files.text.reader import parse
from ..files.text.schemas import plain_key
from ..files.text.yaml_text import with_plain_spaces
from ..model.force import Force
from ..model.problems import InvalidError
from ..model.reading import Answers
from .army_source import ArmySource
from .formats import Format, format_of


def _naming(army: str, content: bytes) -> bytes:
    """The force file with an `army`, and every line where it was."""
    text = with_plain_spaces(content).decode().rstrip()
    if text.lstrip().startswith("{"):
        return text.replace("{", f'{{"army": {json.dumps(army)}, ', 1).encode()
    return f"{text}\narmy: {json.dumps(army)}\n".encode()


def force_file_in(content: bytes, file: str, armies: ArmySource) -> Force:
    given = armies.given_reference
    if not given:
        return force_in(content, file)
    try:
        force = force_in(content, file)
    except InvalidError:
        if "army" in map(plain_key, parse(content, file, None)):
            raise
        return force_in(_naming(given, content), file)
    armies.refuse_another_than_given(force)
    return force


def read_entry(content: bytes, armies: ArmySource, answers: Answers | None = None) -> Force:
    file_format = format_of(content, armies.file)
    if file_format == Format.FORCE_FILE:
        return force_file_in(content, armies.file, armies)
    from .event_papers import refuse_event_paper
    from .typed_entry import typed_entry

    # A workbook is too slow to open twice, and one of games has no troops anyway.
    if file_format != Format.WORKBOOK:
        refuse_event_paper(content, armies.file)
    return typed_entry(content, file_format, armies, answers)


def typed_text(content: bytes, name: str) -> str | None:
    """Text that reads the same when it is pasted. None for a force file."""
    file_format = format_of(content, name)
    if file_format == Format.FORCE_FILE:
        return None
    from .typed_entry import as_pasted

    return as_pasted(content, file_format, name)
