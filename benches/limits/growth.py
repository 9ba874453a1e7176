"""For each reader, files of a usual size times a factor."""

import json
from collections.abc import Callable

from case import Files, rubric
from files import RUBRIC, mail, notebook, page_of, pdf, word, zipped
from rubrics import DUEL, asking, efg_chain, from_file, matrix, nfg, tree

STUDENTS = 40
REMARK = "Against the left column the top row does better, and against the right one it does worse."


def script(factor: int) -> list[str]:
    """About two pages at a factor of one."""
    working = [REMARK] * 20 * factor
    return [
        "1a.",
        *working,
        "The value is 5/2.",
        "1b.",
        *working,
        "Answer: (1/4, 3/4)",
        "1c.",
        *working,
        "Answer: none",
    ]


def sheet(factor: int) -> Files:
    questions = "".join(f"      - {{id: q{at}, ask: value}}\n" for at in range(30 * factor))
    answers = "answers:\n" + "".join(f"  q{at}: {at}/2\n" for at in range(30 * factor))
    return {"rubric.yaml": rubric(DUEL) + questions} | {f"class/s{at:03}.yaml": answers for at in range(STUDENTS)}


def class_of(ending: str, write: Callable[[list[str]], str | bytes]) -> Callable[[int], Files]:
    def files(factor: int) -> Files:
        contents = write(script(factor))
        return {"rubric.yaml": RUBRIC} | {f"class/s{at:03}.{ending}": contents for at in range(STUDENTS)}

    return files


def responses(factor: int) -> Files:
    rows = "".join(f's{at},{at}/2,"(1/4, 3/4)",none\n' for at in range(500 * factor))
    return {"rubric.yaml": RUBRIC, "class/responses.csv": "student,1a,1b,1c\n" + rows}


def side(cells: int) -> int:
    return round(float(cells**0.5))


READERS: dict[str, Callable[[int], Files]] = {
    "YAML sheet": sheet,
    "JSON sheet": class_of("json", lambda lines: json.dumps({"answers": {"1a": "\n".join(lines)}})),
    "text": class_of("txt", "\n".join),
    "Markdown": class_of("md", "\n\n".join),
    "LaTeX": class_of("tex", lambda lines: "\\begin{document}\n" + "\n\n".join(lines) + "\n\\end{document}"),
    "HTML": class_of("html", lambda lines: "".join(f"<p>{line}</p>" for line in lines)),
    "notebook": class_of("ipynb", notebook),
    "Word": class_of("docx", lambda lines: word("".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines))),
    "PDF": class_of("pdf", lambda lines: pdf([page_of(lines[at : at + 40]) for at in range(0, len(lines), 40)])),
    "e-mail": class_of("eml", lambda lines: mail(["\n".join(lines)])),
    "zip": class_of("zip", lambda lines: zipped([("work.txt", "\n".join(lines))])),
    "table of responses": responses,
    "rubric, a table": lambda factor: asking(matrix(side(10_000 * factor)), "saddle-point"),
    "rubric, a tree": lambda factor: asking(tree(1_000 * factor, 2), "outcome"),
    ".nfg": lambda factor: from_file("game.nfg", nfg(side(10_000 * factor))),
    ".efg": lambda factor: from_file("game.efg", efg_chain(1_000 * factor), "subgame-count"),
}
