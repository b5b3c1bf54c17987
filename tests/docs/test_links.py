"""Every relative link of the README, docs/ and spec/ leads to a file, and to its heading."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LINK = re.compile(r"\]\((?!\w+:)([^()#\s]*)(?:#([^()\s]+))?\)")
FENCED = re.compile(r"```.*?```", re.DOTALL)


def prose_of(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class LinkTest(unittest.TestCase):
    def test_every_link_leads_somewhere(self) -> None:
        pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("spec/**/*.md")]
        links = [(page, *link) for page in pages for link in LINK.findall(prose_of(page))]
        self.assertTrue(links)
        for page, path, anchor in links:
            with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                target = page.parent / path if path else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors_of(target))


if __name__ == "__main__":
    unittest.main()
