format: 1
title: Coalitions
problems:
  # A is worth less than nothing alone, so a share may be negative.
  - id: debtor
    game: {kind: coalition, players: [A, B], values: {A: -2, B: 1, A B: 3}}
    questions:
      - id: whole-core
        ask: core
        all: true
        examples:
          correct: ["x1 + x2 = 3, x1 >= -2, x2 >= 1"]
          wrong:
            - "x1 + x2 = 3, x2 >= 1"
            - "x1 + x2 = 3, x1 >= 0, x2 >= 1"
            - "(-2, 5), (0, 3)"
            - "(-2, 5), (2, 1), (9, 9)"
            - "(-2, 5); (t, 3 - t) for 0 <= t <= 2"
          review: ["(-2, 5), (2, 1)", "(t, 3 - t, 0) for -2 <= t <= 2"]
      - id: nucleolus
        ask: nucleolus
        examples: {correct: ["(0, 3)"], wrong: [none, "(-3, 6)"], review: ["(0, 3), (1, 2)", "(0, 3, 0)"]}
      - {id: shapley, ask: shapley, examples: {correct: ["(0, 3)"], wrong: [{answer: none, share: 0}]}}
      - {id: rounded-split, ask: core, examples: {correct: ["(0.33, 2.66)"], wrong: ["(2.33, 0.66)", "(0.33, 2.60)"]}}
  - id: thirds
    game: {kind: coalition, players: [A, B], values: {A: 1/3, B: 2/3, A B: 3}}
    questions:
      - id: rounded-core
        ask: core
        all: true
        examples:
          correct: ["x1 + x2 = 3, x1 >= 0.33, x2 >= 0.667"]
          wrong: ["x1 + x2 = 3, x1 >= 0.3, x2 >= 0.667"]
