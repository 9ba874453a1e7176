format: 1
title: Following an earlier answer
problems:
  - id: meeting
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[3, 1], [0, 0]], [[0, 0], [1, 2]]]
    questions:
      - {id: list, ask: equilibrium, all: true}
      - id: pure-count
        ask: equilibrium-count
        follows: [list]
        examples: {follow-through: [{answer: 1, given: &two {list: "(Up, Left), ((2/3, 1/3), (1/4, 3/4))"}}]}
      - id: extreme-count
        ask: equilibrium-count
        of: extreme
        follows: [list]
        examples: {follow-through: [{answer: 2, given: *two}], wrong: [{answer: 1, given: *two}]}
      - {id: mixed, ask: equilibrium, only: mixed}
      - id: mixed-payoff
        ask: equilibrium-payoff
        only: mixed
        follows: [mixed]
        examples:
          follow-through: [{answer: "(3, 1)", given: {mixed: "(Up, Left)"}}]
          wrong: [{answer: "(6, 2)", given: {mixed: "((2, 0), (1, 0))"}}]
          review: [{answer: "(3, 1, 0)", given: {mixed: "(Up, Left)"}}]
  # The true game has no pure equilibrium, so a table with one saves the work of mixing.
  - id: chase
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[3, 0], [0, 1]], [[0, 2], [1, 0]]]
    questions:
      - {id: table, ask: payoff-table}
      - id: profile
        ask: equilibrium
        follows: [table]
        examples:
          follow-through: [{answer: "((1/2, 1/2), (1/4, 3/4))", given: {table: "[[(3, 0), (0, 2)], [(0, 2), (1, 0)]]"}}]
          review: [{answer: "(Up, Left)", given: &easy {table: "[[(3, 5), (0, 1)], [(0, 2), (1, 0)]]"}}]
      - {id: part, ask: equilibrium, player: Ann, follows: [table], examples: {review: [{answer: Up, given: *easy}]}}
      - id: corner
        ask: extreme-equilibrium
        follows: [table]
        examples: {review: [{answer: "(Up, Left)", given: *easy}]}
      - {id: payoffs, ask: equilibrium-payoff, follows: [table], examples: {review: [{answer: "(3, 5)", given: *easy}]}}
      - id: cells
        ask: pure-equilibrium
        follows: [table]
        examples: {follow-through: [{answer: "(Up, Left)", given: *easy}]}
      - id: floors-anyway
        ask: worst-cases
        player: Bob
        follows: [table]
        examples: {follow-through: [{answer: "2, 0", given: *easy}]}
      - id: half-credit
        ask: pure-equilibrium
        follows: [table]
        points: 4
        follow_credit: 1/2
        examples:
          follow-through: [{answer: "(Up, Left)", share: 1/2, given: *easy}]
          # It names no cell of the true table, so it may be worth more than half.
          review: [{answer: "the cell with payoffs (3, 5)", given: *easy}]
      - id: of-cell
        ask: equilibrium-payoff
        follows: [cells]
        examples: {follow-through: [{answer: "(3, 0)", given: {cells: "(Up, Left)"}}]}
      # One player's mix settles no payoffs, unless the game is zero-sum.
      - id: of-part
        ask: equilibrium-payoff
        follows: [part]
        examples: {wrong: [{answer: "(-1, 1)", given: {part: Up}}]}
  - id: thirds
    game: {kind: matrix, players: [A, B], strategies: {A: [I, II, III], B: [X, Y]}, payoffs: [[1/3, 5], [4, 1/3], [0, 6]]}
    questions:
      - id: floors
        ask: worst-cases
        player: A
        examples: {wrong: [{answer: "1/3, 1/3", share: 2/3}, {answer: "1/3, 1/3, 0, 0", share: 3/4}]}
      - id: safest
        ask: maximin
        player: A
        all: true
        follows: [floors]
        examples:
          wrong: [{answer: II, given: {floors: "0.33, 1/3, -1"}}, {answer: III, given: {floors: "0, 0, 9, 1"}}]
  - id: duel
    game: {kind: matrix, players: [A, B], strategies: {A: [I, II], B: [X, Y]}, payoffs: [[4, 1], [2, 3]]}
    questions:
      - {id: matrix, ask: payoff-table}
      - id: optimal
        ask: optimal-strategy
        player: A
        follows: [matrix]
        examples: {review: [{answer: II, share: 0, given: &saddled {matrix: "[[4, 1], [5, 3]]"}}]}
      - {id: stable, ask: pure-equilibrium, follows: [matrix], examples: {review: [{answer: "(II, Y)", given: *saddled}]}}
      - id: of-weights
        ask: value
        follows: [optimal]
        examples:
          follow-through: [{answer: 2, given: {optimal: "(0.50, 0.50)"}}]
          wrong:
            - {answer: 2, given: {optimal: "(1, 1)"}}
            - {answer: 2, given: {optimal: "(0.49, 0.49)"}}
            - {answer: 2, given: {optimal: "(0.51, 0.51)"}}
            - {answer: 4, given: {optimal: "(1, 1)"}}
            - {answer: 9/4, given: {optimal: "(1/2, 1/2), (1/4, 3/4)"}}
            - {answer: 0, given: {optimal: "(3/2, -1/2)"}}
  - id: opposed
    game:
      kind: normal-form
      strategies: {1: [I, II], 2: [X, Y]}
      payoffs: [[[4, -4], [1, -1]], [[2, -2], [3, -3]]]
    questions:
      - {id: pairs, ask: payoff-table}
      - id: false-saddle
        ask: saddle-point
        follows: [pairs]
        examples: {review: [{answer: "(II, Y)", given: {pairs: "[[4, 1], [5, 3]]"}}]}
  # There is a saddle point, so finding another saves nothing.
  - id: determined
    game: {kind: matrix, players: [A, B], strategies: {A: [I, II], B: [X, Y]}, payoffs: [[5, 3], [4, 1]]}
    questions:
      - {id: entries, ask: payoff-table}
      - id: other-row
        ask: optimal-strategy
        player: A
        follows: [entries]
        examples: {follow-through: [{answer: II, given: {entries: "[[5, 3], [4, 4]]"}}]}
      - {id: minima, ask: worst-cases, player: A}
      - id: other-saddle
        ask: saddle-point
        follows: [minima]
        examples: {follow-through: [{answer: "(II, Y)", given: {minima: "2, 3"}}]}
  - id: reduced
    game:
      kind: matrix
      players: [A, B]
      strategies: {A: [I, II, III], B: [X, Y, Z]}
      payoffs: [[4, 0, 5], [1, 3, 6], [0, 2, 4]]
    questions:
      - {id: left, ask: elimination}
      - id: on-survivors
        ask: optimal-strategy
        player: A
        follows: [left]
        examples: {wrong: [{answer: "(1/3, 1/2, 2/3)", given: &slipped {left: "{I, III} x {X, Y}"}}]}
      - id: their-minima
        ask: worst-cases
        player: A
        follows: [left]
        examples:
          follow-through: [{answer: "0, 0", given: *slipped}, {answer: "0, 5, 0", given: *slipped}]
          review: [{answer: "4, 1", given: {left: "{I, II} x {X}"}}]
      - {id: whole-table, ask: payoff-table}
      - id: table-first
        ask: value
        follows: [left, whole-table]
        examples:
          follow-through:
            - {answer: 15/7, given: {left: "{I, II} x {X, Y}", whole-table: "[[5, 0, 5], [1, 3, 6], [2, 4, 7]]"}}
      - {id: small-table, ask: payoff-table, follows: [left]}
      - id: table-second
        ask: value
        follows: [small-table]
        examples: {follow-through: [{answer: 15/7, given: {left: "{I, II} x {X, Y}", small-table: "[[5, 0], [1, 3]]"}}]}
      - id: short-by-a-slip
        ask: optimal-strategy
        player: A
        follows: [whole-table]
        examples: {review: [{answer: "(1/3, 2/3)", given: {whole-table: "[[4, 0], [1, 3]]"}}]}
  # A's optimal mixes are (p, 1 - p, 0) for p from 1/3 to 2/3, or up to 1 if Z is deleted.
  - id: families
    game:
      kind: matrix
      players: [A, B]
      strategies: {A: [I, II, III], B: [X, Y, Z]}
      payoffs: [[1, 3, 0], [1, 0, 3], [-1, -1, -1]]
    questions:
      - {id: kept, ask: elimination}
      - id: short-family
        ask: optimal-strategy
        player: A
        follows: [kept]
        examples:
          correct:
            - {answer: "(p, 1-p) for 1/3 <= p <= 2/3", given: &sound {kept: "{I, II} x {X, Y, Z}"}}
            - {answer: "(1/2, 1/2), (1/3, 2/3, 0)", given: *sound}
          wrong:
            - {answer: "(1/2, 1/2), (1/3, 2/3, 5)", given: *sound}
            - {answer: "(p, 1-p, t) for 1/3 <= p <= 1, 0 <= t <= 1", given: {kept: "{I, II} x {X, Y}"}}
            - {answer: "(p, 1-p, p) for 1/3 <= p <= 1", given: &hasty {kept: "{I, II} x {X, Y}"}}
            - {answer: "(p, 1-p, 1/2) for 1/3 <= p <= 1", given: *hasty}
          review: [{answer: "(p, 1-p, 0) for 1/3 <= p <= 1", given: *hasty}]
      - id: one-short-mix
        ask: equilibrium
        follows: [kept]
        examples:
          correct:
            - {answer: "((1/2, 1/2), (1, 0, 0))", given: *sound}
            - {answer: "((p, 1-p), (1, 0, 0)) for 1/3 <= p <= 2/3", given: *sound}
  - id: chains
    game: {kind: matrix, players: [A, B], strategies: {A: [I, II], B: [X, Y]}, payoffs: [[4, 1], [2, 3]]}
    questions:
      - {id: first, ask: payoff-table}
      - {id: second, ask: elimination, follows: [first]}
      - {id: third, ask: optimal-strategy, player: A, follows: [second]}
      - {id: other, ask: optimal-strategy, player: B}
      - id: broken-link
        ask: value
        follows: [third]
        examples:
          follow-through:
            - {answer: 4, given: {first: &copied "[[8, 1], [2, 7]]", second: "{I, II} x {X, Y}", third: "(1/2, 1/2)"}}
          wrong: [{answer: 4, given: {first: *copied, third: "(1/2, 1/2)"}}]
      - id: one-of-two
        ask: value
        follows: [third, other]
        examples:
          follow-through: [{answer: 2, given: {third: "(1/2, 1/2)", other: "(1/4, 3/4)"}}]
          wrong: [{answer: 9/2, given: {third: "(2, 0)", other: "(5/12, 7/12)"}}]
      - {id: rows, ask: worst-cases, player: A}
      - {id: columns, ask: worst-cases, player: B}
      - {id: point, ask: saddle-point, follows: [rows, columns]}
      - id: one-of-seven
        ask: value
        follows: [third, other, point]
        examples:
          follow-through:
            - answer: 2
              given:
                first: "[[4, 1], [2, 3]]"
                second: "{I, II} x {X, Y}"
                third: "(1/2, 1/2)"
                other: "(1/4, 3/4)"
                rows: "1, 2"
                columns: "4, 3"
                point: none
      - id: two-of-three
        ask: value
        follows: [third, other]
        examples:
          follow-through:
            - {answer: 4, given: {first: *copied, second: "{I, II} x {X, Y}", third: "(1/2, 1/2)", other: "(1/4, 3/4)"}}
