"""Runs the benchmark, and writes docs/speed_tables.md, and the chart and table of docs/speed.md.

usage: speed_pages.py BENCHMARK [ARGUMENT...]
"""

import math
import re
import subprocess
import sys
from pathlib import Path

from scoreboard_charts import text

DOCS = Path(__file__).resolve().parents[1] / "docs"
WIDTH, LEFT, TOP, DOWN = 760, 200, 60, 22
PER_DOUBLING, LEAST = 52, 1 / 8


def x_of(ratio: float) -> float:
    return LEFT + PER_DOUBLING * math.log2(ratio / LEAST)


def chart(summary: str) -> str:
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in summary.splitlines()[2:]]
    bottom = TOP + DOWN * len(rows)
    parts = [f'<rect width="{WIDTH}" height="{bottom + 12}" fill="#fff"/>',
             text(12, 24, "truevec's time over the peer's; to the left of 1 is faster",
                  'font-size="16" font-weight="bold"')]
    for ratio, label in [(1 / 4, "1/4"), (1, "1"), (4, "4"), (16, "16")]:
        colour = "#555" if ratio == 1 else "#ddd"
        parts += [f'<path d="M{x_of(ratio):g} {TOP - 4}V{bottom}" stroke="{colour}"/>',
                  text(x_of(ratio), TOP - 10, label, 'text-anchor="middle" fill="#555"')]
    for position, (work, figure, _, against) in enumerate(rows):
        y, (start, end) = TOP + DOWN * position, sorted([x_of(1), x_of(max(float(figure), LEAST))])
        colour = "#2e7d52" if float(figure) < 1 else "#4a90d9"
        parts += [text(12, y + 15, work),
                  f'<rect x="{start:.1f}" y="{y + 3}" width="{end - start:.1f}" height="16" '
                  f'fill="{colour}"/>', text(round(end + 6), y + 15, f"{figure} × {against}")]
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 12}" '
            'font-family="sans-serif" font-size="12">\n' + "\n".join(parts) + "\n</svg>\n")


def replace(path: Path, content: str) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(content, encoding="utf-8")
    draft.replace(path)


def main() -> None:
    output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True, check=True).stdout
    machine, summary, *tables = re.split(r"\n(?=## )", output)
    summary = summary[summary.index("|"):]
    replace(DOCS / "speed_tables.md",
            "# All timings\n\n`./dev bench record` writes this page. [Speed](speed.md#method) has "
            f"the method. **Bold** misses its goal.\n\n{machine}\n" + "\n".join(tables))
    replace(DOCS / "speed.svg", chart(summary))
    start, end = "<!-- ./dev bench record writes from here -->\n", "<!-- to here -->"
    before, _, rest = (DOCS / "speed.md").read_text(encoding="utf-8").partition(start)
    replace(DOCS / "speed.md", f"{before}{start}\n{summary}\n{machine}\n{rest[rest.index(end):]}")


if __name__ == "__main__":
    main()
