"""Sharing a force: as text, as a link, and as the link's QR code."""

import sys
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from ...press.qr_codes import qr_code
from ...report.exports import as_chat, as_text
from ..draft import Draft
from ..links import link_to

_MOST_IN_A_CODE = 2953  # bytes, in the largest QR code


class Share(NamedTuple):
    text: str
    chat: str
    link: str | None  # None if it would be too long
    has_event: bool
    has_files: bool


class Code(NamedTuple):
    picture: str | None  # None if the link is too long for one
    is_this_computer_only: bool
    is_served: bool  # by `battalia serve`, and not as the static site


def share(draft: Draft) -> Share:
    return Share(
        text=as_text(draft.muster),
        chat=as_chat(draft.muster),
        link=link_to(draft),
        has_event=bool(draft.event),
        has_files=bool(draft.offered.files.contents),
    )


def is_loopback(address: str) -> bool:
    try:
        host = urlsplit(address).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _picture(address: str) -> str | None:
    return qr_code(address).address if len(address.encode()) <= _MOST_IN_A_CODE else None


def code_for(address: str) -> Code:
    """The browser gives the whole address, since only it knows where the page is."""
    return Code(_picture(address), is_loopback(address), sys.platform != "emscripten")
