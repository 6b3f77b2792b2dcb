"""A calculator's answer as text."""

from collections.abc import Iterator

from ..common.questions import Answer, Chart

_BAR = 30
# The end of a distribution that is less likely than this is gathered into one bar.
_TAIL = 0.005


def per_cent(chance: float) -> str:
    """Never 0% or 100% unless it is certain."""
    if 1e-12 < chance < 0.0005 or 0.9995 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{abs(chance):.1%}"


def shortened(chart: Chart) -> Chart:
    bars = list(chart.bars)
    if not bars[-1][0].isdecimal():
        return chart
    last = next(
        at
        for at in range(len(bars), 0, -1)
        if at == 1 or sum(each for _, each in bars[at - 1 :]) >= _TAIL
    )
    if last < len(bars):
        bars[last - 1 :] = [
            (f"{bars[last - 1][0]}+", sum(chance for _, chance in bars[last - 1 :]))
        ]
    return chart._replace(bars=tuple(bars))


def _lines(answer: Answer) -> Iterator[str]:
    yield from (answer.title, "")
    for heading, lines in answer.working:
        yield from (heading, *(f"  {line}" for line in lines))
    for title, bars in map(shortened, answer.charts):
        width = max(len(label) for label, _ in bars)
        yield from ("", title)
        yield from (
            f"  {label:{width}} {per_cent(chance):>6} {'█' * round(chance * _BAR)}".rstrip()
            for label, chance in bars
        )
    if answer.chances:
        width = max(len(label) for label, _ in answer.chances)
        yield from (
            "",
            *(f"{label:{width}} {per_cent(chance):>7}" for label, chance in answer.chances),
        )
    if answer.closing:
        yield from ("", answer.closing)


def answer_text(answer: Answer) -> str:
    return "\n".join(_lines(answer))


def heat(chance: float) -> str:
    """A pale colour from red through white to blue, on which black figures stay legible."""
    far = (222, 120, 100) if chance < 0.5 else (110, 160, 210)
    return "#" + "".join(f"{round(255 + (part - 255) * abs(2 * chance - 1)):02x}" for part in far)
