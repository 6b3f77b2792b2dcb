"""What the Rounds and Standings tabs print and download. A button's `kind` says which."""

from werkzeug.datastructures import MultiDict

from ...model.problems import UserError
from ...press.round_sheets import ROUND_PARTS, USUAL_PARTS, round_print
from ...press.standings_sheet import standings_print
from ...report.standings import standings_csv
from ..organise.tournament import GAMES, Tournament
from ..printing import Printed, Prints
from ..views.print_tab import paper_settings
from .day import Day
from .wording import placed, refusal

ROUND_PRINTS = ("round", "standings")

_CSV = "text/csv"


def _day(tournament: Tournament) -> Day:
    try:
        return Day(tournament)
    except UserError as error:
        raise refusal(*map(placed, error.problems)) from None


def round_prints(tournament: Tournament, form: MultiDict[str, str], for_a_browser: bool) -> Prints:
    day = _day(tournament)
    settings = paper_settings(form)
    if form["kind"] == "standings":
        document = standings_print(
            day.event, day.entrants, day.games, day.standings, settings, for_a_browser
        )
        return Prints({f"{tournament.stem}-standings": document})
    number = form.get("round", 0, type=int)
    if not day.games_of(number):
        raise refusal(f"Round {number} is not paired, so it cannot be printed.")
    parts = ROUND_PARTS if "reference" in form else USUAL_PARTS
    document = round_print(
        day.event, day.entrants, day.games, number, settings, for_a_browser, parts
    )
    return Prints({f"{tournament.stem}-round-{number}": document})


def spreadsheet(tournament: Tournament, which: str) -> Printed:
    if which == "standings":
        # Excel reads a CSV file as UTF-8 only if it starts with the mark.
        content = standings_csv(_day(tournament).standings).encode("utf-8-sig")
        return Printed(content, f"{tournament.stem}-standings.csv", _CSV)
    if not tournament.games:
        raise refusal("There is no games file until the first round is paired.")
    return Printed(tournament.games, GAMES, _CSV)
