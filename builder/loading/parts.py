"""The parts of a file that may each be a list: a mail's text and attachments, or worksheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..files.documents.decoding import text_of
from ..files.documents.layout import Row
from ..files.documents.separated import csv_rows
from ..model.problems import Problem, UserError
from .formats import Format, format_of

MOST_ATTACHMENTS_READ = 8


class Part(NamedTuple):
    """It holds text, rows, a force file, or the reason why it cannot be read."""

    label: str = "the file"
    text: str = ""
    rows: Sequence[Row] = ()
    force_file: bytes = b""
    error: UserError | None = None
    subject: str = ""
    sender: str = ""
    is_mails_text: bool = False


def _worksheets(content: bytes, file: str) -> list[Part]:
    from ..files.documents.workbook import worksheets_in

    return [
        Part(f'the worksheet "{sheet.name}"', rows=sheet.rows, subject=sheet.name)
        for sheet in worksheets_in(content, file)
    ]


def _attached(name: str, content: bytes, file: str) -> list[Part]:
    label = f'the attachment "{name}"'
    try:
        file_format = format_of(content, name)
        if file_format == Format.MAIL:
            remedy = "Save it as a file of its own."
            raise UserError(Problem("not-a-force-file", f"{name} is another e-mail.", remedy))
        parts = parts_of(content, file_format, file)
    except UserError as error:
        return [Part(label, error=UserError(*(fault.at(file, None) for fault in error.problems)))]
    if len(parts) == 1:
        return [parts[0]._replace(label=label)]
    return [part._replace(label=f"{part.label} of {label}") for part in parts]


def _mail(content: bytes, file: str) -> Iterator[Part]:
    from ..files.documents.mail import mail_in

    mail = mail_in(content, file)
    yield Part(
        "the e-mail's text", mail.text, subject=mail.subject, sender=mail.sender, is_mails_text=True
    )
    attached: list[Part] = []
    for attachment in mail.attachments:
        attached += _attached(*attachment, file)
        if sum(not part.error for part in attached) > MOST_ATTACHMENTS_READ:
            finding = f"This e-mail has over {MOST_ATTACHMENTS_READ} texts and sheets attached."
            remedy = "Save the list as a file of its own."
            raise UserError(Problem("mail-too-large", finding, remedy, file=file))
    for part in attached:
        subject = ", ".join(filter(None, (mail.subject, part.subject)))
        yield part._replace(subject=subject, sender=mail.sender)


def parts_of(content: bytes, file_format: Format, file: str) -> list[Part]:
    """There is always one at least."""
    match file_format:
        case Format.FORCE_FILE:
            return [Part(force_file=content)]
        case Format.MAIL:
            return list(_mail(content, file))
        case Format.WORKBOOK:
            return _worksheets(content, file) or [Part()]
        case Format.CSV:
            return [Part(rows=csv_rows(text_of(content, file)))]
        case Format.TEXT:
            return [Part(text=text_of(content, file))]
