"""Runs the blocks that need no compiler."""

import re
from pathlib import Path

from blocks import Block, Fault
from workshop import Workshop

# The answers of "another machine", to the cases that the page has made so far.
OTHER_MACHINE = """for file in cases.txt requests.txt; do
  if [[ -f $file ]]; then sed 's/ ->.*//; /^#/d' "$file" > asked.txt; fi
done
if [[ -f asked.txt ]]; then
  [[ -f requests.txt ]] || cp asked.txt requests.txt
  ./my_adapter < asked.txt | tee pc.txt > console.txt
fi
"""


def run_commands(workshop: Workshop, block: Block, folder: Path) -> None:
    lines = block.code.replace("\\\n", " ").splitlines()
    expected = None
    if lines[0].startswith("$ "):
        expected = "".join(f"{line}\n" for line in lines if not line.startswith("$ "))
        lines = [line[2:] for line in lines if line.startswith("$ ")]
    script = ""
    for line in lines:
        if re.search(r"--(results|cases) .*console\.txt", line):
            script += OTHER_MACHINE
        if status := re.search(r"#.*\bexits (\d)", line):
            line = f"status=0; {{ {line}\n}} || status=$?; [[ $status == {status[1]} ]]"
        script += line + "\n"
    output = workshop.run(["bash", "-xeuo", "pipefail", "-c", script], folder)
    if expected is not None and output != expected:
        raise Fault(f"it prints:\n{output}")


def run_script(workshop: Workshop, block: Block, folder: Path) -> None:
    is_js = block.kind == "js"
    interpreter, name = ("node", "example.mjs") if is_js else (workshop.python, "example.py")
    (folder / name).write_text(block.code)
    printed = iter(workshop.run([interpreter, name], folder).splitlines())
    for stated in re.findall(r"^print\(.*\)  +# (.*?)(?:;.*)?$", block.code, re.MULTILINE):
        if (line := next(printed, None)) != stated:
            raise Fault(f"a comment says {stated}, but it prints {line}")


def run_cases(workshop: Workshop, block: Block, folder: Path) -> None:
    (folder / "example.txt").write_text(block.code)
    workshop.run(["truevec", "check", "truevec", "--profile", "exact", "--cases", "example.txt"],
                 folder)


def run_waivers(workshop: Workshop, block: Block, folder: Path) -> None:
    check: list[str | Path] = ["truevec", "check", "truevec", "--baseline", "example.baseline"]
    workshop.run([*check, "--update-baseline"], folder)
    baseline = folder / "example.baseline"
    records, _, end = baseline.read_text().rpartition("end\n")
    baseline.write_text(f"{records}{block.code}end\n{end}")
    workshop.run(check, folder)
