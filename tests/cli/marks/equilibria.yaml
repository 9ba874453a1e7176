format: 1
title: Equilibria
problems:
  - id: meeting
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[300, 100], [0, 0]], [[0, 0], [100, 200]]]
    questions:
      - id: every
        ask: equilibrium
        all: true
        examples:
          wrong:
            - {answer: "(Up, Left), (Up, Right), (Down, Left), (Down, Right), ((2/3, 1/3), (1/4, 3/4))", share: 1/3}
      - id: one
        ask: equilibrium
        examples:
          wrong:
            - {answer: "(Up, Left), (Down, Right), (Up, Right), ((1.00, 0.00), (0.00, 1.00))", share: 1/3}
            - {answer: "(Up, Left), (Down, Right), (Up, Right), ((1/2, 1/2), (0, 1))", share: 0}
      - id: from-rounded
        ask: equilibrium-payoff
        follows: [one]
        examples: {follow-through: [{answer: "(75, 66.25)", given: {one: "((0.67, 0.33), (0.25, 0.75))"}}]}
  - id: flat
    game:
      kind: normal-form
      strategies: {1: [Up, Down], 2: [Left, Right]}
      payoffs: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]]
    questions:
      - id: all-cells
        ask: equilibrium
        examples:
          correct: ["(Up, Left), (Up, Right), (Down, Left), (Down, Right)", "((0.50, 0.51), (1, 0))"]
          wrong: ["((3/2, -1/2), (1, 0))", "((0.49, 0.49), (1, 0))", "((0.51, 0.51), (1, 0))", "((1/2, 0.51), (1, 0))"]
      - id: square
        ask: equilibrium
        all: true
        examples:
          correct:
            - "((p, 1-p), (q, 1-q)) for 0 < p <= 1, 0 <= q <= 1; (Down, (q, 1-q)) for 0 <= q <= 1"
            - "((p, 1-p), (q, 1-q)) for p + q > 0; (Down, Right)"
          wrong:
            - "((p, 1-p), (q, 1-q)) for 1/4 <= p <= 3/4, 0 <= q <= 1; (Up, Left); (Up, Right); (Down, Left); (Down, Right)"
  - id: even
    game:
      kind: normal-form
      strategies: {1: [Up, Down], 2: [Left, Right]}
      payoffs: [[[2, 1], [0, 0]], [[0, 0], [1, 2]]]
    questions:
      - id: equal-risks
        ask: equilibrium
        only: risk-dominant
        examples: {correct: [none], wrong: ["(Up, Left)", "(Down, Right)"]}
  # Ann's Up is dominant, and Bob does not care. Only the ends of the segment are pure.
  - id: segment
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[3, 2], [1, 2]], [[0, 0], [0, 1]]]
    questions:
      - id: between
        ask: equilibrium
        only: mixed
        all: true
        examples:
          correct: ["(Up, (q, 1-q)) for 0 < q < 1", "(Up, (q, 1-q)) for 0 <= q <= 1"]
          wrong:
            - none
            - "(Up, (q, 1-q)) for 0 <= q <= 1/8; (Up, (q, 1-q)) for 1/2 <= q <= 1; (Up, (q, 1-q)) for 1/4 <= q <= 1/2"
          review: ["(Up, (q, 1-q)) for 1/2 < q < 1/2", "(Up, (q, 1-q)) for 1/2 <= q <= 1/3"]
      - {id: some-mix, ask: equilibrium, only: mixed, examples: {correct: ["(Up, (1/2, 1/2))"], wrong: ["(Up, Left)"]}}
  # Out is best while the firm shares with probability at most 13/41.
  - id: entry
    game:
      kind: normal-form
      players: [Entrant, Firm]
      strategies: {Entrant: [In, Out], Firm: [Share, Fight]}
      payoffs: [[[28, 1], [-13, 0]], [[0, 4], [0, 4]]]
    questions:
      - id: rounded-end
        ask: equilibrium
        all: true
        examples:
          correct:
            - "(In, Share); (Out, (q, 1-q)) for 0 <= q <= 0.32"
            - "(In, Share); (Out, (q, 1-q)) for 0 <= q < 13/41; (Out, (0.32, 0.68))"
      # The single point lies on the line of the segment, beyond its end.
      - id: in-line
        ask: equilibrium
        player: Firm
        all: true
        examples: {correct: ["(1, 0); (q, 1-q) for 0 <= q <= 13/41"]}
      - id: corner
        ask: extreme-equilibrium
        examples:
          correct: ["(Out, (0.32, 0.68))"]
          wrong:
            - "(Out, (0.20, 0.80))"
            - "(Out, (q, 1-q)) for 0 <= q <= 13/41"
            - {answer: "(Out, Fight), (Out, (13/41, 28/41)), (In, Fight)", share: 1/3}
            - {answer: "(Out, (13/41, 28/41)), (Out, (0.32, 0.68)), (In, Fight)", share: 0}
  - id: entry-turned
    game: {kind: normal-form, payoffs: [[[-13, 0], [28, 1]], [[0, 4], [0, 4]]]}
    questions:
      - id: in-line-before
        ask: equilibrium
        player: 2
        all: true
        examples: {correct: ["(0, 1); (q, 1-q) for 28/41 <= q <= 1"]}
  - id: duel
    game: {kind: matrix, players: [A, B], payoffs: [[4, 1], [2, 3]]}
    questions:
      - {id: paid, ask: equilibrium-payoff, examples: {correct: ["(5/2, -5/2)"], wrong: ["(-5/2, 5/2)"]}}
      - {id: paid-mixed, ask: equilibrium-payoff, only: mixed, examples: {correct: ["(5/2, -5/2)"], wrong: [none]}}
  - id: wide
    game: {kind: matrix, players: [A, B], payoffs: [[1, 3, 0], [1, 0, 3]]}
    questions:
      - id: one-family
        ask: optimal-strategy
        player: A
        examples: {wrong: [{answer: "(1/3, 2/3), (1/2, 1/2), (1, 0)", share: 0}]}
  # A's optimal mixes run from p = 0.331 to 0.339, so either rounding is near both ends.
  - id: narrow
    game: {kind: matrix, players: [A, B], payoffs: [[0, 669, -661], [0, -331, 339]]}
    questions:
      - id: nearest-ends
        ask: optimal-strategy
        player: A
        all: true
        examples: {correct: ["(p, 1-p) for 0.33 <= p <= 0.34"]}
      - id: nearest-corners
        ask: extreme-equilibrium
        all: true
        examples:
          correct:
            - "((0.33, 0.67), (1, 0, 0)), ((0.34, 0.66), (1, 0, 0))"
            - "((0.33, 669/1000), (1, 0, 0)), ((0.34, 0.66), (1, 0, 0))"
  # From p = 0.331 to 0.343: 0.34 is near both ends, and 0.33 only near the first.
  - id: less-narrow
    game: {kind: matrix, players: [A, B], payoffs: [[0, 669, -657], [0, -331, 343]]}
    questions:
      - id: nearer-end
        ask: optimal-strategy
        player: A
        all: true
        examples: {correct: ["(p, 1-p) for 0.33 <= p <= 0.34"]}
  # Bob's last two strategies are the same, so he may split 2/3 between them as he likes.
  - id: twins
    game: {kind: normal-form, players: [Ann, Bob], payoffs: [[[0, 2], [1, 0], [1, 0]], [[2, 0], [0, 1], [0, 1]]]}
    questions:
      - id: rounded-entries
        ask: equilibrium
        all: true
        examples:
          correct: ["((1/3, 2/3), (1/3, t, 0.67 - t)) for t >= 0", "((0.33, 0.67), (1/3, t, 2/3 - t)) for 0 <= t <= 2/3"]
          wrong: ["((0.33, 0.67), (1/3, t, 2/3 - t)) for 0 <= t <= 133/200"]
  - id: two-twins
    game:
      kind: normal-form
      payoffs: [[[0, 2], [1, 0], [1, 0]], [[0, 2], [1, 0], [1, 0]], [[2, 0], [0, 1], [0, 1]]]
    questions:
      - id: one-rounded-entry
        ask: equilibrium
        all: true
        examples: {correct: ["((s, 0.33 - s, 2/3), (1/3, t, 2/3 - t)) for s >= 0, t >= 0"]}
  # Two segments meet at (Up, Left): Up with any mix, and any mix with Left.
  - id: elbow
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[2, 2], [4, 2]], [[2, 5], [0, 0]]]
    questions:
      - id: of-ann
        ask: equilibrium
        player: Ann
        all: true
        examples: {correct: ["(p, 1-p) for 0 <= p <= 1"], wrong: [{answer: Up, share: 0}]}
      - {id: of-bob, ask: equilibrium, player: Bob, all: true, examples: {wrong: [{answer: Left, share: 0}]}}
      - id: all-payoffs
        ask: equilibrium-payoff
        all: true
        examples: &both-arms
          correct: ["(t, 2) for 2 <= t <= 4; (2, t) for 2 <= t <= 5"]
          wrong: [{answer: "(t, 2) for 2 <= t <= 4", share: 1/2}]
      - id: some-payoffs
        ask: equilibrium-payoff
        examples:
          wrong:
            - {answer: "(3, 2), (4, 2), (9, 9)", share: 0}
            - {answer: "(4, 2), (2, 5), (9, 9)", share: 1/3}
            - {answer: "(4, 2), (2, 5), (3, 2), (9, 9)", share: 1/3}
  - id: elbow-turned
    game: {kind: normal-form, payoffs: [[[0, 0], [2, 5]], [[4, 2], [2, 2]]]}
    questions:
      - {id: same-payoffs, ask: equilibrium-payoff, all: true, examples: *both-arms}
