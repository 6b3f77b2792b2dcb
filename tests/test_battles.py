"""Battles, from the file to the hand-outs."""

import io
from pathlib import Path

import battalia
import pypdfium2
import pytest
from battalia.files.battles import map_file
from battalia.loading.battle_players import players_of, unplayed
from battalia.press.battle_handouts import handouts
from battalia.press.battle_pages import handout_print
from battalia.press.battle_tables import turn_track
from battalia.press.settings import Scale, Settings
from PIL import Image
from support import mustered

KING = """\
army: ecw-royalist
name: Kforce
scenario: true
note: Kforcenote
general: {name: Kgeneral, player: Anna}
rules: [{id: krule, name: Khouserule, summary: Khousesummary}]
battalias:
  - name: Kfoot
    player: Anna
    commander: Kcolonel
    units: [{unit: pikemen, name: Kpikes, options: krule}, 2 x musketeers]
  - name: Khorse
    player: Ben
    arrives: Turn 3 by Kroad
    units: [{unit: cavalry, count: 3, name: Ktroop}]
"""
PARLIAMENT = """\
army: ecw-parliament
name: Pforce
scenario: true
note: Pforcenote
general: {name: Pgeneral}
rules: [{id: prule, name: Phouserule, summary: Phousesummary}]
battalias:
  - name: Pfoot
    commander: Pcolonel
    arrives: When Pbeacon is lit
    units: [{unit: pikemen, name: Ppikes, options: prule}, musketeers]
"""
BATTLE = """\
battle: The Ford
turns: 6
briefing: Commonbriefing
deployment: Commondeployment
special_rules: Commonrule
victory: Commonvictory
note: Umpiresnote
sides:
  - {force: kfile.yaml, name: Kside, briefing: Kbriefing, objectives: Kaim, deployment: Kstart, special_rules: Ktrick}
  - {force: pfile.yaml, name: Pside, briefing: Pbriefing, objectives: Paim, deployment: Pstart, special_rules: Ptrick}
"""
COMMON = ["commonbriefing", "commondeployment", "commonrule", "commonvictory"]
OF_A_SIDE = "side briefing aim start trick force forcenote general colonel foot pikes houserule housesummary"
KINGS = [f"k{word}" for word in f"{OF_A_SIDE} horse road troop".split()]
PARLIAMENTS = [f"p{word}" for word in f"{OF_A_SIDE} beacon".split()]
BUNDLED = ["cropredy-bridge", "danube", "killarney", "pavia", "walcourt", "worcester"]


@pytest.fixture
def ford(write):
    write("kfile.yaml", KING)
    write("pfile.yaml", PARLIAMENT)
    write("ford.yaml", BATTLE)


def battle_of(text=BATTLE, king=KING, parliament=PARLIAMENT, **files):
    return battalia.check_battle(text=text, files={"kfile.yaml": king, "pfile.yaml": parliament, **files})


def problems_of(text, **files):
    with pytest.raises(battalia.UserError) as raised:
        battle_of(text, **files)
    return [(problem.code, problem.file, problem.line) for problem in raised.value.problems]


def all_that_is_in(path):
    """Its text, bookmarks and metadata."""
    document = pypdfium2.PdfDocument(path)
    texts = [page.get_textpage().get_text_range() for page in document]
    texts += [bookmark.get_title() for bookmark in document.get_toc()]
    return " ".join([*texts, *document.get_metadata_dict().values()]).lower()


def among(words, text):
    return [word for word in words if word in text]


def picture(kind="PNG"):
    content = io.BytesIO()
    Image.new("RGB", (300, 200), "green").save(content, kind)
    return content.getvalue()


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_no_pack_holds_the_other_side_s_secrets_or_the_umpire_s(run, ford):
    assert run("print", "ford.yaml").status == 0
    assert names_in("output/ford") == ["anna.pdf", "ben.pdf", "pside.pdf", "umpire.pdf"]
    umpire, anna, ben, parliament = (
        all_that_is_in(f"output/ford/{name}.pdf") for name in ("umpire", "anna", "ben", "pside")
    )
    everything = [*COMMON, *KINGS, *PARLIAMENTS, "umpiresnote", "anna", "ben"]
    assert among(everything, umpire) == everything
    for pack in (anna, ben):
        assert among([*COMMON, *PARLIAMENTS, "pfile", "umpiresnote"], pack) == COMMON
        assert "kbriefing" in pack and "quick reference" in pack
    assert among([*COMMON, *KINGS, "kfile", "umpiresnote", "anna"], parliament) == COMMON
    assert among(PARLIAMENTS, parliament) == PARLIAMENTS
    assert among(["kpikes", "ktroop"], anna) == ["kpikes"]
    assert among(["kpikes", "ktroop"], ben) == ["ktroop"]


