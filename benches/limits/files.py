"""Students' files that are just within, or far past, each limit."""

import base64
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable

from case import Cases, Files, rubric
from rubrics import DUEL

RUBRIC = rubric(DUEL, "value", "optimal-strategy, player: 1", "saddle-point")
NEARLY_ALL_TEXT = 2_000_000
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def handing_in(ending: str, contents: str | bytes) -> Files:
    return {"rubric.yaml": RUBRIC, f"class/s001.{ending}": contents}


def filled(unit: str, length: int = NEARLY_ALL_TEXT) -> str:
    return unit * (length // len(unit.encode()))


def zipped(entries: Iterable[tuple[str, str | bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in entries:
            archive.writestr(name, contents)
    return packed.getvalue()


def word(body: str) -> bytes:
    return zipped([("word/document.xml", f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>')])


def pdf(pages: list[str]) -> bytes:
    kids = " ".join(f"{4 + 2 * page} 0 R" for page in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        setting = "/Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<<{setting}/Contents {len(objects) + 2} 0 R>>".encode())
        stream = zlib.compress(page.encode())
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(stream), stream))
    file, index = bytearray(b"%PDF-1.4\n"), b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, contents in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, contents)
    return (
        bytes(file)
        + index
        + b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(file))
    )


def page_of(lines: Iterable[str]) -> str:
    return "BT /F 10 Tf 14 TL 50 750 Td " + " ".join(f"({line}) '" for line in lines) + " ET"


def notebook(cells: Iterable[str]) -> str:
    return json.dumps({"nbformat": 4, "cells": [{"cell_type": "markdown", "source": cell} for cell in cells]})


def mail(parts: Iterable[str]) -> str:
    body = "".join(f"--b\nContent-Type: text/plain\n\n{part}\n" for part in parts)
    return f"From: s001@example.org\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n{body}--b--\n"


def nested_mail(depth: int) -> str:
    return "From: s001@example.org\nMIME-Version: 1.0\nContent-Type: message/rfc822\n\n" * depth + "\n1a. 5/2\n"


def nested_zip(depth: int) -> bytes:
    packed = zipped([("work.txt", "0" * 60_000_000)])
    for _ in range(depth):
        packed = zipped((f"{copy}.zip", packed) for copy in range(20))
    return packed


def repeating(ending: str, start: str, units: list[str], length: int = NEARLY_ALL_TEXT) -> Cases:
    def case(unit: str) -> Callable[[], Files]:
        return lambda: handing_in(ending, start + filled(unit, length))

    return {f"{length // 1000} kB of {unit!r} in .{ending}": case(unit) for unit in units}


LINE = "The value of the game is 5/2, and the first player mixes with (1/4, 3/4).\n"
PROSE = [
    LINE,
    "1a. 5/2, and so on and on\n",
    "(a) ",
    "1 a) ",
    "(",
    "Problem 1\n" + " " * 20,
    "1 2 3 4 5 6 7 8 9 0 1 2\n",
    "é́",
]

CASES: Cases = {
    "65 MB": lambda: handing_in("txt", filled(LINE, 68_000_000)),
    "63 MB of text": lambda: handing_in("txt", filled(LINE, 66_000_000)),
    "63 MB in an old encoding": lambda: handing_in("txt", filled("Größe ", 75_000_000).encode("cp1252")),
    "63 MB of pictures": lambda: handing_in(
        "md", "1a. 5/2\n![](data:image/png;base64," + base64.b64encode(bytes(48_000_000)).decode() + ")"
    ),
    "63 MB of notebook": lambda: handing_in("ipynb", notebook(["a"] * 1_500_000)),
    "63 MB of table": lambda: handing_in("csv", "student,1a,1b\n" + filled("s,1,2\n", 66_000_000)),
    "63 MB of commas": lambda: handing_in("csv", filled(",", 66_000_000)),
    "63 MB of e-mail parts": lambda: handing_in("eml", mail(["a"] * 2_000_000)),
    "63 MB of e-mail headers": lambda: handing_in("eml", "From: s001@example.org\n" + filled("a: b\n", 66_000_000)),
    "nested e-mails": lambda: handing_in("eml", nested_mail(500_000)),
    "nested archives": lambda: handing_in("zip", nested_zip(4)),
    "archives of large files": lambda: handing_in("zip", nested_zip(2)),
    "190,000 entries": lambda: handing_in("zip", zipped((f"{at}.txt", "1a. 2") for at in range(190_000))),
    "600,000 entries": lambda: handing_in("zip", zipped((f"{at:x}", "") for at in range(600_000))),
    "500 files": lambda: handing_in("zip", zipped((f"{at}.md", filled(LINE, 8_000)) for at in range(500))),
    "40 slow PDFs": lambda: handing_in(
        "zip", zipped((f"{at}.pdf", slow) for slow in [pdf([page_of([LINE] * 50)] * 290)] for at in range(40))
    ),
    "40 slow PDFs with no text": lambda: handing_in(
        "zip", zipped((f"{at}.pdf", slow) for slow in [pdf(["q Q " * 2_000_000])] for at in range(40))
    ),
    "400 pages": lambda: handing_in("pdf", pdf([page_of([LINE] * 50)] * 400)),
    "a PDF that unpacks to 900 MB": lambda: handing_in("pdf", pdf([" " * 900_000_000])),
    "a page of 2,000,000 rules": lambda: handing_in("pdf", pdf([page_of([LINE]) + " 9 9 m 90 9 l S" * 2_000_000])),
    "63 MB of Word": lambda: handing_in("docx", word(filled("<w:p/>", 66_000_000))),
    "a macro that doubles": lambda: handing_in("tex", r"\newcommand{\a}{\a\a}\begin{document}\a\end{document}"),
    **repeating("txt", "", PROSE),
    **repeating("txt", "", PROSE, 390_000),
    **repeating(
        "yaml",
        "answers:\n",
        ["  1a: 5/2 and so on and on\n", "  what: is this line for\n", "    - [[[[[[[[[[[[[[[[[\n"],
    ),
    **repeating("yaml", "answers:\n  1a:\n", ["1 and 2 and 3 and 4 or 5\n", "    - '1 and 2 and 3 or'\n"]),
    **repeating("json", '{"answers": {', ['"1a": "5/2", ', '"x": [1], ', "["]),
    "a JSON sheet of many ids": lambda: handing_in(
        "json", json.dumps({"answers": {f"q{at}": "1" for at in range(120_000)} | {"1a": "2"}})
    ),
    "a JSON sheet of one id": lambda: handing_in("json", '{"answers": {' + filled('"1a": "5/2", ') + '"1b": "1"}}'),
    **repeating("md", "", ["*a ", "[", "> ", "| a ", "$", "# 1a\n" + " " * 20], 64_000),
    **repeating("md", "", ["*a ", "| a ", "$"]),
    **repeating("tex", "", ["{", r"\begin{enumerate}\item ", "$", r"\frac"], 64_000),
    **repeating("html", "", ["<b>", "<table><tr><td colspan=9999 rowspan=9999>a", "<ol><li>"], 64_000),
}
