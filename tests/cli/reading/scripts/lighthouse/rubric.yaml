format: 1
title: "Introduction to Game Theory: exercise sheet 6"
problems:
  - id: search
    title: Convoy and raider
    text: The Convoy picks a row and receives the entry from the Raider, who picks a column.
    game:
      kind: matrix
      players: [Convoy, Raider]
      strategies: {Convoy: [T, M, B], Raider: [W, X, Y, Z]}
      payoffs: [[7, -1, 2, 0], [5, 4, 3, 6], [-2, 8, 1, 4]]
    questions:
      - {id: 1a, ask: worst-cases, player: Convoy, prompt: "Write down the row minima."}
      - {id: 1b, ask: saddle-point, all: true, prompt: "Find all saddle points."}
      - {id: 1c, ask: value, prompt: "State the value of the game."}
  - id: lamp
    title: Paying for the lamp
    text: Two ports each Pay towards a lighthouse or Shirk. East's payoff is first. In (b) the game is repeated for ever with a common discount factor.
    game:
      kind: normal-form
      players: [East, West]
      strategies: {East: [Pay, Shirk], West: [Pay, Shirk]}
      payoffs: [[[6, 6], [0, 9]], [[9, 0], [1, 1]]]
    questions:
      - {id: 2a, ask: dominant, player: East, prompt: "Which strategy of East, if any, is strictly dominant in the one-shot game?"}
      - {id: 2b, ask: discount-factor, profile: [Pay, Pay], points: 3, prompt: "Find the least discount factor for which grim trigger sustains (Pay, Pay)."}
      - {id: 2c, ask: pareto-optimal, all: true, points: 2, prompt: "List all Pareto-optimal outcomes of the one-shot game."}
  - id: salvage
    title: Salvage
    text: A Captain may Anchor or Sail. If the Captain sails, the Tug quotes High or Low, and the Captain accepts or refuses a high quote, or hires or declines at a low one. The Captain's payoff is first.
    game:
      kind: tree
      players: [Captain, Tug]
      root: harbour
      nodes:
        harbour: {player: Captain, moves: {Anchor: [3, 0], Sail: quote}}
        quote: {player: Tug, moves: {High: dear, Low: cheap}}
        dear: {player: Captain, moves: {Accept: [1, 7], Refuse: [2, 0]}}
        cheap: {player: Captain, moves: {Hire: [5, 3], Decline: [2, 0]}}
    questions:
      - {id: 3a, ask: subgame-count, prompt: "How many subgames are there, counting the whole game?"}
      - {id: 3b, ask: path, points: 2, prompt: "Which moves are played under backward induction?"}
      - {id: 3c, ask: outcome, prompt: "What are the resulting payoffs?"}
  - id: steps
    title: The staircase
    text: A token is 20 steps above the ground. A move takes it down 1, 2 or 5 steps. Whoever reaches the ground wins.
    game: {kind: nim, piles: [20], take: [1, 2, 5]}
    questions:
      - {id: 4a, ask: losing-positions, up_to: 12, points: 2, prompt: "Which positions from 0 to 12 lose for the player to move?"}
      - {id: 4b, ask: winning-move, all: true, prompt: "Find all winning first moves from 20."}
