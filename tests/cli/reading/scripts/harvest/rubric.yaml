format: 1
title: "MATH 247 Games and Decisions: homework 5"
problems:
  - id: baskets
    title: Baskets
    text: Three baskets hold 5, 9 and 14 apples. A move takes any number of apples from one basket. Whoever takes the last apple wins.
    game: {kind: nim, piles: [5, 9, 14]}
    questions:
      - {id: "1.1", ask: grundy, prompt: "Compute the Grundy value (nim-sum) of the position."}
      - {id: "1.2", ask: winner, prompt: "Does the first or the second player win?"}
      - {id: "1.3", ask: winning-move, all: true, points: 2, prompt: "Find all winning moves."}
  - id: harvest
    title: Harvest
    text: A Grower plants Apples or Pears, and a Packer installs a Crate line or a Juice line. The Grower's payoff is first.
    game:
      kind: normal-form
      players: [Grower, Packer]
      strategies: {Grower: [Apples, Pears], Packer: [Crate, Juice]}
      payoffs: [[[6, 3], [1, 1]], [[2, 0], [3, 4]]]
    questions:
      - {id: "2.1", ask: pure-equilibrium, all: true, points: 2, prompt: "Find all pure-strategy Nash equilibria."}
      - {id: "2.2", ask: equilibrium, only: mixed, points: 3, prompt: "Find the equilibrium in which both players randomise."}
      - {id: "2.3", ask: equilibrium-payoff, only: mixed, player: Grower, prompt: "What does the Grower expect to earn in the mixed equilibrium?"}
  - id: cards
    title: A short shoe
    text: You hold hard 15 and the dealer shows a 10. The only unseen cards, the dealer's hole card among them, are 5, 6, 7, 9 and 10. The dealer stands on 17. The bet is 1.
    game: {kind: blackjack, player: hard 15, dealer: 10, cards: [5, 6, 7, 9, 10]}
    questions:
      - {id: "3.1", ask: value, action: stand, points: 2, prompt: "What is your expected gain if you stand?"}
      - {id: "3.2", ask: decision, prompt: "Should you stand or draw?"}
  - id: coop
    title: The co-operative
    text: Farms A, B and C earn nothing alone. A and B together earn 60, A and C 48, B and C 24, and all three 90.
    game:
      kind: coalition
      players: [A, B, C]
      values: {A B: 60, A C: 48, B C: 24, A B C: 90}
    questions:
      - {id: "4.1", ask: shapley, points: 3, prompt: "Compute the Shapley value."}
      - {id: "4.2", ask: core, prompt: "Give one allocation in the core, or show that the core is empty."}
      - {id: "4.3", ask: number, equals: "90 - 60", because: "A and B must get 60 between them, and (36, 24, 30) is in the core.", prompt: "What is the most that farm C gets in any core allocation?"}
