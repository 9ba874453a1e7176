format: 1
title: Blackjack
problems:
  # Standing is worth -1/2, and every card takes the player over 21.
  - id: eighteen
    game: {kind: blackjack, player: [10, 8], dealer: 10, cards: [10, 10, 9, 7]}
    questions:
      - {id: no-tie, ask: decision, examples: {correct: [stand], wrong: [draw, either]}}
  - id: shoe
    game: {kind: blackjack, player: [10, 6], dealer: 7, decks: 1}
    questions:
      - {id: long-fraction, ask: value, exact: true}