def test_a_print_s_name_starts_each_hand_out_s_name(run, ford):
    assert run("print", "ford.yaml", "-o", "out/game.html").status == 0
    assert names_in("out") == ["game-anna.html", "game-ben.html", "game-pside.html", "game-umpire.html"]
    assert "Kbriefing" not in Path("out/game-pside.html").read_text(encoding="utf-8")


def test_nothing_is_written_if_one_file_is_the_umpire_s_own(run, ford, write):
    write("out/pside.pdf", "Mine")
    assert run("print", "ford.yaml", "-o", "out").status == 2
    assert names_in("out") == ["pside.pdf"]


def test_only_cards_makes_no_booklet(run, ford):
    assert run("print", "ford.yaml", "--only", "cards", "-o", "out/x.html").status == 0
    assert names_in("out") == ["x-anna.html", "x-ben.html", "x-pside.html"]
    assert "Kbriefing" not in Path("out/x-anna.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("first", "second", "other", "stems"),
    [
        ("Anna", "ANNA", "Ben", ["anna", "ben"]),
        ("Anna", "Ben", "anna", ["anna-kside", "ben", "anna-pside"]),
        ("Umpire", "../../Ben", "con", ["umpire-kside", "ben", "con-player"]),
        ("José", "Jose", "'???'", ["jose-kside", "jose-kside-2", "player"]),
        ("Jame", "James", "Пётр", ["jame", "james", "петр"]),
    ],
)
def test_players_files_have_safe_and_different_names(first, second, other, stems):
    king = KING.replace("Anna", first).replace("Ben", second)
    battle = battle_of(king=king, parliament=f"{PARLIAMENT}player: {other}\n")
    assert [handout.stem for handout in handouts(battle)] == ["umpire", *stems]


@pytest.mark.parametrize(("his", "its"), [({"player": "Ben"}, {}), ({}, {"player": "Ben"})])
def test_a_general_and_the_battalia_that_he_leads_go_to_one_player(his, its):
    foot = {"player": "Anna", "units": ["pikemen"]}
    horse = {"commander": "Wilmot", "units": ["cavalry"], **its}
    generals = {"general": {"name": "Forth", "player": "Anna"}, "generals": [{"name": "Wilmot", **his}]}
    muster = mustered("ecw-royalist", foot, horse, scenario=True, **generals)
    assert players_of(muster) == [("Anna", {1}, {1}), ("Ben", {2}, {2})]
    assert list(unplayed(muster)) == []


def test_whatever_has_no_player_goes_to_the_first_who_is_named():
    king = KING.replace(", player: Anna", "") + "  - {name: Spare, units: [dragoons]}\n"
    battle = battle_of(king=king)
    assert [handout.seat.player for handout in handouts(battle)[1:3]] == [("Anna", {1, 3}, {1}), ("Ben", {2}, set())]
    assert [(problem.code, problem.subject) for problem in battle.advice] == [("no-player", "Spare")]


def test_check_compares_the_sides(run, ford):
    result = run("check", "ford.yaml", "--json")
    (report,) = result.json
    king, parliament = report["sides"]
    assert (result.status, report["ready"], king["players"]) == (0, True, ["Anna", "Ben"])
    counts = [
        (side["units"], *(side[kind]["units"] for kind in ("horse", "foot", "guns", "late")), side["commanders"])
        for side in (king, parliament)
    ]
    assert counts == [(6, 3, 3, 0, 3, 3), (2, 0, 2, 0, 2, 2)]
    assert king["points"] == battalia.check("kfile.yaml").points
    assert king["points"] == king["horse"]["points"] + king["foot"]["points"] + king["command_points"]
    assert "Units 6 2" in " ".join(run("check", "ford.yaml").out.split())
    assert "Units,6,2" in run("check", "ford.yaml", "--csv").out


