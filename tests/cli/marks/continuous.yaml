format: 1
title: Continuous strategies
problems:
  # A's best response is (100 - 7 q2)/6 until q2 = 100/7, and 0 from there on.
  - id: awkward
    game:
      kind: continuous
      players: [A, B]
      variables: [q1, q2]
      strategies: {from: 0}
      payoffs: {A: q1 * (100 - 3 q1 - 7 q2), B: q2 * (60 - q2 - q1/150)}
    questions:
      - id: inside
        ask: best-response
        player: A
        examples:
          correct: ["16.67 - 1.17 q2", "16.67 - 1.1667 q2", "(100 - 7 q2)/6 if q2 <= 100/7"]
          wrong: ["16.67 - 1.2 q2", "16.67 - 1.15 q2", "16.7 - 1.17 q2", "17 - 1.17 q2", "max(1/2, (100 - 7 q2)/6)"]
      - id: cases
        ask: best-response
        player: A
        corners: true
        examples:
          correct:
            - "(100 - 7 q2)/6 if q2 <= 14.29, 0 otherwise"
            - "(100 - 7 q2)/6 if q2 <= 14.28, 0 if q2 >= 14.29"
            - "(100 - 7 q2)/6 if q2 < 100/7, 0 if q2 > 100/7"
          wrong:
            - "(100 - 7 q2)/6 if q2 <= 14, 0 otherwise"
            - "(100 - 7 q2)/6 if q2 <= 14.31, 0 otherwise"
            - "(100 - 7 q2)/6 if q2 <= 100/7"
            - "1000 q2 + 16 if q2 <= 0.00, (100 - 7 q2)/6 if q2 <= 100/7, 0 otherwise"
      # The slope is -1/300. A rounding that triples it is not one.
      - id: slight
        ask: best-response
        player: B
        examples: {correct: ["30 - 0.003 q1"], wrong: ["30 - 0.01 q1"]}
      - {id: by-name, ask: best-response, player: A, against: {q2: 4}, examples: {correct: [12], wrong: [13]}}
  # A would always like to make more than its 10.
  - id: capped
    game:
      kind: continuous
      players: [A, B]
      variables: [q1, q2]
      strategies: {A: {from: 0, to: 10}, B: {from: 0, to: 20}}
      payoffs: {A: q1 * (90 - q1 - q2), B: q2 * (90 - q1 - q2)}
    questions:
      - {id: never-inside, ask: best-response, player: A, examples: {correct: [q1 = 10], wrong: ["45 - q2/2"]}}
  - id: cournot
    game:
      kind: continuous
      players: [A, B]
      variables: [q1, q2]
      strategies: {from: 0}
      payoffs: {A: q1 * (100 - q1 - q2), B: q2 * (100 - q1 - q2)}
    questions:
      - {id: own-action, ask: equilibrium, player: B, examples: {correct: [100/3, "33.33"], wrong: [50]}}
      - {id: actions, ask: equilibrium}
      - id: own-profit
        ask: equilibrium-payoff
        player: A
        follows: [actions]
        examples:
          correct: [10000/9]
          follow-through: [{answer: 1250, given: {actions: "(25, 25)"}}]
          # A rounded equilibrium stands for the exact one.
          wrong: [{answer: "1111.22", given: {actions: "(33.33, 33.33)"}}]
  # Each best response is max(0, 6 - 2 * the other's action).
  - id: crowded
    game:
      kind: continuous
      players: [A, B]
      variables: [x, y]
      strategies: {from: 0}
      payoffs: {A: x * (12 - x - 4y), B: y * (12 - y - 4x)}
    questions:
      - id: all-three
        ask: equilibrium
        all: true
        examples: {correct: ["(6, 0), (0, 6), (2, 2)"], wrong: [{answer: "(2, 2)", share: 1/3, mistake: ignored-corner}]}
      - id: some-of-three
        ask: equilibrium
        examples:
          wrong: [{answer: "(6, 0), (0, 6), (1, 1)", share: 1/3}, {answer: "(6, 0), (0, 6), (1, 1), (1, 1)", share: 1/3}]
      - id: alike
        ask: equilibrium
        only: symmetric
        all: true
        examples: {correct: ["(2, 2)"], wrong: [{answer: "(6, 0)", share: 0}]}
      - {id: any-profits, ask: equilibrium-payoff, examples: {correct: ["(36, 0)", "(4, 4)"], wrong: ["(6, 0)"]}}
