"""Writes the fuzz targets' rubrics and first inputs, from the project's own samples. It needs PyYAML."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

FUZZ = Path(__file__).parent
ROOT = FUZZ.parent
MOST_PAPERS = 256
SCRIPT_ENDINGS = [".txt", ".md", ".tex", ".html", ".ipynb"]
GAME_ENDINGS = [".ini", ".nfg", ".efg"]
# Short inputs run faster, so a script is cut into pieces of this many lines.
LINES_PER_PIECE = 12
TREE = """EFG 2 R "Toll" { "A" "B" }
c "" 1 "" { "h" 1/4 "t" 0.75 } 1 "toll" { -1, 0 }
p "" 1 1 "gate" { "l" "r" } 0
t "" 2 "" { 5 1 }
t "" 0
p "" 1 1 0
t "" 1
t "" 2
"""
OUTCOMES = 'NFG 1 R "" { "A" "B" } { { "u" "d" } { "l" "r" } } "" { { "win" 1, -1/2 } { "" .5 1e1 } } 1 0 2 1\n'

Mapping = dict[str, Any]


def load(path: Path) -> Mapping:
    """Every scalar stays text, as it does in gamegrade."""
    contents: Mapping = yaml.load(path.read_text(), yaml.BaseLoader)
    return contents


def save(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


def seed(target: str, picks: list[int], text: str) -> None:
    contents = bytes(picks) + text.encode()
    save(FUZZ / "corpus" / target / hashlib.sha256(contents).hexdigest()[:16], contents)


def examples(question: Mapping) -> Iterator[str]:
    for group in question.get("examples", {}).values():
        for example in group if isinstance(group, list) else [group]:
            yield str(example["answer"] if isinstance(example, dict) else example)


def seed_questions() -> None:
    paths = [*sorted(ROOT.glob("rubrics/gallery/*.yaml")), ROOT / "tests/cli/reading/notation.yaml"]
    problems = [problem for path in paths for problem in load(path)["problems"]]
    asked = [(problem, question) for problem in problems for question in problem["questions"]]
    for pick, (problem, question) in enumerate(asked[:MOST_PAPERS]):
        left_out = ["examples", "follows", "follow_credit"]
        alone = {key: value for key, value in question.items() if key not in left_out} | {"id": "q"}
        rubric = {"format": 1, "problems": [problem | {"questions": [alone]}]}
        save(FUZZ / f"papers/questions/{pick}.yaml", json.dumps(rubric).encode())
        seed("rubrics", [], yaml.dump(rubric, default_flow_style=None, sort_keys=False))
        for answer in examples(question):
            seed("notation", [pick], answer)


def seed_assignments() -> None:
    samples = [(ROOT / f"rubrics/{folder.name}.yaml", folder) for folder in sorted(ROOT.glob("submissions-sample/*/"))]
    samples += [(path, path.parent) for path in sorted(ROOT.glob("tests/cli/reading/scripts/*/rubric.yaml"))]
    whole = [(rubric, folder) for rubric, folder in samples if not re.search(r"\bfile:", rubric.read_text())]
    for pick, (rubric, folder) in enumerate(whole):
        save(FUZZ / f"papers/assignments/{pick}.yaml", rubric.read_bytes())
        for path in sorted(folder.glob("s*")):
            text = path.read_text()
            if path.suffix == ".yaml":
                seed("sheets", [pick], text)
                seed("sheets", [pick], json.dumps(load(path), indent=1))
                continue
            lines = text.splitlines(keepends=True)
            length = len(lines) if path.suffix == ".ipynb" else LINES_PER_PIECE
            for start in range(0, len(lines), length):
                seed("labels", [pick, SCRIPT_ENDINGS.index(path.suffix)], "".join(lines[start : start + length]))


def seed_game_files() -> None:
    for path in [*ROOT.glob("rubrics/games/*"), *ROOT.glob("tests/format-1/*.nfg")]:
        seed("game_files", [GAME_ENDINGS.index(path.suffix)], path.read_text())
    seed("game_files", [1], OUTCOMES)
    seed("game_files", [2], TREE)


shutil.rmtree(FUZZ / "papers", ignore_errors=True)
seed_questions()
seed_assignments()
seed_game_files()
