from battalia.press.roster_rows import rows_of
from battalia.press.settings import Settings
from support import mustered_text

MONTROSE = """
army: ecw-montrose
battalias:
  - units:
      - {unit: irish-brigade-pikemen, colours: irish-brigade}
      - {unit: irish-brigade-pikemen, colours: ocahans-foot}
      - {unit: gordon-horse, options: [lances], colours: gordon-horse}
"""


def test_a_roster_leaves_out_a_name_that_the_troops_have_already():
    muster = mustered_text(MONTROSE)
    rows = rows_of(muster.battalias[0], muster.army.rule_set, Settings().scale)
    assert [row.line.own_name for row in rows] == ["", "O'Cahan's Irish", ""]
