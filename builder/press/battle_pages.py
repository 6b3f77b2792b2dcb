"""A battle's hand-outs as HTML pages: the umpire's booklet, and a pack for each player."""

from collections.abc import Sequence

from ..loading.mustered_battle import MusteredBattle
from ..model.problems import Problem, Setting, UserError
from ..muster import Muster
from . import glossary
from .battle_briefings import Briefing, common_briefing, side_briefing, umpires_briefing
from .battle_handouts import Handout, Seat, handouts
from .briefing_height import briefing_height, with_ending_kept
from .fonts import BOLD, TITLE
from .heights import page_in_pixels
from .liveries import sides_named
from .pack import NO_FLAGS, parts
from .pages import Print, print_of
from .paper import Paper
from .reference_sheet import reference_sheet
from .roster_pages import paged
from .roster_view import Roster
from .selection import Selection
from .settings import PARTS, Settings
from .two_sided import two_sided_first
from .views import Masthead, Part, subtitle_of

BRIEFING = "briefing"
BATTLE_PARTS = (BRIEFING, *PARTS)

_USUAL = (BRIEFING, "roster", "cards", "reference")
_FOR_THE_UMPIRE = ("roster", "stats", "reference")
_TEMPLATE = "battle"
_MOST_ABOVE_A_ROSTER = 0.6  # of a page
_MOST_COVER_LETTERS = 48  # of a title and rubric that share the reference sheet's heading


def _common(battle: MusteredBattle, rubric: str, settings: Settings) -> Briefing:
    rules_name = battle.sides[0].muster.army.rule_set.name
    common = common_briefing(battle.written, battle.map, rules_name, rubric, settings.scale)
    return with_ending_kept(common, settings.paper)


def _force_parts(
    musters: Sequence[Muster], allowed: Sequence[str], settings: Settings
) -> list[Part]:
    wanted = tuple(part for part in settings.parts if part in allowed)
    if not wanted:
        return []
    try:
        return parts(musters, settings._replace(parts=wanted))
    except UserError as error:
        # Another player may have some.
        if error.problems[0].code == NO_FLAGS.code:
            return []
        raise


def _run_on(briefing: Briefing, found: Sequence[Part], paper: Paper) -> list[Part]:
    """A player's roster starts beneath his briefing, if that leaves it room."""
    if not found or not isinstance(found[0].view, Roster):
        return list(found)
    page = page_in_pixels(paper)
    taken = briefing_height(briefing, page.width)
    if taken > _MOST_ABOVE_A_ROSTER * page.height:
        return list(found)
    view = paged(found[0].view, paper, taken)
    return [found[0]._replace(view=view, runs_on=True), *found[1:]]


def _booklet(battle: MusteredBattle, settings: Settings) -> list[Part]:
    found = []
    if BRIEFING in settings.parts:
        common = _common(battle, "The umpire’s booklet", settings)
        found.append(Part(_TEMPLATE, "The battle", common))
        view = umpires_briefing(battle, settings.scale)
        found.append(Part(_TEMPLATE, "Running the battle", view, runs_on=common.is_only_a_title))
        for side in battle.sides:
            view = with_ending_kept(
                side_briefing(side, battle.name, settings.scale), settings.paper
            )
            found.append(Part(_TEMPLATE, f"{side.name}: Briefing", view, runs_on=True))
    musters = [side.muster for side in battle.sides]
    return found + _force_parts(musters, _FOR_THE_UMPIRE, settings)


def _reference_can_open(common: Briefing, settings: Settings) -> bool:
    """Whether it can be the page that lies face up, in place of one that has only a title."""
    fits = len(common.masthead.title + common.masthead.rubric) <= _MOST_COVER_LETTERS
    return common.is_only_a_title and fits and "reference" in settings.parts


def _opening_reference(common: Briefing, muster: Muster, settings: Settings) -> Part:
    cover = common.masthead._replace(subtitle=subtitle_of(common.masthead.subtitle, common.credit))
    in_play = glossary.in_play(muster, settings.selection)
    sheet = reference_sheet([in_play], settings.paper, settings.scale, cover)
    return Part("reference", "Quick reference", sheet)


def _pack(battle: MusteredBattle, seat: Seat, settings: Settings) -> list[Part]:
    side, player = seat
    sides = sides_named([either.muster.name for either in battle.sides])
    selection = Selection(player.battalias, player.generals)
    own = settings._replace(selection=selection, side=sides[side.place])
    if BRIEFING not in settings.parts:
        return _force_parts([side.muster], PARTS, own)
    rubric = f"For {player.name} · {side.name}" if player.name else side.name
    common = _common(battle, rubric, settings)
    opening = Part(_TEMPLATE, "The battle", common)
    later = list(PARTS)
    if _reference_can_open(common, settings):
        opening = _opening_reference(common, side.muster, own)
        later.remove("reference")
    view = side_briefing(side, battle.name, settings.scale, player)
    view = with_ending_kept(view, settings.paper)
    briefing = Part(_TEMPLATE, "Your briefing", view)
    of_the_force = _force_parts([side.muster], later, own)
    return [opening, briefing, *_run_on(view, of_the_force, settings.paper)]


def _print(
    battle: MusteredBattle, handout: Handout, settings: Settings, self_contained: bool
) -> Print | None:
    """None if the parts asked for hold nothing for its reader."""
    # Settled here, since each reader gets only some of the parts.
    settings = settings._replace(whole_stands=settings.has_whole_stands)
    settings = settings._replace(parts=settings.parts or _USUAL, turns=battle.written.turns)
    if not self_contained:
        settings = settings._replace(motto_fonts=f"{TITLE.family}, {BOLD.family}")
    seat = handout.seat
    content = _pack(battle, seat, settings) if seat else _booklet(battle, settings)
    if not content:
        return None
    if self_contained:
        content = two_sided_first(content, settings, Masthead(f"For {handout.reader}", battle.name))
    sides = [seat.side] if seat else battle.sides
    armies = [side.muster.army for side in sides]
    return print_of(f"{battle.name}: {handout.reader}", armies, content, settings, self_contained)


def _nothing_to_print(settings: Settings) -> UserError:
    if "flags" in settings.parts:
        return UserError(NO_FLAGS)
    remedy = ("Choose other parts with ", Setting("only"), ".")
    return UserError(Problem("nothing-to-print", "Those parts hold nothing to print.", remedy))


def handout_print(
    battle: MusteredBattle, handout: Handout, settings: Settings, self_contained: bool = False
) -> Print:
    found = _print(battle, handout, settings, self_contained)
    if not found:
        raise _nothing_to_print(settings)
    return found


def handout_prints(
    battle: MusteredBattle, settings: Settings, self_contained: bool = False
) -> dict[str, Print]:
    """Each hand-out that holds anything, by the stem of its file's name."""
    prints = {}
    for handout in handouts(battle):
        if found := _print(battle, handout, settings, self_contained):
            prints[handout.stem] = found
    if not prints:
        raise _nothing_to_print(settings)
    return prints
