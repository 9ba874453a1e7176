format: 1
title: Writing a table down
problems:
  - id: general
    game: {kind: normal-form, payoffs: [[[2, 1], [0, -1]], [[1, 1], [5, 0]]]}
    questions:
      - {id: half-missing, ask: payoff-table, examples: {wrong: [{answer: &halved "[[2, 0], [1, 5]]", share: 0}]}}
      - id: on-half
        ask: dominated
        follows: [half-missing]
        examples: {wrong: [{answer: none, given: {half-missing: *halved}}]}
  - id: opposed
    game: {kind: normal-form, payoffs: [[[4, -4], [1, -1]], [[2, -2], [3, -3]]]}
    questions:
      - {id: as-matrix, ask: payoff-table, examples: {correct: ["[[4, 1], [2, 3]]"]}}
  - id: matrix
    game: {kind: matrix, payoffs: [[4, 1], [2, 3]]}
    questions:
      - id: entries
        ask: payoff-table
        examples:
          correct: ["[[(4, -4), (1, -1)], [(2, -2), (3, -3)]]"]
          wrong: [{answer: "[[4, 1, 9], [2, 3, 9]]", share: 2/3}, {answer: "[[2, 3], [4, 1]]", share: 0}]
      - id: worth
        ask: value
        follows: [entries]
        examples:
          follow-through: [{answer: 11/5, given: {entries: "[[4, 1, 9], [1, 3, 9]]"}}]
          wrong: [{answer: 11/5, given: {entries: "[[(4, 0), (1, 7)], [(1, 7), (3, 0)]]"}}]
  - id: thirds
    game: {kind: matrix, payoffs: [[1/3, 0, 5], [0, 1, 5]]}
    questions:
      - {id: rounded, ask: payoff-table, examples: {wrong: [{answer: "[[1/3, 0], [0, 1]]", share: 2/3}]}}
      - id: from-rounded
        ask: value
        follows: [rounded]
        examples: {follow-through: [{answer: 2/7, given: {rounded: "[[0.33, 0, 5], [0, 2, 5]]"}}]}
  - id: plans
    game:
      kind: tree
      players: [Ann, Bob]
      root: start
      nodes: &nodes
        start: {player: Ann, moves: {up: high, down: low}}
        high: {player: Bob, moves: {a: [1, 2], b: [3, 4]}}
        low: {player: Bob, moves: {c: [5, 6], d: [7, 8]}}
    questions:
      - id: each-column-once
        ask: payoff-table
        examples:
          correct: ["[[(7,8), (5,6), (7,8), (5,6)], [(1,2), (1,2), (3,4), (3,4)]]"]
          wrong:
            - {answer: "[[(1,2), (1,2)], [(5,6), (7,8)]]", share: 1/2}
            - {answer: "[[(1,2), (3,4), (0,0), (0,0)], [(5,6), (7,8), (0,0), (0,0)]]", share: 1/2}
            - {answer: "[[(0,0), (0,0), (3,4), (1,2)], [(0,0), (0,0), (7,8), (5,6)]]", share: 1/2}
  - id: plans-as-rows
    game: {kind: tree, players: [Bob, Ann], root: start, nodes: *nodes}
    questions:
      - id: any-row-order
        ask: payoff-table
        examples: {correct: ["[[(7,8), (3,4)], [(5,6), (1,2)], [(7,8), (1,2)], [(5,6), (3,4)]]"]}
