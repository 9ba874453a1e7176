format: 1
title: Repetition, correlation and evolution
problems:
  # Straying gains Ann 1 of a possible fall of 4, and Bob 3 of 6.
  - id: dilemma
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [C, D], Bob: [C, D]}
      payoffs: [[[4, 4], [0, 7]], [[5, 0], [1, 1]]]
    questions:
      - {id: table, ask: payoff-table}
      - {id: of-ann, ask: discount-factor, profile: [C, C], player: Ann, examples: {correct: [1/4], wrong: [1/2]}}
      - id: exactly
        ask: discount-factor
        profile: {Bob: C, Ann: C}
        exact: true
        examples: {correct: [1/2, "0.5"], wrong: ["0.501"]}
      - {id: by-name, ask: discount-factor, profile: {Bob: C, Ann: D}, player: Ann, examples: {correct: [0]}}
      - id: own-table
        ask: discount-factor
        profile: [D, D]
        follows: [table]
        examples: {correct: [0], wrong: [{answer: 1/2, given: {table: "[[(4, 4), (0, 7)]]"}}]}
      - id: obeyed
        ask: correlated-equilibrium
        distribution: [[1/2, 0], [0, 1/2]]
        follows: [table]
        examples:
          correct: ["no"]
          wrong: ["yes", {answer: "yes", given: {table: "[[(4, 4), (0, 3), (0, 3), (1, 1)]]"}}]
          follow-through: [{answer: "yes", given: {table: "[[(4, 4), (0, 3)], [(3, 0), (1, 1)]]"}}]
  # Each colour is stable, and so is an even mix of hawks and doves.
  - id: population
    game:
      kind: normal-form
      strategies: {1: &kinds [Red, Blue, Green, Hawk, Dove], 2: *kinds}
      payoffs:
        - [[1, 1], [0, 0], [0, 0], [0, 0], [0, 0]]
        - [[0, 0], [1, 1], [0, 0], [0, 0], [0, 0]]
        - [[0, 0], [0, 0], [1, 1], [0, 0], [0, 0]]
        - [[0, 0], [0, 0], [0, 0], [0, 0], [1, 1]]
        - [[0, 0], [0, 0], [0, 0], [1, 1], [0, 0]]
    questions:
      - id: some-stable
        ask: evolutionarily-stable
        examples:
          correct: [Red, "(0, 0, 0, 1/2, 1/2)"]
          wrong:
            - "(2, 0, 0, 0, 0)"
            - "(1/2, 1/2, 0, 0, 0)"
            - {answer: "Red, Blue, Hawk", share: 1/3}
            - {answer: "Red, Blue, Green, Hawk, Dove", share: 0}
      - id: all-stable
        ask: evolutionarily-stable
        all: true
        examples: {wrong: [{answer: "Red, Blue, Green, Hawk", share: 1/4}]}
      - id: pure-stable
        ask: evolutionarily-stable
        only: pure
        all: true
        examples: {correct: ["Red, Blue, Green"], wrong: ["(0, 0, 0, 1/2, 1/2)"]}
  - id: third
    questions:
      - {id: unrounded, ask: number, equals: 2/3, exact: true, examples: {correct: [4/6], wrong: ["0.667"]}}
