"""A force or a battle as the browser keeps it, which every request sends whole."""

import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..files.battles.battle_file import battle_from
from ..files.text.reader import parse
from ..files.text.yaml_text import decoded
from ..loading.battles import UNNAMED_BATTLE_FILE, muster_battle_text
from ..loading.mustered_battle import MusteredBattle
from ..model.battle import Battle
from ..model.names import slug
from ..model.problems import UserError
from ..muster import Muster
from .carried import DAMAGED, NONE, Files, joined, sent_json
from .draft import Draft, force_written
from .events import EVENT_FOLDER
from .keys import Keys, Members, keys_in, members_in
from .offered_lists import OfferedLists
from .own_lists import lists_among
from .solved import Solved

NO_SIDE = ""  # a force by itself, or a battle as a whole


@dataclass(frozen=True)
class Kept:
    force: str = ""
    battle: str = ""  # in place of a force. Its forces are among the files
    event: str = ""
    marks: str = ""  # the game, which a battle's sides share
    files: Files = NONE
    keys: Mapping[str, Keys] = field(default_factory=dict)  # by side
    solved: Mapping[str, str] = field(default_factory=dict)  # by side
    opponent: str = ""  # of a force by itself: a copy of his, as `as_opponent` writes it
    members: Mapping[str, Members] = field(default_factory=dict)  # by side

    @classmethod
    def in_form(cls, form: Mapping[str, str]) -> "Kept":
        parts: dict[str, Any] = {
            name: sent_json(form.get(name), dict) for name in ("files", "keys", "members", "solved")
        }
        return cls.sent({**{name: form[name] for name in form}, **parts})

    @classmethod
    def sent(cls, data: Mapping[str, Any]) -> "Kept":
        force, battle, event, marks, opponent = (
            str(data.get(name, "")) for name in ("force", "battle", "event", "marks", "opponent")
        )
        keys, members, solved = (data.get(name, {}) for name in ("keys", "members", "solved"))
        if not all(isinstance(by_side, dict) for by_side in (keys, members, solved)):
            raise UserError(DAMAGED)
        files = Files.sent(data.get("files", {}))
        return cls(force, battle, event, marks, files, keys, solved, opponent, members)

    @cached_property
    def written_battle(self) -> Battle:
        return battle_from(parse(self.battle.encode(), UNNAMED_BATTLE_FILE, "battle"))

    def mustered_battle(self) -> MusteredBattle:
        return muster_battle_text(self.battle, source=self.files, with_map=not self.missing_map)

    @property
    def missing_map(self) -> str | None:
        """The path of a map that the battle names, and can be fought without."""
        name = self.written_battle.map if self.battle else None
        return joined("", name) if name and self.files.get(name) is None else None

    def name(self, offered: OfferedLists) -> str:
        """It has one even while a file that it needs is missing."""
        if self.battle:
            return self.written_battle.name
        draft = self.draft(NO_SIDE, offered)
        try:
            return draft.muster.name
        except UserError:
            return draft.force.name or "A force"

    @cached_property
    def side_paths(self) -> dict[str, str]:
        sides = self.written_battle.sides
        return {str(number): joined("", side.force) for number, side in enumerate(sides)}

    def side_in(self, form: Mapping[str, str]) -> str:
        return form.get("side", NO_SIDE) if self.battle else NO_SIDE

    def under_event(self, text: str, files: Files = NONE) -> "Kept":
        """Any event that it was under goes, with its files."""
        old = [path for path in self.files.contents if path.startswith(f"{EVENT_FOLDER}/")]
        return replace(self, event=text, files=self.files.without(old).adding(files.contents))

    def draft(self, side: str, offered: OfferedLists) -> Draft:
        return self._written(side, offered).remembering(Solved.sent(str(self.solved.get(side, ""))))

    def _written(self, side: str, offered: OfferedLists) -> Draft:
        keys, members = self.keys.get(side), self.members.get(side)
        if not self.battle:
            return Draft(self.force, self.event, offered.carrying(self.files), keys, members)
        if side not in self.side_paths:
            raise UserError(DAMAGED)
        path = self.side_paths[side]
        text = decoded(self.files.needed(path))
        # Without the forces, the files stay the same from edit to edit, and their lists cached.
        others = self.files.without(self.side_paths.values())
        files = Files(others.contents, posixpath.dirname(path))
        return Draft(text, "", offered.carrying(files), keys, members)

    def as_opponent(self) -> str:
        """The force and all that it needs, without any game of its own."""
        files = self.files.encoded()
        copy = {"force": self.force, "event": self.event, "files": files, "keys": self.keys}
        return json.dumps({**copy, "members": self.members})

    def other_side(self, side: str) -> str:
        [other] = self.side_paths.keys() - {side}
        return other

    def enemy_draft(self, side: str, offered: OfferedLists) -> Draft | None:
        """A battle's other side, or a force's opponent. None also if it cannot be read."""
        if not self.battle and not self.opponent:
            return None
        try:
            if self.battle:
                draft = self.draft(self.other_side(side), offered)
            else:
                draft = Kept.sent(sent_json(self.opponent, dict)).draft(NO_SIDE, offered)
            _ = draft.muster
        except UserError:
            return None
        return draft

    def enemy_of(self, side: str, offered: OfferedLists) -> Muster | None:
        draft = self.enemy_draft(side, offered)
        return draft.muster if draft else None

    def holding(self, side: str, draft: Draft) -> "Kept":
        keys = {**self.keys, side: keys_in(draft.force)}
        members = {**self.members, side: members_in(draft.force)}
        solved = {**self.solved, side: draft.solved.as_text()}
        after = replace(self, keys=keys, members=members, solved=solved)
        if not self.battle:
            files = draft.offered.files
            return replace(after, force=draft.text, event=draft.event, files=files)
        files = self.files.adding(draft.offered.files.contents)
        path = self.side_paths[side]
        if draft.text != decoded(files.needed(path)):
            files = files.adding({path: draft.text.encode()})
        return replace(after, files=files)

    def stem(self, name: str) -> str:
        """Of its download. An entry for an event has its player's name."""
        player = force_written(self.force).player if self.event and self.force else None
        return slug(f"{player or ''} {name}") or "force"

    def answer(self, name: str, sent_files: Files | None = None) -> dict[str, object]:
        """For the browser to keep. It has its files already, unless they have changed."""
        answer: dict[str, object] = {
            "event": self.event,
            "marks": self.marks,
            "opponent": self.opponent,
            "keys": self.keys,
            "members": self.members,
            "solved": self.solved,
            "name": name,
            "file": self.stem(name),
            "lists": [own.heading() for own in lists_among(self.files)],
        }
        if self.battle:
            answer["battle"] = self.battle
        else:
            answer["force"] = self.force
        if sent_files is None or self.files.contents != sent_files.contents:
            answer["files"] = self.files.encoded()
        return answer
