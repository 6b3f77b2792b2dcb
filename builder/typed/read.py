"""From a document to a Force: finding its army list, and running the stages."""

from dataclasses import replace
from typing import NamedTuple

from ..files.lists import library
from ..model.army import Army
from ..model.document import Document
from ..model.force import Force
from ..model.names import listed
from ..model.problems import Problem, Setting, UserError
from ..model.reading import Answers, LineState
from .armies import BUNDLED, Lists, Mention, Named, known_lists, named_in
from .draft import Draft
from .exact import ExactReader, keeps_conventions
from .force import force_of
from .labels import Labels, labels_in
from .layout import Layout
from .lines import LONGEST_LINE, Plain, plain_lines
from .phrases import TROOPS
from .posts import choose_general, settle_posts
from .rows import numbered_texts
from .statements import Statement, statements_in
from .tables import Role
from .troops import DoubtError
from .vocabulary import vocabulary_of

# The lines that are tried against each list, when it is not plain which is meant.
_LINES_TRIED = 80


class _Trial(NamedTuple):
    reference: str
    army: Army
    doubts: int
    units: int


def _without_old_list(statements: list[Statement], draft: Draft) -> list[Statement]:
    """A reply with a list of its own replaces the one that it quotes. A shorter one amends it."""
    troops = [said for said in statements if said.has_troops and not said.is_chat]
    if any(said.troops and not said.line.is_quoted for said in troops):
        # A number in the organiser's quoted words is no part of the list.
        statements = [
            s for s in statements if not (s.line.is_quoted and s.doubt and not s.has(*TROOPS))
        ]
    troops = [
        said for said in troops if said.troops or said.has(*TROOPS) or not said.line.is_quoted
    ]
    quoted = [said for said in troops if said.line.is_quoted]
    own = [said for said in troops if not said.line.is_quoted]
    if not (quoted and own):
        return statements
    if 2 * sum(len(said.troops) for said in own) > sum(len(said.troops) for said in quoted):
        draft.note(quoted[0], "The quoted troops are passed over, since the reply has a list.")
        return [said for said in statements if not (said.line.is_quoted and _is_of_list(said))]
    for said in own:
        draft.doubt(said, DoubtError("It may change the list that is quoted."))
    return [said for said in statements if said.line.is_quoted or not said.has_troops]


def _is_of_list(said: Statement) -> bool:
    return not said.is_chat and not said.has(Role.ARMY)


def _draft(
    lines: list[Plain], army: Army, titles: frozenset[int], is_scenario: bool = False
) -> Draft:
    vocabulary = vocabulary_of(army)
    layout = Layout(vocabulary, titles)
    if keeps_conventions(lines, army):
        layout.exact = ExactReader(layout.draft, army, is_scenario)
    statements = [said for line in lines for said in statements_in(line, vocabulary)]
    statements = _without_old_list(statements, layout.draft)
    choose_general(statements, layout.draft, vocabulary)
    draft = layout.read(statements)
    settle_posts(draft, vocabulary)
    for line in lines:
        if line.is_cut:
            draft.doubts[line.number] = DoubtError(f"It is over {LONGEST_LINE:,} letters long.")
        if line.number in draft.meanings:
            draft.meanings |= {later: [f"Part of line {line.number}"] for later in line.runs_on}
    return draft


