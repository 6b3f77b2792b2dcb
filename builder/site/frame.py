"""The site's `index.html`: the server's page, told where its files are."""

from typing import NamedTuple

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from ..press import pictures
from ..web.guards import CONTENT_POLICY, policy_text
from ..web.offered_lists import OfferedLists
from ..web.screens import rendered, start_screen

# A page's own policy cannot speak of the frames around it, as a header can.
_POLICY = {name: sources for name, sources in CONTENT_POLICY.items() if name != "frame-ancestors"}


class Site(NamedTuple):
    folder: str  # of the release's files
    policy: str
    first_screen: Markup


def site_page(offered: OfferedLists, folder: str) -> str:
    site = Site(folder, policy_text(_POLICY), Markup(start_screen(offered, MultiDict())))
    return rendered("page.html", icon=pictures.emblem("drum"), site=site)
