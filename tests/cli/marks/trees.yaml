format: 1
title: Trees
problems:
  - id: plain
    game:
      kind: tree
      players: [Ann, Bob]
      root: start
      nodes:
        start: {player: Ann, moves: {up: high, down: low}}
        high: {player: Bob, moves: {keep: [1, 2], give: [3, 1]}}
        low: {player: Bob, moves: {share: [2, 2], burn: [0, 0]}}
    questions:
      - id: plan
        ask: subgame-perfect
        all: true
        examples: {wrong: [{answer: "start: down, low: share", share: 2/3}]}
      - id: taken
        ask: path
        follows: [plan]
        examples:
          follow-through: [{answer: "up, give", given: &generous {plan: "start: up, high: give, low: share"}}]
          wrong:
            - {answer: "up, keep", given: *generous}
            - {answer: "(up, give); (down, burn)", given: *generous}
            - {answer: none, given: *generous}
      - id: played
        ask: outcome
        follows: [plan]
        examples:
          follow-through: [{answer: "(3, 1)", given: {plan: "start: up, high: give"}}]
          wrong:
            - {answer: "(1, 2)", given: {plan: "start: up, low: share"}}
            - {answer: "(3, 1)", given: {plan: "start: up, low: share"}}
  # Bob does not care, so Ann either goes in or stays out.
  - id: tie
    game:
      kind: tree
      players: [Ann, Bob]
      root: door
      nodes:
        door: {player: Ann, moves: {enter: room, leave: [1, 5]}}
        room: {player: Bob, moves: {help: [2, 1], hinder: [0, 1]}}
    questions:
      - {id: one-plan, ask: subgame-perfect}
      - {id: both-plans, ask: subgame-perfect, all: true, examples: {wrong: [{answer: "door: leave, room: help", share: 0}]}}
      - id: some-outcome
        ask: outcome
        examples:
          wrong: [{answer: "(2, 1), (1, 5), (0, 1)", share: 0}, {answer: "(2, 1), (1, 5), (9, 9)", share: 1/3}]
      - id: every-outcome
        ask: outcome
        all: true
        follows: [one-plan]
        examples:
          wrong:
            - {answer: "(2, 1), (1, 5), (0, 1)", share: 0}
            - {answer: "(2, 1)", share: 1/2, given: {one-plan: "door: enter, room: help"}}
      - id: some-path
        ask: path
        examples: {wrong: [{answer: "(enter, help); (leave); (enter)", share: 1/3}]}
  # Chance blends the ends, so the outcomes are not among a few printed candidates.
  - id: blend
    game:
      kind: tree
      players: [Ann, Bob]
      root: toss
      nodes:
        toss: {player: chance, moves: {heads: turn, tails: [0, 1]}, probabilities: {heads: 1/2, tails: 1/2}}
        turn: {player: Bob, moves: {help: [2, 1], hinder: [0, 1]}}
    questions:
      - {id: blended, ask: outcome, examples: {wrong: [{answer: "(1, 1), (0, 1), (2, 1)", share: 1/3}]}}
  - id: shared
    game:
      kind: tree
      players: [Ann, Bob]
      root: toss
      nodes:
        toss: {player: chance, moves: {heads: turn, tails: turn}, probabilities: {heads: 1/2, tails: 1/2}}
        turn: {player: Bob, moves: {help: [2, 1], hinder: [0, 1]}}
    questions:
      - id: broken-two-ways
        ask: outcome
        examples: {correct: ["(2, 1), (0, 1)"], wrong: ["(9, 9)"], review: ["(1, 1)", "(1, 1), (9, 9)"]}
  - id: close
    game: {kind: tree, players: [Ann, Bob], root: {player: Bob, moves: {less: [0.331, 1], more: [0.339, 1]}}}
    questions:
      - {id: near-both, ask: outcome, all: true, examples: {correct: ["(0.33, 1), (0.34, 1)"]}}
  - id: weather
    game:
      kind: tree
      players: [Ann, Bob]
      root: sky
      nodes:
        sky: {player: chance, moves: {sun: park, snow: home}, probabilities: {sun: 1, snow: 0}}
        park: {player: Ann, moves: {bet: race, rest: [0, 0]}}
        home: {player: Bob, moves: {read: [1, 1], nap: [0, 0]}}
        race: {player: chance, moves: {win: [4, 0], lose: [-2, 0]}, probabilities: {win: 1/2, lose: 1/2}}
    questions:
      - id: through-chance
        ask: path
        all: true
        examples:
          correct: ["sun, bet", "sun, bet, win"]
          wrong: ["sun, bet, nap"]
          review: [bet]
      - {id: impossible, ask: path, examples: {wrong: ["snow, read"]}}
      - {id: choices, ask: subgame-perfect}
      - id: after-chance
        ask: outcome
        follows: [choices]
        examples: {follow-through: [{answer: "(0, 0)", given: {choices: "park: rest, home: read"}}]}
      - id: way-taken
        ask: path
        follows: [choices]
        examples: {follow-through: [{answer: "sun, rest", given: {choices: "park: rest, home: read"}}]}
  # Every plan is right but (enter, hinder). A plan with a gap is wrong, but is not the fourth candidate.
  - id: nearly-all
    game:
      kind: tree
      players: [Ann, Bob]
      root: door
      nodes:
        door: {player: Ann, moves: {enter: room, leave: [2, 5]}}
        room: {player: Bob, moves: {help: [2, 1], hinder: [0, 1]}}
    questions:
      - id: some-plans
        ask: subgame-perfect
        examples:
          wrong:
            - {answer: "(enter, help), (leave, help), (leave, hinder), (enter, hinder)", share: 0}
            - {answer: "(enter, help), (leave, help), (leave, hinder), (enter)", share: 1/2}
  - id: forced
    game:
      kind: tree
      players: [Ann, Bob]
      root: door
      nodes:
        door: {player: Ann, moves: {enter: room, leave: [1, 5]}}
        room: {player: Bob, moves: {help: [2, 1]}}
    questions:
      - {id: only-move, ask: subgame-perfect, examples: {correct: ["door: enter"]}}
  - id: fan
    game: {kind: tree, players: [Ann, Bob], root: {player: Ann, moves: {north: [1, 0], south: [1, 1], east: [0, 0], west: [0, 1]}}}
    questions:
      - {id: mostly-right, ask: path, examples: {wrong: [{answer: "(north); (south); (east)", share: 1/3}]}}
