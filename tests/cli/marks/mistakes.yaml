format: 1
title: Named mistakes
problems:
  # Only a 7 face down loses for the dealer, and every card takes the player over 21.
  - id: eighteen
    game: {kind: blackjack, player: [10, 8], dealer: 10, cards: [10, 10, 9, 7]}
    questions:
      - id: hand
        ask: value
        examples:
          correct: [-1/2]
          wrong: [{answer: 1/4, mistake: chance-for-value}, {answer: -1, mistake: other-action}]
  # The dealer goes bust on two tens, 1/3 of the time. If cards went back it would be 4/9 + 2/27.
  - id: three-cards
    game: {kind: blackjack, player: [10, 8], dealer: 6, cards: [10, 10, 5]}
    questions:
      - id: dealt
        ask: value
        action: stand
        examples: {correct: [-1/3], wrong: [{answer: 1/27, mistake: cards-replaced}]}
  # A 10 gives 18, worth 1/3. A 3 gives 11, which loses if it stands and wins if it draws.
  - id: eight
    game: {kind: blackjack, player: [4, 4], dealer: 7, cards: [3, 10, 10, 10]}
    questions:
      - id: drawing
        ask: value
        action: draw
        examples: {correct: [1/2], wrong: [{answer: 0, mistake: one-draw-only}]}
      - {id: better, ask: value, examples: {correct: [1/2], wrong: [{answer: 0, mistake: one-draw-only}]}}
  # An ace face down is a sure win, or is worth 1/3 if the dealer draws to it.
  - id: soft
    game: {kind: blackjack, player: [10, 8], dealer: 6, cards: [A, 3, 10, 10]}
    questions:
      - id: seventeen
        ask: value
        action: stand
        examples: {correct: [1/6], wrong: [{answer: 0, mistake: wrong-dealer-rule}]}
  - id: checked
    game: {kind: blackjack, player: [10, 10], dealer: 10, cards: [A, 9, 10, 10], dealer_checked: true}
    questions:
      - id: natural
        ask: value
        action: stand
        examples: {correct: [1/3], wrong: [{answer: 0, mistake: wrong-dealer-rule}]}
  # The Grundy value of a pile is its remainder by 3.
  - id: piles
    game: {kind: nim, piles: [4, 5], take: [1, 2]}
    questions:
      - id: losing
        ask: losing-positions
        examples: {correct: ["0, 3"], wrong: [{answer: "1, 2, 4, 5", share: 0, mistake: winning-for-losing}]}
      - {id: nim-sum, ask: grundy, examples: {correct: [3], wrong: [{answer: 1, mistake: sizes-for-grundy}]}}
  - id: plain
    game: {kind: nim, piles: [3, 5]}
    questions:
      - {id: added, ask: grundy, examples: {correct: [6], wrong: [{answer: 8, mistake: sum-for-nim-sum}]}}
  - id: unseen
    game:
      kind: tree
      players: [Ann, Bob]
      root: start
      nodes:
        start: {player: Ann, moves: {quit: [0, 0], wait: pause, play: coin}}
        pause: {player: Bob, moves: {stay: [1, 1], go: [2, 0]}}
        coin: {player: Ann, moves: {heads: first, tails: second}}
        first: {player: Bob, infoset: guess, moves: {same: [1, -1], other: [-1, 1]}}
        second: {player: Bob, infoset: guess, moves: {same: [-1, 1], other: [1, -1]}}
    questions:
      - id: strategies
        ask: strategy-count
        player: Ann
        examples: {correct: [6], wrong: [{answer: 5, mistake: moves-added}]}
      - id: subgames
        ask: subgame-count
        examples:
          correct: [3]
          wrong: [{answer: 2, mistake: whole-game-miscounted}, {answer: 5, mistake: cut-information-set}]
  - id: duel
    game: {kind: matrix, players: [A, B], payoffs: [[4, 1], [2, 3]]}
    questions:
      - {id: value, ask: value, examples: {correct: [5/2], wrong: [{answer: 2, mistake: maximin-without-saddle}]}}
      - id: program
        ask: linear-program
        player: A
        examples:
          wrong:
            - {answer: "max v\n4x + 2y >= v\nx + 7y >= v\nx + y = 1", share: 3/4, mistake: wrong-coefficient}
            - {answer: "max v\n4x + 2y <= v\nx + 3y >= v\nx + y = 1", share: 3/4, mistake: reversed-inequality}
  # Ann's mix must solve p = 2(1 - p). Her own payoffs would give 3p = 1 - p.
  - id: meeting
    game: {kind: normal-form, players: [Ann, Bob], payoffs: [[[3, 1], [0, 0]], [[0, 0], [1, 2]]]}
    questions:
      - id: profile
        ask: equilibrium
        examples:
          correct: ["((2/3, 1/3), (1/4, 3/4))"]
          wrong: [{answer: "((1/4, 3/4), (1/4, 3/4))", mistake: own-payoff-mixing}]
      - id: ann
        ask: equilibrium
        player: Ann
        examples: {correct: ["(2/3, 1/3)"], wrong: [{answer: "(1/4, 3/4)", mistake: own-payoff-mixing}]}
  - id: matching
    game:
      kind: normal-form
      strategies: {1: [Red, Blue], 2: [Red, Blue]}
      payoffs: [[[1, 1], [0, 0]], [[0, 0], [1, 1]]]
    questions:
      - id: stable
        ask: evolutionarily-stable
        examples: {correct: [Red], wrong: [{answer: "(1/2, 1/2)", mistake: equilibrium-not-stable}]}
  - id: level
    game:
      kind: normal-form
      strategies: {1: [Up, Down], 2: [Left, Right]}
      payoffs: [[[3, 2], [3, 1]], [[0, 0], [1, 0]]]
    questions:
      - id: optimal
        ask: pareto-optimal
        all: true
        examples:
          correct: ["(Up, Left)"]
          wrong: [{answer: "(Up, Left), (Up, Right)", share: 0, mistake: weak-pareto}]
  # The excesses of C and of {A, B} add up to -2, so C gets 1. A and B then share 7 evenly.
  - id: partners
    game: {kind: coalition, players: [A, B, C], values: {A B: 6, A B C: 8}}
    questions:
      - id: nucleolus
        ask: nucleolus
        examples:
          correct: ["(7/2, 7/2, 1)"]
          wrong: [{answer: "(4, 3, 1)", mistake: stopped-at-greatest-excess}]
