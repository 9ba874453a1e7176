"""Answers that are just within, or far past, each limit on reading and judging."""

import json
from collections.abc import Callable

from case import Cases, Files, listed, rubric
from files import filled
from rubrics import DUEL, coalition, market, matrix, table, tree


def answering(game: str, ask: str, answer: str) -> Files:
    return {"rubric.yaml": rubric(game, ask), "class/s001.json": json.dumps({"answers": {"1a": answer}})}


ASKS = [
    (DUEL, "value"),
    (DUEL, "optimal-strategy, player: 1, all: true"),
    (DUEL, "linear-program, player: 1"),
    (DUEL, "payoff-table"),
    (DUEL, "elimination, dominance: weak"),
    (DUEL, "dominated, all: true"),
    (table(3, 3, top=1), "equilibrium, all: true"),
    (table(3, 3, top=1), "pure-equilibrium, all: true"),
    (tree(7, 2), "subgame-perfect, all: true"),
    (tree(7, 2), "path"),
    ("{kind: nim, piles: [3, 5, 9]}", "winning-move, all: true"),
    ("{kind: nim, piles: [30], take: [1, 2]}", "losing-positions"),
    (coalition(3), "core, all: true"),
    (market("continuous", 2, "{from: 0}"), "best-response, player: 1"),
]


def to_every_ask(answer: str) -> Files:
    """The same answer to a question of each form."""
    problems = "".join(
        f"  - id: p{at}\n    game: {game}\n    questions: [{{id: q{at}, ask: {ask}}}]\n"
        for at, (game, ask) in enumerate(ASKS)
    )
    sheet = json.dumps({"answers": {f"q{at}": answer for at in range(len(ASKS))}})
    return {"rubric.yaml": f"format: 1\nproblems:\n{problems}", "class/s001.json": sheet}


def repeating(units: list[str], length: int) -> Cases:
    def case(unit: str) -> Callable[[], Files]:
        return lambda: to_every_ask(filled(unit, length))

    return {f"{length // 1000} kB of {unit!r} for each form": case(unit) for unit in units}


def simplex_family(size: int) -> str:
    letters = [f"p{at}" for at in range(1, size)]
    bounds = ", ".join(f"0 <= {letter} <= 1/{size}" for letter in letters)
    return f"({', '.join(letters)}, 1 - {' - '.join(letters)}) with {bounds}"


def tied(rows: int, columns: int) -> str:
    return f"{{kind: matrix, payoffs: {listed([listed([0] * columns)] * rows)}}}"


UNITS = [
    "(",
    "1, ",
    "(1, 2), ",
    "1 + ",
    "p = 1/2, ",
    "not ",
    "m0 ",
    "take 1 from pile 2 or ",
    "x1 + x2 <= 1\n",
    "1 2\n",
]
UNITS += [
    "((1/2, 1/2, 0), (p, 1 - p, 0)) for p < 1/2. ",
    "row 1 dominates row 2, ",
    "The value is 2. ",
    "max(",
    "\\frac{",
    "9^",
]

CASES: Cases = {
    "a long exponent": lambda: to_every_ask("1e999999999"),
    "a tower of powers": lambda: to_every_ask("((((9^64)^64)^64)^64)^64"),
    "a long number": lambda: to_every_ask("7" * 100_000),
    "long fractions": lambda: to_every_ask(" + ".join(f"1/{10**4000 + at}" for at in range(30))),
    "a product of sums": lambda: to_every_ask("*".join(["(a + b + c + d + p + q + x + y + 1)"] * 300)),
    "a long range": lambda: to_every_ask("0, 3, 6, ..., 999999999999999999"),
    **repeating(UNITS, 11_000),
    **repeating(UNITS[:4], 100_000),
    "a family of 12 parameters": lambda: answering(
        tied(13, 2), "optimal-strategy, player: 1, all: true", simplex_family(13)
    ),
    "a family of 150 parameters": lambda: answering(tied(151, 2), "optimal-strategy, player: 1", simplex_family(151)),
    "1,900 families": lambda: answering(
        tied(3, 2),
        "optimal-strategy, player: 1, all: true",
        "\n".join(f"(p, 1 - p, 0) for {at}/1900 <= p <= {at + 1}/1900" for at in range(1900)),
    ),
    "300 overlapping families": lambda: answering(
        tied(3, 2),
        "optimal-strategy, player: 1, all: true",
        "\n".join(
            f"(p, q, 1 - p - q) for p >= 0, q >= 0, {at + 1}p + {301 - at}q <= {80 + at % 7}" for at in range(300)
        ),
    ),
    "a weak elimination": lambda: answering(table(40, 40, top=1), "elimination, dominance: weak", "(1, 1)"),
    "a program for 6": lambda: answering(
        matrix(6),
        "linear-program, player: 1",
        "max v subject to "
        + ", ".join(" + ".join(f"{row + at}x{at}" for at in range(1, 7)) + " >= v" for row in range(300)),
    ),
    "a tree's table": lambda: answering(tree(7, 2), "payoff-table", listed([listed(["(1, -1)"] * 4)] * 32)),
}
