import signal
import subprocess
import unittest
from pathlib import Path

from harness import TRUEVEC, CommandTest, eventually

# Starts a process that would outlive the adapter, and notes its number.
LEAVE_A_CHILD = 'sleep 600 & echo $! > "$0.new"; mv "$0.new" "$0"; '


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class AdapterFaults(CommandTest):
    def error_when(self, action, *options):
        cases = self.write("cases.txt", "".join(f"length {x} 0 0\n" for x in range(8)))
        adapter = self.adapter(f'if "0x40a00000" in request: {action}')
        error = self.truevec("check", "--cases", cases, *options, *adapter, status=2)
        self.assertIn("in decimals:    length 5 0 0", error)
        return error

    # Spec: adapter.faults
    def test_the_fault_and_its_request_are_named(self):
        for action, words in (("os.kill(os.getpid(), 9)", "killed by signal 9"),
                              ("sys.exit('no such lane')", "(?s)status 1.*no such lane"),
                              ("answer = 'oops'", "'oops' is not a number"),
                              ("answer = '1 2'", "1 value, not 2"),
                              ("continue", "0 lines for 1 request"),
                              ("print(answer)", "2 lines for 1 request"),
                              ("print('1' * 10**7)", "flooded")):
            with self.subTest(action):
                self.assertRegex(self.error_when(action), words)

    # Spec: adapter.faults
    def test_a_hang_times_out(self):
        self.assertRegex(self.error_when("time.sleep(600)", "--timeout", "2"), "hung.*--timeout")
        self.assertIn("hung", self.truevec(
            "check", "--op", "add", "--count", "1", "--timeout", "0.3", "--",
            "sh", "-c", "while :; do echo; sleep 0.05; done", status=2))

    # Spec: adapter.faults
    def test_only_an_answer_is_a_sign_of_life(self):
        # Each would outlast the timeout many times over, and then end without a hang.
        for noise in ("echo '# working'", "printf .", "echo .", "echo 1 2 3"):
            with self.subTest(noise):
                script = f"for i in $(seq 100); do {noise}; sleep 0.05; done"
                self.assertIn("hung", self.truevec("check", "--op", "add", "--count", "1",
                                                   "--timeout", "0.3", "--", "sh", "-c", script,
                                                   status=2))

    # Spec: adapter.faults
    def test_steady_answers_may_take_longer_than_the_timeout(self):
        cases = self.write("cases.txt", "length 0 0 0\n" * 30)
        self.truevec("check", "--cases", cases, "--timeout", "2", "--", "sh", "-c",
                     "while read line; do sleep 0.1; echo 0; done")

    # Spec: adapter.faults
    def test_a_slow_start_is_not_blamed_on_a_request(self):
        cases = self.write("cases.txt", "length 4 0 0\nlength 5 0 0\n")
        loop = ("while read line; do case $line in describe) exit;; *0x40a00000*) sleep 600;; esac;"
                " $load; load=; echo 4; done")
        for start in ("sleep 1.2; load=; ", "load='sleep 1.2'; "):
            with self.subTest(start):
                self.assertIn("in decimals:    length 5 0 0", self.truevec(
                    "check", "--cases", cases, "--timeout", "3", "--", "sh", "-c", start + loop,
                    status=2))

    # Spec: adapter.faults
    def test_no_request_is_blamed_if_the_adapter_cannot_start(self):
        for script in ("sleep 600", "exit 127"):
            error = self.truevec("check", "--op", "add", "--timeout", "0.5", "--", "sh", "-c",
                                 script, status=2)
            self.assertIn("with no request at all", error)
            self.assertNotIn("on the request", error)

    # Spec: adapter.faults
    def test_failing_without_requests_does_not_hide_a_crash_on_one(self):
        script = self.write("crash.py", "import sys\nlines = sys.stdin.readlines()\nlines[0]\n"
                            "for line in lines:\n    print(1 / ('0x40400000' not in line))\n")
        cases = self.write("cases.txt", "length 1 0 0\nlength 3 4 0\nlength 0 1 0\n")
        error = self.truevec("check", "--cases", cases, "--", "python3", script, status=2)
        self.assertRegex(error, r"(?s)length 3 4 0.*ZeroDivisionError")

    # Spec: adapter.faults
    def test_a_program_that_is_no_adapter(self):
        for command, words in (("./no-such-program", "cannot start"), ("true", "0 lines"),
                               ("yes", "flooded"), ("cat", "is not a number")):
            self.assertIn(words, self.truevec("check", "--", command, status=2))

    # Spec: adapter.faults
    def test_nothing_outlives_a_run(self):
        note = self.folder / "child"
        self.truevec("check", "--op", "add", "--count", "7", "--", "sh", "-c",
                     LEAVE_A_CHILD + '"$1" eval --bits', note, TRUEVEC)
        self.assertTrue(eventually(lambda: not is_running(int(note.read_text()))))

    # Spec: adapter.faults
    def test_nothing_outlives_an_interrupt(self):
        note = self.folder / "child"
        command = [TRUEVEC, "check", "--jobs", "1", "--", "sh", "-c", LEAVE_A_CHILD + "wait", note]
        with subprocess.Popen(command, preexec_fn=lambda: signal.signal(
                signal.SIGINT, signal.SIG_DFL)) as process:
            self.assertTrue(eventually(note.exists))
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertTrue(eventually(lambda: not is_running(int(note.read_text()))))


if __name__ == "__main__":
    unittest.main()
