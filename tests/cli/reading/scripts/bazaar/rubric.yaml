format: 1
title: "Games in Economics and Politics: assignment 2"
problems:
  - id: haggle
    title: Haggling
    text: The Seller picks a row and receives the entry from the Buyer.
    game:
      kind: matrix
      players: [Seller, Buyer]
      strategies: {Seller: [Firm, Soft], Buyer: [Walk, Haggle, Pay]}
      payoffs: [[1, 5, 7], [4, 2, 6]]
    questions:
      - {id: "1", ask: dominated, player: Buyer, prompt: "Which of the Buyer's strategies is strictly dominated?"}
      - {id: "2", ask: optimal-strategy, player: Seller, points: 2, prompt: "Find the Seller's optimal strategy."}
      - {id: "3", ask: value, prompt: "Find the value of the game."}
  - id: stalls
    title: Stalls
    text: A Potter and a Weaver choose where to set up. The Potter picks the row and its payoff is first.
    game:
      kind: normal-form
      players: [Potter, Weaver]
      strategies: {Potter: [Gate, Square, Alley], Weaver: [Gate, Square, Alley]}
      payoffs:
        - [[2, 2], [5, 6], [5, 3]]
        - [[7, 4], [3, 3], [4, 2]]
        - [[3, 5], [5, 4], [1, 1]]
    questions:
      - {id: "4", ask: best-response, player: Potter, against: Square, all: true, prompt: "Find all of the Potter's best responses when the Weaver is in the Square."}
      - {id: "5", ask: pure-equilibrium, all: true, points: 2, prompt: "Find all Nash equilibria in pure strategies."}
      - {id: "6", ask: best-response, player: Weaver, against: [1/2, 1/2, 0], prompt: "The Potter tosses a fair coin between Gate and Square. What is the Weaver's best response?"}
  - id: scales
    title: False scales
    text: A Trader is Honest or Cheats, and a Warden Inspects or Rests. The fine is f. The Trader's payoff is first.
    game:
      kind: parametric
      players: [Trader, Warden]
      strategies: {Trader: [Honest, Cheat], Warden: [Inspect, Rest]}
      parameter: f
      payoffs: [[[4, -1], [4, 0]], [["10 - f", 2], [10, -3]]]
    questions:
      - {id: "7", ask: parameter-values, dominant: Cheat, points: 2, prompt: "For which f is Cheat strictly dominant?"}
      - {id: "8", ask: parameter-values, equilibrium: [Cheat, Inspect], points: 2, prompt: "For which f is (Cheat, Inspect) a Nash equilibrium?"}
  - id: guild
    title: The market council
    text: The guilds Spice, Cloth and Brass have 4, 3 and 2 votes. A motion needs 6.
    game: {kind: coalition, players: [Spice, Cloth, Brass], weights: [4, 3, 2], quota: 6}
    questions:
      - {id: "9", ask: shapley, points: 2, prompt: "Find the Shapley-Shubik index of each guild."}
      - {id: "10", ask: banzhaf, player: Spice, prompt: "Find the normalised Banzhaf index of Spice."}
      - {id: "11", ask: core, prompt: "Give a split of one unit that lies in the core, or say that the core is empty."}
