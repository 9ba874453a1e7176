format: 1
title: "ECON 315 Strategy: problem set 3"
problems:
  - id: timetable
    title: Timetables
    text: A ferry and a hydrofoil each choose a departure time. The Ferry picks the row and its profit is listed first.
    game:
      kind: normal-form
      players: [Ferry, Hydrofoil]
      strategies: {Ferry: [Early, Midday, Late], Hydrofoil: [Dawn, Noon, Dusk]}
      payoffs:
        - [[4, 3], [5, 5], [2, 2]]
        - [[6, 2], [3, 4], [7, 1]]
        - [[3, 1], [2, 2], [5, 6]]
    questions:
      - {id: 1a, ask: best-response, player: Ferry, against: Dusk, prompt: "What is the Ferry's best response to Dusk?"}
      - {id: 1b, ask: dominated, all: true, points: 2, prompt: "List every strategy, of either player, that is strictly dominated by a pure strategy in the original game."}
      - {id: 1c, ask: elimination, points: 2, prompt: "Carry out iterated elimination of strictly dominated strategies. What survives?"}
  - id: customs
    title: Customs
    text: A Smuggler lands at the Cove or the Pier, and a Patrol watches the North or the South shore. The entries are what the Smuggler gains and the Patrol loses.
    game:
      kind: matrix
      players: [Smuggler, Patrol]
      strategies: {Smuggler: [Cove, Pier], Patrol: [North, South]}
      payoffs: [[-2, 4], [3, -1]]
    questions:
      - {id: 2a, ask: saddle-point, prompt: "Find a saddle point, or say that there is none."}
      - {id: 2b, ask: optimal-strategy, player: Smuggler, points: 2, prompt: "Find the Smuggler's optimal mixed strategy."}
      - {id: 2c, ask: value, prompt: "What is the value of the game?"}
  - id: route
    title: A new route
    text: An Entrant may enter the island route. If it does, the Incumbent fights or shares. After a fight the Entrant may stay or quit. The Entrant's payoff is first.
    game:
      kind: tree
      players: [Entrant, Incumbent]
      root: start
      nodes:
        start: {player: Entrant, moves: {Enter: reply, Out: [0, 10]}}
        reply: {player: Incumbent, moves: {Fight: war, Share: [4, 5]}}
        war: {player: Entrant, moves: {Stay: [-3, 1], Quit: [-1, 7]}}
    questions:
      - {id: 3a, ask: strategy-count, player: Entrant, prompt: "How many pure strategies does the Entrant have?"}
      - {id: 3b, ask: subgame-perfect, points: 2, prompt: "Find the subgame-perfect equilibrium."}
      - {id: 3c, ask: outcome, prompt: "What payoffs result?"}
  - id: freight
    title: Freight
    text: Two carriers choose tonnages q1 and q2 at the same time. The price is 90 - q1 - q2, and each has a cost of 18 a ton.
    game:
      kind: continuous
      players: [Firm 1, Firm 2]
      variables: [q1, q2]
      strategies: {from: 0}
      payoffs: {Firm 1: "q1 * (90 - q1 - q2) - 18 * q1", Firm 2: "q2 * (90 - q1 - q2) - 18 * q2"}
    questions:
      - {id: 4a, ask: best-response, player: Firm 1, prompt: "Derive Firm 1's best-response function."}
      - {id: 4b, ask: equilibrium, points: 2, prompt: "Find the Cournot equilibrium quantities."}
