"""What the server answers to a press that prints, if it can make no PDF."""

import json
import re
from unittest.mock import Mock

import pytest
from battalia.model.problems import UserError
from battalia.web.carried import Files
from battalia.web.printing import Prints, as_a_job
from support import force_yaml


def test_documents_are_never_joined_in_one_job():
    with pytest.raises(UserError, match="one at a time"):
        as_a_job(Prints({"north": Mock(), "south": Mock()}))


def test_a_player_s_text_stays_text(client, monkeypatch):
    monkeypatch.setattr("battalia.web.app.makes_pdfs", lambda: False)
    force = force_yaml("ecw-royalist", "pikemen", name='</body><style>A style="color:red')
    job = client.post("/print", data={"force": force, "part": "roster"}).json
    assert "&lt;/body&gt;&lt;style&gt;A style=&#34;color:red" in job["body"]
    assert "Pikemen" in job["body"]
    assert ' style="' not in job["body"]


@pytest.mark.parametrize("makes_pdfs", [True, False])
def test_the_preview_has_two_sided_cards_where_the_print_will(client, monkeypatch, makes_pdfs):
    monkeypatch.setattr("battalia.web.previews.makes_pdfs", lambda: makes_pdfs)
    fields = {"force": force_yaml("ecw-royalist", "pikemen"), "part": ["roster", "cards"], "duplex": "on"}
    body = client.post("/preview", data=fields).json["body"]
    assert body.lstrip().startswith('<section class="roster' if makes_pdfs else '<section class="sheet')


@pytest.mark.parametrize(("side", "livery", "ink"), [("0", "livery0", "f1"), ("1", "livery1", "f5")])
def test_a_battle_s_side_has_its_own_frame_and_inks(client, side, livery, ink):
    pikes = force_yaml("ecw-royalist", "pikemen")
    battle = "battle: The Ford\nsides: [{force: a.yaml, name: North}, {force: b.yaml, name: South}]"
    files = Files({"a.yaml": pikes.encode(), "b.yaml": pikes.encode()}).encoded()
    fields = {"battle": battle, "files": json.dumps(files), "side": side, "part": "cards"}
    body = client.post("/preview", data=fields).json["body"]
    assert set(re.findall(r"frame (livery\d)", body)) == {livery}
    assert f"badge {ink}" in body
    assert "print-side" not in client.post("/view", data={**fields, "tab": "print"}).json["html"]
