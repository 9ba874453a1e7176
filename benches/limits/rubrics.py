"""Rubrics and game files that are just within, or far past, each limit."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from case import Cases, Files, listed, mapped, rubric

DUEL = "{kind: matrix, payoffs: [[4, 1], [2, 3]]}"


def asking(game: str, *asks: str) -> Files:
    return {"rubric.yaml": rubric(game, *asks)}


def from_file(name: str, text: str, ask: str = "pure-equilibrium") -> Files:
    return {"rubric.yaml": rubric(f"{{file: {name}}}", ask), name: text}


def matrix(size: int, top: int = 999) -> str:
    random = Random(1)
    rows = (listed(random.randint(0, top) for _ in range(size)) for _ in range(size))
    return f"{{kind: matrix, payoffs: {listed(rows)}}}"


def reciprocals(size: int) -> str:
    rows = (listed(f"1/{size * row + at + 1}" for at in range(size)) for row in range(size))
    return f"{{kind: matrix, payoffs: {listed(rows)}}}"


def pasted(size: int) -> str:
    return "\n      kind: matrix\n      payoffs: |\n" + f"        {'1 ' * size}\n" * size


def table(*sizes: int, top: int = 999) -> str:
    random = Random(1)

    def level(depth: int) -> str:
        if depth == len(sizes):
            return listed(random.randint(0, top) for _ in sizes)
        return listed(level(depth + 1) for _ in range(sizes[depth]))

    return f"{{kind: normal-form, payoffs: {level(0)}}}"


def tree(inner: int, branches: int, top: int = 999, infoset: Callable[[int], str] = lambda _: "") -> str:
    """A full zero-sum tree, whose players take turns."""
    random = Random(1)

    def target(node: int) -> str:
        payoff = random.randint(0, top)
        return f"n{node}" if node < inner else f"[{payoff}, {-payoff}]"

    players = [1]
    nodes = []
    for node in range(inner):
        players += [3 - players[node]] * branches
        moves = mapped((f"m{move}", target(node * branches + move + 1)) for move in range(branches))
        nodes.append(f"        n{node}: {{player: {players[node]}, {infoset(node)}moves: {moves}}}\n")
    return "\n      kind: tree\n      root: n0\n      nodes:\n" + "".join(nodes)


def chain_of_chance(length: int) -> str:
    node = "        n{0}: {{player: chance, moves: {{a: n{1}, b: [1, -1]}}, probabilities: {{a: 1/{2}, b: {3}/{2}}}}}\n"
    nodes = "".join(node.format(at, at + 1, at + 3, at + 2) for at in range(length))
    last = f"        n{length}: {{player: 1, moves: {{a: [1, -1], b: [2, -2]}}}}\n"
    return "\n      kind: tree\n      root: n0\n      nodes:\n" + nodes + last


def market(kind: str, players: int, strategies: str, own: str = "q{0} * (100 - total - {0} / 7)") -> str:
    names = [f"q{player}" for player in range(1, players + 1)]
    payoffs = mapped((player, own.format(player)) for player in range(1, players + 1))
    total = " + ".join(names)
    return (
        f"{{kind: {kind}, players: {listed(range(1, players + 1))}, variables: {listed(names)}, "
        f"strategies: {strategies}, define: {{total: {total}}}, payoffs: {payoffs}}}"
    )


def coalition(players: int, scale: int = 1000) -> str:
    random = Random(1)
    names = [f"p{player}" for player in range(players)]
    groups = (group for size in range(1, players + 1) for group in combinations(names, size))
    worths = ((" ".join(group), len(group) ** 2 * scale + random.randint(0, scale)) for group in groups)
    return f"{{kind: coalition, players: {listed(names)}, values: {mapped(worths)}}}"


def bayesian(types: int) -> str:
    payoffs = "[[[2, 1], [0, 0]], [[0, 0], [1, 2]]]"
    state = "{{types: {{1: s{}, 2: t{}}}, probability: 1/{}, payoffs: {}}}"
    states = (state.format(row, column, types**2, payoffs) for row in range(types) for column in range(types))
    return f"{{kind: bayesian, strategies: {{1: [B, S], 2: [B, S]}}, states: {listed(states)}}}"


def nested_aliases() -> Files:
    levels = "".join(f"  a{level}: &a{level} {listed([f'*a{level - 1}'] * 9)}\n" for level in range(1, 30))
    return {"rubric.yaml": f"definitions:\n  a0: &a0 [1]\n{levels}" + rubric(DUEL, "value")}


def many_problems(count: int, game: str, ask: str) -> Files:
    problems = "".join(
        f"  - {{id: p{at}, game: *game, questions: [{{id: q{at}, ask: {ask}}}]}}\n" for at in range(count)
    )
    return {"rubric.yaml": f"format: 1\ndefinitions: {{game: &game {game}}}\nproblems:\n{problems}"}


def nfg(size: int) -> str:
    random = Random(1)
    return f'NFG 1 R "" {{"A" "B"}} {{{size} {size}}}\n' + " ".join(
        str(random.randint(0, 99)) for _ in range(2 * size**2)
    )


def efg_chain(length: int) -> str:
    node = 'p "" {0} {1} "" {{"stop" "go"}} 0\nt "" {1} "" {{{1}, {0}}}\n'
    return 'EFG 2 R "" {"A" "B"}\n' + "".join(node.format(at % 2 + 1, at + 1) for at in range(length)) + 't "" 0\n'


def rule(payoff: str, to: int = 400, define: str = "{}") -> str:
    return f"{{kind: rule, variables: [a, b], strategies: {{from: 0, to: {to}}}, define: {define}, payoffs: {payoff}}}"


def doubling(operator: str) -> str:
    return mapped([("d0", "a + b + 2"), *((f"d{at}", f"d{at - 1} {operator} d{at - 1}") for at in range(1, 60))])


TABLE_ASKS = [
    "equilibrium",
    "equilibrium, all: true",
    "equilibrium-payoff",
    "pure-equilibrium, all: true",
    "pareto-optimal, all: true",
    "dominated, all: true",
    "dominated, by: mixed, dominance: weak, all: true",
    "dominant, by: mixed",
    "elimination, by: mixed",
    "elimination, dominance: weak",
    "rationalizable",
    "bargaining, disagreement: security",
    "payoff-table",
]
TREE_ASKS = ["outcome, all: true", "path, all: true", "subgame-perfect, all: true", "subgame-perfect", "value"]
TREE_ASKS += ["subgames", "strategy-count, player: 1", "strategies, player: 1", "payoff-table, reduced: true"]


def each(name: str, game: Callable[[], str], asks: list[str]) -> Cases:
    def case(ask: str) -> Callable[[], Files]:
        return lambda: asking(game(), ask)

    return {f"{name}: {ask}": case(ask) for ask in asks}


CASES: Cases = {
    "33 MB of comments": lambda: {"rubric.yaml": "# note\n" * 5_000_000},
    "8 MB of values": lambda: asking("{kind: matrix, payoffs: [[" + "1," * 4_000_000 + "1]]}", "value"),
    "8 MB with no commas": lambda: asking("{kind: matrix, payoffs: [" + "? " * 4_000_000 + "]}", "value"),
    "700,000 keys": lambda: {"rubric.yaml": "".join(f"k{at}: 1\n" for at in range(700_000))},
    "4,000,000 pasted": lambda: asking(pasted(2000), "value"),
    "1,000,000 pasted": lambda: asking(pasted(1000), "value"),
    "1,400,000 payoffs": lambda: asking(matrix(1200), "value"),
    "a long sum, often": lambda: asking(f"{{kind: matrix, payoffs: [[&a {'1+' * 900}1{', *a' * 5500}]]}}", "value"),
    "nested lists": lambda: asking("[" * 1_000_000, "value"),
    "nested aliases": nested_aliases,
    "5,000 problems": lambda: many_problems(5_000, DUEL, "value"),
    "50,000 problems": lambda: many_problems(50_000, DUEL, "value"),
    "a long exponent": lambda: asking("{kind: matrix, payoffs: [[1e999999999, 1], [2, 3]]}", "value"),
    "a long number": lambda: asking(f"{{kind: matrix, payoffs: [[{'7' * 8_000_000}, 1], [2, 3]]}}", "value"),
    "5,000 digits in each payoff": lambda: asking(matrix(40, 10**4000), "value"),
    "exponents in each payoff": lambda: asking(
        f"{{kind: matrix, payoffs: {listed([listed(['9e999'] * 1000)] * 1000)}}}", "value"
    ),
    "unlike denominators": lambda: asking(reciprocals(300), "value"),
    "a wide table": lambda: asking(table(2, 200_000), "equilibrium, all: true"),
    "16 players": lambda: asking(table(*[2] * 16), "pure-equilibrium"),
    "1,000 players": lambda: from_file("game.nfg", 'NFG 1 R "" {' + '"A" ' * 1000 + "} {" + "2 " * 1000 + "}\n1"),
    "nfg, 1,000,000 payoffs": lambda: from_file("game.nfg", nfg(707)),
    "nfg, 2,000,000 payoffs": lambda: from_file("game.nfg", nfg(1000)),
    "efg, 49,000 deep": lambda: from_file("game.efg", efg_chain(49_000), "outcome"),
    "efg, 120,000 deep": lambda: from_file("game.efg", efg_chain(120_000), "outcome"),
    "value, 900x900": lambda: asking(matrix(900), "value"),
    "optimal strategies, 150x150": lambda: asking(matrix(150, 1), "optimal-strategy, player: 1, all: true"),
    "a program, 1,100x1,100": lambda: asking(matrix(1100), "linear-program, player: 1"),
    **each("30x30", lambda: table(30, 30), TABLE_ASKS[:3]),
    **each("30x30 with ties", lambda: table(30, 30, top=1), TABLE_ASKS),
    **each("500x500", lambda: table(500, 500), TABLE_ASKS),
    **each(
        "8 players",
        lambda: table(*[4] * 8),
        ["equilibrium", "pareto-optimal", "rationalizable", "dominated, by: mixed"],
    ),
    "100,000 nodes": lambda: asking(tree(100_000, 2), "outcome"),
    **each("49,000 nodes", lambda: tree(49_000, 2), TREE_ASKS),
    **each("5,000 nodes with ties", lambda: tree(5_000, 3, top=1), TREE_ASKS),
    **each("63 nodes", lambda: tree(63, 2), ["payoff-table", "pure-equilibrium, reduced: true", "equilibrium"]),
    "hidden moves": lambda: asking(tree(2**14 - 1, 2, infoset=lambda node: f"infoset: i{(node + 1) // 2}, "), "value"),
    "a chain of chance": lambda: asking(chain_of_chance(49_000), "value"),
    "300 piles": lambda: asking(f"{{kind: nim, piles: {listed(range(300))}}}", "winner"),
    "the largest piles": lambda: asking(
        f"{{kind: nim, piles: {listed([2**64 - 1] * 199)}}}", "winning-move, all: true"
    ),
    "10,000 amounts": lambda: asking(
        f"{{kind: nim, piles: [{10**18}], take: {listed(at * at for at in range(1, 10_001))}}}", "winner"
    ),
    "a large amount": lambda: asking(f"{{kind: nim, piles: [{10**18}], take: [1, 4, {10**12}]}}", "winner"),
    "an octal game with no period": lambda: asking(f"{{kind: nim, piles: [{10**12}], octal: '0.007'}}", "winner"),
    "a misere octal game": lambda: asking("{kind: nim, piles: [300, 200], octal: '0.77', last_move: loses}", "winner"),
    "misere, 200 piles": lambda: asking(
        f"{{kind: nim, piles: {listed(range(200))}, take: [1, 3, 4], last_move: loses}}", "winner"
    ),
    "8 decks": lambda: asking(
        "{kind: blackjack, player: [A, A], dealer: A, decks: 8, dealer_hits_soft_17: true}", "decision"
    ),
    "8 decks, low cards": lambda: asking("{kind: blackjack, player: [2, 2], dealer: 2, decks: 8}", "decision"),
    "416 low cards": lambda: asking(
        f"{{kind: blackjack, player: [A, A], dealer: 2, cards: {listed([*'A23456789K'] * 41)}}}", "decision"
    ),
    **each("16 in a coalition", lambda: coalition(16, 10**50), ["shapley", "banzhaf", "core"]),
    **each("12 in a coalition", lambda: coalition(12, 10**60), ["nucleolus", "core"]),
    "the whole core of 7": lambda: asking(coalition(7), "core, all: true"),
    "a rule for 12": lambda: asking(market("rule", 12, "{from: 0, to: 1}"), "pure-equilibrium"),
    "a rule past the payoffs": lambda: asking(market("rule", 12, "{from: 0, to: 2000}"), "pure-equilibrium"),
    "a rule at the payoffs": lambda: asking(market("rule", 2, "{from: 0, to: 498}"), "pure-equilibrium, all: true"),
    "a long rule": lambda: asking(rule(" + ".join(["a * b / 7"] * 90)), "saddle-point"),
    "a rule that doubles": lambda: asking(rule("d59", define=doubling("+")), "saddle-point"),
    "a rule that squares": lambda: asking(rule("d9", define=doubling("*")), "saddle-point"),
    "a tower of powers": lambda: asking(rule("9^9^9^9"), "saddle-point"),
    **each("12 firms", lambda: market("continuous", 12, "{from: 0, to: 50}"), ["equilibrium", "equilibrium-payoff"]),
    **each("8 firms", lambda: market("continuous", 8, "{from: 0, to: 50}"), ["equilibrium, all: true"]),
    "12 with many equilibria": lambda: asking(
        market("continuous", 12, "{from: 0, to: 5}", "q{0} * (9 - 2 * total + q{0})"), "equilibrium"
    ),
    "16 types each": lambda: asking(bayesian(16), "pure-equilibrium"),
    "9 types each": lambda: asking(bayesian(9), "pure-equilibrium"),
    "8 types each": lambda: asking(bayesian(8), "pure-equilibrium, all: true"),
    "stability, 10 tied strategies": lambda: asking(table(10, 10, top=0), "evolutionarily-stable, all: true"),
}