class _Search:
    """Finds the list that a document is of."""

    def __init__(self, document: Document, labels: Labels, lists: Lists) -> None:
        self.file = document.file
        self.labels = labels
        self.lists = lists
        self.subject = Plain(0, document.subject[:LONGEST_LINE])
        self.named = Named([], None, None, frozenset())
        self.note = ""

    def _load(self, reference: str) -> Army:
        variant = self.labels.values.get("variant")
        if variant or not self.named.variant:
            return self.lists.load(reference, variant)
        covered = library.under_variants(
            lambda variant: self.lists.load(reference, variant), [self.named.variant]
        )
        return covered.get(self.named.variant) or self.lists.load(reference, None)

    def _trials(self, references: list[str]) -> list[_Trial]:
        trials = []
        for reference in references:
            try:
                army = self._load(reference)
            except UserError:
                continue
            draft = _draft(self.labels.others[:_LINES_TRIED], army, self.named.lines)
            units = sum(len(group.troops) for group in draft.groups)
            trials.append(_Trial(reference, army, len(draft.doubts), units))
        return trials

    def _likely(self, mentions: list[Mention], given: str | None) -> list[Mention]:
        """Narrowed by each thing that is known, unless that would leave none."""
        system, admitted = self.named.system, self.lists.admitted
        mentions = [m for m in mentions if m.known.system == system] or mentions
        mentions = [m for m in mentions if m.known.reference in admitted] or mentions
        if given:
            chosen = self.lists.load(given, None).id
            mentions = [m for m in mentions if m.known.reference in (given, chosen)] or mentions
        return mentions

    def _by_name(self, given: str | None) -> str:
        mentions = self._likely(self.named.mentions, given)
        if mentions[0].slip:
            self.note = f'"{mentions[0].slip}" is taken as the name of the army.'
        first = [mention for mention in mentions if mention.line == mentions[0].line]
        usual = [m for m in first if m.known.system == library.system_ids()[0]] or first
        references = list(dict.fromkeys(m.known.reference for m in (*usual, *mentions)))
        if len(references) == 1:
            return references[0]
        trials = self._trials(references[:1])
        rivals = {mention.known.reference for mention in usual}
        if trials and not trials[0].doubts and len(rivals) == 1:
            return references[0]
        trials += self._trials(references[1:])
        # One strange line is not enough to move a list to other rules.
        best = min(trials, key=lambda t: t.doubts + (t.reference not in rivals), default=None)
        if best is None:
            return references[0]
        if best.reference not in rivals or len(rivals) > 1:
            self.note = f"The army is taken to be {best.army.name} ({best.army.rule_set.name})."
        return best.reference

    def _by_units(self) -> str:
        known = known_lists(self.lists)
        references = [one.reference for one in known if self.named.system in (None, one.system)]
        trials = self._trials(list(self.lists.admitted) or references)
        if not any(trial.units for trial in trials):
            raise UserError(_no_troops(self.file))
        best = min((trial.doubts, -trial.units) for trial in trials)
        fits = [trial for trial in trials if (trial.doubts, -trial.units) == best]
        if len(fits) > 1 or (fits[0].doubts and len(trials) > 1):
            raise UserError(_no_army(self.file, [trial.reference for trial in fits]))
        self.note = f"No army is named. Only the {fits[0].army.name} list has all these units."
        return fits[0].reference

    def _labelled(self) -> str | None:
        """The list, if a label gives its file, id or full name."""
        values = self.labels.values
        name = values.get("file") or values.get("army", "")
        if library.is_path(name):
            return name
        listing = library.bundled_armies().get(name) if name else None
        return listing.id if listing else None

    def army(self, given: str | None) -> tuple[str, Army]:
        reference = self._labelled()
        self.named = named_in([self.subject, *self.labels.others], self.lists)
        if reference and "army" in self.labels.lines:
            self.named = self.named._replace(lines=frozenset({self.labels.lines["army"]}))
        elif self.named.mentions and not reference:
            reference = self._by_name(given)
        reference = reference or given or self._by_units()
        army = self._load(reference)
        return (reference if library.is_path(reference) else army.id), army


def _no_troops(file: str) -> Problem:
    return Problem(
        "no-troops", "No troops were found in it.", "Check that it is a list.", file=file
    )


def _no_army(file: str, references: list[str]) -> Problem:
    finding = f"It does not say which army it is. Its units best fit {listed(references, 'or')}."
    remedy = ("Put the army's name at the top, or give ", Setting("army"), ".")
    return Problem("no-army", finding, remedy, file=file, suggestions=tuple(references))


def _read(document: Document, lists: Lists, given: str | None, answers: Answers) -> Force:
    labels = labels_in(plain_lines(numbered_texts(document, answers)))
    search = _Search(document, labels, lists)
    reference, army = search.army(given)
    subject = [search.subject] if document.subject else []
    draft = _draft(labels.others, army, search.named.lines, labels.is_scenario)
    if draft.limit is None:
        draft.limit = _draft(subject, army, frozenset({0})).limit
    for number in labels.unread:
        draft.doubts[number] = DoubtError("It was not read when this was written.")
    if not (draft.groups or draft.doubts or "army" in labels.values):
        raise UserError(_no_troops(document.file))
    title = min((m.line for m in search.named.mentions), default=0)
    for number, meaning in ({title: f"Army: {army.name}"} | labels.meanings).items():
        draft.meanings.setdefault(number, []).insert(0, meaning)
    force = force_of(draft, labels, document, army, reference)
    if not search.note:
        return force
    advice = Problem("army-assumed", search.note, file=document.file, severity="advice")
    return replace(force, advice=(advice, *force.advice))


def read_list(
    document: Document,
    lists: Lists = BUNDLED,
    army: str | None = None,
    answers: Answers | None = None,
) -> Force:
    """`army` is for a document that names none, or several. An answered line keeps its choices."""
    force = _read(document, lists, army, answers or {})
    if not answers or force.reading is None:
        return force
    unanswered = _read(document, lists, force.army, {}).reading or force.reading
    lines = tuple(
        line._replace(choices=before.choices, around=before.around)
        if line.number in answers and before.state == LineState.UNREAD
        else line
        for line, before in zip(force.reading.lines, unanswered.lines, strict=True)
    )
    return replace(force, reading=force.reading._replace(lines=lines))
