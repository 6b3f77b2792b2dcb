"""A small tournament, as the browser would keep it."""

from base64 import b64encode

from keeping import at_rest, by_id, open_files, press

EVENT = "name: Winter Cup\npoints: 500\nrounds: 3\n"
PLAYERS = ("Ann", "Bob", "Cy", "Di", "Zoë")
HEADINGS = "round,table,player,opponent,player_score,opponent_score\n"


def entry(player):
    return (
        f"name: Oxford\nplayer: '{player}'\narmy: ecw-royalist\npoints: 500\n"
        "battalias:\n  - units: [pikemen, 2 x musketeers]\n"
    ).encode()


def in_base64(files):
    return {path: b64encode(content).decode() for path, content in files.items()}


def organise(page, players):
    """It has three rounds, as any new one has."""
    by_id(page, "organise-instead").click()
    by_id(page, "set/name").fill("Winter Cup")
    press(page, "Entries")
    open_files(page, {f"{place}.yaml": entry(name) for place, name in enumerate(players)}, "Choose files")
    at_rest(page)
