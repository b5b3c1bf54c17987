"""What a check does to the files that it writes, however it ends."""

import json
import os
import resource
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from harness import TRUEVEC, CommandTest, eventually

CHECK = ["check", "--op", "add", "--count", "70"]


class Writing(CommandTest):
    # Spec: report.files
    def test_a_redirected_stream_is_written_in_place(self):
        log = self.folder / "ci.log"
        for ending in ('/dev/stdout >> "$0"', '/dev/stderr 2>> "$0"', '/dev/fd/3 3>> "$0"',
                       '"$0" >> "$0"'):
            with self.subTest(ending):
                log.write_text("earlier\n")
                subprocess.run(["sh", "-c", f'"$@" --json {ending}', log, TRUEVEC, *CHECK,
                                "truevec"], capture_output=True, check=True)
                self.assertRegex(log.read_text(), r'(?s)\Aearlier\n{.*"passed": true')
                self.assertEqual("PASSED" in log.read_text(), " >>" in ending)

    # Spec: report.files
    def test_links_are_followed_to_the_end(self):
        log, link, target = (self.folder / name for name in ("ci.log", "link", "target"))
        log.write_text("earlier\n")
        link.symlink_to("/dev/fd/3")
        for ending, status in ((f'"{link}" 3>> "$0"', 0), ('/dev/stdin < "$0"', 2)):
            done = subprocess.run(["sh", "-c", f'"$@" --json {ending}', log, TRUEVEC, *CHECK,
                                   "truevec"], capture_output=True, check=False)
            self.assertEqual(done.returncode, status)
            self.assertRegex(log.read_text(), r"\Aearlier\n{")
        link.unlink()
        link.symlink_to(target.name)
        self.truevec(*CHECK, "--json", link, "truevec")
        self.assertTrue(link.is_symlink() and json.loads(target.read_text())["passed"])

    # Spec: report.stale
    def test_a_redirected_file_gets_no_verdict_before_a_fault(self):
        log = self.folder / "ci.log"
        for ending in ('--json /dev/stdout --html /dev/full > "$0"',
                       '--json /dev/fd/3 3> "$0" > /dev/full'):
            done = subprocess.run(["sh", "-c", f'"$@" {ending}', log, TRUEVEC, *CHECK, "truevec"],
                                  capture_output=True, check=False)
            self.assertEqual((done.returncode, log.read_text()), (2, ""))

    # Spec: report.files
    def test_standard_input_is_an_input_and_a_stream_is_no_baseline(self):
        cases = self.write("cases.txt", "length 3 4 0\n")
        with open(cases) as file:
            done = subprocess.run([TRUEVEC, "check", "truevec", "--cases", "-", "--json", cases],
                                  stdin=file, capture_output=True, text=True, check=False)
        self.assertIn("same file", done.stderr)
        self.assertIn("a file of its own", self.truevec(
            *CHECK, "truevec", "--baseline", "/dev/null", "--update-baseline", status=2))

    # Spec: report.files
    def test_a_file_keeps_its_mode_and_a_read_only_one_is_refused(self):
        for name, options in (("baseline", ["--update-baseline"]), ("json", []), ("junit", [])):
            with self.subTest(name):
                path = self.folder / name
                command = [*CHECK, f"--{name}", path, *options]
                self.truevec(*command, "truevec")
                path.chmod(0o640)
                self.truevec(*command, "truevec")
                self.assertEqual(path.stat().st_mode & 0o777, 0o640)
                path.chmod(0o444)
                before = path.read_text()
                self.assertIn("read-only", self.truevec(*command, "truevec-array", status=2))
                self.assertEqual(path.read_text(), before)
                self.assertEqual("a report is out of date" in self.error, name != "baseline")

    # Spec: report.files
    def test_a_signal_during_a_write_leaves_no_temporary_file(self):
        # Unlike Ctrl-C, the signal for too large a file is sure to come in the middle of a write.
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        done = subprocess.run([TRUEVEC, *CHECK, "truevec", "--baseline", self.folder / "baseline",
                               "--update-baseline"], preexec_fn=limit_files, check=False)
        self.assertEqual(done.returncode, -signal.SIGXFSZ)
        self.assertEqual(os.listdir(self.folder), [])


class NoStaleGreen(CommandTest):
    def setUp(self):
        super().setUp()
        self.json, self.junit, self.html = (self.folder / name for name in ("json", "xml", "html"))
        self.options = [*CHECK, f"--json={self.json}", "--junit", self.junit]

    def pass_once(self):
        self.truevec(*self.options, "--html", self.html, "truevec")

    def assert_not_green(self, cause):
        report = json.loads(self.json.read_text())
        self.assertFalse(report["passed"])
        self.assertIn(cause, report["error"])
        self.assertIn(cause, ElementTree.parse(self.junit).find(".//error").text)

    # Spec: report.stale
    def test_after_status_2(self):
        for ending, cause in ((["truevec", "--strcit"], "--strcit"), (["--frames", "ned"], "FROM"),
                              (["truevec", "--seed", "x"], "--seed"), (["--", "false"], "status 1"),
                              (["truevec", "--html", self.folder / "no" / "x"], "does not exist"),
                              (["truevec", "--html", "/dev/full"], "No space")):
            with self.subTest(ending):
                self.pass_once()
                self.truevec(*self.options, *ending, status=2)
                self.assert_not_green(cause)

    # Spec: report.stale
    def test_after_the_table_could_not_be_printed(self):
        self.pass_once()
        with open("/dev/full", "w") as full:
            subprocess.run([TRUEVEC, *self.options, "--html", self.html, "truevec"], stdout=full,
                           stderr=subprocess.DEVNULL, check=False)
        self.assert_not_green("cannot write the output")
        self.assertNotIn("PASSED", self.html.read_text())

    # Spec: report.stale
    def test_after_a_signal(self):
        for number in (signal.SIGTERM, signal.SIGKILL):
            self.pass_once()
            started = self.folder / f"started-{number}"
            adapter = ["--", "sh", "-c", 'touch "$0"; while echo; do sleep 0.1; done', started]
            with subprocess.Popen([TRUEVEC, *self.options, *adapter]) as process:
                self.assertTrue(eventually(started.exists))
                process.send_signal(number)
            self.assert_not_green("did not finish")

    # Spec: report.stale
    def test_bad_usage_replaces_nothing_but_a_report(self):
        self.pass_once()
        self.json.write_text('{"name": "truevec"}')
        self.truevec(*self.options, "--html", self.folder / "new", "--strcit", status=2)
        self.assertIsNotNone(ElementTree.parse(self.junit).find(".//error"))
        self.assertEqual(self.json.read_text(), '{"name": "truevec"}')
        self.assertFalse((self.folder / "new").exists())


if __name__ == "__main__":
    unittest.main()
