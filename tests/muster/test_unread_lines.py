"""A force file that keeps a typed list's unread line as a comment."""

from support import mustered_text

FORCE = "army: ecw-royalist\nbattalias:\n  - units:\n      - pikemen\n"


def test_an_unread_line_is_an_error_until_it_is_deleted():
    muster = mustered_text(FORCE + "      # UNREAD: 2 elephants\n")
    assert muster.unread == ((5, "2 elephants"),)
    assert [(problem.code, problem.line) for problem in muster.errors] == [("unread-line", 5)]
    assert list(muster.unknown_names) == muster.errors
    assert mustered_text(FORCE + "      # 2 elephants\n").legal
