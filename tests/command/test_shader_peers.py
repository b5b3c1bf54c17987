"""The optional adapters. Each is tested once `./dev check NAME` has built it."""

import json
import os
import subprocess
import unittest

from harness import BUILD, CommandTest

COVERED = ("add subtract negate scale divide add_scaled lerp dot cross length_squared length "
           "distance normalize")
THREE, FOUR, FIVE, ZERO = "0x40400000", "0x40800000", "0x40a00000", "0x00000000"


def skip_unless_built(name):
    return unittest.skipUnless((BUILD / "adapters" / name).exists(), f"run ./dev check {name}")


class ShaderPeer:
    def ask(self, *requests, **environment):
        return subprocess.run([BUILD / "adapters" / self.name], text=True, capture_output=True,
                              input="".join(f"{request}\n" for request in requests),
                              env=os.environ | environment, timeout=200, check=False)

    def test_it_meets_its_standard_but_for_its_known_faults(self):
        path = self.folder / "report.json"
        self.truevec("check", self.name, "--profile", self.name, "--count", "700",
                     "--json", str(path), status=1 if self.faults else 0)
        rows = json.loads(path.read_text())["operations"]
        self.assertEqual(
            {row["name"]: row["outcome"] for row in rows if row["outcome"] in ("pass", "fail")},
            {name: "fail" if name in self.faults else "pass" for name in self.supported.split()})

    def test_mixed_requests_are_answered_in_order(self):
        # More of each than a work group holds.
        requests = [f"dot {THREE} {ZERO} {ZERO} 0x3f800000 {ZERO} {ZERO}", "dot:f64",
                    f"negate {THREE} {FOUR} {FIVE}"] * 100
        self.assertEqual(self.ask(*requests).stdout.splitlines(),
                         [THREE, "unsupported", "0xc0400000 0xc0800000 0xc0a00000"] * 100)

    def test_it_describes_its_driver(self):
        self.assertRegex(self.ask("describe").stdout, r"^\w.* \d+\.\d+.*, \w.*\n$")

    def test_it_says_when_there_is_no_driver(self):
        done = self.ask("describe", **dict.fromkeys(self.driver_settings, str(self.folder)))
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("found no device", done.stderr)


@skip_unless_built("opencl")
class OpenclTest(ShaderPeer, CommandTest):
    name = "opencl"
    supported = COVERED
    faults = set()
    driver_settings = ["OCL_ICD_VENDORS"]


@skip_unless_built("wgsl")
class WgslTest(ShaderPeer, CommandTest):
    name = "wgsl"
    supported = COVERED + " reflect"
    faults = set()
    driver_settings = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"]


if __name__ == "__main__":
    unittest.main()
