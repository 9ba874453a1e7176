"""One run of the program on generated files, with its time and memory."""

import json
import os
import resource
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

Files = Mapping[str, str | bytes]
"""`rubric.yaml`, any game files, and the students' work under `class/`."""

Cases = dict[str, Callable[[], Files]]

GIVE_UP_SECONDS = 10
GIVE_UP_BYTES = 6 << 30


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: int
    outcome: str
    ended_well: bool


def rubric(game: str, *asks: str) -> str:
    """One problem. Its questions have the ids 1a, 1b and so on."""
    questions = "".join(f"      - {{id: 1{chr(97 + at)}, ask: {ask}}}\n" for at, ask in enumerate(asks))
    return f"format: 1\nproblems:\n  - id: '1'\n    game: {game}\n    questions:\n{questions}"


def listed(items: Iterable[object]) -> str:
    return "[" + ", ".join(map(str, items)) + "]"


def mapped(pairs: Iterable[tuple[object, object]]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"


def write(make: Callable[[], Files], folder: Path) -> None:
    """Generates in a fork, since a child's peak memory starts from its parent's."""
    if os.fork() == 0:
        (folder / "class").mkdir()
        files = dict(make())
        if not any(name.startswith("class/") for name in files):
            files["class/s001.yaml"] = "answers:\n  1a: 1\n"
        for name, contents in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        os._exit(0)
    if os.wait()[1] != 0:
        raise SystemExit("the case could not be generated")


def confine(process: int) -> None:
    resource.prlimit(process, resource.RLIMIT_CPU, (GIVE_UP_SECONDS, GIVE_UP_SECONDS))
    resource.prlimit(process, resource.RLIMIT_DATA, (GIVE_UP_BYTES, GIVE_UP_BYTES))


def verdicts(result: Path) -> str:
    if result.stat().st_size > 1 << 20:
        return "marked"
    answers = [
        answer for submission in json.loads(result.read_bytes())["submissions"] for answer in submission["answers"]
    ]
    counts = Counter(answer["verdict"] for answer in answers)
    reason = next((answer["feedback"][0] for answer in answers if answer["verdict"] == "review"), "")
    return ", ".join(f"{count} {verdict}" for verdict, count in counts.items()) + f"  {reason}"


def measure(program: Path, make: Callable[[], Files]) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(make, folder)
        with (folder / "out").open("wb") as out, (folder / "errors").open("wb") as errors:
            arguments = [str(program), "grade", "rubric.yaml", "class", "--format", "json"]
            child = subprocess.Popen(arguments, cwd=folder, stdout=out, stderr=errors)
            confine(child.pid)
            _, status, usage = os.wait4(child.pid, 0)
        code = child.returncode = os.waitstatus_to_exitcode(status)
        complaint = (folder / "errors").read_text().strip().partition("\n")[0]
        outcome = verdicts(folder / "out") if code == 0 else f"exit {code}  {complaint}"
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, outcome, code in (0, 2))
