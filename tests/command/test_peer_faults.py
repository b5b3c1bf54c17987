"""Each fault on the scoreboard shows without truevec, and truevec finds it on the same input."""

import json
import sys
import unittest

from harness import BUILD, ROOT, CommandTest

sys.path.insert(0, str(ROOT / "tools"))

from peer_faults import ALL_FAULTS, FAULTS, PROGRAMS, got_and_due  # noqa: E402


def agree(got, due, tolerance):
    if due in ("true", "false"):
        return got == due
    return abs(float(got) - float(due)) <= tolerance * max(1, abs(float(due)))


class PeerFaultTest(CommandTest):
    def test_each_program_gets_more_wrong_than_rounding_explains(self):
        for fault in FAULTS:
            with self.subTest(fault.program):
                got, due = got_and_due(fault, BUILD / "adapters")
                self.assertEqual(len(got), len(due))
                self.assertFalse(all(agree(*pair, fault.rounding) for pair in zip(got, due)),
                                 f"got {got}, due {due}")

    def test_textbook_fails_each_fault_that_it_judges(self):
        path = self.folder / "report.json"
        for adapter in sorted({name for fault in FAULTS for name in fault.adapters}):
            with self.subTest(adapter):
                faults = [fault for fault in FAULTS if adapter in fault.adapters]
                due = [name for fault in faults if fault.judged for name in fault.operations
                       if adapter != "gl-matrix" or not name.endswith(":f64")]
                # A run in which nothing is judged has no verdict.
                requests = [request for fault in faults for request in fault.requests]
                self.truevec("check", adapter, "--cases", "-", "--json", str(path),
                             stdin="\n".join([*requests, "add 1 2 3  4 5 6"]),
                             status=1 if due else 0)
                rows = json.loads(path.read_text())["operations"]
                self.assertCountEqual([row["name"] for row in rows for _ in range(row["failed"])],
                                      due)

    def test_the_scoreboard_lists_every_program(self):
        programs = [fault.program for fault in ALL_FAULTS]
        self.assertCountEqual(programs, [path.name for path in PROGRAMS.glob("*.*")])
        page = (ROOT / "docs" / "scoreboard.md").read_text()
        for fault in FAULTS:
            self.assertIn(f"/peer_faults/{fault.program})", page)
            self.assertIn(fault.cause, page)


if __name__ == "__main__":
    unittest.main()
