"""The parts of a file that may each be a list: a text, links, attachments or worksheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..files.documents.decoding import text_of
from ..files.documents.layout import Row
from ..files.documents.separated import csv_rows
from ..files.forces.links import ADDRESS, is_an_events_link, linked
from ..model.problems import Problem, UserError
from .formats import Format, format_of

MOST_ATTACHMENTS_READ = 8

_EVENTS_LINK = Problem(
    "link-to-event",
    "This is the link to an event, and holds no force.",
    "Open it, build the force, and copy the force's own link from the Print tab.",
)


class Part(NamedTuple):
    """It holds text, rows, a force file, or the reason why it cannot be read."""

    label: str = "the file"
    text: str = ""
    rows: Sequence[Row] = ()
    force_file: bytes = b""
    error: UserError | None = None
    subject: str = ""
    sender: str = ""
    is_mails_text: bool = False  # or any other that comes with a link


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


def _link_part(link: str, label: str, file: str) -> Part:
    """Only its force. Its event and its lists are the sender's, and count for nothing."""
    try:
        if is_an_events_link(link):
            raise UserError(_EVENTS_LINK)
        return Part(label, force_file=linked(link).force.encode())
    except UserError as error:
        return Part(label, error=UserError(*(fault.at(file, None) for fault in error.problems)))


def _links(text: str, file: str) -> list[Part]:
    """An event's link beside anything else is only the invitation, quoted."""
    links = list(dict.fromkeys(ADDRESS.findall(text)))
    if links and ADDRESS.sub("", text).strip():
        links = [link for link in links if not is_an_events_link(link)]
    if len(links) == 1:
        return [_link_part(links[0], "the link", file)]
    numbered = enumerate(links[:MOST_ATTACHMENTS_READ], 1)
    return [_link_part(link, f"link {number}", file) for number, link in numbered]


def _text(text: str, file: str) -> list[Part]:
    links = _links(text, file)
    if not links:
        return [Part(text=text)]
    words = ADDRESS.sub("", text)
    if not words.strip():
        return links
    return [Part("the text", words, is_mails_text=True), *links]


def _mail(content: bytes, file: str) -> Iterator[Part]:
    from ..files.documents.mail import mail_in

    mail = mail_in(content, file)
    words = ADDRESS.sub("", mail.text)
    yield Part(
        "the e-mail's text", words, subject=mail.subject, sender=mail.sender, is_mails_text=True
    )
    attached: list[Part] = []
    for attachment in mail.attachments:
        attached += _attached(*attachment, file)
        if sum(not part.error for part in attached) > MOST_ATTACHMENTS_READ:
            finding = f"This e-mail has over {MOST_ATTACHMENTS_READ} texts and sheets attached."
            remedy = "Save the list as a file of its own."
            raise UserError(Problem("mail-too-large", finding, remedy, file=file))
    if all(part.error for part in attached):
        attached = [*_links(mail.text, file), *attached]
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
            return _text(text_of(content, file), file)
