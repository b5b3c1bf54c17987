"""The scoreboard's charts: grids of shaded numbers, with a column for each adapter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.sax.saxutils import escape

from scoreboard_scores import GROUPS, Entry, Score

LEFT, TOP, RIGHT, BOTTOM = 184, 150, 44, 12
ACROSS, DOWN = 38, 20
LEAST_WIDTH = 640  # Room for the title and the key.


@dataclass(frozen=True)
class Cell:
    number: int
    depth: float  # Of the shade, from 0 to 1.
    failed: bool = False


Rows = Mapping[str, Sequence[Cell | None]]


def text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(content)}</text>'


def drawn(cell: Cell | None, x: int, y: int) -> str:
    middle, baseline = x + ACROSS / 2, y + DOWN / 2 + 4
    if cell is None:
        return text(middle, baseline, "·", 'text-anchor="middle" fill="#777"')
    fill = "".join(f"{round(light + (dark - light) * cell.depth):02x}"
                   for light, dark in zip((0xEE, 0xF4, 0xFB), (0x4A, 0x90, 0xD9)))
    ink = ""
    if cell.failed:
        fill, ink = "b3261e", ' fill="#fff" font-weight="bold"'
    return (f'<rect x="{x + 1}" y="{y + 1}" width="{ACROSS - 2}" height="{DOWN - 2}" '
            f'fill="#{fill}"/>' + text(middle, baseline, f"{cell.number}{'!' * cell.failed}",
                                       f'text-anchor="middle"{ink}'))


def grid(title: str, key: str, entries: Sequence[Entry], sections: Mapping[str, Rows]) -> str:
    parts = [text(12, 26, title, 'font-size="16" font-weight="bold"'),
             text(12, 46, key, 'fill="#555"')]
    for column, entry in enumerate(entries):
        x, y = LEFT + ACROSS * column + ACROSS // 2, TOP - 6
        parts.append(text(x, y, entry.adapter, f'transform="rotate(-50 {x} {y})"'))
    y = TOP - DOWN
    for heading, rows in sections.items():
        if heading:
            parts.append(text(LEFT - 8, y + DOWN - 5, heading,
                              'text-anchor="end" font-weight="bold"'))
        y += DOWN
        for name, cells in rows.items():
            parts.append(text(LEFT - 8, y + DOWN / 2 + 4, name, 'text-anchor="end"'))
            parts.append("".join(drawn(cell, LEFT + ACROSS * column, y)
                                 for column, cell in enumerate(cells)))
            y += DOWN
    width, height = max(LEAST_WIDTH, LEFT + ACROSS * len(entries) + RIGHT), y + BOTTOM
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#111">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>', *parts, "</svg>\n"])


def rounding_chart(entries: Sequence[Entry]) -> str:
    def cell(score: Score | None) -> Cell | None:
        return Cell(score.percent, 1 - score.percent / 100, score.failed) if score else None

    return grid("Correctly rounded floats, in percent of the judged cases",
                "100 is every case. Darker is fewer. Red, with !, fails textbook. "
                "A dot is unsupported.", entries,
                {heading: {name: [cell(entry.in_floats.get(name)) for entry in entries]
                           for name in names} for heading, names in GROUPS.items()})


def hazard_chart(entries: Sequence[Entry]) -> str:
    def cell(entry: Entry, hazard: str) -> Cell | None:
        count = sum(hazard in score.hazards for score in entry.in_floats.values())
        return Cell(count, count / len(entry.in_floats)) if count else None

    hazards = sorted({name for e in entries for s in e.in_floats.values() for name in s.hazards})
    return grid("Operations on floats that show each hazard",
                "Darker is a larger share of the adapter's operations. A dot is none.", entries,
                {"": {name: [cell(entry, name) for entry in entries] for name in hazards}})
