format: 1
title: Dominance and elimination
problems:
  # Mid and Low are dominated, and so is Far. West beats East only while Low is there, and East West only while Mid is.
  - id: orders
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Top, Mid, Low], Bob: [West, East, Far]}
      payoffs: [[[3, 1], [3, 1], [3, -1]], [[0, 0], [0, 1], [0, -1]], [[1, 1], [1, 0], [1, -1]]]
    questions:
      - id: weakly
        ask: elimination
        dominance: weak
        examples:
          correct: ["{Top} x {West}", "{Top} x {East}", "{Top} x {West, East}", "Delete Mid, East, Low and Far."]
          wrong:
            - "{Low} x {West}"
            - Delete Top, then Mid, then East, then Far.
            - Delete Mid. Then delete Low. Then delete East.
          review:
            - Delete Far. Then delete Mid. Then delete Low. Then delete East.
            - "[[(3, 1)]]"
      - id: after-all
        ask: pure-equilibrium
        follows: [weakly]
        all: true
        examples:
          # A sound order is no slip, though it leaves less than another would.
          follow-through: [{answer: "(Top, West)", given: {weakly: "{Top} x {West}"}}]
          wrong: [{answer: "(Low, Far)", given: {weakly: "Delete Top, Mid and Low."}}]
      - {id: of-ann, ask: dominant, player: Ann, examples: {correct: [Top], wrong: [none]}}
      - {id: of-bob, ask: dominant, player: Bob, examples: {correct: [none], wrong: [West]}}
      - id: not-asked
        ask: dominated
        player: Ann
        all: true
        examples:
          wrong: [{answer: "Mid, Far", share: 0}, {answer: "Top, Far", share: 0}, {answer: "Mid, Top, Far", share: 0}]
          review: ["Mid, Low, Far"]
      - {id: only-others, ask: dominant, player: Bob, examples: {wrong: [Top]}}
  - id: level
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Up, Down], Bob: [Left, Right]}
      payoffs: [[[3, 1], [2, 0]], [[3, 0], [0, 1]]]
    questions:
      - {id: strict-best, ask: dominant, examples: {correct: [&best "None is strictly dominant. Up is weakly dominant."]}}
      - {id: weak-best, ask: dominant, dominance: weak, examples: {correct: [*best]}}
      - id: strict-worst
        ask: dominated
        examples: {correct: [&worst "None is strictly dominated. Down is weakly dominated."]}
      - {id: weak-worst, ask: dominated, dominance: weak, examples: {correct: [*worst]}}
  # The survivors' payoffs also stand in the opposite corner.
  - id: blocks
    game: {kind: matrix, payoffs: [[1, 0, -9, -9], [0, 1, -9, -9], [9, 9, 1, 0], [9, 9, 0, 1]]}
    questions:
      - id: corner
        ask: elimination
        examples:
          correct: ["[[1, 0], [0, 1]]", "Delete row 1, then row 2, then column 1, then column 2."]
          wrong: ["[[9, 9], [9, 9]]", "[[1, 0], [1, 0]]"]
  - id: saddle
    game: {kind: matrix, payoffs: [[5, 3], [4, 1]]}
    questions:
      - {id: one-cell, ask: elimination, examples: {correct: ["[[3]]"], wrong: ["[[4]]"], review: ["[[7]]"]}}
  # An even mix of Top and Low beats Poor, and Fair is best only against a mix.
  - id: mixes
    game:
      kind: normal-form
      players: [Ann, Bob]
      strategies: {Ann: [Top, Fair, Poor, Low], Bob: [West, East]}
      payoffs: [[[6, 0], [0, 0]], [[4, 0], [4, 0]], [[5, 0], [1/2, 0]], [[0, 0], [6, 0]]]
    questions:
      - {id: by-one, ask: dominated, examples: {correct: [none], wrong: [Poor]}}
      - {id: by-mix, ask: dominated, by: mixed, examples: {correct: [Poor], wrong: [none, Fair]}}
      - id: believed
        ask: rationalizable
        examples: {correct: ["{Top, Fair, Low} x {West, East}"], wrong: ["{Top, Low} x {West, East}"]}
  # C prefers X, B wants to match C, and A wants to match B.
  - id: chain
    game:
      kind: normal-form
      players: [A, B, C]
      strategies: {A: [Up, Down], B: [Left, Right], C: [X, Y]}
      payoffs:
        - [[[1, 1, 1], [1, 0, 0]], [[0, 0, 1], [0, 1, 0]]]
        - [[[0, 1, 1], [0, 0, 0]], [[1, 0, 1], [1, 1, 0]]]
    questions:
      - id: three-rounds
        ask: rationalizable
        examples: {correct: ["{Up} x {Left} x {X}"], wrong: ["{Up, Down} x {Left, Right} x {X}"]}
      - {id: by-name, ask: best-response, player: b, against: {C: Y, A: Up}, examples: {correct: [Right], wrong: [Left]}}
      - {id: in-turn, ask: best-response, player: A, against: "(Right, X)", examples: {correct: [Down], wrong: [Up]}}
  # Beliefs about the others do not come into plain elimination.
  - id: hedge
    game:
      kind: normal-form
      players: [A, B, C]
      strategies: {A: [Top, Fair, Low], B: [West, East], C: [X]}
      payoffs: [[[[3, 0, 0]], [[0, 0, 0]]], [[[2, 0, 0]], [[2, 0, 0]]], [[[0, 0, 0]], [[3, 0, 0]]]]
    questions:
      - {id: nothing-goes, ask: elimination, examples: {correct: ["{Top, Fair, Low} x {West, East} x {X}"]}}
  # Both cells of the top row hold 3, and the steps say which one is left.
  - id: twins
    game: {kind: matrix, players: [a, A], payoffs: [[3, 3], [2, 1]]}
    questions:
      - id: which-twin
        ask: elimination
        dominance: weak
        examples: {correct: ["Delete column 1. Then delete row 2."], review: ["[[3]]"]}
      - {id: capital, ask: worst-cases, player: A, examples: {correct: ["3, 3"], wrong: ["3, 1"]}}
  - id: tall
    game:
      kind: matrix
      players: [Ann, Bob]
      strategies: {Ann: [Top, Fair, Poor, Low, Last], Bob: [West, East]}
      payoffs: [[9, 5], [5, 9], [3, 2], [2, 3], [1, 1]]
    questions:
      - id: mostly-right
        ask: dominated
        player: Ann
        examples: {wrong: [{answer: "Poor, Low, Last, Top, West", share: 1/5}]}
