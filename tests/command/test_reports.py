import json
import os
import pty
import re
import shutil
import subprocess
import unittest
from base64 import b64decode
from urllib.parse import unquote
from xml.etree import ElementTree

from harness import TRUEVEC, CommandTest, faulty

AWKWARD = '<script>document.title="ran"</script> "é" & ]]> C# 8.0'
# Adds what the browser itself made of the page, for --dump-dom to print.
MEASURE = """<script>
const ids = (selector) => [...document.querySelectorAll(selector)].map((part) => part.id);
const order = ids("details[id]"), open = ids("details[open]");
const red = getComputedStyle(document.querySelector(".fail")).color;
const isRed = (part) => ["color", "fill", "backgroundColor"].some(
  (key) => getComputedStyle(part)[key] === red);
const reds = [...document.querySelectorAll("details[id]")].filter(
  (fold) => [...fold.querySelectorAll("*")].some(isRed)).map((fold) => fold.id);
for (const fold of document.querySelectorAll("details")) fold.open = true;
const bars = [...document.querySelectorAll("svg rect")].map((bar) => bar.getBoundingClientRect());
document.body.dataset.facts = JSON.stringify({
  order, open, reds,
  heading: document.querySelector("h1").textContent, scripts: document.scripts.length,
  charts: document.querySelectorAll("svg").length, bars: bars.length,
  hidden: bars.filter((bar) => !(bar.width > 0 && bar.height > 0)).length,
  sideways: document.documentElement.scrollWidth > innerWidth,
  requests: document.querySelectorAll("[src], link").length});
document.body.textContent = btoa(encodeURIComponent(document.body.dataset.facts));
</script>"""


