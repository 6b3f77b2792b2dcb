"""The Game tab: the turn, how near each side is to breaking, and a line for each unit."""

from collections.abc import Mapping
from typing import NamedTuple

from ...game import Side, moves, sheet
from ...game.standing import Nerve, Standing
from ...press.inks import Badge, badge
from ...press.liveries import FIRST_SIDE, SECOND_SIDE
from ...systems.play import play_of
from .. import taps
from ..game_actions import LENGTH
from ..news import news
from ..table import Table
from .game_lines import Boxes, Line, Lines, below, legend, move_buttons
from .opponent_panel import OpponentPanel, opponent_panel
from .parts import Button, TextField

_ARMYS_STATE = {
    Nerve.STEADY: "{figures} {losses} lost",
    Nerve.BRINK: "{figures}: at the brink",
    Nerve.WILL_BREAK: "will break",
    Nerve.BROKEN: "is broken",
}


class CommandSection(NamedTuple):
    badge: Badge
    name: str
    standing: Standing | None
    facts: str
    arrival: list[Boxes]
    buttons: list[Button]
    lines: list[Line]


class SideSection(NamedTuple):
    id: str
    is_own: bool
    heading: str  # whose army it is
    name: str
    standing: Standing
    state: str  # which follows the heading, in the bar
    buttons: list[Button]
    generals: list[Line]
    commands: list[CommandSection]
    rules: list[str]  # of breaking


class TurnBar(NamedTuple):
    words: str
    whose: str
    next: list[Button]
    step: int


class GameTab(NamedTuple):
    turn: TurnBar
    news: list[str]
    sides: list[SideSection]  # the player's own first
    legend: str
    result_so_far: str
    buttons: list[Button]
    length: TextField
    opponent: OpponentPanel | None
    has_secrets: bool  # as a battle does, whose other side is folded away


def _facts(scored: sheet.BattaliaScore) -> str:
    facts = []
    if not scored.is_on_table:
        facts.append("Not yet on the table")
    if scored.command_number is not None:
        facts.append(f"Command number {scored.command_number}".replace("-", "−"))
    if scored.standing and scored.standing.figures:
        facts.append(f"{scored.standing.figures} units lost")
    return " · ".join(facts)


def _command(scored: sheet.BattaliaScore, army: sheet.ArmyScore, lines: Lines) -> CommandSection:
    battalia = scored.battalia
    leaders = [lines.of_leader(scored.leader, battalia)] if scored.leader else []
    return CommandSection(
        badge=badge(battalia.position, FIRST_SIDE if army.side == Side.OURS else SECOND_SIDE),
        name=battalia.name,
        standing=scored.standing,
        facts=_facts(scored),
        arrival=below(taps.holder_key(army.side, battalia.identity), taps.of_battalia(scored)),
        buttons=move_buttons(scored.correction),
        lines=[*leaders, *map(lines.of_unit, scored.units)],
    )


def _rules(army: sheet.ArmyScore) -> list[str]:
    rules = [f"The army: {army.standing.rule}."]
    for scored in army.battalias:
        if scored.standing:
            rules.append(f"{scored.battalia.numeral}: {scored.standing.rule}.")
    return rules


def _state(army: sheet.ArmyScore) -> str:
    standing = army.standing
    if not standing.figures:
        return "cannot break"
    losses = play_of(army.muster.army.rule_set).army_losses
    shares_its_row = any(scored.standing and scored.standing.figures for scored in army.battalias)
    if standing.nerve == Nerve.BRINK and not shares_its_row:
        return f"{standing.figures} {losses} lost: at the brink"
    return _ARMYS_STATE[standing.nerve].format(figures=standing.figures, losses=losses)


def _side(army: sheet.ArmyScore, table: Table, open_panel: str) -> SideSection:
    is_own = army.side == table.own_side
    heading = "Your army" if is_own else "Their army"
    lines = Lines(army, is_own, open_panel)
    return SideSection(
        id=f"army-{army.side}",
        is_own=is_own,
        heading=heading if table.forces.theirs else "The army",
        name=army.muster.name,
        standing=army.standing,
        state=_state(army),
        buttons=move_buttons(army.correction),
        generals=[lines.of_leader(general) for general in army.generals],
        commands=[_command(scored, army, lines) for scored in army.battalias],
        rules=_rules(army),
    )


def _turn_bar(table: Table) -> TurnBar:
    turn = table.score.turn
    whose = ""
    if turn.playing:
        whose = "yours" if turn.playing == table.own_side else "theirs"
    return TurnBar(turn.words, whose, move_buttons(turn.next), table.game.step)


def _buttons(table: Table) -> list[Button]:
    turn = table.score.turn
    swap = turn.swap_first
    if swap:
        is_first = table.game.first == table.own_side
        swap = swap._replace(label="They go first" if is_first else "You go first")
    new_game = sheet.Button("Start a new game", moves.NewGame())
    return move_buttons(swap, turn.previous, turn.stop, new_game)


def game_tab(table: Table, form: Mapping[str, str]) -> GameTab:
    score = table.score
    armies = sorted(score.armies, key=lambda army: army.side != table.own_side)
    result = score.result
    battles_length = table.forces.turns
    return GameTab(
        turn=_turn_bar(table),
        news=list(news(table)),
        sides=[_side(army, table, form.get("open", "")) for army in armies],
        legend=legend(armies),
        result_so_far=f"If it ended now: {result.words}" if result and not result.is_final else "",
        buttons=_buttons(table),
        length=TextField("Turns", LENGTH, table.game.length, str(battles_length or "Any"), True),
        opponent=None if table.kept.battle else opponent_panel(table, form),
        has_secrets=bool(table.kept.battle),
    )