def test_a_force_s_error_is_the_battle_s(run, ford, write):
    write("pfile.yaml", PARLIAMENT.replace("musketeers", "moss-troopers"))
    result = run("check", "ford.yaml")
    assert (result.status, "pfile.yaml:11: error" in result.out, "Not ready" in result.out) == (1, True, True)
    assert run("validate", "ford.yaml").status == 1


def test_an_arrival_after_the_last_turn_draws_advice():
    assert not battle_of(BATTLE.replace("turns: 6", "turns: 3")).advice
    (advice,) = battle_of(BATTLE.replace("turns: 6", "turns: 2")).advice
    assert (advice.code, advice.file, advice.line) == ("arrives-after-the-end", "kfile.yaml", 12)


def test_every_missing_file_is_reported_on_its_line():
    text = BATTLE.replace("kfile", "a").replace("pfile", "b") + "map: c.png\n"
    assert problems_of(text) == [("missing-named-file", "battle.yaml", line) for line in (9, 10, 11)]


def test_mixed_rule_sets_are_refused():
    other = "army: rc-league\nbattalias: [units: [tercio]]"
    assert problems_of(BATTLE, parliament=other) == [("mixed-rule-sets", "battle.yaml", 10)]


@pytest.mark.parametrize("army", ["rc-league", "fast-spanish", "notes-imperial"])
def test_a_battle_prints_in_every_rule_set(army):
    force = battalia.force_text(battalia.build(army, points=500, seed=1))
    battle = battle_of(king=force, parliament=force)
    assert ["Pbriefing" in handout_print(battle, handout, Settings()).html() for handout in handouts(battle)] == [
        1,
        0,
        1,
    ]


def test_a_side_may_be_a_typed_list():
    battle = battle_of(BATTLE.replace("pfile.yaml", "p.txt"), **{"p.txt": "Army: ecw-parliament\n1 pike\n2 shot"})
    assert [line.number for line in battle.sides[1].muster.battalias[0].units] == [1, 2]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("|\n  One\n  two.\n\n\n  Three.", "One two.\n\nThree."),
        (">\n  One\n  Two.\n\n  Three.", "One Two.\n\nThree."),
        ("|\r\n  Order:\r\n  - horse\r\n  - foot", "Order:\n- horse\n- foot"),
        ("|\n  The army marched all night along the river, by way of\n  Oxford.", None),
    ],
)
def test_paragraphs_survive_and_wrapped_lines_are_joined(written, read):
    read = read or "The army marched all night along the river, by way of Oxford."
    assert battle_of(BATTLE.replace("Commonbriefing", written)).written.briefing == read


def test_a_listed_sentence_may_hold_a_colon():
    battle = battle_of(BATTLE.replace("Commonvictory", "\n  - Major win: hold the ford."))
    assert battle.written.victory == ("Major win: hold the ford.",)


def test_words_stay_words_and_distances_follow_the_scale():
    battle = battle_of(BATTLE.replace("Commonrule", 'The <b>"Army of 1644"</b> or "Host of 1642" sees 12" or 8 inches'))
    html = handout_print(battle, handouts(battle)[1], Settings(parts=("briefing",), scale=Scale.HALF)).html()
    assert 'The &lt;b&gt;"Army of 1644"&lt;/b&gt; or "Host of 1642" sees 6" or 4"' in html.replace("&#34;", '"')


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_map_is_in_every_hand_out(kind):
    battle = battle_of(f"{BATTLE}map: field\n", field=picture(kind))
    for content in battalia.battle_pdfs(battle, parts="briefing").values():
        page = pypdfium2.PdfDocument(content)[0]
        images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert [image.get_px_size() for image in images] == [(300, 200)]


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("field", b"Not a picture", "map-not-a-picture"),
        ("field", picture()[:-60], "map-not-a-picture"),
        ("field", picture("GIF"), "map-not-a-picture"),
        ("field", picture().ljust(map_file.MOST_MAP_BYTES + 1), "map-too-large"),
        ("https://maps.invalid/field.png", b"", "map-on-the-web"),
    ],
    ids=["text", "cut short", "gif", "large", "address"],
)
def test_a_bad_map_is_reported_on_its_line(name, content, code):
    assert problems_of(f"{BATTLE}map: {name}\n", field=content) == [(code, "battle.yaml", 11)]


