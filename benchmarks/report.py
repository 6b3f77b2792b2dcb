"""The results as a Markdown table."""

from .cases import Target
from .timer import Timing

COLUMNS = ("Work", "Time", "Peak memory", "Peer's time", "Ratio", "Must reach", "Aim")


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells + ('',) * (len(COLUMNS) - len(cells)))} |"


def _milliseconds(timing: Timing) -> str:
    return f"{timing.seconds * 1000:,.{int(timing.seconds < 0.02)}f} ms"


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def _comparison(ours: Timing, peer: Timing, target: Target | None) -> list[str]:
    faster = bool(target and target.faster)
    ratio = peer.seconds / ours.seconds if faster else ours.seconds / peer.seconds
    cells = [_milliseconds(peer), f"{ratio:,.{2 if ratio < 100 else 0}f}x {'faster' if faster else 'its time'}"]
    for bound in (target.must, target.aim) if target else ():
        met = ratio >= bound if faster else ratio <= bound
        cells.append(f"{bound:g}x: {_verdict(met)}")
    return cells


def heading() -> str:
    return f"{_line(*COLUMNS)}\n|---|--:|--:|--:|---|---|---|"


def row(label: str, ours: Timing, peer: Timing | None, target: Target | None) -> str:
    comparison = _comparison(ours, peer, target) if peer else []
    return _line(label, _milliseconds(ours), f"{ours.megabytes:.0f} MB" if ours.megabytes else "", *comparison)


def answer_row(label: str, seconds: float, *most_milliseconds: float | None) -> str:
    """The bounds are what it must reach and then its aim."""
    bounds = [f"{most} ms: {_verdict(seconds * 1000 < most)}" for most in most_milliseconds if most]
    return _line(label, _milliseconds(Timing(seconds, 0)), "", "", "", *bounds)


def size_row(label: str, size: int, most: int) -> str:
    return _line(f"{label}: {size / 1e6:.2f} MB", "", "", "", "", f"{most / 1e6:g} MB: {_verdict(size <= most)}")
