"""A saved e-mail: its text, who sent it, and what came with it."""

import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import Any, NamedTuple

from ...model.names import printable
from ...model.problems import Problem, UserError
from .decoding import lines_of, text_of
from .html_text import html_text

MOST_PARTS = 50
# The library's time grows faster than a header does.
LONGEST_HEADER = 5000

_PART = re.compile(rb"^content-type:", re.IGNORECASE | re.MULTILINE)
_PARSED_HEADER = re.compile(
    rb"^(?:content-[a-z-]+|from|subject):.*(?:\n[ \t].*)*", re.IGNORECASE | re.MULTILINE
)
_SIGNATURES = ("application/pgp-signature", "application/pkcs7-signature", "text/vcard")


class Attachment(NamedTuple):
    name: str
    content: bytes


class Mail(NamedTuple):
    subject: str
    sender: str
    text: str
    attachments: tuple[Attachment, ...]


def _unflowed(text: str, deletes_space: bool) -> str:
    """In flowed text, a line that ends in a space runs on."""
    pieces = []
    for line in lines_of(text):
        if not line.endswith(" ") or line == "-- " or line.startswith(">"):
            pieces.append(f"{line}\n")
        else:
            pieces.append(line[:-1] if deletes_space else line)
    return "".join(pieces)


def _text(part: Any, file: str) -> str:
    if part.get_content_charset("us-ascii") == "us-ascii":
        text = text_of(part.get_payload(decode=True), file)
    else:
        text = part.get_content()
    if part.get_content_subtype() == "html":
        return html_text(text)
    if part.get_param("format", "").lower() == "flowed":
        return _unflowed(text, deletes_space=part.get_param("delsp", "").lower() == "yes")
    return text


def _is_text(part: Any) -> bool:
    is_readable = part.get_content_type() in ("text/plain", "text/html")
    return is_readable and not part.get_filename() and not part.is_attachment()


def _one_form(leaves: list[Any]) -> list[Any]:
    """Without the HTML, if the plain text says anything."""
    texts = list(filter(_is_text, leaves))
    plain = [leaf for leaf in texts if leaf.get_content_subtype() == "plain"]
    if not any(leaf.get_payload(decode=True).strip() for leaf in plain):
        return leaves
    return [leaf for leaf in leaves if leaf in plain or leaf not in texts]


def _leaves(part: Any, file: str) -> list[Any]:
    """Every part, a forwarded mail's too, but the text in only one of its forms."""
    if part.get_content_maintype() == "multipart" and part.defects:
        raise _damaged(file)
    if part.get_content_type() in _SIGNATURES:
        return []
    if not part.is_multipart():
        return [part]
    leaves = [leaf for child in part.get_payload() for leaf in _leaves(child, file)]
    return _one_form(leaves) if part.get_content_subtype() == "alternative" else leaves


def _attachment(part: Any) -> Attachment:
    name = part.get_filename() or f"unnamed.{part.get_content_subtype()}"
    return Attachment(printable(name), part.get_payload(decode=True) or b"")


def _sender(message: EmailMessage) -> str:
    for address in getattr(message["from"], "addresses", ()):
        # A whole address is private, and the player's name is printed.
        return printable(address.display_name or address.username)
    return ""


def _mail(content: bytes, file: str) -> Mail:
    message = message_from_bytes(content, policy=policy.default)
    parts = _leaves(message, file)
    text = "\n".join(_text(part, file) for part in parts if _is_text(part))
    attachments = tuple(_attachment(part) for part in parts if not _is_text(part))
    return Mail(printable(message["subject"] or ""), _sender(message), text, attachments)


def _damaged(file: str) -> UserError:
    finding = "This e-mail is damaged or cut short."
    remedy = "Save it again, or paste its text."
    return UserError(Problem("damaged-mail", finding, remedy, file=file))


def mail_in(content: bytes, file: str) -> Mail:
    if len(_PART.findall(content)) > MOST_PARTS:
        finding = f"This e-mail has over {MOST_PARTS} parts."
        remedy = "Save the list as a file of its own, or paste its text."
        raise UserError(Problem("mail-too-large", finding, remedy, file=file))
    if any(len(header) > LONGEST_HEADER for header in _PARSED_HEADER.findall(content)):
        raise _damaged(file)
    try:
        return _mail(content.removeprefix(b"\xef\xbb\xbf"), file)
    except UserError:
        raise
    except Exception:
        # Malformed headers fail in the library with almost any kind of error.
        raise _damaged(file) from None
