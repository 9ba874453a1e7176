format: 1
title: Mixed equilibria of three players
problems:
  # A wants to match B, B to match C, and C to differ from A. In the one equilibrium all three mix.
  - id: circle
    game:
      kind: normal-form
      players: [A, B, C]
      payoffs:
        - [[[2, 1, 0], [2, 0, 1]], [[0, 0, 0], [0, 1, 1]]]
        - [[[0, 1, 1], [0, 0, 0]], [[1, 0, 1], [1, 1, 0]]]
    questions:
      - id: any
        ask: equilibrium
        examples:
          correct: ["((1/2, 1/2), (1/3, 2/3), (1/2, 1/2))"]
          wrong: [{answer: none, mistake: missed-equilibrium}]
      - {id: mixed, ask: equilibrium, only: mixed, examples: {review: [none]}}
  # With p for A's first strategy, B gets 0, 1000p - 312 or 328 - 1000p, and C gets 1000p - 325 or 0.
  - id: close
    game:
      kind: normal-form
      players: [A, B, C]
      payoffs:
        - [[[0, 0, 675], [0, 0, 0]], [[0, 688, 675], [0, 688, 0]], [[0, -672, 675], [0, -672, 0]]]
        - [[[0, 0, -325], [0, 0, 0]], [[0, -312, -325], [0, -312, 0]], [[0, 328, -325], [0, 328, 0]]]
    questions:
      - id: rounded
        ask: equilibrium
        examples:
          correct: ["((0.32, 0.68), (0, 1/2, 1/2), (0, 1))"]
          wrong: ["((0.32, 0.68), (1/3, 1/3, 1/3), (0, 1))"]
          # Some p within the rounding suits B, and another suits C.
          review: ["((0.32, 0.68), (0, 1/2, 1/2), (1, 0))"]
  # All get 2 if all go left, and 1 if all go right.
  - id: together
    game:
      kind: normal-form
      players: [A, B, C]
      strategies: {A: [L, R], B: [L, R], C: [L, R]}
      payoffs:
        - [[[2, 2, 2], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]]
        - [[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [1, 1, 1]]]
    questions:
      - {id: table, ask: payoff-table}
      - {id: cells, ask: pure-equilibrium, all: true, follows: [table]}
      - id: one-payoff
        ask: equilibrium-payoff
        follows: [cells]
        examples:
          wrong: [{answer: "(0, 0, 0)", given: {cells: "(L, L, R), (R, R, R)"}}]
          follow-through:
            - answer: "(3, 3, 3)"
              given:
                table: "[[[[3, 3, 3], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]], [[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [1, 1, 1]]]]"
                cells: "(L, L, L), (R, R, R)"
      - id: every-payoff
        ask: equilibrium-payoff
        all: true
        follows: [cells]
        examples:
          follow-through:
            - {answer: "(2, 2, 2)", given: {cells: "(L, L, L)"}}
            - {answer: "(2, 2, 2), (0, 0, 0)", given: {cells: "(L, L, L), (L, L, R)"}}
  # While C's first probability is 1/2, one of A's other strategies pays more than 0. Scaled to a total of 1, the
  # written numbers would put it at 0.495, where neither does.
  - id: scaled
    game:
      kind: normal-form
      players: [A, B, C]
      payoffs:
        - [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
        - [[[796, 0, 0], [-204, 0, 0], [-1204, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
        - [[[1206, 0, 0], [-1794, 0, 0], [-794, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
    questions:
      - id: exact-entry-stays
        ask: equilibrium
        examples:
          correct: ["((1.00, 0.00, 0.00), (1, 0), (0.50, 0.21, 0.30))"]
          wrong: ["((1.00, 0.00, 0.00), (1, 0), (1/2, 0.21, 0.30))"]
