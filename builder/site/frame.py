"""The site's `index.html`: the server's page, told where its files are."""

import json
from typing import NamedTuple

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from ..press import pictures
from ..web.guards import policy_text
from ..web.offered_lists import OfferedLists
from ..web.screens import rendered, start_screen
from ..web.views.start import start
from .policy import PAGE_POLICY

# A page's own policy cannot speak of the frames around it, as a header can.
_POLICY = {name: sources for name, sources in PAGE_POLICY.items() if name != "frame-ancestors"}


class Site(NamedTuple):
    folder: str  # of the release's files
    policy: str
    first_screen: Markup
    varied: str  # JSON: the armies for which that screen offers a variant


def _varied(offered: OfferedLists) -> str:
    armies = [army.id for army in start(offered, {}).army.choices]
    return json.dumps([army for army in armies if start(offered, {"army": army}).variant])


def site_page(offered: OfferedLists, folder: str) -> str:
    first_screen = Markup(start_screen(offered, MultiDict()))
    site = Site(folder, policy_text(_POLICY), first_screen, _varied(offered))
    return rendered("page.html", icon=pictures.emblem("drum"), site=site)