class Reports(CommandTest):
    def report(self, option):
        """A run with a failure, a pass, an unsupported operation and an awkward name."""
        path = self.folder / ("report" + option.replace("--", "."))
        adapter = self.adapter(f"""
            if request == "describe":
                sys.stdout.buffer.write({AWKWARD!r}.encode() + b" \\xff\\n"); continue
            if request.startswith("cross"): answer = " ".join(reversed(answer.split()))
            if request.startswith("dot") and answer == "0x41600000": answer = "0x41600001"
            if request.startswith("add"): answer = "unsupported"
            """)
        cases = self.write("cases.txt", self.truevec("cases", "--op=add,dot,cross", "--count=70")
                           + "dot 1 2 3  1 2 3\n")
        self.truevec("check", "--cases", cases, option, path, *adapter, status=1)
        return path

    # Spec: report.json
    def test_json(self):
        report = json.loads(self.report("--json").read_text(encoding="utf-8"))
        self.assertEqual((report["format"], report["version"], report["passed"]),
                         ("truevec-report", 1, False))
        self.assertEqual(report["subject"], AWKWARD + " \ufffd")
        self.assertEqual([(row["name"], row["outcome"]) for row in report["operations"]],
                         [("add", "unsupported"), ("dot", "pass"), ("cross", "fail")])
        for row in report["operations"]:
            self.assertEqual(sum(row["error_classes"]), row["judged"])

    # Spec: report.junit
    def test_junit(self):
        suite = ElementTree.parse(self.report("--junit")).find("testsuite")
        self.assertEqual(suite.find(".//property[@name='subject']").get("value"),
                         AWKWARD + " \ufffd")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "skipped")], list("311"))
        self.assertIn("truevec eval cross", suite.find("testcase[@name='cross']/failure").text)

    # Spec: report.junit, report.table
    def test_unsupported_operations_take_one_line_and_one_entry(self):
        path = self.folder / "report.xml"
        text = self.truevec("check", "--count", "7", "--junit", path, *faulty("plain-dot"))
        self.assertRegex(text, r"\nUnsupported: doubles \(NAME:f64\), add, .* and \d+ more\n\S")
        self.assertEqual(text.count("nsupported"), 1)
        suite = ElementTree.parse(path).find("testsuite")
        self.assertEqual([case.get("name") for case in suite.iter("testcase")],
                         ["dot", "unsupported"])
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "skipped")], list("201"))
        self.assertIn("matrix4_inverse:f64", suite.find(".//skipped").text.split())

    # Spec: report.table
    def test_failures_come_first_and_show_an_input_that_fails(self):
        text = self.truevec("check", "glm", "--op", "add,dot,length", "--count", "700",
                            "--profile", "length=faithful", status=1)
        self.assertRegex(text, r"(?s)\nlength +FAIL .*\nlength fails .*\nHazards.*\nadd +pass ")
        share, numbers = re.search(r"\nlength +FAIL +(\S+) .*% +\d+\s+(.*)", text).groups()
        self.assertGreater(float(share), 1)
        self.truevec("check", "glm", "--profile", "faithful", "--cases", "-",
                     stdin=f"length {numbers}\n", status=1)

    # Spec: report.examples
    def test_every_nan_prints_as_nan(self):
        cases = self.write("cases.txt", "length 0xffc00001 0 0\nlength 3 4 0\n")
        results = self.write("results.txt", "1\n0xffc00000\n")
        for profile in ("exact", "textbook"):
            files = {option: self.folder / option for option in ("json", "junit", "html")}
            text = self.truevec("check", "--cases", cases, "--results", results, "--profile",
                                profile, *(f"--{key}={path}" for key, path in files.items()),
                                status=1)
            for report in (text, *(path.read_text() for path in files.values())):
                self.assertRegex(report, "length nan 0 0" if profile == "exact" else "actual.*nan")
                self.assertNotIn("0xffc", re.sub('"request_bits".*', "", report))

    # Spec: report.replay
    def test_the_replay_command_reaches_the_users_adapter(self):
        # It keeps the words that it was given, and negates.
        script = self.write("it's a $name.sh", 'printf "%s\\0" "$@" > "$0.words"\n'
                            f'sed "s/^scale/negate/; s/ *[^ ]*$//" | "{TRUEVEC}" eval --bits')
        words = ["", "a=b", "*", "~", "two\nlines\n", "\x1b[0m\t\r", "\udcff", "`id` \\", AWKWARD,
                 "truevec eval " + "long " * 50, "x" * 250]
        as_json, junit = self.folder / "json", self.folder / "xml"
        cases = self.write("cases.txt", "scale 1 2 3  2\n")
        text = self.truevec("check", "--cases", cases, "--json", as_json, "--junit", junit, "--",
                            "sh", script, *words, status=1)
        failure = json.loads(as_json.read_text())["operations"][0]["failure"]
        self.assertIn(f"\n  {failure['replay']}\n", text)
        self.assertIn(failure["replay"], ElementTree.parse(junit).find(".//failure").text)
        self.assertLessEqual(max(map(len, failure["replay"].split("\n"))), 100)
        kept = self.folder / "it's a $name.sh.words"
        for shell in ("sh", "bash"):
            kept.unlink()
            bits = subprocess.check_output([shell, "-c", failure["replay"]], text=True)
            self.assertEqual(kept.read_bytes().split(b"\0")[:-1], list(map(os.fsencode, words)))
            self.assertEqual(self.truevec("eval", "scale", bits, "1"), failure["actual"] + "\n")

    # Spec: report.replay
    def test_the_replay_command_reaches_a_bundled_adapter(self):
        text = self.truevec("check", "glm", "--op", "dot", "--count", "70", "--profile", "exact",
                            status=1)
        bits, command = re.search(r"(?s)actual .*?\((.*?)\).*?\n  (echo .*?[^\\])\n", text).groups()
        self.assertEqual(subprocess.check_output(command, shell=True, text=True), bits + "\n")

    def junit_names(self, *arguments, folder=None):
        path = self.folder / "report.xml"
        subprocess.run([TRUEVEC, "check", "--op", "add", "--count", "7", "--junit", path,
                        *arguments], cwd=folder or self.folder, capture_output=True, check=False)
        suite = ElementTree.parse(path).find("testsuite")
        return suite.get("name"), suite.find("testcase").get("classname")

    # Spec: report.junit
    def test_junit_names_tell_subjects_apart_and_outlast_an_upgrade_or_a_move(self):
        for version in ("1.0", "2.0"):
            checkout = self.folder.resolve() / version
            (checkout / "gcc").mkdir(parents=True)
            script = checkout / "gcc" / "mine.sh"
            script.write_text(f'"{TRUEVEC}" eval --bits | sed "s/^truevec.*/Mine {version}/"')
            for word in (script, "./gcc/mine.sh"):
                self.assertEqual(self.junit_names("--", "/bin/sh", word, folder=checkout),
                                 ("sh gcc/mine.sh", "truevec.sh gcc/mine.sh.textbook"))
        self.assertEqual(self.junit_names("truevec-array"),
                         ("truevec-array", "truevec.truevec-array.textbook"))
        self.assertEqual(self.junit_names("--", "false"), ("false", "truevec.false"))
        self.assertEqual(self.junit_names("--junit-name", AWKWARD, "truevec"),
                         (AWKWARD, f"truevec.{AWKWARD}.textbook"))

    # Spec: report.junit
    def test_junit_times_add_up(self):
        suite = ElementTree.parse(self.report("--junit")).find("testsuite")
        times = [float(case.get("time", 0)) for case in suite.iter("testcase")]
        self.assertGreater(min(times), 0)
        self.assertAlmostEqual(sum(times), float(suite.get("time")), delta=0.005)

    # Spec: adapter.protocol
    def test_a_hash_in_a_description_starts_no_comment(self):
        baseline = self.folder / "baseline.txt"
        adapter = self.adapter('if request == "describe": answer = "# Hello\\nC# Numerics 8.0\\r"')
        options = ["check", "--op", "add", "--count", "7", "--baseline", baseline]
        for mode in ("--update-baseline", "--strict", "--update-baseline"):
            self.assertIn("Subject: C# Numerics 8.0\n", self.truevec(*options, mode, *adapter))
            self.assertIn("\nsubject C# Numerics 8.0\n", baseline.read_text())

    # Spec: report.junit
    def test_a_run_that_cannot_judge_replaces_a_green_junit_report(self):
        path = self.folder / "report.xml"
        self.truevec("check", "--op", "add", "--junit", path, "truevec")
        self.truevec("check", "--op", "add", "--junit", path, "--", "false", status=2)
        self.assertIn("status 1", ElementTree.parse(path).find(".//error").text)

    # Spec: report.html
    def test_html_in_a_browser(self):
        page = self.write("page.html", self.report("--html").read_bytes() + MEASURE.encode())
        browser = shutil.which("chromium") or shutil.which("chromium-browser")
        self.assertIsNotNone(browser, "this test needs Chromium")
        flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-sync",
                 "--disable-quic", "--disable-background-networking", "--disable-component-update",
                 f"--user-data-dir={self.folder}/profile", "--window-size=500,800"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        dom = subprocess.run([browser, *flags, "--dump-dom", f"file://{page}"], check=True,
                             capture_output=True, text=True, timeout=120).stdout
        facts = json.loads(unquote(b64decode(dom.split("</body>")[0].rsplit(">")[-1])))
        self.assertGreater(facts.pop("bars"), 10)
        self.assertEqual(facts, {"heading": AWKWARD + " \ufffd", "scripts": 1, "charts": 4,
                                 "hidden": 0, "sideways": False, "requests": 0,
                                 "order": ["cross", "dot"], "open": ["cross"], "reds": ["cross"]})

    # Spec: report.files
    def test_an_output_cannot_replace_an_input_or_lack_its_folder(self):
        cases = self.write("cases.txt", "length 3 4 0\n")
        for path, cause in ((cases, "same file"), (self.folder / "no" / "x", "does not exist")):
            self.assertIn(cause, self.truevec("check", "truevec", "--cases", cases, "--json", path,
                                              status=2))
        self.assertEqual(os.listdir(self.folder), ["cases.txt"])

    # Spec: report.table
    def test_the_table_fits_100_columns(self):
        for subject in (faulty("kept-winding"), ["glm", "--profile", "exact"],
                        ["truevec", "--count", "70"]):
            text = self.truevec("check", *subject, status=0 if "truevec" in subject else 1)
            self.assertLessEqual(max(map(len, text.splitlines())), 100, text)
            self.assertNotIn("\x1b", text)

    def on_a_terminal(self, *arguments, **variables):
        ours, theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        subprocess.run([TRUEVEC, "check", "--op", "negate", "--count", "7", *arguments],
                       stdout=theirs, stderr=theirs, env=environment, check=True, timeout=60)
        text = os.read(ours, 65536).decode()
        os.close(ours)
        os.close(theirs)
        return text

    # Spec: report.table
    def test_colour_and_progress_are_for_terminals(self):
        self.assertIn("\x1b[32m", self.on_a_terminal("truevec"))
        self.assertNotIn("\x1b[32m", self.on_a_terminal("truevec", NO_COLOR="1"))
        slow = ["--", "sh", "-c", 'sleep 1.1; exec "$0" eval --bits', TRUEVEC]
        self.assertIn("checked 7 of 7 cases", self.on_a_terminal(*slow))


if __name__ == "__main__":
    unittest.main()
