import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import TRUEVEC, CommandTest

# Starts a process that would outlive the adapter, and notes its number.
LEAVE_A_CHILD = 'sleep 600 & echo $! > "$0.new"; mv "$0.new" "$0"; '


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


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