def test_a_battle_and_its_map_are_no_entries(run, ford, write):
    write("ford.yaml", f"{BATTLE}map: field.png\nunfinished: yes\n")
    write("field.png", picture())
    assert [Path(row["file"]).name for row in run("check", ".", "--json").json] == ["kfile.yaml", "pfile.yaml"]


def test_a_battle_given_for_a_force_is_told_so(run, ford):
    assert "This is a battle, not a force." in run("fix", "ford.yaml").err


def test_a_typed_list_headed_with_a_battle_is_a_force(run, write):
    write("list.txt", "Battle: Edgehill\nArmy: ecw-royalist\nPikemen: 1\nMusketeers: 2\n")
    assert run("check", "list.txt", "--json").json[0]["army"] == "ecw-royalist"


@pytest.mark.parametrize("name", ["cropredy-bridge", "Cropredy", "The Battle of Cropredy Bridge", "cropredy 1644"])
def test_a_bundled_battle_goes_by_everyday_spellings(run, name):
    assert run("check", name, "--json").json[0]["battle"] == "Cropredy Bridge"


@pytest.mark.parametrize("command", ["check", "print", "battles"])
def test_a_misspelt_battle_is_offered(run, command):
    result = run(command, "cropedy")
    assert (result.status, "Did you mean cropredy-bridge?" in result.err) == (2, True)


def test_a_folder_of_its_prints_does_not_hide_a_bundled_battle(run, write):
    write("pavia/umpire.pdf", "%PDF-")
    assert run("check", "pavia", "--json").json[0]["battle"] == "Pavia"


def test_a_bundled_side_goes_by_its_name(run):
    assert run("check", "pavia-french").status == 0
    assert run("print", "pavia-french", "--battalia", "1", "-o", "part.html").status == 0


@pytest.mark.parametrize("name", BUNDLED)
def test_a_copied_battle_is_the_same_battle(run, name):
    assert name in [battle["id"] for battle in run("battles", "--json").json]
    assert run("battles", name).status == 0
    copied, bundled = (run("check", battle, "--json").json[0] for battle in (f"my-{name}/{name}.yaml", name))
    assert copied["ready"]
    for ours, theirs in zip(copied["sides"], bundled["sides"], strict=True):
        assert Path(ours["force"]["file"]).parent == Path(f"my-{name}")
        assert ours["force"]["fingerprint"] == theirs["force"]["fingerprint"]


def test_copying_replaces_nothing(run, write):
    write("mine/pavia-french.yaml", "Mine")
    assert run("battles", "pavia", "-o", "mine").status == 2
    assert (names_in("mine"), Path("mine/pavia-french.yaml").read_text()) == (["pavia-french.yaml"], "Mine")


def test_a_part_of_a_force_has_a_file_of_its_own(run, ford):
    assert run("print", "kfile.yaml", "--battalia", "Ben", "--only", "cards", "--figures", "13.5mm").status == 0
    assert among(["kpikes", "ktroop"], all_that_is_in("output/kfile-ben.pdf")) == ["ktroop"]
    assert among(["kpikes", "ktroop"], all_that_is_in(battalia.pdf("kfile.yaml", parts="cards", battalias=1))) == [
        "kpikes"
    ]


def test_the_track_has_each_arrival_on_its_turn_or_apart():
    track = turn_track(battle_of())
    assert [turn.label for turn in track.turns] == list("123456")
    assert {turn.label: turn.arrivals for turn in track.turns if any(turn.arrivals)} == {
        "3": [[("Khorse", "Turn 3 by Kroad")], []]
    }
    assert track.other_times == [[], [("Pfoot", "When Pbeacon is lit")]]


def test_a_track_of_no_set_length_reaches_the_last_arrival():
    battle = battle_of(BATTLE.replace("turns: 6", ""), king=KING.replace("Turn 3 by Kroad", "15"))
    assert turn_track(battle).turns[-1] == ("15", [[("Khorse", "")], []])


@pytest.mark.parametrize("name", BUNDLED)
def test_a_side_s_points_are_all_accounted_for(run, name):
    for side in run("check", name, "--json").json[0]["sides"]:
        troops = sum(side[kind]["points"] for kind in ("horse", "foot", "guns", "others"))
        assert troops + side["command_points"] == side["points"]
